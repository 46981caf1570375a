package prepare_test

import (
	"slices"
	"testing"

	"logitlab/model/prepare"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

func computing(t *testing.T, text string) prepare.Step {
	step, err := prepare.ParseFormula(text)
	testkit.Check(t, err)
	return step
}

func renaming(old, name string) prepare.Step {
	return prepare.Step{Action: prepare.Rename, Column: old, Name: name}
}

func prepared(t *testing.T, steps ...prepare.Step) (*table.Table, error) {
	return prepare.Apply(t.Context(), testkit.Table(t, "a,b,c,town\n1,10,3,x\n2,20,1,y\n4,5,2,x\n"), steps...)
}

func TestAFormulaIsShownChangedAndRemovedUnderItsPresentNames(t *testing.T) {
	steps := []prepare.Step{
		computing(t, "f=a + B"), renaming("a", "first one"), renaming("b", "a"), renaming("f", "g"),
		{Action: prepare.Label, Labels: []prepare.Labelling{{Column: "g", Unit: new("kg")}}},
		computing(t, "h=c * 2"),
	}
	data, err := prepared(t, steps...)
	testkit.Check(t, err)
	made := data.Columns[4]
	if got := prepare.FormulaNow(steps, made); got != "[first one] + a" {
		t.Errorf("the formula shows as %s", got)
	}
	if got := prepare.Before(steps, data, made).Names(); !slices.Equal(got, data.Names()[:4]) {
		t.Errorf("it may use %q", got)
	}
	changed, err := prepared(t, prepare.WithFormula(steps, data, "g", "a - first one")...)
	testkit.Check(t, err)
	if got := changed.Columns[4]; !slices.Equal(got.Numbers, []float64{9, 18, 1}) || got.Caption() != "g (kg)" {
		t.Errorf("%s is now %v", got.Caption(), got.Numbers)
	}
	without, err := prepared(t, prepare.Without(steps, prepare.FormulaStep(steps, "g"))...)
	testkit.Check(t, err)
	if got := without.Names(); !slices.Equal(got, []string{"first one", "a", "c", "town", "h"}) {
		t.Errorf("the columns are then %q", got)
	}
}

func TestAWrongFormulaStepIsRefused(t *testing.T) {
	for text, cause := range map[string]string{
		"C=a + 1":      "already a column “c”",
		"b=a + 1":      "was the name of d",
		"f=a + e":      "in the formula for f, at character 5, there is no column “e”",
		`f=town = "z"`: "town has no value “z”",
	} {
		_, err := prepared(t, renaming("b", "d"), computing(t, text))
		testkit.Refuses(t, err, cause)
	}
	_, err := prepare.ParseFormula("a >= 1")
	testkit.Refuses(t, err, "is not a name and a formula")
	_, err = prepared(t, computing(t, `c=town = "z"`).ForOtherTable())
	testkit.Check(t, err)
}

func TestWhatWouldGiveTheTargetAwayIsNotSuggested(t *testing.T) {
	data, err := prepared(t, computing(t, "f=a * 2"), computing(t, "y=f > 3"), computing(t, "z=y + b"))
	testkit.Check(t, err)
	if got := prepare.SuggestFeatures(data, "y"); !slices.Equal(got, []string{"b", "c", "town"}) {
		t.Errorf("the features are %q", got)
	}
}
