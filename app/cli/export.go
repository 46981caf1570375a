package cli

import (
	"cmp"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"logitlab/model/export"
	"logitlab/model/phrase"
	"logitlab/model/store"
)

func (p Program) exportCommand() *cobra.Command {
	var format, out, name string
	var options export.Options
	command := &cobra.Command{
		Use: "export MODEL --format FORMAT", Short: "Write a model as a web calculator, SQL, Python, an Excel workbook or an R script", Args: files(1),
		RunE: func(command *cobra.Command, args []string) error {
			if err := phrase.OneOf("--format", export.Format(cmp.Or(format, "nothing")), export.Formats...); err != nil {
				return err
			}
			if export.Format(format) == export.Workbook && out == "" {
				return errors.New("a workbook needs a file to go to; name one with --out")
			}
			document, err := store.LoadModel(args[0], name)
			if err != nil {
				return err
			}
			options.Destination = out
			return p.output(out, func(w io.Writer) error {
				return export.Write(command.Context(), w, export.Format(format), document, options)
			}, append(document.Sources(), args[0]))
		},
	}
	flags := command.Flags()
	flags.StringVar(&format, "format", "", "calculator, sql, spark-sql, python, workbook or r")
	flags.StringVar(&out, "out", "", "write to this `FILE` instead of standard output")
	flags.StringVar(&options.Table, "table", "data", "the table that the SQL reads")
	addModelFlag(flags, &name)
	_ = command.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(phrase.Strings(export.Formats), cobra.ShellCompDirectiveNoFileComp)) // the flag exists
	return command
}
