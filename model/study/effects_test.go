package study_test

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/jobs"
	"logitlab/model/study"
	"logitlab/model/testkit"
)

// strata has an odds ratio for smoking of 4 in the north and of 1 in the south.
const strata = "area,smoker,n,ill\nnorth,no,20,yes\nnorth,no,80,no\nnorth,yes,50,yes\nnorth,yes,50,no\n" +
	"south,no,25,yes\nsouth,no,25,no\nsouth,yes,75,yes\nsouth,yes,75,no\n"

func studyOfStrata(t *testing.T, spec model.Spec) *study.Study {
	spec.Target = "ill"
	spec.Weights = "n"
	spec.Features = []string{"area", "smoker"}
	return testkit.Study(t, testkit.Table(t, strata), spec)
}

// Expected values: the table's counts, and Woolf's interval for each 2x2 table in it.
func TestTheJournalsTableHasReferenceRowsAndCrudeRatios(t *testing.T) {
	s := studyOfStrata(t, model.Spec{})
	shown, saved := written(s.RatioTable())
	says(t, shown, "Odds ratios for ill = yes\n",
		"smoker|||||no|45/150|Reference|Reference||yes|125/250|2.33 (1.52–3.58)|")
	says(t, saved, "125 of 250|2.33333")
	says(t, s.RatioNote(), "allows for all the other variables", "95% Wald")
	says(t, s.Abstract(), "smoker was associated with higher odds of ill = yes (adjusted OR 2.")
	says(t, strings.Join(s.EffectMethods(), " "), "a separate model for each predictor, on the same records")
}

func TestAFeatureInAnInteractionIsToldWithinEachLevelOnly(t *testing.T) {
	s := studyOfStrata(t, model.Spec{Interactions: [][]string{{"area", "smoker"}}})
	shown, _ := written(s.RatioTable())
	says(t, shown, "smoker, yes vs no|", "for area = north|50/100 vs 20/100|4.00 (2.14–7.49)|<0.001|",
		"for area = south|75/150 vs 25/50|1.00 (0.53–1.90)|1.000|")
	says(t, s.RatioNote(), "holds only there", "Interaction of area and smoker: p = 0.002.")
	says(t, strings.Join(s.Summary(0.5), "\n"), "by 4.00 for area = north",
		"The effect of area depends on smoker (p = 0.002).")
	for _, row := range s.CoefficientTable().Rows {
		if isProduct := strings.Contains(row[0].Shown, "×"); isProduct != (row[7].Exact != "") {
			t.Errorf("the weight of %s has the odds ratio %q", row[0].Shown, row[7].Exact)
		}
	}
}

func TestTheSummaryLeadsWithTheStrongestAndStatesNoChanceEffect(t *testing.T) {
	const features = 60
	header := strings.Join(testkit.Numbers(features, "y"), ",")
	data := testkit.Drawn(t, 4, header, 2000, func(_ int, r *rand.Rand) []any {
		var cells []any
		for range features {
			cells = append(cells, r.NormFloat64())
		}
		return append(cells, testkit.Grade(r, 1.5*cells[59].(float64)-0.5*cells[30].(float64), 2))
	})
	lines := testkit.Study(t, data, model.Spec{Target: "y", Features: testkit.Numbers(features)}).Summary(0.5)
	if len(lines) != 5 {
		t.Fatalf("got %q", lines)
	}
	for i, part := range []string{
		"for always guessing the commonest class. Its AUC is 0.8", "in x60 multiplies the odds of y = 1 by",
		"in x31 multiplies the odds of y = 1 by 0.", "among 60 features, though p is under 0.05: x",
		"No clear effect: x",
	} {
		says(t, lines[i], part)
	}
}

func TestTheSummaryOfOtherFitsSaysWhatTheyLack(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 300, 6, 1))
	summary := func(strength float64, spec model.Spec) string {
		spec.Target = "y"
		spec.Features = testkit.Numbers(6)
		if strength == 0 {
			data = testkit.Table(t, testkit.MadeUp(1, 300, 6, 0))
		}
		return strings.Join(testkit.Study(t, data, spec).Summary(0.5), "\n")
	}
	says(t, summary(1, model.Spec{Penalty: model.Lasso, Lambda: 0.06}),
		"x1 multiplies the model's odds", "Without weight in the model: ", "has no intervals")
	binned := testkit.Shapes(map[string]design.Basis{"x1": design.Bins{}})
	says(t, summary(1, model.Spec{Shapes: binned}), "optimistic")
	says(t, summary(0, model.Spec{}), "not clearly above the 0.50 of guessing")
}

func TestASplineHasTestsButNoRowsOfWeights(t *testing.T) {
	spec := model.Spec{Target: "y", Features: testkit.Numbers(2)}
	spec.SetShape("x1", design.Spline{})
	s := testkit.Study(t, testkit.Table(t, testkit.MadeUp(1, 400, 2, 1)), spec)
	weights, _ := written(s.CoefficientTable())
	tests, _ := written(s.TermTable())
	says(t, tests+s.CoefficientNote()+s.Abstract(), "x1|3|", "beyond a straight line|2|", "drawn as a curve",
		"no clear evidence of non-linearity for x1")
	if strings.Contains(weights, "x1") {
		t.Errorf("the weights are %s", weights)
	}
}

