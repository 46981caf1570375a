package model

import (
	"context"
	"fmt"
	"math"
	"slices"

	"logitlab/model/design"
	"logitlab/model/kernel"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Dataset is a spec applied to a table: the rows that can be used, each with its class.
type Dataset struct {
	Spec  Spec
	Table *table.Table
	Outcome
	Plan design.Plan
	// Observations are in the order of their rows.
	Observations design.Observations
	Usage        Usage
}

// Usage tells which rows a model learned from.
type Usage struct {
	RowsUsed    int `json:"rows_used"`
	RowsDropped int `json:"rows_dropped"`
	// LeftOut holds the columns whose missing values cost rows, the worst first. Filled holds those whose missing values were filled.
	LeftOut []ColumnRows `json:"left_out,omitempty"`
	Filled  []ColumnRows `json:"filled,omitempty"`
}

// ColumnRows is a number of rows in which a column has no usable value.
type ColumnRows struct {
	Column string `json:"column"`
	Rows   int    `json:"rows"`
}

// Describe says how many rows were used, and what became of the others.
func (u Usage) Describe() string {
	text := phrase.Counted(u.RowsUsed, "row") + " used"
	if u.RowsDropped > 0 {
		text += "; " + phrase.Count(u.RowsDropped) + " left out for a missing " + listCounts(u.LeftOut)
	}
	if len(u.Filled) > 0 {
		text += "; filled in " + listCounts(u.Filled)
	}
	return text
}

func listCounts(counts []ColumnRows) string {
	parts := make([]string, len(counts))
	for i, count := range counts {
		parts[i] = fmt.Sprintf("%s (%s)", count.Column, phrase.Count(count.Rows))
	}
	return phrase.List(parts)
}

func newDataset(ctx context.Context, t *table.Table, spec Spec) (*Dataset, error) {
	o, err := outlineOf(t, spec)
	if err != nil {
		return nil, err
	}
	d := &Dataset{Spec: spec, Table: t, Outcome: Outcome{Target: o.target.Name}}
	if d.Plan, err = o.plan(ctx, spec); err != nil {
		return nil, err
	}
	rows, err := d.usableRows(ctx, o)
	if err != nil {
		return nil, err
	}
	if d.Observations, err = d.observe(o, rows); err != nil {
		return nil, err
	}
	return d, d.checkSize()
}

func (o *outline) plan(ctx context.Context, spec Spec) (design.Plan, error) {
	plan := design.Plan{Columns: slices.Clone(o.features), References: o.references, Fill: spec.Fill, Raw: spec.NoScale && spec.Descends()}
	err := kernel.Each(ctx, len(plan.Columns), func(_, i int) error {
		if !o.asCategory[i] {
			return nil
		}
		if plan.Columns[i].HasMoreValuesThan(design.MaxWeights) {
			return tooManyLevels(plan.Columns[i])
		}
		plan.Columns[i] = plan.Columns[i].Categories()
		return nil
	})
	if err != nil {
		return plan, err
	}
	plan.Terms, err = design.TermsOf(plan.Columns, spec.Degree, o.interactions)
	return plan, err
}

// usableRows leaves out the rows that miss a needed value or count for nobody.
func (d *Dataset) usableRows(ctx context.Context, o *outline) (design.Rows, error) {
	var dropped []bool
	for i, column := range slices.Concat([]*table.Column{o.target, o.weights, o.trials}, o.features) {
		isCounts := i == 1 || i == 2
		switch {
		case ctx.Err() != nil:
			return design.Rows{}, ctx.Err()
		case column == nil || column.Missing == 0 && (!isCounts || column.Min > 0):
			continue
		case i > 2 && d.Spec.Fill:
			d.Usage.Filled = append(d.Usage.Filled, ColumnRows{column.Name, column.Missing})
			continue
		case dropped == nil:
			dropped = make([]bool, d.Table.Rows)
		}
		lost := ColumnRows{Column: column.Name}
		for row := range dropped {
			if column.IsMissing(row) || isCounts && column.Numbers[row] == 0 {
				dropped[row], lost.Rows = true, lost.Rows+1
			}
		}
		d.Usage.LeftOut = append(d.Usage.LeftOut, lost)
	}
	slices.SortStableFunc(d.Usage.LeftOut, func(a, b ColumnRows) int { return b.Rows - a.Rows })
	rows := rowsWithout(dropped, d.Table.Rows)
	if d.Usage.RowsUsed, d.Usage.RowsDropped = rows.Len(), d.Table.Rows-rows.Len(); rows.Len() == 0 {
		return rows, fmt.Errorf("every row misses a value in %s; use fewer features, or fill in missing values", listCounts(d.Usage.LeftOut))
	}
	return rows, nil
}

func rowsWithout(dropped []bool, count int) design.Rows {
	if dropped == nil {
		return design.Rows{To: count}
	}
	list := make([]int32, 0, count)
	for row, out := range dropped {
		if !out {
			list = append(list, int32(row))
		}
	}
	return design.Rows{List: list, To: len(list)}
}

func (d *Dataset) observe(o *outline, rows design.Rows) (seen design.Observations, err error) {
	if o.trials != nil {
		d.Kind, d.Classes = Binary, []string{"not " + o.target.Name, o.target.Name}
		return observeTrials(d.Table, o, rows)
	}
	target := o.target.Categories()
	seen = design.Observations{Rows: rows, Classes: make([]int32, rows.Len())}
	present := make([]bool, len(target.Levels))
	for i := range seen.Classes {
		level := target.Codes[rows.At(i)]
		seen.Classes[i], present[level] = level, true
	}
	var classOf []int32
	if d.Kind, d.Classes, classOf, err = classify(d.Spec, o.target, target.Levels, present); err != nil {
		return seen, err
	}
	for i, level := range seen.Classes {
		seen.Classes[i] = classOf[level]
	}
	if o.weights != nil {
		seen.Weights = make([]float64, rows.Len())
		for i := range seen.Weights {
			seen.Weights[i] = o.weights.Numbers[rows.At(i)]
		}
	}
	return seen, nil
}

// observeTrials makes two observations of each row: its events, and its other trials.
func observeTrials(t *table.Table, o *outline, rows design.Rows) (seen design.Observations, err error) {
	for i := range rows.Len() {
		row, weight := rows.At(i), 1.0
		events, trials := o.target.Numbers[row], o.trials.Numbers[row]
		if events > trials {
			return seen, fmt.Errorf("row %d has %s events in %s but only %s trials in %s",
				t.RowNumber(row), phrase.Exact(events), o.target.Name, phrase.Exact(trials), o.trials.Name)
		}
		if o.weights != nil {
			weight = o.weights.Numbers[row]
		}
		for class, count := range []float64{trials - events, events} {
			if count > 0 {
				seen.Rows.List, seen.Classes = append(seen.Rows.List, int32(row)), append(seen.Classes, int32(class))
				seen.Weights = append(seen.Weights, weight*count)
			}
		}
	}
	if seen.Rows.To = seen.Len(); slices.Contains(seen.ClassTotals(2), 0) {
		return seen, fmt.Errorf("either none or all of the trials are events of %s, so there is nothing to tell apart", o.target.Name)
	}
	return seen, nil
}

func (d *Dataset) checkSize() error {
	weights := 1.0
	for _, term := range d.Plan.Terms {
		width := 1.0
		for _, input := range term {
			width *= math.Max(1, float64(len(d.Plan.Columns[input].Levels)))
		}
		weights += width
	}
	if d.Kind == Multinomial {
		weights *= float64(len(d.Classes) - 1)
	}
	if weights > design.MaxWeights {
		return fmt.Errorf("this model needs %s, more than the limit of %s; use fewer features, levels, classes or interactions",
			phrase.Counted(weights, "weight"), phrase.Count(design.MaxWeights))
	}
	return nil
}
