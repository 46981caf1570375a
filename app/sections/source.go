package sections

import (
	"context"

	"logitlab/model/describe"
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
	// Table1 describes the model's rows and features by outcome, if they are at hand.
	Table1 *describe.Characteristics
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
	source.Table1, err = describe.Summarise(ctx, s.Fit.Cohort(), settings.Table1)
	if err != nil {
		return source, err
	}
	source.Cloud, err = explain.CloudOfFit(ctx, s.Fit)
	return source, err
}
