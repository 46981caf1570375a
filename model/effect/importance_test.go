package effect_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/effect"
	"logitlab/model/testkit"
)

func importancesOf(t *testing.T, fit *model.Fit) []effect.Importance {
	probe := probeOf(t, fit, nil)
	ratios, err := probe.OddsRatios(t.Context(), nil)
	testkit.Check(t, err)
	importances, err := probe.Importances(t.Context(), ratios)
	testkit.Check(t, err)
	return importances
}

// Expected values: a donor is of the other group 2 × 0.8 × 0.2 of the time, and that moves the probability by a half.
func TestImportanceIsTheMeanMoveOnTakingAnothersValue(t *testing.T) {
	for _, text := range []string{
		"x,n,y\n0,120,0\n0,40,1\n1,10,0\n1,30,1\n",
		"x,n,y\n0,100,a\n0,40,b\n0,20,c\n1,5,a\n1,10,b\n1,25,c\n",
	} {
		got := importancesOf(t, counted(t, text, model.Spec{Features: []string{"x"}}))[0]
		testkit.Near(t, "the points", got.Points, 16, 0.05)
	}
}

func TestAmongManyFeaturesChanceOnesAreNotClear(t *testing.T) {
	const features = 120
	header := strings.Join(testkit.Numbers(features, "y"), ",")
	data := testkit.Drawn(t, 1, header, 3000, func(_ int, r *rand.Rand) (cells []any) {
		for range features {
			cells = append(cells, r.NormFloat64())
		}
		return append(cells, testkit.Grade(r, cells[99].(float64)+0.4*cells[7].(float64), 2))
	})
	list := importancesOf(t, testkit.Fit(t, data, model.Spec{Target: "y", Features: testkit.Numbers(features)}))
	if list[0].Feature != "x100" || list[1].Feature != "x8" || !list[1].Clear || list[2].Clear {
		t.Errorf("the list starts %+v", list[:3])
	}
	if !slices.ContainsFunc(list[2:], func(i effect.Importance) bool { return i.P < 0.05 }) {
		t.Error("no idle feature is lucky, so the test shows nothing")
	}
}

func TestAnIdleInteractionDoesNotHideAnEffect(t *testing.T) {
	text := "x,g,n,y\n"
	for _, g := range []string{"a", "b", "c", "d", "e", "f"} {
		text += "0," + g + ",12,0\n0," + g + ",8,1\n1," + g + ",9,0\n1," + g + ",11,1\n"
	}
	spec := model.Spec{Features: []string{"g", "x"}, Interactions: [][]string{{"x", "g"}}}
	list := importancesOf(t, counted(t, text, spec))
	if list[0].Feature != "x" || !list[0].Clear || list[1].Clear {
		t.Errorf("got %+v", list)
	}
}

// Expected values: the model's own scores.
func TestACurveOfOddsRatiosFollowsTheScore(t *testing.T) {
	spec := model.Spec{Target: "grade", Features: []string{"x1", "group"}, Interactions: [][]string{{"x1", "group"}}}
	spec.SetShape("x1", design.Spline{Count: 3})
	fit := testkit.Fit(t, testkit.Table(t, testkit.MadeUp(1, 1500, 1, 1)), spec)
	curves, err := probeOf(t, fit, nil).RatioCurves(t.Context(), 0, 1, 1)
	testkit.Check(t, err)
	reference, err := strconv.ParseFloat(curves.Reference, 64)
	testkit.Check(t, err)
	for group, line := range curves.Lines {
		from, to := model.Case{reference, float64(group)}, model.Case{curves.X[9], float64(group)}
		scores := fit.PredictCases(from, to).Scores[1]
		testkit.Near(t, line.Name, line.Value[9], math.Exp(scores[1]-scores[0]), 1e-9)
		testkit.Near(t, "the band's middle", math.Sqrt(line.Low[9]*line.High[9]), line.Value[9], 1e-9)
	}
}

func TestCurvesKeepToTheCommonestLevelsAndToAFewBins(t *testing.T) {
	data := testkit.Drawn(t, 1, "g,x,y", 2000, func(row int, r *rand.Rand) []any {
		return []any{string(rune('a' + min(row%40, 2+row%6))), row % 100, r.IntN(2)}
	})
	spec := model.Spec{Target: "y", Features: []string{"g", "x"}}
	spec.SetShape("x", design.Bins{Cuts: []float64{10, 20, 30, 40, 50, 60, 70, 80}})
	probe := probeOf(t, testkit.Fit(t, data, spec), nil)
	byLevel, err := probe.Probabilities(t.Context(), 1, 0, 1)
	testkit.Check(t, err)
	byBin, err := probe.Probabilities(t.Context(), 0, 1, 1)
	testkit.Check(t, err)
	if len(byLevel.Lines) != 6 || byLevel.Lines[0].Name != "g = c" || len(byBin.Lines) != 6 || len(byBin.Names) != 8 {
		t.Errorf("got %d lines from %s, and %d along %v", len(byLevel.Lines), byLevel.Lines[0].Name, len(byBin.Lines),
			byBin.Names)
	}
}

func TestAnEffectSavedWithoutIntervalsHasNone(t *testing.T) {
	var a effect.Average
	testkit.Check(t, json.Unmarshal([]byte(`{"feature":"x","change":"+1","percentage_points":2}`), &a))
	if a.Points != 2 || a.Name != "+1" || a.PointsLow.Exists() || a.RiskRatio.Exists() {
		t.Errorf("got %+v", a)
	}
}
