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
	var cover store.Cover
	command := &cobra.Command{
		Use:   "export MODEL --format FORMAT",
		Short: "Write a model as a web calculator, SQL, Python, an Excel workbook or an R script",
		Args:  files(1),
		RunE: func(command *cobra.Command, args []string) error {
			language := export.Format(cmp.Or(format, "nothing"))
			if err := phrase.OneOf("--format", language, export.Formats...); err != nil {
				return err
			}
			if language == export.Workbook && out == "" {
				return errors.New("a workbook needs a file to go to; name one with --out")
			}
			document, err := store.LoadModel(args[0], name)
			if err != nil {
				return err
			}
			document.Cover.Title = cmp.Or(cover.Title, document.Cover.Title)
			document.Cover.Description = cmp.Or(cover.Description, document.Cover.Description)
			options.Destination = out
			return p.output(out, func(w io.Writer) error {
				return export.Write(command.Context(), w, language, document, options)
			}, append(document.Sources(), args[0]))
		},
	}
	flags := command.Flags()
	flags.StringVar(&format, "format", "", "calculator, sql, spark-sql, python, workbook or r")
	flags.StringVar(&out, "out", "", "write to this `FILE` instead of standard output")
	flags.StringVar(&options.Table, "table", "data", "the table that the SQL reads")
	flags.StringVar(&cover.Title, "title", "", "the calculator's `TITLE` (default: the saved one)")
	flags.StringVar(&cover.Description, "description", "", "`TEXT` under the title, on what it tells and for whom")
	addModelFlag(flags, &name)
	formats := cobra.FixedCompletions(phrase.Strings(export.Formats), cobra.ShellCompDirectiveNoFileComp)
	_ = command.RegisterFlagCompletionFunc("format", formats) // the flag exists
	return command
}
