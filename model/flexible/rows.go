package flexible

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/design"
	"logitlab/model/kernel"
	"logitlab/model/solve"
)

// rows holds each observation's scores, and the derivatives of its loss by them.
type rows struct {
	seen   design.Observations
	family solve.Family
	// These have a column for each score.
	scores, slopes, curvatures [][]float64
	thresholds                 []float64
	// loss is the sum over the individuals, of whom there are total.
	loss, total float64
}

func newRows(seen design.Observations, family solve.Family, intercepts, thresholds []float64) *rows {
	r := &rows{seen: seen, family: family, thresholds: thresholds}
	r.total = floats.Sum(seen.ClassTotals(family.Classes()))
	for _, intercept := range intercepts {
		r.scores = append(r.scores, slices.Repeat([]float64{intercept}, seen.Len()))
		r.slopes = append(r.slopes, make([]float64, seen.Len()))
		r.curvatures = append(r.curvatures, make([]float64, seen.Len()))
	}
	return r
}

// sum visits the observations a block at a time, and returns the total of so many sums that the visits add to.
// The blocks are shared out in a way that does not depend on the cores, so neither does the total.
func (r *rows) sum(ctx context.Context, size int, visit func(from, to int, sums []float64)) ([]float64, error) {
	const leastRows, mostSegments = 16 * kernel.MaxBlock, 16
	n := r.seen.Len()
	sums := make([][]float64, min(mostSegments, max(1, n/max(leastRows, 4*size))))
	err := kernel.Each(ctx, len(sums), func(_, segment int) error {
		sums[segment] = make([]float64, size)
		end := (segment + 1) * n / len(sums)
		for from := segment * n / len(sums); from < end; from += kernel.MaxBlock {
			visit(from, min(end, from+kernel.MaxBlock), sums[segment])
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, segment := range sums[1:] {
		floats.Add(sums[0], segment)
	}
	return sums[0], nil
}

// change lets a function change the scores of each block, and works out the loss and its derivatives again.
func (r *rows) change(ctx context.Context, edit func(from int, scores [][]float64)) error {
	loss, err := r.sum(ctx, 1, func(from, to int, loss []float64) {
		scores := between(r.scores, from, to)
		edit(from, scores)
		at := solve.Rowwise{
			Scores:     scores,
			Thresholds: r.thresholds,
			Slopes:     between(r.slopes, from, to),
			Curvatures: between(r.curvatures, from, to),
		}
		loss[0] += r.family.Derive(r.seen.Part(from, to-from), at)
	})
	if err == nil {
		r.loss = loss[0]
	}
	return err
}

// derive works out the loss and its derivatives at the present scores.
func (r *rows) derive(ctx context.Context) error { return r.change(ctx, func(int, [][]float64) {}) }

func between(columns [][]float64, from, to int) [][]float64 {
	parts := make([][]float64, len(columns))
	for i, column := range columns {
		parts[i] = column[from:to]
	}
	return parts
}

// raise adds an amount for each of an effect's cells to the scores.
func (r *rows) raise(ctx context.Context, e *effect, amounts []float64) error {
	return r.change(ctx, func(from int, scores [][]float64) {
		var space [kernel.MaxBlock]int32
		places := space[:len(scores[0])]
		e.places(places, from)
		for k, score := range scores {
			own := amounts[k*e.groups*e.cells:]
			for i, place := range places {
				score[i] += own[place]
			}
		}
	})
}

// histogram counts the rows into an effect's cells.
func (r *rows) histogram(ctx context.Context, e *effect) (histogram, error) {
	heights := e.heights()
	size := len(heights)
	sums, err := r.sum(ctx, 2*size, func(from, to int, sums []float64) {
		var space [kernel.MaxBlock]int32
		places := space[:to-from]
		e.places(places, from)
		for k := range r.scores {
			pulls := sums[k*e.groups*e.cells:]
			curvatures := pulls[size:]
			ownSlopes, ownCurvatures := r.slopes[k][from:to], r.curvatures[k][from:to]
			for i, place := range places {
				pulls[place] -= ownSlopes[i]
				curvatures[place] += ownCurvatures[i]
			}
		}
	})
	if err != nil {
		return histogram{}, err
	}
	h := histogram{pulls: sums[:size], curvatures: sums[size:]}
	for cell, height := range heights {
		h.pulls[cell] += h.curvatures[cell] * height
	}
	return h, nil
}

// moveThresholds takes a Newton step towards thresholds that put the right number of individuals above each.
func (r *rows) moveThresholds(ctx context.Context) error {
	count := len(r.thresholds)
	if count == 0 {
		return nil
	}
	sums, err := r.sum(ctx, 2*count, func(from, to int, sums []float64) {
		for i := from; i < to; i++ {
			for k, threshold := range r.thresholds {
				above := kernel.Sigmoid(r.scores[0][i] - threshold)
				sums[k] += r.seen.Weight(i) * (above - oneIf(int(r.seen.Classes[i]) > k))
				sums[count+k] += r.seen.Weight(i) * above * (1 - above)
			}
		}
	})
	if err != nil {
		return err
	}
	const leastGap = 1e-6
	for k := range r.thresholds {
		r.thresholds[k] += max(-1, min(1, sums[k]/(sums[count+k]+1)))
		if k > 0 {
			r.thresholds[k] = max(r.thresholds[k], r.thresholds[k-1]+leastGap)
		}
	}
	return r.derive(ctx)
}
