package app

import (
	"reflect"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/table"
	"logitlab/widgets"
)

// sidebar holds the choices that go into a fit, and the Train button.
type sidebar struct {
	pane
	*Window
	name, size, note *widgets.Text
	target, predict  *widgets.Picker
	// predictions holds what each of predict's options does.
	predictions []func()
	editWeights *widgets.Button
	tabs        *widgets.Tabs
	features    *featureList
	options     *options
	train       *trainBox

	predictRow, choices, noTable fyne.CanvasObject
	table                        *table.Table
	spec                         model.Spec
}

func newSidebar(w *Window) *sidebar {
	s := &sidebar{Window: w, name: widgets.NewHeading(""), size: widgets.NewNote(""), note: widgets.NewNote(""), features: newFeatureList(w), options: newOptions(w), train: newTrainBox(w)}
	s.name.Points, s.note.Tone = 15, widgets.Ink
	s.target = widgets.NewPicker(func(option int) { w.Work.SetTarget(s.table.Columns[option].Name) })
	s.predict = widgets.NewPicker(func(option int) {
		s.predictions[option]()
		s.showClasses() // a dialog may have been opened rather than a choice made
	})
	s.editWeights = widgets.NewButton("Edit the given weights…", w.askWeights)
	page := container.NewStack(s.features.root)
	s.tabs = widgets.NewTabs(func(name string) {
		fill(page, map[string]fyne.CanvasObject{"Features": s.features.root, "Options": s.options.root}[name])
		w.arrange()
	}, "Features", "Options")
	s.predictRow = widgets.Labelled("Predict", 44, s.predict)
	s.choices = widgets.Column([]float32{0, 0, 0, 1}, widgets.Labelled("Target", 44, s.target), s.predictRow, s.tabs, page, s.train.root)
	s.noTable = widgets.Column(nil, widgets.NewNote("No table is open. The form, Score a file and Export work without one."), widgets.NewButton("Open a table…", w.browse))
	s.root = widgets.NewCard(widgets.Column([]float32{0, 0, 0, 1}, widgets.Tight(s.name, s.size), s.note, s.editWeights, s.choices, s.noTable))
	return s
}

// startAfresh drops what was typed and turned to for other work.
func (s *sidebar) startAfresh() {
	s.tabs.Select("Features")
	s.features.list.Search.Set("")
	s.options.forgetMistakes()
}

func (s *sidebar) refresh() {
	work, t, m := s.Work, s.Work.Table, s.Work.Model()
	size, note := "", ""
	if t != nil {
		size = phrase.Counted(t.Rows, "row") + ", " + phrase.Counted(len(t.Columns), "column")
	}
	if m != nil && m.Training != nil && (t == nil || !work.IsStale() && m.Training.RowsDropped+len(m.Training.Filled) > 0) {
		size = m.Training.Describe()
	}
	if t != nil && work.Path != "" {
		size = t.Name + ": " + size
	}
	if work.Sample != nil {
		note = work.Sample.Note
	}
	s.name.Set(work.Name())
	s.size.Set(size)
	s.note.Set(note)
	widgets.SetVisible(s.editWeights, m != nil && m.Training == nil)
	widgets.SetVisible(s.choices, t != nil && (work.Sample == nil || work.Sample.Given == nil))
	widgets.SetVisible(s.noTable, t == nil)
	if changed(&s.table, t) || !reflect.DeepEqual(s.spec, work.Settings.Spec) {
		if s.spec = work.Settings.Spec; t != nil {
			s.target.Set(titlesOf(t), slices.Index(t.Names(), s.spec.Target))
			s.showClasses()
			s.options.refresh()
		}
		s.features.refresh()
	}
	s.train.refresh()
}

// titlesOf lists a table's columns for choosing. A labelled one also shows its name, which the search then finds.
func titlesOf(t *table.Table) []string {
	titles := t.Names()
	for i, column := range t.Columns {
		if column.Lineage.Label != "" {
			titles[i] = column.Lineage.Label + " (" + column.Name + ")"
		}
	}
	return titles
}

// targetColumn returns the chosen target, or nil.
func (w *Window) targetColumn() *table.Column {
	if w.Work.Table == nil || w.Work.Settings.Spec.Target == "" {
		return nil
	}
	column, _ := w.Work.Table.Column(w.Work.Settings.Spec.Target) // nil if there is none
	return column
}

func (s *sidebar) showClasses() {
	var classes, labels []string
	target := s.targetColumn()
	if target != nil && !model.IsContinuous(target) && s.spec.Trials == "" {
		classes = target.FewLevels()
	}
	if widgets.SetVisible(s.predictRow, len(classes) > 1); len(classes) < 2 {
		return
	}
	predict := func(class string) func() {
		return func() {
			s.Work.EditSpec(func(spec *model.Spec) { spec.Positive, spec.Ordinal = class, false })
		}
	}
	selected, suffix := slices.Index(classes, target.Event(classes)), ""
	if s.predictions = nil; len(classes) > 2 {
		labels, suffix = []string{"All " + phrase.Counted(len(classes), "class"), "All, in order (ordinal)…"}, " against the rest"
		s.predictions = []func(){predict(""), func() { s.askOrder(target) }}
		selected = map[bool]int{true: 1}[s.spec.Ordinal]
	}
	if s.spec.Positive != "" {
		selected = len(labels) + slices.Index(classes, target.LevelNow(s.spec.Positive))
	}
	for _, class := range classes {
		labels, s.predictions = append(labels, class+suffix), append(s.predictions, predict(class))
	}
	s.predict.Set(labels, selected)
}
