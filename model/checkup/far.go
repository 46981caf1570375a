package checkup

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
)

const (
	// A value is pointed out when it lies so many times farther from the mean than any that is not.
	farGap = 30
	// mostFarRows is the most rows that are named.
	mostFarRows = 10
	// mostFarColumns is the most columns that get a sentence each.
	mostFarColumns = 3
)

// farValues points out cells that lie far beyond all the others of their column.
// In the coded columns, the likely codes for a missing value have been pointed out already.
func farValues(fit *model.Fit, coded []string) []Finding {
	finding := Finding{Kind: "far-value", Title: "A value lies far from all the others"}
	var numbers []int
	for input, bulk := range fit.Problem.Data.Bulks {
		if bulk == nil {
			continue
		}
		rows, column := rowsApart(fit, input), fit.Dataset.Plan.Columns[input]
		if slices.Contains(coded, column.Name) {
			codes := codesIn(column).codes
			rows = slices.DeleteFunc(rows, func(row int) bool { return slices.Contains(codes, column.Cell(row)) })
		}
		if len(rows) == 0 {
			continue
		}
		if len(finding.Columns) < mostFarColumns {
			finding.Message += describeFar(fit, input, rows)
		}
		finding.Columns = append(finding.Columns, column.Name)
		for _, row := range rows {
			numbers = append(numbers, fit.Dataset.Table.RowNumber(row))
		}
	}
	if numbers == nil {
		return nil
	}
	if len(finding.Columns) > mostFarColumns {
		finding.Message += "There are far values in " + titles(fit, finding.Columns[mostFarColumns:]...) + " too. "
	}
	finding.Message += "The fit takes each as it stands. Look for a typing error, or a code for a missing value."
	slices.Sort(numbers)
	step := prepare.Step{Action: prepare.Exclude, Rows: slices.Compact(numbers)}
	if len(step.Rows) <= mostFarRows {
		finding.Remedies = []Remedy{{Label: step.Describe(), Steps: []prepare.Step{step}}}
	}
	return []Finding{finding}
}

// rowsApart returns the table's rows whose far value is set apart by a gap, as the tail of a skewed column is not.
func rowsApart(fit *model.Fit, input int) []int {
	data := fit.Problem.Data
	numbers := data.Frame[input].Numbers
	distance := func(row int) float64 { return math.Abs(numbers[row] - fit.Inputs[input].Mean) }
	var far []int
	reach := 0.0
	for i := range data.Len() {
		row := data.Rows.At(i)
		if data.Bulks[input].Excludes(numbers[row]) {
			far = append(far, row)
		} else if distance(row) > reach {
			reach = distance(row)
		}
	}
	far = slices.Compact(far) // a row is observed once for each of its classes
	slices.SortStableFunc(far, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
	for i, row := range far {
		if distance(row) > farGap*reach {
			return slices.Sorted(slices.Values(far[i:]))
		}
		reach = distance(row)
	}
	return nil
}

func describeFar(fit *model.Fit, input int, rows []int) string {
	in := &fit.Inputs[input]
	value := in.Format(fit.Problem.Data.Frame[input].Numbers[rows[0]])
	text := fmt.Sprintf("%s is %s in row %s, where its other values are around %s. ",
		in.Title(), value, phrase.Count(fit.Dataset.Table.RowNumber(rows[0])), in.Format(in.Typical()))
	if len(rows) > 1 {
		text += "It is also far out in " + phrase.Counted(len(rows)-1, "other row") + ". "
	}
	return text
}
