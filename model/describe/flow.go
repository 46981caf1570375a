package describe

import (
	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
)

// Flow follows the rows from the file, through each filter and the missing values, to the model.
func Flow(usage model.Usage) *sheet.Table {
	t := sheet.NewTable("Rows from the file to the model", "Step", "Left out", "Rows left")
	left := usage.RowsRead()
	t.Add(sheet.Text("In the file"), sheet.Cell{}, countCell(left))
	lose := func(step string, rows int) {
		left -= rows
		t.Add(sheet.Text(step), countCell(rows), countCell(left))
	}
	for _, exclusion := range usage.Exclusions {
		if exclusion.Kept == "" {
			lose("Left out by hand", exclusion.Rows)
		} else {
			lose("Kept if "+exclusion.Kept, exclusion.Rows)
		}
	}
	if usage.RowsDropped > 0 {
		lose(phrase.Capital(usage.Lack())+" values in "+phrase.List(titles(usage.LeftOut)), usage.RowsDropped)
	}
	t.Add(sheet.Text("For the model"), sheet.Cell{}, countCell(left))
	return t.WithoutEmptyColumns()
}

// FlowNote says what the flow does not show.
func FlowNote(usage model.Usage) string {
	if len(usage.Filled) == 0 {
		return ""
	}
	return "Missing values of " + phrase.List(titles(usage.Filled)) + " are filled in."
}

func titles(columns []model.ColumnRows) []string {
	all := make([]string, len(columns))
	for i, column := range columns {
		all[i] = column.Title()
	}
	return all
}
