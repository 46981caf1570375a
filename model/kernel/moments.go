package kernel

import "math"

// Moments accumulates the count, mean, spread and range of numbers.
type Moments struct {
	Count, Mean, Min, Max float64
	// squares is the sum of squared distances from the mean.
	squares float64
}

// SD is the standard deviation of the population.
func (m *Moments) SD() float64 { return math.Sqrt(m.squares / m.Count) }

// SampleSD is the standard deviation estimated from a sample.
func (m *Moments) SampleSD() float64 { return math.Sqrt(m.squares / (m.Count - 1)) }

// Add takes in numbers with their weights, which may be nil. It passes over NaN, and returns how many there were.
func (m *Moments) Add(numbers, weights []float64) (missing int) {
	for from := 0; from < len(numbers); from += MaxBlock {
		to := min(len(numbers), from+MaxBlock)
		var block Moments
		if weights == nil {
			block = plainMoments(numbers[from:to])
		}
		if weights != nil || math.IsNaN(block.Mean) {
			var skipped int
			block, skipped = carefulMoments(numbers, weights, from, to)
			missing += skipped
		}
		m.Merge(block)
	}
	return missing
}

// Merge takes in other numbers' moments.
func (m *Moments) Merge(other Moments) {
	if m.Count == 0 || other.Count == 0 {
		if other.Count > 0 {
			*m = other
		}
		return
	}
	count, gap := m.Count+other.Count, other.Mean-m.Mean
	m.squares += other.squares + gap*gap*m.Count*other.Count/count
	m.Mean += gap * other.Count / count
	m.Count, m.Min, m.Max = count, min(m.Min, other.Min), max(m.Max, other.Max)
}

// fromSums turns sums of distances from a nearby origin into moments. That keeps the digits of numbers such as timestamps.
func fromSums(origin, count, sum, squares, least, most float64) Moments {
	return Moments{Count: count, Mean: origin + sum/count, Min: least, Max: most, squares: max(0, squares-sum*sum/count)}
}

// plainMoments has a mean of NaN if any number is NaN.
func plainMoments(numbers []float64) Moments {
	if vectorised(len(numbers)) != len(numbers) {
		return Moments{Mean: math.NaN()}
	}
	sum, squares, least, most := momentsVector(&numbers[0], len(numbers))
	return fromSums(numbers[0], float64(len(numbers)), sum, squares, least, most)
}

func carefulMoments(numbers, weights []float64, from, to int) (m Moments, missing int) {
	var origin, count, sum, squares float64
	least, most := math.Inf(1), math.Inf(-1)
	for i := from; i < to; i++ {
		x, w := numbers[i], 1.0
		if math.IsNaN(x) {
			missing++
			continue
		}
		if weights != nil {
			w = weights[i]
		}
		if count == 0 {
			origin = x
		}
		if x < least {
			least = x
		}
		if x > most {
			most = x
		}
		x -= origin
		count, sum, squares = count+w, sum+w*x, squares+w*x*x
	}
	if count == 0 {
		return Moments{}, missing
	}
	return fromSums(origin, count, sum, squares, least, most), missing
}
