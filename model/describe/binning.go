package describe

import (
	"context"
	"math"
	"slices"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/table"
)

// Binner tries out bins of one number, on the rows that a model would learn from.
type Binner struct {
	cohort model.Cohort
	column *table.Column
	fill   bool
}

// NewBinner takes a spec that has a target. The column need not be among its features.
func NewBinner(ctx context.Context, t *table.Table, spec model.Spec, column *table.Column) (*Binner, error) {
	spec.Features = append(slices.Clip(spec.Features), column.Name)
	c, err := model.NewCohort(ctx, t, spec)
	if err != nil {
		return nil, err
	}
	b := &Binner{cohort: *c, column: column, fill: spec.Fill}
	if spec.Fill {
		return b, nil
	}
	gappy := slices.DeleteFunc(slices.Clone(c.Features), func(c *table.Column) bool { return c.Missing == 0 })
	b.cohort.Observations = where(c.Observations, func(row int) bool {
		return !slices.ContainsFunc(gappy, func(c *table.Column) bool { return c.IsMissing(row) })
	})
	return b, nil
}

func where(seen design.Observations, holds func(row int) bool) design.Observations {
	positions := make([]int32, 0, seen.Len())
	for i := range seen.Len() {
		if holds(seen.Rows.At(i)) {
			positions = append(positions, int32(i))
		}
	}
	return seen.Pick(positions)
}

// Binning is the target along a number, in its bins and in finer ranges. It holds no rows.
type Binning struct {
	Outcome model.Outcome
	Input   design.Input
	// Bins are as a model would learn them.
	Bins design.Bins
	// From and To span all but the rarest values at either end.
	From, To float64
	// Ranges has the bins between the cuts, from the lowest, and Specials those of the special values.
	Ranges, Specials []Group
	// Detail has ranges of about equal size, and Middles the median of each.
	Detail  []Group
	Middles []float64
}

// Bin returns the target in the bins that are asked for.
func (b *Binner) Bin(ctx context.Context, asked design.Bins) (*Binning, error) {
	plan := design.Plan{
		Columns: []*table.Column{b.column},
		Terms:   []design.Term{{{Basis: asked}}},
		Fill:    b.fill,
		Scaling: design.Raw,
	}
	seen := b.cohort.Observations
	data, err := design.Learn(ctx, plan, seen, seen)
	if err != nil {
		return nil, err
	}
	found := &Binning{Outcome: b.cohort.Outcome, Input: data.Inputs[0], Bins: data.Terms[0][0].Basis.(design.Bins)}
	labels := make([]string, data.WidthOf(data.Terms[0][0]))
	for code := range labels {
		labels[code] = found.Bins.Part(&found.Input, code)
	}
	groups := groupBy(&b.cohort, labels, func(row int) int { return found.Bins.Code(data.Value(data.Frame, 0, row)) })
	found.Specials = groups[:len(found.Bins.Special)]
	found.Ranges = groups[len(found.Bins.Special):]
	return found, b.addDetail(ctx, found)
}

func (b *Binner) addDetail(ctx context.Context, found *Binning) error {
	const (
		enough       = 100_000
		mostRanges   = 30
		rarestAtEnds = 0.01
	)
	sample := b.cohort
	sample.Observations = where(sample.Observations.Sample(enough), func(row int) bool {
		x := b.column.Numbers[row]
		return !math.IsNaN(x) && !slices.Contains(found.Bins.Special, x)
	})
	_, all, err := ladders(ctx, numbersOf(b.column, sample.Observations), sample.Observations, classesOf(&sample))
	if err != nil || len(all.Values) == 0 {
		return err
	}
	found.From = all.At(rarestAtEnds * all.Cases())
	found.To = all.At((1 - rarestAtEnds) * all.Cases())
	ranges := min(mostRanges, int(math.Sqrt(all.Cases()/2)))
	found.Detail = byRange(&sample, b.column, all.cuts(ranges))
	passed := 0.0
	for _, group := range found.Detail {
		found.Middles = append(found.Middles, all.At(passed+group.Total()/2))
		passed += group.Total()
	}
	return nil
}

// Traits returns what the target's classes can offer.
func (b *Binner) Traits() model.Traits { return b.cohort.Traits() }
