package effect_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/effect"
	"logitlab/model/infer"
	"logitlab/model/testkit"
)

func counted(t *testing.T, text string, spec model.Spec) *model.Fit {
	spec.Target = "y"
	spec.Weights = "n"
	return testkit.Fit(t, testkit.Table(t, text), spec)
}

const twoByTwo = "dose,n,y\n2,30,0\n2,10,1\n5,10,0\n5,30,1\n"

// Expected values: Woolf's interval for a 2x2 table, and its proportions.
func TestANumberWithTwoValuesIsComparedLikeACategory(t *testing.T) {
	margin := 1.959964 * math.Sqrt(2.0/10+2.0/30)
	for _, degree := range []int{1, 3} {
		probe := probeOf(t, counted(t, twoByTwo, model.Spec{Features: []string{"dose"}, Degree: degree}), nil)
		r := ratioAt(t, ratiosOf(t, probe), "dose", "5 vs 2", "")
		testkit.Near(t, "the upper limit", r.Ratio.High, 9*math.Exp(margin), 1e-6)
		const want = "dose 5, rather than 2, multiplies the odds of y = 1 by 9.00 (95% interval 3.27 to 24.76)."
		if r.Sentence != want || r.Counts.Events != 30 || r.ReferenceCounts.Cases != 40 ||
			r.CrudeRatio.Ratio() != r.Ratio {
			t.Errorf("at degree %d, got %+v", degree, r)
		}
		average := averageAt(t, probe, "5 vs 2", "1")
		testkit.Near(t, "the points", average.PointsLow, 50-195.9964*math.Sqrt(2*0.25*0.75/40), 1e-6)
		testkit.Near(t, "the risk ratio", average.RiskRatio, 3, 1e-8)
	}
}

func TestFirthsRatiosHaveTheProfileIntervalsOfTheirWeights(t *testing.T) {
	fit := counted(t, twoByTwo, model.Spec{Features: []string{"dose"}, Penalty: model.FirthPenalty})
	profiled, err := infer.Profile(t.Context(), fit, noProgress)
	testkit.Check(t, err)
	for name, known := range map[string][]infer.Coefficient{"reused": profiled, "found anew": {}} {
		ratios, err := probeOf(t, fit, nil).OddsRatios(t.Context(), known)
		testkit.Check(t, err)
		testkit.Near(t, name, ratios[0].Ratio.High, math.Exp(3*float64(profiled[1].High)), 1e-6)
	}
}

// Expected values: each pair of cells' own odds ratio, since the model is saturated.
func TestAnEmptyCellGivesNoRatioAndSpoilsNoOther(t *testing.T) {
	cells := map[string]string{
		"a,p": "10,20", "a,q": "20,10", "b,p": "10,10", "b,q": "30,10", "c,p": "5,20", "c,q": "8,8",
	}
	odds := map[string]float64{"a,p": 0.5, "a,q": 2, "b,p": 1, "b,q": 3, "c,p": 0.25, "c,q": 1}
	for empty := range cells {
		text := "g,h,n,y\n"
		for cell, counts := range cells {
			if events, others, _ := strings.Cut(counts, ","); cell != empty {
				text += cell + "," + events + ",1\n" + cell + "," + others + ",0\n"
			}
		}
		fit := counted(t, text, model.Spec{Features: []string{"g", "h"}, Interactions: [][]string{{"g", "h"}}})
		ratios := ratiosOf(t, probeOf(t, fit, nil))
		for _, g := range []string{"a", "b", "c"} {
			got := ratioAt(t, ratios, "h", "q vs p", "g="+g).Ratio.Value
			if !strings.HasPrefix(empty, g) {
				testkit.Near(t, "within "+g+" without "+empty, got, odds[g+",q"]/odds[g+",p"], 1e-6)
			} else if got.Exists() {
				t.Errorf("without %s there is a ratio of %v", empty, got)
			}
		}
	}
}

