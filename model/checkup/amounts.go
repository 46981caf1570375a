package checkup

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/solve"
	"logitlab/model/table"
)

var (
	kindNames = regexp.MustCompile(`(^| )(race|ethnicity|ethnic|religion|nationality|language|marital|gender|sex|` +
		`region|state|province|county|country|city|district|zone|site|centre|center|branch|department|dept|` +
		`occupation|job|industry|sector|party|brand|colou?r|species|breed|treatment|trt|arm|diagnosis|program|prog|` +
		`method|channel|purpose|reason|season|weekday|status|type|kind|category|cat|group|grp|p?class|rank|code)$`)
	amountNames = regexp.MustCompile(`(^| )(n|num|number|count|times|years?|months|weeks?|days|hours|per|age|dose|` +
		`score|scale|rating|stars|size|satisfaction)( |$)`)
)

// codesAsAmounts finds features with a few whole numbers that seem to name kinds. A count or a scale has a few
// too, so it takes a sign: the name, a hollow among the frequencies, or outcomes that do not follow the order.
func codesAsAmounts(ctx context.Context, fit *model.Fit, passOver []string) ([]Finding, error) {
	candidates := slices.DeleteFunc(fewWholeNumbers(fit), func(c *table.Column) bool {
		return slices.Contains(passOver, c.Name) || isNamedAs(amountNames, c)
	})
	if len(candidates) == 0 {
		return nil, nil
	}
	r, err := residualsOf(ctx, fit, fit.Problem.Data.Sample(sampleSize))
	if err != nil {
		return nil, err
	}
	isBestLine := fit.Training.Status == solve.Converged && fit.Training.Lambda == 0 && !fit.Traits().Ordered
	var names []string
	for _, column := range candidates {
		tally := r.byValue(column)
		isHollow := column.Min == 1 && tally.hasHollow(len(candidates))
		isUnordered := isBestLine && tally.leavesLine(len(candidates))
		if isNamedAs(kindNames, column) || isNumbering(column) && (isHollow || isUnordered) {
			names = append(names, column.Name)
		}
	}
	if names == nil {
		return nil, nil
	}
	const message = "The few whole numbers in %s are taken as amounts, so that each step up has the same effect. " +
		"If they are codes for kinds or groups, each needs its own weight: treat them as categories."
	treat := func(s *model.Spec) { s.Categorical = append(s.Categorical, names...) }
	return []Finding{{
		Kind:     "codes",
		Columns:  names,
		Title:    "Codes may be used as amounts",
		Message:  fmt.Sprintf(message, titles(fit, names...)),
		Remedies: []Remedy{{Label: "Treat as categories", Edit: treat}},
	}}, nil
}

// fewWholeNumbers returns the columns with a few whole values that the model takes as straight lines.
func fewWholeNumbers(fit *model.Fit) []*table.Column {
	const mostValues = 20
	var columns []*table.Column
	for _, factor := range design.FactorsOf(fit.Terms) {
		column := fit.Dataset.Plan.Columns[factor.Input]
		hasFew := len(column.Values) >= 3 && len(column.Values) <= mostValues
		if factor.IsStraight() && column.Kind == table.Number && column.Whole && hasFew {
			columns = append(columns, column)
		}
	}
	return columns
}

// isNumbering reports values that run from 0 or 1 without a gap, in single digits.
func isNumbering(column *table.Column) bool {
	hasNoGap := int(column.Max-column.Min) == len(column.Values)-1
	return (column.Min == 0 || column.Min == 1) && column.Max <= 9 && hasNoGap
}

// valueTally holds sums for each of a column's values, in their order.
type valueTally struct{ rows, residuals, variances []float64 }

func (r residuals) byValue(column *table.Column) valueTally {
	sums := model.Columns(3, len(column.Values))
	t := valueTally{rows: sums[0], residuals: sums[1], variances: sums[2]}
	for i := range r.Len() {
		if at, found := slices.BinarySearch(column.Values, column.Numbers[r.Rows.At(i)]); found {
			t.rows[at]++
			t.residuals[at] += r.values[i]
			t.variances[at] += r.variances[i]
		}
	}
	return t
}

// falseAlarms is how often each test here may fire on a sound table, over all its columns.
const falseAlarms = 0.001

// hasHollow reports a value that is under half as common as one on each side of it, as amounts seldom are.
func (t valueTally) hasHollow(tests int) bool {
	clearly := -distuv.UnitNormal.Quantile(falseAlarms / float64(tests))
	for at := 1; at < len(t.rows)-1; at++ {
		rim := min(slices.Max(t.rows[:at]), slices.Max(t.rows[at+1:]))
		if 2*t.rows[at] < rim && rim-t.rows[at] > clearly*math.Sqrt(rim+t.rows[at]) {
			return true
		}
	}
	return false
}

// leavesLine reports values whose outcomes lie clearly off the model's line, and far enough to matter.
func (t valueTally) leavesLine(tests int) bool {
	// leastGap is in log-odds. A value with less variance than leastVariance has too few rows to judge.
	const leastGap, leastVariance = 0.2, 2
	var chi2, variance, values float64
	for at, residual := range t.residuals {
		if t.variances[at] >= leastVariance {
			chi2 += residual * residual / t.variances[at]
			variance += t.variances[at]
			values++
		}
	}
	if values < 3 || chi2 < leastGap*leastGap*variance {
		return false
	}
	return distuv.ChiSquared{K: values - 2}.Survival(chi2) < falseAlarms/float64(tests)
}
