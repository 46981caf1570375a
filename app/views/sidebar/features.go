package sidebar

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/table"
	"logitlab/widgets"
)

// featureList is the columns that can be ticked as features.
type featureList struct {
	ui.Pane
	kit        *ui.Kit
	work       *workspace.Workspace
	showColumn func(name string)
	list       *widgets.List
	count      *widgets.Text
	columns    []*table.Column
}

func newFeatureList(kit *ui.Kit, showColumn func(name string)) *featureList {
	f := &featureList{kit: kit, work: kit.Work, showColumn: showColumn, count: widgets.NewNote("")}
	f.list = widgets.NewList("Find", func(item int) {
		name := f.columns[item].Name
		f.work.SetFeatures(!slices.Contains(f.work.Settings.Spec.Features, name), name)
	})
	f.list.OnDetail = func(item int, at fyne.Position) { kit.ShowMenu(at, f.menu(f.columns[item])...) }
	top := widgets.Row(ui.FirstGrows, f.list.Search,
		widgets.NewQuietButton("All", nil, func() { f.tickShown(true) }),
		widgets.NewQuietButton("None", nil, func() { f.tickShown(false) }))
	f.Root = widgets.Column(ui.SecondGrows, top, f.list, f.count)
	return f
}

func (f *featureList) tickShown(tick bool) {
	names := make([]string, len(f.list.Shown))
	for line, item := range f.list.Shown {
		names[line] = f.columns[item].Name
	}
	f.work.SetFeatures(tick, names...)
}

func (f *featureList) refresh() {
	t, spec := f.work.Table, f.work.Settings.Spec
	f.columns = nil
	if t == nil {
		f.list.Set(nil)
		return
	}
	var items []widgets.Item
	chosen := ui.SetOf(spec.Features)
	for _, column := range t.Columns {
		if column.Name == spec.Target || spec.RoleOf(column.Name) != nil {
			continue
		}
		item := widgets.Item{Icon: widgets.TickIcon(chosen[column.Name]), Text: column.Title(), Keywords: column.Name}
		item.Detail = ui.KindIn(spec, column)
		if reason := prepare.Unsuitable(t, column); reason != "" && !chosen[column.Name] {
			item.Detail = reason
			item.Faint = true
		} else if shape := shapeWord(spec.BasisOf(column.Name)); shape != "" && !spec.Flexible {
			item.Detail = shape
		} else if level := spec.References[column.Name]; level != "" {
			item.Detail = "vs " + phrase.Line(level, 16)
		}
		f.columns = append(f.columns, column)
		items = append(items, item)
	}
	f.list.Set(items)
	ticked := phrase.Count(len(spec.Features)) + " of " + phrase.Count(len(items))
	f.count.Set(ticked + " ticked. Click a kind for more.")
}

func (f *featureList) menu(column *table.Column) (items []*fyne.MenuItem) {
	spec, name := f.work.Settings.Spec, column.Name
	asCategory := slices.Contains(spec.Categorical, name)
	if column.Kind.Numeric() {
		items = append(items,
			ui.Ticked("Treat as a "+string(column.Kind), !asCategory, func() { f.treat(name, false) }),
			ui.Ticked("Treat as a category", asCategory, func() { f.treat(name, true) }))
	}
	if levels := column.FewLevels(); len(levels) > 1 && (asCategory || !column.Kind.Numeric()) {
		label := "Reference level: " + phrase.Line(cmp.Or(spec.References[name], levels[0]), 24) + "…"
		items = append(items, fyne.NewMenuItem(label, func() { f.askReference(column, levels) }))
	}
	items = append(items, shapeItems(f.kit, column)...)
	items = append(items, stepItems(f.kit, column)...)
	return append(items, fyne.NewMenuItem("Show in the table", func() { f.showColumn(name) }))
}

func (f *featureList) treat(name string, asCategory bool) {
	f.work.EditSpec(func(spec *model.Spec) {
		spec.Categorical = slices.DeleteFunc(spec.Categorical, func(other string) bool { return other == name })
		if asCategory {
			spec.Categorical = append(spec.Categorical, name)
		} else {
			delete(spec.References, name)
		}
		spec.DropUnsuitedShapes(f.work.Table)
	})
}

func (f *featureList) askReference(column *table.Column, levels []string) {
	picker := widgets.NewPicker(func(int) {})
	picker.Set(levels, max(0, slices.Index(levels, f.work.Settings.Spec.References[column.Name])))
	const words = "Every other level is compared with this one. Without a penalty, predictions do not change."
	note := widgets.NewNote(words)
	use := ui.Always("Use it", func() {
		f.work.EditSpec(func(spec *model.Spec) { spec.SetReference(column.Name, picker.Value()) })
	})
	f.kit.ShowDialog("Reference level of "+column.Title(), 380, widgets.Column(nil, note, picker), ui.Cancel, use)
	f.kit.Focus(picker)
}
