package solve

import (
	"context"
	"math"
	"slices"

	"logitlab/model/kernel"
)

// propose minimises the penalised quadratic model of the cost. It returns the
// step's size in the Hessian's measure, and the fall in the loss that the model expects.
func (path *Path) propose(ctx context.Context, lambda, tolerance float64) (size, fall float64, err error) {
	n := len(path.weights)
	// slopes is the model's gradient at the proposed weights.
	slopes := slices.Clone(path.at.Gradient)
	shift := func() []float64 {
		step := moved(path.weights, -1, path.at.Weights)
		copy(slopes, path.at.Gradient)
		for i, change := range step {
			if change != 0 {
				kernel.AddScaled(slopes, change, path.hessian[i*n:])
			}
		}
		return step
	}
	shift()
	// Sweeps over single weights crawl when terms are correlated, and a direct solve then finishes the job.
	for round := 0; round < 50 && !path.sweep(ctx, lambda, slopes, tolerance/100); round++ {
		if err := path.solveActive(ctx, lambda, slopes); err != nil {
			return 0, 0, err
		}
		shift()
	}
	step := shift()
	along := kernel.Dot(step, path.at.Gradient)
	size = kernel.Dot(step, slopes) - along
	fall = -along - size/2
	for i, change := range step {
		size += lambda * (1 - path.mix) * change * change * path.spread[i] * path.spread[i]
	}
	return size, fall, ctx.Err()
}

// sweep runs coordinate descent for about as long as a direct solve would take, and reports whether it settled.
func (path *Path) sweep(ctx context.Context, lambda float64, slopes []float64, tolerance float64) bool {
	n := len(slopes)
	for sweeps, active := 0, 0; sweeps < 3+active*active/(6*n); sweeps++ {
		largest := 0.0
		active = 0
		for i, free := range path.free {
			bend, spread := path.hessian[i*n+i], path.spread[i]
			total := bend + lambda*(1-path.mix)*spread*spread
			if !free || total <= 0 {
				continue
			}
			pull := bend*path.weights[i] - slopes[i]
			next := math.Copysign(max(0, math.Abs(pull)-lambda*path.mix*spread), pull)/total + 0
			if change := next - path.weights[i]; change != 0 {
				kernel.AddScaled(slopes, change, path.hessian[i*n:])
				path.weights[i], largest, active = next, max(largest, total*change*change), active+1
			}
		}
		if largest < tolerance || ctx.Err() != nil {
			return true
		}
	}
	return false
}

// solveActive takes a Newton step in the weights that are not zero, as far as none changes its sign.
func (path *Path) solveActive(ctx context.Context, lambda float64, slopes []float64) error {
	var active []int
	for i, w := range path.weights {
		if path.free[i] && (w != 0 || path.spread[i]*path.mix == 0) {
			active = append(active, i)
		}
	}
	m, n := len(active), len(slopes)
	matrix, gradient := make([]float64, m*m), make([]float64, m)
	for a, i := range active {
		for b, j := range active[:a+1] {
			matrix[a*m+b] = path.hessian[i*n+j]
		}
		ridge := lambda * (1 - path.mix) * path.spread[i] * path.spread[i]
		matrix[a*m+a] += ridge
		gradient[a] = slopes[i] + ridge*path.weights[i] + math.Copysign(lambda*path.mix*path.spread[i], path.weights[i])
	}
	factor, err := factorise(ctx, matrix, slices.Repeat([]bool{true}, m), redundantShare)
	if err != nil {
		return err
	}
	step, length := factor.Solve(gradient), 1.0
	for a, i := range active {
		if reach := path.weights[i] / step[a]; path.spread[i]*path.mix > 0 && reach > 0 {
			length = min(length, reach)
		}
	}
	for a, i := range active {
		path.weights[i] -= length * step[a]
	}
	return nil
}
