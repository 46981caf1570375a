package spss_test

import (
	"math"
	"strings"
	"testing"

	"logitlab/model/format"
	"logitlab/model/format/formattest"
	"logitlab/model/format/spss"
)

type (
	column   = formattest.Column
	variable = format.Variable
)

var havenFiles = []string{"plain.sav", "bytecode.sav", "zlib.zsav"}

// survey is the table that testdata/make.R has haven write.
var survey = []column{
	{
		Variable: variable{Name: "age_at_first_visit", Label: "Âge, in years", Type: format.Number},
		Cells:    []string{"number 34", "number -0.25", "", "number 1e+300"},
	},
	{
		Variable: variable{
			Name: "smokes", Type: format.Number, Missing: []string{"8", "9"},
			Levels: []format.Level{{Value: "0", Name: "No"}, {Value: "1", Name: "Yes"}, {Value: "9", Name: "Refused"}},
		},
		Cells: []string{"number 1", "number 0", "number 9", ""},
	},
	{
		Variable: variable{
			Name: "income", Type: format.Number, Levels: []format.Level{{Value: "0.5", Name: "Half"}},
			Missing: []string{"999"}, MissingRange: &[2]float64{-math.MaxFloat64, -1},
		},
		Cells: []string{"number 151", "number 152", "number -99", "number -100"},
	},
	{
		Variable: variable{Name: "score", Type: format.Number, MissingRange: &[2]float64{97, math.MaxFloat64}},
		Cells:    []string{"number 1", "number 2", "number 97", "number 98"},
	},
	{
		Variable: variable{
			Name: "sex", Missing: []string{"x"},
			Levels: []format.Level{{Value: "f", Name: "Female"}, {Value: "m", Name: "Male"}},
		},
		Cells: []string{"m", "f", "", "x"},
	},
	{
		Variable: variable{
			Name: "town", Missing: []string{"unknown", "none"},
			Levels: []format.Level{{Value: "Zürich-Oerlikon", Name: "North"}},
		},
		Cells: []string{"Zürich-Oerlikon", " 東京", "unknown", "padded"},
	},
	{
		Variable: variable{Name: "essay"},
		Cells:    []string{strings.Repeat("é", 400), strings.Repeat("abcdefghij", 51), "", "short"},
	},
	{
		Variable: variable{Name: "born", Type: format.Date},
		Cells:    []string{"date 1", "date -1", "", "date 19782"},
	},
	{
		Variable: variable{Name: "seen", Type: format.Date},
		Cells:    []string{"date 0.5", "date 10957.25", "", "date -141427"},
	},
	{
		Variable: variable{Name: "waited", Type: format.Duration},
		Cells:    []string{"minutes 1.5", "minutes 0", "", "minutes 1500"},
	},
	{
		Variable: variable{Name: "share", Type: format.Percent},
		Cells:    []string{"percent 35", "percent 0.5", "", "percent 100"},
	},
}

func TestReadsWhatHavenWrote(t *testing.T) {
	for _, name := range havenFiles {
		t.Run(name, func(t *testing.T) {
			formattest.Read(t, spss.Format, formattest.Fixture(t, name)).Is(t, survey...)
		})
	}
}

func TestRefusesAFileThatIsCutShort(t *testing.T) {
	for _, name := range havenFiles {
		data := formattest.Fixture(t, name)
		for length := len(data) - 1; length >= 0; length -= 7 {
			formattest.Refuses(t, spss.Format, data[:length], "damaged")
		}
	}
}

func FuzzRead(f *testing.F) {
	formattest.Fuzz(f, spss.Format, "*sav",
		bigEndian().bytes(), twoCases(zipped, -1).bytes(), twoCases(plain, 2).bytes())
}
