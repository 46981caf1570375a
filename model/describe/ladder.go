package describe

import (
	"context"
	"math"
	"sort"

	"logitlab/model/design"
	"logitlab/model/kernel"
	"logitlab/model/table"
)

// ladder is a distribution of individuals, whose sampling weights count too. Each different number is a rung.
type ladder struct{ design.Distribution }

// numbersOf returns each observation's number. The result must not be changed.
func numbersOf(column *table.Column, seen design.Observations) []float64 {
	if seen.Rows.List == nil {
		return column.Numbers[seen.Rows.From:seen.Rows.To]
	}
	numbers := make([]float64, seen.Len())
	for i := range numbers {
		numbers[i] = column.Numbers[seen.Rows.At(i)]
	}
	return numbers
}

// ladders returns the ladder of each class's numbers, and that of all.
func ladders(
	ctx context.Context, numbers []float64, seen design.Observations, classes int,
) (byClass []ladder, all ladder, err error) {
	order, err := kernel.Order(ctx, numbers)
	byClass = make([]ladder, classes)
	all.Values = make([]float64, 0, len(numbers))
	all.UpTo = make([]float64, 0, len(numbers))
	for _, i := range order {
		if math.IsNaN(numbers[i]) {
			break
		}
		weight := seen.Weight(int(i))
		byClass[seen.Classes[i]].Add(numbers[i], weight)
		all.Add(numbers[i], weight)
	}
	return byClass, all, err
}

// below counts the individuals under a rung.
func (l *ladder) below(rung int) float64 {
	if rung == 0 {
		return 0
	}
	return l.UpTo[rung-1]
}

// rungOf returns the rung of the individual at a position, from 0.
func (l *ladder) rungOf(position float64) int { return sort.SearchFloat64s(l.Values, l.At(position)) }

// quantile is R's default, type 7. Sampling weights make no whole individuals to lie between, so with them it is
// the least value that the share reaches, as in R's survey package.
func (l *ladder) quantile(share float64, sampled bool) float64 {
	const rounding = 1e-12
	switch {
	case len(l.Values) == 0:
		return math.NaN()
	case sampled:
		return l.At(share * l.Cases() * (1 - rounding))
	}
	return l.Quantile(share)
}

// cuts returns round numbers that part the individuals into at most so many ranges of about the same size.
func (l *ladder) cuts(ranges int) []float64 {
	// What a common value leaves over is not cut into crumbs.
	smallest := l.Cases() / float64(4*ranges)
	var cuts []float64
	for passed := 0.0; ranges > 1 && len(l.Values) > 1; ranges-- {
		left := l.Cases() - passed
		size := max(smallest, left/float64(ranges))
		low, high := l.gapNear(passed, size)
		if left < 1.5*size || high == len(l.Values) {
			break
		}
		cut := design.RoundestBetween(l.Values[low], l.Values[high])
		cuts = append(cuts, cut)
		passed = l.below(sort.SearchFloat64s(l.Values, cut))
	}
	return cuts
}

// gapNear returns two rungs between which a range of about some size can end.
func (l *ladder) gapNear(passed, size float64) (low, high int) {
	const slack = 0.2
	low = l.rungOf(passed + (1-slack)*size)
	high = l.rungOf(passed + (1+slack)*size)
	if low < high {
		return low, high
	}
	// One value is shared right across, so the range ends just before it or just after.
	before := l.below(low) - passed
	isLast := high == len(l.Values)-1
	if before >= size/2 || before > 0 && isLast {
		return low - 1, high
	}
	return low, high + 1
}
