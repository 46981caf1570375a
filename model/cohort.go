package model

import (
	"cmp"
	"context"
	"slices"

	"logitlab/model/design"
	"logitlab/model/table"
)

// Cohort is the individuals and the columns that a spec is about, which can be described without any model.
type Cohort struct {
	Table *table.Table
	// Outcome has no classes where there is no target. All observations are then of class 0.
	Outcome
	Observations design.Observations
	// Rows counts the table's rows that are observed.
	Rows int
	// Features holds each feature as a model would take it: by its levels, if it is a category.
	Features []*table.Column
	// Needed holds the target and the columns with a role. No row that misses one of them is observed.
	Needed []*table.Column
	// Usage tells which rows a model would learn from.
	Usage Usage
	Roles map[*Role]Player
}

// NewCohort returns every row that has a class, whatever features it misses. The spec needs no target and no feature.
func NewCohort(ctx context.Context, t *table.Table, spec Spec) (*Cohort, error) {
	spec.Penalty = "" // one that does not suit the target stops only a fit
	o, err := looseOutline(t, spec)
	if err != nil {
		return nil, err
	}
	d := &Dataset{Spec: spec, Table: t, roles: o.roles}
	d.Plan.Columns = o.features
	if err := categorise(ctx, d.Plan.Columns, o.asCategory); err != nil {
		return nil, err
	}
	if err := d.enrol(ctx, o.target, nil); err != nil {
		return nil, err
	}
	c := d.Cohort()
	_, c.Usage, err = d.usableRows(ctx, o.target, o.features)
	return c, err
}

// looseOutline finds a spec's columns, and refuses only what could not be described.
func looseOutline(t *table.Table, spec Spec) (*outline, error) {
	finder := newColumnFinder(t)
	o := &outline{target: finder.find(spec.Target)}
	o.roles = cast(finder, func(role *Role) string { return *role.Column(&spec) })
	asCategory := map[*table.Column]bool{}
	for _, name := range spec.Categorical {
		asCategory[finder.lookUp(name)] = true
	}
	listed := map[*table.Column]bool{nil: true, o.target: true}
	for _, name := range slices.Concat(spec.Features, slices.Concat(spec.Interactions...)) {
		if column := finder.find(name); !listed[column] {
			listed[column] = true
			o.features = append(o.features, column)
			o.asCategory = append(o.asCategory, asCategory[column] || !column.Kind.Numeric())
		}
	}
	if finder.err != nil {
		return nil, finder.err
	}
	err := o.roles.check(o.target)
	if o.target != nil {
		err = o.checkTarget(spec)
	}
	o.roles.settle()
	return o, err
}

// Cohort returns the dataset's own rows and features.
func (d *Dataset) Cohort() *Cohort {
	c := &Cohort{
		Table:        d.Table,
		Outcome:      d.Outcome,
		Observations: d.Observations,
		Rows:         d.Usage.RowsUsed,
		Features:     d.Plan.Columns,
		Usage:        d.Usage,
		Roles:        d.roles.players(),
	}
	if target, err := d.Table.Column(d.Target); err == nil && d.Target != "" {
		c.Needed = append(c.Needed, target)
	}
	for _, role := range Roles {
		if column := d.roles[role]; column != nil {
			c.Needed = append(c.Needed, column)
		}
	}
	if offset := d.roles[Offset]; offset != nil { // a plan lists it with the features
		isOffset := func(column *table.Column) bool { return column.Name == offset.Name }
		c.Features = slices.DeleteFunc(slices.Clone(c.Features), isOffset)
	}
	return c
}

// Cohort returns the fit's rows with every feature that was on offer, including any that selection left out.
func (f *Fit) Cohort() *Cohort { return cmp.Or(f.candidates, f.Dataset).Cohort() }

// HasTarget reports a cohort with classes to compare.
func (c *Cohort) HasTarget() bool { return len(c.Classes) > 0 }

// IsSampled reports rows with sampling weights.
func (c *Cohort) IsSampled() bool {
	_, has := c.Roles[SurveyWeights]
	return has
}
