package formula_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"logitlab/model/formula"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

func people(t testing.TB) *table.Table {
	data := testkit.Table(t, `a,b,Body mass,capital-gain,年齢,sex,smoker,seen,left,max,a-b,dose [mg],q
4,2,81,10,30,male,yes,2024-03-01,2024-02-28,1,7,1,1
-2.5,0,60,0,70,female,no,2024-01-01,2025-01-01,2,7,2,2
,3,,5,8,,no,,2024-01-01,3,7,3,1
`)
	names := []string{"Lee, Dr. Ann", "MÜLLER,  MRS. Éva"}
	data.Columns = append(data.Columns, table.NewText("name", []int32{0, 1, table.NoLevel}, names))
	named, err := data.Columns[12].Named([]table.LevelName{{Value: "1", Name: "Never"}, {Value: "2", Name: "Often"}})
	testkit.Check(t, err)
	data.Columns[12] = named
	return data
}

func cellsOf(t *testing.T, data *table.Table, text string) string {
	t.Helper()
	compiled, err := formula.Compile(text, data)
	if err != nil || compiled.Absent != nil {
		t.Fatalf("%s: %v, %v", text, err, compiled)
	}
	column, err := compiled.Column(t.Context(), "result")
	testkit.Check(t, err)
	var cells []string
	for row := range data.Rows {
		text := column.Cell(row)
		if column.Kind == table.Number && text != "" {
			text = strconv.FormatFloat(column.Numbers[row], 'g', 6, 64)
		}
		cells = append(cells, text)
	}
	return strings.Join(cells, "|")
}

