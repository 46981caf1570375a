package study_test

import (
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/testkit"
)

// Expected values: the steps that R takes, in model/testdata/selection.R.
func TestASelectionIsToldStepByStep(t *testing.T) {
	data := testkit.Sample(t, "penguins.csv")
	testkit.Label(t, data, "body_mass_g", "Mass", "g")
	s := testkit.Study(t, data, model.Spec{
		Target: "sex", Features: []string{"island", "bill_depth_mm", "body_mass_g", "year"},
		Select: model.Forward, Criterion: model.BIC, Keep: []string{"year"},
	})
	told := strings.Join(s.SelectionMethods(), " ") + s.SelectionTable().AsItReads() + s.SelectionNote()
	for _, words := range []string{
		"among 4 candidate terms by forward stepwise selection on the Bayesian",
		"Every model included year. This added Mass and bill_depth_mm.",
		"Start with year", "473.23", "Add Mass", "414.01", "-59.21", "Not added: island.",
	} {
		if !strings.Contains(told, words) {
			t.Errorf("%q is not in %s", words, told)
		}
	}
}
