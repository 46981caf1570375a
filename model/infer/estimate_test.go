package infer_test

import (
	"math"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/infer"
	"logitlab/model/testkit"
)

func brantOf(t *testing.T, text string, spec model.Spec) *infer.ProportionalOdds {
	spec.Target = "y"
	spec.Features = []string{"x"}
	spec.Weights = "n"
	test, err := infer.Brant(t.Context(), testkit.Fit(t, testkit.Table(t, text), spec), noProgress)
	testkit.Check(t, err)
	return test
}

const graded = "x,n,y\n0,20,1\n0,30,2\n0,50,3\n1,10,1\n1,60,2\n1,30,3\n"

// Expected values: the delta method for two cumulative log-odds of a multinomial sample.
func TestBrantsTestOfTwoGroups(t *testing.T) {
	logit := func(p float64) float64 { return math.Log(p / (1 - p)) }
	variance := func(low, high float64) float64 {
		return (1/(low*(1-low)) + 1/(high*(1-high)) - 2/(high*(1-low))) / 100
	}
	gap := logit(0.1) - logit(0.2) - logit(0.7) + logit(0.5)
	test := brantOf(t, graded, model.Spec{Ordinal: true})
	testkit.Near(t, "chi-squared", test.Chi2, gap*gap/(variance(0.2, 0.5)+variance(0.1, 0.7)), 1e-7)
	if test.DF != 1 || test.Terms[0].Test != test.Test {
		t.Errorf("got %+v", test)
	}
}

func TestBrantSaysWhyItCannotTest(t *testing.T) {
	for reason, test := range map[string]*infer.ProportionalOdds{
		"no penalty": brantOf(t, graded, model.Spec{Ordinal: true, Penalty: model.Ridge, Lambda: 0.1}),
		"above 1":    brantOf(t, strings.Replace(graded, "1,10,1\n", "", 1), model.Spec{Ordinal: true}),
	} {
		if test.P.Exists() || !strings.Contains(test.NotTested, reason) {
			t.Errorf("got %+v, not a word of %s", test, reason)
		}
	}
	if test := brantOf(t, graded, model.Spec{}); test != nil {
		t.Errorf("classes without an order have %+v", test)
	}
}

// Expected values: the profile of the weight itself, which TestFirthsProfileOfATwoByTwoTable checks.
func TestACombinationIsProfiledOrTakenFromItsWeight(t *testing.T) {
	fit := twoByTwo(t, model.Spec{Penalty: model.FirthPenalty})
	rows, err := infer.Profile(t.Context(), fit, noProgress)
	testkit.Check(t, err)
	estimate := func(fit *model.Fit, m *model.Model, times float64) infer.Estimate {
		got, err := infer.NewProfileEstimator(m, fit, rows).Of(t.Context(), design.Combination{{At: 1, Times: times}})
		testkit.Check(t, err)
		return got
	}
	testkit.Near(t, "three times the weight", estimate(nil, fit.Model, 3).Low, 3*float64(rows[1].Low), 1e-12)
	testkit.Near(t, "its negative", estimate(fit, fit.Model, -1).Low, -float64(rows[1].High), 1e-6)
	if got := estimate(nil, fit.Model, -1); !math.IsNaN(got.Low) {
		t.Errorf("without the rows, there is a limit of %v", got.Low)
	}
}

func TestAnInputsTestAgreesWithItsInterval(t *testing.T) {
	for _, penalty := range []model.Penalty{"", model.FirthPenalty} {
		fit := twoByTwo(t, model.Spec{Penalty: penalty})
		rows := infer.Wald(fit.Model)
		var err error
		if infer.CanProfile(fit) {
			rows, err = infer.Profile(t.Context(), fit, noProgress)
			testkit.Check(t, err)
		}
		p, err := infer.TestInput(t.Context(), fit, 0)
		testkit.Check(t, err)
		testkit.Near(t, "p", 1e6*p, 1e6*float64(rows[1].P), 1e-5)
	}
}
