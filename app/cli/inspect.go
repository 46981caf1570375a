package cli

import (
	"github.com/spf13/cobra"

	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
	"logitlab/model/table"
)

type inspection struct {
	Rows       int               `json:"rows"`
	Summary    string            `json:"summary"`
	Encoding   string            `json:"encoding"`
	Separator  table.Separator   `json:"separator"`
	Decimal    table.Decimal     `json:"decimal,omitempty"`
	HeaderLine int               `json:"header_line"`
	Sheet      string            `json:"sheet,omitempty"`
	Columns    []inspectedColumn `json:"columns"`
	Remarks    []string          `json:"remarks"`
}

type inspectedColumn struct {
	Name    string       `json:"name"`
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
			t, err := p.read(command.Context(), args[0], &reading)
			if err != nil {
				return err
			}
			if asJSON {
				return p.printJSON(inspect(t))
			}
			return inspect(t).page(t.Source.Name).print(p.Out)
		},
	}
	reading.add(command.Flags())
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return command
}

func inspect(t *table.Table) inspection {
	found := inspection{Rows: t.Rows, Summary: t.Describe(), Encoding: t.Layout.Encoding, Separator: t.Layout.Separator, Decimal: t.Decimal(),
		HeaderLine: t.Layout.HeaderLine, Sheet: t.Layout.Sheet, Remarks: []string{}}
	for _, c := range t.Columns {
		column := inspectedColumn{Name: c.Name, Kind: c.Kind, Missing: c.Missing, First: c.Cell(0), Mean: model.NoFigure(), Levels: len(c.Levels)}
		if c.Kind == table.Number && c.Count > 0 {
			column.Mean = model.Figure(c.Mean)
		}
		found.Columns = append(found.Columns, column)
	}
	remarks := t.Remarks()
	for i := range remarks.Len() {
		remark := remarks.At(i)
		found.Remarks = append(found.Remarks, remark.Where+": "+remark.What)
	}
	for _, c := range t.Columns {
		if c.Doubt != nil {
			found.Remarks = append(found.Remarks, "Settle "+c.Name+" with "+answerFlag(c.Doubt, 0)+" or "+answerFlag(c.Doubt, 1))
		}
	}
	return found
}

func (found inspection) page(name string) *page {
	columns := sheet.NewTable("", "Column", "Kind", "Missing", "Levels", "Mean", "First")
	for _, c := range found.Columns {
		levels := sheet.Cell{Numeric: true}
		if c.Kind == table.Category {
			levels = sheet.Number(model.Figure(c.Levels), phrase.Count(c.Levels))
		}
		columns.Add(sheet.Text(c.Name), sheet.Text(string(c.Kind)), sheet.Number(model.Figure(c.Missing), phrase.Count(c.Missing)),
			levels, sheet.Number(c.Mean, c.Mean.String()), sheet.Text(c.First))
	}
	var out page
	out.lines(name+": "+phrase.Counted(found.Rows, "row")+", "+phrase.Counted(len(found.Columns), "column"), found.Summary)
	out.table(columns)
	out.lines(found.Remarks...)
	return &out
}
