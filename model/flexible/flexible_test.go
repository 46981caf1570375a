package flexible_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/design"
	"logitlab/model/kernel"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// Expected values in this file are the scores that the rows were drawn with.

// truth gives the score of a row. Its numbers a, b and c lie from -2 to 2, and its group is 0, 1 or 2.
type truth func(a, b, c float64, group int) float64

func drawn(t testing.TB, rows int, score truth) *table.Table {
	return testkit.Drawn(t, 1, "a,b,c,group,y,grade", rows, func(_ int, random *rand.Rand) []any {
		number := func() float64 { return float64(random.IntN(401)-200) / 100 }
		a, b, c, group := number(), number(), number(), random.IntN(3)
		s := score(a, b, c, group)
		return []any{a, b, c, fmt.Sprint("g", group), testkit.Grade(random, s, 2), testkit.Grade(random, s, 3)}
	})
}

func specFor(target string) model.Spec {
	return model.Spec{Target: target, Features: []string{"a", "b", "c", "group"}, Flexible: true}
}

// termsOf writes each term as its inputs with their bases.
func termsOf(m *model.Model) (terms []string) {
	for _, term := range m.Terms {
		var factors []string
		for _, factor := range term {
			factors = append(factors, factor.Basis.Key()+" "+m.Inputs[factor.Input].Name)
		}
		terms = append(terms, strings.Join(factors, " × "))
	}
	return terms
}

func hasTerms(t *testing.T, m *model.Model, want ...string) {
	t.Helper()
	if got := termsOf(m); !slices.Equal(got, want) {
		t.Errorf("got the terms %q, want %q", got, want)
	}
}

// miss is the mean distance, on new cases, between the last class's probability and the true one.
func miss(m *model.Model, score truth) (mean float64) {
	const cases = 1000
	random := rand.New(rand.NewPCG(2, 2))
	last := len(m.Classes) - 1
	for range cases {
		a, b, c, group := 4*random.Float64()-2, 4*random.Float64()-2, 4*random.Float64()-2, random.IntN(3)
		want := kernel.Sigmoid(score(a, b, c, group) - float64(last-1)/2)
		got := m.PredictCases(model.Case{a, b, c, float64(group)}).Probability(0, last)
		mean += math.Abs(got-want) / cases
	}
	return mean
}

func straight(a, b, _ float64, group int) float64 { return a - b/2 + float64(group-1) }

func rugged(a, b, c float64, group int) float64 {
	return 1.5*math.Sin(1.5*a) + 2*math.Floor(b/4+0.875) + c*float64(group-1)
}

func TestStraightEffectsStayStraight(t *testing.T) {
	fit := testkit.Fit(t, drawn(t, 20_000, straight), specFor("y"))
	hasTerms(t, fit.Model, "straight a", "straight b", "straight c", "levels group")
	for i, want := range []float64{-1, 1, -0.5, 0, 1, 2} {
		c := fit.Coefficients()[i]
		testkit.Near(t, c.Name, c.Estimate, want, 0.06)
	}
	if fit.Covariance != nil || fit.HasLikelihood() || !fit.LearnedFromTarget() {
		t.Error("the model claims errors or tests")
	}
}

func TestTheDifferenceOfNumbersThatAreMuchAlikeIsFound(t *testing.T) {
	data := testkit.Drawn(t, 1, "x1,x2,x3,x4,x5,x6,y", 5000, func(_ int, random *rand.Rand) (cells []any) {
		shared, score := random.NormFloat64(), 0.0
		for _, weight := range []float64{8, -8, 4, -4, 0, 0} {
			x := shared + random.NormFloat64()/10
			score += weight * x
			cells = append(cells, x)
		}
		return append(cells, testkit.Grade(random, score, 2))
	})
	spec := model.Spec{Target: "y", Features: testkit.Numbers(6)}
	want := testkit.Fit(t, data, spec)
	spec.Flexible = true
	got := testkit.Fit(t, data, spec)
	hasTerms(t, got.Model, termsOf(want.Model)...)
	testkit.Near(t, "the cost beside the plain fit's", got.Training.Cost, want.Training.Cost, 0.002)
}

func TestACurveAStepAndAPairAreEachFoundInTheirOwnShape(t *testing.T) {
	m := testkit.Fit(t, drawn(t, 8000, rugged), specFor("y")).Model
	hasTerms(t, m, "polyline a", "straight b", "bins b", "straight c", "levels group", "polyline c × levels group")
	if cuts := m.Terms[2][0].Basis.(design.Bins).Cuts; len(cuts) != 1 || math.Abs(cuts[0]-0.5) > 0.03 {
		t.Errorf("got the cuts %v, want 0.5", cuts)
	}
	testkit.Near(t, "the mean miss", miss(m, rugged), 0, 0.025)
}

