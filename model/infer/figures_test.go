package infer_test

import (
	"math"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/infer"
	"logitlab/model/testkit"
)

// Expected values: each definition, for a table whose rows are all fitted at 1/4 or 3/4.
func TestTheFiguresOfFitOfATwoByTwoTable(t *testing.T) {
	fit := twoByTwo(t, model.Spec{})
	null, deviance := 160*math.Ln2, -2*(60*math.Log(0.75)+20*math.Log(0.25))
	g, coxSnell := infer.GoodnessOf(fit), 1-math.Exp((deviance-null)/80)
	testkit.Near(t, "the log-likelihood", g.LogLikelihood, -deviance/2, 1e-9)
	testkit.Near(t, "the null deviance", g.NullDeviance, null, 1e-9)
	testkit.Near(t, "AIC", g.AIC, deviance+4, 1e-9)
	testkit.Near(t, "McFadden", g.R2.McFadden, 1-deviance/null, 1e-9)
	testkit.Near(t, "Cox and Snell", g.R2.CoxSnell, coxSnell, 1e-9)
	testkit.Near(t, "Nagelkerke", g.R2.Nagelkerke, coxSnell/0.75, 1e-9)

	dose, woolf := infer.Wald(fit.Model)[1], math.Sqrt(2.0/10+2.0/30)
	testkit.Near(t, "the lower limit", dose.Low, (math.Log(9)-1.959964*woolf)/3, 1e-6)
	testkit.Near(t, "p", 1e5*dose.P, 1e5*math.Erfc(math.Log(9)/woolf/math.Sqrt2), 1e-6)

	diagnostics, err := infer.Diagnose(t.Context(), fit)
	testkit.Check(t, err)
	const leverage = 1.0 / 40
	testkit.Near(t, "Cook's distance", diagnostics.Cooks[1], 3*leverage/(2*(1-leverage)*(1-leverage)), 1e-8)
}

func TestThresholdsAndInterceptsHaveLabelsButNoOdds(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 200, 1, 1))
	for want, ordinal := range map[string]bool{
		"x1*;Threshold 1 | 2;Threshold 2 | 3": true,
		"Intercept;x1*;Intercept;x1*":         false,
	} {
		var labels []string
		fit := testkit.Fit(t, data, model.Spec{Target: "grade", Features: []string{"x1"}, Ordinal: ordinal})
		for _, row := range infer.Wald(fit.Model) {
			if row.OddsRatio.Exists() {
				row.Label += "*"
			}
			labels = append(labels, row.Label)
		}
		if got := strings.Join(labels, ";"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestATestNeedsAFigureAndADegreeOfFreedom(t *testing.T) {
	for _, test := range []infer.Test{
		infer.LikelihoodRatio(3, 0), infer.LikelihoodRatio(math.NaN(), 1), infer.LikelihoodRatio(math.Inf(1), 1),
	} {
		if test.P.Exists() {
			t.Errorf("got %+v", test)
		}
	}
}

func TestOnlyASmallFirthFitIsProfiled(t *testing.T) {
	for numbers, want := range map[int]bool{20: true, 90: false} {
		spec := model.Spec{Target: "y", Features: testkit.Numbers(numbers), Penalty: model.FirthPenalty}
		if infer.CanProfile(testkit.Fit(t, testkit.Table(t, testkit.MadeUp(1, 400, numbers, 1)), spec)) != want {
			t.Errorf("with %d features, want %v", numbers, want)
		}
	}
	if infer.CanProfile(twoByTwo(t, model.Spec{})) {
		t.Error("a plain fit is profiled")
	}
}
