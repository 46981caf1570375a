package assess

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"logitlab/model/design"
	"logitlab/model/kernel"
)

// The fits here have at most four weights, on pooled rows whose variances need their squared weights. The model's own
// solver cannot take those, and setting it up would cost a bootstrap sample more than these fits do.

// outcomes is what happened at each predicted log-odds.
type outcomes struct {
	logits  []float64
	classes []int32
	counts  []float64
	// squares is nil without sampling weights.
	squares []float64
}

func logitOf(p float64) float64 {
	p = min(max(p, 1e-15), 1-1e-15)
	return math.Log(p / (1 - p))
}

// pool takes the neighbouring thresholds of a large ranking at their mean, which moves a figure by about 1e-6.
func (r *Ranking) pool() *outcomes {
	const large, oddsApart, usualPools = 2000, 1.001, 1 << 14
	room := min(len(r.Thresholds), usualPools)
	o := &outcomes{logits: make([]float64, 0, room), classes: make([]int32, 0, room), counts: make([]float64, 0, room)}
	for i := 0; i < len(r.Thresholds); {
		bottom := r.Thresholds[i]
		if len(r.Thresholds) > large {
			bottom = min(bottom, bottom/(bottom+(1-bottom)*oddsApart))
		}
		var pools [2]pool
		for ; i < len(r.Thresholds) && r.Thresholds[i] >= bottom; i++ {
			positives, negatives := r.group(i)
			positiveSquares, negativeSquares := r.squares.group(i)
			pools[0].add(r.Thresholds[i], negatives, negativeSquares)
			pools[1].add(r.Thresholds[i], positives, positiveSquares)
		}
		for class, p := range pools {
			if p.count <= 0 {
				continue
			}
			o.logits = append(o.logits, logitOf(p.sum/p.count))
			o.classes = append(o.classes, int32(class))
			o.counts = append(o.counts, p.count)
			if r.squares != r {
				o.squares = append(o.squares, p.squares)
			}
		}
	}
	return o
}

// pool is individuals of one class and of nearly one probability.
type pool struct{ sum, count, squares float64 }

func (p *pool) add(probability, count, squares float64) {
	p.sum += probability * count
	p.count += count
	p.squares += squares
}

// shape is what may be added to the predicted log-odds: an intercept, and so many columns of a spline in them.
// The first column is the log-odds itself, and needs no knots.
type shape struct {
	width  int
	spline design.Spline
}

var (
	shifted  = shape{width: 0}
	straight = shape{width: 1}
)

func (s shape) columnsAt(logits []float64) [][]float64 {
	columns := [][]float64{slices.Repeat([]float64{1}, len(logits))}
	for column := range s.width {
		columns = append(columns, s.spline.Values(make([]float64, len(logits)), logits, column))
	}
	return columns
}

// recalibration is the weights of a shape that fit the outcomes best.
type recalibration struct {
	shape
	weights    []float64
	covariance mat.Matrix
}

// at returns the fitted log-odds for a predicted one.
func (c *recalibration) at(logit float64) (fitted, standardError float64) {
	values := slices.Concat(c.columnsAt([]float64{logit})...)
	vector := mat.NewVecDense(len(values), values)
	return logit + floats.Dot(values, c.weights), math.Sqrt(mat.Inner(vector, c.covariance, vector))
}

// recalibrate finds the maximum likelihood by Newton's method, and returns nil if there is none.
func (o *outcomes) recalibrate(s shape) *recalibration {
	const mostSteps, settled, singular = 40, 1e-7, 1e13
	f := newRecalibrator(o, s)
	loss := f.evaluate(f.weights)
	for range mostSteps {
		var information mat.Cholesky
		if !information.Factorize(f.products(f.curvatures)) || information.Cond() > singular {
			return nil
		}
		inverse := new(mat.SymDense)
		if information.InverseTo(inverse) != nil {
			return nil
		}
		var step mat.VecDense
		step.MulVec(inverse, f.gradient())
		// Under separation the loss settles, but the steps stay long.
		if mat.Norm(&step, math.Inf(1)) < settled {
			floats.Sub(f.weights, step.RawVector().Data)
			return &recalibration{shape: s, weights: f.weights, covariance: f.covariance(inverse)}
		}
		loss = f.descend(step.RawVector().Data, loss)
	}
	return nil
}

// recalibrator holds one fit's columns, and the loss's derivatives where it was last evaluated.
type recalibrator struct {
	*outcomes
	columns                     [][]float64
	weights                     []float64
	slopes, curvatures, scratch []float64
}

func newRecalibrator(o *outcomes, s shape) *recalibrator {
	return &recalibrator{
		outcomes:   o,
		columns:    s.columnsAt(o.logits),
		weights:    make([]float64, 1+s.width),
		slopes:     make([]float64, len(o.logits)),
		curvatures: make([]float64, len(o.logits)),
		scratch:    make([]float64, len(o.logits)),
	}
}

func (f *recalibrator) evaluate(weights []float64) (loss float64) {
	scores := f.scratch
	copy(scores, f.logits)
	for j, column := range f.columns {
		floats.AddScaled(scores, weights[j], column)
	}
	for from := 0; from < len(scores); from += kernel.MaxBlock {
		block := scores[from:min(from+kernel.MaxBlock, len(scores))]
		loss += kernel.LogLoss(block, f.classes[from:], f.counts[from:], f.slopes[from:], f.curvatures[from:])
	}
	return loss
}

// descend takes a step back from the gradient, halved until the loss does not rise, and returns the new loss.
func (f *recalibrator) descend(step []float64, before float64) (loss float64) {
	const mostHalvings, rounding = 60, 1e-12
	trial := make([]float64, len(step))
	for halvings := range mostHalvings {
		floats.AddScaledTo(trial, f.weights, -math.Ldexp(1, -halvings), step)
		loss = f.evaluate(trial)
		if loss <= before*(1+rounding) {
			break
		}
	}
	f.weights = trial
	return loss
}

func (f *recalibrator) gradient() *mat.VecDense {
	gradient := mat.NewVecDense(len(f.columns), nil)
	for j, column := range f.columns {
		gradient.SetVec(j, floats.Dot(column, f.slopes))
	}
	return gradient
}

// products sums the products of each pair of columns, with a factor for each row.
func (f *recalibrator) products(factors []float64) *mat.SymDense {
	sums := mat.NewSymDense(len(f.columns), nil)
	for j, column := range f.columns {
		kernel.Multiply(f.scratch, column, factors)
		for k, other := range f.columns[:j+1] {
			sums.SetSym(k, j, floats.Dot(f.scratch, other))
		}
	}
	return sums
}

// covariance is the inverse of the information, or under sampling weights the sandwich made with it.
func (f *recalibrator) covariance(inverse *mat.SymDense) mat.Matrix {
	if f.squares == nil {
		return inverse
	}
	spreads := make([]float64, len(f.squares))
	for i, squares := range f.squares {
		residual := f.slopes[i] / f.counts[i]
		spreads[i] = squares * residual * residual
	}
	var sandwich mat.Dense
	sandwich.Product(inverse, f.products(spreads), inverse)
	return &sandwich
}