func TestPairsWithoutEffectsOfTheirOwnAreFound(t *testing.T) {
	for name, score := range map[string]truth{
		"a product": func(a, b, _ float64, _ int) float64 { return a * b },
		"corners":   func(a, b, _ float64, _ int) float64 { return math.Copysign(2, a*b) },
	} {
		m := testkit.Fit(t, drawn(t, 5000, score), specFor("y")).Model
		testkit.Near(t, "the mean miss of "+name, miss(m, score), 0, 0.06)
	}
}

func TestOrderedAndUnorderedClasses(t *testing.T) {
	data := drawn(t, 8000, rugged)
	for _, ordinal := range []bool{false, true} {
		spec := specFor("grade")
		spec.Ordinal = ordinal
		fit := testkit.Fit(t, data, spec)
		testkit.Near(t, "the mean miss of the "+string(fit.Kind), miss(fit.Model, rugged), 0, 0.03)
		// The search counts the rows in cells, and the model takes them as they are.
		searched := fit.Trace[len(fit.Trace)-2].Loss
		testkit.Near(t, "the cost of the "+string(fit.Kind), fit.Training.Cost, searched, 0.002)
	}
}

func TestAMissingValueGetsItsOwnBinOnlyWhereThatHelps(t *testing.T) {
	data := testkit.Drawn(t, 1, "telling,idle,y", 4000, func(_ int, random *rand.Rand) []any {
		cells := []any{random.IntN(5), random.IntN(5)}
		score := 0.0
		if random.IntN(4) == 0 {
			cells[0], score = "", 2
		}
		if random.IntN(4) == 0 {
			cells[1] = ""
		}
		return append(cells, testkit.Grade(random, score, 2))
	})
	fit := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"telling", "idle"}, Flexible: true})
	hasTerms(t, fit.Model, "straight telling", "bins telling", "straight idle")
	testkit.Near(t, "what fills the idle one", *fit.Inputs[1].Fill, 2, 0)
	if !fit.BinsMissing(0) || fit.BinsMissing(1) {
		t.Error("the model does not tell which missing values have a bin")
	}
	frame, rows, err := fit.Bind(testkit.Table(t, "telling,idle\n,1\n2,1\n"))
	testkit.Check(t, err)
	p, err := fit.Predict(t.Context(), frame, rows, model.WantScores)
	testkit.Check(t, err)
	testkit.Near(t, "the score of a blank", p.Scores[0][0], 2, 0.1)
	testkit.Near(t, "the score of the median", p.Scores[0][1], 0, 0.15)
}

func TestAnUnseenLevelIsScored(t *testing.T) {
	m := testkit.Fit(t, drawn(t, 300, straight), specFor("y")).Model
	_, rows, err := m.Bind(testkit.Table(t, "a,b,c,group\n0,0,0,new\n1,,1,\n1,1,1,g1\n"))
	testkit.Check(t, err)
	if rows.Len() != 3 {
		t.Errorf("%d of 3 rows can be scored", rows.Len())
	}
}

// Expected values: the same individuals, a row each.
func TestCountsAndTrialsStandForIndividuals(t *testing.T) {
	single, counted, tried := "x,y\n", "x,y,n\n", "x,y,n\n"
	for x := range 30 {
		events := int(40 * kernel.Sigmoid(2*math.Sin(float64(x)/4)))
		single += strings.Repeat(fmt.Sprintln(x, ",1"), events) + strings.Repeat(fmt.Sprintln(x, ",0"), 40-events)
		counted += fmt.Sprintf("%d,1,%d\n%[1]d,0,%[3]d\n", x, events, 40-events)
		tried += fmt.Sprintf("%d,%d,40\n", x, events)
	}
	fitOf := func(text string, spec model.Spec) *model.Fit {
		spec.Target, spec.Features, spec.Flexible = "y", []string{"x"}, true
		return testkit.Fit(t, testkit.Table(t, text), spec)
	}
	want := fitOf(single, model.Spec{})
	for _, got := range []*model.Fit{fitOf(counted, model.Spec{Weights: "n"}), fitOf(tried, model.Spec{Trials: "n"})} {
		hasTerms(t, got.Model, "polyline x")
		for i, weight := range want.Weights {
			testkit.Near(t, "a weight", got.Weights[i], weight, 1e-6)
		}
	}
}