func TestAnotherBaseClassChangesTheRatiosButNoPrediction(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 300, 1, 1))
	spec := model.Spec{Target: "grade", Features: []string{"x1"}}
	first := testkit.Study(t, data, spec)
	spec.SetReference("grade", "3")
	last := testkit.Study(t, data, spec)
	testkit.Near(t, "the deviance", last.Deviance, float64(first.Deviance), 1e-9)
	testkit.Near(t, "1 against 3", last.OddsRatios[0].Ratio.Value, 1/float64(first.OddsRatios[1].Ratio.Value), 1e-7)
	says(t, last.RatioTable().Title, "each class of grade against 3")
	spec.SetReference("grade", "4")
	_, err := model.Train(t.Context(), data, spec, nil)
	testkit.Refuses(t, err, "has no class “4”")
}

func TestUnequalEffectsAcrossThresholdsAreInTheSummary(t *testing.T) {
	data := testkit.Table(t, "x,n,y\n0,20,1\n0,30,2\n0,50,3\n1,10,1\n1,60,2\n1,30,3\n")
	s := testkit.Study(t, data, model.Spec{Target: "y", Features: []string{"x"}, Weights: "n", Ordinal: true})
	shown, _ := written(s.BrantTable(), s.RatioTable(), s.EffectTable())
	says(t, shown, "All terms together|1|", "0|100|Reference|", "x|1 vs 0|3|")
	says(t, strings.Join(s.Summary(0.5), " "), "The effects differ between thresholds")
}

func TestOtherStepsNeedNoNewFit(t *testing.T) {
	s := testkit.Study(t, testkit.Table(t, testkit.MadeUp(1, 300, 2, 1)),
		model.Spec{Target: "y", Features: testkit.Numbers(2)})
	retold, err := s.Untold().Finish(t.Context(), study.Plan{Per: map[string]float64{"x1": 2}}, new(jobs.Meter), nil)
	testkit.Check(t, err)
	was, now := s.OddsRatios[0], retold.OddsRatios[0]
	testkit.Near(t, "the crude ratio", now.CrudeRatio.Value, float64(was.CrudeRatio.Value*was.CrudeRatio.Value), 1e-9)
	if now.Name != "+2" || retold.Effects[0].Name != "+2" || retold.HeldOut != s.HeldOut || !retold.Complete {
		t.Errorf("got %+v", now)
	}
}

func TestSavedResultsAreToldAsBeforeAndOlderOnesFromTheWeights(t *testing.T) {
	s := studyOfStrata(t, model.Spec{})
	text, err := json.Marshal(s.At(0.5))
	testkit.Check(t, err)
	saved := &study.Study{Model: s.Model}
	testkit.Check(t, json.Unmarshal(text, &saved.Results))
	want, _ := written(s.RatioTable(), s.EffectTable())
	if got, _ := written(saved.RatioTable(), saved.EffectTable()); got != want {
		t.Errorf("got %s, not %s", got, want)
	}
	saved.OddsRatios = nil
	saved.Importance = nil
	if got := saved.Summary(0.5)[1]; got != s.Summary(0.5)[1] {
		t.Errorf("got %s", got)
	}
}

func TestLabelledConditionsReadAsAJournalWould(t *testing.T) {
	data := testkit.Table(t, strings.NewReplacer("yes", "1", "no,", "0,", "no\n", "0\n").Replace(strata))
	testkit.Label(t, data, "ill", "Heart failure", "")
	testkit.Label(t, data, "smoker", "Smoking", "")
	testkit.Label(t, data, "area", "Region", "")
	spec := model.Spec{Target: "ill", Features: []string{"area", "smoker"}, Weights: "n"}
	spec.Interactions = [][]string{{"area", "smoker"}}
	s := testkit.Study(t, data, spec)
	shown, _ := written(s.InOwnOrder().RatioTable())
	says(t, shown, "Odds ratios for heart failure\nRegion, south vs north|", "|without smoking|25/50 vs 20/100|4.00",
		"|Smoking, yes vs no|")
	says(t, s.Abstract(), "The outcome, heart failure, occurred in 170 of 400 (42.5%).",
		"For region = north, smoking was associated with higher odds of heart failure",
		"(adjusted OR 4.00, 95% CI 2.14–7.49).",
		"an interaction between region and smoking", "In validation, the AUC was 0.")
	if s.Model.ClassName(0) != "not heart failure" || s.Title() != "Heart failure" {
		t.Errorf("got %s and %s", s.Model.ClassName(0), s.Title())
	}
}

func TestAFlexibleModelHasNoCrudeRatiosAndNoIntervals(t *testing.T) {
	spec := model.Spec{Target: "y", Features: testkit.Numbers(2, "count"), Flexible: true}
	s := testkit.Study(t, testkit.Table(t, testkit.MadeUp(1, 400, 2, 1)), spec)
	says(t, s.Method()+s.RatioNote(), "a flexible fit", "no standard errors")
	if header := strings.Join(s.RatioTable().Header, "|"); strings.Contains(header, "CI") {
		t.Errorf("the columns are %s", header)
	}
}
