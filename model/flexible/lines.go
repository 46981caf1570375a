package flexible

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/kernel"
	"logitlab/model/solve"
)

// Where numbers are much alike and their difference matters, neither's line can move far while the other is held.
// So the straight lines also take a step together.

const (
	// trendColumn is the position of the straight line among the columns of a number's own effect.
	trendColumn = 1
	// mostLines keeps that step quicker than a sweep.
	mostLines = 1000
)

// lines is the effects that have a straight line.
type lines struct {
	// effects holds their positions among all the effects.
	effects []int
	// products holds the mean product of each two lines, in a sample of the rows.
	products []float64
}

// line returns an effect's straight line in each cell, and the cell of each observation.
func (e *effect) line() (values []float64, cells []uint16) {
	return e.columns[trendColumn].values, e.numbers[0].cells
}

func (s *search) findLines(ctx context.Context) error {
	var positions []int
	for at, e := range s.effects {
		if e.numbers != nil && e.has(plain) && len(positions) < mostLines {
			positions = append(positions, at)
		}
	}
	count, n := len(positions), s.seen.Len()
	size := min(n, max(2000, 4*count))
	samples := make([][]float64, count)
	for j, at := range positions {
		values, cells := s.effects[at].line()
		for i := range size {
			samples[j] = append(samples[j], values[cells[i*n/size]])
		}
	}
	s.lines = lines{effects: positions, products: make([]float64, count*count)}
	return kernel.Each(ctx, count, func(_, j int) error {
		for other, sample := range samples[:j+1] {
			s.lines.products[j*count+other] = kernel.Dot(samples[j], sample) / float64(size)
		}
		return nil
	})
}

// moveLines takes about a Newton step in all the straight lines at once.
func (s *search) moveLines(ctx context.Context) error {
	if len(s.lines.effects) < 2 {
		return nil
	}
	// The step is given to pressOn as the way from a position that lies as far in the other direction.
	behind := s.position()
	for score, scores := range behind.scores {
		steps, err := s.stepOfLines(ctx, score)
		if err != nil {
			return err
		}
		for j, at := range s.lines.effects {
			e := s.effects[at]
			behind.weights[at][score*len(e.columns)+trendColumn] -= steps[j]
			values, cells := e.line()
			for i, cell := range cells {
				scores[i] -= steps[j] * values[cell]
			}
		}
	}
	return s.pressOn(ctx, behind)
}

func (s *search) stepOfLines(ctx context.Context, score int) ([]float64, error) {
	count := len(s.lines.effects)
	pulls := make([]float64, count)
	curvatures := floats.ScaleTo(make([]float64, count*count), floats.Sum(s.curvatures[score]), s.lines.products)
	for j, at := range s.lines.effects {
		e := s.effects[at]
		values, cells := e.line()
		pull := -e.weights[score][trendColumn] / e.variances[plain]
		for i, slope := range s.slopes[score] {
			pull -= slope * values[cells[i]]
		}
		pulls[j] = pull
		curvatures[j*count+j] += 1 / e.variances[plain]
	}
	factor, err := solve.Factorise(ctx, curvatures, slices.Repeat([]bool{true}, count))
	if err != nil {
		return nil, err
	}
	return factor.Solve(pulls), nil
}