// noise has 12 numbers, 4 categories and very uneven sampling weights, none of which bears on y.
func noise(t *testing.T, seed uint64, rows int) (*table.Table, model.Spec) {
	spec := model.Spec{Target: "y", Features: testkit.Numbers(12, "c1", "c2", "c3", "c4"), Flexible: true}
	header := strings.Join(spec.Features, ",") + ",w,y"
	return testkit.Drawn(t, seed, header, rows, func(_ int, random *rand.Rand) (cells []any) {
		for range 12 {
			cells = append(cells, random.IntN(1000))
		}
		for spread := range 4 {
			cells = append(cells, fmt.Sprint("level ", int(float64(1+4*spread)*random.ExpFloat64())))
		}
		return append(cells, math.Exp(1.5*random.NormFloat64()), random.IntN(2))
	}), spec
}

// An AUC on 4 tables of 400 rows of noise has a standard error of 0.015, and a coin's cost is ln 2.
func TestNoiseGivesNothingToFind(t *testing.T) {
	const tables = 4
	var auc, cost float64
	for seed := range uint64(tables) {
		data, spec := noise(t, seed, 400)
		fit := testkit.Fit(t, data, spec)
		heldOut, err := assess.CrossValidate(t.Context(), fit, assess.Validation{}, func(float64) {})
		testkit.Check(t, err)
		auc += heldOut.ByClass[0].AUC / tables
		cost += float64(heldOut.Summary(model.DefaultCutoff).LogLoss) / tables
	}
	testkit.Near(t, "the held-out AUC", auc, 0.5, 0.045)
	testkit.Near(t, "the held-out cost", cost, math.Ln2, 0.025)
}

func TestAHeavySamplingWeightIsNotTakenForManyCases(t *testing.T) {
	data, spec := noise(t, 1, 2000)
	spec.SurveyWeights = "w"
	if terms := termsOf(testkit.Fit(t, data, spec).Model); len(terms) > len(spec.Features)+1 {
		t.Errorf("noise gave the terms %q", terms)
	}
}

func TestAwkwardColumnsGiveAModelThatCanBeSaved(t *testing.T) {
	const header = "same,once,far,day,one,apart,y,grade"
	data := testkit.Drawn(t, 1, header, 60, func(row int, random *rand.Rand) []any {
		cells := []any{7, "", random.Float64(), fmt.Sprint("2024-03-", 10+row%20), "only", row, row / 30, row % 2}
		if row == 0 {
			cells[1], cells[2], cells[7] = 3, 1e15, 2
		}
		return cells
	})
	for _, spec := range []model.Spec{{Target: "y"}, {Target: "grade"}, {Target: "grade", Ordinal: true}} {
		spec.Features, spec.Flexible = strings.Split(header, ",")[:6], true
		s := testkit.Study(t, data, spec)
		restored := *s.Model
		testkit.Check(t, restored.Restore())
		if training := s.Model.Training; training.Cost > training.NullCost+0.01 {
			t.Errorf("the %s cost is %v, against %v with no features", s.Model.Kind, training.Cost, training.NullCost)
		}
	}
}

func TestTheCoresChangeNothing(t *testing.T) {
	data := drawn(t, 20_000, rugged)
	want := testkit.Fit(t, data, specFor("y")).Weights
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if got := testkit.Fit(t, data, specFor("y")).Weights; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// stopping is a context that is cancelled once a run has come to a stage.
type stopping struct {
	context.Context
	live *model.Live
}

func (s stopping) Err() error {
	if s.live.Snapshot().Stage == "Finding pairs" {
		return context.Canceled
	}
	return nil
}

func TestARunShowsItsProgressAndCanBeStopped(t *testing.T) {
	live := &model.Live{}
	_, err := model.Train(stopping{t.Context(), live}, drawn(t, 1000, rugged), specFor("y"), live)
	now := live.Snapshot()
	if !errors.Is(err, context.Canceled) || now.Share <= 0 || now.Share >= 1 {
		t.Fatalf("got %v at a share of %v", err, now.Share)
	}
	if first, last := now.Trace[0], now.Trace[len(now.Trace)-1]; last.Loss > first.Loss-0.1 {
		t.Errorf("the cost went from %v to %v", first.Loss, last.Loss)
	}
}

func BenchmarkFit(b *testing.B) {
	data := drawn(b, 100_000, rugged)
	for b.Loop() {
		testkit.Fit(b, data, specFor("y"))
	}
}
