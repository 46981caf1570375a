package explain_test

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"logitlab/model"
	"logitlab/model/explain"
	"logitlab/model/testkit"
)

// addUp returns the sum of the parts in a score's table, and the total that its last row gives.
func addUp(t *testing.T, rows [][]string) (sum, total float64) {
	for _, row := range rows[1:] {
		sum += total
		var err error
		total, err = strconv.ParseFloat(strings.ReplaceAll(row[3], ",", ""), 64)
		testkit.Check(t, err)
	}
	return sum, total
}

func TestALongWorkingPoolsItsSmallestTermsAndStillAddsUp(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 900, 70, 1))
	m := testkit.Fit(t, data, model.Spec{Target: "grade", Features: testkit.Numbers(70)}).Model
	for _, step := range explain.Of(m, m.Typical(), 0.5).Steps()[:m.Scores()] {
		pooled := step.Rows[len(step.Rows)-2][0]
		sum, total := addUp(t, step.Rows)
		if len(step.Rows) > 65 || !strings.HasSuffix(pooled, "smaller terms") || math.Abs(sum-total) > 1e-3 {
			t.Errorf("the parts add up to %v in %v", sum, step.Rows)
		}
	}
}

func TestTheWorkingAddsUpInTheColumnsOwnUnits(t *testing.T) {
	data := testkit.Sample(t, "penguins.csv")
	testkit.Label(t, data, "body_mass_g", "Mass", "g")
	islands := []string{"Dream", "Torgersen", "Biscoe"}
	for _, spec := range []model.Spec{{Target: "sex"}, {Target: "island", Order: islands}} {
		spec.Features, spec.Degree, spec.Ordinal = []string{"year", "body_mass_g"}, 2, spec.Order != nil
		answer := explain.Of(testkit.Fit(t, data, spec).Model, model.Case{2009, 5000}, 0.5)
		rows := answer.Steps()[0].Rows
		text := fmt.Sprint(rows)
		sum, score := addUp(t, rows)
		if math.Abs(sum-score) > 0.05 || math.Abs(score-answer.Reasons().Score) > 0.01 || !answer.Usable() {
			t.Errorf("the parts add up to %v in\n%s", sum, text)
		}
		flip, _ := answer.Flip(t.Context())
		if !strings.Contains(text, " 10,045,000 ") && !strings.Contains(text, " 10045000 ") {
			t.Errorf("year × mass is not in\n%s", text)
		}
		if said := flip.Describe(answer.Model); !regexp.MustCompile(`^With Mass at \d+ g, it would`).MatchString(said) {
			t.Errorf("the flip reads %q", said)
		}
	}
}

// Expected values: in a saturated model, the log-odds of a class have the variance 1 / (n p (1 - p)).
func TestTheIntervalOfOneOfSeveralClasses(t *testing.T) {
	data := testkit.Table(t, "x,n,y\n0,10,a\n0,25,b\n0,15,c\n1,9,a\n1,9,b\n1,9,c\n")
	m := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"x"}, Weights: "n"}).Model
	_, high, _ := explain.Of(m, model.Case{0}, 0.5).Interval()
	testkit.Near(t, "the upper limit", high, 1/(1+math.Exp(-model.Z95/math.Sqrt(12.5))), 1e-7)
}

func TestACloudPlacesRowsAndCasesAlike(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 300, 3, 1))
	fit := testkit.Fit(t, data, model.Spec{Target: "y", Features: testkit.Numbers(3, "group"), Degree: 2})
	cloud, err := explain.CloudOfTable(t.Context(), fit.Model, data)
	testkit.Check(t, err)
	testkit.Near(t, "row 8, across", cloud.AcrossOf(cloud.Case(7)), cloud.Across[7], 1e-10)
	testkit.Near(t, "the axes' correlation", stat.Correlation(cloud.Across, cloud.Predictions.Scores[0], nil), 0, 1e-9)
	testkit.Near(t, "a slice along every input", cloud.SliceAgreement(fit.Typical(), []int{0, 1, 2, 3}, 0.5), 1, 0)
	start := cloud.Under(fit.ModelAt(fit.Trace[0].Weights))
	share := fit.Training.ClassTotals[1] / 300
	testkit.Near(t, "a probability before training", start.Predictions.Probability(7, 1), share, 1e-12)
}

func TestAFlipOfAWholeNumberIsWhole(t *testing.T) {
	data := testkit.Table(t, "x,n,y\n1,9,no\n1,1,yes\n2,9,no\n2,10,yes\n3,1,no\n3,9,yes\n")
	m := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"x"}, Weights: "n"}).Model
	flip, _ := explain.Of(m, model.Case{2}, 0.5).Flip(t.Context())
	testkit.Near(t, "the value", flip.Value, 1, 0)
}

func TestAnOffsetIsInTheEquationAndTheWorking(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 100, 2, 1))
	m := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"x1"}, Offset: "x2"}).Model
	answer := explain.Of(m, model.Case{0.5, 2}, 0.5)
	rows := answer.Steps()[0].Rows
	sum, _ := addUp(t, rows)
	testkit.Near(t, "the sum of the parts", sum, answer.Reasons().Score, 1e-3)
	if equation := m.Written().Lines(10)[0]; !strings.Contains(equation, "x2") {
		t.Errorf("the equation is %s", equation)
	}
}
