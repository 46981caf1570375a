package app

import (
	"errors"

	"fyne.io/fyne/v2"

	"logitlab/model/assess"
	"logitlab/model/table"
	"logitlab/widgets"
)

// askGoal asks what the cut-off should achieve, and moves it there.
func (w *Window) askGoal() {
	positive := w.Work.Model().ClassName(1)
	share, miss, alarm := widgets.NewField("", nil), widgets.NewField("", nil), widgets.NewField("", nil)
	share.Set("90")
	miss.Set("5")
	alarm.Set("1")
	amount := func(field *widgets.Field) float64 {
		value, _ := table.Number.Parse(field.Text) // 0 where it is no number, which is refused below
		return value
	}
	goals := []struct {
		label  string
		detail fyne.CanvasObject
		goal   func() (assess.Goal, error)
	}{
		{"The lowest total cost of errors", widgets.Column(nil, widgets.Row(firstGrows, widgets.NewText("Cost of missing one "+positive), widgets.Sized(90, 0, miss)),
			widgets.Row(firstGrows, widgets.NewText("Cost of one false alarm"), widgets.Sized(90, 0, alarm))), func() (assess.Goal, error) {
			if amount(miss) <= 0 || amount(alarm) <= 0 {
				return nil, errors.New("both costs must be numbers above 0")
			}
			return assess.LeastCost(amount(miss), amount(alarm)), nil
		}},
		{"Find a share of the cases (sensitivity)", widgets.Row(firstGrows, widgets.NewText("Percent of "+positive+" to find"), widgets.Sized(90, 0, share)), func() (assess.Goal, error) {
			if amount(share) < 1 || amount(share) > 100 {
				return nil, errors.New("give a percentage from 1 to 100")
			}
			return assess.SensitivityOf(amount(share) / 100), nil
		}},
		{"Treat both classes alike (Youden's index)", widgets.NewNote("The greatest sum of cases found and others cleared."), func() (assess.Goal, error) { return assess.Youden, nil }},
		{"The best F1", widgets.NewNote("The best balance of cases found and alarms that are right."), func() (assess.Goal, error) { return assess.BestF1, nil }},
	}
	var d *dialog
	picker := widgets.NewPicker(func(option int) {
		for i, goal := range goals {
			widgets.SetVisible(goal.detail, i == option)
		}
		d.complain("")
	})
	body := widgets.Column(nil, picker)
	for _, goal := range goals {
		picker.Options = append(picker.Options, goal.label)
		body.Add(goal.detail)
	}
	d = w.showDialog("Choose the cut-off", 420, body, cancel, choice{"Set the cut-off", func() error {
		goal, err := goals[picker.Selected].goal()
		if err == nil {
			w.Work.ChooseCutoff(goal)
		}
		return err
	}})
	picker.Pick(0)
	w.Canvas().Focus(picker)
}
