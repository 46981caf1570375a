package assess

import (
	"math"
	"sort"

	"logitlab/model"
	"logitlab/model/phrase"
)

// Operating is a cut-off and the confusion that it gives.
type Operating struct {
	Cutoff float64
	Confusion
}

// outline keeps every threshold of a small ranking, and of a large one those that move a curve visibly.
func (r *Ranking) outline() []Operating {
	const step = 1.0 / 400
	points, last := []Operating{{1, r.Through(0)}}, 0.0
	for i, threshold := range r.Thresholds {
		along := r.Hits[i]/r.Positives + r.Alarms[i]/r.Negatives
		if along-last >= step || len(r.Thresholds) < 2/step || i == len(r.Thresholds)-1 {
			points, last = append(points, Operating{threshold, r.Through(i + 1)}), along
		}
	}
	return points
}

// Histogram counts the negatives and positives in equal bins of probability.
func (r *Ranking) Histogram(bins int) (counts [2][]float64) {
	above := Confusion{TP: r.Positives, FP: r.Negatives}
	for bin := 1; bin <= bins; bin++ {
		next := Confusion{}
		if bin < bins {
			next = r.At(float64(bin) / float64(bins))
		}
		counts[0] = append(counts[0], above.FP-next.FP)
		counts[1] = append(counts[1], above.TP-next.TP)
		above = next
	}
	return counts
}

// Top returns the confusion when a share of the individuals is flagged, from the highest probability down.
// Those tied at the edge are flagged in part.
func (r *Ranking) Top(share float64) Confusion {
	flagged := share * r.Total()
	at := sort.Search(len(r.Hits)-1, func(i int) bool { return r.Hits[i]+r.Alarms[i] >= flagged })
	positives, negatives := r.group(at)
	hits := r.Hits[at] - (r.Hits[at]+r.Alarms[at]-flagged)*positives/(positives+negatives)
	return Confusion{TP: hits, FP: flagged - hits, FN: r.Positives - hits, TN: r.Negatives - flagged + hits}
}

// Reach is the probability up to which a plot has something to show: past nearly all individuals, and at most 1.
func (r *Ranking) Reach() float64 { return min(1, 1.15*r.Quantile(0.995)) }

// CurvePoint is one threshold of every curve, as it is exported.
type CurvePoint struct {
	Class       string       `csv:"class"`
	Cutoff      model.Figure `csv:"cutoff"`
	Sensitivity model.Figure `csv:"sensitivity"`
	Specificity model.Figure `csv:"specificity"`
	Precision   model.Figure `csv:"precision"`
	Flagged     model.Figure `csv:"share_flagged"`
	Lift        model.Figure `csv:"lift"`
}

// Curves returns every threshold of each class.
func (a *Assessment) Curves() []CurvePoint {
	var points []CurvePoint
	for _, class := range a.ByClass {
		for i, threshold := range class.Thresholds {
			c := class.Through(i + 1)
			points = append(points, CurvePoint{
				Class:       a.Classes[class.Class],
				Cutoff:      model.Figure(threshold),
				Sensitivity: model.Figure(c.Sensitivity()),
				Specificity: model.Figure(c.Specificity()),
				Precision:   model.Figure(c.Precision()),
				Flagged:     model.Figure(c.Flagged()),
				Lift:        model.Figure(c.Lift()),
			})
		}
	}
	return points
}

// Best returns the cut-off that meets a goal best, in as few digits as give the same confusion.
func (r *Ranking) Best(goal Goal) float64 {
	best, bestScore := 0, goal.merit(r.Through(0))
	for count := 1; count <= len(r.Thresholds); count++ {
		if score := goal.merit(r.Through(count)); score > bestScore || math.IsNaN(bestScore) {
			best, bestScore = count, score
		}
	}
	upper, lower := 1.0, 0.0
	if best > 0 {
		upper = r.Thresholds[best-1]
	}
	if best < len(r.Thresholds) {
		lower = r.Thresholds[best]
	}
	digits := 2 + sort.Search(15, func(extra int) bool {
		rounded := phrase.Round(lower/2+upper/2, 2+extra)
		return rounded > lower && rounded <= upper
	})
	return max(phrase.Round(lower/2+upper/2, digits), min(upper, math.Nextafter(lower, 1)))
}
