package prompts

import (
	"errors"

	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/model/format"
	"logitlab/model/phrase"
	"logitlab/model/read"
	"logitlab/model/score"
	"logitlab/model/store"
	"logitlab/model/table"
	"logitlab/widgets"
)

// Failure says why a job failed, and offers a way round it where there is one.
func Failure(kit *ui.Kit, err error) {
	var unread *workspace.ReadError
	var unscored *workspace.ScoreError
	switch {
	case errors.As(err, &unscored):
		offerOtherReading(kit, "This file could not be scored", &unscored.ReadError, kit.Work.Score)
	case errors.As(err, &unread):
		offerOtherReading(kit, "This file could not be opened", unread, kit.Work.OpenTable)
	default:
		kit.Ask("That did not work", phrase.Sentence(err), ui.OK).Lasting = true
	}
}

func offerOtherReading(
	kit *ui.Kit, title string, failure *workspace.ReadError, retry func(*format.Source, read.Options),
) {
	again := func(options read.Options) { retry(failure.Source, options) }
	if doubt, is := errors.AsType[*table.Doubt](failure); is {
		Doubt(kit, doubt, failure.Options, again)
		return
	}
	reason := phrase.Sentence(failure)
	if failure.Source.Path != "" && !store.IsFile(failure.Source.Path) {
		kit.Ask(title, reason, ui.OK)
		return
	}
	if nothing, is := errors.AsType[*score.NothingScored](failure); is {
		reason += FillingAdvice(kit.Work, nothing.Outcome)
	}
	choices := NewReadingChoices(func(read.Options) {})
	choices.Show(failure.Options, nil, "")
	tryAgain := ui.Always("Try again", func() {
		kit.FinishTyping()
		again(choices.options)
	})
	another := ui.Always("Read it another way…", func() {
		kit.ShowDialog("How to read "+failure.Source.Name, 620, choices.Root, ui.Cancel, tryAgain)
	})
	kit.Ask(title, reason, another, ui.OK)
}

// Doubt asks which of a cell's two readings is meant, and passes on the options with the answer.
func Doubt(kit *ui.Kit, doubt *table.Doubt, options read.Options, use func(read.Options)) {
	answers := widgets.Row(ui.Halves)
	for _, answer := range doubt.Answers {
		answers.Add(widgets.NewButton(answer.Reading, func() {
			kit.CloseTopDialog()
			use(options.WithAnswer(doubt, answer))
		}))
	}
	words := widgets.NewParagraph("Nothing in the file says how to read the column " + doubt.Column + ".")
	title := "What does " + phrase.Quoted(doubt.Example) + " mean?"
	kit.ShowDialog(title, 440, widgets.Column(nil, words, answers), ui.Choice{Label: "Not now"})
}

// FillingAdvice continues a text on some scoring, if missing cells stood in its way and training again would help.
func FillingAdvice(work *workspace.Workspace, outcome score.Outcome) string {
	r := work.Result
	canRetrain := work.Table != nil && r != nil && r.Model.Training != nil
	if !outcome.LacksValues() || !canRetrain || r.Spec.Fill {
		return ""
	}
	return " To score rows with missing cells, choose Fill them in under Options and train again."
}
