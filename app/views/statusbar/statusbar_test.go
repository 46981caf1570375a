package statusbar_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"logitlab/app/apptest"
	"logitlab/app/workspace"
	"logitlab/model/phrase"
	"logitlab/model/testkit"
)

func trainedOnTowns(t *testing.T) *apptest.User {
	u := apptest.NewUser(t)
	u.OpenTable("towns.csv", apptest.Towns)
	u.SeesNo("Cut-off", "to check")
	u.Click("Train")
	return u
}

func TestTheHeadlineFollowsATypedOrSlidCutoff(t *testing.T) {
	u := trainedOnTowns(t)
	u.Sees("Cut-off 0.5 Held out: AUC 0.7", "75.0% right Nothing to check")
	u.Fill("Cut-off", "0,95")
	u.Press(fyne.KeyReturn)
	u.Sees("50.0% right Nothing to check")
	testkit.Near(t, "the slider", apptest.After[*widget.Slider](u, "Cut-off").Value, 0.95, 1e-12)
	u.SlideCutoff(0.55)
	u.Sees("Cut-off 0.55", "75.0% right Nothing to check")
}

func TestATypedCutoffIsNotRoundedToTheSlidersSteps(t *testing.T) {
	u := trainedOnTowns(t)
	u.Fill("Cut-off", "0.253")
	u.Press(fyne.KeyReturn)
	u.Sees("Predicted: no (cut-off 25.3%)", "Cut-off 0.253")
}

func TestAnImpossibleCutoffIsRefused(t *testing.T) {
	u := trainedOnTowns(t)
	for _, text := range []string{"50", "-0.1", "half", ""} {
		u.Fill("Cut-off", text)
		u.Press(fyne.KeyReturn)
		u.Sees("must be a number from 0 to 1", "(cut-off 50%)")
	}
	u.Fill("Cut-off", "0.3")
	u.Press(fyne.KeyReturn)
	u.Sees("(cut-off 30%)")
	u.SeesNo("must be a number")
}

func TestFindingsAreCountedAndLeadToTheResults(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("leak.csv", "town,answer\n"+strings.Repeat("A,no\nB,yes\n", 20))
	u.Click("Train")
	findings := u.Work.Result.Findings
	u.Sees(" to check " + findings[0].Title)
	u.Click(phrase.Counted(len(findings), "thing") + " to check")
	u.SeesNo("Show the working")
	u.Sees("Firth")
}

func TestStoppedFiguresAreFinishedLater(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("towns.csv", apptest.Towns)
	u.Tap("Train")
	u.WaitFor("the work on the figures", func() bool { return u.Work.IsRunning(workspace.Studying) })
	u.Click("Stop")
	u.Sees("25.0% yes")
	u.SeesNo("Held out", "Stop")
	u.Click("Finish the figures")
	u.Sees("Held out")
	u.SeesNo("Finish the figures")
}

func TestANoticeOutlastsTheRefreshThatFollowsIt(t *testing.T) {
	u := trainedOnTowns(t)
	u.Click("Fill", "From a row of the table…")
	u.Answer("5")
	u.Menu("Data")
	u.Sees("The form holds row 5")
}
