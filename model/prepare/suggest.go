package prepare

import (
	"math"
	"regexp"
	"slices"

	"logitlab/model/table"
)

var targetNames = regexp.MustCompile(`(?i)^(y|target|label|class(es)?|outcome|response|result|admit(ted)?|survived|churn(ed)?|exited|default(ed)?|` +
	`diagnosis|disease|died|death|dead|fraud|spam|species|responded|converted|purchased|approved|passed|attrition|low|quality|event)$`)

// SuggestTarget returns the column most likely to be the one to predict, or nothing.
func SuggestTarget(t *table.Table) string {
	best, bestRank := "", 0
	for i, column := range t.Columns {
		classes := len(column.FewLevels())
		if classes < 2 || classes > 10 || 2*column.Missing > t.Rows || classes == t.Rows && t.Rows > 2 {
			continue
		}
		rank := 1
		for points, holds := range map[int]bool{
			16: column.Derived, 8: targetNames.MatchString(column.Name), 4: i == len(t.Columns)-1 && classes == 2,
			3: i == len(t.Columns)-1 && t.Layout.HeaderLine == table.NoHeader, 2: classes == 2, 1: column.Kind == table.Category,
		} {
			if holds {
				rank += points
			}
		}
		if rank >= bestRank {
			best, bestRank = column.Name, rank
		}
	}
	return best
}

// SuggestFeatures returns the columns that make sensible features, other than those with another role.
func SuggestFeatures(t *table.Table, otherRoles ...string) []string {
	var taken []*table.Column
	for _, name := range otherRoles {
		if column, err := t.Column(name); err == nil {
			taken = append(taken, column)
		}
	}
	var features []string
	for _, column := range t.Columns {
		source := slices.ContainsFunc(taken, func(other *table.Column) bool { return other.Derived && other.Lineage.Source == column.Name })
		if !source && !slices.Contains(taken, column) && Unsuitable(t, column) == "" {
			features = append(features, column.Name)
		}
	}
	return features
}

// The reasons for which a column names its rows rather than describing them.
const (
	ReasonID        = "ID"
	ReasonRowNumber = "row number"
)

// Unsuitable returns in a word or two why a column is not suggested as a feature, or nothing if it is. It is always quick.
func Unsuitable(t *table.Table, column *table.Column) string {
	levels := len(column.FewLevels())
	switch {
	case column.Derived:
		return "made target"
	case column.Missing == t.Rows:
		return "empty"
	case 2*column.Missing > t.Rows:
		return "mostly empty"
	case levels == 1:
		return "constant"
	case column.Kind == table.Date:
		return "date"
	case column.Kind == table.Text && table.NamesAnID(column.Name):
		return ReasonID
	case column.Kind == table.Text:
		return "free text"
	case column.Kind == table.Category && levels > 20 && (5*levels > t.Rows || levels > 1000):
		return "many levels"
	case column.Kind == table.Category || !column.Whole:
		return ""
	}
	start := column.Numbers[:min(t.Rows, 500)]
	if named := table.NamesAnID(column.Name); countsRows(start) && (named || (column == t.Columns[0] && t.Rows >= 15 || t.Rows >= 100) && start[0] <= 1 && len(t.Columns) > 2) {
		return ReasonRowNumber
	} else if named && (hardlyRepeats(start) || plainID.MatchString(column.Name) && levels != 2) {
		return ReasonID
	}
	return ""
}

var plainID = regexp.MustCompile(`(^|[^\pL])(?i:id)$|\p{Ll}(ID|Id)$`)

func countsRows(numbers []float64) bool {
	for row, x := range numbers {
		if x != numbers[0]+float64(row) {
			return false
		}
	}
	return numbers[0] >= 0
}

func hardlyRepeats(numbers []float64) bool {
	seen := map[float64]bool{}
	for _, x := range numbers {
		if !math.IsNaN(x) {
			seen[x] = true
		}
	}
	return 100*len(seen) >= 95*len(numbers)
}
