package stata_test

import (
	"strings"
	"testing"

	"logitlab/model/format"
	"logitlab/model/format/formattest"
	"logitlab/model/format/stata"
)

type (
	column   = formattest.Column
	variable = format.Variable
)

func typed(name string, cellType format.Type, cells ...string) column {
	return column{Variable: variable{Name: name, Type: cellType}, Cells: cells}
}

// fromHaven is the table of testdata/make.R.
var fromHaven = []column{
	{
		Variable: variable{Name: "age", Label: "Âge, in years", Type: format.Number},
		Cells:    []string{"number 34", "number -0.25", "", ""},
	},
	{
		Variable: variable{
			Name: "smokes", Type: format.Number,
			Levels: []format.Level{{Value: "-1", Name: "Never"}, {Value: "0", Name: "No"}, {Value: "1", Name: "Yes"}},
		},
		Cells: []string{"number 1", "number 0", "", "number -1"},
	},
	typed("town", format.Text, "Zürich", " east", "", "padded"),
	typed("born", format.Date, "date 1", "date -3654", "", "date 19782"),
	typed("seen", format.Date, "date 0.5", "date 10957.25", "", "date -3653"),
	typed("leaping", format.Date, "date 911.5", "date 912.5", "", "date 17167"),
	typed("clock", format.Duration, "minutes 1.5", "minutes 0", "", "minutes 720"),
	typed("year", format.Number, "number 1960", "number 2024", "", "number 1"),
	typed("old_day", format.Date, "date 0", "date -3653", "", "date 1"),
	typed("essay", format.Text, "", strings.Repeat("long ", 499)+"long", "short", "short"),
}

// fromPandas is the table of testdata/make.py. Its dates are those that pandas reads back, in days since 1970.
var fromPandas = []column{
	{
		Variable: variable{
			Name: "tiny", Type: format.Number,
			Levels: []format.Level{{Value: "1", Name: "Única"}, {Value: "100", Name: "Most"}},
		},
		Cells: []string{"number -127", "number 100", "", "number 1"},
	},
	typed("small", format.Number, "number -32767", "number 32740", "", "number 1"),
	typed("large", format.Number, "number -2147483647", "number 2147483620", "", "number 1"),
	typed("single", format.Number, "number 0.10000000149011612", "number -2.5", "", "number 1"),
	{
		Variable: variable{Name: "town", Label: "Municipio más cercano"},
		Cells:    []string{"Zürich", "año", "", "x"},
	},
	typed("week", format.Date, "date 0", "date -3653", "", "date 19947"),
	typed("month", format.Date, "date 0", "date -3684", "", "date 19936"),
	typed("quarter", format.Date, "date 0", "date -3745", "", "date 19905"),
	typed("half", format.Date, "date 0", "date -3837", "", "date 19905"),
	typed("essay", format.Text, strings.Repeat("long ", 500)+"end", "twice", "", "twice"),
}

// inRelease leaves out the last column, a strL, where there were none.
func inRelease(release string, columns []column) []column {
	if release < "117" {
		return columns[:len(columns)-1]
	}
	return columns
}

func TestReadsWhatHavenWrote(t *testing.T) {
	for _, release := range []string{"113", "114", "115", "117", "118", "119"} {
		t.Run(release, func(t *testing.T) {
			data := formattest.Fixture(t, "haven-"+release+".dta")
			formattest.Read(t, stata.Format, data).Is(t, inRelease(release, fromHaven)...)
		})
	}
}

func TestReadsWhatPandasWroteInBothByteOrders(t *testing.T) {
	for _, release := range []string{"114", "117", "118", "119"} {
		for _, order := range []string{"little", "big"} {
			name := "pandas-" + release + "-" + order + ".dta"
			t.Run(name, func(t *testing.T) {
				formattest.Read(t, stata.Format, formattest.Fixture(t, name)).Is(t, inRelease(release, fromPandas)...)
			})
		}
	}
}

func FuzzRead(f *testing.F) { formattest.Fuzz(f, stata.Format, "*.dta") }