// Expected values: worked out by arithmetic, and by the calendar.
func TestWhatASpreadsheetUserTypesWorks(t *testing.T) {
	data := people(t)
	for text, want := range map[string]string{
		"= A + b * 2 - 1":                        "7|-3.5|",
		"a-b":                                    "2|-2.5|",
		"[a-b] + `a-b`":                          "14|14|14",
		"b - (b - 1) - b":                        "-1|1|-2",
		"a / b":                                  "2||",
		"-b^2 + 2^b + b**3":                      "8|1|26",
		"a^0.5 + POWER(b, -1)":                   "2.5||",
		"a^b":                                    "16|1|",
		"body MASS / 1.8^2":                      "25|18.5185|",
		"Body mass / 1.8^2 >= 25":                "yes|no|",
		"b / 10 + 0.1 = 0.3":                     "yes|no|no",
		"capital-gain × 2 − 年齢 ÷ 2":              "5|-35|6",
		"dose [mg] + [dose [mg]]]":               "2|4|6",
		"MAX(max; b) + min(a, b, 0.5e1)":         "4|-0.5|",
		"log(b)":                                 "0.693147||1.09861",
		"LOG(b, 2) + LOG10(b * 50) + LN(1)":      "3||3.76105",
		"exp(b * 200) + exp(-b * 200)":           "|2|",
		"sqrt(a) + Abs(a)":                       "6||",
		"ROUND(a)":                               "4|-3|",
		"round(b + 0.675, 2)":                    "2.68|0.68|3.68",
		"ROUND(年齢, -1) + INT(a)":                 "34|67|",
		"SUM(a, b, 1) + AVERAGE(a, b)":           "10|-2.75|",
		"b * 1e60 * 1e60":                        "|0|",
		"0 * a":                                  "0|0|",
		"a <> 4":                                 "no|yes|",
		"18 <= 年齢 < 65":                          "yes|no|no",
		"b > 2 or b < 1 AND smoker = TRUE":       "no|no|yes",
		"AND(b > 0, NOT(smoker), OR(b, 0))":      "no|no|yes",
		"b > 5 && a > 0 || b == 0":               "no|yes|",
		"IF(b > 0, log(b), 0)":                   "0.693147|0|1.09861",
		"IF(b > 2, 1, a)":                        "4|-2.5|",
		"IF(ISBLANK(a), 0, a)":                   "4|-2.5|0",
		`if(a = "", b, "")`:                      "||3",
		"IF(b = 0, NA(), b > 2)":                 "no||yes",
		`IF(b < 1, "low", IF(b<3,'it''s',“hi”))`: "it's|low|hi",
		`IF(年齢 < 40, "young", sex)`:              "young|female|",
		`sex = "Male"`:                           "yes|no|",
		`"male" != sex`:                          "no|yes|",
		`sex = IF(b > 0, "male", "x")`:           "yes|no|",
		"smoker * 10 + (b > 1)":                  "11|0|1",
		`q + 1 + (q = "often") + (q = 1) * 5`:    "7|4|7",
		`CONTAINS(name, "dr.")`:                  "yes|no|",
		`name contains "ller, mrs. é"`:           "no|yes|",
		`contains(name, " Mr ")`:                 "no|no|",
		`name = "lee, dr. ann"`:                  "yes|no|",
		`contains(sex, "FEM")`:                   "no|yes|",
		"ISBLANK(name) + ISBLANK(sex)":           "0|0|2",
		"DAYS(seen, left)":                       "2|-366|",
		`seen - "2024-01-01"`:                    "60|0|",
		"1 + MAX(seen, left) - 2":                "2024-02-29|2024-12-31|",
		"left >= DATE(2024, 2, 1)":               "yes|yes|no",
	} {
		if got := cellsOf(t, data, text); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}

func TestAMistakeIsNamedAndPointedAt(t *testing.T) {
	data := people(t)
	for _, c := range []struct{ text, at, cause string }{
		{" ", "", "is empty"},
		{"年齢 + agee", "agee", "there is no column “agee”"},
		{"sex = male", "male", "put it in quotation marks"},
		{`sex = "mail"`, `"mail"`, "has no value “mail”; it has female"},
		{"log(a + 1", "(", "never closed"},
		{"a + 1)", ")", "closes none"},
		{"a +", "+", "a value is missing"},
		{"a * / b", "/", "a value is missing"},
		{"2 a", "2 a", "is missing between"},
		{"a * 1,5", ",", "decimal point"},
		{"MIN(a; 1,5)", ",", "decimal point"},
		{"MIN(a, 1,000)", ",", "no commas"},
		{"a > 5%", "%", "leave out the % sign"},
		{"a > 1 & b > 1", "&", "write AND"},
		{"not a > 1", "not", "write NOT( )"},
		{"if a then 1", "if", "IF(condition, value, otherwise)"},
		{"IF(a > 1, 2)", "IF", "IF(condition, value, otherwise)"},
		{`IF(a > 1, 2, "x")`, `"x"`, "text where a number is needed"},
		{`sex = "male`, `"`, "closing quotation mark"},
		{"sex + 1", "sex", `holds words, not numbers; compare it with one, as in sex = "female"`},
		{"name", "name", "too many different values"},
		{`CONTAINS(a, "1")`, "a", "write a column of text"},
		{"ISBLANK(a + 1)", "+", "only a column"},
		{"seen * 2", "seen", "gives a date"},
		{"seen > 2024-01-01", "-", "write one in quotation marks"},
		{`seen > "soon"`, `"soon"`, "is not a date"},
		{"seen > DATE(2024, 2, 30)", "2024", "a date that exists"},
		{"ROUND(a, b)", "b", "whole number"},
		{"AVERAGE(a)", "AVERAGE", "sees no other row"},
		{"TODAY() - seen", "TODAY", "must not change from day to day"},
		{"a + 1e200", "1e200", "too large"},
		{"1 + 2", "1 + 2", "uses no column"},
		// What the parser's own language has is out of reach.
		{`len(name)`, "len", "there is no function"},
		{"$env", "$", "has no meaning"},
		{"a ? 1 : 2", "?", "has no meaning"},
		{"let x = 1; x", "let x", "is missing between"},
		{"(a)(b)", ")(", "is missing between"},
	} {
		compiled, err := formula.Compile(c.text, data)
		if err == nil {
			err = compiled.Absent
		}
		mistake, is := errors.AsType[*formula.Mistake](err)
		if !is || string([]rune(c.text)[mistake.From:mistake.To]) != c.at || !strings.Contains(mistake.Words, c.cause) {
			t.Errorf("%s gives %#v, want %q at %q", c.text, mistake, c.cause, c.at)
		}
	}
}

func TestSizeAndDepthAreLimited(t *testing.T) {
	data := people(t)
	for text, cause := range map[string]string{
		strings.Repeat("a+", 1000) + "a":                              "too long",
		strings.Repeat("abs(", 40) + "a" + strings.Repeat(")", 40):    "too deeply nested",
		strings.Repeat("1<(", 300) + "a" + strings.Repeat(")<2", 300): "too",
	} {
		_, err := formula.Compile(text, data)
		testkit.Refuses(t, err, cause)
	}
	if got := cellsOf(t, data, strings.Repeat("b+", 900)+"b"); got != "1802|0|2703" {
		t.Errorf("a long sum gives %s", got)
	}
	// Each column uses the two before it, so what it builds on grows as Fibonacci's numbers do.
	names := []string{"a", "b"}
	for i := range 30 {
		compiled, err := formula.Compile(names[i]+" + "+names[i+1], data)
		if err != nil {
			testkit.Refuses(t, err, "with those that it builds on")
			return
		}
		names = append(names, fmt.Sprint("f", i))
		column, err := compiled.Column(t.Context(), names[i+2])
		testkit.Check(t, err)
		data.Columns = append(data.Columns, column)
	}
	t.Error("formulas can build on each other without end")
}

func TestADamagedFormulaIsRefused(t *testing.T) {
	for i, damage := range []func(*table.Formula){
		func(f *table.Formula) { f.Steps = nil },
		func(f *table.Formula) { f.Steps[0].Uses[0] = 9 },
		func(f *table.Formula) { f.Steps[1].Name = "run" },
		func(f *table.Formula) { f.Steps[1].Uses[0] = 1 },
		func(f *table.Formula) { f.Steps[1].Uses = nil },
		func(f *table.Formula) { f.Operands[0].Kind = table.Text },
	} {
		compiled, err := formula.Compile("log(a)", people(t))
		testkit.Check(t, err)
		if damage(compiled.Formula); formula.Check(compiled.Formula) == nil {
			t.Errorf("damage %d passes", i)
		}
	}
}

func TestRenamingChangesOnlyColumns(t *testing.T) {
	names := map[string]string{"a": "x [1]", "Body mass": "kg", "max": "or"}
	got := formula.Renamed(`MAX(A, max) + body mass + (sex = "a")`, people(t).Names(), func(name string) string {
		if names[name] != "" {
			return names[name]
		}
		return name
	})
	if want := `MAX([x [1]]], [or]) + kg + (sex = "a")`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func manyRows(rows int) *table.Table {
	random, data := rand.New(rand.NewPCG(1, 1)), &table.Table{Rows: rows}
	for _, name := range []string{"x", "y"} {
		numbers := make([]float64, rows)
		for row := range numbers {
			numbers[row] = random.NormFloat64()
		}
		data.Columns = append(data.Columns, table.NewNumbers(name, table.Number, numbers))
	}
	return data
}

const mixed = "IF(x > 0, log(x), 0) + x / y^2"

func TestEveryRowOfALongTableGetsItsOwnResult(t *testing.T) {
	data := manyRows(40_001)
	compiled, err := formula.Compile(mixed, data)
	testkit.Check(t, err)
	column, err := compiled.Column(t.Context(), "z")
	testkit.Check(t, err)
	for row, x := range data.Columns[0].Numbers {
		y := data.Columns[1].Numbers[row]
		want := x / (y * y)
		if x > 0 {
			want += math.Log(x)
		}
		testkit.Near(t, "the result", column.Numbers[row], want, 1e-12)
	}
}

func TestAnyTextGivesAColumnOrAMistake(t *testing.T) {
	data, random := people(t), rand.New(rand.NewPCG(1, 1))
	pieces := strings.Fields(`a b sex name seen q 1 0 "" "male" "2024-01-01" TRUE
		( ( ) ) , , + - * / ^ = < and contains`)
	for _, f := range formula.Functions() {
		pieces = append(pieces, f.Name+"(")
	}
	made := 0
	for range 20_000 {
		words := make([]string, 1+random.IntN(7))
		for i := range words {
			words[i] = pieces[random.IntN(len(pieces))]
		}
		text := strings.Join(words, " ")
		text += strings.Repeat(")", max(0, strings.Count(text, "(")-strings.Count(text, ")")))
		compiled, err := formula.Compile(text, data)
		if err != nil {
			continue
		}
		column, err := compiled.Column(t.Context(), "result")
		if err != nil || slices.ContainsFunc(column.Numbers, func(x float64) bool { return math.IsInf(x, 0) }) {
			t.Fatalf("%s gives %v, %v", text, column.Numbers, err)
		}
		made++
	}
	if made < 300 {
		t.Errorf("only %d were formulas", made)
	}
}

func BenchmarkAMillionRows(b *testing.B) {
	compiled, err := formula.Compile(mixed, manyRows(1_000_000))
	testkit.Check(b, err)
	for b.Loop() {
		_, err := compiled.Column(b.Context(), "z")
		testkit.Check(b, err)
	}
}
