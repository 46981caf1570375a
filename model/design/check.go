package design

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"logitlab/model/table"
)

const maxFactorsInTerm = 20

// Check refuses a schema from outside that could not have come from a table.
func (s *Schema) Check() error {
	if len(s.Inputs) == 0 || len(s.Terms) == 0 {
		return errors.New("the model has no inputs, or no terms")
	}
	names := map[string]bool{}
	for i := range s.Inputs {
		in := &s.Inputs[i]
		if in.Name == "" || names[in.Name] {
			return fmt.Errorf("each feature needs a name of its own, unlike %q", in.Name)
		}
		names[in.Name] = true
		if !in.isSound() {
			return fmt.Errorf("the description of %s is not usable", in.Name)
		}
	}
	for _, factor := range FactorsOf(s.Terms) {
		if err := s.checkFactor(factor); err != nil {
			return err
		}
	}
	if err := s.checkTerms(); err != nil {
		return err
	}
	return s.checkOrigins()
}

func (s *Schema) checkFactor(f *Factor) error {
	if f.Input < 0 || f.Input >= len(s.Inputs) {
		return errors.New("a term refers to an input that is not there")
	}
	in := &s.Inputs[f.Input]
	if in.IsCategory() && !f.IsLevels() {
		return fmt.Errorf("%s is a category, so it cannot take a number's shape", in.Name)
	}
	return f.Basis.Check(in)
}

func (s *Schema) checkTerms() error {
	slots := 0.0
	for _, term := range s.Terms {
		if len(term) == 0 || len(term) > maxFactorsInTerm {
			return errors.New("a term has no factors, or too many")
		}
		for at, factor := range term {
			if factor.IsCoded() && slices.Contains(term[:at], factor) {
				return errors.New("a term multiplies a category by itself")
			}
		}
		slots += s.Width(term)
		// Levels for missing values come on top of the limit.
		if slots > 4*MaxWeights {
			return errors.New("the model has too many terms")
		}
	}
	return nil
}

func (s *Schema) checkOrigins() error {
	able := centrable(s.Terms)
	for _, factor := range FactorsOf(s.Terms) {
		if factor.Origins == nil {
			continue
		}
		if !able[factor] || len(factor.Origins) != s.WidthOf(factor) || !AreUsable(factor.Origins...) {
			return fmt.Errorf("the centring of %s is not usable", s.Inputs[factor.Input].Name)
		}
	}
	return nil
}

// AreUsable reports numbers that are far from overflowing.
func AreUsable(numbers ...float64) bool {
	return !slices.ContainsFunc(numbers, func(x float64) bool { return !(math.Abs(x) < 1e300) })
}

func (in *Input) isSound() bool {
	if in.IsCategory() {
		isLevel := func(level int) bool { return level >= 0 && level < len(in.Levels) }
		fillsSoundly := in.Fill == nil && (in.FillLevel == nil || isLevel(*in.FillLevel))
		poolsSoundly := in.OtherLevel == nil || isLevel(*in.OtherLevel)
		return isLevel(in.Reference) && len(in.Counts) == len(in.Levels) && fillsSoundly && poolsSoundly
	}
	hasLevels := len(in.Levels) > 0 || in.MissingLevel || in.FillLevel != nil || in.OtherLevel != nil
	hasRange := in.Min <= in.Max && in.SD >= 0 && AreUsable(in.Min, in.Max, in.Mean)
	return (in.Kind == table.Number || in.Kind == table.Date) && !hasLevels && hasRange
}
