package study_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"testing"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/effect"
	"logitlab/model/study"
	"logitlab/model/testkit"
)

// Expected values in this file: R, by testdata/reference.R.
func reference(t *testing.T, name string) (figures map[string][]float64) {
	text, err := os.ReadFile("testdata/reference.json")
	testkit.Check(t, err)
	var all map[string]map[string][]float64
	testkit.Check(t, json.Unmarshal(text, &all))
	return all[name]
}

func compare(t *testing.T, want map[string][]float64, got map[string][]model.Figure, tolerance float64) {
	t.Helper()
	if len(want) == 0 {
		t.Fatal("there are no reference values")
	}
	for name, values := range want {
		if len(got[name]) != len(values) {
			t.Fatalf("%s has %d values, want %d", name, len(got[name]), len(values))
		}
		for i, value := range values {
			testkit.Near(t, fmt.Sprint(name, " ", i), got[name][i], value, tolerance)
		}
	}
}

func figures(values ...float64) (all []model.Figure) {
	for _, value := range values {
		all = append(all, model.Figure(value))
	}
	return all
}

var penguins = model.Spec{Target: "sex", Features: []string{"species", "bill_depth_mm", "body_mass_g"}}

func TestModelsEqualR(t *testing.T) {
	cancer := testkit.Sample(t, "breast-cancer.csv").Names()[:10]
	// R's multinom and polr stop early and take their Hessians by differences, which bounds those two tolerances.
	for _, c := range []struct {
		name, sample string
		spec         model.Spec
		tolerance    float64
	}{
		{"plain", "penguins.csv", penguins, 1e-6},
		{"interaction", "penguins.csv", model.Spec{Target: "sex", Features: []string{"species", "bill_length_mm"}, Interactions: [][]string{{"species", "bill_length_mm"}}}, 1e-6},
		{"recoded", "penguins.csv", model.Spec{Target: "sex", Features: []string{"species", "bill_length_mm", "year"}, Categorical: []string{"year"}, References: map[string]string{"species": "Gentoo"}}, 1e-6},
		{"curved", "rings.csv", model.Spec{Target: "ring", Features: []string{"x", "y"}, Degree: 2}, 1e-6},
		{"ridge", "breast-cancer.csv", model.Spec{Target: "diagnosis", Features: cancer, Penalty: model.Ridge, Lambda: 0.02}, 1e-6},
		{"lasso", "breast-cancer.csv", model.Spec{Target: "diagnosis", Features: cancer, Penalty: model.Lasso, Lambda: 0.02}, 1e-6},
		{"elastic", "breast-cancer.csv", model.Spec{Target: "diagnosis", Features: cancer, Penalty: model.ElasticNet, Lambda: 0.02}, 1e-6},
		{"firth", "penguins.csv", model.Spec{Target: "sex", Features: penguins.Features[:2], Penalty: model.FirthPenalty}, 1e-5},
		{"separated", "iris-two-species.csv", model.Spec{Target: "species", Features: []string{"sepal_length", "sepal_width"}}, 1e-5},
		{"multinomial", "penguins.csv", model.Spec{Target: "species", Features: []string{"bill_length_mm", "sex"}}, 1e-4},
		{"ordinal", "penguins.csv", model.Spec{Target: "year", Features: []string{"bill_depth_mm", "species"}, Ordinal: true}, 1e-4},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := testkit.Study(t, testkit.Sample(t, c.sample), c.spec)
			got := map[string][]model.Figure{"deviance": {s.Deviance}, "aic": {s.AIC}, "bic": {s.BIC}}
			for _, row := range s.Coefficients {
				for name, value := range map[string]model.Figure{"estimate": row.Estimate, "error": row.Error, "p": row.P, "low": row.Low, "high": row.High} {
					got[name] = append(got[name], value)
				}
			}
			for _, term := range s.Terms {
				got["chi2"] = append(got["chi2"], term.Chi2)
			}
			compare(t, reference(t, c.name), got, c.tolerance)
			if c.spec.Penalty.Shrinks() && (got["p"][1].Exists() || got["low"][1].Exists() || s.AIC.Exists()) {
				t.Error("a penalised fit shows figures that do not hold for it")
			}
		})
	}
}

func pointsOf(s *study.Study, change string) model.Figure {
	return s.Effects[slices.IndexFunc(s.Effects, func(e effect.Average) bool { return e.Name == change })].Points
}

func TestFiguresOfFitEqualR(t *testing.T) {
	s := testkit.Study(t, testkit.Sample(t, "penguins.csv"), penguins)
	at, ranking := s.At(0.3).OnTraining, s.Training.ByClass[0]
	best := ranking.At(ranking.Best(assess.Goal{Aim: assess.Youden}))
	got := map[string][]model.Figure{
		"auc": {at.AUCLow, at.AUC, at.AUCHigh}, "brier": {at.Brier}, "mcc": {at.MCC}, "precision": {at.AveragePrecision},
		"r2": {s.R2.McFadden, s.R2.CoxSnell, s.R2.Nagelkerke, s.R2.Tjur}, "hosmer": {s.HosmerLemeshow.Chi2},
		"confusion": figures(at.TN, at.FP, at.FN, at.TP), "line": {at.CalibrationIntercept, at.CalibrationSlope},
		"youden":    figures(best.Sensitivity() + best.Specificity()),
		"residuals": figures(s.Diagnostics.Residuals[:20]...), "leverages": figures(s.Diagnostics.Leverages[:20]...), "cooks": figures(s.Diagnostics.Cooks[:20]...),
		"effects": {pointsOf(s, "Chinstrap vs Adelie"), pointsOf(s, "+2") / 2},
	}
	for _, term := range s.Terms {
		got["vif"] = append(got["vif"], term.VIF)
	}
	compare(t, reference(t, "fit"), got, 1e-6)
}

func TestNestedModelsAreTestedAndOthersKeptApart(t *testing.T) {
	data := testkit.Sample(t, "penguins.csv")
	record := func(spec model.Spec) study.Tried { return testkit.Study(t, data, spec).Record() }
	smaller, otherRows := penguins, penguins
	smaller.Features, otherRows.Target, otherRows.Positive = penguins.Features[1:], "island", "Dream"
	chi2 := reference(t, "plain")["chi2"][0]
	want := fmt.Sprintf("No clear difference (likelihood ratio %.2f, 2 df, p %.3f)", chi2, math.Exp(-chi2/2))
	if got := record(smaller).Against(record(penguins)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if row := study.ComparisonTable([]study.Tried{record(otherRows), record(penguins)}, 1).Rows[0]; row[5].Exact != "" || row[6].Exact != "Not comparable: other rows or target" {
		t.Errorf("a model of another target is compared: %v", row)
	}
}
