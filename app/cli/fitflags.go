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

	options                  *optionFlags
	references, interactions []string

	per                   []string
	table1                table1Flags
	goal                  goalFlags
	quick, asJSON         bool
	save, report, curves  string
	coefficients, history string
	name                  string
}

func (f *fitFlags) add(command *cobra.Command) {
	f.set = command.Flags()
	f.set.SortFlags = false
	f.options = newOptionFlags(command, &f.settings.Spec)
	f.addModel()
	f.addEffects()
	f.addValidation()
	f.addOutputs()
	f.table1.add(f.set, "table-")
	f.prepareFlags.add(f.set)
	f.importFlags.add(f.set)
	command.MarkFlagsMutuallyExclusive("target", "event")
	command.MarkFlagsMutuallyExclusive("flexible", "interactions")
	for _, shape := range shapeFlagList {
		command.MarkFlagsMutuallyExclusive("flexible", shape.name)
	}
	command.MarkFlagsMutuallyExclusive("folds", "hold-out", "test")
	command.MarkFlagsMutuallyExclusive("cutoff", "cutoff-by", "sensitivity", "costs")
}

func (f *fitFlags) addModel() {
	flags := f.set
	spec := &f.settings.Spec
	flags.StringVar(&spec.Target, "target", "", "the `COLUMN` to predict")
	flags.StringSliceVar(&spec.Features, "features", nil,
		"the `COLUMNS` to predict from (default: those that the window would tick)")
	addClassFlags(flags, spec)
	flags.StringSliceVar(&f.references, "reference", nil, "a category's reference level: `COLUMN=LEVEL`")
	f.options.add(model.RowOptions)
	flags.BoolVar(&spec.Flexible, "flexible", false, "find each feature's shape, and the pairs that matter")
	addShapeFlags(flags)
	flags.StringSliceVar(&f.interactions, "interactions", nil, "products of columns: `A:B,C:D`")
	f.options.add(model.TermOptions)
	f.options.add(model.SelectionOptions)
	flags.StringSliceVar(&spec.Keep, "keep", nil, "`COLUMNS` that selection never drops")
	f.options.add(model.PenaltyOptions)
	f.options.add(model.SolverOptions)
}

// resolve completes the settings as far as that needs no table.
func (f *fitFlags) resolve() error {
	if err := f.options.resolve(); err != nil {
		return err
	}
	steps, err := f.steps()
	if err != nil {
		return err
	}
	f.settings.Steps = steps
	spec := &f.settings.Spec
	if spec.Keep != nil && !spec.Selects() {
		return errors.New("--keep needs --select backward or forward")
	}
	spec.Ordinal = spec.Ordinal || spec.Order != nil
	if f.event != "" {
		spec.Target = steps[len(steps)-1].Name
	} else if spec.Target == "" {
		return errors.New("name the column to predict with --target")
	}
	return f.checkValidation()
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
	if err := resolveShapes(f.set, t, spec); err != nil {
		return err
	}
	table1, err := f.table1.resolve(t)
	f.settings.Table1 = table1
	return cmp.Or(err, f.resolveEffects(t), f.resolveSubgroups(t))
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
