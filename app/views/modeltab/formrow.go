package modeltab

import (
	"math"

	"fyne.io/fyne/v2"

	"logitlab/app/ui"
	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/explain"
	"logitlab/model/phrase"
	"logitlab/widgets"
)

// formRow is one input of the form: its value, its part in the score, and its curve.
type formRow struct {
	ui.Pane
	*design.Input
	kit   *ui.Kit
	model *model.Model
	input int
	// A number has a field, and a category a picker.
	field  *widgets.Field
	picker *widgets.Picker
	part   *widgets.Text
	bar    *widgets.Bar
	spark  *widgets.Spark
	// value is the last usable one, and problem says why the field's text is not.
	value   float64
	problem error
}

func newFormRow(kit *ui.Kit, m *model.Model, input int) *formRow {
	r := &formRow{
		Input: &m.Inputs[input],
		kit:   kit,
		model: m,
		input: input,
		part:  widgets.NewText(""),
		bar:   widgets.NewBar(),
		value: math.NaN(),
	}
	var control fyne.CanvasObject
	if r.IsCategory() {
		r.picker = widgets.NewPicker(func(level int) { r.set(float64(level)) })
		control = r.picker
	} else {
		r.field = widgets.NewField(r.Format(r.Rounded(r.Min))+" to "+r.Format(r.Rounded(r.Max)), r.typed)
		control = r.field
	}
	r.spark = widgets.NewSpark(r.IsCategory(), r.dragged)
	name := widgets.NewText(r.Caption())
	name.Points = 12
	r.part.Points = 11
	r.part.Tone = widgets.Muted
	r.part.Align = fyne.TextAlignTrailing
	r.Root = widgets.Tight(
		widgets.Row(ui.FirstGrows, name, widgets.Sized(36, 0, r.part), widgets.Sized(72, 0, r.bar)),
		widgets.Row(ui.FirstGrows, control, widgets.Sized(72, 0, r.spark)))
	return r
}

func (r *formRow) set(value float64) {
	r.problem = nil
	if r.model == r.kit.Work.Model() {
		r.kit.Work.SetValue(r.input, value)
	}
}

func (r *formRow) typed(text string) {
	value, err := r.Kind.Parse(text)
	if err != nil {
		r.problem = err
		r.kit.Refresh()
		return
	}
	r.value = value
	r.set(value)
}

func (r *formRow) dragged(share float64) {
	if r.IsCategory() {
		r.set(math.Floor(min(share, 0.999999) * float64(len(r.Levels))))
	} else {
		r.set(r.Rounded(r.Min + share*(r.Max-r.Min)))
	}
}

func (r *formRow) show(value, part, largest float64, reasons explain.Reasons) {
	if r.IsCategory() {
		r.picker.Set(r.Levels, int(value))
	} else if ui.Changed(&r.value, value) {
		r.problem = nil
		r.field.Set(r.Format(value))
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
	value, handle := answer.Case[r.input], 0.5
	if r.IsCategory() {
		handle = (value + 0.5) / float64(len(r.Levels))
	} else if r.Max > r.Min {
		handle = (value - r.Min) / (r.Max - r.Min)
	}
	if !answer.Usable() {
		profile.Probabilities = nil
	}
	r.spark.Set(profile.Probabilities, handle, widgets.ClassTone(answer.Named))
}
