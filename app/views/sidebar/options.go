package sidebar

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"logitlab/app/ui"
	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/widgets"
)

// options is the advanced settings of a fit. Each row shows only where it applies.
type options struct {
	ui.Pane
	kit *ui.Kit
	// followers each show one setting.
	followers    []func(model.Spec)
	fields       []namedField
	interactions *fyne.Container
}

type namedField struct {
	*ui.NumberField
	name string
	row  fyne.CanvasObject
}

const optionLabelWidth = 76

// mostTyped keeps a typed number among those that a float64 holds exactly.
const mostTyped = 1e15

func newOptions(kit *ui.Kit) *options {
	o := &options{kit: kit, interactions: widgets.Tight()}
	interactions := widgets.Column(nil,
		widgets.Labelled("Interactions", optionLabelWidth, widgets.NewButton("Add…", o.askInteraction)),
		o.interactions,
	)
	o.follow(func(s model.Spec) { widgets.SetVisible(interactions, !s.Flexible) })
	o.Root = widgets.Scrolling(
		o.group(model.SolverOptions),
		o.group(model.TermOptions),
		interactions,
		o.group(model.PenaltyOptions),
		o.group(model.RowOptions),
		o.roles(),
		o.group(model.ChanceOptions),
	)
	return o
}

func (o *options) group(group []model.Option) fyne.CanvasObject {
	rows := widgets.Column(nil)
	for _, option := range group {
		var row fyne.CanvasObject
		switch value := option.Value.(type) {
		case model.ChoiceValue:
			row = o.choiceRow(option.Title, value)
		case model.SwitchValue:
			row = o.switchRow(option.Title, value)
		case model.NumberValue:
			if value.Menu != nil {
				row = o.menuRow(option.Title, value)
			} else {
				row = o.numberRow(option.Title, value)
			}
		}
		o.follow(func(s model.Spec) { widgets.SetVisible(row, option.Applies(s)) })
		rows.Add(row)
	}
	return rows
}

func (o *options) follow(follower func(model.Spec)) { o.followers = append(o.followers, follower) }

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

func (o *options) roles() fyne.CanvasObject {
	rows := widgets.Column(nil)
	for _, role := range model.Roles {
		rows.Add(o.role(role))
	}
	return rows
}

// role returns a row that chooses the column that plays a role, or none.
func (o *options) role(role *model.Role) fyne.CanvasObject {
	var columns []string
	picker := widgets.NewPicker(func(option int) {
		o.kit.Work.EditSpec(func(s *model.Spec) {
			*role.Column(s) = columns[option]
			s.DropFeatures(columns[option])
		})
	})
	o.follow(func(s model.Spec) {
		columns = []string{""}
		for _, column := range o.kit.Work.Table.Columns {
			if role.Accepts(column) && column.Name != s.Target {
				columns = append(columns, column.Name)
			}
		}
		picker.Set(append([]string{role.None}, columns[1:]...), slices.Index(columns, *role.Column(&s)))
	})
	return widgets.Labelled(role.Title, optionLabelWidth, picker)
}

func (o *options) refresh() {
	spec := o.kit.Work.Settings.Spec
	for _, follow := range o.followers {
		follow(spec)
	}
	o.interactions.Objects = nil
	for i, names := range spec.Interactions {
		o.interactions.Add(ui.Removable(strings.Join(names, " × "), func() {
			o.kit.Work.EditSpec(func(s *model.Spec) { s.Interactions = ui.Without(s.Interactions, i) })
		}))
	}
	widgets.SetVisible(o.interactions, len(spec.Interactions) > 0)
}

// mistake tells of a field in view that holds no usable number.
func (o *options) mistake() error {
	for _, field := range o.fields {
		if field.Problem != nil && field.row.Visible() {
			return fmt.Errorf("%s: %w", field.name, field.Problem)
		}
	}
	return nil
}

func (o *options) forgetMistakes() {
	for _, field := range o.fields {
		field.Problem = nil
	}
}

func (o *options) askInteraction() {
	features := o.kit.Work.Settings.Spec.Features
	first := widgets.NewPicker(func(int) {}, features...)
	second := widgets.NewPicker(func(int) {}, features...)
	add := func() error {
		earlier := min(first.Selected, second.Selected)
		later := max(first.Selected, second.Selected)
		if earlier < 0 || earlier == later {
			return errors.New("choose two different features")
		}
		o.addInteraction([]string{features[earlier], features[later]})
		return nil
	}
	content := widgets.Column(nil,
		widgets.NewNote("An interaction lets the effect of one ticked feature depend on another."),
		widgets.Row([]float32{1, 0, 1}, first, widgets.NewLabel("×"), second),
	)
	o.kit.ShowDialog("Add an interaction", 420, content, ui.Cancel, ui.Choice{Label: "Add", Action: add})
	o.kit.Focus(first)
}

func (o *options) addInteraction(pair []string) {
	isPair := func(other []string) bool { return slices.Equal(other, pair) }
	o.kit.Work.EditSpec(func(s *model.Spec) {
		if !slices.ContainsFunc(s.Interactions, isPair) {
			s.Interactions = append(s.Interactions, pair)
		}
	})
}
