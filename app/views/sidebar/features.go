package sidebar

import (
	"slices"

	"fyne.io/fyne/v2"

	"logitlab/app/prompts"
	"logitlab/app/ui"
	"logitlab/app/workspace"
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
		} else if shape := prompts.ShapeWord(spec.BasisOf(column.Name)); shape != "" && !spec.Flexible {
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

func (f *featureList) menu(column *table.Column) []*fyne.MenuItem {
	show := fyne.NewMenuItem("Show in the table", func() { f.showColumn(column.Name) })
	return append(slices.Concat(prompts.FeatureMenu(f.kit, column), stepItems(f.kit, column)), show)
}
