package model

import (
	"cmp"
	"context"
	"fmt"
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

	roles casting
}

// TitleOf returns what to call one of the table's columns in a sentence.
func (d *Dataset) TitleOf(name string) string {
	if column, err := d.Table.Column(name); err == nil {
		return column.Title()
	}
	return name
}

// Usage tells which rows a model learned from.
type Usage struct {
	RowsUsed    int `json:"rows_used"`
	RowsDropped int `json:"rows_dropped"`
	// Exclusions holds the steps that left rows out before, which RowsDropped does not count.
	Exclusions []table.Exclusion `json:"exclusions,omitempty"`
	// LeftOut holds the columns whose missing values cost rows, the worst first.
	// Filled holds those whose missing values were filled.
	LeftOut []ColumnRows `json:"left_out,omitempty"`
	Filled  []ColumnRows `json:"filled,omitempty"`
}

// ColumnRows is a number of rows in which a column has no usable value.
type ColumnRows struct {
	Column string `json:"column"`
	// Label is the column's, and may be empty.
	Label string `json:"label,omitempty"`
	Rows  int    `json:"rows"`
	// Zeros counts those of the rows that have a weight or a number of trials of 0. The others miss the value.
	Zeros int `json:"zeros,omitempty"`
}

// Title is what to call the column in a sentence.
func (c ColumnRows) Title() string { return cmp.Or(c.Label, c.Column) }

func rowsOf(column *table.Column, rows int) ColumnRows {
	return ColumnRows{Column: column.Name, Label: column.Lineage.Label, Rows: rows}
}

// RowsRead is the number of rows in the file.
func (u Usage) RowsRead() int {
	rows := u.RowsUsed + u.RowsDropped
	for _, exclusion := range u.Exclusions {
		rows += exclusion.Rows
	}
	return rows
}

// Lack says what is wrong with the values that cost rows: "missing", "zero" or "missing or zero".
func (u Usage) Lack() string {
	var rows, zeros int
	for _, column := range u.LeftOut {
		rows += column.Rows
		zeros += column.Zeros
	}
	switch zeros {
	case 0:
		return "missing"
	case rows:
		return "zero"
	}
	return "missing or zero"
}

// Describe says how many rows were used, and what became of the others.
func (u Usage) Describe() string {
	text := phrase.Counted(u.RowsUsed, "row") + " used"
	if u.RowsDropped > 0 {
		causes := listCounts(u.LeftOut)
		if len(u.LeftOut) == 1 {
			causes = u.LeftOut[0].Title()
		}
		text += "; " + phrase.Count(u.RowsDropped) + " left out for a " + u.Lack() + " " + causes
	}
	if len(u.Filled) > 0 {
		text += "; filled in " + listCounts(u.Filled)
	}
	return text
}

func listCounts(counts []ColumnRows) string {
	parts := make([]string, len(counts))
	for i, count := range counts {
		parts[i] = fmt.Sprintf("%s (%s)", count.Title(), phrase.Count(count.Rows))
	}
	return phrase.List(parts)
}

func newDataset(ctx context.Context, t *table.Table, spec Spec) (*Dataset, error) {
	o, err := outlineOf(t, spec)
	if err != nil {
		return nil, err
	}
	d := &Dataset{Spec: spec, Table: t, roles: o.roles}
	if d.Plan, err = o.plan(ctx, spec); err != nil {
		return nil, err
	}
	if err := d.enrol(ctx, o.target, o.features); err != nil {
		return nil, err
	}
	return d, d.checkSize()
}

// enrol observes the rows that have a target and some features. Without a target, all are of one class.
func (d *Dataset) enrol(ctx context.Context, target *table.Column, features []*table.Column) error {
	rows, usage, err := d.usableRows(ctx, target, features)
	if err != nil {
		return err
	}
	if rows.Len() == 0 {
		return fmt.Errorf("every row misses a value in %s; use fewer features, or fill in missing values",
			listCounts(usage.LeftOut))
	}
	d.Usage = usage
	if target == nil {
		d.Observations = design.Observations{Rows: rows, Classes: make([]int32, rows.Len())}
		d.roles.apply(&d.Observations, rows)
		return nil
	}
	d.Outcome = Outcome{Target: target.Name, TargetLabel: target.Lineage.Label}
	d.Observations, err = d.observe(target, rows)
	return err
}

