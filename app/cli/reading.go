package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/table"
)

// importFlags override the guesses made in reading a table.
type importFlags struct {
	options                                 table.Options
	separator                               string
	noHeader                                bool
	decimals, dates, kinds, missing, values []string
}

func (f *importFlags) add(flags *pflag.FlagSet) {
	flags.StringVar(&f.options.Encoding, "encoding", "", "the text's encoding, such as utf-8 or windows-1252")
	flags.StringVar(&f.separator, "separator", "", "comma, semicolon, tab, pipe or space")
	flags.StringArrayVar(&f.decimals, "decimal", nil, "the decimal mark: `[COLUMN=]MARK`, which is point, comma or both")
	flags.IntVar(&f.options.HeaderLine, "header-line", 0, "the `LINE` that holds the column names")
	flags.BoolVar(&f.noHeader, "no-header", false, "the first row is data")
	flags.StringVar(&f.options.Sheet, "sheet", "", "the workbook's sheet")
	flags.BoolVar(&f.options.KeepRows, "keep-rows", false, "keep the rows that look like totals or notes")
	flags.StringArrayVar(&f.kinds, "kind", nil, "`COLUMN=KIND`, which is number, category, date or text")
	flags.StringArrayVar(&f.dates, "dates", nil, "`COLUMN=ORDER`, which is day-first or month-first")
	flags.StringArrayVar(&f.missing, "missing-code", nil, "`[COLUMN=]CODE` means a missing value, such as 9999")
	flags.StringArrayVar(&f.values, "not-missing", nil, "`COLUMN=SPELLING` is a value, such as NA")
}

// cutLast splits NAME=VALUE at its last equals sign, since a name may hold one.
func cutLast(text string) (name, value string, found bool) {
	at := strings.LastIndex(text, "=")
	return text[:max(0, at)], text[at+1:], at > 0
}

func (f *importFlags) resolve() (table.Options, error) {
	options := f.options
	options.Separator = table.Separator(strings.ToLower(f.separator))
	for _, separator := range table.Separators {
		if f.separator == string(separator.Byte()) {
			options.Separator = separator
		}
	}
	if f.noHeader {
		options.HeaderLine = table.NoHeader
	}
	for _, flag := range []struct {
		name   string
		given  []string
		all    func(string)
		column func(*table.ColumnOptions, string)
	}{
		{"decimal", f.decimals, func(v string) { options.Decimal = table.Decimal(v) }, func(c *table.ColumnOptions, v string) { c.Decimal = table.Decimal(v) }},
		{"missing-code", f.missing, func(v string) { options.Missing = append(options.Missing, v) }, func(c *table.ColumnOptions, v string) { c.Missing = append(c.Missing, v) }},
		{"kind", f.kinds, nil, func(c *table.ColumnOptions, v string) { c.Kind = table.Kind(v) }},
		{"dates", f.dates, nil, func(c *table.ColumnOptions, v string) { c.Dates = table.DateOrder(v) }},
		{"not-missing", f.values, nil, func(c *table.ColumnOptions, v string) { c.Values = append(c.Values, v) }},
	} {
		for _, text := range flag.given {
			switch name, value, found := cutLast(text); {
			case found:
				options = options.WithColumn(name, func(c *table.ColumnOptions) { flag.column(c, value) })
			case flag.all != nil:
				flag.all(text)
			default:
				return options, fmt.Errorf("--%s takes COLUMN=VALUE, not %s", flag.name, phrase.Quoted(text))
			}
		}
	}
	return options, nil
}

// read reads a table, and refuses a flag that names no column of it.
func (p Program) read(ctx context.Context, path string, flags *importFlags) (t *table.Table, err error) {
	options, err := flags.resolve()
	if err != nil {
		return nil, err
	}
	err = p.withProgress("Reading", func(progress func(float64)) (err error) {
		t, err = table.Read(ctx, table.FromFile(path), options, progress)
		return err
	})
	if err != nil {
		return nil, err
	}
	for name := range options.Columns {
		if _, err := t.Column(name); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// prepareFlags make light changes to a table.
type prepareFlags struct {
	renames, merges, filters []string
	excluded                 []int
	event                    string
}

func (f *prepareFlags) add(flags *pflag.FlagSet) {
	flags.StringArrayVar(&f.renames, "rename", nil, "rename a column: `OLD=NEW`")
	flags.StringArrayVar(&f.merges, "merge", nil, "merge levels into the first: `COLUMN=A|B|C`")
	flags.StringArrayVar(&f.filters, "where", nil, "keep the rows that meet a `CONDITION`, such as 'age>=18' or 'region=EU|APAC'")
	flags.IntSliceVar(&f.excluded, "exclude", nil, "leave out these `ROWS`, counted from 1")
	flags.StringVar(&f.event, "event", "", "predict whether a `CONDITION` holds, such as 'quality>=6', in place of --target")
}

func (f *prepareFlags) steps() (steps []prepare.Step, err error) {
	for _, text := range f.renames {
		old, name, found := cutLast(text)
		if !found {
			return nil, fmt.Errorf("--rename takes OLD=NEW, not %s", phrase.Quoted(text))
		}
		steps = append(steps, prepare.Step{Action: prepare.Rename, Column: old, Name: name})
	}
	var events []string
	if f.event != "" {
		events = []string{f.event}
	}
	for i, conditions := range [][]string{f.merges, f.filters, events} {
		for _, text := range conditions {
			step, err := prepare.ParseCondition([]prepare.Action{prepare.Merge, prepare.Filter, prepare.Derive}[i], text)
			if err != nil {
				return nil, err
			}
			step.Name = map[prepare.Action]string{prepare.Merge: step.Values[0], prepare.Derive: step.DerivedName()}[step.Action]
			steps = append(steps, step)
		}
	}
	if f.excluded != nil {
		steps = append([]prepare.Step{{Action: prepare.Exclude, Rows: f.excluded}}, steps...)
	}
	return steps, nil
}
