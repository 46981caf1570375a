package describe

import (
	"math"

	"logitlab/model"
)

// meanOverPairs averages a difference over all pairs of classes. It does not exist if that of some pair does not.
func meanOverPairs(classes int, apart func(a, b int) float64) model.Figure {
	var sum, pairs float64
	for a := range classes {
		for b := range a {
			sum += apart(a, b)
			pairs++
		}
	}
	if mean := model.Figure(sum / pairs); mean.Exists() {
		return mean
	}
	return model.NoFigure()
}

// meansApart is the difference of two means, in their pooled standard deviation.
func meansApart(a, b Spread) float64 {
	return math.Abs(float64(a.Mean-b.Mean)) / math.Sqrt(float64(a.SD*a.SD+b.SD*b.SD)/2)
}

// levelsApart is Yang and Dalton's Mahalanobis distance between two classes' shares of the levels. Their mean
// covariance is that of the mean shares less a term of rank one, so no matrix needs inverting.
func levelsApart(levels []Group, totals []float64, a, b int) float64 {
	var distance, overlap float64
	for _, level := range levels {
		first := level.Counts[a] / totals[a]
		second := level.Counts[b] / totals[b]
		if sum := first + second; sum != 0 {
			distance += (first - second) * (first - second) / sum
			overlap += first * second / sum
		}
	}
	return math.Sqrt(distance / overlap)
}
