package cli

import (
	"context"
	"fmt"

	"logitlab/model"
	"logitlab/model/format"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/store"
	"logitlab/model/study"
	"logitlab/model/table"
)

// deLong tests a saved model against the current one. A file holds no rows, so both are trained again.
func (p Program) deLong(ctx context.Context, current, other *store.Document, asJSON bool) error {
	var rival *study.Rival
	err := p.withProgress("Testing", func(progress func(float64)) (err error) {
		rival, err = rivalOf(ctx, current, other, progress)
		return err
	})
	if err != nil {
		return fmt.Errorf("the models cannot be tested against each other: %w", err)
	}
	if asJSON {
		return p.printJSON(rival)
	}
	own, others := "model "+phrase.Count(current.Number), "model "+phrase.Count(other.Number)
	var out page
	out.table(rival.Table(own, others))
	out.lines(rival.Verdict(own, others))
	return out.print(p.Out)
}

func rivalOf(ctx context.Context, current, other *store.Document, progress func(float64)) (*study.Rival, error) {
	t, plan, err := reopen(ctx, current, current)
	if err != nil {
		return nil, err
	}
	fit, err := model.TrainForFigures(ctx, t, current.Spec, nil)
	if err != nil {
		return nil, err
	}
	s, err := study.HeldOutOnly(ctx, fit, plan, func(done float64) { progress(done / 2) })
	if err != nil {
		return nil, err
	}
	if err := s.CanBeRivalled(other.Record(), other.Spec); err != nil {
		return nil, err
	}
	t, plan, err = reopen(ctx, other, current)
	if err != nil {
		return nil, err
	}
	return s.Rival(ctx, t, other.Spec, plan, func(done float64) { progress(0.5 + done/2) })
}

// reopen reads a saved model's table again, and plans to validate it as the current model was.
func reopen(ctx context.Context, d, current *store.Document) (*table.Table, study.Plan, error) {
	if d.Table == nil || d.Table.Path == "" {
		return nil, study.Plan{}, fmt.Errorf("model %d was not trained on a file", d.Number)
	}
	file, err := read.Table(ctx, format.FromFile(d.Table.Path), d.Import, nil)
	if err != nil {
		return nil, study.Plan{}, err
	}
	if !d.Table.Matches(file.Table) {
		return nil, study.Plan{}, fmt.Errorf("%s has changed since model %d was trained", file.Name, d.Number)
	}
	t, err := prepare.Apply(ctx, file.Table, d.Steps...)
	return t, study.Plan{Validation: current.Validation, ReadTest: d.TestReader(file)}, err
}
