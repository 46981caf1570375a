package cli

import (
	"cmp"
	"fmt"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/table"
)

func (f *fitFlags) addValidation() {
	flags := f.set
	validation := &f.settings.Validation
	flags.Float64Var(&f.settings.Cutoff, "cutoff", model.DefaultCutoff, "the probability from which a row is positive")
	f.goal.add(flags)
	flags.IntVar(&validation.Folds, "folds", 0, "folds of cross-validation (default 5)")
	flags.Float64Var(&validation.HoldOut, "hold-out", 0, "validate on this `SHARE` of the rows instead, such as 0.3")
	flags.StringVar(&validation.TestFile, "test", "", "validate on this `FILE` instead")
	flags.IntVar(&validation.Bootstrap, "bootstrap", 0,
		"correct the AUC and calibration for optimism with `B` bootstrap samples, such as 200")
	flags.StringVar(&validation.By, "subgroups", "", "also give the held-out figures for each value of this `COLUMN`")
	f.options.add(model.ChanceOptions)
}

// resolveSubgroups refuses a column that gives no subgroups, before any time is spent on training.
func (f *fitFlags) resolveSubgroups(t *table.Table) error {
	validation := &f.settings.Validation
	if validation.By == "" {
		return nil
	}
	column, err := assess.SubgroupColumn(t, validation.By, f.settings.Spec.Target)
	if err != nil {
		return err
	}
	validation.By = column.Name
	return nil
}

// checkValidation refuses a flag that would otherwise be passed over in silence.
func (f *fitFlags) checkValidation() error {
	validated := []string{"curves", "cutoff-by", "sensitivity", "costs", "hold-out", "test", "bootstrap", "subgroups"}
	for _, name := range validated {
		if f.quick && f.set.Changed(name) {
			return fmt.Errorf("--%s needs the validation that --quick leaves out", name)
		}
	}
	for _, name := range []string{"folds", "hold-out", "bootstrap"} {
		if f.set.Changed(name) && f.set.Lookup(name).Value.String() == "0" {
			return mustBeAboveZero(name)
		}
	}
	return cmp.Or(model.CheckCutoff(f.settings.Cutoff), f.settings.Validation.Check(), f.goal.check())
}
