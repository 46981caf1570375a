package export_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/export"
	"logitlab/model/prepare"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

const hostile = `'"</script>\*/--${x}`

// unoffered is a level that training lacks. Scoring looks into its text, but a list of choices cannot hold it.
const unoffered = "Belfast"

// passengers has blanks and zeros. Its first rows have a cell that cannot be read, and a level that is left out.
func passengers() [][]string {
	random := rand.New(rand.NewPCG(1, 1))
	rows := [][]string{{"a", "b", "Größe cm", "port", "class", "name", "born", "seen", "smoker", "y"}}
	oneOf := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for i := range 300 {
		row := []string{
			fmt.Sprintf("%.2f", 3*random.NormFloat64()), fmt.Sprint(random.IntN(5)), fmt.Sprint(150 + random.IntN(50)),
			oneOf("S", "C", "Q", hostile), oneOf("1", "2", "3"),
			fmt.Sprint(oneOf("Lee", "MÜLLER", "Иванов", hostile), i, oneOf(", Mr. A", ", MRS. B", ", Dr. É")),
			fmt.Sprintf("19%d-0%d-1%d", 40+random.IntN(60), 1+random.IntN(9), random.IntN(9)),
			fmt.Sprintf("2024-0%d-2%d", 1+random.IntN(9), random.IntN(9)), oneOf("yes", "no"), oneOf("0", "1"),
		}
		if i%4 == 3 {
			row[i/4%9] = ""
		}
		rows = append(rows, row)
	}
	rows[1][0] = "abc"
	rows[2][3] = unoffered
	return rows
}

func formulaSteps(t *testing.T, formulas ...string) (steps []prepare.Step, names []string) {
	for _, text := range formulas {
		step, err := prepare.ParseFormula(text)
		testkit.Check(t, err)
		steps = append(steps, step)
		names = append(names, step.Name)
	}
	return steps, names
}

// eachFormula tries every operation, and formulas on formulas and on columns that are changed before and after them.
func eachFormula(t *testing.T, test func(*testing.T, exported)) {
	quoted := `"` + strings.ReplaceAll(hostile, `"`, `""`) + `"`
	arithmetic, arithmeticNames := formulaSteps(t,
		"ratio=a / b - b * -2", "curve=IF(a > 0, log(a), sqrt(abs(a))) + exp(-b) + exp(a * 40) * 0",
		"powers=a^b / 100 + b^0.5 + 2^a / 100 + b^(a / 9)", "root=a^1.5", "edge=b / 10 + 0.1 >= 0.3",
		"rounded=ROUND(a, 1) + ROUND(a * 5) + INT(a) + MIN(a, b, 1) * MAX(a, 0)", "known=IF(ISBLANK(a), -1, a <> 0)",
		"deep="+strings.Repeat("abs(", 26)+"Größe cm"+strings.Repeat(")", 26))
	words, wordNames := formulaSteps(t,
		`south=port = "S" or port = `+quoted, `title=IF(CONTAINS(name, "mrs."), "wife", IF(name contains "ИВАН", `+
			quoted+`, "other"))`, `odd=CONTAINS(name, `+quoted+`) + CONTAINS(port, "c") * 2 + CONTAINS(name, "ü") * 4`,
		"age=INT(DAYS(seen, born) / 365.25)", `group=IF(age < 50, "young", IF(age < 70, "middle", "old"))`,
		`risk=(group = "old" AND NOT(smoker)) + class * smoker`, "size=b + 1", "later=MAX(seen, born + 20000)")
	classes := []table.LevelName{{Value: "1", Name: "First"}, {Value: "2", Name: "Second"}, {Value: "3", Name: "Third"}}
	words = append([]prepare.Step{
		{Action: prepare.Exclude, Rows: []int{2}},
		{Action: prepare.Label, Labels: []prepare.Labelling{{Column: "class", Levels: classes}}},
	}, words...)
	words = append(words,
		prepare.Step{Action: prepare.Merge, Column: "group", Values: []string{"old", "middle"}, Name: "grown"},
		prepare.Step{Action: prepare.Rename, Column: "smoker", Name: "smokes"})
	shapes := testkit.Shapes(map[string]design.Basis{"deep": design.Log{}, "ratio": design.Bins{Cuts: []float64{3.1}}})
	for _, fill := range []bool{false, true} {
		spec := model.Spec{Target: "y", Fill: fill, Features: append(arithmeticNames, "b"), Shapes: shapes}
		t.Run(fmt.Sprint("arithmetic, fill ", fill), func(t *testing.T) {
			spec.Penalty, spec.Lambda = model.Ridge, 0.05
			test(t, newExported(t, passengers(), spec, arithmetic...))
		})
		spec = model.Spec{Target: "y", Fill: fill, Features: append(wordNames, "class", "b")}
		spec.Categorical = []string{"size", "b"}
		t.Run(fmt.Sprint("words, fill ", fill), func(t *testing.T) {
			test(t, newExported(t, passengers(), spec, words...))
		})
	}
}

func TestFormulasExportAsTextWithoutAnyRow(t *testing.T) {
	eachFormula(t, func(t *testing.T, e exported) {
		for _, format := range export.Formats {
			if text := e.text(t, format); strings.Contains(text, "Lee1") || strings.Contains(text, "MÜLLER") {
				t.Errorf("the %s holds a row's name", format)
			}
		}
		if strings.Count(e.text(t, export.Calculator), "</script>") != 1 {
			t.Error("a formula's text became markup in the calculator")
		}
	})
}
