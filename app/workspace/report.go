package workspace

import (
	"context"
	"io"

	"logitlab/app/report"
	"logitlab/model/jobs"
)

// WriteReport writes the report that the path asks for, first working out any figures that are still missing.
func (w *Workspace) WriteReport(path string) {
	if w.Result == nil {
		w.OnError(ErrNoModel)
		return
	}
	begun, plan, settings, program := w.Result.Study, w.Result.plan(), w.Document().Settings, w.Program
	w.write(path, func(ctx context.Context, job *jobs.Job, out io.Writer) error {
		s, err := begun.Finish(ctx, plan, &job.Meter, nil)
		if err != nil {
			return err
		}
		job.Begin("Drawing the report")
		return report.WriterFor(path)(ctx, out, program, s, settings.TunedTo(s))
	})
}
