package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/store"
	"logitlab/model/table"
)

// fitFlags are the flags of the fit command.
type fitFlags struct {
	importFlags
	prepareFlags
	set      *pflag.FlagSet
	settings store.Settings

	solver, penalty, missing string
	mix                      float64
	references, interactions []string

	goal                  goalFlags
	quick, asJSON         bool
	save, report, curves  string
	coefficients, history string
	name                  string
}

func (f *fitFlags) add(command *cobra.Command) {
	flags, spec := command.Flags(), &f.settings.Spec
	f.set, flags.SortFlags = flags, false
	flags.StringVar(&spec.Target, "target", "", "the `COLUMN` to predict")
	flags.StringSliceVar(&spec.Features, "features", nil, "the `COLUMNS` to predict from (default: those that the window would tick)")
	flags.StringVar(&spec.Positive, "positive", "", "the `CLASS` to predict against the rest")
	flags.StringSliceVar(&spec.Categorical, "categorical", nil, "number `COLUMNS` to treat as categories")
	flags.StringSliceVar(&f.references, "reference", nil, "a category's reference level: `COLUMN=LEVEL`")
	flags.StringVar(&f.missing, "missing", "drop", "drop the rows that miss a feature, or fill them in")
	flags.StringSliceVar(&f.interactions, "interactions", nil, "products of columns: `A:B,C:D`")
	flags.IntVar(&spec.Degree, "degree", 0, "all products of the numeric features up to this degree")
	for _, role := range model.Roles {
		flags.StringVar(role.Column(spec), role.Key, "", role.Help)
	}
	flags.BoolVar(&spec.Ordinal, "ordinal", false, "the classes are ordered (proportional odds)")
	flags.StringSliceVar(&spec.Order, "order", nil, "the `CLASSES` from lowest to highest")
	flags.StringVar(&f.penalty, "penalty", "", "none, ridge, lasso, elastic-net or firth (default: none, unless the classes are separated)")
	flags.Float64Var(&spec.Lambda, "lambda", 0, "the penalty's strength (default: by 10-fold cross-validation)")
	flags.Float64Var(&f.mix, "mix", 0.5, "the lasso's share of an elastic net")
	flags.StringVar(&f.solver, "solver", "auto", "auto, or gradient descent: batch, mini-batch or stochastic")
	flags.Float64Var(&spec.LearningRate, "learning-rate", 0, "for gradient descent (default: chosen as it goes)")
	flags.IntVar(&spec.Iterations, "iterations", 0, fmt.Sprintf("the most passes of gradient descent over the rows (default %d)", model.DefaultIterations))
	flags.IntVar(&spec.BatchSize, "batch-size", 0, fmt.Sprintf("rows in a mini-batch (default %d)", model.DefaultBatchSize))
	flags.Float64Var(&spec.Tolerance, "tolerance", 0, fmt.Sprintf("the gradient at which descent stops (default %g)", model.DefaultTolerance))
	flags.BoolVar(&spec.NoScale, "no-scale", false, "descend on the raw columns")
	flags.Float64Var(&f.settings.Cutoff, "cutoff", model.DefaultCutoff, "the probability from which a row is positive")
	f.goal.add(flags)
	flags.IntVar(&f.settings.Validation.Folds, "folds", 0, "folds of cross-validation (default 5)")
	flags.Float64Var(&f.settings.Validation.HoldOut, "hold-out", 0, "validate on this `SHARE` of the rows instead, such as 0.3")
	flags.StringVar(&f.settings.Validation.TestFile, "test", "", "validate on this `FILE` instead")
	flags.Uint64Var(&spec.Seed, "seed", 0, "for folds and shuffling")
	flags.BoolVar(&f.quick, "quick", false, "only coefficients, standard errors, findings and cost")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON")
	flags.StringVar(&f.save, "save", "", "save the `MODEL`")
	flags.StringVar(&f.name, "name", "", "save the model under this `NAME`, beside the file's others")
	flags.StringVar(&f.report, "report", "", "write an HTML report to `FILE`")
	flags.StringVar(&f.coefficients, "coefficients", "", "write the coefficients to a CSV `FILE`")
	flags.StringVar(&f.curves, "curves", "", "write the ROC, precision-recall and gains curves to a CSV `FILE`")
	flags.StringVar(&f.history, "history", "", "write the cost at each iteration to a CSV `FILE`")
	f.prepareFlags.add(flags)
	f.importFlags.add(flags)
	command.MarkFlagsMutuallyExclusive("target", "event")
	command.MarkFlagsMutuallyExclusive("folds", "hold-out", "test")
	command.MarkFlagsMutuallyExclusive("cutoff", "cutoff-by", "sensitivity", "costs")
	for name, choices := range map[string][]string{"solver": phrase.Strings(model.Solvers), "penalty": phrase.Strings(model.Penalties), "missing": {"drop", "fill"}} {
		_ = command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)) // the flags exist
	}
}

