package kernel

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// Sigmoid returns 1/(1+exp(-score)), without overflow for any score.
func Sigmoid(score float64) float64 {
	e := math.Exp(-math.Abs(score))
	if score >= 0 {
		return 1 / (1 + e)
	}
	return e / (1 + e)
}

// Logit is the inverse of Sigmoid.
func Logit(p float64) float64 { return math.Log(p) - math.Log1p(-p) }

// MaxBlock is the most rows that LogLoss takes: it multiplies one factor of
// up to 2 per row, so as to need a single logarithm.
const MaxBlock = 512

// LogLoss returns the summed log-loss of scores for classes of 0 and 1. It
// stores the loss's first derivative by each score in slopes, and its second
// in curvatures. Weights may be nil.
func LogLoss(scores []float64, classes []int32, weights, slopes, curvatures []float64) float64 {
	n := len(scores)
	classes, slopes, curvatures = classes[:n], slopes[:n], curvatures[:n]
	decay := curvatures
	Decay(decay, scores)
	if weights == nil {
		product, overshoot := logisticTerms(scores, classes, slopes, decay)
		return math.Log(product) + overshoot
	}
	loss := 0.0
	for i, w := range weights[:n] {
		loss += w * (math.Log1p(decay[i]) + max(0, scores[i]*float64(1-2*classes[i])))
	}
	logisticTerms(scores, classes, slopes, decay)
	Multiply(slopes, slopes, weights)
	Multiply(curvatures, curvatures, weights)
	return loss
}

// logisticTerms turns decay, exp(-|score|), into curvatures and fills slopes.
// The loss is log(product) plus overshoot, the size of the scores on the wrong side.
func logisticTerms(scores []float64, classes []int32, slopes, decay []float64) (product, overshoot float64) {
	product = 1
	n := vectorised(len(scores))
	if n > 0 {
		product, overshoot = logisticVector(&scores[0], &classes[0], &slopes[0], &decay[0], n)
	}
	for i := n; i < len(scores); i++ {
		e, away := decay[i], float64(1-2*classes[i])
		larger := 1 / (1 + e)
		miss := e * larger
		decay[i] = miss * larger
		if wrong := scores[i] * away; wrong > 0 {
			miss = larger
			overshoot += wrong
		}
		slopes[i] = away * miss
		product *= 1 + e
	}
	return product, overshoot
}

// Softmax turns a column of scores for each class into probabilities, in place.
// For each row it stores the top score, and the total of exp(score - top).
func Softmax(columns [][]float64, top, total []float64) {
	copy(top, columns[0])
	for _, column := range columns[1:] {
		for i, score := range column[:len(top)] {
			top[i] = max(top[i], score)
		}
	}
	clear(total)
	for _, column := range columns {
		column = column[:len(top)]
		AddScaled(column, -1, top)
		Decay(column, column)
		AddScaled(total, 1, column)
	}
	for _, column := range columns {
		floats.Div(column[:len(total)], total)
	}
}

// Sigmoids sets dst, which must not be scores, to the Sigmoid of each score.
func Sigmoids(dst, scores []float64) {
	Decay(dst, scores)
	for i, e := range dst {
		numerator := math.Float64bits(e)
		if scores[i] >= 0 {
			numerator = math.Float64bits(1)
		}
		dst[i] = math.Float64frombits(numerator) / (1 + e)
	}
}
