package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"logitlab/model"
	"logitlab/model/jobs"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/study"
	"logitlab/model/table"
)

func (p Program) fitCommand() *cobra.Command {
	var flags fitFlags
	command := &cobra.Command{
		Use:     "fit FILE --target COLUMN",
		Short:   "Fit a model to a table",
		Args:    files(1),
		Example: "  logitlab fit churn.csv --target Churn --save churn.logit",
		RunE: func(command *cobra.Command, args []string) error {
			return p.fit(command.Context(), args[0], &flags)
		},
	}
	flags.add(command)
	return command
}

// seconds is how long the two main steps took.
type seconds struct {
	Read float64 `json:"read"`
	Fit  float64 `json:"fit"`
}

func (p Program) fit(ctx context.Context, path string, flags *fitFlags) error {
	if err := flags.resolve(); err != nil {
		return err
	}
	start, settings := time.Now(), &flags.settings
	file, err := p.read(ctx, path, &flags.importFlags)
	if err != nil {
		return err
	}
	t, err := flags.prepared(ctx, file, settings)
	if err != nil {
		return err
	}
	if err := flags.resolveColumns(t); err != nil {
		return err
	}
	followNames(t, &settings.Spec)
	p.noticeReading(file, t, settings.Spec.Target, flags.set.Changed("features"))
	prepared := time.Now()
	fit, err := p.train(ctx, t, flags)
	if err != nil {
		return err
	}
	took := seconds{Read: prepared.Sub(start).Seconds(), Fit: time.Since(prepared).Seconds()}
	s, err := p.study(ctx, file, fit, flags)
	if err != nil {
		return err
	}
	if err := p.writeFiles(ctx, file, s, flags); err != nil {
		return err
	}
	if flags.asJSON {
		return p.printJSON(newFitOutput(s, *settings, took))
	}
	return fitPage(s, *settings, flags.quick).print(p.Out)
}

// followNames lets a level be given by its code or by its name.
func followNames(t *table.Table, spec *model.Spec) {
	target, err := t.Column(spec.Target)
	if err != nil {
		return // training names the fault
	}
	spec.Positive = cmp.Or(target.LevelNow(spec.Positive), spec.Positive)
	if base, chosen := spec.References[target.Name]; chosen {
		spec.SetReference(target.Name, cmp.Or(target.LevelNow(base), base))
	}
	for i, class := range spec.Order {
		spec.Order[i] = cmp.Or(target.LevelNow(class), class)
	}
}

// noticeReading tells of anything that reading or the choice of features did to the table.
func (p Program) noticeReading(file *read.File, t *table.Table, target string, featuresChosen bool) {
	hasRemarks := func(c *table.Column) bool { return len(c.Unreadable)+len(c.NearDuplicates()) > 0 }
	if len(file.Skipped) > 0 || slices.ContainsFunc(t.Columns, hasRemarks) {
		p.notice(file.Describe(t) + ". The inspect command lists them.")
	}
	for _, note := range file.Facts.Notes {
		p.notice(note)
	}
	if featuresChosen {
		return
	}
	var passedOver []string
	for _, column := range t.Columns {
		if reason := prepare.Unsuitable(t, column); reason != "" && column.Name != target {
			passedOver = append(passedOver, fmt.Sprintf("%s (%s)", column.Name, reason))
		}
	}
	if passedOver != nil {
		p.notice("Not used as features: " + phrase.List(passedOver) + ".")
	}
}

func (p Program) train(ctx context.Context, t *table.Table, flags *fitFlags) (*model.Fit, error) {
	var live model.Live
	defer p.showProgress(func() (string, float64) {
		now := live.Snapshot()
		return now.Stage, now.Share
	})()
	if flags.save == "" && flags.report == "" {
		return model.TrainForFigures(ctx, t, flags.settings.Spec, &live)
	}
	return model.Train(ctx, t, flags.settings.Spec, &live)
}

func (p Program) study(ctx context.Context, file *read.File, fit *model.Fit, flags *fitFlags) (*study.Study, error) {
	s, err := study.Begin(ctx, fit)
	if err != nil || flags.quick {
		return s, err
	}
	settings := &flags.settings
	settings.Goal = flags.goal.goal()
	if settings.Goal.Aim != "" && !fit.HasOneProbability() {
		return nil, errors.New("a cut-off is for two classes; choose one with --positive")
	}
	var meter jobs.Meter
	defer p.showProgress(meter.Progress)()
	plan := study.Plan{Validation: settings.Validation, ReadTest: settings.TestReader(file), Per: settings.Per}
	s, err = s.Finish(ctx, plan, &meter, nil)
	if err != nil {
		return nil, err
	}
	if s.NotValidated != "" && settings.Validation.TestFile != "" {
		return nil, errors.New("the test file cannot be used: " + s.NotValidated)
	}
	*settings = settings.TunedTo(s)
	return s, nil
}
