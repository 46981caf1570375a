package read_test

import (
	"fmt"
	"strings"
	"testing"

	"logitlab/model/format"
	"logitlab/model/read"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// spelled writes a table out in one line: each column's name, kind and cells.
func spelled(t *table.Table) string {
	var columns []string
	for _, c := range t.Columns {
		cells := make([]string, t.Rows)
		for row := range cells {
			cells[row] = c.Cell(row)
		}
		columns = append(columns, fmt.Sprintf("%s %s %s", c.Name, c.Kind, strings.Join(cells, "|")))
	}
	return strings.Join(columns, "; ")
}

func open(t testing.TB, text string, options read.Options) (*read.File, error) {
	return read.Table(t.Context(), format.FromBytes("table.csv", []byte(text)), options, nil)
}

func TestShapesOfOneTable(t *testing.T) {
	const want = "age number 31|45|28|52; sex category male|female|male|female; cost number 1.5|20|3.25|4"
	const rows = "31,male,1.5\n45,female,20\n28,male,3.25\n52,female,4\n"
	for name, text := range map[string]string{
		"a title and a total":   "Survey of 2024\nExported by hand,,\n\nage,sex,cost\n" + rows + "Total,,28.75\n\nSource: the clinic\n",
		"comments":              "# made by a script\n# twice\nage,sex,cost\n" + rows,
		"a units row":           "age,sex,cost\n(years),,(EUR)\n" + rows,
		"a repeated header":     "age,sex,cost\n31,male,1.5\n45,female,20\nage,sex,cost\n,,\n28,male,3.25\n52,female,4",
		"a sep line":            "sep=|\nage|sex|cost\n" + strings.ReplaceAll(rows, ",", "|"),
		"runs of spaces":        "age  sex     cost\n 31  male    1.5\n 45  female  20\n 28  male    3.25\n 52  female  4\n",
		"mixed line ends":       "age,sex,cost\r31,male,1.5\r\n45,female,20\n28,male,3.25\r52,female,4\r",
		"trailing separators":   "age,sex,cost\n" + strings.ReplaceAll(rows, "\n", ",\n"),
		"spaces around quotes":  "age, \"sex\" ,cost\n31, \"male\" ,1.5\n45, female,20\n28,male ,3.25\n52,\"female\",4\n",
		"each line in one cell": "\"age,sex,cost\"\n\"31,male,1.5\"\n\n\"45,\"\"female\"\",20\"\n\"28,male,3.25\"\n\"52,female,4\"\n",
		"a mark at the start":   "\ufeffage,sex,cost\n" + rows,
		"the case of the words": "age,sex,cost\n31,male,1.5\n45,female,20\n28,MALE,3.25\n52,Female,4\n",
	} {
		if got := spelled(testkit.Table(t, text)); !strings.EqualFold(got, want) || strings.Contains(got, "MALE") && strings.Contains(got, "male|") {
			t.Errorf("with %s: %s", name, got)
		}
	}
}

func TestColumnsAreJudgedFromAllTheirCells(t *testing.T) {
	for cells, want := range map[string]string{
		"0,435|1,25|12":                          "number 0.435|1.25|12",
		"1.234,5|2.000|12":                       "number 1234.5|2000|12",
		"1,234|2,500,000|12":                     "number 1234|2500000|12",
		"1 234,5|1'000|7":                        "number 1234.5|1000|7",
		"$1,200|(45.50)|€ 3":                     "number 1200|-45.5|3",
		"12 USD|-kr 5|7 zł":                      "number 12|-5|7",
		"'12|'-3.5|4":                            "number 12|-3.5|4",
		"35%|−2%|1e2%":                           "number 35|-2|100",
		"0.30000000000000004|1.25e-300|-7.5e+02": "number 0.30000000000000004|1.25e-300|-750",
		"1|NA|#DIV/0!|.|2":                       "number 1||||2",
		"1|2|3|4|5|6|7|8|9|l0":                   "number 1|2|3|4|5|6|7|8|9|",
		"007|012|007":                            "category 007|012|007",
		"12345678901234567890|2|2":               "category 12345678901234567890|2|2",
		"male|NA|female":                         "category male||female",
		"EU|NA|APAC|EU":                          "category EU|NA|APAC|EU",
		"AA|Aa|aa|Aa":                            "category AA|Aa|aa|Aa",
		"Y|y|N|Y":                                "category Y|Y|N|Y",
		"caf\u00e9|cafe\u0301|tea":               "category café|café|tea",
		"none|unknown|May|May":                   "category none|unknown|May|May",
		"31/01/2024|01/02/2024|15/03/2024":       "date 2024-01-31|2024-02-01|2024-03-15",
		"5 Jan 2024|12 Feb 2024|1 Mar 2023":      "date 2024-01-05|2024-02-12|2023-03-01",
	} {
		text := "value\tother\n" + strings.ReplaceAll(cells, "|", "\tx\n") + "\tx\n"
		if got, _, _ := strings.Cut(spelled(testkit.Table(t, text)), ";"); got != "value "+want {
			t.Errorf("%s: got %s, want %s", cells, got, want)
		}
	}
}

func TestALateCellOverturnsTheGuess(t *testing.T) {
	data := testkit.Table(t, "a\tb\n"+strings.Repeat("1.234\t5\n", 100_000)+"7,5\t5\n")
	if first, last := data.Columns[0].Cell(0), data.Columns[0].Cell(100_000); first != "1234" || last != "7.5" {
		t.Errorf("read %s and %s", first, last)
	}
}

func TestTwoReadingsAreAskedAbout(t *testing.T) {
	for text, want := range map[string][2]string{"a\tb\n1,234\tx\n2,500\ty\n": {"1234", "1.234"}, "a,b\n01/02/2024,x\n03/04/2024,y\n": {"2024-02-01", "2024-01-02"}} {
		doubt := testkit.Table(t, text).Columns[0].Doubt
		if doubt == nil {
			t.Fatalf("%q was guessed at", text)
		}
		for i, answer := range doubt.Answers {
			settled, err := open(t, text, read.Options{}.WithAnswer(doubt, answer))
			if testkit.Check(t, err); settled.Columns[0].Doubt != nil || settled.Columns[0].Cell(0) != want[i] {
				t.Errorf("%s gives %s", answer.Reading, settled.Columns[0].Cell(0))
			}
		}
	}
}

func TestEveryAssumptionIsListedAndCanBeOverruled(t *testing.T) {
	text := "Ward 4\n\nage;dose\n" + strings.Repeat("31;0,5\n9999;1,5\n", 6) + "forty;2\n"
	data := testkit.Read(t, "table.csv", text)
	got := data.Account
	want := "Semicolons, decimal commas, 1 title row and 1 blank row skipped, 1 unreadable cell"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	last := data.Remarks(data.Table).At(data.Remarks(data.Table).Len() - 1)
	if last.Row != 12 || last.Column != "age" || !strings.Contains(last.What, "forty") {
		t.Errorf("the last remark is %+v", last)
	}
	chosen, err := open(t, text, read.Options{
		Missing: []string{"9999"},
		Columns: map[string]read.ColumnOptions{"dose": {Kind: table.Category}},
	})
	if testkit.Check(t, err); chosen.Columns[0].Missing != 7 || len(chosen.Columns[1].Levels) != 3 {
		t.Errorf("got %s", spelled(chosen.Table))
	}
}

func TestLookAlikesStayApartButArePointedOut(t *testing.T) {
	for cells, want := range map[string]string{"male|male|male.|female": "[[male male.]]", "M|M|m|F": "[[M m]]", "Yes|Yes|Y|No": "[[Yes Y]]", "AA|Aa|aa|Aa": "[]"} {
		column := testkit.Table(t, "value,other\n"+strings.ReplaceAll(cells+"|", "|", ",1\n")).Columns[0]
		if got := fmt.Sprint(column.NearDuplicates()); got != want || len(column.Levels) != 3 {
			t.Errorf("%s has the levels %v and the look-alikes %s", cells, column.Levels, got)
		}
	}
}

func TestOneColumnThatHoldsCommasStaysOneColumn(t *testing.T) {
	for _, text := range []string{"place\n\"Bern, BE\"\n\"Basel, BS\"\n", "\"1,5\"\n\"2,25\"\n\"3,5\"\n"} {
		if got := testkit.Table(t, text); len(got.Columns) != 1 {
			t.Errorf("got %s", spelled(got))
		}
	}
}

func TestNames(t *testing.T) {
	for text, want := range map[string]string{"1,2.5\n3,4.5\n": "[column1 column2]", "a,a,\n1,2,3\n4,5,6\n": "[a a_2 column3]", "x,y\n\"r1\",1,2\n\"r2\",3,4\n": "[rownames x y]"} {
		if got := fmt.Sprint(testkit.Table(t, text).Names()); got != want {
			t.Errorf("%q has the names %s, want %s", text, got, want)
		}
	}
}

func TestBadFilesAreRefusedWithTheCause(t *testing.T) {
	for cause, text := range map[string]string{
		"empty":                     " \n\n",
		"no rows":                   "age,sex\n",
		"on line 3 is never closed": "a,b\n1,x\n2,\"y\n3,z\n",
		"a PDF document":            "%PDF-1.7\n\x00\x01",
		"a JSON file":               `[{"a": 1}, {"a": 2}]`,
		"limit of 1 MB":             "a,b\n1,x\n2," + strings.Repeat("y", format.MaxCellBytes+1) + "\n",
		"limit of 20,000":           strings.Repeat(strings.Repeat("1,", format.MaxColumns)+"1\n", 3),
		"damaged":                   "\x1f\x8b\x08",
	} {
		_, err := open(t, text, read.Options{})
		testkit.Refuses(t, err, cause)
	}
}