// check refuses a flag that would otherwise be passed over in silence.
func (f *fitFlags) check() error {
	spec := f.settings.Spec
	for _, rule := range []struct {
		flags   []string
		applies bool
		needs   string
	}{
		{[]string{"learning-rate", "iterations", "tolerance", "no-scale"}, spec.Descends(), "--solver batch, mini-batch or stochastic"},
		{[]string{"batch-size"}, spec.Solver == model.MiniBatch, "--solver mini-batch"},
		{[]string{"lambda"}, spec.Penalty.Shrinks(), "--penalty ridge, lasso or elastic-net"},
		{[]string{"mix"}, spec.Penalty == model.ElasticNet, "--penalty elastic-net"},
		{[]string{"curves", "cutoff-by", "sensitivity", "costs", "hold-out", "test"}, !f.quick, "the validation that --quick leaves out"},
	} {
		for _, name := range rule.flags {
			if f.set.Changed(name) && !rule.applies {
				return fmt.Errorf("--%s needs %s", name, rule.needs)
			}
		}
	}
	for _, name := range []string{"learning-rate", "iterations", "batch-size", "tolerance", "lambda", "degree", "folds", "hold-out"} {
		if f.set.Changed(name) && f.set.Lookup(name).Value.String() == "0" {
			return fmt.Errorf("--%s must be above 0", name)
		}
	}
	if spec.Target == "" && f.event == "" {
		return errors.New("name the column to predict with --target")
	}
	return cmp.Or(phrase.OneOf("--missing", f.missing, "drop", "fill"), model.CheckCutoff(f.settings.Cutoff), f.settings.Validation.Check(), f.goal.check())
}

// resolve completes the settings as far as that needs no table.
func (f *fitFlags) resolve() (err error) {
	spec := &f.settings.Spec
	spec.Penalty, spec.Fill = model.Penalty(strings.ToLower(f.penalty)), f.missing == "fill"
	if spec.Solver = model.Solver(strings.ToLower(f.solver)); spec.Solver == model.Auto {
		spec.Solver = ""
	}
	if spec.Ordinal = spec.Ordinal || spec.Order != nil; f.set.Changed("mix") {
		spec.Mix = &f.mix
	}
	if f.settings.Steps, err = f.steps(); err != nil {
		return err
	}
	if f.event != "" {
		spec.Target = f.settings.Steps[len(f.settings.Steps)-1].Name
	}
	return f.check()
}

// resolveColumns completes the spec with the table's own spelling of each name.
func (f *fitFlags) resolveColumns(t *table.Table) error {
	spec := &f.settings.Spec
	for _, text := range f.references {
		column, level, found := cutAtColumn(t, text, "=")
		if !found {
			return fmt.Errorf("--reference takes COLUMN=LEVEL with a column of the table, not %s", phrase.Quoted(text))
		}
		spec.SetReference(column, level)
	}
	for _, text := range f.interactions {
		var names []string
		for found := true; found; {
			var name string
			name, text, found = cutAtColumn(t, text, ":")
			names = append(names, name)
		}
		spec.Interactions = append(spec.Interactions, names)
	}
	if !f.set.Changed("features") {
		spec.Features = prepare.SuggestFeatures(t, append(spec.RoleColumns(), spec.Target)...)
	}
	*spec = spec.Renamed(func(name string) string {
		if column, err := t.Column(name); err == nil {
			return column.Name
		}
		return cmp.Or(name, " ") // training then names the fault
	})
	return nil
}

// cutAtColumn cuts at the first mark that follows a column's name, since names may hold the mark.
func cutAtColumn(t *table.Table, text, mark string) (column, rest string, found bool) {
	if _, err := t.Column(text); err == nil {
		return text, "", false
	}
	for at := range text {
		if strings.HasPrefix(text[at:], mark) {
			if _, err := t.Column(text[:at]); err == nil {
				return text[:at], text[at+1:], true
			}
		}
	}
	column, _, _ = strings.Cut(text, mark)
	return column, "", false
}
