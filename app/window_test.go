package app_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"weak"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"logitlab/app/apptest"
	"logitlab/app/workspace"
	"logitlab/model/testkit"
	"logitlab/plotting"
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
	u.Sees("Predicted: no (cut-off 0.8)", "no 40 40 yes 0 0", "50.0% right")
	u.Click("Results")
	u.Sees("multiplies the odds of yes by 9.", "town: B vs A")
	u.Click("Copy or save", "Copy the table")
	if copied := fyne.CurrentApp().Clipboard().Content(); !strings.Contains(copied, "town: B vs A\t2.19722457") {
		t.Errorf("copied %q", copied)
	}
	u.Click("Evaluate", "Choose the cut-off…", "Set the cut-off")
	u.Sees("optimistic", "100.0%")
}

func TestEverySampleTrainsAsItComes(t *testing.T) {
	u := apptest.NewUser(t)
	for _, sample := range workspace.Samples {
		if u.Menu("Open a sample", sample.Title); sample.Given == nil {
			u.Click("Train")
			if auc := u.Work.Result.At(0.5).OnHeldOut.AUC; auc < 0.85 {
				t.Errorf("%s has an AUC of %v", sample.Title, auc)
			}
		}
		u.Sees("Show the working")
		u.SeesNo("NaN")
	}
}

// Expected values: the textbook's worked examples.
func TestTheTextbookExamples(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Iris: gradient descent", "Train")
	u.Sees("score = −3.3695 + 6.0104 × sepal_length − 9.4272 × sepal_width")
	cost := apptest.After[*widgets.Plot](u, "Cost")
	test.TapAt(cost, fyne.NewPos(0, 40))
	u.Settle()
	u.Sees("0.69315 at iteration 0", "score = 0")

	u.Menu("Open a sample", "Four pets")
	u.Click("Fill", "From a row of the table…")
	u.Fill("", "2")
	u.Press(fyne.KeyReturn)
	u.Sees("95.3% dog")
	u.Fill("weight", "23,0")
	u.Fill("height", "50")
	u.Click("Keep", "Show the working")
	u.Sees("64.6% dog", "score = 0.6")
	u.Click("Inputs")
	u.Fill("height", "tall")
	u.Sees("is not a number", "No prediction yet")
	u.Click("Compare 1")
	u.Sees("64.6%")
}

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

func TestAClickOnThePlotFillsTheFormAndAHoverNamesTheRow(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Rings", "Train")
	plot := apptest.After[*widgets.ZoomPlot](u, "")
	test.TapAt(plot, fyne.NewPos(plot.Size().Width*0.95, plot.Size().Height*0.25))
	u.Settle()
	u.Sees("Predicted: outer")
	if tip := plot.OnHovered(plot.Figure(), plotting.Spot{Point: 1}); tip[0] != "Row 2: outer" || !strings.Contains(strings.Join(tip, " "), "x: -2.17") {
		t.Errorf("the tip is %q", tip)
	}
	plot.Scrolled(&fyne.ScrollEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(200, 150)}, Scrolled: fyne.Delta{DY: 20}})
	u.Click("Reset")
	u.SeesNo("Reset")
}

func TestCancellingKeepsTheModelAndChangesMarkItStale(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Cats and dogs", "Train", "Options")
	before := u.Work.Model()
	u.Choose("Solver", "Stochastic")
	u.Fill("Learning rate", "fast")
	u.Press(fyne.KeyReturn)
	u.Sees("Out of date", "Learning rate: “fast” is not a number")
	u.Fill("Learning rate", "1e-9")
	u.Fill("Iterations", "1,000,000,000")
	u.Tap("Train")
	u.WaitFor("a live cost", func() bool { return strings.Contains(u.Screen(), " at iteration ") })
	u.Click("Cancel")
	if u.Sees("converged in"); u.Work.Model() != before {
		t.Error("the model was lost")
	}
	for range 3 {
		u.Menu("Undo")
	}
	u.SeesNo("Out of date")
}

