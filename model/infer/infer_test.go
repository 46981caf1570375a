package infer_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat"

	"logitlab/model"
	"logitlab/model/infer"
	"logitlab/model/testkit"
)

func noProgress(float64) {}

// twoByTwo has 10 events of 40 where dose is 2, and 30 of 40 where it is 5.
func twoByTwo(t *testing.T, spec model.Spec) *model.Fit {
	spec.Target, spec.Features, spec.Weights = "y", []string{"dose"}, "n"
	return testkit.Fit(t, testkit.Table(t, "dose,n,y\n2,30,0\n2,10,1\n5,10,0\n5,30,1\n"), spec)
}

func termsOf(t *testing.T, fit *model.Fit) []infer.Term {
	terms, err := infer.Inflation(t.Context(), fit)
	testkit.Check(t, err)
	terms, err = infer.TestTerms(t.Context(), fit, terms, noProgress)
	testkit.Check(t, err)
	return terms
}

// Expected values: the textbook formulas for a 2x2 table.
func TestATwoByTwoTable(t *testing.T) {
	fit := twoByTwo(t, model.Spec{})
	dose, woolf := infer.Wald(fit.Model)[1], math.Sqrt(2.0/10+2.0/30)
	testkit.Near(t, "the odds ratio", dose.OddsRatio, math.Cbrt(9), 1e-9)
	testkit.Near(t, "its upper limit", dose.OddsHigh, math.Exp((math.Log(9)+1.959964*woolf)/3), 1e-6)
	testkit.Near(t, "z", dose.Z, math.Log(9)/woolf, 1e-7)

	deviance := -2 * (60*math.Log(0.75) + 20*math.Log(0.25))
	g, goodness := 160*math.Ln2-deviance, infer.GoodnessOf(fit)
	testkit.Near(t, "the term's G", termsOf(t, fit)[0].Chi2, g, 1e-6)
	testkit.Near(t, "the model's G", goodness.ModelTest.Chi2, g, 1e-9)
	testkit.Near(t, "its p", goodness.ModelTest.P*1e6, 1e6*math.Erfc(math.Sqrt(g/2)), 1e-7)
	testkit.Near(t, "BIC", goodness.BIC, deviance+2*math.Log(80), 1e-9)

	diagnostics, err := infer.Diagnose(t.Context(), fit)
	testkit.Check(t, err)
	testkit.Near(t, "a leverage", diagnostics.Leverages[0], 1.0/40, 1e-8)
	testkit.Near(t, "a residual", diagnostics.Residuals[0], -math.Sqrt(-2*math.Log(0.75)), 1e-9)
}

// Expected values: on a 2x2 table, Firth's fit adds a half to each cell, and its profile is that table's.
func TestFirthsProfileOfATwoByTwoTable(t *testing.T) {
	fit := twoByTwo(t, model.Spec{Penalty: model.FirthPenalty})
	rows, err := infer.Profile(t.Context(), fit, noProgress)
	testkit.Check(t, err)
	testkit.Near(t, "the slope", rows[1].Estimate, 2*math.Log(30.5/10.5)/3, 1e-8)
	// By symmetry, the two groups' log-odds are opposite at every slope.
	deviance := func(slope model.Figure) float64 {
		p := 1 / (1 + math.Exp(-1.5*float64(slope)))
		return -4 * (30.5*math.Log(p) + 10.5*math.Log(1-p))
	}
	for _, limit := range []model.Figure{rows[1].Low, rows[1].High} {
		testkit.Near(t, "the loss at a limit", deviance(limit)-deviance(rows[1].Estimate), 3.841459, 1e-6)
	}
	test, err := infer.TestModel(t.Context(), fit)
	testkit.Check(t, err)
	testkit.Near(t, "the model's test", test.Chi2, deviance(0)-deviance(rows[1].Estimate), 1e-7)
	testkit.Near(t, "the slope's p", 1e6*rows[1].P, 1e6*float64(test.P), 1e-5)
}

// Expected values: with two terms, each VIF is 1 / (1 - r²).
func TestInflationWithSeveralClassesIsThatOfTheCorrelations(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 300, 2, 1))
	x := data.Columns[1].Numbers
	squares := make([]float64, len(x))
	for i := range x {
		squares[i] = x[i] * x[i]
	}
	r := stat.Correlation(x, squares, nil)
	fit := testkit.Fit(t, data, model.Spec{Target: "grade", Features: []string{"x2"}, Degree: 2})
	for _, term := range termsOf(t, fit) {
		testkit.Near(t, term.Term, term.VIF, 1/(1-r*r), 1e-9)
	}
}

func TestSurveyWeightsLeaveOnlyWhatHoldsWithoutALikelihood(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 300, 2, 1))
	spec := model.Spec{Target: "y", Features: testkit.Numbers(2), Weights: "count"}
	counted := testkit.Fit(t, data, spec)
	spec.Weights, spec.SurveyWeights = "", "count"
	sampled := testkit.Fit(t, data, spec)

	if g := infer.GoodnessOf(sampled); g.LogLikelihood.Exists() || g.AIC.Exists() || g.R2.McFadden.Exists() {
		t.Errorf("got %+v", g)
	}
	term, z := termsOf(t, sampled)[0], infer.Wald(sampled.Model)[1].Z
	if term.Chi2.Exists() {
		t.Errorf("there is a likelihood ratio of %v", term.Chi2)
	}
	testkit.Near(t, "Wald's chi-squared", *term.Wald, float64(z*z), 1e-9)
	// The information, unlike the covariance, is the same for counts.
	testkit.Near(t, "the VIF", term.VIF, float64(termsOf(t, counted)[0].VIF), 1e-7)
	diagnostics, err := infer.Diagnose(t.Context(), sampled)
	testkit.Check(t, err)
	testkit.Near(t, "the sum of the leverages", 300*stat.Mean(diagnostics.Leverages, nil), 3, 1e-7)
}

// Expected values: R's drop1, which gives no degrees of freedom to a term that another can stand in for.
func TestATermWithATwinAddsNothing(t *testing.T) {
	data := testkit.Table(t, "x,twin,n,y\n2,4,30,0\n2,4,10,1\n5,10,10,0\n5,10,30,1\n")
	fit := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"x", "twin"}, Weights: "n"})
	if term := termsOf(t, fit)[0]; term.DF != 0 || term.P.Exists() {
		t.Errorf("got %+v", term)
	}
}
