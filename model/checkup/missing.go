package checkup

import (
	"fmt"
	"slices"

	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// lostRows finds that missing features, alone or together, cost a tenth of the rows that have an outcome.
func lostRows(fit *model.Fit) []Finding {
	const manyRows = 0.1
	usage := fit.Training.Usage
	if fit.Dataset.Spec.Fill || float64(usage.RowsDropped) < manyRows*float64(usage.RowsUsed) {
		return nil
	}
	var columns []*table.Column
	var names, counts []string
	for _, lost := range usage.LeftOut {
		if column, _ := fit.Dataset.Table.Column(lost.Column); isFeature(fit, lost.Column) {
			columns = append(columns, column)
			names = append(names, column.Name)
			counts = append(counts, column.Title()+" ("+phrase.Count(lost.Rows)+")")
		}
	}
	lost := rowsMissing(fit, columns)
	share := float64(lost) / float64(lost+usage.RowsUsed)
	if share < manyRows {
		return nil
	}
	const message = "%s (%s) are left out for a missing value in %s. The rest may not be like them."
	remedies := []Remedy{{Label: "Fill in missing values", Edit: func(s *model.Spec) { s.Fill = true }}}
	if 2*rowsMissing(fit, columns[1:]) <= lost {
		remedies = append(remedies, leaveOut(fit, names[0])...)
	}
	return []Finding{{
		Kind:     "missing",
		Columns:  names,
		Title:    "Many rows are left out",
		Message:  fmt.Sprintf(message, phrase.Counted(lost, "row"), phrase.Percent(share), phrase.List(counts)),
		Remedies: remedies,
	}}
}

// rowsMissing counts the rows that have an outcome and miss a value in any of some columns.
func rowsMissing(fit *model.Fit, columns []*table.Column) (count int) {
	target, _ := fit.Dataset.Table.Column(fit.Target)
	for row := range target.Len() {
		misses := func(column *table.Column) bool { return column.IsMissing(row) }
		if !misses(target) && slices.ContainsFunc(columns, misses) {
			count++
		}
	}
	return count
}
