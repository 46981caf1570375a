package checkup

import (
	"fmt"
	"regexp"
	"slices"

	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

var countNames = regexp.MustCompile(`^(n|num|number|total)( |$)|(^| )(freq|frequency|counts?|cases|total|` +
	`weights?|wt|tally|people|persons|patients|respondents|anzahl|häufigkeit|effectif|frecuencia)$`)

// countColumns finds a column that tells how many cases each row stands for, and has not been given that role.
func countColumns(fit *model.Fit) []Finding {
	// A table of counts has few columns. One whose counts go by no telling name is also taken to be short.
	const mostColumns, mostRows, mostRowsUnnamed = 12, 100_000, 2000
	rows := fit.Problem.Data.Len()
	if fit.Dataset.Spec.RoleColumns() != nil || rows > mostRows {
		return nil
	}
	columns := describing(fit)
	if len(columns) > mostColumns {
		return nil
	}
	for at, column := range columns {
		isNamed := isNamedAs(countNames, column)
		if !model.FrequencyWeights.Accepts(column) || !column.Whole || !isNamed && rows > mostRowsUnnamed {
			continue
		}
		if isTabulation(fit, slices.Concat(columns[:at], columns[at+1:]), isNamed) {
			return []Finding{countFinding(fit, column)}
		}
	}
	return nil
}

// isTabulation reports rows that list combinations of some columns, each once for an outcome and most for several.
func isTabulation(fit *model.Fit, columns []*table.Column, isNamed bool) bool {
	seen := fit.Problem.Data.Observations
	target, _ := fit.Dataset.Table.Column(fit.Target)
	if len(columns) == 0 || repeatsIn(firstsOf(keysOf(seen, append(columns, target)...))) != nil {
		return false
	}
	repeats := len(repeatsIn(firstsOf(keysOf(seen, columns...))))
	if isNamed {
		return 4*repeats >= seen.Len()
	}
	// Matched pairs look the same, but do not run through every combination.
	combinations := len(fit.Classes)
	for _, column := range columns {
		combinations = min(combinations*len(column.FewLevels()), seen.Len()+1)
	}
	return len(columns) >= 2 && combinations == seen.Len()
}

func countFinding(fit *model.Fit, column *table.Column) Finding {
	const message = "Each row seems to stand for as many cases as %s says, but the model takes it for one case, " +
		"so every figure is off. Choose that column under %s."
	use := func(s *model.Spec) {
		s.DropFeatures(column.Name)
		s.Weights = column.Name
	}
	finding := Finding{
		Kind:    "counts",
		Columns: []string{column.Name},
		Title:   "A column seems to count cases",
		Message: fmt.Sprintf(message, column.Title(), phrase.Quoted(model.FrequencyWeights.Title)),
	}
	if len(fit.Inputs) > 1 || !isFeature(fit, column.Name) {
		finding.Remedies = []Remedy{{Label: "Count cases by " + phrase.Line(column.Title(), 30), Edit: use}}
	}
	return finding
}
