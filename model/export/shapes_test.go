//go:build exports

package export_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/export"
	"logitlab/model/testkit"
)

// eachShapeOfTerm tries models with every sort of basis and product, and with survey weights.
func eachShapeOfTerm(t *testing.T, test func(*testing.T, exported)) {
	random, rows := rand.New(rand.NewPCG(1, 1)), [][]string{{"size", "year", "age", "site", "w", "y", "grade"}}
	for range 300 {
		size, since := 0.1+random.ExpFloat64(), random.IntN(30)-15
		score := math.Log(size) + math.Pow(float64(since)/12, 3)
		line := fmt.Sprintf("%.2f %d %d %c %.1f %d %d", size, 2010+since, random.IntN(80), "abc"[random.IntN(3)],
			1+9*random.Float64(), testkit.Grade(random, score, 2), testkit.Grade(random, score, 3))
		rows = append(rows, strings.Fields(line))
	}
	shapes := map[string]design.Shape{"size": testkit.Bent, "age": testkit.Halved}
	products := [][]string{{"size", "year"}, {"age", "site", "year"}}
	for name, spec := range map[string]model.Spec{
		"shaped": {Target: "y", Features: rows[0][:4], Shapes: shapes, Interactions: products},
		"cubic":  {Target: "grade", Features: rows[0][:2], Degree: 3, Ordinal: true},
		"descent": {Target: "y", Features: rows[0][:2], Degree: 2,
			Solver: model.Batch, LearningRate: 0.1, Iterations: 50},
		"survey": {Target: "y", Features: rows[0][:4], Weights: "w"},
	} {
		t.Run(name, func(t *testing.T) { test(t, newExported(t, rows, spec)) })
	}
}

func TestEveryShapeOfTermInSQL(t *testing.T) {
	eachShapeOfTerm(t, func(t *testing.T, e exported) { e.agreesInSQL(t) })
}

func TestEveryShapeOfTermInLibreOffice(t *testing.T) {
	eachShapeOfTerm(t, func(t *testing.T, e exported) { e.agreesInLibreOffice(t) })
}

func TestEveryShapeOfTermInR(t *testing.T) {
	const printing = `cat("\n--\n", sprintf("%.17g", apply(as.matrix(probability), 1, max)))`
	eachShapeOfTerm(t, func(t *testing.T, e exported) {
		script := testkit.File(t, "fit.R", e.text(t, export.R)+printing)
		_, printed, _ := strings.Cut(run(t, "", "Rscript", script), "\n--\n")
		got := strings.Fields(printed)
		if len(got) != len(e.probability) {
			t.Fatalf("R used %d rows, want %d", len(got), len(e.probability))
		}
		for row, want := range e.probability {
			testkit.Near(t, fmt.Sprint("row ", row+1), number(got[row]), want, 1e-9)
		}
	})
}