func TestObstaclesSayWhyAndOfferAWayRound(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Penguins", "None")
	u.Sees("feature")
	u.Click("bill_length_mm")
	u.Choose("Target", "body_mass")
	u.Sees("is a measurement")
	u.Click("Choose a threshold…")
	u.Fill("", "4000")
	u.Click("Make it the target", "Train")
	u.Sees("Predicted: yes")
	u.Choose("Target", "island")
	u.Choose("Predict", "ordinal")
	u.Click("Use this order")
	u.Sees("Click the classes in turn")
	u.Click("Dream", "Biscoe", "Use this order", "Train", "Results")
	u.Sees("island: Dream < Biscoe < Torgersen")
}

func TestARemedyTrainsAgainAndTheEarlierModelComesBack(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("leak.csv", "thanked,"+strings.NewReplacer("A,yes", "sent,A,yes", "B,yes", "sent,B,yes", "A,no", "not,A,no", "B,no", "not,B,no").Replace(apptest.Towns))
	u.Click("Train", "Results")
	u.Sees("gives the answer away", "Firth")
	u.Click("Leave out thanked")
	u.Sees("Maximum likelihood", "Nothing to check")
	u.Click("Evaluate")
	apptest.After[*widgets.Grid](u, "Models tried (AUC and log-loss are held out)").Select(widgets.Place{})
	u.Click("Bring back model 1", "Results")
	u.Sees("Firth")
}

func TestTheReadingIsShownAskedAboutAndChanged(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("ward.txt", "Ward 4\ndose\tage\tcured\n"+strings.Repeat("1,250\t31\tyes\n2,500\t999\tno\n", 8)+"1,750\tforty\tno\n")
	u.Sees("1 title row skipped, 1 unreadable cell", "what does “1,250” mean?")
	u.Click("1.25 (decimals)", "How it was read")
	u.Sees("1.25 ", "forty")
	u.Fill("Codes for a missing value", "999")
	u.Press(fyne.KeyReturn)
	if age := u.Work.Table.Columns[1]; age.Missing != 9 || age.Max != 31 {
		t.Errorf("age has %d missing and reaches %v", age.Missing, age.Max)
	}
	remarks := apptest.After[*widgets.Grid](u, "")
	remarks.Select(widgets.Place{Row: 99})
	if grid, _ := u.Canvas().Focused().(*widgets.Grid); grid == nil || grid.Cursor != (widgets.Place{Row: 16, Column: 1}) {
		t.Errorf("the last remark leads to %+v", grid)
	}
}

func TestAFailedImportLeavesTheWorkAsItWas(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Penguins", "Train")
	u.OpenTable("broken.csv", "a,b\n1,\"x\n2,y\n")
	u.Sees("line 2 is never closed")
	u.Press(fyne.KeyEscape)
	u.Sees("penguins.csv", "Show the working")
}

func TestAPastedTableIsSortedAndCopiedAsText(t *testing.T) {
	u, clipboard := apptest.NewUser(t), fyne.CurrentApp().Clipboard()
	clipboard.SetContent("n\tword\n2\t=1+1\n-10\tb\n3\tb\n")
	u.Click("Paste a table")
	for range 2 {
		test.TapAt(apptest.After[*widgets.Grid](u, ""), fyne.NewPos(50, 10))
		u.Settle()
	}
	apptest.After[*widgets.Grid](u, "").TypedShortcut(&fyne.ShortcutSelectAll{})
	test.TapSecondaryAt(apptest.After[*widgets.Grid](u, ""), fyne.NewPos(50, 50))
	if u.Click("Copy"); clipboard.Content() != "n\tword\n-10\tb\n2\t'=1+1\n3\tb" {
		t.Errorf("copied %q", clipboard.Content())
	}
}

