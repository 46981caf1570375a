package sidebar_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"logitlab/app/apptest"
	"logitlab/model/infer"
)

func TestTheClassToPredictIsChosen(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("towns.csv", apptest.Towns)
	u.Sees("Target answer Predict yes")
	u.Choose("Predict", "no")
	u.Click("Train")
	u.Sees("75.0% no")
}

func TestAMeasurementBecomesATargetByAThreshold(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Penguins")
	u.Choose("Target", "body_mass")
	u.Click("Train")
	u.Sees("is a measurement")
	u.SeesNo("Show the working")
	u.Click("Choose a threshold…")
	u.Answer("4000")
	u.Click("Train")
	u.Sees("Predicted: ")
	u.SeesNo("is a measurement")
}

// askedForOrder has chosen an ordinal model of three classes, which the dose raises in the order given.
func askedForOrder(t *testing.T, low, middle, high string) *apptest.User {
	rows := fmt.Sprintf("0,%[1]s\n0,%[1]s\n0,%[2]s\n0,%[3]s\n1,%[1]s\n1,%[2]s\n1,%[3]s\n1,%[3]s\n", low, middle, high)
	u := apptest.NewUser(t)
	u.OpenTable("t.csv", "dose,outcome\n"+strings.Repeat(rows, 10))
	u.Choose("Target", "outcome")
	u.Click("All")
	u.Choose("Predict", "ordinal")
	return u
}

func TestAnOrderThatTheWordsGiveIsProposed(t *testing.T) {
	u := askedForOrder(t, "low", "middle", "high")
	u.Sees("Is this their order", "lowest low 2 middle highest high")
	u.Click("Use this order", "Train", "Results")
	u.Sees("low < middle < high")
	if weights := u.Work.Result.Coefficients; !slices.ContainsFunc(weights, raisesByDose) {
		t.Errorf("the dose does not raise the outcome in %+v", weights)
	}
}

func raisesByDose(c infer.Coefficient) bool { return c.Term == "dose" && c.Estimate > 0 }

func TestAnOrderThatTheWordsDoNotGiveIsLeftToTheUser(t *testing.T) {
	u := askedForOrder(t, "pupa", "larva", "moth")
	u.Sees("Click the lowest class")
	u.Click("Use this order")
	u.Sees("Click the classes in turn")
	u.Click("moth", "Start again", "pupa")
	u.Sees("Click the next higher class")
	u.Click("larva", "Use this order", "Train", "Results")
	u.Sees("pupa < larva < moth")
	u.Choose("Predict", "ordinal")
	u.Sees("lowest pupa 2 larva highest moth")
}

func TestACancelledOrderChangesNothing(t *testing.T) {
	u := askedForOrder(t, "low", "middle", "high")
	u.Click("Cancel")
	u.Sees("Predict All 3 classes")
	u.Choose("Predict", "middle against")
	u.Click("Train")
	u.Sees("25.0% middle")
}

func TestABaseClassIsChosenAndGivenUp(t *testing.T) {
	u := askedForOrder(t, "low", "middle", "high")
	u.Click("Cancel")
	u.Choose("Predict", "chosen class")
	u.Choose("", "middle")
	u.Click("Use it", "Train", "Results", "Odds ratios")
	u.Sees("All, against middle…", "each class of outcome against middle")
	u.Choose("Predict", "All 3")
	u.Click("Train")
	u.Sees("each class of outcome against high")
}