func TestARedundantFeatureHasNoEffect(t *testing.T) {
	fit := counted(t, "x,twin,n,y\n2,4,30,0\n2,4,10,1\n5,10,10,0\n5,10,30,1\n",
		model.Spec{Features: []string{"x", "twin"}})
	probe := probeOf(t, fit, nil)
	averages, err := probe.Averages(t.Context(), noProgress)
	testkit.Check(t, err)
	twin := ratioAt(t, ratiosOf(t, probe), "twin", "10 vs 4", "")
	if len(averages) != 1 || twin.Ratio.Value.Exists() || !strings.Contains(twin.Sentence, "has no odds ratio") {
		t.Errorf("got %+v and %+v", averages, twin)
	}
	testkit.Near(t, "its crude ratio", twin.CrudeRatio.Value, 9, 1e-7)
}

func TestAFeatureThatSeparatesAloneHasAPenalisedCrudeRatio(t *testing.T) {
	text := "x,z,n,y\n0,0,9,0\n0,1,9,0\n0,0,4,1\n0,1,5,1\n1,0,6,1\n1,1,6,1\n"
	ratios := ratiosOf(t, probeOf(t, counted(t, text, model.Spec{Features: []string{"x", "z"}}), nil))
	// Expected value: Firth's fit adds a half to each cell of a 2x2 table.
	testkit.Near(t, "the crude ratio", ratios[0].CrudeRatio.Value, (12.5/0.5)/(9.5/18.5), 1e-6)
	if !ratios[0].Penalised || ratios[1].Penalised {
		t.Errorf("got %+v and %+v", ratios[0].CrudeRatio, ratios[1].CrudeRatio)
	}
}

func TestTheStepIsRoundAndNoOutlierMovesIt(t *testing.T) {
	for want, draw := range map[string]func(row int, r *rand.Rand) any{
		"+10":  func(_ int, r *rand.Rand) any { return 40 + 8*r.NormFloat64() },
		"+0.2": func(_ int, r *rand.Rand) any { return 0.4 * r.Float64() },
		"+1":   func(row int, _ *rand.Rand) any { return 1 + row%5 },
		"+500": func(row int, _ *rand.Rand) any { return max(0, row%20-16) * 250 },
	} {
		for _, outlier := range []bool{false, true} {
			data := testkit.Drawn(t, 1, "x,y", 400, func(row int, r *rand.Rand) []any {
				cells := []any{draw(row, r), r.IntN(2)}
				if outlier && row == 0 {
					cells[0] = 999999
				}
				return cells
			})
			fit := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"x"}})
			if got := ratiosOf(t, probeOf(t, fit, nil))[0].Name; got != want {
				t.Errorf("the step is %s, not %s; outlier: %v", got, want, outlier)
			}
		}
	}
}

func TestADateStepsByTheCalendar(t *testing.T) {
	data := testkit.Drawn(t, 1, "day,y", 200, func(row int, r *rand.Rand) []any {
		return []any{time.Date(2020, 1, 1+row/3, 0, 0, 0, 0, time.UTC).Format(time.DateOnly), r.IntN(2)}
	})
	r := ratiosOf(t, probeOf(t, testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"day"}}), nil))[0]
	if !strings.HasPrefix(r.Sentence, "Each 30 days later in day has no clear effect") {
		t.Errorf("got %s", r.Sentence)
	}
}

