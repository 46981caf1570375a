//go:build exports

package export_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/export"
	"logitlab/model/testkit"
)

// printedByR runs a model's script, checks its probabilities, and returns the words that some more code prints.
func (e exported) printedByR(t *testing.T, more string) []string {
	const printing = `cat("\n--\n", sprintf("%.17g", apply(as.matrix(probability), 1, max)), "\n--\n")` + "\n"
	script := testkit.File(t, "fit.R", e.text(t, export.R)+printing+more)
	parts := strings.Split(run(t, "", "Rscript", script), "\n--\n")
	got := strings.Fields(parts[1])
	if len(got) != len(e.probability) {
		t.Fatalf("R used %d rows, want %d", len(got), len(e.probability))
	}
	for row, want := range e.probability {
		testkit.Near(t, fmt.Sprint("row ", row+1), number(got[row]), want, 1e-8)
	}
	return strings.Fields(parts[2])
}

func TestRRepeatsASelection(t *testing.T) {
	rows := shapedRows()
	for name, spec := range map[string]model.Spec{
		"backward":    {Target: "y", Select: model.Backward, Interactions: [][]string{{"site", "size"}}},
		"forward":     {Target: "y", Select: model.Forward, Criterion: model.BIC, Keep: []string{"age"}, Offset: "w"},
		"ordinal":     {Target: "grade", Ordinal: true, Select: model.Backward},
		"multinomial": {Target: "grade", Select: model.Forward},
	} {
		spec.Features = []string{"size", "age", "site", "dose"}
		spec.Shapes = testkit.Shapes(map[string]design.Basis{"size": design.Log{}, "dose": design.Spline{}})
		t.Run(name, func(t *testing.T) {
			e := newExported(t, rows, spec)
			steps := e.Model.Training.Selection.Steps
			values := e.printedByR(t, `cat(sprintf("%.17g", selected$anova$AIC))`)
			if len(values) != len(steps) || len(steps) < 2 {
				t.Fatalf("R's steps gave %v, and ours %v", values, steps)
			}
			for i, step := range steps {
				testkit.Near(t, step.Term, number(values[i]), step.Value, 1e-6)
			}
		})
	}
}

func TestEveryExportCarriesAnOffset(t *testing.T) {
	rows := shapedRows()
	for name, spec := range map[string]model.Spec{
		"plain":   {Target: "y"},
		"firth":   {Target: "y", Penalty: model.FirthPenalty},
		"net":     {Target: "y", Penalty: model.ElasticNet, Lambda: 0.02},
		"descent": {Target: "y", Solver: model.Batch, LearningRate: 0.1, Iterations: 50},
		"survey":  {Target: "y", Weights: "w"},
		"ordinal": {Target: "grade", Ordinal: true},
	} {
		spec.Features = slices.Clone(rows[0][1:5])
		spec.Offset = "size"
		t.Run(name, func(t *testing.T) {
			e := newExported(t, rows, spec)
			e.printedByR(t, "")
			if spec.Penalty == "" && spec.Solver == "" && spec.Weights == "" {
				e.agreesInSQL(t)
			}
		})
	}
}