func TestSavingReopeningScoringAndExporting(t *testing.T) {
	u := apptest.NewUser(t)
	source := u.OpenTable("towns.csv", apptest.Towns)
	in := func(name string) string { return filepath.Join(filepath.Dir(source), name) }
	u.Click("Train")
	u.SlideCutoff(0.2)
	u.Menu("Close")
	u.Sees("Save your work first?")
	u.Click("Save")
	u.Press(fyne.KeyReturn)
	u.Click("towns.logit")
	u.Sees("Predicted: yes (cut-off 0.2)", "converged in")

	u.Click("Score a file…")
	u.Answer(testkit.File(t, "new.csv", "Nr;TOWN\n1;B\n2;C\n"))
	u.Sees("1 row scored. 1 could not be", "0.7500")
	u.Click("Save as CSV…")
	u.Answer(source)
	u.Click("Replace")
	u.Sees("not overwritten")
	u.Click("OK", "Save as CSV…")
	u.Answer(in("scored"))
	u.Menu("Export", "Report (HTML)…")
	u.Press(fyne.KeyReturn)
	u.Menu("Export", "SQL for SQLite, PostgreSQL or DuckDB…")
	u.Press(fyne.KeyReturn)
	if u.Contents(source) != apptest.Towns || !strings.Contains(u.Contents(in("scored.csv")), "1;B;0.7") || !strings.Contains(u.Contents(in("towns-report.html")), "80 rows used") || !strings.Contains(u.Contents(in("towns.sql")), "SELECT") {
		t.Error("a file is not as it should be")
	}

	u.Menu("Close")
	testkit.Check(t, errors.Join(os.Rename(source, in("moved.csv")), os.WriteFile(source, []byte(apptest.Towns+"A,no\n"), 0o600)))
	u.Click("towns.logit")
	u.Sees("towns.csv has changed", "25.0% yes")
	u.Click("Locate…")
	u.Answer(in("moved.csv"))
	u.Sees("moved.csv: 80 rows")
}

func TestUnsavedWorkComesBackAfterACrash(t *testing.T) {
	u, running, crashed := apptest.NewUser(t), t.TempDir(), t.TempDir()
	u.KeepRecoveryIn(running)
	u.OpenTable("towns.csv", apptest.Towns)
	u.Click("Train")
	u.WaitFor("the recovery copy", func() bool {
		copies, _ := filepath.Glob(filepath.Join(running, "*", "*.logit"))
		return len(copies) == 1 && strings.Contains(u.Contents(copies[0]), `"weights"`) && u.IsIdle()
	})
	// A copy of the folder has no lock on it, just as after a kill. Its depth is the same, so the table's path holds.
	testkit.Check(t, os.CopyFS(crashed, os.DirFS(running)))
	next := apptest.NewUser(t)
	next.KeepRecoveryIn(crashed)
	next.Click("Bring it back")
	if next.Sees("25.0% yes", "80 rows"); !strings.Contains(next.Title(), "unsaved") {
		t.Errorf("the title is %q", next.Title())
	}
}

func TestThemeTextSizeAndHelp(t *testing.T) {
	u := apptest.NewUser(t)
	u.Menu("Dark theme")
	if u.Menu("Larger text"); !widgets.Palette().Dark || widgets.Scaled(10) < 10.9 {
		t.Error("the theme did not change")
	}
	u.Menu("About Logitlab")
	u.Sees("Logitlab 1.2.3", "Palmer Station")
	u.Click("OK", "Tutorial")
	windows := fyne.CurrentApp().Driver().AllWindows()
	if manual := test.RenderToMarkup(windows[len(windows)-1].Canvas()); !strings.Contains(manual, "Train") || strings.Contains(manual, "](") {
		t.Errorf("the manual shows %.500s", manual)
	}
}

// Fyne keeps hidden widgets for a minute or more, so none of them may hold on to rows.
func TestAClosedTableIsReleased(t *testing.T) {
	u := apptest.NewUser(t)
	for _, leave := range [][]string{{"Close"}, {"Open a sample", "Rings"}} {
		u.OpenTable("made-up.csv", testkit.MadeUp(1, 60, 12, 1))
		u.Click("Make yes/no…", "Cancel", "Train", "More", "Ring the misclassified points", "Keep", "Results", "Evaluate", "Model")
		rows := weak.Make(&u.Work.Table.Columns[0].Numbers[0])
		u.Menu(leave...)
		u.Click("Don't save")
		if runtime.GC(); rows.Value() != nil {
			t.Errorf("the table is still held after %v", leave)
		}
	}
}
