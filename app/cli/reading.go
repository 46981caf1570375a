package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/layout"
	"logitlab/model/phrase"
	"logitlab/model/read"
	"logitlab/model/table"
)

// importFlags override the guesses made in reading a table.
type importFlags struct {
	options                        read.Options
	separator                      string
	noHeader                       bool
	decimals, dates, kinds, limits []string
	missing, values                []string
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
	flags.StringArrayVar(&f.limits, "limits", nil, "`COLUMN=RULE`: a value such as <1 counts as limit, half or missing")
	flags.StringArrayVar(&f.missing, "missing-code", nil, "`[COLUMN=]CODE` means a missing value, such as 9999")
	flags.StringArrayVar(&f.values, "not-missing", nil, "`COLUMN=SPELLING` is a value, such as NA")
}

// cutLast splits NAME=VALUE at its last equals sign, since a name may hold one.
func cutLast(text string) (name, value string, found bool) {
	at := strings.LastIndex(text, "=")
	return text[:max(0, at)], text[at+1:], at > 0
}

func (f *importFlags) resolve() (read.Options, error) {
	options := f.options
	options.Separator = format.Separator(strings.ToLower(f.separator))
	for _, separator := range format.Separators {
		if f.separator == string(separator.Byte()) {
			options.Separator = separator
		}
	}
	if f.noHeader {
		options.HeaderLine = layout.NoHeader
	}
	for _, flag := range f.columnFlags(&options) {
		for _, text := range flag.given {
			switch name, value, found := cutLast(text); {
			case found:
				options = options.WithColumn(name, func(c *read.ColumnOptions) { flag.column(c, value) })
			case flag.all != nil:
				flag.all(text)
			default:
				return options, fmt.Errorf("--%s takes COLUMN=VALUE, not %s", flag.name, phrase.Quoted(text))
			}
		}
	}
	return options, nil
}

// columnFlag takes COLUMN=VALUE, and VALUE alone if it can be for all columns.
type columnFlag struct {
	name   string
	given  []string
	column func(*read.ColumnOptions, string)
	all    func(string)
}

func (f *importFlags) columnFlags(options *read.Options) []columnFlag {
	return []columnFlag{
		{
			name: "decimal", given: f.decimals,
			column: func(c *read.ColumnOptions, mark string) { c.Decimal = cell.Decimal(mark) },
			all:    func(mark string) { options.Decimal = cell.Decimal(mark) },
		},
		{
			name: "missing-code", given: f.missing,
			column: func(c *read.ColumnOptions, code string) { c.Missing = append(c.Missing, code) },
			all:    func(code string) { options.Missing = append(options.Missing, code) },
		},
		{name: "kind", given: f.kinds, column: func(c *read.ColumnOptions, kind string) { c.Kind = table.Kind(kind) }},
		{name: "dates", given: f.dates, column: func(c *read.ColumnOptions, order string) {
			c.Dates = cell.DateOrder(order)
		}},
		{name: "limits", given: f.limits, column: func(c *read.ColumnOptions, rule string) {
			c.Limits = cell.LimitRule(rule)
		}},
		{name: "not-missing", given: f.values, column: func(c *read.ColumnOptions, spelling string) {
			c.Values = append(c.Values, spelling)
		}},
	}
}

// read reads a table, and refuses a flag that names no column of it.
func (p Program) read(ctx context.Context, path string, flags *importFlags) (file *read.File, err error) {
	options, err := flags.resolve()
	if err != nil {
		return nil, err
	}
	err = p.withProgress("Reading", func(progress func(float64)) (err error) {
		file, err = read.Table(ctx, format.FromFile(path), options, progress)
		return err
	})
	if err != nil {
		return nil, err
	}
	for name := range options.Columns {
		if _, err := table.Find(file.Names(), name); err != nil {
			return nil, err
		}
	}
	return file, nil
}
