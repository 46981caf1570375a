package sidebar

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"logitlab/app/ui"
	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/table"
	"logitlab/widgets"
)

// shapeWord is what the list of features says of a basis, and is empty for none.
func shapeWord(basis design.Basis) string {
	switch basis.(type) {
	case nil:
		return ""
	case design.Log:
		return "logarithm"
	case design.Spline:
		return "curve"
	}
	return basis.Key()
}

// shapeItems offers the shapes that suit a column.
func shapeItems(kit *ui.Kit, column *table.Column) []*fyne.MenuItem {
	spec := kit.Work.Settings.Spec
	if spec.Flexible {
		return nil
	}
	chosen := shapeWord(spec.BasisOf(column.Name))
	item := func(label string, basis design.Basis) *fyne.MenuItem {
		return ui.Ticked(label, shapeWord(basis) == chosen, func() { setShape(kit, column, basis) })
	}
	if spec.IsCategory(column) {
		pool := item(fmt.Sprintf("Pool levels with under %d rows", design.DefaultFewest), design.Pooled{})
		if pool.Checked {
			pool.Action = func() { setShape(kit, column, nil) }
		}
		return []*fyne.MenuItem{pool}
	}
	if len(column.Values) == 2 && chosen == "" {
		return nil
	}
	items := []*fyne.MenuItem{fyne.NewMenuItemSeparator(), item("Straight", nil)}
	if column.Kind == table.Number && column.Min > 0 {
		items = append(items, item("Logarithm", design.Log{}))
	}
	bins := item("Bins…", design.Bins{})
	bins.Action = func() { askBins(kit, column) }
	return append(items, item("Curve (spline)", design.Spline{}), bins, fyne.NewMenuItemSeparator())
}

func setShape(kit *ui.Kit, column *table.Column, basis design.Basis) {
	kit.Work.EditSpec(func(spec *model.Spec) { spec.SetShape(column.Name, basis) })
}

func askBins(kit *ui.Kit, column *table.Column) {
	bins, _ := kit.Work.Settings.Spec.BasisOf(column.Name).(design.Bins)
	cuts := ui.FilledField("Such as 20 25 30; empty to choose from the target", listValues(column, bins.Cuts))
	special := ui.FilledField("Such as 0 or -1", listValues(column, bins.Special))
	monotone := widgets.NewCheck("Chosen bins only rise or only fall (monotone)", func(on bool) { bins.Monotone = on })
	monotone.Set(bins.Monotone)
	use := func() (err error) {
		if bins.Cuts, err = model.ParseValues(column, cuts.Text); err != nil {
			return err
		}
		if bins.Special, err = model.ParseValues(column, special.Text); err != nil {
			return err
		}
		setShape(kit, column, bins)
		return nil
	}
	content := widgets.Column(nil,
		widgets.NewText("Start a new bin at"), cuts, monotone,
		widgets.NewText("Values with a bin of their own"), special)
	kit.ShowDialog("Bins of "+column.Title(), 420, content, ui.Cancel, ui.Choice{Label: "Use them", Action: use})
	kit.Focus(cuts)
}

func listValues(column *table.Column, values []float64) string {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = column.Format(value)
	}
	return strings.Join(words, " ")
}
