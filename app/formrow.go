package app

import (
	"math"

	"fyne.io/fyne/v2"

	"logitlab/model/design"
	"logitlab/model/explain"
	"logitlab/model/phrase"
	"logitlab/widgets"
)

// formRow is one input of the form: its value, its part in the score, and its curve.
type formRow struct {
	pane
	*design.Input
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

func newFormRow(f *form, input int) *formRow {
	r := &formRow{Input: &f.model.Inputs[input], input: input, part: widgets.NewText(""), bar: widgets.NewBar(), value: math.NaN()}
	m := f.model
	set := func(value float64) {
		if r.problem = nil; m == f.Work.Model() {
			f.Work.SetValue(input, value)
		}
	}
	var control fyne.CanvasObject
	if r.IsCategory() {
		r.picker = widgets.NewPicker(func(level int) { set(float64(level)) })
		control = r.picker
	} else {
		r.field = widgets.NewField(r.Format(r.Rounded(r.Min))+" to "+r.Format(r.Rounded(r.Max)), func(text string) {
			value, err := r.Kind.Parse(text)
			if r.problem = err; err != nil {
				f.Window.refresh()
				return
			}
			r.value = value
			set(value)
		})
		control = r.field
	}
	r.spark = widgets.NewSpark(r.IsCategory(), func(share float64) {
		if r.IsCategory() {
			set(math.Floor(min(share, 0.999999) * float64(len(r.Levels))))
		} else {
			set(r.Rounded(r.Min + share*(r.Max-r.Min)))
		}
	})
	name := widgets.NewText(r.Caption())
	name.Points, r.part.Points, r.part.Tone, r.part.Align = 12, 11, widgets.Muted, fyne.TextAlignTrailing
	r.root = widgets.Tight(widgets.Row(firstGrows, name, widgets.Sized(36, 0, r.part), widgets.Sized(72, 0, r.bar)), widgets.Row(firstGrows, control, widgets.Sized(72, 0, r.spark)))
	return r
}

func (r *formRow) show(value, part, largest float64, reasons explain.Reasons) {
	if r.IsCategory() {
		r.picker.Set(r.Levels, int(value))
	} else if changed(&r.value, value) {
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
