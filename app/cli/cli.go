// Package cli is the command line. It needs no display.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"logitlab/model"
	"logitlab/model/kernel"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Program is the command line and what it needs from outside.
type Program struct {
	Version  string
	Out, Err io.Writer
	// OpenWindow shows the window on a file, or on none, until it is closed.
	OpenWindow func(path string) error
}

func (p Program) name() string { return "Logitlab " + p.Version }

// Run carries out a command line, and returns the exit status.
func (p Program) Run(ctx context.Context, args []string) int {
	// An interrupted command cleans up after itself. The window has no use for that.
	ctx, release := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer release()
	root := &cobra.Command{
		Use:   "logitlab [FILE]",
		Short: "Logistic regression for people who have a table and a question",
		Long: "Logitlab fits logistic regressions to tables.\n" +
			"With no command it opens its window, on a table or a saved model if one is named.",
		Version: p.Version,
		Args:    cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			release()
			return p.OpenWindow(append(args, "")[0])
		},
		SilenceUsage: true, SilenceErrors: true,
	}
	// A file dropped on the program's icon must open the window, not a notice about consoles.
	cobra.MousetrapHelpText = ""
	root.AddCommand(p.inspectCommand(), p.describeCommand(), p.fitCommand(), p.defineCommand(), p.predictCommand(),
		p.exportCommand(), p.modelsCommand())
	root.SetArgs(append([]string{}, args...))
	root.SetOut(p.Out)
	root.SetErr(p.Err)
	err := func() (err error) {
		defer kernel.Recover(&err)
		return root.ExecuteContext(ctx)
	}()
	if err == nil {
		return 0
	}
	p.notice(phrase.Sentence(withAdvice(err)))
	return 1
}

// withAdvice adds the flag that answers an error, where there is one.
func withAdvice(err error) error {
	var doubt *table.Doubt
	var continuous *model.ContinuousError
	switch {
	case errors.Is(err, context.Canceled):
		return errors.New("stopped")
	case errors.As(err, &doubt):
		return fmt.Errorf("%w; say which with %s or %s", err, answerFlag(doubt, 0), answerFlag(doubt, 1))
	case errors.As(err, &continuous):
		return fmt.Errorf("%w, with --event '%s>=X'", err, continuous.Column)
	}
	return err
}

func answerFlag(doubt *table.Doubt, which int) string {
	answer := doubt.Answers[which]
	if answer.Dates != "" {
		return fmt.Sprintf("--dates '%s=%s'", doubt.Column, answer.Dates)
	}
	return fmt.Sprintf("--decimal '%s=%s'", doubt.Column, answer.Decimal)
}

// notice writes a line to standard error, where nothing more can be done about a failure.
func (p Program) notice(text string) { _, _ = fmt.Fprintln(p.Err, phrase.Line(text, 2000)) }

func (p Program) printJSON(value any) error {
	encoder := json.NewEncoder(p.Out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// files checks that a command was given so many files.
func files(count int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) != count {
			return fmt.Errorf("the form of this command is: logitlab %s", command.Use)
		}
		return nil
	}
}
