package app_test

import (
	"testing"

	"logitlab/model"
	"logitlab/model/prepare"
	"logitlab/model/testkit"
)

func TestSurveyWeightsAreChosenUnderOptions(t *testing.T) {
	u := newUser(t)
	u.Work.Open(testkit.File(t, "survey.csv", testkit.MadeUp(1, 200, 2, 1)))
	u.settle()
	u.Work.EditSpec(func(s *model.Spec) { s.DropFeatures("grade") })
	u.click("Options")
	u.sees("No survey weights")
	u.choose("Survey", "count")
	u.click("Train", "Results")
	u.sees("from sandwich errors", "(Wald tests)")
	if m := u.Work.Model(); !m.IsSampled() || m.Inputs[len(m.Inputs)-1].Name == "count" {
		t.Errorf("the model has the roles %v and the inputs %v", m.Roles, m.Inputs)
	}
}

func TestTheFormAndTheResultsShowLabels(t *testing.T) {
	u := newUser(t)
	u.Work.Open(testkit.File(t, "trial.csv", testkit.MadeUp(1, 200, 2, 1)))
	u.settle()
	u.Work.Prepare(prepare.Step{Action: prepare.Label, Labels: []prepare.Labelling{
		{Column: "x1", Label: new("Dose"), Unit: new("mg")},
		{Column: "y", Label: new("Recovered")},
	}})
	u.settle()
	u.click("Train")
	u.sees("Dose (mg)", "× Dose")
	u.click("Results")
	u.sees("Recovered: yes against no", "Each 1 mg more in Dose")
}
