package modeltab

import (
	"math"

	"fyne.io/fyne/v2"

	"logitlab/app/ui"
	"logitlab/model"
	"logitlab/model/explain"
	"logitlab/model/phrase"
	"logitlab/model/table"
	"logitlab/widgets"
)

// formRow is one question of the form: its answer, its part in the score, and its curve.
type formRow struct {
	ui.Pane
	*model.Question
	kit      *ui.Kit
	model    *model.Model
	question int
	// A question with choices has a picker, and any other a field.
	field  *widgets.Field
	picker *widgets.Picker
	part   *widgets.Text
	bar    *widgets.Bar
	spark  *widgets.Spark
	// text is the last usable answer, if there has been one, and problem says why the field's text is not usable.
	text    *string
	problem error
}

func newFormRow(kit *ui.Kit, form *model.Form, question int) *formRow {
	r := &formRow{
		Question: &form.Questions[question],
		kit:      kit,
		model:    form.Model,
		question: question,
		part:     widgets.NewText(""),
		bar:      widgets.NewBar(),
	}
	var control fyne.CanvasObject
	if r.IsCategory() {
		r.picker = widgets.NewPicker(func(choice int) { r.set(r.Text(float64(choice))) })
		control = r.picker
	} else {
		r.field = widgets.NewField(r.Hint(), r.typed)
		control = r.field
	}
	r.spark = widgets.NewSpark(r.IsCategory(), r.dragged)
	widgets.SetVisible(r.spark, r.Kind != table.Text)
	name := widgets.NewText(r.Caption())
	name.Points = 12
	name.Lines = 6
	r.part.Points = 11
	r.part.Tone = widgets.Muted
	r.part.Align = fyne.TextAlignTrailing
	lines := widgets.Tight(
		widgets.Row(ui.FirstGrows, name, widgets.Sized(36, 0, r.part), widgets.Sized(72, 0, r.bar)),
		widgets.Row(ui.FirstGrows, control, widgets.Sized(72, 0, r.spark)))
	if r.IfBlank != "" {
		lines.Add(widgets.NewNote(r.IfBlank))
	}
	r.Root = lines
	return r
}

func (r *formRow) set(text string) {
	r.problem = nil
	if r.model == r.kit.Work.Model() {
		r.kit.Work.SetValue(r.Name, text)
	}
}

func (r *formRow) typed(text string) {
	place, err := r.Place(text)
	if err != nil {
		r.problem = err
		r.kit.Refresh()
		return
	}
	if r.Kind != table.Text || math.IsNaN(place) {
		text = r.Text(place)
	}
	r.text = &text
	r.set(text)
}

func (r *formRow) dragged(share float64) {
	if r.IsCategory() {
		r.set(r.Text(math.Floor(min(share, 0.999999) * float64(len(r.Levels)))))
	} else {
		r.set(r.Text(r.Rounded(r.Min + share*(r.Max-r.Min))))
	}
}

func (r *formRow) show(entry model.Entry, part, largest float64, reasons explain.Reasons) {
	if r.IsCategory() {
		r.picker.Set(r.Labels(), int(entry.Places[r.question]))
	} else if text := entry.Text(r.question); r.text == nil || *r.text != text {
		r.text = &text
		r.problem = nil
		r.field.Set(text)
	}
	favoured, text := reasons.Towards, ""
	if part < 0 {
		favoured = reasons.Against
	}
	if part != 0 {
		text = phrase.Signed(phrase.Fixed(part, 2))
	}
	r.part.Set(text)
	r.bar.Set(0.5, widgets.Span{From: 0.5, To: 0.5 + part/largest/2, Tone: widgets.ClassTone(favoured)})
}

func (r *formRow) showProfile(profile explain.Profile, answer explain.Answer) {
	place, handle := answer.Entry().Places[r.question], 0.5
	if r.IsCategory() {
		handle = (place + 0.5) / float64(len(r.Levels))
	} else if r.Max > r.Min && !math.IsNaN(place) {
		handle = (place - r.Min) / (r.Max - r.Min)
	}
	if !answer.Usable() {
		profile.Probabilities = nil
	}
	r.spark.Set(profile.Probabilities, handle, widgets.ClassTone(answer.Named))
}
