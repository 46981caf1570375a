package sections

import (
	"context"

	"logitlab/model/explain"
	"logitlab/model/store"
	"logitlab/model/study"
)

// Source is what sections are filled from.
type Source struct {
	*study.Study
	Settings store.Settings
	Medium   Medium
	// Program names the program, and Cloud holds the rows to draw, if they are at hand. Only the report gives them.
	Program string
	Cloud   *explain.Cloud
}

// Gather returns the source of a written report, with all that it takes from the rows. It may be slow.
func Gather(
	ctx context.Context, medium Medium, program string, s *study.Study, settings store.Settings,
) (Source, error) {
	source := Source{Study: s, Settings: settings, Medium: medium, Program: program}
	if s.Fit == nil {
		return source, nil
	}
	var err error
	source.Cloud, err = explain.CloudOfFit(ctx, s.Fit)
	return source, err
}
