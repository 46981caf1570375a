package datatab

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"logitlab/app/prompts"
	"logitlab/app/ui"
	"logitlab/model/prepare"
	"logitlab/model/table"
	"logitlab/widgets"
)

func askMerge(kit *ui.Kit, column *table.Column) {
	if len(column.FewLevels()) < 2 {
		kit.Notify(column.Title() + " has no levels to merge.")
		return
	}
	levels := prompts.NewLevelList(column.FewLevels())
	name := widgets.NewField("the first one ticked", nil)
	body := widgets.Column(ui.FirstGrows, levels.Root, widgets.Labelled("Call them", 64, name))
	merge := ui.Choice{Label: "Merge", Action: func() error {
		ticked, called := levels.Ticked(), strings.TrimSpace(name.Text)
		if len(ticked) == 0 || len(ticked) == 1 && called == "" {
			return errors.New("tick two or more levels")
		}
		kit.Work.Prepare(mergeStep(column, ticked, cmp.Or(called, ticked[0])))
		return nil
	}}
	kit.ShowDialog("Merge levels of "+column.Title(), 420, body, ui.Cancel, merge)
}

// mergeStep only names a single level that gets a new name, so that it keeps its place.
func mergeStep(column *table.Column, levels []string, name string) prepare.Step {
	if len(levels) > 1 || slices.Contains(column.FewLevels(), name) {
		return prepare.Step{Action: prepare.Merge, Column: column.Name, Values: levels, Name: name}
	}
	level := table.LevelName{Value: column.Lineage.SpellingOf(levels[0]), Name: name}
	labelling := prepare.Labelling{Column: column.Name, Levels: []table.LevelName{level}}
	return prepare.Step{Action: prepare.Label, Labels: []prepare.Labelling{labelling}}
}
