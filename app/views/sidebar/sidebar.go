// Package sidebar holds the choices that go into a fit, and the Train button.
package sidebar

import (
	"cmp"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/prompts"
	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/table"
	"logitlab/widgets"
)

// Host is what the sidebar asks of the window.
type Host interface {
	Browse()
	Train()
	ShowColumn(name string)
}

// View is the sidebar.
type View struct {
	ui.Pane
	work             *workspace.Workspace
	name, size, note *widgets.Text
	// used counts the model's rows. It stands at the foot, where its coming moves no control.
	used        *widgets.Text
	editWeights *widgets.Button
	tabs        *widgets.Tabs
	target      *targetChoice
	features    *featureList
	options     *options
	train       *trainBox

	choices, noTable fyne.CanvasObject
	// table and spec are those that the choices show.
	table *table.Table
	spec  model.Spec
}

const (
	featuresTab = "Features"
	optionsTab  = "Options"
)

// New returns the sidebar.
func New(kit *ui.Kit, host Host) *View {
	v := &View{
		work:        kit.Work,
		name:        widgets.NewHeading(""),
		size:        widgets.NewNote(""),
		note:        widgets.NewNote(""),
		used:        widgets.NewNote(""),
		editWeights: widgets.NewButton("Edit the given weights…", func() { prompts.Weights(kit) }),
		target:      newTargetChoice(kit),
		features:    newFeatureList(kit, host.ShowColumn),
		options:     newOptions(kit),
	}
	v.train = newTrainBox(kit, host.Train, v.Obstacle)
	v.name.Points = 15
	v.note.Tone = widgets.Ink
	v.used.Tone = widgets.Ink
	pages := map[string]fyne.CanvasObject{featuresTab: v.features.Root, optionsTab: v.options.Root}
	page := container.NewStack(v.features.Root)
	v.tabs = widgets.NewTabs(func(name string) {
		ui.Fill(page, pages[name])
		kit.Arrange()
	}, featuresTab, optionsTab)
	v.choices = widgets.Column(ui.ThirdGrows, v.target.Root, v.tabs, v.train.progressOver(page), v.used, v.train.Root)
	v.noTable = widgets.Column(nil,
		widgets.NewNote("No table is open. The form, Score a file and Export work without one."),
		widgets.NewButton("Open a table…", host.Browse))
	v.Root = widgets.NewCard(widgets.Column(ui.FourthGrows,
		widgets.Tight(v.name, v.size), v.note, v.editWeights, v.choices, v.noTable))
	return v
}

// Obstacle tells why training cannot start, or nil.
func (v *View) Obstacle() error { return cmp.Or(v.options.mistake(), v.work.Obstacle()) }

// StartAfresh drops what was typed and turned to for other work.
func (v *View) StartAfresh() {
	v.tabs.Select(featuresTab)
	v.features.list.Search.Set("")
	v.options.forgetMistakes()
}

// ShowProgress follows a training run.
func (v *View) ShowProgress() { v.train.showProgress() }

// Refresh implements ui.View.
func (v *View) Refresh() {
	work, t, m := v.work, v.work.Table, v.work.Model()
	note := ""
	if work.Sample != nil {
		note = work.Sample.Note
	}
	v.name.Set(work.Name())
	v.size.Set(v.describeSize())
	v.used.Set(v.describeRowsUsed())
	v.note.Set(note)
	widgets.SetVisible(v.editWeights, m != nil && m.Training == nil)
	widgets.SetVisible(v.choices, t != nil && (work.Sample == nil || work.Sample.Given == nil))
	widgets.SetVisible(v.noTable, t == nil)
	if ui.Changed(&v.table, t) || !reflect.DeepEqual(v.spec, work.Settings.Spec) {
		v.spec = work.Settings.Spec
		v.features.refresh()
		v.target.refresh()
		if t != nil {
			v.options.refresh()
		}
	}
	v.train.refresh()
}

// describeRowsUsed gives the model's rows where they are not simply the table's.
func (v *View) describeRowsUsed() string {
	m := v.work.Model()
	if m == nil || m.Training == nil || v.work.IsStale() || m.Training.RowsDropped+len(m.Training.Filled) == 0 {
		return ""
	}
	return m.Training.Describe()
}

// describeSize gives the table's size, or without one the model's.
func (v *View) describeSize() string {
	t, m := v.work.Table, v.work.Model()
	isTrained := m != nil && m.Training != nil
	if t == nil && isTrained {
		return m.Training.Describe()
	}
	if t == nil {
		return ""
	}
	size := phrase.Counted(t.Rows, "row") + ", " + phrase.Counted(len(t.Columns), "column")
	if v.work.Path != "" {
		return t.Name + ": " + size
	}
	return size
}
