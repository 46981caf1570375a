package app_test

import (
	"runtime"
	"strings"
	"testing"
	"weak"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"logitlab/app/apptest"
	"logitlab/app/workspace"
	"logitlab/model/prepare"
	"logitlab/model/testkit"
	"logitlab/widgets"
)

func TestFromAFileToAPrediction(t *testing.T) {
	u := apptest.NewUser(t)
	u.Sees("Drop a table here")
	u.OpenTable("towns.csv", apptest.Towns)
	u.Sees("80 rows, 2 columns", "category · target")
	u.Click("Train")
	u.Sees("25.0% yes", "Predicted: no", "75.0% right, AUC 0.750", "Nothing to check")
	u.Choose("town", "B")
	u.Sees("75.0% yes", "Predicted: yes")
	u.SlideCutoff(0.8)
	u.Sees("Predicted: no (cut-off 80%)", "no 40 40 yes 0 0", "50.0% right")
	u.Click("Results")
	u.Sees("multiplies the odds of yes by 9.00")
	u.Click("Weights", "Copy or save", "Copy in full precision")
	if copied := fyne.CurrentApp().Clipboard().Content(); !strings.Contains(copied, "town: B vs A\t2.19722457") {
		t.Errorf("copied %q", copied)
	}
	u.Click("Evaluate", "Choose the cut-off…", "Set the cut-off")
	u.Sees("optimistic", "100.0%")
}

func TestEverySampleTrainsAsItComes(t *testing.T) {
	u := apptest.NewUser(t)
	for _, sample := range workspace.Samples {
		u.Menu("Open a sample", sample.Title)
		if sample.Given == nil {
			u.Click("Train")
			if auc := u.Work.Result.At(0.5).OnHeldOut.AUC; auc < 0.85 {
				t.Errorf("%s has an AUC of %v", sample.Title, auc)
			}
		}
		u.Sees("Show the working")
		u.SeesNo("NaN")
	}
}

func TestThemeTextSizeAndHelp(t *testing.T) {
	u := apptest.NewUser(t)
	u.Menu("Dark theme")
	u.Menu("Larger text")
	if !widgets.Palette().Dark || widgets.Scaled(10) < 10.9 {
		t.Error("the theme did not change")
	}
	u.Menu("About Logitlab")
	u.Sees("Logitlab 1.2.3", "Palmer Station")
	u.Click("OK", "Tutorial")
	windows := fyne.CurrentApp().Driver().AllWindows()
	manual := test.RenderToMarkup(windows[len(windows)-1].Canvas())
	if !strings.Contains(manual, "Train") || strings.Contains(manual, "](") {
		t.Errorf("the manual shows %.500s", manual)
	}
}

// Fyne keeps hidden widgets for a minute or more, so none of them may hold on to rows.
func TestAClosedTableIsReleased(t *testing.T) {
	u := apptest.NewUser(t)
	for _, leave := range [][]string{{"Close"}, {"Open a sample", "Rings"}} {
		u.OpenTable("made-up.csv", testkit.MadeUp(1, 60, 12, 1))
		u.Click("Make yes/no…", "Cancel", "Train", "More", "Ring the misclassified points")
		u.Click("Keep", "Results", "Evaluate", "Explore", "Table by outcome", "Rows and missing values", "Model")
		rows := weak.Make(&u.Work.Table.Columns[0].Numbers[0])
		u.Menu(leave...)
		u.Click("Don't save")
		runtime.GC()
		if rows.Value() != nil {
			t.Errorf("the table is still held after %v", leave)
		}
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
	u.Sees("Recovered: yes against no", "Each 1 mg more in dose")
}

func TestAMissingCodeIsDeclaredWithOneClick(t *testing.T) {
	u := apptest.NewUser(t)
	coded := "race,answer\n1,yes\n1,no\n1,no\n1,no\n2,yes\n2,yes\n2,yes\n2,no\n"
	u.OpenTable("t.csv", coded+strings.Repeat("99,yes\n99,no\n", 2))
	u.Click("Train", "Results", "Treat as missing")
	if used := u.Work.Model().Training.RowsUsed; used != 8 {
		t.Errorf("%d rows are used", used)
	}
}

func TestARemedyTrainsAgainAndTheEarlierModelComesBack(t *testing.T) {
	u := apptest.NewUser(t)
	thanked := strings.NewReplacer("answer", "answer,thanked", "yes", "yes,sent", "no", "no,not")
	u.OpenTable("leak.csv", thanked.Replace(apptest.Towns))
	u.Choose("Target", "answer")
	u.Click("All", "Train", "Results")
	u.Sees("gives the answer away", "Firth")
	u.Click("Leave out thanked")
	u.Sees("Maximum likelihood", "Nothing to check")
	u.Click("Evaluate", "Models tried")
	u.Grid("Models tried (AUC and log-loss are held out)").Select(widgets.Place{})
	u.Click("Bring back model 1", "Results")
	u.Sees("Firth")
}

func TestCommandsSayWhatTheyLackAndWaitForADialog(t *testing.T) {
	u := apptest.NewUser(t)
	for command, advice := range map[string]string{
		"Save":          "Nothing is open yet",
		"Train":         "That needs a table",
		"Score a file…": "That needs a model",
	} {
		u.Menu(command)
		u.Sees(advice)
	}
	u.OpenTable("towns.csv", apptest.Towns)
	u.Menu("Go to a row…")
	u.Menu("Train")
	u.Press(fyne.KeyEscape)
	u.Menu("Model")
	u.Sees("No model yet")
}
