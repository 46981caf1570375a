package cli

import (
	"github.com/spf13/cobra"

	"logitlab/model"
	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/sheet"
	"logitlab/model/table"
)

type inspection struct {
	Rows       int              `json:"rows"`
	Summary    string           `json:"summary"`
	Encoding   string           `json:"encoding"`
	Separator  format.Separator `json:"separator"`
	Decimal    cell.Decimal     `json:"decimal,omitempty"`
	HeaderLine int              `json:"header_line"`
	Sheet      string           `json:"sheet,omitempty"`
	// SuggestedTarget is nil where the window would ask.
	SuggestedTarget *string           `json:"suggested_target"`
	Columns         []inspectedColumn `json:"columns"`
	Remarks         []string          `json:"remarks"`
}

type inspectedColumn struct {
	Name    string       `json:"name"`
	Label   string       `json:"label,omitempty"`
	Unit    string       `json:"unit,omitempty"`
	Kind    table.Kind   `json:"kind"`
	Missing int          `json:"missing"`
	First   string       `json:"first"`
	Mean    model.Figure `json:"mean"`
	Levels  int          `json:"levels,omitempty"`
}

func (p Program) inspectCommand() *cobra.Command {
	var reading importFlags
	var asJSON bool
	command := &cobra.Command{
		Use: "inspect FILE", Short: "Show how a table is read: its columns and every assumption", Args: files(1),
		RunE: func(command *cobra.Command, args []string) error {
			file, err := p.read(command.Context(), args[0], &reading)
			if err != nil {
				return err
			}
			if asJSON {
				return p.printJSON(inspect(file))
			}
			return inspect(file).page(file.Name).print(p.Out)
		},
	}
	reading.add(command.Flags())
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return command
}

func inspect(file *read.File) inspection {
	t := file.Table
	found := inspection{
		Rows:       t.Rows,
		Summary:    t.Account,
		Encoding:   file.Facts.Encoding,
		Separator:  file.Facts.Separator,
		Decimal:    read.DecimalOf(t),
		HeaderLine: file.Layout.HeaderLine,
		Sheet:      file.Facts.Sheet,
		Remarks:    []string{},
	}
	if target := prepare.SuggestTarget(t); target != "" {
		found.SuggestedTarget = &target
	}
	for _, c := range t.Columns {
		found.Columns = append(found.Columns, inspectColumn(c))
	}
	remarks := file.Remarks(t)
	for i := range remarks.Len() {
		remark := remarks.At(i)
		found.Remarks = append(found.Remarks, remark.Where+": "+remark.What)
	}
	for _, c := range t.Columns {
		if c.Doubt != nil {
			flags := answerFlag(c.Doubt, 0) + " or " + answerFlag(c.Doubt, 1)
			found.Remarks = append(found.Remarks, "Settle "+c.Name+" with "+flags)
		}
	}
	return found
}

func inspectColumn(c *table.Column) inspectedColumn {
	column := inspectedColumn{
		Name:    c.Name,
		Label:   c.Lineage.Label,
		Unit:    c.Lineage.Unit,
		Kind:    c.Kind,
		Missing: c.Missing,
		First:   c.Cell(0),
		Mean:    model.NoFigure(),
		Levels:  len(c.Levels),
	}
	if c.Kind == table.Number && c.Count > 0 {
		column.Mean = model.Figure(c.Mean)
	}
	return column
}

func (found inspection) page(name string) *page {
	count := func(n int) sheet.Cell { return sheet.Number(model.Figure(n), phrase.Count(n)) }
	columns := sheet.NewTable("", "Column", "Kind", "Missing", "Levels", "Mean", "First", "Unit", "Label")
	for _, c := range found.Columns {
		levels := sheet.Cell{Numeric: true}
		if c.Kind == table.Category {
			levels = count(c.Levels)
		}
		columns.Add(sheet.Text(c.Name), sheet.Text(string(c.Kind)), count(c.Missing), levels,
			sheet.Number(c.Mean, c.Mean.String()), sheet.Text(c.First), sheet.Text(c.Unit), sheet.Text(c.Label))
	}
	var out page
	out.lines(name+": "+phrase.Counted(found.Rows, "row")+", "+phrase.Counted(len(found.Columns), "column"), found.Summary)
	out.table(columns.WithoutEmptyColumns())
	if found.SuggestedTarget != nil {
		out.lines("The likely target is " + *found.SuggestedTarget + ".")
	}
	out.lines(found.Remarks...)
	return &out
}
