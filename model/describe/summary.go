package describe

import (
	"context"
	"math"

	"logitlab/model"
	"logitlab/model/kernel"
	"logitlab/model/table"
)

// Characteristics is the table by outcome, as figures. It holds no rows.
type Characteristics struct {
	model.Outcome
	Everyone Group
	Columns  []Summary
	// Sampled tells that the rows have sampling weights, under which none of the tests hold.
	Sampled bool
	// Tested tells that tests were asked for.
	Tested bool
	// skewDecided tells that no average was chosen by hand.
	skewDecided bool
}

// Summary is one feature by outcome.
type Summary struct {
	Name    string     `json:"name"`
	Caption string     `json:"label"`
	Kind    table.Kind `json:"kind"`
	// Missing counts the cases without a value.
	Missing float64 `json:"missing"`
	// Levels is set for what is counted, and Average, Overall and ByClass for what is measured.
	Levels  []Group  `json:"levels,omitempty"`
	Average Average  `json:"average,omitempty"`
	Overall *Spread  `json:"overall,omitempty"`
	ByClass []Spread `json:"by_class,omitempty"`
	// Difference is the standardised one, or with more than two classes its mean over all pairs.
	Difference model.Figure `json:"standardised_difference"`
	Test       Test         `json:"test,omitempty"`
	P          model.Figure `json:"p_value"`

	// whole tells that no number has decimals.
	whole bool
}

// Spread sums up some numbers. It has quartiles only where the average is the median.
type Spread struct {
	Cases     float64        `json:"n"`
	Mean      model.Figure   `json:"mean"`
	SD        model.Figure   `json:"sd"`
	Quartiles []model.Figure `json:"quartiles,omitempty"`
}

// Summarise describes each feature of a cohort, overall and in each class.
func Summarise(ctx context.Context, c *model.Cohort, options Options) (*Characteristics, error) {
	all := &Characteristics{
		Outcome:     c.Outcome,
		Everyone:    everyone(c),
		Columns:     make([]Summary, len(c.Features)),
		Sampled:     c.IsSampled(),
		Tested:      options.Tests && c.HasTarget(),
		skewDecided: options.Average == BySkew && len(options.Own) == 0,
	}
	tests := all.Tested && !all.Sampled
	err := kernel.Each(ctx, len(c.Features), func(_, i int) error {
		column := c.Features[i]
		s := &all.Columns[i]
		*s = Summary{Name: column.Name, Caption: column.Caption(), Kind: column.Kind, P: model.NoFigure()}
		if isCounted(column) {
			s.count(c, column.Categories(), tests)
			return nil
		}
		err := s.measure(ctx, c, column, options.averageOf(column), tests)
		s.Missing = all.Everyone.Size() - s.Overall.Cases
		return err
	})
	return all, err
}

// isCounted reports a category, or a number that has only one or two values.
func isCounted(column *table.Column) bool {
	return !column.Kind.Numeric() || len(column.Values) == 1 || len(column.Values) == 2
}

func (s *Summary) count(c *model.Cohort, column *table.Column, tests bool) {
	groups := byLevel(c, column)
	s.Levels = withValues(groups)
	if len(s.Levels) < len(groups) {
		s.Missing = groups[len(s.Levels)].Size()
	}
	totals := pool("", classesOf(c), s.Levels).Counts
	s.Difference = meanOverPairs(len(totals), func(a, b int) float64 { return levelsApart(s.Levels, totals, a, b) })
	if tests {
		s.Test, s.P = compareCounts(s.Levels, totals)
	}
}

func (s *Summary) measure(
	ctx context.Context, c *model.Cohort, column *table.Column, average Average, tests bool,
) error {
	const skewed = 1
	numbers := numbersOf(column, c.Observations)
	byClass := momentsByClass(numbers, c.Observations, classesOf(c))
	overall := merged(byClass)
	s.whole = column.Whole
	s.Overall = new(overall.spread())
	spreads := make([]Spread, len(byClass))
	for class, m := range byClass {
		spreads[class] = m.spread()
	}
	if c.HasTarget() {
		s.ByClass = spreads
	}
	s.Difference = meanOverPairs(len(spreads), func(a, b int) float64 { return meansApart(spreads[a], spreads[b]) })

	isSkewed := average == BySkew && math.Abs(overall.skewness()) > skewed
	if average == Median || isSkewed || column.Kind == table.Date {
		return s.rank(ctx, c, numbers, tests)
	}
	s.Average = Mean
	if tests {
		s.Test, s.P = compareMeans(spreads)
	}
	return nil
}

func (s *Summary) rank(ctx context.Context, c *model.Cohort, numbers []float64, tests bool) (err error) {
	seen := c.Observations
	if !tests && seen.Len() > buckets { // a test needs every rank
		numbers, seen, err = narrowed(ctx, numbers, seen, classesOf(c))
		if err != nil {
			return err
		}
	}
	byClass, all, err := ladders(ctx, numbers, seen, classesOf(c))
	if err != nil {
		return err
	}
	quartiles := func(l ladder) (figures []model.Figure) {
		for _, share := range quartileShares {
			figures = append(figures, model.Figure(l.quantile(share, c.IsSampled())))
		}
		return figures
	}
	s.Average = Median
	s.Overall.Quartiles = quartiles(all)
	for class := range s.ByClass {
		s.ByClass[class].Quartiles = quartiles(byClass[class])
	}
	if tests {
		s.Test, s.P = compareRanks(byClass, all)
	}
	return nil
}

// CanChoose reports a row that can have either the mean or the median.
func (s Summary) CanChoose() bool { return s.Overall != nil && s.Kind != table.Date }
