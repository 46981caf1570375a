package evaluatetab

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"logitlab/app/ui"
	"logitlab/model/assess"
	"logitlab/model/cell"
	"logitlab/model/phrase"
	"logitlab/widgets"
)

// goalForm asks what the cut-off should achieve.
type goalForm struct {
	share, miss, alarm *widgets.Field
}

// aimRow is one of the form's choices, with what shows beneath it.
type aimRow struct {
	label  string
	aim    assess.Aim
	detail fyne.CanvasObject
}

func askGoal(kit *ui.Kit) {
	last := kit.Work.Settings.Goal
	f := goalForm{
		share: ui.FilledField("", phrase.Number(100*cmp.Or(last.Share, 0.9))),
		miss:  ui.FilledField("", phrase.Exact(cmp.Or(last.Miss, 5))),
		alarm: ui.FilledField("", phrase.Exact(cmp.Or(last.FalseAlarm, 1))),
	}
	rows := f.rows(kit.Work.Model().ClassName(1))
	picker := widgets.NewPicker(nil)
	body := widgets.Column(nil, picker)
	for _, row := range rows {
		picker.Options = append(picker.Options, row.label)
		body.Add(row.detail)
	}
	set := ui.Choice{Label: "Set the cut-off", Action: func() error {
		goal := f.goal(rows[picker.Selected].aim)
		if err := goal.Check(); err != nil {
			return err
		}
		kit.Work.ChooseCutoff(goal)
		return nil
	}}
	dialog := kit.ShowDialog("Choose the cut-off", 420, body, ui.Cancel, set)
	picker.OnPicked = func(option int) {
		for i, row := range rows {
			widgets.SetVisible(row.detail, i == option)
		}
		dialog.Complain("")
	}
	picker.Pick(max(0, slices.IndexFunc(rows, func(row aimRow) bool { return row.aim == last.Aim })))
	kit.Focus(picker)
}

func (f goalForm) rows(positive string) []aimRow {
	amount := func(label string, field *widgets.Field) fyne.CanvasObject {
		return widgets.Row(ui.FirstGrows, widgets.NewText(label), widgets.Sized(90, 0, field))
	}
	costs := widgets.Column(nil,
		amount("Cost of missing one "+positive, f.miss),
		amount("Cost of one false alarm", f.alarm))
	share := amount("Percent of "+positive+" to find", f.share)
	youden := widgets.NewNote("The greatest sum of cases found and others cleared.")
	f1 := widgets.NewNote("The best balance of cases found and alarms that are right.")
	return []aimRow{
		{"The lowest total cost of errors", assess.LeastCost, costs},
		{"Find a share of the cases (sensitivity)", assess.Sensitivity, share},
		{"Treat both classes alike (Youden's index)", assess.Youden, youden},
		{"The best F1", assess.BestF1, f1},
	}
}

func (f goalForm) goal(aim assess.Aim) assess.Goal {
	amount := func(field *widgets.Field) float64 {
		value, _ := cell.TypedNumber(field.Text) // 0 where it is no number, which the goal refuses
		return value
	}
	switch aim {
	case assess.LeastCost:
		return assess.Goal{Aim: aim, Miss: amount(f.miss), FalseAlarm: amount(f.alarm)}
	case assess.Sensitivity:
		return assess.Goal{Aim: aim, Share: amount(f.share) / 100}
	}
	return assess.Goal{Aim: aim}
}
