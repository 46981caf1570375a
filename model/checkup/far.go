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
	mostFarRows     = 10
	mostFarFindings = 3
)

// farValues points out cells that lie far beyond all the others of their column.
func farValues(fit *model.Fit) []Finding {
	var findings []Finding
	for input, bulk := range fit.Problem.Data.Bulks {
		if bulk == nil || len(findings) == mostFarFindings {
			continue
		}
		if rows := rowsApart(fit, input); rows != nil {
			findings = append(findings, farFinding(fit, input, rows))
		}
	}
	return findings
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

func farFinding(fit *model.Fit, input int, rows []int) Finding {
	in := &fit.Inputs[input]
	var numbers []int
	for _, row := range rows {
		numbers = append(numbers, fit.Dataset.Table.RowNumber(row))
	}
	value := in.Format(fit.Problem.Data.Frame[input].Numbers[rows[0]])
	message := fmt.Sprintf("%s is %s in row %s, where its other values are around %s.",
		in.Title(), value, phrase.Count(numbers[0]), in.Format(in.Typical()))
	if len(rows) > 1 {
		message += " It is also far out in " + phrase.Counted(len(rows)-1, "other row") + "."
	}
	finding := Finding{
		Kind:    "far-value",
		Columns: []string{in.Name},
		Title:   "A value lies far from all the others",
		Message: message + " The fit takes it as it stands. Look for a typing error, or a code for a missing value.",
	}
	if len(rows) <= mostFarRows {
		step := prepare.Step{Action: prepare.Exclude, Rows: numbers}
		finding.Remedies = []Remedy{{Label: step.Describe(), Steps: []prepare.Step{step}}}
	}
	return finding
}
