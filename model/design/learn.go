package design

import (
	"context"
	"fmt"
	"math"
	"slices"

	"logitlab/model/kernel"
	"logitlab/model/table"
)

// Plan says how to make terms of columns.
type Plan struct {
	// Columns are the inputs: numbers, dates or categories.
	Columns []*table.Column
	// Terms have factors that have learned nothing yet.
	Terms []Term
	// References holds a chosen reference level by the column's name.
	References map[string]string
	// Fill replaces missing numbers by the median. Missing categories get a level, or if few the commonest one.
	Fill    bool
	Scaling Scaling
	// Uncentred lists inputs that are multiplied as they stand, whatever the scaling.
	Uncentred []int
}

// Scaling is how terms are brought to a size that suits a solver.
type Scaling int

// The scalings.
const (
	// Robust is Centred by the rows that have no far value. It suits solvers whose answer no scaling can change.
	Robust Scaling = iota
	// Centred centres the numbers, multiplies them, and standardises the products.
	Centred
	// Standardised multiplies the numbers as they stand and standardises the products, which is how glmnet sees them.
	Standardised
	// Raw leaves the terms as they are.
	Raw
)

// Learn works out levels, filling, bases and scaling from the observations alone.
// Levels are those of the scope, which holds the observations and any rows that are held out from them.
func Learn(ctx context.Context, plan Plan, seen, scope Observations) (Data, error) {
	count := len(plan.Columns)
	l := &learner{Plan: plan, scope: scope, moments: make([]kernel.Moments, count), powers: highestPowers(plan)}
	l.data = Data{Frame: make(Frame, count), Observations: seen, Bulks: make([]*Span, count)}
	l.schema.Inputs = make([]Input, count)
	if err := kernel.Each(ctx, count, func(_, i int) error { return l.learnInput(ctx, i) }); err != nil {
		return Data{}, err
	}
	if err := l.learnBases(ctx); err != nil {
		return Data{}, err
	}
	l.typical = seen
	if plan.Scaling == Robust {
		l.typical = l.data.Near().Observations
	}
	if plan.Scaling == Robust || plan.Scaling == Centred {
		l.learnOrigins()
	}
	l.data.Transform = NewTransform(l.schema)
	if plan.Scaling == Raw {
		return l.data, nil
	}
	return l.data, l.learnScales(ctx)
}

// learner holds what one call of Learn has found so far.
type learner struct {
	Plan
	scope  Observations
	schema Schema
	data   Data
	// moments holds each number's, over all the observations.
	moments []kernel.Moments
	// powers holds, for each input, the most numbers in any of its products.
	powers []int
	// typical is the observations that centres and scales come from.
	typical Observations
}

func highestPowers(plan Plan) []int {
	powers := slices.Repeat([]int{1}, len(plan.Columns))
	for _, term := range plan.Terms {
		numbers := slices.DeleteFunc(slices.Clone(term), (*Factor).IsCoded)
		for _, factor := range numbers {
			powers[factor.Input] = max(powers[factor.Input], len(numbers))
		}
	}
	return powers
}

func (o Observations) isAll(column *table.Column) bool {
	return o.Rows.List == nil && o.Weights == nil && o.Len() == column.Len()
}

func (l *learner) learnInput(ctx context.Context, i int) error {
	column := l.Columns[i]
	in := &l.schema.Inputs[i]
	*in = Input{Name: column.Name, Kind: column.Kind, Lineage: column.Lineage}
	if column.Kind.Numeric() {
		l.data.Frame[i].Numbers = column.Numbers
		return l.learnNumbers(ctx, i)
	}
	seen := l.data.Observations
	recode := in.learnLevels(column, seen, l.scope, l.rareLevels(i, seen), l.Fill)
	l.data.Frame[i] = Values{Codes: column.Codes, Recode: recode}
	return in.chooseReference(l.References[column.Name])
}

func (o Observations) momentsOf(column *table.Column) kernel.Moments {
	if o.isAll(column) {
		return column.Moments
	}
	var moments kernel.Moments
	buffer := make([]float64, kernel.MaxBlock)
	for from := 0; from < o.Len(); from += len(buffer) {
		part := o.Part(from, len(buffer))
		moments.Add(take(column.Numbers, part.Rows, buffer), part.Weights)
	}
	return moments
}

