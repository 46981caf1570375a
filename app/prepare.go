package app

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/table"
	"logitlab/widgets"
)

// levelList returns a list in which levels are ticked, and a function that returns the ticked ones.
func levelList(levels []string) (fyne.CanvasObject, func() []string) {
	on, items := make([]bool, len(levels)), make([]widgets.Item, len(levels))
	var list *widgets.List
	list = widgets.NewList("Find", func(item int) {
		on[item] = !on[item]
		items[item].Icon = widgets.TickIcon(on[item])
		list.Set(items)
	})
	for i, level := range levels {
		items[i] = widgets.Item{Icon: widgets.TickIcon(false), Text: level}
	}
	list.Set(items)
	widgets.SetVisible(list.Search, len(levels) > 8)
	return widgets.Column(secondGrows, list.Search, widgets.Sized(0, 18+25*float32(min(len(levels), 8)), widgets.NewCard(list))), func() (chosen []string) {
		for i, level := range levels {
			if on[i] {
				chosen = append(chosen, level)
			}
		}
		return chosen
	}
}

func (w *Window) askMerge(column *table.Column) {
	if len(column.FewLevels()) < 2 {
		w.status.notify(column.Name + " has no levels to merge.")
		return
	}
	list, chosen := levelList(column.FewLevels())
	name := widgets.NewField("the first one ticked", nil)
	w.showDialog("Merge levels of "+column.Title(), 420, widgets.Column(firstGrows, list, widgets.Labelled("Call them", 64, name)), cancel, choice{"Merge", func() error {
		step := prepare.Step{Action: prepare.Merge, Column: column.Name, Values: chosen(), Name: strings.TrimSpace(name.Text)}
		if len(step.Values) == 0 || len(step.Values) == 1 && step.Name == "" {
			return errors.New("tick two or more levels")
		}
		step.Name = cmp.Or(step.Name, step.Values[0])
		if len(step.Values) == 1 && !slices.Contains(column.FewLevels(), step.Name) { // that only names it
			level := table.LevelName{Value: column.Lineage.SpellingOf(step.Values[0]), Name: step.Name}
			labelling := prepare.Labelling{Column: column.Name, Levels: []table.LevelName{level}}
			step = prepare.Step{Action: prepare.Label, Labels: []prepare.Labelling{labelling}}
		}
		w.Work.Prepare(step)
		return nil
	}})
}

// askCondition asks for a test on a column, by which to filter the rows or to make a yes/no target.
func (w *Window) askCondition(action prepare.Action, column *table.Column) {
	tests := []prepare.Test{prepare.Is, prepare.IsNot}
	field := widgets.NewField("Value", nil)
	input, values := fyne.CanvasObject(field), func() []string { return splitCodes(field.Text) }
	if column.Kind.Numeric() {
		tests = slices.Concat([]prepare.Test{prepare.AtLeast, prepare.Above, prepare.AtMost, prepare.Below}, tests)
		field.PlaceHolder = "From " + column.Format(column.Min) + " to " + column.Format(column.Max)
	} else if column.Kind == table.Category {
		input, values = levelList(column.Levels)
	}
	title, lead, verb := "Make a yes/no target", "Yes where", "Make it the target"
	if action == prepare.Filter {
		title, lead, verb, tests = "Filter the rows", "Keep the rows where", "Filter", append(tests, prepare.Present)
	}
	test := widgets.NewPicker(func(int) {})
	for _, t := range tests {
		test.Set(append(test.Options, phrase.Line(column.Name, 40)+" "+t.Words()), 0)
	}
	w.showDialog(title, 420, widgets.Column(secondGrows, widgets.Above(lead, test), input), cancel, choice{verb, func() error {
		step := prepare.Step{Action: action, Column: column.Name, Test: tests[test.Selected]}
		if step.Test != prepare.Present {
			if step.Values = values(); len(step.Values) == 0 {
				return errors.New("give a value to compare with")
			}
		}
		for _, value := range step.Values {
			if _, err := column.Kind.Parse(value); err != nil && column.Kind.Numeric() {
				return err
			}
		}
		if action == prepare.Derive {
			step.Name = step.DerivedName()
		}
		w.Work.Prepare(step)
		return nil
	}})
	if input == field {
		w.Canvas().Focus(field)
	}
}
