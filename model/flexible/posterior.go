package flexible

import (
	"context"
	"math"
	"slices"

	"logitlab/model/kernel"
	"logitlab/model/solve"
)

// histogram is the log-likelihood of an effect's heights h, to second order, with all other effects held:
// the sum over the cells of pull*h - curvature*h*h/2.
type histogram struct{ pulls, curvatures []float64 }

// quadratic is the same for one block's weights w: pulls'w - w'(curvatures)w/2.
type quadratic struct{ pulls, curvatures []float64 }

func (e *effect) quadratics(h histogram) []quadratic {
	side := len(e.columns)
	all := make([]quadratic, len(e.weights))
	weighted := make([]float64, e.cells)
	for block := range all {
		q := quadratic{pulls: make([]float64, side), curvatures: make([]float64, side*side)}
		for i, c := range e.columns {
			q.pulls[i] = kernel.Dot(c.values, h.pulls[block*e.cells:])
			kernel.Multiply(weighted, c.values, h.curvatures[block*e.cells:])
			for j, other := range e.columns[:i+1] {
				q.curvatures[i*side+j] = kernel.Dot(weighted, other.values)
			}
		}
		all[block] = q
	}
	return all
}

// posterior is one block's weights under a normal prior with a mean of 0.
type posterior struct {
	means  []float64
	factor *solve.Factor
	// support is the logarithm of how much likelier the rows are than if all the weights were 0.
	support float64
}

// posterior leaves out the kinds of column that have no variance.
func (e *effect) posterior(q quadratic, variances *[kinds]float64) posterior {
	side := len(e.columns)
	precision := slices.Clone(q.curvatures)
	used := make([]bool, side)
	volume := 0.0
	for i, c := range e.columns {
		if variance := variances[c.kind]; variance > 0 {
			used[i] = true
			precision[i*side+i] += 1 / variance
			volume += math.Log(variance)
		}
	}
	factor, _ := solve.Factorise(context.Background(), precision, used) // only cancelling fails
	means := factor.Solve(q.pulls)
	support := (kernel.Dot(means, q.pulls) - factor.LogDeterminant() - volume) / 2
	return posterior{means: means, factor: factor, support: support}
}

func (p posterior) covariance() []float64 {
	covariance, _ := p.factor.Inverse(context.Background(), 1) // only cancelling fails
	return covariance
}

// support adds up the support of all blocks, under some variances.
func (e *effect) support(all []quadratic, variances [kinds]float64) (sum float64) {
	for _, q := range all {
		sum += e.posterior(q, &variances).support
	}
	return sum
}

// tally is what some weights say of their variance.
type tally struct {
	squares float64
	// freedom counts the weights that the rows determine, rather than the prior.
	freedom float64
}

// variance is MacKay's estimate, drawn towards a usual variance as if so many more weights had shown that.
func (t tally) variance(usual, weights float64) float64 {
	return (t.squares + weights*usual) / (t.freedom + weights)
}

// best returns each block's likeliest weights, and notes what they say of the variances.
func (e *effect) best(h histogram) [][]float64 {
	weights := make([][]float64, len(e.weights))
	e.evidence = [kinds]tally{}
	for block, q := range e.quadratics(h) {
		p := e.posterior(q, &e.variances)
		covariance := p.covariance()
		for i, c := range e.columns {
			e.evidence[c.kind].squares += p.means[i] * p.means[i]
			e.evidence[c.kind].freedom += 1 - covariance[i*len(e.columns)+i]/e.variances[c.kind]
		}
		weights[block] = p.means
	}
	return weights
}
