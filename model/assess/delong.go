package assess

import (
	"context"
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"logitlab/model"
)

// Contrast is one model's AUC less another's on the same rows, with DeLong's 95% interval and test.
type Contrast struct {
	AUC        model.Figure `json:"auc"`
	OtherAUC   model.Figure `json:"other_auc"`
	Difference model.Figure `json:"difference"`
	Low        model.Figure `json:"difference_low"`
	High       model.Figure `json:"difference_high"`
	Z          model.Figure `json:"z"`
	P          model.Figure `json:"p_value"`
}

// DeLong tests whether two models of one target rank the same held-out rows equally well.
// With three or more classes it tests the mean of their AUCs.
func DeLong(ctx context.Context, a, other *Assessment) (Contrast, error) {
	if !a.sameRows(other) {
		return Contrast{}, errors.New("the two models were not tested on the same held-out rows")
	}
	pulls, err := a.pulls(ctx)
	if err != nil {
		return Contrast{}, err
	}
	others, err := other.pulls(ctx)
	if err != nil {
		return Contrast{}, err
	}
	floats.Sub(pulls, others)
	standardError := math.Sqrt(a.scored.variance(pulls))
	if math.IsNaN(standardError) {
		return Contrast{}, errors.New("a class has fewer than two held-out cases")
	}
	d := Contrast{AUC: a.AUC, OtherAUC: other.AUC, Difference: a.AUC - other.AUC}
	d.Low, d.High = around(float64(d.Difference), standardError)
	if math.Abs(float64(d.Difference)) > 1e-12 { // two equal rankings have no error to divide by
		d.Z = d.Difference / model.Figure(standardError)
	}
	d.P = model.Figure(2 * distuv.UnitNormal.CDF(-math.Abs(float64(d.Z))))
	return d, nil
}

// sameRows reports the same individuals in the same order. Either may number the classes in its own way.
func (a *Assessment) sameRows(other *Assessment) bool {
	mine, theirs := a.scored.Observations, other.scored.Observations
	if mine.Len() == 0 || mine.Len() != theirs.Len() || !slices.Equal(mine.Weights, theirs.Weights) {
		return false
	}
	matches := slices.Repeat([]int32{-1}, len(a.Classes))
	for i, class := range mine.Classes {
		if matches[class] < 0 {
			matches[class] = theirs.Classes[i]
		}
		sameRow := a.table.RowNumber(mine.Rows.At(i)) == other.table.RowNumber(theirs.Rows.At(i))
		if !sameRow || matches[class] != theirs.Classes[i] {
			return false
		}
	}
	return true
}

// pulls returns how far one individual of each observation moves the AUC.
func (a *Assessment) pulls(ctx context.Context) ([]float64, error) {
	pulls, classes := make([]float64, len(a.scored.Classes)), 0.0
	for _, c := range a.ByClass {
		if math.IsNaN(c.AUC) {
			continue
		}
		classes++
		perPositive, perNegative := 1/math.Sqrt(pairsOf(c.Positives)), 1/math.Sqrt(pairsOf(c.Negatives))
		for i, p := range a.scored.column(c.Class) {
			if i%(1<<16) == 0 && ctx.Err() != nil {
				return nil, ctx.Err()
			}
			ofPositive, ofNegative := c.placements(c.countFrom(p) - 1)
			if int(a.scored.Classes[i]) == c.Class {
				pulls[i] += (ofPositive - c.AUC) * perPositive
			} else {
				pulls[i] += (ofNegative - c.AUC) * perNegative
			}
		}
	}
	floats.Scale(1/classes, pulls)
	return pulls, nil
}

// variance adds up the squared pulls of separate draws: of individuals, or else of units.
func (s Scored) variance(pulls []float64) (sum float64) {
	if s.Units == nil {
		for i, pull := range pulls {
			sum += s.Weight(i) * pull * pull
		}
		return sum
	}
	byUnit := make([]float64, slices.Max(s.Units)+1)
	for i, pull := range pulls {
		byUnit[s.Units[i]] += s.Weight(i) * pull
	}
	return floats.Dot(byUnit, byUnit)
}
