package model

import (
	"context"

	"logitlab/model/design"
	"logitlab/model/flexible"
)

// inForce returns the spec without the choices that a flexible model makes for itself.
func (s Spec) inForce() Spec {
	if !s.Flexible {
		return s
	}
	s.Fill = true
	s.Shapes = nil
	s.Interactions = nil
	s.Degree = 0
	s.Select = ""
	s.Penalty = ""
	s.Solver = ""
	return s
}

func (t *trainer) flexible(ctx context.Context) (err error) {
	t.method = Flexible
	t.Problem, t.Solution, err = flexible.Fit(ctx, t.Dataset.problem(t.data, nil, true), t.live.recordStage)
	if err != nil {
		return err
	}
	t.data = t.Problem.Data
	for i := range t.data.Inputs {
		if in := &t.data.Inputs[i]; in.IsCategory() && in.OtherLevel == nil {
			in.OtherLevel = new(int(in.Typical()))
		}
	}
	return nil
}

// flexibleLevels pools the levels that are too rare to have a weight worth drawing.
var flexibleLevels = design.Pooled{Fewest: 5}
