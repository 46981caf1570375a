package evaluatetab

import (
	"slices"

	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/model/assess"
	"logitlab/model/store"
	"logitlab/widgets"
)

// subgroupChoice is the column by whose values the held-out figures are given.
type subgroupChoice struct {
	ui.Pane
	work   *workspace.Workspace
	picker *widgets.Picker
}

func newSubgroupChoice(kit *ui.Kit) *subgroupChoice {
	c := &subgroupChoice{work: kit.Work}
	c.picker = widgets.NewPicker(c.pick)
	c.Root = widgets.Row(nil, widgets.NewLabel("by"), widgets.Sized(180, 0, c.picker))
	return c
}

func (c *subgroupChoice) pick(option int) {
	name := ""
	if option > 0 {
		name = c.picker.Value()
	}
	c.work.Edit(func(s *store.Settings) { s.Validation.By = name })
}

// refresh offers the columns of the table as the model was trained on it.
func (c *subgroupChoice) refresh() {
	fit, names := c.work.Result.Fit, []string{"No column"}
	for _, column := range fit.Dataset.Table.Columns {
		if assess.CanSplit(column, fit.Target) == nil {
			names = append(names, column.Name)
		}
	}
	c.picker.Set(names, 1+slices.Index(names[1:], c.work.Settings.Validation.By))
}
