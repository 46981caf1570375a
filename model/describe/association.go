package describe

import (
	"cmp"
	"context"
	"math"
	"slices"

	"logitlab/model"
	"logitlab/model/kernel"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
	"logitlab/model/table"
)

// Association is one feature, taken alone, against the target. It holds no rows.
type Association struct {
	Name, Caption string
	Groups        []Group
	// Cuts holds the edges between the groups, if they are ranges.
	Cuts []float64
	// Strength runs from 0, for no more than chance might give, to 1.
	Strength float64

	// ordered tells that the groups are numbers, from the least.
	ordered bool
	// chance is how often noise would look as strong.
	chance float64
}

// StrengthNote says what a strength is.
const StrengthNote = "Strength runs from 0 to 1. It is how closely the feature alone goes with the target, " +
	"less what chance could give."

// Rank sets each feature of a cohort against its target, and returns the strongest first.
func Rank(ctx context.Context, c *model.Cohort) ([]Association, error) {
	all := everyone(c)
	ranked := make([]Association, len(c.Features))
	err := kernel.Each(ctx, len(ranked), func(_, i int) error {
		a, err := grouped(ctx, c, c.Features[i], all.worth())
		a.Strength, a.chance = strengthOf(a, all, c.Traits().Ordered)
		ranked[i] = a
		return err
	})
	slices.SortStableFunc(ranked, func(a, b Association) int {
		return cmp.Or(cmp.Compare(b.Strength, a.Strength), cmp.Compare(a.chance, b.chance))
	})
	return ranked, err
}

// grouped parts a cohort of some size by a feature's levels, its few values, or ranges of its many.
func grouped(ctx context.Context, c *model.Cohort, column *table.Column, size float64) (Association, error) {
	const fewestRanges, mostRanges = 3, 10
	// So many observations place a round cut as well as all would.
	const enough = 5000
	a := Association{Name: column.Name, Caption: column.Caption(), ordered: column.Kind.Numeric()}
	if !a.ordered || len(column.Values) > 0 && len(column.Values) <= mostRanges {
		a.Groups = byLevel(c, column.Categories())
		return a, nil
	}
	sample := c.Observations.Sample(enough)
	_, all, err := ladders(ctx, numbersOf(column, sample), sample, classesOf(c))
	ranges := int(math.Round(math.Sqrt(size / 8)))
	a.Cuts = all.cuts(min(max(ranges, fewestRanges), mostRanges))
	a.Groups = byRange(c, column, a.Cuts)
	return a, err
}

// StrengthText writes the strength for reading.
func (a Association) StrengthText() string {
	switch {
	case a.Strength == 0:
		return "unclear"
	case a.Strength < 0.005:
		return "<0.01"
	}
	return phrase.Fixed(a.Strength, 2)
}

// StrengthTable lists some features with their strengths.
func StrengthTable(ranked []Association) *sheet.Table {
	t := sheet.NewTable("Each feature against the target, strongest first", "Feature", "Strength")
	for _, a := range ranked {
		t.Add(sheet.Text(a.Caption), sheet.Number(model.Figure(a.Strength), a.StrengthText()))
	}
	return t
}

// InformationValue is the credit scorer's measure, for two classes, over the groups that have a value.
// A group that lacks one class is given half a case of it.
func (a Association) InformationValue() model.Figure {
	groups := withValues(a.Groups)
	if len(groups) == 0 || len(groups[0].Counts) != 2 {
		return model.NoFigure()
	}
	totals := pool("", 2, groups).Counts
	share := func(g Group, class int) float64 { return cmp.Or(g.Counts[class], 0.5) / totals[class] }
	sum := 0.0
	for _, g := range groups {
		sum += (share(g, 1) - share(g, 0)) * math.Log(share(g, 1)/share(g, 0))
	}
	return model.Figure(sum)
}
