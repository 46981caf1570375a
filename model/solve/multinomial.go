package solve

import (
	"math"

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
	for score, probabilities := range columns[first:] {
		class := int32(first + score)
		for i, own := range seen.Classes {
			var hit int
			if own == class {
				hit = 1
			}
			work[i] = probabilities[i] - float64(hit)
		}
		block.AddTransposed(into[1+score*slots:], weighted(work, seen.Weights))
	}
	parts := into[1+len(weights):]
	for a := first; a < m.Count && len(parts) > 0; a++ {
		for b := first; b <= a; b++ {
			if a == b {
				kernel.Standardise(work, columns[a], 1, -1)
			} else {
				kernel.Standardise(work, columns[b], 0, -1)
			}
			kernel.Multiply(work, work, columns[a])
			t.NewGram(parts).Add(block, weighted(work, seen.Weights), s.gram)
			parts = parts[t.GramSize():]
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
