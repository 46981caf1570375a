package app

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/table"
	"logitlab/widgets"
)

// featureList is the columns that can be ticked as features.
type featureList struct {
	pane
	*Window
	list    *widgets.List
	count   *widgets.Text
	columns []*table.Column
}

func newFeatureList(w *Window) *featureList {
	f := &featureList{Window: w, count: widgets.NewNote("")}
	f.list = widgets.NewList("Find", func(item int) {
		name := f.columns[item].Name
		w.Work.SetFeatures(!slices.Contains(w.Work.Settings.Spec.Features, name), name)
	})
	f.list.OnDetail = func(item int, at fyne.Position) { w.showMenu(at, f.menu(f.columns[item])...) }
	f.root = widgets.Column(secondGrows, widgets.Row(firstGrows, f.list.Search, widgets.NewQuietButton("All", nil, func() { f.tickShown(true) }),
		widgets.NewQuietButton("None", nil, func() { f.tickShown(false) })), f.list, f.count)
	return f
}

func (f *featureList) tickShown(tick bool) {
	names := make([]string, len(f.list.Shown))
	for line, item := range f.list.Shown {
		names[line] = f.columns[item].Name
	}
	f.Work.SetFeatures(tick, names...)
}

func setOf(names []string) map[string]bool {
	set := make(map[string]bool, len(names))
	for _, name := range names {
		set[name] = true
	}
	return set
}

func (f *featureList) refresh() {
	var items []widgets.Item
	t, spec := f.Work.Table, f.Work.Settings.Spec
	if f.columns = nil; t == nil {
		f.list.Set(nil)
		return
	}
	chosen := setOf(spec.Features)
	for _, column := range t.Columns {
		if column.Name == spec.Target || slices.Contains(spec.RoleColumns(), column.Name) {
			continue
		}
		item := widgets.Item{Icon: widgets.TickIcon(chosen[column.Name]), Text: column.Title(), Keywords: column.Name}
		item.Detail = kindIn(spec, column)
		if reason := prepare.Unsuitable(t, column); reason != "" && !chosen[column.Name] {
			item.Detail, item.Faint = reason, true
		} else if level := spec.References[column.Name]; level != "" {
			item.Detail = "vs " + phrase.Line(level, 16)
		}
		f.columns, items = append(f.columns, column), append(items, item)
	}
	f.list.Set(items)
	f.count.Set(phrase.Count(len(spec.Features)) + " of " + phrase.Count(len(items)) + " ticked. Click a kind for more.")
}

// kindIn is the kind that a column has in a model.
func kindIn(spec model.Spec, column *table.Column) string {
	if slices.Contains(spec.Categorical, column.Name) {
		return string(table.Category)
	}
	return string(column.Kind)
}

func (f *featureList) menu(column *table.Column) (items []*fyne.MenuItem) {
	spec, name := f.Work.Settings.Spec, column.Name
	asCategory := slices.Contains(spec.Categorical, name)
	if column.Kind.Numeric() {
		treat := func(asCategory bool) func() {
			return func() {
				f.Work.EditSpec(func(spec *model.Spec) {
					if spec.Categorical = slices.DeleteFunc(spec.Categorical, func(other string) bool { return other == name }); asCategory {
						spec.Categorical = append(spec.Categorical, name)
					} else {
						delete(spec.References, name)
					}
				})
			}
		}
		items = append(items, ticked("Treat as a "+string(column.Kind), !asCategory, treat(false)), ticked("Treat as a category", asCategory, treat(true)))
	}
	if levels := column.FewLevels(); len(levels) > 1 && (asCategory || !column.Kind.Numeric()) {
		reference := cmp.Or(spec.References[name], levels[0])
		items = append(items, fyne.NewMenuItem("Reference level: "+phrase.Line(reference, 24)+"…", func() { f.askReference(name, levels) }))
	}
	return append(items, fyne.NewMenuItem("Show in the table", func() { f.data.goTo(-1, name) }))
}

func (f *featureList) askReference(name string, levels []string) {
	picker := widgets.NewPicker(func(int) {})
	picker.Set(levels, max(0, slices.Index(levels, f.Work.Settings.Spec.References[name])))
	f.showDialog("Reference level of "+name, 380, widgets.Column(nil, widgets.NewNote("Every other level is compared with this one. Without a penalty, predictions do not change."), picker),
		cancel, always("Use it", func() { f.Work.EditSpec(func(spec *model.Spec) { spec.SetReference(name, picker.Value()) }) }))
	f.Canvas().Focus(picker)
}
