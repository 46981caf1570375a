package sheet_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/sheet"
	"logitlab/model/testkit"
)

// Expected values: OWASP's list of the characters that start a formula, and their full-width forms.
func TestOnlyFormulasAreGuarded(t *testing.T) {
	for _, text := range []string{"=1+1", "@SUM(A1)", "+A1", "-2+3", " =A1", "\t=A1", "＝A1", "-cmd"} {
		if got := sheet.Guard(text); got != "'"+text {
			t.Errorf("%q is written %q", text, got)
		}
	}
	for _, text := range []string{"", "a=b", "-2.5", "+3", "-1e-9", "-", "++", " a", "é=", "0", "9", "(=)"} {
		if got := sheet.Guard(text); got != text {
			t.Errorf("%q is written %q", text, got)
		}
	}
}

// Expected values: encoding/csv's, by way of the Writer.
func TestPlainRowsAreWrittenAsTheWriterDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	pieces := []string{"a", "7", "b", "-", ".", "=", "@", `"`, ",", ";", " ", "\n", "\r", `\.`, "\u00a0", "\u0085"}
	for range 20_000 {
		cells := make([]string, random.IntN(3))
		for i := range cells {
			for range random.IntN(4) {
				cells[i] += pieces[random.IntN(len(pieces))]
			}
		}
		want := bytes.NewBufferString("above,\n")
		w := sheet.NewWriter(want, ';')
		testkit.Check(t, w.Write(cells))
		w.Flush()
		got, isPlain := sheet.AppendPlain([]byte("above,\n"), cells, ';')
		if isPlain && string(got) != want.String() || !isPlain && string(got) != "above,\n" {
			t.Fatalf("%q gives %q, want %q", cells, got, want)
		}
	}
	got, _ := sheet.AppendPlain(nil, []string{"", "-2.5", "a b", "0", "9", "A"}, ',')
	if string(got) != ",-2.5,a b,0,9,A\n" {
		t.Errorf("a plain row gives %q", got)
	}
}

func results() *sheet.Table {
	table := sheet.NewTable("Weights", "Unit", "Term", "Weight", "Note")
	table.Add(sheet.Text(""), sheet.Text("=age"), sheet.Number(model.Figure(-0.125), "-0.13"), sheet.Text(""))
	table.Add(sheet.Text(""), sheet.Text("a;b"), sheet.Text(""), sheet.Text(""))
	return table
}

func TestATableIsWrittenInFullWithoutItsEmptyColumns(t *testing.T) {
	table := results().WithoutEmptyColumns()
	var text strings.Builder
	testkit.Check(t, table.Write(&text, ';'))
	if text.String() != "Term;Weight\n'=age;-0.125\n\"a;b\";\n" || table.IsNumeric(0) || !table.IsNumeric(1) {
		t.Errorf("got %q", &text)
	}
	if got := fmt.Sprint(sheet.NewTable("", "a", "b").WithoutEmptyColumns().Header); got != "[a b]" {
		t.Errorf("a table without rows keeps %s", got)
	}
	single := sheet.NewTable("", "a", "b")
	single.Add(sheet.Text("x"), sheet.Text(""))
	if got := fmt.Sprint(single.WithoutEmptyColumns().Header); got != "[a]" {
		t.Errorf("a table of one row keeps %s", got)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("the disk is full") }

func TestAFailureToWriteIsReported(t *testing.T) {
	long := sheet.NewTable("", "text")
	long.Add(sheet.Text(strings.Repeat("x", 1<<16)))
	for _, table := range []*sheet.Table{results(), long, sheet.NewTable("", strings.Repeat("x", 1<<16))} {
		testkit.Refuses(t, table.Write(fullDisk{}, ','), "the disk is full")
	}
}

func TestRecordsAreGuardedToo(t *testing.T) {
	type record struct {
		Term   string  `csv:"term"`
		Weight float64 `csv:"weight"`
	}
	var text strings.Builder
	testkit.Check(t, sheet.WriteRecords(&text, []record{{"=A1", -2}}))
	if text.String() != "term,weight\n'=A1,-2\n" {
		t.Errorf("got %q", &text)
	}
}
