package design

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"logitlab/model/table"
)

// Check refuses a schema from outside that could not have come from a table.
func (s *Schema) Check() error {
	if len(s.Inputs) == 0 || len(s.Terms) < len(s.Inputs) {
		return errors.New("the model has no inputs, or inputs without terms")
	}
	names := map[string]bool{}
	for i := range s.Inputs {
		in := &s.Inputs[i]
		if in.Name == "" || names[in.Name] {
			return fmt.Errorf("each feature needs a name of its own, unlike %q", in.Name)
		}
		if names[in.Name] = true; !in.isSound() || !slices.Equal(s.Terms[i], Term{i}) {
			return fmt.Errorf("the description of %s is not usable", in.Name)
		}
	}
	slots := 0.0
	for _, term := range s.Terms {
		if len(term) == 0 || len(term) > 20 || slices.Min(term) < 0 || slices.Max(term) >= len(s.Inputs) {
			return errors.New("a term refers to an input that is not there")
		}
		for at, input := range term {
			if s.Inputs[input].IsCategory() && slices.Contains(term[:at], input) {
				return errors.New("a term multiplies a category by itself")
			}
		}
		// Levels for missing values come on top of the limit.
		if slots += s.Width(term); slots > 4*MaxWeights {
			return errors.New("the model has too many terms")
		}
	}
	return nil
}

func (in *Input) isSound() bool {
	if in.IsCategory() {
		return in.Reference >= 0 && in.Reference < len(in.Levels) && len(in.Counts) == len(in.Levels) && in.Fill == nil
	}
	return (in.Kind == table.Number || in.Kind == table.Date) && len(in.Levels) == 0 && !in.MissingLevel &&
		in.Min <= in.Max && in.SD >= 0 && max(math.Abs(in.Min), math.Abs(in.Max), math.Abs(in.Mean)) < 1e300
}
