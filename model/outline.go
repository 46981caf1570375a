package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"logitlab/model/design"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// outline is a spec with its columns found.
type outline struct {
	target   *table.Column
	roles    casting
	features []*table.Column
	// asCategory and shapes have an entry for each feature. A shape may be nil.
	asCategory []bool
	shapes     []design.Basis
	// interactions holds positions among the features.
	interactions [][]int
	references   map[string]string
}

// Check tells why a spec cannot be trained on a table, as far as that shows without reading the rows.
func Check(t *table.Table, spec Spec) error {
	_, err := outlineOf(t, spec.inForce())
	return err
}

func outlineOf(t *table.Table, spec Spec) (*outline, error) {
	if spec.Target == "" {
		return nil, errors.New("choose the column to predict")
	}
	finder := newColumnFinder(t)
	o := &outline{target: finder.find(spec.Target), references: map[string]string{}}
	o.roles = cast(finder, func(role *Role) string { return *role.Column(&spec) })
	position := map[*table.Column]int{}
	place := func(name string) int {
		column := finder.find(name)
		if _, placed := position[column]; !placed {
			position[column], o.features = len(o.features), append(o.features, column)
		}
		return position[column]
	}
	for _, name := range spec.Features {
		place(name)
	}
	for _, names := range spec.Interactions {
		var term []int
		for _, name := range names {
			term = append(term, place(name))
		}
		o.interactions = append(o.interactions, term)
	}
	o.asCategory = make([]bool, len(o.features))
	for _, name := range spec.Categorical {
		if at, used := position[finder.lookUp(name)]; used {
			o.asCategory[at] = true
		}
	}
	for name, level := range spec.References {
		if column := finder.lookUp(name); column != nil {
			o.references[column.Name] = level
		}
	}
	if finder.err != nil {
		return nil, finder.err
	}
	for _, check := range []func(Spec) error{o.checkTarget, o.checkFeatures, Spec.checkSettings} {
		if err := check(spec); err != nil {
			return nil, err
		}
	}
	o.roles.settle()
	return o, cmp.Or(o.checkOffset(spec), o.checkSelection(spec), o.findShapes(finder, spec))
}

func (o *outline) findShapes(finder *columnFinder, spec Spec) error {
	o.shapes = make([]design.Basis, len(o.features))
	for at, isCategory := range o.asCategory {
		if isCategory && spec.Flexible {
			o.shapes[at] = flexibleLevels
		}
	}
	for name, shape := range spec.Shapes {
		at := slices.Index(o.features, finder.lookUp(name))
		if at < 0 {
			continue
		}
		basis, err := shape.Basis()
		if err != nil {
			return err
		}
		_, isPooled := basis.(design.Pooled)
		if o.asCategory[at] && !isPooled {
			return fmt.Errorf("%s is a category, so it cannot take a number's shape", name)
		}
		if isPooled && !o.asCategory[at] {
			return fmt.Errorf("%s is a number, so it has no levels to pool unless it is treated as a category", name)
		}
		o.shapes[at] = basis
	}
	return finder.err
}

// terms returns the terms that the outline asks for.
func (o *outline) terms(degree int) ([]design.Term, error) {
	factors := make([]*design.Factor, len(o.features))
	for i := range factors {
		factors[i] = design.PlainFactor(i, o.asCategory[i])
		if o.shapes[i] != nil {
			factors[i].Basis = o.shapes[i]
		}
	}
	interactions := make([]design.Term, len(o.interactions))
	for i, features := range o.interactions {
		for _, feature := range features {
			if factors[feature].IsCoded() && interactions[i].Uses(feature) {
				return nil, fmt.Errorf("%s appears twice in one interaction", o.features[feature].Name)
			}
			interactions[i] = append(interactions[i], factors[feature])
		}
	}
	return design.TermsOf(factors, degree, interactions)
}

// columnFinder keeps the first failure, so that many columns can be looked up in a row.
type columnFinder struct {
	table *table.Table
	exact map[string]*table.Column
	err   error
}

func newColumnFinder(t *table.Table) *columnFinder {
	f := &columnFinder{table: t, exact: make(map[string]*table.Column, len(t.Columns))}
	for _, column := range t.Columns {
		f.exact[column.Name] = column
	}
	return f
}

func (f *columnFinder) lookUp(name string) *table.Column {
	column := f.exact[name]
	if column == nil && name != "" && f.err == nil {
		column, f.err = f.table.Column(name)
	}
	return column
}

// find is lookUp for a column whose values will be used.
func (f *columnFinder) find(name string) *table.Column {
	column := f.lookUp(name)
	if column != nil && column.Doubt != nil && f.err == nil {
		f.err = column.Doubt
	}
	return column
}

func (o *outline) checkFeatures(spec Spec) error {
	if len(o.features) == 0 {
		return errors.New("choose at least one feature")
	}
	for i, column := range o.features {
		switch {
		case column == nil:
			return errors.New("a feature has no name")
		case column == o.target:
			return fmt.Errorf("%s is the target, so it cannot also be a feature", column.Name)
		case column.Derived:
			return fmt.Errorf("%s was made to be a target; as a feature, use the column that it was made from", column.Name)
		case column.Missing == column.Len():
			return fmt.Errorf("%s has no values, so it cannot be a feature", column.Name)
		case column.Kind == table.Category && len(column.Levels) > design.MaxWeights:
			return tooManyLevels(column)
		}
		o.asCategory[i] = o.asCategory[i] || !column.Kind.Numeric()
		if _, chosen := o.references[column.Name]; chosen && !o.asCategory[i] {
			return fmt.Errorf("%s is a number, so it has no reference level unless it is treated as a category", column.Name)
		}
	}
	for i, term := range o.interactions {
		sorted := slices.Sorted(slices.Values(term))
		if len(term) < 2 || len(term) > 4 {
			return fmt.Errorf("an interaction is a product of two to four columns, unlike %s", phrase.List(spec.Interactions[i]))
		}
		for at, input := range sorted[1:] {
			if input == sorted[at] && (o.asCategory[input] || len(term) > 2) {
				return fmt.Errorf("%s appears twice in one interaction", o.features[input].Name)
			}
		}
	}
	return nil
}

func tooManyLevels(column *table.Column) error {
	return fmt.Errorf("%s has more than the limit of %s for a category; leave it out or merge its levels",
		column.Name, phrase.Counted(design.MaxWeights, "level"))
}
