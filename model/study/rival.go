package study

import (
	"context"
	"errors"
	"fmt"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
	"logitlab/model/table"
)

// Rival is another model set against a study's, on the same held-out rows. It holds no rows itself.
type Rival struct {
	// Basis says which rows those are.
	Basis string `json:"basis"`
	assess.Contrast
	// Outlines holds the two ROC curves of models of two classes: the study's, then the rival's.
	Outlines [][]assess.Operating `json:"-"`
}

// HeldOutOnly returns a study with no more than it takes to set a rival against it.
func HeldOutOnly(ctx context.Context, fit *model.Fit, plan Plan, progress func(float64)) (s *Study, err error) {
	s = &Study{Model: fit.Model, Spec: fit.Dataset.Spec, Fit: fit, History: History{Individuals: fingerprint(fit)}}
	s.HeldOut, err = plan.heldOut(ctx, fit, progress)
	return s, err
}

// CanBeRivalled tells why a model that was tried cannot be tested against the study's, or nil.
func (s *Study) CanBeRivalled(other Tried, spec model.Spec) error {
	switch {
	case s.Model.Training == nil || other.method == model.Given:
		return errors.New("a model of given weights has no held-out rows")
	case s.Fit == nil:
		return errors.New("the table that they were trained on is not open")
	case other.Individuals != s.Individuals && other.Individuals != 0: // an older file does not tell
		return errors.New("they were not trained on the same rows and target")
	case s.HeldOut == nil:
		return errors.New("the current model has no held-out figures")
	case spec.Seed != s.Spec.Seed && !s.HeldOut.IsTestFile:
		return errors.New("their seeds differ, and so do their folds")
	}
	return nil
}

// Rival trains another model again, validates it by a plan, and sets it against the study's by DeLong's test.
// That takes longer than keeping each model's predictions would, but no memory, and it serves a saved model too.
func (s *Study) Rival(
	ctx context.Context, t *table.Table, spec model.Spec, plan Plan, progress func(float64),
) (*Rival, error) {
	fit, err := model.TrainForFigures(ctx, t, spec, nil)
	if err != nil {
		return nil, err
	}
	held, err := plan.heldOut(ctx, fit, progress)
	if err != nil {
		return nil, err
	}
	contrast, err := assess.DeLong(ctx, s.HeldOut, held)
	if err != nil {
		return nil, err
	}
	r := &Rival{Basis: held.Basis, Contrast: contrast}
	if fit.HasOneProbability() {
		r.Outlines = [][]assess.Operating{s.HeldOut.ByClass[0].Outline, held.ByClass[0].Outline}
	}
	return r, nil
}

// Table returns the test, given what to call the study's model and the rival.
func (r *Rival) Table(own, other string) *sheet.Table {
	t := sheet.NewTable("DeLong's test", "Figure", "Value")
	t.Add(sheet.Text("AUC of "+own), fixed(r.AUC, 3))
	t.Add(sheet.Text("AUC of "+other), fixed(r.OtherAUC, 3))
	t.Add(sheet.Text("Difference (95% interval)"), bounded{r.Difference, r.Low, r.High}.cell(3))
	t.Add(sheet.Text("p"), pValue(r.P))
	return t
}

// Verdict says in a sentence what the test shows.
func (r *Rival) Verdict(own, other string) string {
	better := own
	if r.Z < 0 {
		better = other
	}
	if r.P >= 0.05 {
		return fmt.Sprintf("Neither clearly ranks the held-out rows better (%s).", r.Basis)
	}
	return fmt.Sprintf("%s ranks the held-out rows better (%s).", phrase.Capital(better), r.Basis)
}
