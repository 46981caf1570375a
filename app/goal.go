package app

import (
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
	amountRow := func(label string, field *widgets.Field) fyne.CanvasObject {
		return widgets.Row(firstGrows, widgets.NewText(label), widgets.Sized(90, 0, field))
	}
	costs := widgets.Column(nil, amountRow("Cost of missing one "+positive, miss), amountRow("Cost of one false alarm", alarm))
	goals := []struct {
		label  string
		aim    assess.Aim
		detail fyne.CanvasObject
	}{
		{"The lowest total cost of errors", assess.LeastCost, costs},
		{"Find a share of the cases (sensitivity)", assess.Sensitivity, amountRow("Percent of "+positive+" to find", share)},
		{"Treat both classes alike (Youden's index)", assess.Youden,
			widgets.NewNote("The greatest sum of cases found and others cleared.")},
		{"The best F1", assess.BestF1, widgets.NewNote("The best balance of cases found and alarms that are right.")},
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
		goal := assess.Goal{Aim: goals[picker.Selected].aim}
		switch goal.Aim {
		case assess.LeastCost:
			goal.Miss, goal.FalseAlarm = amount(miss), amount(alarm)
		case assess.Sensitivity:
			goal.Share = amount(share) / 100
		}
		err := goal.Check()
		if err == nil {
			w.Work.ChooseCutoff(goal)
		}
		return err
	}})
	picker.Pick(0)
	w.Canvas().Focus(picker)
}
