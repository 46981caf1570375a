package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"logitlab/app/report"
	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/sheet"
	"logitlab/model/store"
	"logitlab/model/study"
	"logitlab/model/table"
)

func (p Program) fitCommand() *cobra.Command {
	var flags fitFlags
	command := &cobra.Command{
		Use: "fit FILE --target COLUMN", Short: "Fit a model to a table", Args: files(1),
		Example: "  logitlab fit churn.csv --target Churn --save churn.logit",
		RunE:    func(command *cobra.Command, args []string) error { return p.fit(command.Context(), args[0], &flags) },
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
	t, err := p.read(ctx, path, &flags.importFlags)
	if err != nil {
		return err
	}
	if t, err = prepare.Apply(ctx, t, settings.Steps...); err != nil {
		return err
	}
	if settings.Import, err = t.Options, flags.resolveColumns(t); err != nil {
		return err
	}
	p.noticeReading(t, flags)
	read := time.Now()
	fit, err := p.train(ctx, t, settings.Spec)
	if err != nil {
		return err
	}
	took := seconds{Read: read.Sub(start).Seconds(), Fit: time.Since(read).Seconds()}
	s, err := p.study(ctx, fit, flags)
	if err != nil {
		return err
	}
	if err := p.writeFiles(ctx, s, flags); err != nil {
		return err
	}
	if flags.asJSON {
		return p.printJSON(newFitOutput(s, *settings, took))
	}
	return fitPage(s, *settings).print(p.Out)
}

// noticeReading tells of anything that reading or the choice of features did to the table.
func (p Program) noticeReading(t *table.Table, flags *fitFlags) {
	if len(t.Skipped) > 0 || slices.ContainsFunc(t.Columns, func(c *table.Column) bool { return len(c.Unreadable)+len(c.NearDuplicates()) > 0 }) {
		p.notice(t.Describe() + ". The inspect command lists them.")
	}
	var passedOver []string
	for _, column := range t.Columns {
		if reason := prepare.Unsuitable(t, column); reason != "" && column.Name != flags.settings.Spec.Target && !flags.set.Changed("features") {
			passedOver = append(passedOver, fmt.Sprintf("%s (%s)", column.Name, reason))
		}
	}
	if passedOver != nil {
		p.notice("Not used as features: " + phrase.List(passedOver) + ".")
	}
}

func (p Program) train(ctx context.Context, t *table.Table, spec model.Spec) (*model.Fit, error) {
	var live model.Live
	defer p.showProgress(func() (string, float64) {
		now := live.Snapshot()
		return now.Stage, now.Share
	})()
	return model.Train(ctx, t, spec, &live)
}

func (p Program) study(ctx context.Context, fit *model.Fit, flags *fitFlags) (*study.Study, error) {
	s, err := study.Begin(ctx, fit)
	if err != nil || flags.quick {
		return s, err
	}
	settings := &flags.settings
	for _, stage := range study.Stages(settings.Validation, settings.ReadTest) {
		err := p.withProgress(stage.Name, func(progress func(float64)) (err error) {
			s, err = s.After(ctx, stage, progress)
			return err
		})
		if err != nil {
			return nil, err
		}
		if s.NotValidated != "" && settings.Validation.TestFile != "" {
			return nil, errors.New("the test file cannot be used: " + s.NotValidated)
		}
	}
	if goal := flags.goal.goal(); goal != nil {
		if s.Model.Kind != model.Binary {
			return nil, errors.New("a cut-off is for two classes; choose one with --positive")
		}
		settings.Cutoff, settings.Tuned = s.Headline().ByClass[0].Best(goal), true
	}
	return s, nil
}

func (p Program) writeFiles(ctx context.Context, s *study.Study, flags *fitFlags) error {
	document := store.NewDocument(p.name(), store.LinkTo(s.Fit.Dataset.Table), flags.settings, s)
	if flags.save != "" {
		if err := document.Save(flags.save); err != nil {
			return err
		}
	}
	for _, file := range []struct {
		path  string
		write func(io.Writer) error
	}{
		{flags.report, func(out io.Writer) error { return report.Write(ctx, out, p.name(), s, flags.settings) }},
		{flags.coefficients, func(out io.Writer) error { return sheet.WriteRecords(out, s.Coefficients) }},
		{flags.curves, func(out io.Writer) error { return sheet.WriteRecords(out, s.Headline().Curves()) }},
		{flags.history, func(out io.Writer) error { return sheet.WriteRecords(out, s.Fit.Trace) }},
	} {
		if file.path == "" {
			continue
		}
		if err := store.WriteFile(file.path, file.write, append(document.Sources(), flags.save)...); err != nil {
			return err
		}
	}
	return nil
}
