package prompts

import (
	"errors"

	"fyne.io/fyne/v2"

	"logitlab/app/ui"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/table"
	"logitlab/widgets"
)

// Filter asks for a test on a column, by which to keep rows.
func Filter(kit *ui.Kit, column *table.Column) {
	form := newConditionForm(column, append(testsOn(column), prepare.Present))
	form.ask(kit, prepare.Filter, "Filter the rows", "Keep the rows where", "Filter")
}

// YesNoTarget asks for a test on a column, of which to make a yes/no target.
func YesNoTarget(kit *ui.Kit, column *table.Column) {
	form := newConditionForm(column, testsOn(column))
	form.ask(kit, prepare.Derive, "Make a yes/no target", "Yes where", "Make it the target")
}

func testsOn(column *table.Column) []prepare.Test {
	if column.Kind.Numeric() {
		return []prepare.Test{prepare.AtLeast, prepare.Above, prepare.AtMost, prepare.Below, prepare.Is, prepare.IsNot}
	}
	return []prepare.Test{prepare.Is, prepare.IsNot}
}

type conditionForm struct {
	column *table.Column
	tests  []prepare.Test
	test   *widgets.Picker
	// A category's values are ticked among its levels, and any other's are typed.
	levels *LevelList
	field  *widgets.Field
}

func newConditionForm(column *table.Column, tests []prepare.Test) *conditionForm {
	f := &conditionForm{column: column, tests: tests, field: widgets.NewField("Value", nil)}
	f.test = widgets.NewPicker(func(int) {})
	for _, test := range tests {
		f.test.Set(append(f.test.Options, phrase.Line(column.Title(), 40)+" "+test.Words()), 0)
	}
	if column.Kind.Numeric() {
		f.field.PlaceHolder = "From " + column.Format(column.Min) + " to " + column.Format(column.Max)
	} else if column.Kind == table.Category {
		f.levels = NewLevelList(column.Levels)
	}
	return f
}

func (f *conditionForm) ask(kit *ui.Kit, action prepare.Action, title, lead, verb string) {
	var input fyne.CanvasObject = f.field
	if f.levels != nil {
		input = f.levels.Root
	}
	body := widgets.Column(ui.SecondGrows, widgets.Above(lead, f.test), input)
	kit.ShowDialog(title, 420, body, ui.Cancel, ui.Choice{Label: verb, Action: func() error {
		step, err := f.step(action)
		if err == nil {
			kit.Work.Prepare(step)
		}
		return err
	}})
	if f.levels == nil {
		kit.Focus(f.field)
	}
}

func (f *conditionForm) step(action prepare.Action) (prepare.Step, error) {
	step := prepare.Step{Action: action, Column: f.column.Name, Test: f.tests[f.test.Selected]}
	if step.Test == prepare.Present {
		return step, nil
	}
	step.Values = SplitCodes(f.field.Text)
	if f.levels != nil {
		step.Values = f.levels.Ticked()
	}
	if len(step.Values) == 0 {
		return step, errors.New("give a value to compare with")
	}
	for _, value := range step.Values {
		if _, err := f.column.Kind.Parse(value); err != nil && f.column.Kind.Numeric() {
			return step, err
		}
	}
	if action == prepare.Derive {
		step.Name = step.DerivedName()
	}
	return step, nil
}
