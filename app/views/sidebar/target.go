package sidebar

import (
	"slices"

	"fyne.io/fyne/v2"

	"logitlab/app/ui"
	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/widgets"
)

// targetChoice is the column to predict, and which of its classes.
type targetChoice struct {
	ui.Pane
	kit             *ui.Kit
	column, predict *widgets.Picker
	predictRow      fyne.CanvasObject
	// names holds the column of each of column's options, and predictions what each of predict's does.
	names       []string
	predictions []func()
}

func newTargetChoice(kit *ui.Kit) *targetChoice {
	c := &targetChoice{kit: kit}
	c.column = widgets.NewPicker(func(option int) { kit.Work.SetTarget(c.names[option]) })
	c.predict = widgets.NewPicker(func(option int) {
		c.predictions[option]()
		c.showClasses() // a dialog may have been opened rather than a choice made
	})
	c.predictRow = widgets.Labelled("Predict", 44, c.predict)
	c.Root = widgets.Column(nil, widgets.Labelled("Target", 44, c.column), c.predictRow)
	return c
}

func (c *targetChoice) refresh() {
	t := c.kit.Work.Table
	if t == nil {
		c.predictions = nil
		return
	}
	c.names = t.Names()
	titles := t.Names()
	for i, column := range t.Columns {
		if column.Lineage.Label != "" { // the name stays in view, for the search to find
			titles[i] = column.Lineage.Label + " (" + column.Name + ")"
		}
	}
	c.column.Set(titles, slices.Index(c.names, c.kit.Work.Settings.Spec.Target))
	c.showClasses()
}

func (c *targetChoice) predicting(class string) func() {
	return func() {
		c.kit.Work.EditSpec(func(spec *model.Spec) {
			spec.Positive = class
			spec.Ordinal = false
		})
	}
}

func (c *targetChoice) showClasses() {
	target, spec := c.kit.Work.Target(), c.kit.Work.Settings.Spec
	var classes, labels []string
	if target != nil && !model.IsContinuous(target) && spec.Trials == "" {
		classes = target.FewLevels()
	}
	c.predictions = nil
	widgets.SetVisible(c.predictRow, len(classes) > 1)
	if len(classes) < 2 {
		return
	}
	selected, suffix := slices.Index(classes, target.Event(classes)), ""
	if len(classes) > 2 {
		base := spec.References[target.Name]
		all := "All " + phrase.Counted(len(classes), "class")
		labels = []string{all, "All, in order (ordinal)…", againstLabel(base)}
		c.predictions = []func(){
			func() { c.predictAll("") },
			func() { askOrder(c.kit, target) },
			func() { c.askBase(classes, base) },
		}
		suffix = " against the rest"
		selected = wayOfAll(spec.Ordinal, base)
	}
	if spec.Positive != "" {
		selected = len(labels) + slices.Index(classes, target.LevelNow(spec.Positive))
	}
	for _, class := range classes {
		labels = append(labels, class+suffix)
		c.predictions = append(c.predictions, c.predicting(class))
	}
	c.predict.Set(labels, selected)
}

func againstLabel(base string) string {
	if base == "" {
		return "All, against a chosen class…"
	}
	return "All, against " + phrase.Line(base, 24) + "…"
}

// wayOfAll is the position of the way in which all the classes are predicted.
func wayOfAll(ordinal bool, base string) int {
	switch {
	case ordinal:
		return 1
	case base != "":
		return 2
	}
	return 0
}

// predictAll predicts every class, with odds against a base, or with none against the first.
func (c *targetChoice) predictAll(base string) {
	c.kit.Work.EditSpec(func(spec *model.Spec) {
		spec.Positive = ""
		spec.Ordinal = false
		delete(spec.References, spec.Target)
		if base != "" {
			spec.SetReference(spec.Target, base)
		}
	})
}

func (c *targetChoice) askBase(classes []string, base string) {
	picker := widgets.NewPicker(func(int) {})
	picker.Set(classes, max(0, slices.Index(classes, base)))
	note := widgets.NewNote("Odds ratios compare every other class with this one. Predictions do not change.")
	use := ui.Always("Use it", func() { c.predictAll(picker.Value()) })
	c.kit.ShowDialog("Base class", 380, widgets.Column(nil, note, picker), ui.Cancel, use)
	c.kit.Focus(picker)
}
