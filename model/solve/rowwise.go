package solve

import (
	"math"

	"logitlab/model/design"
	"logitlab/model/kernel"
)

// Rowwise holds at most a block of rows' scores, and the first and second derivatives of each row's loss by them.
// Each has a column for each score.
type Rowwise struct {
	Scores, Slopes, Curvatures [][]float64
	Thresholds                 []float64
}

// Derive returns the summed loss.
func (Binary) Derive(seen design.Observations, at Rowwise) float64 {
	return kernel.LogLoss(at.Scores[0], seen.Classes, seen.Weights, at.Slopes[0], at.Curvatures[0])
}

// Derive returns the summed loss. It is for the symmetric family, in which each class has a score.
func (Multinomial) Derive(seen design.Observations, at Rowwise) float64 {
	var own, top, total [kernel.MaxBlock]float64
	n := seen.Len()
	for class, scores := range at.Scores {
		copy(at.Slopes[class], scores)
	}
	kernel.Softmax(at.Slopes, top[:n], total[:n])
	for class, probabilities := range at.Slopes {
		for i, p := range probabilities {
			at.Curvatures[class][i] = p * (1 - p)
		}
	}
	for i, class := range seen.Classes {
		own[i] = at.Scores[class][i]
		at.Slopes[class][i]--
	}
	for class := range at.Scores {
		weighted(at.Slopes[class], seen.Weights)
		weighted(at.Curvatures[class], seen.Weights)
	}
	return softmaxLoss(seen, own[:n], top[:n], total[:n])
}

// Derive returns the summed loss.
func (o Ordinal) Derive(seen design.Observations, at Rowwise) (loss float64) {
	var shifted, slopes, curvatures [kernel.MaxBlock]float64
	n := seen.Len()
	clear(at.Slopes[0])
	clear(at.Curvatures[0])
	for side := range 2 {
		sign := shiftByThreshold(shifted[:n], at.Scores[0], seen.Classes, at.Thresholds, side)
		loss += kernel.LogLoss(shifted[:n], noClass[:n], seen.Weights, slopes[:n], curvatures[:n])
		kernel.AddScaled(at.Slopes[0], -sign, slopes[:n])
		kernel.AddScaled(at.Curvatures[0], 1, curvatures[:n])
	}
	for below, total := range seen.ClassTotals(o.Count)[1 : o.Count-1] {
		loss += total * gapLoss(at.Thresholds[below+1]-at.Thresholds[below])
	}
	return loss
}

// gapLoss is what an individual between two thresholds adds to its two binary losses.
func gapLoss(gap float64) float64 { return -math.Log(-math.Expm1(-gap)) }
