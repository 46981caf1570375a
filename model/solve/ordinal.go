package solve

import (
	"math"

	"logitlab/model/design"
	"logitlab/model/kernel"
)

// Ordinal is the proportional-odds family: logit P(class <= k) = threshold[k] - score.
type Ordinal struct{ Count int }

// Classes is the number of classes.
func (o Ordinal) Classes() int          { return o.Count }
func (Ordinal) scores() int             { return 1 }
func (o Ordinal) size(slots int) int    { return slots + o.Count - 1 }
func (Ordinal) hasFirstIntercept() bool { return false }
func (Ordinal) scratchColumns() int     { return 7 }

// The Hessian's parts are the Gram of the slots, then a whole row for each threshold.
func (o Ordinal) hessianSums(t *design.Transform) int {
	return t.GramSize() + (o.Count-1)*o.size(len(t.Slots))
}

func (o Ordinal) thresholds(weights []float64) []float64 { return weights[len(weights)-o.Count+1:] }

func (o Ordinal) setNull(weights, totals []float64) {
	var all, below float64
	for _, total := range totals {
		all += total
	}
	for k := range o.Count - 1 {
		below += totals[k]
		o.thresholds(weights)[k] = kernel.Logit(below / all)
	}
}

// A class's probability is sigmoid(upper) * sigmoid(-lower) * (1 - exp(lower-upper)), where upper and
// lower are its thresholds less the score. So its loss is two binary losses and a term in the thresholds alone.
func (o Ordinal) add(t *design.Transform, block *design.Block, seen design.Observations, weights []float64, into sums, s *scratch) {
	n, slots, thresholds := block.N, len(t.Slots), o.thresholds(weights)
	scores, shifted := s.columns[0][:n], s.columns[1][:n]
	block.Scores(scores, weights)
	block.AddOffset(scores)
	gradient, parts := into[1:1+len(weights)], into[1+len(weights):]
	for side := range 2 { // the lower threshold, then the upper
		slopes, curvatures := s.columns[2+side][:n], s.columns[4+side][:n]
		sign := shiftByThreshold(shifted, scores, seen.Classes, thresholds, side)
		into[0] += kernel.LogLoss(shifted, noClass[:n], seen.Weights, slopes, curvatures)
		for i, class := range seen.Classes {
			if k := int(class) - 1 + side; k >= 0 && k < len(thresholds) {
				gradient[slots+k] += sign * slopes[i]
			}
		}
	}
	kernel.AddScaled(s.columns[3][:n], -1, s.columns[2])
	block.AddTransposed(gradient, s.columns[3])
	if len(parts) > 0 {
		o.addCurvature(t, block, seen.Classes, parts, s)
	}
	o.addGaps(seen, thresholds, into, len(weights))
}

// shiftByThreshold sets the scores of the binary losses on one side of each row's class: 0 is below, and 1 above.
// It returns the sign that the thresholds have in them.
func shiftByThreshold(shifted, scores []float64, classes []int32, thresholds []float64, side int) (sign float64) {
	const far = 1e4 // stands for the infinite threshold beyond an end class
	sign = float64(1 - 2*side)
	for i, class := range classes {
		if k := int(class) - 1 + side; k >= 0 && k < len(thresholds) {
			shifted[i] = sign * (thresholds[k] - scores[i])
		} else {
			shifted[i] = -far
		}
	}
	return sign
}

var noClass [kernel.MaxBlock]int32

func (o Ordinal) addCurvature(t *design.Transform, block *design.Block, classes []int32, parts []float64, s *scratch) {
	n, slots := block.N, len(t.Slots)
	lower, upper, work := s.columns[4][:n], s.columns[5][:n], s.columns[6][:n]
	for k := range o.Count - 1 {
		row := parts[t.GramSize()+k*o.size(slots):]
		for i, class := range classes {
			switch work[i] = 0; int(class) {
			case k:
				work[i] = -upper[i]
			case k + 1:
				work[i] = -lower[i]
			}
			row[slots+k] -= work[i]
		}
		block.AddTransposed(row, work)
	}
	kernel.AddScaled(lower, 1, upper)
	t.NewGram(parts).Add(block, lower, s.gram)
}

// addGaps adds -log(1 - exp(-gap)) for each individual in a class between two thresholds.
func (o Ordinal) addGaps(seen design.Observations, thresholds []float64, into sums, size int) {
	totals, slots := seen.ClassTotals(o.Count), size-len(thresholds)
	for class := 1; class < o.Count-1; class++ {
		total, gap := totals[class], thresholds[class]-thresholds[class-1]
		if total == 0 {
			continue
		}
		if gap <= 0 {
			into[0] = math.Inf(1)
			return
		}
		lower, upper, slope := slots+class-1, slots+class, 1/math.Expm1(gap)
		into[0] += total * gapLoss(gap)
		into[1+upper] -= total * slope
		into[1+lower] += total * slope
		if len(into) > 1+size {
			rows, bend := into[len(into)-len(thresholds)*size:], total*slope*(1+slope)
			rows[class*size+upper] += bend
			rows[(class-1)*size+lower] += bend
			rows[class*size+lower] -= bend
		}
	}
}

func (o Ordinal) storeHessian(t *design.Transform, hessian, parts []float64, factor float64) {
	slots := len(t.Slots)
	side := o.size(slots)
	t.NewGram(parts).Store(hessian, side, factor)
	for row := slots; row < side; row++ {
		for column, sum := range parts[t.GramSize()+(row-slots)*side:][:row+1] {
			hessian[row*side+column], hessian[column*side+row] = factor*sum, factor*sum
		}
	}
}

func (o Ordinal) margins(block *design.Block, classes []int32, direction []float64, s *scratch, report func(float64)) {
	scores, thresholds := s.columns[0], o.thresholds(direction)
	block.Scores(scores, direction)
	for i, class := range classes {
		if class > 0 {
			report(scores[i] - thresholds[class-1])
		}
		if int(class) < len(thresholds) {
			report(thresholds[class] - scores[i])
		}
	}
}
