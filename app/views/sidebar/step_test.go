package sidebar_test

import (
	"testing"

	"logitlab/app/apptest"
	"logitlab/model/testkit"
)

func TestAStepIsSetWithoutTrainingAgainAndCanBeUndone(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("t.csv", testkit.MadeUp(1, 300, 1, 1))
	u.Click("Train", "Results", "Odds ratios")
	trained := u.Work.Model()
	u.ClickOver("number")
	u.Click("Odds ratio per step of…")
	u.Answer("0")
	u.Sees("step must be a number above 0")
	u.Answer("0.25")
	u.Sees("x1, per 0.25")
	if u.Work.IsStale() || u.Work.Model() != trained {
		t.Error("the step changed the model")
	}
	u.Work.Undo()
	u.Settle()
	u.SeesNo("per 0.25")
	u.Sees("x1, per ")
}