func (l *learner) learnNumbers(ctx context.Context, i int) error {
	column := l.Columns[i]
	in := &l.schema.Inputs[i]
	seen := l.data.Observations
	moments := seen.momentsOf(column)
	if moments.Count > 0 && !isFinite(moments.SD()) {
		return tooLarge(in.Name)
	}
	l.moments[i] = moments
	in.Min, in.Max = moments.Min, moments.Max
	in.Whole = column.Whole
	l.data.Bulks[i] = bulkOf(column, seen, moments, l.powers[i])
	if bulk := l.data.Bulks[i]; bulk != nil {
		moments = seen.within(column.Numbers, *bulk).momentsOf(column)
	}
	if moments.Count > 0 {
		in.Mean, in.SD = moments.Mean, moments.SD()
	}
	if !l.Fill || (&Schema{Terms: l.Terms}).IsOffset(i) {
		return nil
	}
	numbers := take(column.Numbers, seen.Rows, make([]float64, len(seen.Rows.List)))
	median, err := kernel.Median(ctx, numbers, seen.Weights)
	if math.IsNaN(median) {
		median = 0
	}
	in.Fill = &median
	return err
}

func isFinite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

func tooLarge(name string) error {
	return fmt.Errorf("the values of %s are too large to compute with", name)
}

// learnBases gives the schema the plan's terms, with factors of its own.
func (l *learner) learnBases(ctx context.Context) error {
	learned := map[*Factor]*Factor{}
	for _, factor := range FactorsOf(l.Terms) {
		evidence := Evidence{
			Input:        &l.schema.Inputs[factor.Input],
			Observations: l.data.Observations,
			cells:        l.data.Frame[factor.Input].Numbers,
		}
		basis, err := factor.Basis.Learn(ctx, evidence)
		if err != nil {
			return err
		}
		learned[factor] = &Factor{Input: factor.Input, Basis: basis}
		if err := l.schema.checkFactor(learned[factor]); err != nil {
			return err
		}
	}
	l.schema.Terms = replaceFactors(l.Terms, learned)
	return nil
}

func (l *learner) learnOrigins() {
	if !slices.ContainsFunc(l.Terms, func(term Term) bool { return len(term) > 1 }) {
		return
	}
	for factor, able := range centrable(l.schema.Terms) {
		if !able || slices.Contains(l.Uncentred, factor.Input) {
			continue
		}
		for column := range l.schema.WidthOf(factor) {
			moments := l.momentsOf([]Column{{Factor: factor, Column: column}})
			if moments.Min == moments.Max {
				moments.Mean = moments.Min // so that a constant becomes exactly zero
			}
			factor.Origins = append(factor.Origins, moments.Mean)
		}
	}
}

// momentsOf returns the moments of a product of numbers over the typical observations.
func (l *learner) momentsOf(numbers []Column) kernel.Moments {
	first := numbers[0]
	isColumn := len(numbers) == 1 && first.IsStraight() && first.Origin == 0
	if isColumn && l.typical.Len() == l.data.Len() {
		return l.moments[first.Input]
	}
	m := multiplier{inputs: l.schema.Inputs, frame: l.data.Frame, buffer: make([]float64, kernel.MaxBlock)}
	product := make([]float64, kernel.MaxBlock)
	var moments kernel.Moments
	for from := 0; from < l.typical.Len(); from += kernel.MaxBlock {
		part := l.typical.Part(from, kernel.MaxBlock)
		m.multiply(product[:part.Len()], numbers, part.Rows, 0, 1)
		moments.Add(product[:part.Len()], part.Weights)
	}
	return moments
}

func (l *learner) learnScales(ctx context.Context) error {
	products := l.data.Products[1:]
	return kernel.Each(ctx, len(products), func(_, i int) error {
		product := products[i]
		if product.Numbers == nil || product.Numbers[0].IsOffset() {
			return nil
		}
		moments := l.momentsOf(product.Numbers)
		if moments.Count > 0 && !isFinite(moments.SD()) {
			return tooLarge(l.data.Slots[product.Slot].Name)
		}
		l.data.setScale(product, moments)
		return nil
	})
}

func (t *Transform) setScale(product Product, moments kernel.Moments) {
	centre, scale := moments.Mean, moments.SD()
	if product.Coded != nil {
		centre, scale = 0, math.Hypot(centre, scale)
	} else if moments.Min == moments.Max {
		centre, scale = moments.Min, 0
	}
	for slot := product.Slot; slot < product.Slot+product.Width; slot++ {
		t.Centres[slot] = centre
		if scale > 0 {
			t.Scales[slot] = scale
		}
	}
}
