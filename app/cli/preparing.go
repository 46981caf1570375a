package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"logitlab/model/format"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/store"
	"logitlab/model/table"
)

// prepareFlags make light changes to a table.
type prepareFlags struct {
	renames, merges, splits, filters []string
	formulas                         []string
	excluded                         []int
	event                            string

	labels, units, levelNames []string
	labelLine, codebook       string
}

func (f *prepareFlags) add(flags *pflag.FlagSet) {
	flags.StringArrayVar(&f.renames, "rename", nil, "rename a column: `OLD=NEW`")
	flags.StringArrayVar(&f.merges, "merge", nil, "merge levels into the first: `COLUMN=A|B|C`")
	flags.StringArrayVar(&f.splits, "split", nil, "split a `COLUMN` of answers such as 1,3 into yes/no columns")
	flags.StringArrayVar(&f.formulas, "compute", nil,
		"work out a new column: `NAME=FORMULA`, such as 'bmi=weight / (height / 100)^2'")
	flags.StringArrayVar(&f.filters, "where", nil,
		"keep the rows that meet a `CONDITION`, such as 'age>=18' or 'region=EU|APAC'")
	flags.IntSliceVar(&f.excluded, "exclude", nil, "leave out these `ROWS`, counted from 1")
	flags.StringVar(&f.event, "event", "",
		"predict whether a `CONDITION` holds, such as 'quality>=6', in place of --target")
	flags.StringArrayVar(&f.labels, "label", nil, "what to call a column: `COLUMN=LABEL`")
	flags.StringArrayVar(&f.units, "unit", nil, "a column's unit: `COLUMN=UNIT`")
	flags.StringArrayVar(&f.levelNames, "levels", nil, "names for a column's levels: `COLUMN=1=White|2=Black`")
	flags.StringVar(&f.labelLine, "labels", "", "a `LINE` with a label for every column, for a file without a header")
	flags.StringVar(&f.codebook, "codebook", "", "read labels, units and levels' names from a CSV `FILE`")
}

// steps returns those that need no table, in the order in which they are applied.
func (f *prepareFlags) steps() (steps []prepare.Step, err error) {
	if f.excluded != nil {
		steps = append(steps, prepare.Step{Action: prepare.Exclude, Rows: f.excluded})
	}
	for _, text := range f.renames {
		old, name, found := cutLast(text)
		if !found {
			return nil, fmt.Errorf("--rename takes OLD=NEW, not %s", phrase.Quoted(text))
		}
		steps = append(steps, prepare.Step{Action: prepare.Rename, Column: old, Name: name})
	}
	for _, column := range f.splits {
		steps = append(steps, prepare.Step{Action: prepare.Split, Column: column})
	}
	for _, text := range f.merges {
		step, err := prepare.ParseCondition(prepare.Merge, text)
		if err != nil {
			return nil, err
		}
		step.Name = step.Values[0]
		steps = append(steps, step)
	}
	for _, text := range f.formulas {
		step, err := prepare.ParseFormula(text)
		if err != nil {
			return nil, err
		}
		steps = append(steps, step)
	}
	for _, text := range f.filters {
		step, err := prepare.ParseCondition(prepare.Filter, text)
		if err != nil {
			return nil, err
		}
		steps = append(steps, step)
	}
	if f.event == "" {
		return steps, nil
	}
	step, err := prepare.ParseCondition(prepare.Derive, f.event)
	step.Name = step.DerivedName()
	return append(steps, step), err
}

// prepared labels the table's columns, which go by their names in the file for that, and then applies the other steps.
func (f *prepareFlags) prepared(ctx context.Context, file *read.File, settings *store.Settings) (*table.Table, error) {
	labelling, err := f.labelSteps(ctx, file.Table)
	if err != nil {
		return nil, err
	}
	settings.Import = file.Options
	settings.Steps = withLabelsAfterFormulas(slices.Concat(labelling, settings.Steps))
	return prepare.Apply(ctx, file.Table, settings.Steps...)
}

// withLabelsAfterFormulas moves the labels of each formula's column to just after the formula.
func withLabelsAfterFormulas(steps []prepare.Step) []prepare.Step {
	var ordered []prepare.Step
	moved := map[int][]prepare.Labelling{}
	for at, step := range steps {
		var own []prepare.Labelling
		for _, labelling := range step.Labels {
			if made := prepare.FormulaStep(steps, labelling.Column); made >= 0 {
				moved[made] = append(moved[made], labelling)
			} else {
				own = append(own, labelling)
			}
		}
		step.Labels = own
		if step.Action != prepare.Label || own != nil {
			ordered = append(ordered, step)
		}
		if moved[at] != nil {
			ordered = append(ordered, prepare.Step{Action: prepare.Label, Labels: moved[at]})
		}
	}
	return ordered
}

func (f *prepareFlags) labelSteps(ctx context.Context, t *table.Table) (steps []prepare.Step, err error) {
	if f.labelLine != "" {
		step, err := prepare.LabelsFromLine(t, f.labelLine)
		if err != nil {
			return nil, err
		}
		steps = append(steps, step)
	}
	if f.codebook != "" {
		book, err := prepare.ReadCodebook(ctx, format.FromFile(f.codebook), t)
		if err != nil {
			return nil, err
		}
		steps = append(steps, book.Step)
	}
	typed, err := f.typedLabels(t)
	if typed != nil {
		steps = append(steps, prepare.Step{Action: prepare.Label, Labels: typed})
	}
	return steps, err
}

func (f *prepareFlags) typedLabels(t *table.Table) (labels []prepare.Labelling, err error) {
	for _, text := range slices.Concat(f.labels, f.units, f.levelNames) {
		if !strings.Contains(text, "=") {
			return nil, fmt.Errorf("--label, --unit and --levels take COLUMN=TEXT, not %s", phrase.Quoted(text))
		}
	}
	for _, text := range f.labels {
		column, label := cutLabel(t, text)
		labels = append(labels, prepare.Labelling{Column: column, Label: &label})
	}
	for _, text := range f.units {
		column, unit := cutLabel(t, text)
		labels = append(labels, prepare.Labelling{Column: column, Unit: &unit})
	}
	for _, text := range f.levelNames {
		column, list := cutLabel(t, text)
		names, err := prepare.ParseLevelNames(list)
		if err != nil {
			return nil, err
		}
		labels = append(labels, prepare.Labelling{Column: column, Levels: names})
	}
	return labels, nil
}

// cutLabel leaves it to the step to find a column that goes by a label, or to say that there is none.
func cutLabel(t *table.Table, text string) (column, rest string) {
	column, rest, found := cutAtColumn(t, text, "=")
	if !found {
		column, rest, _ = strings.Cut(text, "=")
	}
	return column, rest
}
