package design

import (
	"context"
	"fmt"
	"math"
	"slices"

	"logitlab/model/kernel"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Plan says how to make terms of columns.
type Plan struct {
	// Columns are the inputs: numbers, dates or categories.
	Columns []*table.Column
	Terms   []Term
	// References holds a chosen reference level by the column's name.
	References map[string]string
	// Fill replaces missing numbers by the median, and gives missing categories a level.
	Fill bool
	// Raw leaves the terms uncentred and unscaled.
	Raw bool
}

// Learn works out levels, filling and scaling from the observations alone.
// Levels are those of the scope, which holds the observations and any rows that are held out from them.
func Learn(ctx context.Context, plan Plan, seen, scope Observations) (Data, error) {
	inputs, frame := make([]Input, len(plan.Columns)), make(Frame, len(plan.Columns))
	err := kernel.Each(ctx, len(inputs), func(_, i int) (err error) {
		column := plan.Columns[i]
		if inputs[i] = (Input{Name: column.Name, Kind: column.Kind, Lineage: column.Lineage}); column.Kind.Numeric() {
			frame[i].Numbers = column.Numbers
			return inputs[i].learnNumbers(ctx, column, seen, plan.Fill)
		}
		frame[i] = Values{Codes: column.Codes, Recode: inputs[i].learnLevels(column, scope)}
		return inputs[i].chooseReference(plan.References[column.Name])
	})
	if err != nil {
		return Data{}, err
	}
	data := Data{Transform: NewTransform(Schema{inputs, plan.Terms}), Frame: frame, Observations: seen}
	if plan.Raw {
		return data, nil
	}
	return data, data.learnScales(ctx)
}

func (o Observations) isAll(column *table.Column) bool {
	return o.Rows.List == nil && o.Weights == nil && o.Len() == column.Len()
}

func (in *Input) learnNumbers(ctx context.Context, column *table.Column, seen Observations, fill bool) error {
	moments := column.Moments
	if !seen.isAll(column) {
		moments = kernel.Moments{}
		buffer := make([]float64, kernel.MaxBlock)
		for from := 0; from < seen.Len(); from += len(buffer) {
			part := seen.Part(from, len(buffer))
			moments.Add(take(column.Numbers, part.Rows, buffer), part.Weights)
		}
	}
	in.Min, in.Max, in.Mean, in.Whole = moments.Min, moments.Max, moments.Mean, column.Whole
	if moments.Count > 0 {
		in.SD = moments.SD()
	}
	if !isFinite(in.SD) {
		return tooLarge(in.Name)
	}
	if !fill {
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

// learnLevels keeps the levels that occur, and returns the input's level for each of the column's codes.
func (in *Input) learnLevels(column *table.Column, scope Observations) []int32 {
	counts := make([]float64, len(column.Levels)+1)
	if scope.isAll(column) {
		counts[0] = float64(column.Missing)
		for code, count := range column.Counts {
			counts[code+1] = float64(count)
		}
	} else {
		for i := range scope.Len() {
			counts[column.Codes[scope.Rows.At(i)]+1] += scope.Weight(i)
		}
	}
	recode := make([]int32, len(counts))
	add := func(code int, label string) {
		if counts[code+1] > 0 {
			recode[code+1] = int32(len(in.Levels))
			in.Levels, in.Counts = append(in.Levels, label), append(in.Counts, counts[code+1])
		}
	}
	for code, label := range column.Levels {
		add(code, label)
	}
	add(table.NoLevel, MissingLabel)
	in.MissingLevel = counts[0] > 0
	return recode
}

func (in *Input) chooseReference(level string) error {
	if level == "" {
		return nil
	}
	if in.Reference = in.LevelFinder()(level); in.Reference < 0 {
		return fmt.Errorf("the reference level %s is not among the rows used for %s, which have %s", phrase.Quoted(level), in.Name, phrase.List(in.Levels))
	}
	return nil
}

func (d Data) learnScales(ctx context.Context) error {
	var products []placedTerm
	for _, term := range slices.Concat(d.dense[1:], d.coded) {
		if len(term.numbers) == 1 && term.categories == nil {
			in := &d.Inputs[term.numbers[0]]
			d.setScale(term, in.Mean, in.SD, in.Min == in.Max)
		} else if term.numbers != nil {
			products = append(products, term)
		}
	}
	return kernel.Each(ctx, len(products), func(_, i int) error {
		// A block with only its buffers is enough to multiply one term out.
		b, product := Block{t: d.Transform, numbers: make([]float64, kernel.MaxBlock)}, make([]float64, kernel.MaxBlock)
		var moments kernel.Moments
		for from := 0; from < d.Len(); from += kernel.MaxBlock {
			part := d.Part(from, kernel.MaxBlock)
			b.loadProduct(product[:part.Len()], d.Frame, part.Rows, &products[i])
			moments.Add(product[:part.Len()], part.Weights)
		}
		if !isFinite(moments.SD()) {
			return tooLarge(d.Slots[products[i].slot].Name)
		}
		d.setScale(products[i], moments.Mean, moments.SD(), moments.Min == moments.Max)
		return nil
	})
}

func (d Data) setScale(term placedTerm, mean, deviation float64, constant bool) {
	if term.categories != nil {
		mean, deviation = 0, math.Hypot(mean, deviation)
	} else if constant {
		deviation = 0
	}
	for slot := term.slot; slot < term.slot+term.width; slot++ {
		if d.Centres[slot] = mean; deviation > 0 {
			d.Scales[slot] = deviation
		}
	}
}
