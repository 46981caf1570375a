package cli

import (
	"context"
	"io"

	"logitlab/app/report"
	"logitlab/model/read"
	"logitlab/model/sheet"
	"logitlab/model/store"
	"logitlab/model/study"
)

func (f *fitFlags) addOutputs() {
	flags := f.set
	flags.BoolVar(&f.quick, "quick", false, "only coefficients, standard errors, findings and cost")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON")
	flags.StringVar(&f.save, "save", "", "save the `MODEL`")
	flags.StringVar(&f.name, "name", "", "save the model under this `NAME`, beside the file's others")
	flags.StringVar(&f.report, "report", "", "write a report to `FILE`: for Word if it ends in .docx, or else HTML")
	flags.StringVar(&f.coefficients, "coefficients", "", "write the coefficients to a CSV `FILE`")
	flags.StringVar(&f.curves, "curves", "", "write the ROC, precision-recall and gains curves to a CSV `FILE`")
	flags.StringVar(&f.history, "history", "", "write the cost at each iteration to a CSV `FILE`")
}

func (p Program) writeFiles(ctx context.Context, source *read.File, s *study.Study, flags *fitFlags) error {
	document := store.NewDocument(p.name(), store.LinkTo(source), flags.settings, s)
	if flags.save != "" {
		if err := saveModel(flags.save, document, flags.name); err != nil {
			return err
		}
	}
	writeReport := func(out io.Writer) error {
		return report.WriterFor(flags.report)(ctx, out, p.name(), s, flags.settings)
	}
	for _, file := range []struct {
		path  string
		write func(io.Writer) error
	}{
		{flags.report, writeReport},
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
