package solve_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/mat"

	"logitlab/model"
	"logitlab/model/solve"
	"logitlab/model/testkit"
)

// Expected values: central differences, by gonum's fd package.
func TestDerivativesMatchFiniteDifferences(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 333, 2, 1))
	for name, spec := range map[string]model.Spec{
		"binary": {Target: "y"}, "weighted": {Target: "y", Weights: "count"}, "multinomial": {Target: "grade", Weights: "count"},
		"symmetric": {Target: "grade", Penalty: model.Ridge, Lambda: 0.1}, "ordinal": {Target: "grade", Ordinal: true, Weights: "count"},
	} {
		t.Run(name, func(t *testing.T) {
			spec.Features, spec.Interactions, spec.Degree = testkit.Numbers(2, "group"), [][]string{{"x1", "group"}}, 2
			fit, random := testkit.Fit(t, data, spec), rand.New(rand.NewPCG(1, 1))
			p, free := fit.Problem.Clone(), fit.Problem.Estimable()
			evaluate := func(weights []float64, hessian bool) solve.Point {
				at, err := p.Evaluate(t.Context(), weights, hessian)
				testkit.Check(t, err)
				return at
			}
			weights := p.Null()
			for i := range weights {
				if free[i] {
					weights[i] += 0.2 * random.NormFloat64()
				}
			}
			at, size := evaluate(weights, true), len(weights)
			gradient := fd.Gradient(nil, func(w []float64) float64 { return evaluate(w, false).Cost }, weights, &fd.Settings{Formula: fd.Central})
			hessian := mat.NewDense(size, size, nil)
			fd.Jacobian(hessian, func(into, w []float64) { copy(into, evaluate(w, false).Gradient) }, weights, &fd.JacobianSettings{Formula: fd.Central})
			for i := range size {
				for j := range size {
					if free[i] && free[j] {
						testkit.Near(t, fmt.Sprint("Hessian ", i, j), at.Hessian[i*size+j], hessian.At(i, j), 1e-8)
					}
				}
				if free[i] {
					testkit.Near(t, fmt.Sprint("gradient ", i), at.Gradient[i], gradient[i], 1e-8)
				}
			}
		})
	}
}
