package cli

import (
	"context"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"logitlab/model"
	"logitlab/model/describe"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/sheet"
	"logitlab/model/store"
	"logitlab/model/table"
)

// table1Flags say what the table by outcome shows.
type table1Flags struct {
	tests    bool
	averages []string
}

// add starts each flag's name with a prefix, for a command that has other tests too.
func (f *table1Flags) add(flags *pflag.FlagSet, prefix string) {
	flags.BoolVar(&f.tests, prefix+"tests", false, "add p-values to the table by outcome")
	flags.StringArrayVar(&f.averages, prefix+"average", nil,
		"`[COLUMN=]AVERAGE` in the table by outcome: mean or median (default: median if skewed)")
}

func (f *table1Flags) resolve(t *table.Table) (describe.Options, error) {
	options := describe.Options{Tests: f.tests}
	for _, text := range f.averages {
		name, value, isOwn := cutLast(text)
		average := describe.Average(value)
		if err := phrase.OneOf("the average", average, describe.Mean, describe.Median); err != nil {
			return options, err
		}
		if !isOwn {
			options.Average = average
			continue
		}
		column, err := t.Column(name)
		if err != nil {
			return options, err
		}
		options = options.With(column, average)
	}
	return options, nil
}

// describeFlags are the flags of the describe command.
type describeFlags struct {
	importFlags
	prepareFlags
	table1   table1Flags
	settings store.Settings
	asJSON   bool
}

func (p Program) describeCommand() *cobra.Command {
	var f describeFlags
	command := &cobra.Command{
		Use:     "describe FILE [--by TARGET]",
		Short:   "Describe each column by outcome, and the missing values",
		Args:    files(1),
		Example: "  logitlab describe births.csv --by low --categorical race --tests",
		RunE: func(command *cobra.Command, args []string) error {
			return p.describe(command.Context(), args[0], &f)
		},
	}
	flags, spec := command.Flags(), &f.settings.Spec
	flags.SortFlags = false
	flags.StringVar(&spec.Target, "by", "", "the target `COLUMN`, whose classes are compared")
	flags.StringSliceVar(&spec.Features, "features", nil,
		"the `COLUMNS` to describe (default: those that the window would tick)")
	addClassFlags(flags, spec)
	f.table1.add(flags, "")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON")
	f.prepareFlags.add(flags)
	f.importFlags.add(flags)
	command.MarkFlagsMutuallyExclusive("by", "event")
	return command
}

// addClassFlags adds the flags that say what the classes and the categories are, and how much each row counts.
func addClassFlags(flags *pflag.FlagSet, spec *model.Spec) {
	flags.StringVar(&spec.Positive, "positive", "", "the `CLASS` to predict against the rest")
	flags.BoolVar(&spec.Ordinal, "ordinal", false, "the classes are ordered (proportional odds)")
	flags.StringSliceVar(&spec.Order, "order", nil, "the `CLASSES` from lowest to highest")
	flags.StringSliceVar(&spec.Categorical, "categorical", nil, "number `COLUMNS` to treat as categories")
	for _, role := range model.Roles {
		flags.StringVar(role.Column(spec), role.Key, "", role.Help)
	}
}

func (p Program) describe(ctx context.Context, path string, f *describeFlags) error {
	cohort, err := p.cohort(ctx, path, f)
	if err != nil {
		return err
	}
	options, err := f.table1.resolve(cohort.Table)
	if err != nil {
		return err
	}
	found, err := describeCohort(ctx, cohort, options)
	if err != nil {
		return err
	}
	if f.asJSON {
		return p.printJSON(found.output())
	}
	return found.page().print(p.Out)
}

func (p Program) cohort(ctx context.Context, path string, f *describeFlags) (*model.Cohort, error) {
	steps, err := f.steps()
	if err != nil {
		return nil, err
	}
	f.settings.Steps = steps
	spec := &f.settings.Spec
	spec.Ordinal = spec.Ordinal || spec.Order != nil
	if f.event != "" {
		spec.Target = steps[len(steps)-1].Name
	}
	file, err := p.read(ctx, path, &f.importFlags)
	if err != nil {
		return nil, err
	}
	t, err := f.prepared(ctx, file, &f.settings)
	if err != nil {
		return nil, err
	}
	followNames(t, spec)

	featuresChosen := spec.Features != nil
	if !featuresChosen {
		spec.Features = prepare.SuggestFeatures(t, append(spec.RoleColumns(), spec.Target)...)
	}
	p.noticeReading(file, t, spec.Target, featuresChosen)
	return model.NewCohort(ctx, t, *spec)
}

// description is all that the describe command finds.
type description struct {
	cohort  *model.Cohort
	summary *describe.Characteristics
	ranked  []describe.Association
	gaps    *describe.Gaps
}

func describeCohort(ctx context.Context, c *model.Cohort, options describe.Options) (d description, err error) {
	d.cohort = c
	d.summary, err = describe.Summarise(ctx, c, options)
	if err != nil {
		return d, err
	}
	d.gaps, err = describe.FindGaps(ctx, c)
	if err != nil || !c.HasTarget() {
		return d, err
	}
	d.ranked, err = describe.Rank(ctx, c)
	return d, err
}

func (d description) page() *page {
	var out page
	usage := d.cohort.Usage
	out.noted(d.summary.Table(), d.summary.Note())
	out.noted(describe.StrengthTable(d.ranked), describe.StrengthNote)
	out.noted(d.gaps.ByColumn(), describe.AloneNote)
	out.table(d.gaps.ByPattern())
	out.noted(describe.Flow(usage), describe.FlowNote(usage))
	return &out
}

// noted adds a table with its note, unless it has no rows.
func (p *page) noted(t *sheet.Table, note string) {
	p.table(t)
	if len(t.Rows) > 0 && note != "" {
		p.lines(note)
	}
}

type describeOutput struct {
	Target  string   `json:"target,omitempty"`
	Classes []string `json:"classes,omitempty"`
	// Rows counts those that are described, and Cases the individuals of each class in them.
	Rows    int               `json:"rows"`
	Cases   []float64         `json:"cases"`
	Columns []describedColumn `json:"columns"`
	Missing *describe.Gaps    `json:"missing"`
	Flow    describedFlow     `json:"flow"`
}

type describedColumn struct {
	describe.Summary
	Strength         model.Figure     `json:"strength"`
	InformationValue model.Figure     `json:"information_value"`
	Groups           []describe.Group `json:"groups,omitempty"`
}

type describedFlow struct {
	RowsRead int `json:"rows_read"`
	model.Usage
}

func (d description) output() describeOutput {
	c := d.cohort
	output := describeOutput{
		Target:  c.Target,
		Classes: c.Classes,
		Rows:    c.Rows,
		Cases:   d.summary.Everyone.Cases,
		Columns: []describedColumn{},
		Missing: d.gaps,
		Flow:    describedFlow{RowsRead: c.Usage.RowsRead(), Usage: c.Usage},
	}
	associations := map[string]describe.Association{}
	for _, a := range d.ranked {
		associations[a.Name] = a
	}
	for _, summary := range d.summary.Columns {
		column := describedColumn{Summary: summary, Strength: model.NoFigure(), InformationValue: model.NoFigure()}
		if a, ranked := associations[summary.Name]; ranked {
			column.Strength = model.Figure(a.Strength)
			column.InformationValue = a.InformationValue()
			column.Groups = a.Groups
		}
		output.Columns = append(output.Columns, column)
	}
	return output
}
