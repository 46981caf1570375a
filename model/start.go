package model

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

// findStart answers the choices and then the numbers, each as the rows do that are like the case so far.
// So a non-smoker smokes no cigarettes.
func (s *sampledAnswers) findStart(gaps []Gap) []float64 {
	start := slices.Repeat([]float64{math.NaN()}, len(s.questions))
	alike := make([]int, s.Len())
	for at := range alike {
		alike[at] = at
	}
	for _, i := range s.choicesFirst() {
		candidates := s.candidates(i, alike)
		start[i] = candidates[0]
		for _, place := range candidates {
			if fitsIn(gaps, start, i, place) {
				start[i] = place
				break
			}
		}
		same := slices.DeleteFunc(slices.Clone(alike), func(at int) bool { return s.places[i][at] != start[i] })
		if len(same) >= smallestGroup && (s.questions[i].Choices != nil || 2*len(same) > len(alike)) {
			alike = same
		}
	}
	return start
}

func (s *sampledAnswers) choicesFirst() []int {
	var choices, numbers []int
	for i := range s.questions {
		if s.questions[i].Choices != nil {
			choices = append(choices, i)
		} else {
			numbers = append(numbers, i)
		}
	}
	return append(choices, numbers...)
}

// fitsIn reports an answer that falls in no gap beside the answers so far.
func fitsIn(gaps []Gap, places []float64, question int, place float64) bool {
	tried := slices.Clone(places[:min(len(places), mostGapQuestions)])
	if question >= len(tried) {
		return true
	}
	tried[question] = place
	return !slices.ContainsFunc(gaps, func(g Gap) bool {
		return (g.First == question || g.Second == question) && g.Holds(tried)
	})
}

// candidates lists some rows' ordinary answers to a question, the most ordinary first.
func (s *sampledAnswers) candidates(question int, rows []int) []float64 {
	q := &s.questions[question]
	if q.Choices == nil {
		return append(s.middleValues(question, thinned(rows, medianRows)), q.Typical())
	}
	totals := map[float64]float64{}
	for _, at := range rows {
		if place := s.places[question][at]; !math.IsNaN(place) {
			totals[place] += s.Weight(at)
		}
	}
	places := slices.Sorted(maps.Keys(totals))
	places = slices.DeleteFunc(places, func(place float64) bool { return q.Text(place) == "" })
	slices.SortStableFunc(places, func(a, b float64) int { return cmp.Compare(totals[b], totals[a]) })
	return append(places, q.Typical())
}

// middleValues returns the median and some values around it. They are rounded, unless many rows share them.
func (s *sampledAnswers) middleValues(question int, rows []int) []float64 {
	values := make([]float64, 0, len(rows))
	weights := make([]float64, 0, len(rows))
	for _, at := range rows {
		if value := s.places[question][at]; !math.IsNaN(value) {
			values = append(values, value)
			weights = append(weights, s.Weight(at))
		}
	}
	if len(values) == 0 {
		return nil
	}
	stat.SortWeighted(values, weights)
	q := &s.questions[question]
	var middle []float64
	for _, share := range []float64{0.5, 0.4, 0.6, 0.25, 0.75, 0.1, 0.9} {
		value := stat.Quantile(share, stat.Empirical, values, weights)
		from, _ := slices.BinarySearch(values, value)
		to, _ := slices.BinarySearch(values, above(value))
		if rounded := q.Rounded(value); floats.Sum(weights[from:to]) < smallestGroup && !q.IsOutside(rounded) {
			value = rounded
		}
		middle = append(middle, value)
	}
	return middle
}
