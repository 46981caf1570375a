package sidebar

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"logitlab/app/ui"
	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/widgets"
)

type namedField struct {
	*ui.NumberField
	name string
	row  fyne.CanvasObject
}

// mostTyped keeps a typed number among those that a float64 holds exactly.
const mostTyped = 1e15

// each returns the settings of some of the model's options.
func (o *options) each(list []model.Option) (settings []setting) {
	for _, option := range list {
		settings = append(settings, setting{control: o.control(option), applies: option.Applies, told: option.Told})
	}
	return settings
}

func (o *options) control(option model.Option) fyne.CanvasObject {
	switch value := option.Value.(type) {
	case model.ChoiceValue:
		return o.choiceRow(option.Title, value)
	case model.SwitchValue:
		return o.switchRow(option.Title, value)
	}
	value := option.Value.(model.NumberValue)
	if value.Menu != nil {
		return o.menuRow(option.Title, value)
	}
	return o.numberRow(option.Title, value)
}

func (o *options) choiceRow(title string, value model.ChoiceValue) fyne.CanvasObject {
	var labels []string
	for _, choice := range value.Choices {
		labels = append(labels, choice.Label)
	}
	picker := widgets.NewPicker(func(at int) {
		o.kit.Work.EditSpec(func(s *model.Spec) { value.Set(s, value.Choices[at].Word) })
	})
	o.follow(func(s model.Spec) { picker.Set(labels, value.Chosen(s)) })
	return widgets.Labelled(title, optionLabelWidth, picker)
}

func (o *options) switchRow(title string, value model.SwitchValue) fyne.CanvasObject {
	box := widgets.NewCheck(title, func(ticked bool) {
		o.kit.Work.EditSpec(func(s *model.Spec) { *value.Field(s) = ticked != value.Inverted })
	})
	o.follow(func(s model.Spec) { box.Set(*value.Field(&s) != value.Inverted) })
	return box
}

// menuRow returns a row that picks among named numbers. Any other number shows as the first.
func (o *options) menuRow(title string, value model.NumberValue) fyne.CanvasObject {
	var labels []string
	var numbers []float64
	for _, named := range value.Menu {
		labels = append(labels, named.Label)
		numbers = append(numbers, named.Number)
	}
	picker := widgets.NewPicker(func(at int) {
		o.kit.Work.EditSpec(func(s *model.Spec) { value.Set(s, numbers[at]) })
	})
	o.follow(func(s model.Spec) {
		number, _ := value.Get(s)
		picker.Set(labels, max(0, slices.Index(numbers, number)))
	})
	return widgets.Labelled(title, optionLabelWidth, picker)
}

// numberRow returns a row with a field. Where it can be left empty, it hints at the default.
func (o *options) numberRow(title string, value model.NumberValue) fyne.CanvasObject {
	hint := ""
	if value.CanBeUnset() {
		hint = cmp.Or(value.Automatic, writeDefault(value))
	}
	set := func(number float64) {
		o.kit.Work.EditSpec(func(s *model.Spec) { value.Set(s, number) })
	}
	field := ui.NewNumberField(hint, min(value.Most, mostTyped), set, o.kit.Refresh)
	field.Whole = value.IsWhole()
	o.follow(func(s model.Spec) {
		switch number, given := value.Get(s); {
		case given:
			field.FollowText(phrase.Exact(number))
		case value.CanBeUnset():
			field.FollowText("")
		default:
			field.FollowText(writeDefault(value))
		}
	})
	row := widgets.Labelled(title, optionLabelWidth, field.Field)
	o.fields = append(o.fields, namedField{field, title, row})
	return row
}

func writeDefault(value model.NumberValue) string {
	if value.IsWhole() {
		return phrase.Count(value.Default)
	}
	return phrase.Exact(value.Default)
}
