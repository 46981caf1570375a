package solve_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"logitlab/model"
	"logitlab/model/solve"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// Expected values in this file: the conditions that define each optimum, checked with Evaluate,
// whose derivatives are tested against finite differences.

var families = map[string]model.Spec{
	"binary":      {Target: "y"},
	"multinomial": {Target: "grade"},
	"ordinal":     {Target: "grade", Ordinal: true},
}

func problemOf(t *testing.T, data *table.Table, spec model.Spec) *solve.Problem {
	if spec.Features == nil {
		spec.Features = testkit.Numbers(3, "group")
	}
	return testkit.Fit(t, data, spec).Problem.Clone()
}

func gradientAt(t *testing.T, p *solve.Problem, weights []float64) []float64 {
	at, err := p.Evaluate(t.Context(), weights, false)
	testkit.Check(t, err)
	return at.Gradient
}

func isLevel(t *testing.T, p *solve.Problem, result solve.Result, tolerance float64) {
	t.Helper()
	if result.Status != solve.Converged {
		t.Fatalf("the run ended as %s", result.Status)
	}
	for i, slope := range gradientAt(t, p, result.Weights) {
		if result.Free[i] {
			testkit.Near(t, fmt.Sprint("slope ", i), slope, 0, tolerance)
		}
	}
}

func TestExactFitsAndTheirNeighboursAreLevel(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 21_000, 3, 1)) // enough to start from a sample
	for name, spec := range families {
		t.Run(name, func(t *testing.T) {
			p := problemOf(t, data, spec)
			full, err := p.Exact(t.Context(), nil)
			testkit.Check(t, err)
			isLevel(t, p, full, 1e-12)

			rest, err := p.Without(t.Context(), full, p.Data.Part(0, 4000))
			testkit.Check(t, err)
			isLevel(t, solve.NewProblem(p.Data.With(p.Data.Part(4000, 17_000)), p.Family), *rest, 1e-6)

			p.LeftOut = p.Data.SlotsOf([]bool{true, false, false, false})
			factor, err := solve.Independent(t.Context(), full.Hessian, p.Estimable())
			testkit.Check(t, err)
			smaller, err := p.Refit(t.Context(), full, factor)
			testkit.Check(t, err)
			want, err := p.Exact(t.Context(), nil)
			testkit.Check(t, err)
			testkit.Near(t, "the smaller model's cost", smaller.Cost, want.Cost, 1e-10)
			testkit.Near(t, "the weight left out", want.Weights[1], 0, 0)
		})
	}
}

func TestEveryDescentEndsLevel(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(2, 200, 3, 1))
	for _, spec := range families {
		p := problemOf(t, data, spec)
		for _, settings := range []solve.Descent{{}, {Rate: 1}, {BatchSize: 16}} {
			settings.Iterations, settings.Tolerance = 10_000, 1e-6
			result, err := p.Descend(t.Context(), settings, p.Estimable(), nil)
			testkit.Check(t, err)
			isLevel(t, p, result, 1e-6)
		}
	}
	p := problemOf(t, data, families["binary"])
	for rate, want := range map[float64]solve.Status{1e-3: solve.StoppedShort, 1e3: solve.Diverged} {
		result, err := p.Descend(t.Context(), solve.Descent{Rate: rate, Iterations: 20}, p.Estimable(), nil)
		testkit.Check(t, err)
		if result.Status != want {
			t.Errorf("at the rate %v, the run ended as %s", rate, result.Status)
		}
	}
}

func TestThePathMeetsTheElasticNetsConditions(t *testing.T) {
	const mix = 0.6
	spec := model.Spec{Target: "y", Degree: 3, Penalty: model.Ridge, Lambda: 1}
	p := problemOf(t, testkit.Table(t, testkit.MadeUp(3, 300, 3, 1)), spec)
	path, err := p.NewPath(t.Context(), mix)
	testkit.Check(t, err)
	lambdas := path.Lambdas()
	for _, lambda := range []float64{lambdas[0], lambdas[20], lambdas[70]} {
		result, err := path.Solve(t.Context(), lambda, solve.Fine, nil)
		testkit.Check(t, err)
		for i, slope := range gradientAt(t, p, result.Weights) {
			spread, weight := path.Spreads()[i], result.Weights[i]
			pull := slope + lambda*(1-mix)*spread*spread*weight
			switch limit := lambda * mix * spread; {
			case !result.Free[i]:
			case weight == 0:
				testkit.Near(t, "the pull on a zero weight", max(math.Abs(pull), limit), limit, 1e-8)
			default:
				testkit.Near(t, "the pull on a weight", pull, -math.Copysign(limit, weight), 1e-8)
			}
		}
	}
}

