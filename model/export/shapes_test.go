//go:build exports

package export_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/export"
	"logitlab/model/testkit"
)

func shapedRows() [][]string {
	random := rand.New(rand.NewPCG(1, 1))
	rows := [][]string{{"size", "year", "age", "site", "dose", "town", "w", "y", "grade"}}
	for range 400 {
		size := 0.1 + random.ExpFloat64()
		since := random.IntN(30) - 15
		dose := max(-1, random.IntN(20)-4)
		town := int(3 * random.ExpFloat64())
		score := math.Log(size) + math.Pow(float64(since)/15, 3) + float64(dose/8)
		line := fmt.Sprintf("%.2f %d %d %c %d t%d %.1f %d %d",
			size, 2010+since, random.IntN(80), "abc"[random.IntN(3)], dose, town,
			1+9*random.Float64(), testkit.Grade(random, score, 2), testkit.Grade(random, score, 3))
		rows = append(rows, strings.Fields(line))
	}
	return rows
}

// ruggedRows have a curve, steps, missing values that matter, rare levels, and smooth and sharp pairs.
func ruggedRows() [][]string {
	random := rand.New(rand.NewPCG(1, 1))
	rows := [][]string{{"age", "dose", "size", "site", "town", "y", "grade"}}
	for range 2000 {
		age, dose, size := random.IntN(80), random.IntN(20), random.NormFloat64()
		site := random.IntN(2)
		score := 2*math.Sin(float64(age)/15) + size*float64(2*site-1) - 1
		if dose == 7 || age > 60 && size > 0 {
			score += 5
		}
		ageCell := fmt.Sprint(age)
		if random.IntN(10) == 0 {
			ageCell, score = "", score-3
		}
		line := fmt.Sprintf("%s,%d,%.2f,%c,t%d,%d,%d", ageCell, dose, size, "ab"[site], int(2*random.ExpFloat64()),
			testkit.Grade(random, score, 2), testkit.Grade(random, score, 3))
		rows = append(rows, strings.Split(line, ","))
	}
	return rows
}

// withEveryKindOfTerm makes sure that a flexible model puts the exports to the test.
func withEveryKindOfTerm(t *testing.T, e exported) exported {
	var names []string
	for _, slot := range e.Model.Transform().Slots {
		names = append(names, slot.Name)
	}
	all := strings.Join(names, "\n")
	parts := []string{"age near", "age=(missing)", "dose=7 to under 8", "town=(other)", ":site=b", ":size="}
	for _, want := range parts {
		if !strings.Contains(all, want) {
			t.Fatalf("no term has %q among\n%s", want, all)
		}
	}
	return e
}

// eachShapeOfTerm tries models with every sort of basis and product, and with survey weights.
func eachShapeOfTerm(t *testing.T, test func(*testing.T, exported)) {
	rows := shapedRows()
	shapes := testkit.Shapes(map[string]design.Basis{
		"size": design.Log{},
		"year": design.Spline{},
		"age":  design.Bins{Cuts: []float64{40}},
		"dose": design.Bins{Special: []float64{-1, 0}},
		"town": design.Pooled{},
	})
	products := [][]string{{"size", "year"}, {"age", "site", "size"}}
	for name, spec := range map[string]model.Spec{
		"shaped": {Target: "y", Features: rows[0][:6], Shapes: shapes, Interactions: products},
		"graded": {Target: "grade", Features: rows[0][:5], Shapes: shapes, Ordinal: true},
		"cubic":  {Target: "grade", Features: rows[0][:2], Degree: 3, Ordinal: true},
		"descent": {Target: "y", Features: rows[0][:2], Degree: 2,
			Solver: model.Batch, LearningRate: 0.1, Iterations: 50},
		"survey": {Target: "y", Features: rows[0][:4], Weights: "w"},
	} {
		t.Run(name, func(t *testing.T) { test(t, newExported(t, rows, spec)) })
	}
	rugged := ruggedRows()
	for _, target := range []string{"y", "grade"} {
		spec := model.Spec{Target: target, Features: rugged[0][:5], Flexible: true}
		spec.SetReference("town", "t1")
		t.Run("flexible "+target, func(t *testing.T) { test(t, withEveryKindOfTerm(t, newExported(t, rugged, spec))) })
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

func TestEveryShapeOfTermInPython(t *testing.T) {
	const scoring = `
import csv, sys
for row in csv.DictReader(open(sys.argv[1], newline="")):
    answer = predict(row)
    csv.writer(sys.stdout).writerow([answer["probability"], answer["prediction"]])
`
	eachShapeOfTerm(t, func(t *testing.T, e exported) {
		answers := run(t, e.text(t, export.Python)+scoring, "python3", "-", e.path)
		e.agrees(t, records(t, answers), len(e.probability))
	})
}

func TestEveryShapeOfTermInChromium(t *testing.T) {
	const typing = `<script>document.title = JSON.stringify(%s.map((cells) => {
		document.querySelectorAll("input, select").forEach((field, i) => {
			field.value = cells[i];
			field.dispatchEvent(new Event("input", {bubbles: true}));
		});
		return document.getElementById("answer").dataset.probability;
	}));</script>`
	eachShapeOfTerm(t, func(t *testing.T, e exported) {
		var cases [][]string
		var want []float64
		for row, cells := range e.rows[1:] {
			if typed, possible := e.typedFor(cells); possible {
				cases = append(cases, typed)
				want = append(want, e.probability[row])
			}
		}
		typed, err := json.Marshal(cases)
		testkit.Check(t, err)
		var got []string
		inChromium(t, testkit.File(t, "calculator.html", e.text(t, export.Calculator)+fmt.Sprintf(typing, typed)), &got)
		if len(got) != len(want) || len(got) < 100 {
			t.Fatalf("got %d answers for %d rows", len(got), len(want))
		}
		for i := range want {
			testkit.Near(t, fmt.Sprint(cases[i]), number(got[i]), want[i], 1e-9)
		}
	})
}

// typedFor returns what to put in the calculator's fields for a row, unless the row has a blank or a pooled level.
func (e exported) typedFor(cells []string) (typed []string, possible bool) {
	for i, in := range e.Model.Inputs {
		if cells[i] == "" || in.IsCategory() && !slices.Contains(in.Levels, cells[i]) {
			return nil, false
		}
		if e.Model.Needs(i) {
			typed = append(typed, cells[i])
		}
	}
	return typed, true
}
