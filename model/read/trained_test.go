package read_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/read"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// firstCells collects the first column of a stream.
type firstCells struct {
	cells *read.Cells
	found *[]string
}

func (w firstCells) Add(row format.Row) {
	value, status := w.cells.Value(&row)
	if status == cell.Present {
		*w.found = append(*w.found, w.cells.Spelling(&row, value, status))
	} else {
		*w.found = append(*w.found, "")
	}
}

func (firstCells) Flush() error { return nil }

// streamed reads a file's first column as a model of the training table would.
func streamed(t *testing.T, training *read.File, source *format.Source) string {
	first := training.Columns[0]
	trained := []read.Trained{{Name: first.Name, Kind: first.Kind, Lineage: first.Lineage, Whole: first.Whole}}
	stream, err := read.OpenStream(t.Context(), source, read.Options{}, trained, nil)
	testkit.Check(t, err)
	var doubt *table.Doubt
	if err := stream.Settle(t.Context(), nil); errors.As(err, &doubt) {
		return "asks"
	}
	var found []string
	testkit.Check(t, stream.Each(t.Context(), nil, func() read.Worker { return firstCells{stream.Cells(0), &found} }))
	return strings.Join(found, "|")
}

// Each case gives a column's cells and those of one beside it, in training and in a later file.
func TestALaterFileIsReadAsTrainingWasUnlessItClearlyDiffers(t *testing.T) {
	for _, c := range []struct {
		chosen                cell.Decimal
		training, later, want string
	}{
		{"", "25/01/2024 1", "01/02/2024 1", "2024-02-01"},
		{"", "01/25/2024 1", "01/02/2024 1", "2024-01-02"},
		{"", "25/01/2024 1", "01/02/2024|01/25/2024 1", "2024-01-02|2024-01-25"},
		{"", "01/25/2024 1", "01.02.2024|28.11.2024 1", "2024-02-01|2024-11-28"},
		{"", "01/25/2024 1", "01.02.2024 1", "asks"},
		{"", "2024-01-25 1", "01/02/2024 1", "asks"},
		{"comma", "76.859 1", "47.983 1", "47983"},
		{"comma", "76.859 1", "47.983 0.5", "47983"},
		{"comma", "76.859 1", "47,983 1", "47983"},
		{"comma", "76.859|1,5 0.5", "47.983 0.5", "47983"},
		{"", "1.234,5 1", "2.000 1", "2000"},
		{"", "1.5 1", "1.234 1", "1.234"},
		{"", "1.5 1", "1,234 0,5", "1.234"},
		{"", "1.5 1", "1,234|2,5 1", "1.234|2.5"},
		{"", "1.5 1", "1,234 1", "asks"},
		{"", "1,5 1", "1.234 1", "asks"},
		{"", "5kg|7kg 1", "6kg|8|9lb 1", "6|8|"},
		{"", "5|7 1", "6kg|8kg 1", "6|8"},
		{"", "5|7 1", "6|8|9kg 1", "6|8|"},
		{"", "59:30|1:02:00 1", "45:30 1", "45.5"},
	} {
		textOf := func(both string) string {
			cells, beside, _ := strings.Cut(both, " ")
			return "v;w\n" + strings.ReplaceAll(cells+"|", "|", ";"+beside+"\n")
		}
		options := read.Options{Columns: map[string]read.ColumnOptions{"v": {Decimal: c.chosen}}}
		training, err := open(t, textOf(c.training), options)
		testkit.Check(t, err)
		later := format.FromBytes("later.csv", []byte(textOf(c.later)))
		whole, err := training.TableLike(t.Context(), later)
		testkit.Check(t, err)
		_, asTable, _ := strings.Cut(cellsOf(whole.Columns[0]), " ")
		if whole.Columns[0].Doubt != nil {
			asTable = "asks"
		}
		if asStream := streamed(t, training, later); asStream != c.want || asTable != c.want {
			t.Errorf("after %s, %s gives %s in scoring and %s in a test file, want %s",
				c.training, c.later, asStream, asTable, c.want)
		}
	}
}

func TestCodesInALaterFileTakeTheNamesFromTraining(t *testing.T) {
	training, err := read.Table(t.Context(), format.FromFile("../format/spss/testdata/plain.sav"), read.Options{}, nil)
	testkit.Check(t, err)
	later, err := training.TableLike(t.Context(), format.FromBytes("t.csv", []byte("smokes,sex\n1,f\n9,x\n0,m\n")))
	testkit.Check(t, err)
	if got := spelled(later.Table); got != "smokes category Yes||No; sex category Female||Male" {
		t.Errorf("got %s", got)
	}
}

func TestASmallTableOfWordsIsReadAsItStands(t *testing.T) {
	rows, err := read.Texts(t.Context(), format.FromBytes("t.csv", []byte("column;label\nNA; Sodium \nTotal;007\n")))
	testkit.Check(t, err)
	if got := fmt.Sprint(rows); got != "[[column label] [NA Sodium] [Total 007]]" {
		t.Errorf("got %s", got)
	}
}
