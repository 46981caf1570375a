package solve

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/design"
	"logitlab/model/kernel"
)

// Multinomial is the family of unordered classes, each with a score against the first.
type Multinomial struct {
	Count int
	// Symmetric gives the first class a score too, so that a penalty treats all classes alike.
	Symmetric bool
}

// Classes is the number of classes.
func (m Multinomial) Classes() int            { return m.Count }
func (m Multinomial) size(slots int) int      { return m.scores() * slots }
func (m Multinomial) hasFirstIntercept() bool { return !m.Symmetric }
func (m Multinomial) scratchColumns() int     { return m.Count + 3 }

func (m Multinomial) scores() int {
	if m.Symmetric {
		return m.Count
	}
	return m.Count - 1
}

func (m Multinomial) hessianSums(t *design.Transform) int {
	return m.scores() * (m.scores() + 1) / 2 * t.GramSize()
}

func (m Multinomial) setNull(weights, totals []float64) {
	slots := len(weights) / m.scores()
	for score, total := range totals[m.Count-m.scores():] {
		weights[score*slots] = math.Log(total / totals[0])
	}
}

// classScores fills the first scratch columns with each class's score.
func (m Multinomial) classScores(block *design.Block, weights []float64, s *scratch) [][]float64 {
	slots, first := len(weights)/m.scores(), m.Count-m.scores()
	clear(s.columns[0][:block.N])
	for score, column := range s.columns[first:m.Count] {
		block.Scores(column, weights[score*slots:])
	}
	return s.columns[:m.Count]
}

func (m Multinomial) add(t *design.Transform, block *design.Block, seen design.Observations, weights []float64, into sums, s *scratch) {
	n, slots, first := block.N, len(t.Slots), m.Count-m.scores()
	columns := m.classScores(block, weights, s)
	top, total, work := s.columns[m.Count][:n], s.columns[m.Count+1][:n], s.columns[m.Count+2][:n]
	for i, class := range seen.Classes {
		work[i] = columns[class][i]
	}
	kernel.Softmax(columns, top, total)
	into[0] += softmaxLoss(seen, work, top, total)
	if parts := into[1+len(weights):]; len(parts) > 0 {
		m.addCurvature(t, block, seen.Weights, parts, s)
	}
	// The own class's slope is p - 1. As minus the others' sum it keeps its digits, which a far value would magnify.
	for i, class := range seen.Classes {
		columns[class][i] = 0
	}
	sumExcept(work, columns, -1)
	for i, class := range seen.Classes {
		columns[class][i] = -work[i]
	}
	for score, slopes := range columns[first:] {
		block.AddTransposed(into[1+score*slots:], weighted(slopes[:n], seen.Weights))
	}
}

// addCurvature takes each class's probability from the first scratch columns.
func (m Multinomial) addCurvature(t *design.Transform, block *design.Block, weights, parts []float64, s *scratch) {
	columns, work := s.columns[:m.Count], s.columns[m.Count+2][:block.N]
	first := m.Count - m.scores()
	for a := first; a < m.Count; a++ {
		for b := first; b <= a; b++ {
			if a == b {
				sumExcept(work, columns, a) // 1 - p, with all its digits
			} else {
				floats.ScaleTo(work, -1, columns[b][:block.N])
			}
			kernel.Multiply(work, work, columns[a])
			t.NewGram(parts).Add(block, weighted(work, weights), s.gram)
			parts = parts[t.GramSize():]
		}
	}
}

func sumExcept(dst []float64, columns [][]float64, except int) {
	clear(dst)
	for k, column := range columns {
		if k != except {
			kernel.AddScaled(dst, 1, column)
		}
	}
}

func softmaxLoss(seen design.Observations, own, top, total []float64) (loss float64) {
	if seen.Weights != nil {
		for i, w := range seen.Weights {
			loss += w * (top[i] - own[i] + math.Log(total[i]))
		}
		return loss
	}
	// One logarithm serves as many rows as their product allows.
	product := 1.0
	for i := range own {
		loss += top[i] - own[i]
		if product *= total[i]; product > 1e290 {
			loss, product = loss+math.Log(product), 1
		}
	}
	return loss + math.Log(product)
}

// weighted multiplies values in place by weights, if there are any.
func weighted(values, weights []float64) []float64 {
	if weights != nil {
		kernel.Multiply(values, values, weights)
	}
	return values
}

func (m Multinomial) storeHessian(t *design.Transform, hessian, parts []float64, factor float64) {
	slots := len(t.Slots)
	side := m.size(slots)
	for a := range m.scores() {
		for b := range a + 1 {
			gram := t.NewGram(parts)
			gram.Store(hessian[a*slots*side+b*slots:], side, factor)
			gram.Store(hessian[b*slots*side+a*slots:], side, factor)
			parts = parts[t.GramSize():]
		}
	}
}

func (m Multinomial) margins(block *design.Block, classes []int32, direction []float64, s *scratch, report func(float64)) {
	columns := m.classScores(block, direction, s)
	for i, own := range classes {
		for rival, column := range columns {
			if rival != int(own) {
				report(columns[own][i] - column[i])
			}
		}
	}
}
