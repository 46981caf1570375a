package export_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/cell"
	"logitlab/model/export"
	"logitlab/model/format"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/score"
	"logitlab/model/store"
	"logitlab/model/testkit"
)

// Names and levels that would break out of a string, a comment, a page or a cell.
var (
	header = []string{"O'Brien", `a"b`, "</script><b>", "=1+1", "day\nof visit", "y", "grade", "n"}
	levels = []string{"O'Brien", `a"b`, "</script>", "=1+1", `back\slash`, "two\nlines"}
)

// awkwardRows returns a header and rows, with a few blank cells.
func awkwardRows() [][]string {
	random, rows := rand.New(rand.NewPCG(1, 1)), [][]string{header}
	for i := range 240 {
		x, z, level := random.NormFloat64(), random.NormFloat64(), random.IntN(len(levels))
		luck := random.Float64()
		s := x - 0.5*z + 0.3*float64(level%3) + math.Log(luck/(1-luck))
		row := []string{fmt.Sprintf("%.2f", x), fmt.Sprintf("%.1f", 50+9*z), levels[level], strconv.Itoa(1 + random.IntN(3)), fmt.Sprintf("2024-%02d-%02d", 1+random.IntN(12), 1+random.IntN(28)),
			map[bool]string{true: "=yes'", false: "</no>"}[s > 0], []string{"low", `m"id`, "-high"}[int(min(max(s/1.5+1.5, 0), 2))], strconv.Itoa(1 + i%3)}
		if i%7 == 3 && i < 20 {
			row[i%3] = ""
		}
		if i%20 == 11 { // enough to make a level of their own
			row[2] = ""
		}
		rows = append(rows, row)
	}
	return rows
}

// exported is a model with the table that it came from, and Logitlab's own answers for the table's rows.
type exported struct {
	*store.Document
	path        string
	rows        [][]string
	probability []float64
	prediction  []string
}

func eachModel(t *testing.T, test func(*testing.T, exported)) {
	features := header[:3]
	for name, spec := range map[string]model.Spec{
		"plain":       {Target: "y", Features: header[:5], Categorical: header[3:4], Weights: "n"},
		"filled":      {Target: "y", Features: features, Fill: true, Degree: 2, Interactions: [][]string{{header[0], header[2]}}, Penalty: model.Ridge, Lambda: 0.02},
		"firth":       {Target: "y", Features: header[:4], Categorical: header[3:4], Interactions: [][]string{header[2:4]}, Penalty: model.FirthPenalty},
		"lasso":       {Target: "y", Features: features, Penalty: model.Lasso, Lambda: 0.02},
		"descent":     {Target: "y", Features: features, Solver: model.Batch, LearningRate: 0.1, Iterations: 50},
		"multinomial": {Target: "grade", Features: features},
		"ordinal":     {Target: "grade", Features: features, Ordinal: true, Order: []string{"low", `m"id`, "-high"}},
	} {
		t.Run(name, func(t *testing.T) { test(t, newExported(t, awkwardRows(), spec)) })
	}
}

func newExported(t *testing.T, rows [][]string, spec model.Spec, steps ...prepare.Step) exported {
	var text strings.Builder
	e := exported{rows: rows}
	testkit.Check(t, csv.NewWriter(&text).WriteAll(e.rows))
	e.path = testkit.File(t, "table.csv", text.String())
	data, err := read.Table(t.Context(), format.FromFile(e.path), read.Options{}, nil)
	testkit.Check(t, err)
	clean := spec.Renamed(cell.Clean)
	settings := store.Settings{Spec: clean, Steps: steps, Cutoff: 0.4}
	prepared, err := prepare.Apply(t.Context(), data.Table, steps...)
	testkit.Check(t, err)
	e.Document = store.NewDocument("Logitlab", store.LinkTo(data), settings, testkit.Study(t, prepared, clean))
	job, err := score.Open(t.Context(), e.Model, e.Cutoff, data.Source, read.Options{}, nil)
	testkit.Check(t, err)
	scored, err := job.Collect(t.Context(), nil)
	testkit.Check(t, err)
	for row := range scored.Rows {
		column, class := job.Added(), scored.Cell(row, len(job.Header)-2)
		if e.Model.Kind != model.Binary {
			column += max(0, e.Model.ClassFinder()(class))
		}
		e.probability, e.prediction = append(e.probability, number(scored.Cell(row, column))), append(e.prediction, class)
	}
	return e
}

func number(text string) float64 {
	if value, err := strconv.ParseFloat(text, 64); err == nil {
		return value
	}
	return math.NaN()
}

func (e exported) text(t *testing.T, format export.Format) string {
	var out bytes.Buffer
	testkit.Check(t, export.Write(t.Context(), &out, format, e.Document, export.Options{}))
	return out.String()
}

func TestEveryModelExportsWithoutItsRows(t *testing.T) {
	eachModel(t, func(t *testing.T, e exported) {
		for _, format := range export.Formats {
			if text := e.text(t, format); len(text) < 200 || strings.Contains(text, e.rows[5][4]) {
				t.Errorf("the %s has %d bytes, or holds a row's date", format, len(text))
			}
		}
		if page := e.text(t, export.Calculator); strings.Count(page, "</script>") != 1 || strings.Contains(page, "<b>") {
			t.Error("a name became markup in the calculator")
		}
	})
}
