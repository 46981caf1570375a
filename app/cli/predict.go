package cli

import (
	"cmp"
	"context"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"logitlab/model"
	"logitlab/model/format"
	"logitlab/model/read"
	"logitlab/model/score"
	"logitlab/model/store"
)

func (p Program) predictCommand() *cobra.Command {
	var reading importFlags
	var out, name string
	var cutoff float64
	command := &cobra.Command{
		Use: "predict MODEL FILE", Short: "Score every row of a table with a saved model", Args: files(2),
		RunE: func(command *cobra.Command, args []string) error {
			document, err := store.LoadModel(args[0], name)
			if err != nil {
				return err
			}
			if command.Flags().Changed("cutoff") {
				document.Cutoff = cutoff
			}
			options, err := reading.resolve()
			if err = cmp.Or(err, model.CheckCutoff(cutoff)); err != nil {
				return err
			}
			var outcome score.Outcome
			err = p.withProgress("Scoring", func(progress func(float64)) error {
				return p.output(out, func(w io.Writer) (err error) {
					source, asWorkbook := format.FromFile(args[1]), score.IsWorkbook(out)
					outcome, err = predict(command.Context(), w, asWorkbook, document, source, options, progress)
					return err
				}, append(document.Sources(), args...))
			})
			if err == nil {
				p.notice(strings.TrimSpace(outcome.Describe() + " " + outcome.Verdict(document.Cutoff)))
			}
			return err
		},
	}
	command.Flags().StringVar(&out, "out", "", "write to this CSV or .xlsx `FILE` instead of standard output")
	command.Flags().Float64Var(&cutoff, "cutoff", 0, "the probability from which a row is positive (default: the model's)")
	addModelFlag(command.Flags(), &name)
	reading.add(command.Flags())
	return command
}

func predict(
	ctx context.Context, out io.Writer, workbook bool, document *store.Document,
	source *format.Source, options read.Options, progress read.Progress,
) (score.Outcome, error) {
	job, err := score.Open(ctx, document.Model, document.Cutoff, source, options, progress)
	if err != nil {
		return score.Outcome{}, err
	}
	job.CompareWithTarget(document.Spec, document.Steps)
	if !workbook {
		return job.WriteCSV(ctx, out, progress)
	}
	result, err := job.Collect(ctx, progress)
	if err != nil {
		return score.Outcome{}, err
	}
	return result.Outcome, result.SaveWorkbook(ctx, out, progress)
}

// output writes to standard output, or safely to a file if one is named.
func (p Program) output(path string, write func(io.Writer) error, protected []string) error {
	if path == "" || path == "-" || store.IsStream(path, os.Stdout) {
		return write(p.Out)
	}
	return store.WriteFile(path, write, protected...)
}