func (o *outline) plan(ctx context.Context, spec Spec) (design.Plan, error) {
	plan := design.Plan{Columns: slices.Clone(o.features), References: o.references, Fill: spec.Fill}
	plan.Scaling = scalingFor(spec)
	err := categorise(ctx, plan.Columns, o.asCategory)
	if err != nil {
		return plan, err
	}
	plan.Terms, err = o.terms(spec.Degree)
	return plan, err
}

// categorise replaces the marked columns by their levels.
func categorise(ctx context.Context, columns []*table.Column, marked []bool) error {
	return kernel.Each(ctx, len(columns), func(_, i int) error {
		if !marked[i] {
			return nil
		}
		if columns[i].HasMoreValuesThan(design.MaxWeights) {
			return tooManyLevels(columns[i])
		}
		columns[i] = columns[i].Categories()
		return nil
	})
}

// usableRows leaves out the rows that miss a needed value or count for nobody.
func (d *Dataset) usableRows(
	ctx context.Context, target *table.Column, features []*table.Column,
) (design.Rows, Usage, error) {
	usage := Usage{Exclusions: d.Table.Exclusions}
	var dropped []bool
	drop := func(column *table.Column, excludes func(*table.Column, int) bool) {
		if dropped == nil {
			dropped = make([]bool, d.Table.Rows)
		}
		if lost := mark(dropped, func(row int) bool { return excludes(column, row) }); lost > 0 {
			lacking := rowsOf(column, lost)
			lacking.Zeros = lost - column.Missing
			usage.LeftOut = append(usage.LeftOut, lacking)
		}
	}
	if target != nil && target.Missing > 0 {
		drop(target, (*table.Column).IsMissing)
	}
	for _, role := range Roles {
		if column := d.roles[role]; column != nil {
			drop(column, role.excludes)
		}
	}
	for _, column := range features {
		switch {
		case ctx.Err() != nil:
			return design.Rows{}, usage, ctx.Err()
		case column.Missing == 0:
		case d.Spec.Fill:
			usage.Filled = append(usage.Filled, rowsOf(column, column.Missing))
		default:
			drop(column, (*table.Column).IsMissing)
		}
	}
	if usage.LeftOut == nil {
		dropped = nil
	}
	slices.SortStableFunc(usage.LeftOut, func(a, b ColumnRows) int { return b.Rows - a.Rows })
	rows := rowsWithout(dropped, d.Table.Rows)
	usage.RowsUsed = rows.Len()
	usage.RowsDropped = d.Table.Rows - rows.Len()
	return rows, usage, nil
}

// mark marks the rows that meet a test, and counts them.
func mark(marks []bool, test func(row int) bool) (count int) {
	for row := range marks {
		if test(row) {
			marks[row] = true
			count++
		}
	}
	return count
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

func (d *Dataset) observe(target *table.Column, rows design.Rows) (design.Observations, error) {
	if d.roles[Trials] != nil {
		d.Kind = Binary
		d.Classes = []string{"not " + target.Name, target.Name}
		return observeTrials(d.Table, target, d.roles, rows)
	}
	labelled := target.Categories()
	present := make([]bool, len(labelled.Levels))
	for i := range rows.Len() {
		present[labelled.Codes[rows.At(i)]] = true
	}
	var labels []string
	for level, label := range labelled.Levels {
		if present[level] {
			labels = append(labels, label)
		}
	}
	if err := d.classify(d.Spec, target, labels); err != nil {
		return design.Observations{}, err
	}
	classOf := make([]int32, len(present))
	for level, label := range labelled.Levels {
		classOf[level] = int32(max(0, slices.Index(d.Classes, label))) // a label that is no class is of the rest
	}
	return observeClasses(labelled, classOf, d.roles, rows), nil
}

func (d *Dataset) checkSize() error {
	var widest design.Schema
	for _, column := range d.Plan.Columns {
		widest.Inputs = append(widest.Inputs, design.Input{Kind: column.Kind, Levels: column.Levels})
	}
	weights := 1.0
	for _, term := range d.Plan.Terms {
		weights += widest.Width(term)
	}
	weights *= float64(d.Scores())
	if weights > design.MaxWeights {
		return fmt.Errorf(
			"this model needs %s, more than the limit of %s; use fewer features, levels, classes or interactions",
			phrase.Counted(weights, "weight"), phrase.Count(design.MaxWeights))
	}
	return nil
}
