package prompts_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"logitlab/app/apptest"
	"logitlab/widgets"
)

func TestGivenWeightsNeedNoData(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Your own equation…")
	u.Fill("Intercept", "-2")
	u.Fill("to", "dose")
	u.Click("Use these weights")
	u.Sees("The weight of dose")
	u.Canvas().Focus(apptest.After[*widgets.Field](u, "to"))
	u.Canvas().FocusNext()
	test.Type(u.Canvas().Focused(), "0,5")
	u.Press(fyne.KeyReturn)
	u.Fill("dose", "4")
	u.Sees("50.0% yes")
}

// Expected values: 1 / (1 + exp(−ln 3)) is 75%.
func TestGivenWeightsAreEditedWhereTheyWereLeft(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Four pets")
	u.Fill("weight", "0")
	u.Fill("height", "0")
	u.Fill("length", "0")
	u.Click("Edit the given weights…")
	u.Sees("dog", "not dog", "Intercept 3", "height -0.12 10 80")
	u.Fill("Intercept", "three")
	u.Click("Use these weights")
	u.Sees("The intercept: ")
	u.Fill("Intercept", "1.098612")
	u.Click("Add a feature")
	test.Type(u.Canvas().Focused(), "tail")
	u.Canvas().FocusNext()
	u.Answer("0")
	u.Sees("75.0% dog", "tail")
}