func TestARidgeOnFewRowsAndManyTermsEndsLevel(t *testing.T) {
	const lambda = 0.004
	data := testkit.Table(t, testkit.MadeUp(5, 30, 90, 1))
	for name, spec := range families {
		spec.Features, spec.Weights = testkit.Numbers(90, "group"), "count"
		spec.Penalty, spec.Lambda = model.Ridge, lambda
		p := problemOf(t, data, spec)
		path, err := p.NewPath(t.Context(), 0)
		testkit.Check(t, err)
		steps := 0
		result, err := path.Solve(t.Context(), lambda, solve.Fine, func(solve.Step) { steps++ })
		testkit.Check(t, err)
		testkit.Near(t, name+": the steps among all the terms", float64(steps), 1, 0)
		for i, slope := range gradientAt(t, p, result.Weights) {
			if spread := path.Spreads()[i]; result.Free[i] {
				testkit.Near(t, name+": a slope", slope, -lambda*spread*spread*result.Weights[i], 1e-9)
			}
		}
	}
}

func TestSeparationIsToldFromAFarCell(t *testing.T) {
	apart := func(_ int, x float64, y int) (float64, int) { return math.Abs(x) + 9*float64(y), y }
	zeroBelowTop := func(_ int, x float64, y int) (float64, int) { return max(0, x) * float64(y/2), y }
	for name, c := range map[string]struct {
		alter    func(row int, x float64, y int) (float64, int)
		status   solve.Status
		complete bool
	}{
		"complete": {apart, solve.Separated, true},
		"in part":  {zeroBelowTop, solve.Separated, false},
		"agreeing": {farIn(2), solve.Converged, false},
		"opposed":  {farIn(0), solve.Converged, false},
	} {
		data := testkit.Drawn(t, 1, "x,y", 200, func(row int, random *rand.Rand) []any {
			x := random.NormFloat64()
			x, y := c.alter(row, x, testkit.Grade(random, x, 3))
			return []any{x, y}
		})
		for _, spec := range []model.Spec{{Positive: "2"}, {}, {Ordinal: true}} {
			spec.Target, spec.Features, spec.Penalty = "y", []string{"x"}, model.NoPenalty
			result, err := problemOf(t, data, spec).Exact(t.Context(), nil)
			testkit.Check(t, err)
			if result.Status != c.status || result.Separation != nil && result.Separation.Complete != c.complete {
				t.Errorf("%s, %+v: %s, %+v", name, spec, result.Status, result.Separation)
			}
		}
	}
}

func farIn(class int) func(int, float64, int) (float64, int) {
	return func(row int, x float64, y int) (float64, int) {
		if row == 0 {
			return 999999999, class
		}
		return x, y
	}
}

// Expected values: with a weight for each group, Firth's fit adds a half to each count.
func TestFirthAddsAHalfToEachCount(t *testing.T) {
	data := testkit.Table(t, "g,n,y\na,7,0\na,3,1\nb,5,1\n")
	p := problemOf(t, data, model.Spec{Target: "y", Features: []string{"g"}, Weights: "n"})
	full, err := p.Firth(t.Context(), nil)
	testkit.Check(t, err)
	testkit.Near(t, "a's log-odds", full.Weights[0], math.Log(3.5/7.5), 1e-8)
	testkit.Near(t, "b's", full.Weights[0]+full.Weights[2], math.Log(5.5/0.5), 1e-8)

	pooled, err := p.RefitFirth(t.Context(), full, []bool{true, false, false})
	testkit.Check(t, err)
	testkit.Near(t, "the pooled log-odds", pooled.Weights[0], math.Log(9.0/8), 1e-4)

	held, err := p.HoldFirth(t.Context(), full, []float64{1, 0, 1}, []float64{1, 0, 1})
	testkit.Check(t, err)
	testkit.Near(t, "b's log-odds, held", held.Weights[0]+held.Weights[2], 2, 1e-12)
	testkit.Near(t, "a's beside it", held.Weights[0], full.Weights[0], 1e-4)
}

// Expected values: the formula, from each unit's own problem and gonum's matrices.
func TestTheSandwichSumsGradientsWithinUnits(t *testing.T) {
	const units = 7
	data := testkit.Table(t, testkit.MadeUp(4, 2100, 3, 1)) // a unit spans blocks
	for name, spec := range families {
		spec.Weights = "count"
		p := problemOf(t, data, spec)
		result, err := p.Exact(t.Context(), nil)
		testkit.Check(t, err)
		inverse, err := result.Factor.Inverse(t.Context(), 1/p.Total)
		testkit.Check(t, err)
		members := make([][]int32, units)
		for i := range int32(p.Data.Len()) {
			p.Data.Units = append(p.Data.Units, i%units)
			members[i%units] = append(members[i%units], i)
		}
		gradients := mat.NewDense(units, p.Size(), nil)
		for unit, positions := range members {
			own := solve.NewProblem(p.Data.With(p.Data.Pick(positions)), p.Family)
			gradient := gradientAt(t, own, result.Weights)
			floats.Scale(own.Total*math.Sqrt(units/(units-1.0)), gradient)
			gradients.SetRow(unit, gradient)
		}
		var want mat.Dense
		bread := mat.NewDense(p.Size(), p.Size(), slices.Clone(inverse))
		want.Product(bread, gradients.T(), gradients, bread)
		got, err := p.Sandwich(t.Context(), result.Weights, inverse)
		testkit.Check(t, err)
		if !floats.EqualApprox(got, want.RawMatrix().Data, 1e-12) {
			t.Errorf("%s: got %v, want %v", name, got, want.RawMatrix().Data)
		}
	}
}
