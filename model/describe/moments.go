package describe

import (
	"math"

	"logitlab/model"
	"logitlab/model/design"
)

// moments holds sums of the powers of some numbers' distances from their mean. It differs from the kernel's in
// taking every class in one pass, and in having the cubes.
type moments struct{ cases, weight, mean, squares, cubes float64 }

// momentsByClass adds up distances from each class's first number, so that equal numbers have no spread at all.
func momentsByClass(numbers []float64, seen design.Observations, classes int) []moments {
	all := make([]moments, classes)
	origins := make([]float64, classes)
	for i, x := range numbers {
		if math.IsNaN(x) {
			continue
		}
		class := seen.Classes[i]
		m := &all[class]
		if m.cases == 0 {
			origins[class] = x
		}
		m.cases += seen.Counted(i)
		m.weight += seen.Weight(i)
		m.mean += seen.Weight(i) * (x - origins[class])
	}
	for class, origin := range origins {
		all[class].mean = origin + all[class].mean/all[class].weight
	}
	for i, x := range numbers {
		if !math.IsNaN(x) {
			m := &all[seen.Classes[i]]
			gap := x - m.mean
			m.squares += seen.Weight(i) * gap * gap
			m.cubes += seen.Weight(i) * gap * gap * gap
		}
	}
	return all
}

func merged(parts []moments) moments {
	var all moments
	for _, part := range parts {
		if part.weight > 0 {
			all.cases += part.cases
			all.weight += part.weight
			all.mean += (part.mean - all.mean) * (part.weight / all.weight)
		}
	}
	for _, part := range parts {
		if gap := part.mean - all.mean; part.weight > 0 {
			all.squares += part.squares + part.weight*gap*gap
			all.cubes += part.cubes + 3*gap*part.squares + part.weight*gap*gap*gap
		}
	}
	return all
}

func (m moments) skewness() float64 { return m.cubes / m.weight / math.Pow(m.squares/m.weight, 1.5) }

func (m moments) spread() Spread {
	if m.cases == 0 {
		return Spread{Mean: model.NoFigure(), SD: model.NoFigure()}
	}
	variance := m.squares / m.weight * m.cases / (m.cases - 1)
	return Spread{Cases: m.cases, Mean: model.Figure(m.mean), SD: model.Figure(math.Sqrt(variance))}
}
