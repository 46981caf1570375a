// Package assess measures how well a model predicts: metrics, curves and validation.
package assess

import (
	"context"
	"math"
	"slices"
	"sort"

	"logitlab/model"
	"logitlab/model/kernel"
)

// Ranking counts, at every distinct probability of one class from the highest
// down, the individuals at or above it. Every metric and curve comes from it.
type Ranking struct {
	Thresholds []float64
	// Hits counts those that are of the class, and Alarms those that are not.
	Hits, Alarms         []float64
	Positives, Negatives float64
	// squares holds, under sampling weights, the sums of the squared weights at each threshold: negatives, positives.
	squares [][2]float64
}

func rank(ctx context.Context, s Scored, class int, probabilities []float64) (*Ranking, error) {
	order, err := kernel.Order(ctx, probabilities)
	if err != nil {
		return nil, err
	}
	n := len(order)
	r := &Ranking{Thresholds: make([]float64, 0, n), Hits: make([]float64, 0, n), Alarms: make([]float64, 0, n)}
	var totals [2]float64
	for i, at := range slices.Backward(order) {
		if i%(1<<18) == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		hit := 0
		if int(s.Classes[at]) == class {
			hit = 1
		}
		if totals[hit] += s.Weight(int(at)); i == 0 || probabilities[order[i-1]] != probabilities[at] {
			r.Thresholds, r.Hits, r.Alarms = append(r.Thresholds, probabilities[at]), append(r.Hits, totals[1]), append(r.Alarms, totals[0])
		}
	}
	r.Positives, r.Negatives = totals[1], totals[0]
	if s.Units != nil {
		r.addSquares(s, class, probabilities, order)
	}
	return r, nil
}

func (r *Ranking) addSquares(s Scored, class int, probabilities []float64, order []int32) {
	r.squares = make([][2]float64, len(r.Thresholds))
	threshold := 0
	for _, at := range slices.Backward(order) {
		if probabilities[at] < r.Thresholds[threshold] {
			threshold++
		}
		hit := 0
		if int(s.Classes[at]) == class {
			hit = 1
		}
		weight := s.Weight(int(at))
		r.squares[threshold][hit] += weight * weight / s.Cases(int(at))
	}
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
func (r *Ranking) At(cutoff float64) Confusion {
	return r.Through(sort.Search(len(r.Thresholds), func(i int) bool { return r.Thresholds[i] < cutoff }))
}

// auc returns the area under the ROC curve, with ties counting a half, and DeLong's 95% interval.
func (r *Ranking) auc() (area, low, high float64) {
	// A positive's placement is the share of negatives below it, and a negative's the share of positives above it.
	placements := func(i int) (positives, negatives, ofPositive, ofNegative float64) {
		positives, negatives = r.group(i)
		return positives, negatives, 1 - (r.Alarms[i]-negatives/2)/r.Negatives, (r.Hits[i] - positives/2) / r.Positives
	}
	for i := range r.Thresholds {
		positives, _, placement, _ := placements(i)
		area += positives * placement
	}
	area /= r.Positives
	var amongPositives, amongNegatives float64
	for i := range r.Thresholds {
		positives, negatives, ofPositive, ofNegative := placements(i)
		if r.squares != nil { // a row of weight w is one draw that moves the area w times as far
			positives, negatives = r.squares[i][1], r.squares[i][0]
		}
		amongPositives += positives * (ofPositive - area) * (ofPositive - area)
		amongNegatives += negatives * (ofNegative - area) * (ofNegative - area)
	}
	margin := model.Z95 * math.Sqrt(amongPositives/(r.Positives*(r.Positives-1))+amongNegatives/(r.Negatives*(r.Negatives-1)))
	return area, max(0, area-margin), min(1, area+margin)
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

// Confusion counts individuals by their true and predicted class. Its rates are NaN where they do not exist.
type Confusion struct {
	TP float64 `json:"tp"`
	FP float64 `json:"fp"`
	TN float64 `json:"tn"`
	FN float64 `json:"fn"`
}

// Total is the number of individuals.
func (c Confusion) Total() float64 { return c.TP + c.FP + c.TN + c.FN }

// Sensitivity is the share of positives that are found.
func (c Confusion) Sensitivity() float64 { return c.TP / (c.TP + c.FN) }

// Specificity is the share of negatives that are cleared.
func (c Confusion) Specificity() float64 { return c.TN / (c.TN + c.FP) }

// Precision is the share of positive predictions that are right.
func (c Confusion) Precision() float64 { return c.TP / (c.TP + c.FP) }

// F1 is the harmonic mean of sensitivity and precision.
func (c Confusion) F1() float64 { return 2 * c.TP / (2*c.TP + c.FP + c.FN) }

// Flagged is the share of all individuals that are predicted positive.
func (c Confusion) Flagged() float64 { return (c.TP + c.FP) / c.Total() }
