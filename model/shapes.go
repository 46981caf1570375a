package model

import (
	"fmt"
	"slices"
	"strings"

	"logitlab/model/design"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// SetShape chooses a column's basis. Nil leaves the column as it stands.
func (s *Spec) SetShape(column string, basis design.Basis) {
	if basis == nil {
		delete(s.Shapes, column)
		return
	}
	if s.Shapes == nil {
		s.Shapes = map[string]design.Shape{}
	}
	s.Shapes[column], _ = design.ShapeOf(basis) // only a number that is not finite fails, and none can be typed
}

// BasisOf returns the basis that was chosen for a column, or nil.
func (s Spec) BasisOf(column string) design.Basis {
	basis, err := s.Shapes[column].Basis()
	if err != nil {
		return nil
	}
	return basis
}

// IsCategory reports a column that enters by its levels.
func (s Spec) IsCategory(column *table.Column) bool {
	return !column.Kind.Numeric() || slices.Contains(s.Categorical, column.Name)
}

// DropUnsuitedShapes forgets the shapes of numbers that have become categories, and the reverse.
func (s *Spec) DropUnsuitedShapes(t *table.Table) {
	for _, column := range t.Columns {
		if _, isPooled := s.BasisOf(column.Name).(design.Pooled); isPooled != s.IsCategory(column) {
			s.SetShape(column.Name, nil)
		}
	}
}

// ParseValues reads a list of a column's values, such as the cuts of bins. Bars, semicolons or spaces part them.
func ParseValues(column *table.Column, text string) ([]float64, error) {
	var values []float64
	for word := range strings.FieldsSeq(strings.NewReplacer("|", " ", ";", " ", ", ", " ").Replace(text)) {
		value, err := column.Kind.Parse(word)
		if err != nil || !design.AreUsable(value) {
			return nil, fmt.Errorf("%s is not a %s, as the values of %s are",
				phrase.Quoted(word), column.Kind, column.Name)
		}
		values = append(values, value)
	}
	return values, nil
}

// LearnedFromTarget reports a model whose terms were themselves chosen by looking at the target.
// Its standard errors, intervals and p-values, if it has any, take those terms as given and so claim too much.
func (m *Model) LearnedFromTarget() bool {
	if m.Method == Flexible || m.WasSelected() {
		return true
	}
	return slices.ContainsFunc(design.FactorsOf(m.Terms), func(f *design.Factor) bool {
		bins, isBinned := f.Basis.(design.Bins)
		return isBinned && bins.FromTarget
	})
}

// checkShapes refuses a shape that has no meaning for the dataset's classes.
func (d *Dataset) checkShapes() error {
	for _, factor := range design.FactorsOf(d.Plan.Terms) {
		bins, isBinned := factor.Basis.(design.Bins)
		if isBinned && bins.Monotone && d.Traits().ScorePerClass {
			return fmt.Errorf("the classes of %s have no order, so the bins of %s cannot be monotone",
				d.Target, d.Plan.Columns[factor.Input].Name)
		}
	}
	return nil
}
