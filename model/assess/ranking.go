// Package assess measures how well a model predicts: metrics, curves and validation.
package assess

import (
	"math"
	"slices"
	"sort"

	"logitlab/model"
)

// Ranking counts, at every distinct probability of one class from the highest
// down, the individuals at or above it. Every metric and curve comes from it.
type Ranking struct {
	Thresholds []float64
	// Hits counts those that are of the class, and Alarms those that are not.
	Hits, Alarms         []float64
	Positives, Negatives float64
	// squares is the same ranking with the weights that variances take; see squaredWeights.
	squares *Ranking
}

// rank passes over observations of no weight. The order is that of the class's probabilities, from the lowest up.
func rank(s Scored, class int, order []int32) *Ranking {
	n := len(order)
	r := &Ranking{Thresholds: make([]float64, 0, n), Hits: make([]float64, 0, n), Alarms: make([]float64, 0, n)}
	r.squares = r
	probabilities := s.column(class)
	var totals [2]float64
	for _, at := range slices.Backward(order) {
		weight := s.Weight(int(at))
		if weight == 0 {
			continue
		}
		hit := 0
		if int(s.Classes[at]) == class {
			hit = 1
		}
		totals[hit] += weight
		if last := len(r.Thresholds) - 1; last >= 0 && r.Thresholds[last] == probabilities[at] {
			r.Hits[last], r.Alarms[last] = totals[1], totals[0]
			continue
		}
		r.Thresholds = append(r.Thresholds, probabilities[at])
		r.Hits = append(r.Hits, totals[1])
		r.Alarms = append(r.Alarms, totals[0])
	}
	r.Positives, r.Negatives = totals[1], totals[0]
	return r
}

// Total is the number of individuals.
func (r *Ranking) Total() float64 { return r.Positives + r.Negatives }

// group returns the positives and negatives that have exactly the threshold at a position.
func (r *Ranking) group(i int) (positives, negatives float64) {
	if i == 0 {
		return r.Hits[0], r.Alarms[0]
	}
	return r.Hits[i] - r.Hits[i-1], r.Alarms[i] - r.Alarms[i-1]
}

// Through returns the confusion when the first so many thresholds count as positive.
func (r *Ranking) Through(count int) Confusion {
	c := Confusion{FN: r.Positives, TN: r.Negatives}
	if count > 0 {
		c.TP, c.FP = r.Hits[count-1], r.Alarms[count-1]
		c.FN, c.TN = c.FN-c.TP, c.TN-c.FP
	}
	return c
}

// At returns the confusion when probabilities from the cut-off up count as positive.
func (r *Ranking) At(cutoff float64) Confusion { return r.Through(r.countFrom(cutoff)) }

// countFrom counts the thresholds from a probability up.
func (r *Ranking) countFrom(probability float64) int {
	return sort.Search(len(r.Thresholds), func(i int) bool { return r.Thresholds[i] < probability })
}

// Quantile returns the probability that a share of the individuals lie below. It is always one that occurs.
func (r *Ranking) Quantile(share float64) float64 {
	below := math.Floor((r.Total()-1)*share + 1e-9)
	at := sort.Search(len(r.Hits), func(i int) bool { return r.Hits[i]+r.Alarms[i] >= r.Total()-below })
	return r.Thresholds[min(at, len(r.Hits)-1)]
}

// placements returns, for a threshold, the share of negatives below it and the share of positives above it.
// Ties count a half.
func (r *Ranking) placements(i int) (ofPositive, ofNegative float64) {
	positives, negatives := r.group(i)
	return 1 - (r.Alarms[i]-negatives/2)/r.Negatives, (r.Hits[i] - positives/2) / r.Positives
}

// area is that under the ROC curve.
func (r *Ranking) area() (sum float64) {
	for i := range r.Thresholds {
		positives, negatives := r.group(i)
		sum += positives * (r.Negatives - r.Alarms[i] + negatives/2)
	}
	return sum / (r.Positives * r.Negatives)
}

// areaInterval is DeLong's, at 95%.
func (r *Ranking) areaInterval(area float64) (low, high float64) {
	var amongPositives, amongNegatives float64
	for i := range r.Thresholds {
		positives, negatives := r.squares.group(i)
		ofPositive, ofNegative := r.placements(i)
		amongPositives += positives * (ofPositive - area) * (ofPositive - area)
		amongNegatives += negatives * (ofNegative - area) * (ofNegative - area)
	}
	variance := amongPositives/pairsOf(r.Positives) + amongNegatives/pairsOf(r.Negatives)
	margin := model.Z95 * math.Sqrt(variance)
	return max(0, area-margin), min(1, area+margin)
}

// pairsOf is what turns a sum of squares into the variance of a mean. One individual has no variance.
func pairsOf(individuals float64) float64 {
	if individuals <= 1 {
		return math.NaN()
	}
	return individuals * (individuals - 1)
}

// greatestGap is Kolmogorov and Smirnov's distance between the probabilities of the positives and the negatives.
func (r *Ranking) greatestGap() (gap float64) {
	for i, hits := range r.Hits {
		gap = max(gap, math.Abs(hits*r.Negatives-r.Alarms[i]*r.Positives))
	}
	return gap / (r.Positives * r.Negatives)
}

// averagePrecision is the area under the precision-recall curve, taken in steps.
func (r *Ranking) averagePrecision() (sum float64) {
	for i, hits := range r.Hits {
		positives, _ := r.group(i)
		sum += positives * hits / (hits + r.Alarms[i])
	}
	return sum / r.Positives
}

// discrimination is Tjur's R squared: the mean probability of the positives less that of the negatives.
func (r *Ranking) discrimination() (gap float64) {
	for i, p := range r.Thresholds {
		positives, negatives := r.group(i)
		gap += p * (positives/r.Positives - negatives/r.Negatives)
	}
	return gap
}
