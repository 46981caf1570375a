package evaluatetab

import (
	"cmp"
	"path/filepath"
	"slices"

	"logitlab/app/ui"
	"logitlab/model/assess"
	"logitlab/model/phrase"
	"logitlab/model/store"
	"logitlab/widgets"
)

// validationChoice is where the held-out rows come from.
type validationChoice struct {
	ui.Pane
	kit    *ui.Kit
	picker *widgets.Picker
}

var validations = []assess.Validation{
	{}, {Folds: 10}, {Folds: 3}, {Folds: 20},
	{Bootstrap: 200}, {Bootstrap: 1000},
	{HoldOut: 0.1}, {HoldOut: 0.2}, {HoldOut: 0.25}, {HoldOut: 0.3}, {HoldOut: 0.5},
}

func newValidationChoice(kit *ui.Kit) *validationChoice {
	c := &validationChoice{kit: kit}
	c.picker = widgets.NewPicker(c.pick)
	c.Root = widgets.Row(nil, widgets.NewLabel("Test on"), widgets.Sized(250, 0, c.picker))
	return c
}

func describeValidation(v assess.Validation) string {
	switch {
	case v.TestFile != "":
		return "The file " + filepath.Base(v.TestFile)
	case v.Bootstrap > 0:
		return phrase.Counted(v.Bootstrap, "bootstrap sample")
	case v.HoldOut > 0:
		return phrase.Number(100*v.HoldOut) + "% of the rows, held out once"
	}
	return phrase.Count(cmp.Or(v.Folds, assess.DefaultFolds)) + "-fold cross-validation"
}

func (c *validationChoice) pick(option int) {
	use := func(v assess.Validation) {
		c.kit.Work.Edit(func(s *store.Settings) {
			v.By = s.Validation.By
			s.Validation = v
		})
	}
	if option < len(validations) {
		use(validations[option])
	} else if option == len(validations) {
		c.refresh() // in case no file is chosen
		c.kit.ChooseTable("Choose a table to test on", func(path string) { use(assess.Validation{TestFile: path}) })
	}
}

func (c *validationChoice) refresh() {
	var labels []string
	for _, v := range validations {
		labels = append(labels, describeValidation(v))
	}
	labels = append(labels, "A separate file…")
	current := describeValidation(c.kit.Work.Settings.Validation)
	if !slices.Contains(labels, current) {
		labels = append(labels, current)
	}
	c.picker.Set(labels, slices.Index(labels, current))
}
