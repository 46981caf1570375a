package modeltab_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"logitlab/app/apptest"
	"logitlab/model/testkit"
	"logitlab/widgets"
)

// Expected values: the textbook's worked examples.
func TestTheFormFollowsTheTextbook(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Four pets", "Fill", "From a row of the table…")
	u.Answer("2")
	u.Sees("95.3% dog")
	u.Fill("weight", "23,0")
	u.Fill("height", "50")
	u.Click("Show the working")
	u.Sees("64.6% dog", "Score 0.6")
	u.Click("Inputs")
	u.Fill("height", "tall")
	u.Sees("is not a number", "No prediction yet")
	u.SeesNo("64.6%")
	u.Fill("height", "50")
	u.Sees("64.6% dog")
}

func trainedOnTowns(t *testing.T) *apptest.User {
	u := apptest.NewUser(t)
	u.OpenTable("towns.csv", apptest.Towns)
	u.Click("Train")
	return u
}

// Expected values: the score of 10 in 40 is ln(1/3) ± 1.96 × √(1/10 + 1/30), which is 14.0% to 40.5%.
func TestTheAnswerHasItsIntervalAndFollowsTheCutoff(t *testing.T) {
	u := trainedOnTowns(t)
	u.Sees("The chance that", "About 25 in 100 cases like this one")
	u.Sees("25.0% yes", "95% interval 14.0% to 40.5%", "Predicted: no", "no 30 10 yes 10 30", "75.0% right")
	u.SlideCutoff(0.2)
	u.Sees("Predicted: yes (cut-off 20%)", "no 0 0 yes 40 40", "50.0% right")
}

func TestAnInputsCurveSetsItsValue(t *testing.T) {
	u := trainedOnTowns(t)
	curve := apptest.After[*widgets.Spark](u, "")
	test.TapAt(curve, fyne.NewPos(curve.Size().Width, 5))
	u.Settle()
	u.Sees("75.0% yes")
	u.Click("Fill", "With typical values")
	u.Sees("25.0% yes")
}

func TestKeptCasesAreComparedPutBackAndRemoved(t *testing.T) {
	u := trainedOnTowns(t)
	u.Click("Keep")
	u.Choose("town", "B")
	u.Click("Keep", "Compare 2", "Remove")
	u.Sees("25.0%", "75.0%", "Click a case first")
	u.Click("25.0%", "Put in the form")
	u.Sees("25.0% yes")
	u.Click("Compare 2", "25.0%", "Remove")
	u.SeesNo("25.0%")
	u.Click("75.0%", "Remove")
	u.Sees("Show the working")
	u.SeesNo("Compare")
}

func TestThreeClassesShowTheRunnersUpAndAValueOutOfRange(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Iris: three species", "Train")
	u.Fill("petal_length", "1.4")
	u.Fill("petal_width", "0.2")
	u.Sees("% setosa", "Next: versicolor", "Right 50", "Wrong 0")
	u.SeesNo("outside the data")
	u.Fill("petal_length", "40")
	u.Sees("% virginica", "petal_length is outside the data, which runs from 1 to 6.9")
}

func TestAWideModelsInputsAreSearched(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("wide.csv", testkit.MadeUp(1, 200, 17, 1))
	u.Click("Train")
	u.Sees("Search for the other 4")
	u.Fill("Cost", "nothing")
	u.Sees("No input has that in its name")
	u.Fill("Cost", "x17")
	u.Sees("x17")
	u.SeesNo("No input has", "Search for the other")
}

func TestTheFormOffersYesAndNoAndFlagsWhatCannotBe(t *testing.T) {
	u := apptest.NewUser(t)
	rows := strings.Repeat("0,0,0\n0,0,0\n0,0,1\n1,10,1\n1,20,0\n0,0,0\n1,20,1\n1,10,0\n0,0,0\n", 10)
	u.OpenTable("heart.csv", "smoker,cigarettes,outcome\n"+rows)
	u.Click("Train")
	u.Sees("The chance that outcome is yes (1) 20.0% yes", "Predicted: no (cut-off 50%)", "no (0)")
	u.Fill("cigarettes", "9")
	u.Sees("Less sure. The data has almost no case where smoker is no (0) and cigarettes is 9.")
	u.Choose("smoker", "yes (1)")
	u.Fill("cigarettes", "15")
	u.Sees("50.0% yes")
	u.SeesNo("Less sure")
	u.Fill("cigarettes", "")
	u.Sees("cigarettes: A value is needed")
}
