package prepare_test

import (
	"fmt"
	"strings"
	"testing"

	"logitlab/model/format"
	"logitlab/model/prepare"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

const cohort = "age,race\n31,1\n45,2\n28,1\n"

func captions(t *testing.T, data *table.Table, step prepare.Step) string {
	t.Helper()
	labelled, err := prepare.Apply(t.Context(), data, step)
	testkit.Check(t, err)
	var found []string
	for _, column := range labelled.Columns {
		found = append(found, fmt.Sprint(column.Caption(), column.Levels))
	}
	return strings.Join(found, " ")
}

func TestCodebooksInTheirUsualForms(t *testing.T) {
	data := testkit.Table(t, cohort)
	for _, book := range []string{
		"column,label,unit,levels\nage,Age,years,18 to 99\nrace,Race,,1=White; 2=Black\nsex,Sex,,\n",
		"Variable;Description;Units;Codes\nAGE;Age;years;\nrace;Race;;1: White, 2: Black\nsex;Sex;;\n",
		"Variable / Field Name,Field Label,unit,\"Choices, Calculations, OR Slider Labels\"\n" +
			"age,Age,years,\nrace,Race,,\"1, White | 2, Black\"\nsex,Sex,,\n",
		"name,label,unit,value,value label\nage,Age,years,,\nrace,Race,,1,White\n,,,2,Black\nsex,Sex,,,\n",
		"name,value,label,unit\nage,,Age,years\nrace,,Race,\nrace,1,White,\nrace,2,Black,\nsex,,Sex,\n",
	} {
		read, err := prepare.ReadCodebook(t.Context(), format.FromBytes("book.csv", []byte(book)), data)
		testkit.Check(t, err)
		got := fmt.Sprint(captions(t, data, read.Step), read.Absent, read.Step.Describe())
		if got != "Age (years)[] Race[White Black][sex]Label 2 columns" {
			t.Errorf("%q gives %s", book, got)
		}
	}
	_, err := prepare.ReadCodebook(t.Context(), format.FromBytes("book.csv", []byte(cohort)), data)
	testkit.Refuses(t, err, "book.csv says nothing about this table's columns")
}

func TestALineLabelsEveryColumn(t *testing.T) {
	data := testkit.Table(t, "1,2.5\n3,4.5\n")
	for line, want := range map[string]string{
		"age, net pay": "age[] net pay[]", "age\tpay, net": "age[] pay, net[]",
		"age pay": "age[] pay[]", "a\nb": "a[] b[]",
	} {
		step, err := prepare.LabelsFromLine(data, line)
		testkit.Check(t, err)
		if got := captions(t, data, step); got != want {
			t.Errorf("%q gives %s", line, got)
		}
	}
	_, err := prepare.LabelsFromLine(data, "a, b, c d")
	testkit.Refuses(t, err, "that line has 3 labels, but the table has 2 columns")
	_, err = prepare.ParseLevelNames("White|Black")
	testkit.Refuses(t, err, "does not name a level")
}

func TestListedAnswersSplitIntoYesAndNo(t *testing.T) {
	data := testkit.Table(t, "own,y\nCar; Bike,1\nbike,0\n,1\nCar,0\nCar,1\n")
	split, err := prepare.Apply(t.Context(), data, prepare.Step{Action: prepare.Split, Column: "own"})
	testkit.Check(t, err)
	got := fmt.Sprint(prepare.SuggestFeatures(split, "y"))
	for row := range split.Rows {
		got += " " + split.Columns[1].Cell(row) + "/" + split.Columns[2].Cell(row)
	}
	if want := "[own: bike own: Car] yes/yes yes/no / no/yes no/yes"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	_, err = prepare.Apply(t.Context(), data, prepare.Step{Action: prepare.Split, Column: "y"})
	testkit.Refuses(t, err, "y does not list several answers")
}

func TestStepsConvertOneCellAsTheyDoAColumn(t *testing.T) {
	names := []prepare.Labelling{{Column: "b"}, {Column: "a", Levels: []table.LevelName{{Value: "1", Name: "one"}}}}
	parsed := func(action prepare.Action, condition string) prepare.Step {
		step, err := prepare.ParseCondition(action, condition)
		testkit.Check(t, err)
		step.Name = "a"
		return step
	}
	for want, step := range map[string]prepare.Step{
		"one 2 x":    {Action: prepare.Label, Labels: names},
		"a 2 a":      parsed(prepare.Merge, "a=1|x"),
		"no yes ":    parsed(prepare.Derive, "b>1"),
		"yes yes ":   parsed(prepare.Derive, "b<=2"),
		"yes no ":    parsed(prepare.Derive, "b<2"),
		"no yes yes": parsed(prepare.Derive, "b!=1"),
		"1 2 x":      {Action: prepare.Rename, Column: "b", Name: "a"},
	} {
		_, own, made := step.Origin("a")
		_, _, madeOther := step.Origin("c")
		convert := own.Converter()
		if got := convert("1") + " " + convert("2") + " " + convert("x"); got != want || !made || madeOther {
			t.Errorf("%s gives %q, want %q", step.Describe(), got, want)
		}
	}
}

func TestALabelAndAUnitCountAsOneColumn(t *testing.T) {
	labels := []prepare.Labelling{{Column: "a", Label: new("Age")}, {Column: "b"}, {Column: "a", Unit: new("years")}}
	if got := (prepare.Step{Action: prepare.Label, Labels: labels}).Describe(); got != "Label 2 columns" {
		t.Errorf("the step is told as %q", got)
	}
}
