package prepare

import (
	"math"
	"regexp"
	"slices"

	"logitlab/model/read"
	"logitlab/model/table"
)

// SuggestFeatures returns the columns that make sensible features, other than those with another role.
func SuggestFeatures(t *table.Table, otherRoles ...string) []string {
	taken := map[string]bool{}
	for _, name := range otherRoles {
		column, err := t.Column(name)
		if err != nil {
			continue
		}
		taken[column.Name] = true
		if column.Derived {
			taken[column.Lineage.Source] = true
		}
		for _, name := range Related(t, column) {
			taken[name] = true
		}
	}
	var features []string
	for _, column := range t.Columns {
		if !taken[column.Name] && Unsuitable(t, column) == "" {
			features = append(features, column.Name)
		}
	}
	return features
}

// Related lists the columns that a column's formula uses, and those whose formulas use it. They would give it away.
func Related(t *table.Table, column *table.Column) []string {
	if from, err := t.Column(column.Lineage.Source); column.Derived && err == nil {
		column = from
	}
	var names []string
	for _, other := range t.Columns {
		if column.Lineage.Formula.Uses(other) || other.Lineage.Formula.Uses(column) {
			names = append(names, other.Name)
		}
	}
	return names
}

// The reasons for which a column names its rows rather than describing them.
const (
	ReasonID        = "ID"
	ReasonRowNumber = "row number"
)

// Unsuitable returns in a word or two why a column is not suggested as a feature, or nothing if it is.
// It is always quick.
func Unsuitable(t *table.Table, column *table.Column) string {
	levels := len(column.FewLevels())
	manyLevels := levels > 20 && (5*levels > t.Rows || levels > 1000)
	switch {
	case column.Derived:
		return "made target"
	case column.Split:
		return "split up"
	case column.Missing == t.Rows:
		return "empty"
	case 2*column.Missing > t.Rows:
		return "mostly empty"
	case levels == 1:
		return "constant"
	case column.Kind == table.Date:
		return "date"
	case column.Kind == table.Text && read.NamesAnID(column.Name):
		return ReasonID
	case column.Bookkeeping:
		return "survey record"
	case column.Kind == table.Text:
		return "free text"
	case column.Kind == table.Category && manyLevels:
		return "many levels"
	case column.Kind == table.Category || !column.Whole || column.Lineage.Formula != nil:
		return ""
	}
	return namesRows(t, column)
}

var plainID = regexp.MustCompile(`(^|[^\pL])(?i:id)$|\p{Ll}(ID|Id)$`)

// namesRows judges a column of whole numbers by its first rows.
func namesRows(t *table.Table, column *table.Column) string {
	start := column.Numbers[:min(t.Rows, 500)]
	named := read.NamesAnID(column.Name)
	longEnough := t.Rows >= 100 || t.Rows >= 15 && column == t.Columns[0]
	switch {
	case countsRows(start) && (named || longEnough && start[0] <= 2 && len(t.Columns) > 2):
		return ReasonRowNumber
	case (named || isLongCode(column)) && hardlyRepeats(start):
		return ReasonID
	case plainID.MatchString(column.Name) && len(column.Values) != 2:
		return ReasonID
	}
	return ""
}

// countsRows reports numbers that always rise, and mostly by 1: some rows may have been taken out.
func countsRows(numbers []float64) bool {
	byOne := 0
	for row, x := range numbers[1:] {
		if !(x > numbers[row]) {
			return false
		}
		if x == numbers[row]+1 {
			byOne++
		}
	}
	return numbers[0] >= 0 && 3*byOne >= 2*(len(numbers)-1)
}

// isLongCode reports numbers of nine digits or more that are all as long, unless they may be times since 1970.
func isLongCode(column *table.Column) bool {
	isTime := slices.ContainsFunc([]float64{1, 1e3, 1e6}, func(perSecond float64) bool {
		return column.Min >= 0.6e9*perSecond && column.Max <= 2.2e9*perSecond
	})
	equallyLong := math.Floor(math.Log10(column.Min)) == math.Floor(math.Log10(column.Max))
	return column.Min >= 1e8 && equallyLong && !isTime && column.Count >= 15
}

func hardlyRepeats(numbers []float64) bool {
	return 100*len(table.DistinctValues(numbers, len(numbers), nil)) >= 95*len(numbers)
}
