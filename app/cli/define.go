package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/store"
	"logitlab/model/study"
	"logitlab/model/table"
)

func (p Program) defineCommand() *cobra.Command {
	var intercept float64
	var weights, ranges, classes []string
	var settings store.Settings
	var save string
	command := &cobra.Command{
		Use: "define --intercept=B --weight NAME=W ... --save MODEL", Short: "Make a model from given weights, such as a published equation", Args: files(0),
		Example: "  logitlab define --intercept=3 --weight weight=0.4 --weight height=-0.12 --classes 'not dog,dog' --save dogs.logit",
		RunE: func(*cobra.Command, []string) error {
			if save == "" {
				return errors.New("say where to save the model with --save")
			}
			given, err := parseWeights(weights, ranges)
			if err != nil {
				return err
			}
			m, err := model.Define(intercept, given, classes)
			if err != nil {
				return err
			}
			if err := model.CheckCutoff(settings.Cutoff); err != nil {
				return err
			}
			if err := saveModel(save, store.NewDocument(p.name(), nil, settings, study.Given(m)), ""); err != nil {
				return err
			}
			var out page
			out.lines(m.Equation(len(given) + 1)...)
			return out.print(p.Out)
		},
	}
	flags := command.Flags()
	flags.Float64Var(&intercept, "intercept", 0, "the score when every feature is 0")
	flags.StringArrayVar(&weights, "weight", nil, "a feature's weight: `NAME=W`")
	flags.StringArrayVar(&ranges, "range", nil, "the range over which to draw a feature: `NAME=FROM:TO`")
	flags.StringSliceVar(&classes, "classes", nil, "the classes' names: `NO,YES` (default 0,1)")
	flags.Float64Var(&settings.Cutoff, "cutoff", model.DefaultCutoff, "the probability from which a row is positive")
	flags.StringVar(&save, "save", "", "save the `MODEL`")
	return command
}

func parseWeights(weights, ranges []string) (given []model.GivenWeight, err error) {
	for _, text := range weights {
		name, value, found := cutLast(text)
		weight, err := table.Number.Parse(value)
		if !found || err != nil {
			return nil, fmt.Errorf("--weight takes NAME=NUMBER, not %s", phrase.Quoted(text))
		}
		given = append(given, model.GivenWeight{Name: name, Weight: weight})
	}
	for _, text := range ranges {
		name, value, _ := cutLast(text)
		at := slices.IndexFunc(given, func(g model.GivenWeight) bool { return g.Name == name })
		fromText, toText, _ := strings.Cut(value, ":")
		from, fromErr := table.Number.Parse(fromText)
		to, toErr := table.Number.Parse(toText)
		if at < 0 || fromErr != nil || toErr != nil {
			return nil, fmt.Errorf("--range takes NAME=FROM:TO for a feature that has a weight, not %s", phrase.Quoted(text))
		}
		given[at].From, given[at].To = from, to
	}
	return given, nil
}
