package workspace

import (
	"context"

	"logitlab/model/jobs"
	"logitlab/model/phrase"
	"logitlab/model/study"
)

// Contest is the test of a model that was tried against the current one.
type Contest struct {
	// Number is the other model's.
	Number int
	// Either there is a result, or a reason why not.
	Rival   *study.Rival
	Problem error
}

// CanContest tells why a model that was tried cannot be tested against the current one, or nil.
func (w *Workspace) CanContest(other Attempt) error {
	return w.Result.CanBeRivalled(other.Tried, other.Saved.Spec)
}

// Contest tests whether another model ranks the current one's held-out rows as well as it does.
// The answer stays with the current model until that is validated in another way.
func (w *Workspace) Contest(other Attempt) {
	r := w.Result
	if r == nil || w.CanContest(other) != nil {
		return
	}
	current, open, validation := r.Study, r.file, r.Settings.Validation
	settings := other.Saved.Settings
	test := func(ctx context.Context, job *jobs.Job) (*study.Rival, error) {
		file, t, err := tableFor(ctx, open, settings, false, job.Advance)
		if err != nil {
			return nil, err
		}
		plan := study.Plan{Validation: validation, ReadTest: settings.TestReader(file)}
		return current.Rival(ctx, t, settings.Spec, plan, job.Advance)
	}
	name := "Testing model " + phrase.Count(other.Number)
	w.start(Contesting, name, func(ctx context.Context, job *jobs.Job) (func(), error) {
		rival, problem := test(ctx, job)
		return func() { r.Contest = &Contest{Number: other.Number, Rival: rival, Problem: problem} }, ctx.Err()
	})
	w.changed()
}
