package checkup

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/phrase"
	"logitlab/model/read"
	"logitlab/model/table"
)

const (
	fewestGroups = 10
	// smallGroup is the most rows that one person or thing is likely to have.
	smallGroup = 20
)

// unitNames matches the words of a column that says whom a row is about, or where it was drawn.
var unitNames = regexp.MustCompile(`(^| )(id|uuid|guid)( |$)|^(subject|subj|patient|participant|respondent|person|` +
	`customer|client|user|student|child|animal|household|family|litter|pair|stratum|cluster|psu|school|hospital|` +
	`clinic|village)( ?(id|no|nr|num|number|code|key|name))?$`)

// numberNames matches a name such as hhid or dnum, which by itself says too little.
var numberNames = regexp.MustCompile(`(id|num|nr)$`)

// wordsOf returns a name in lower-case words, with single spaces: PatientID and patient_id are both "patient id".
func wordsOf(name string) string {
	return strings.Join(phrase.WordsIn(name), " ")
}

func isNamedAs(pattern *regexp.Regexp, column *table.Column) bool {
	return pattern.MatchString(wordsOf(column.Name)) || pattern.MatchString(wordsOf(column.Title()))
}

// groups finds a column, unused by the model, whose values put the rows into many groups.
func groups(ctx context.Context, fit *model.Fit) ([]Finding, error) {
	const mostTried = 20
	var named, others []*table.Column
	for _, column := range fit.Dataset.Table.Columns {
		switch {
		case !couldGroup(fit, column):
		case isNamedAs(unitNames, column) || isNamedAs(numberNames, column) && comesInRuns(column):
			named = append(named, column)
		case column.Kind != table.Number || read.NamesAnID(column.Name) || comesInRuns(column):
			others = append(others, column)
		}
	}
	candidates := slices.Concat(named, others)
	for i, column := range candidates[:min(len(candidates), mostTried)] {
		does, err := doesGroup(ctx, fit, column, i < len(named))
		if err != nil {
			return nil, err
		}
		if does {
			return []Finding{groupFinding(fit, column)}, nil
		}
	}
	return nil, nil
}

func couldGroup(fit *model.Fit, column *table.Column) bool {
	isUsed := column.Name == fit.Target || isFeature(fit, column.Name) || fit.Dataset.Spec.RoleOf(column.Name) != nil
	isLabel := !column.Kind.Numeric() || column.Kind == table.Number && column.Whole
	return !isUsed && isLabel && 2*column.Missing < column.Len() && column.HasMoreValuesThan(fewestGroups-1)
}

// comesInRuns reports numbers whose first rows have each value together, as a file of groups does.
func comesInRuns(column *table.Column) bool {
	if column.Kind != table.Number {
		return false
	}
	start := column.Numbers[:min(column.Len(), 2000)]
	runs := len(slices.Compact(slices.Clone(start)))
	return runs == len(table.DistinctValues(start, runs, nil))
}

// withValue returns the observations that have a value in a column.
func withValue(seen design.Observations, column *table.Column) (positions []int32) {
	for i := range seen.Len() {
		if !column.IsMissing(seen.Rows.At(i)) {
			positions = append(positions, int32(i))
		}
	}
	return positions
}

// doesGroup takes small groups on the word of the column's name. Otherwise their outcomes must go together.
func doesGroup(ctx context.Context, fit *model.Fit, column *table.Column, isNamed bool) (bool, error) {
	const leastSize, leastSizeUnnamed, manyGroups = 1.1, 1.5, 20
	const clearly, leastLikeness = 4, 0.02
	all := fit.Problem.Data.Observations
	seen := all.Sample(sampleSize)
	if isNamed && column.HasMoreValuesThan(sampleSize/smallGroup) {
		seen = sampleByKey(all, column)
	}
	seen = seen.Pick(withValue(seen, column))
	firsts := firstsOf(keysOf(seen, column))
	count := len(firsts) - len(repeatsIn(firsts))
	size := float64(len(firsts)) / float64(count)
	switch {
	case count < fewestGroups || size < leastSize:
		return false, nil
	case isNamed && size <= smallGroup:
		return true, nil
	case !isNamed && (count < manyGroups || size < leastSizeUnnamed):
		return false, nil
	}
	r, err := residualsOf(ctx, fit, seen)
	if err != nil {
		return false, err
	}
	z, correlation := r.likeness(firsts)
	return z > clearly && correlation > leastLikeness, nil
}

// likeness returns the score test's z for residuals that go together within groups, and their correlation there.
func (r residuals) likeness(firsts []int32) (z, correlation float64) {
	// Each sum is over the earlier rows of a group.
	type sums struct{ values, squares, sizes float64 }
	groups := make([]sums, len(firsts))
	var products, variance, greatest float64
	for i, first := range firsts {
		group, value := &groups[first], r.values[i]
		size := math.Sqrt(r.variances[i])
		products += value * group.values
		variance += value * value * group.squares
		greatest += size * group.sizes
		group.values += value
		group.squares += value * value
		group.sizes += size
	}
	return products / math.Sqrt(variance), products / greatest
}

func groupFinding(fit *model.Fit, column *table.Column) Finding {
	all := fit.Problem.Data.Observations
	positions := withValue(all, column)
	later := repeatsIn(firstsOf(keysOf(all.Pick(positions), column)))
	for i, at := range later {
		later[i] = positions[at]
	}
	count := len(positions) - len(later)
	rows := phrase.Counted(len(positions), "row")
	const message = "%s puts %s into %s. Rows of one person or place tend to be alike, yet each counts as a separate " +
		"case, so p-values, intervals and held-out figures may look better than they are. "
	finding := Finding{
		Kind:    "repeated",
		Columns: []string{column.Name},
		Title:   "Rows come in groups",
		Message: fmt.Sprintf(message, column.Title(), rows, phrase.Counted(count, "group")),
	}
	if len(positions) <= smallGroup*count || count > design.MaxWeights/10 {
		finding.Message += "See whether your conclusions hold with one row of each group."
		finding.Remedies = leaveOutRows(fit, "Keep the first row of each group", later)
		return finding
	}
	finding.Message += "Using it as a category allows for the differences between the groups."
	use := func(s *model.Spec) {
		s.Features = append(s.Features, column.Name)
		s.Categorical = append(s.Categorical, column.Name)
	}
	finding.Remedies = []Remedy{{Label: "Use " + phrase.Line(column.Title(), 30) + " as a category", Edit: use}}
	return finding
}