// Expected values: the model's own predictions for two cases.
func TestEveryRatioIsThatOfTwoPredictions(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(3, 900, 2, 1))
	ridge := model.Spec{Target: "y", Penalty: model.Ridge, Lambda: 0.01}
	for _, spec := range []model.Spec{{Target: "grade"}, {Target: "grade", Ordinal: true}, ridge} {
		spec.Features = []string{"x1", "x2", "group"}
		spec.Interactions = [][]string{{"x1", "group"}}
		spec.SetShape("x2", design.Bins{Cuts: []float64{0, 2}})
		fit := testkit.Fit(t, data, spec)
		ratios := ratiosOf(t, probeOf(t, fit, map[string]float64{"x1": 2}))
		p := fit.PredictCases(model.Case{0, 0, 2}, model.Case{2, 0, 2}, model.Case{0, -1, 0}, model.Case{0, 5, 0})
		scores := p.Scores[0]
		south := ratioAt(t, ratios, "x1", "+2", "group=south")
		testkit.Near(t, "x1", south.Ratio.Value, math.Exp(scores[1]-scores[0]), 1e-9)
		bins := effect.ByFeature(ratios)[1]
		testkit.Near(t, "the last bin", bins[1].Ratio.Value, math.Exp(scores[3]-scores[2]), 1e-9)
		if bins[0].Counts.Cases+bins[1].Counts.Cases+bins[0].ReferenceCounts.Cases != 900 {
			t.Errorf("the bins hold %v, %v and %v", bins[0].ReferenceCounts, bins[0].Counts, bins[1].Counts)
		}
		if bins[0].HasInterval() == (spec.Lambda > 0) || !bins[0].CrudeRatio.Low.Exists() {
			t.Errorf("the intervals are %+v and %+v", bins[0].Ratio, bins[0].CrudeRatio)
		}
	}
}

func TestManyPartnersAreHeldAtOneStatedValueEach(t *testing.T) {
	spec := model.Spec{Target: "y", Features: testkit.Numbers(4), Degree: 2}
	ratios := ratiosOf(t, probeOf(t, testkit.Fit(t, testkit.Table(t, testkit.MadeUp(1, 500, 4, 1)), spec), nil))
	if len(ratios) != 4 || strings.Count(ratios[0].Within, "=") != 4 {
		t.Errorf("got %d ratios, the first within %s", len(ratios), ratios[0].Within)
	}
}

func TestAGivenModelHasRatiosWithoutRows(t *testing.T) {
	m, err := model.Define(0, []model.GivenWeight{{Name: "age", Weight: 0.05, From: 20, To: 80}}, nil)
	testkit.Check(t, err)
	ratios, err := effect.ProbeAlone(m, nil).OddsRatios(t.Context(), nil)
	testkit.Check(t, err)
	if want := "Each 20 more in age multiplies the model's odds of 1 by 2.72."; ratios[0].Sentence != want {
		t.Errorf("got %s", ratios[0].Sentence)
	}
}

func TestAStepMustBeAboveZero(t *testing.T) {
	testkit.Check(t, effect.CheckStep(0.5))
	for _, step := range []float64{0, -1, math.NaN(), math.Inf(1)} {
		testkit.Refuses(t, effect.CheckStep(step), "above 0")
	}
}

func TestAUShapesRisksAreComparedWithItsMiddle(t *testing.T) {
	data := testkit.Drawn(t, 1, "x,y", 2020, func(row int, r *rand.Rand) []any {
		x := float64(row % 101)
		return []any{x, testkit.Grade(r, (x-50)*(x-50)/500-1, 2)}
	})
	spec := model.Spec{Target: "y", Features: []string{"x"}}
	spec.SetShape("x", design.Spline{})
	fit := testkit.Fit(t, data, spec)
	p := fit.PredictCases(model.Case{50}, model.Case{10})
	got := averageAt(t, probeOf(t, fit, nil), "10 vs 50", "1")
	testkit.Near(t, "the points", got.Points, 100*(p.Probability(1, 1)-p.Probability(0, 1)), 1e-9)
}

func TestAFlagKeepsItsRatioInAPolynomialThatStoppedShort(t *testing.T) {
	spec := model.Spec{Features: []string{"x"}, Degree: 2, Solver: model.Batch, LearningRate: 0.01, Iterations: 3}
	fit := counted(t, "x,n,y\n0,30,0\n0,10,1\n1,10,0\n1,30,1\n", spec)
	scores := fit.PredictCases(model.Case{0}, model.Case{1}).Scores[0]
	testkit.Near(t, "the ratio", ratiosOf(t, probeOf(t, fit, nil))[0].Ratio.Value, math.Exp(scores[1]-scores[0]), 1e-12)
}
