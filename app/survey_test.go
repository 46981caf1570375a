package app_test

import (
	"testing"

	"logitlab/app/apptest"
	"logitlab/model"
	"logitlab/model/prepare"
	"logitlab/model/testkit"
)

func TestSurveyWeightsAreChosenUnderOptions(t *testing.T) {
	u := apptest.NewUser(t)
	u.Work.Open(testkit.File(t, "survey.csv", testkit.MadeUp(1, 200, 2, 1)))
	u.Settle()
	u.Work.EditSpec(func(s *model.Spec) { s.DropFeatures("grade") })
	u.Click("Options")
	u.Sees("No survey weights")
	u.Choose("Survey", "count")
	u.Click("Train", "Results")
	u.Sees("from sandwich errors", "(Wald tests)")
	if m := u.Work.Model(); !m.IsSampled() || m.Inputs[len(m.Inputs)-1].Name == "count" {
		t.Errorf("the model has the roles %v and the inputs %v", m.Roles, m.Inputs)
	}
}

func TestTheFormAndTheResultsShowLabels(t *testing.T) {
	u := apptest.NewUser(t)
	u.Work.Open(testkit.File(t, "trial.csv", testkit.MadeUp(1, 200, 2, 1)))
	u.Settle()
	u.Work.Prepare(prepare.Step{Action: prepare.Label, Labels: []prepare.Labelling{
		{Column: "x1", Label: new("Dose"), Unit: new("mg")},
		{Column: "y", Label: new("Recovered")},
	}})
	u.Settle()
	u.Click("Train")
	u.Sees("Dose (mg)", "× Dose")
	u.Click("Results")
	u.Sees("Recovered: yes against no", "Each 1 mg more in Dose")
}
