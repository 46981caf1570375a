package sidebar

import (
	"strings"

	"fyne.io/fyne/v2"

	"logitlab/app/ui"
	"logitlab/model/cell"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// stepItems offers to set the step that a number's odds ratio is for.
func stepItems(kit *ui.Kit, column *table.Column) []*fyne.MenuItem {
	settings := kit.Work.Settings
	_, isShaped := settings.Spec.Shapes[column.Name]
	if isShaped || settings.Spec.IsCategory(column) || len(column.Values) == 2 {
		return nil
	}
	typed := ""
	if step, chosen := settings.Per[column.Name]; chosen {
		typed = phrase.Number(step)
	}
	ask := func() {
		kit.AskText("Step of "+column.Title(), "Such as 10; empty for a round number", typed, "Use it",
			func(text string) error { return useStep(kit, column.Name, text) })
	}
	return []*fyne.MenuItem{fyne.NewMenuItem("Odds ratio per step of…", ask)}
}

func useStep(kit *ui.Kit, column, text string) error {
	if strings.TrimSpace(text) == "" {
		kit.Work.ResetStep(column)
		return nil
	}
	step, err := cell.TypedNumber(text)
	if err != nil {
		return err
	}
	return kit.Work.SetStep(column, step)
}
