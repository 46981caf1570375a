package prompts

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"logitlab/app/ui"
	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/phrase"
	"logitlab/model/table"
	"logitlab/widgets"
)

// FeatureMenu offers the ways in which a column of the open table can enter a model.
func FeatureMenu(kit *ui.Kit, column *table.Column) (items []*fyne.MenuItem) {
	spec := kit.Work.Settings.Spec
	isCategory := spec.IsCategory(column)
	if column.Kind.Numeric() {
		items = append(items,
			ui.Ticked("Treat as a "+string(column.Kind), !isCategory, func() { treat(kit, column, false) }),
			ui.Ticked("Treat as a category", isCategory, func() { treat(kit, column, true) }))
	}
	if levels := column.FewLevels(); len(levels) > 1 && isCategory {
		label := "Reference level: " + phrase.Line(cmp.Or(spec.References[column.Name], levels[0]), 24) + "…"
		items = append(items, fyne.NewMenuItem(label, func() { askReference(kit, column, levels) }))
	}
	switch {
	case spec.Flexible:
		return items
	case isCategory:
		return append(items, poolItems(kit, column)...)
	}
	return append(items, shapeItems(kit, column)...)
}

// ShapeWord is what to call a basis in a list, and is empty for none.
func ShapeWord(basis design.Basis) string {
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

func treat(kit *ui.Kit, column *table.Column, asCategory bool) {
	kit.Work.EditSpec(func(spec *model.Spec) {
		spec.Categorical = slices.DeleteFunc(spec.Categorical, func(other string) bool { return other == column.Name })
		if asCategory {
			spec.Categorical = append(spec.Categorical, column.Name)
		} else {
			delete(spec.References, column.Name)
		}
		spec.DropUnsuitedShapes(kit.Work.Table)
	})
}

func askReference(kit *ui.Kit, column *table.Column, levels []string) {
	picker := widgets.NewPicker(func(int) {})
	picker.Set(levels, max(0, slices.Index(levels, kit.Work.Settings.Spec.References[column.Name])))
	const words = "Every other level is compared with this one. Without a penalty, predictions do not change."
	use := ui.Always("Use it", func() {
		kit.Work.EditSpec(func(spec *model.Spec) { spec.SetReference(column.Name, picker.Value()) })
	})
	content := widgets.Column(nil, widgets.NewNote(words), picker)
	kit.ShowDialog("Reference level of "+column.Title(), 380, content, ui.Cancel, use)
	kit.Focus(picker)
}

func setShape(kit *ui.Kit, column *table.Column, basis design.Basis) {
	kit.Work.EditSpec(func(spec *model.Spec) { spec.SetShape(column.Name, basis) })
}

func shapeItems(kit *ui.Kit, column *table.Column) []*fyne.MenuItem {
	now := kit.Work.Settings.Spec.BasisOf(column.Name)
	if len(column.Values) == 2 && now == nil {
		return nil
	}
	item := func(label string, basis design.Basis) *fyne.MenuItem {
		return ui.Ticked(label, ShapeWord(basis) == ShapeWord(now), func() { setShape(kit, column, basis) })
	}
	items := []*fyne.MenuItem{fyne.NewMenuItemSeparator(), item("Straight", nil)}
	if column.Kind == table.Number && column.Min > 0 {
		items = append(items, item("Logarithm", design.Log{}))
	}
	spline, isCurved := now.(design.Spline)
	bins := item("Bins…", design.Bins{})
	bins.Action = func() { askBins(kit, column) }
	items = append(items, item("Curve (spline)", spline), bins, fyne.NewMenuItemSeparator())
	if isCurved {
		knots := cmp.Or(spline.Count, design.DefaultKnots)
		label := "Knots of the curve: " + phrase.Count(knots) + "…"
		items = append(items, fyne.NewMenuItem(label, func() { askKnots(kit, column, knots) }))
	}
	return items
}

func askKnots(kit *ui.Kit, column *table.Column, knots int) {
	var labels []string
	for count := design.FewestKnots; count <= design.MostKnots; count++ {
		labels = append(labels, phrase.Counted(count, "knot"))
	}
	picker := widgets.NewPicker(func(int) {})
	picker.Set(labels, knots-design.FewestKnots)
	const words = "More knots let the curve bend more often, and need more rows. Three to five suit most tables."
	use := ui.Always("Use them", func() {
		setShape(kit, column, design.Spline{Count: design.FewestKnots + picker.Selected})
	})
	content := widgets.Column(nil, widgets.NewNote(words), picker)
	kit.ShowDialog("Knots of "+column.Title(), 380, content, ui.Cancel, use)
	kit.Focus(picker)
}

func poolItems(kit *ui.Kit, column *table.Column) []*fyne.MenuItem {
	pooled, isPooled := kit.Work.Settings.Spec.BasisOf(column.Name).(design.Pooled)
	fewest := cmp.Or(pooled.Fewest, design.DefaultFewest)
	label := "Pool levels with under " + phrase.Counted(fewest, "row")
	if !isPooled {
		return []*fyne.MenuItem{fyne.NewMenuItem(label, func() { setShape(kit, column, design.Pooled{}) })}
	}
	return []*fyne.MenuItem{
		ui.Ticked(label, true, func() { setShape(kit, column, nil) }),
		fyne.NewMenuItem("Change that limit…", func() { askFewest(kit, column, fewest) }),
	}
}

func askFewest(kit *ui.Kit, column *table.Column, fewest int) {
	title := "Rows that a level of " + column.Title() + " needs"
	kit.AskText(title, "Such as 50", strconv.Itoa(fewest), "Use it", func(text string) error {
		rows, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || rows < 1 {
			return errors.New("type a whole number above 0")
		}
		setShape(kit, column, design.Pooled{Fewest: rows})
		return nil
	})
}
