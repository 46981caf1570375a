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

	"logitlab/app/workspace"
	"logitlab/model/testkit"
	"logitlab/plotting"
	"logitlab/widgets"
)

// Expected values: 10 of 40 in town A say yes, and 30 of 40 in town B. So the probabilities are 25% and 75%, and the odds ratio is 9.
var towns = "town,answer\n" + strings.Repeat("A,yes\nA,no\nA,no\nA,no\nB,yes\nB,yes\nB,yes\nB,no\n", 10)

func (u *user) open(name, text string) (path string) {
	u.t.Helper()
	path = testkit.File(u.t, name, text)
	u.menu("Open…")
	u.path(path)
	return path
}

func contents(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	testkit.Check(t, err)
	return string(text)
}

func TestFromAFileToAPrediction(t *testing.T) {
	u := newUser(t)
	u.sees("Drop a table here")
	u.open("towns.csv", towns)
	u.sees("80 rows, 2 columns", "category · target")
	u.click("Train")
	u.sees("25.0% yes", "Predicted: no", "75.0% right, AUC 0.750", "Nothing to check")
	u.choose("town", "B")
	u.sees("75.0% yes", "Predicted: yes")
	u.slideCutoff(0.8)
	u.sees("Predicted: no (cut-off 0.8)", "no 40 40 yes 0 0", "50.0% right")
	u.click("Results")
	u.sees("multiplies the odds of yes by 9.", "town: B vs A")
	u.click("Copy or save", "Copy the table")
	if copied := fyne.CurrentApp().Clipboard().Content(); !strings.Contains(copied, "town: B vs A\t2.19722457") {
		t.Errorf("copied %q", copied)
	}
	u.click("Evaluate", "Choose the cut-off…", "Set the cut-off")
	u.sees("optimistic", "100.0%")
}

func TestEverySampleTrainsAsItComes(t *testing.T) {
	u := newUser(t)
	for _, sample := range workspace.Samples {
		if u.menu("Open a sample", sample.Title); sample.Given == nil {
			u.click("Train")
			if auc := u.Work.Result.At(0.5).OnHeldOut.AUC; auc < 0.85 {
				t.Errorf("%s has an AUC of %v", sample.Title, auc)
			}
		}
		u.sees("Show the working")
		u.seesNo("NaN")
	}
}

// Expected values: the textbook's worked examples.
func TestTheTextbookExamples(t *testing.T) {
	u := newUser(t)
	u.click("Iris: gradient descent", "Train")
	u.sees("score = −3.3695 + 6.0104 × sepal_length − 9.4272 × sepal_width")
	cost := after[*widgets.Plot](u, "Cost")
	test.TapAt(cost, fyne.NewPos(0, 40))
	u.settle()
	u.sees("0.69315 at iteration 0", "score = 0")

	u.menu("Open a sample", "Four pets")
	u.click("Fill", "From a row of the table…")
	u.fill("", "2")
	u.press(fyne.KeyReturn)
	u.sees("95.3% dog")
	u.fill("weight", "23,0")
	u.fill("height", "50")
	u.click("Keep", "Show the working")
	u.sees("64.6% dog", "score = 0.6")
	u.click("Inputs")
	u.fill("height", "tall")
	u.sees("is not a number", "No prediction yet")
	u.click("Compare 1")
	u.sees("64.6%")
}

func TestGivenWeightsNeedNoData(t *testing.T) {
	u := newUser(t)
	u.click("Your own equation…")
	u.fill("Intercept", "-2")
	u.fill("to", "dose")
	u.click("Use these weights")
	u.sees("The weight of dose")
	u.Canvas().Focus(after[*widgets.Field](u, "to"))
	u.Canvas().FocusNext()
	test.Type(u.Canvas().Focused(), "0,5")
	u.press(fyne.KeyReturn)
	u.fill("dose", "4")
	u.sees("50.0% yes")
}

func TestAClickOnThePlotFillsTheFormAndAHoverNamesTheRow(t *testing.T) {
	u := newUser(t)
	u.click("Rings", "Train")
	plot := after[*widgets.ZoomPlot](u, "")
	test.TapAt(plot, fyne.NewPos(plot.Size().Width*0.95, plot.Size().Height*0.25))
	u.settle()
	u.sees("Predicted: outer")
	if tip := plot.OnHovered(plot.Figure(), plotting.Spot{Point: 1}); tip[0] != "Row 2: outer" || !strings.Contains(strings.Join(tip, " "), "x: -2.17") {
		t.Errorf("the tip is %q", tip)
	}
	plot.Scrolled(&fyne.ScrollEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(200, 150)}, Scrolled: fyne.Delta{DY: 20}})
	u.click("Reset")
	u.seesNo("Reset")
}

func TestCancellingKeepsTheModelAndChangesMarkItStale(t *testing.T) {
	u := newUser(t)
	u.click("Cats and dogs", "Train", "Options")
	before := u.Work.Model()
	u.choose("Solver", "Stochastic")
	u.fill("Learning rate", "fast")
	u.press(fyne.KeyReturn)
	u.sees("Out of date", "Learning rate: “fast” is not a number")
	u.fill("Learning rate", "1e-9")
	u.fill("Iterations", "1,000,000,000")
	u.tap("Train")
	u.waitFor("a live cost", func() bool { return strings.Contains(u.screen(), " at iteration ") })
	u.click("Cancel")
	if u.sees("converged in"); u.Work.Model() != before {
		t.Error("the model was lost")
	}
	for range 3 {
		u.menu("Undo")
	}
	u.seesNo("Out of date")
}

func TestObstaclesSayWhyAndOfferAWayRound(t *testing.T) {
	u := newUser(t)
	u.click("Penguins", "None")
	u.sees("feature")
	u.click("bill_length_mm")
	u.choose("Target", "body_mass")
	u.sees("is a measurement")
	u.click("Choose a threshold…")
	u.fill("", "4000")
	u.click("Make it the target", "Train")
	u.sees("Predicted: yes")
	u.choose("Target", "island")
	u.choose("Predict", "ordinal")
	u.click("Use this order")
	u.sees("Click the classes in turn")
	u.click("Dream", "Biscoe", "Use this order", "Train", "Results")
	u.sees("island: Dream < Biscoe < Torgersen")
}

func TestARemedyTrainsAgainAndTheEarlierModelComesBack(t *testing.T) {
	u := newUser(t)
	u.open("leak.csv", "thanked,"+strings.NewReplacer("A,yes", "sent,A,yes", "B,yes", "sent,B,yes", "A,no", "not,A,no", "B,no", "not,B,no").Replace(towns))
	u.click("Train", "Results")
	u.sees("gives the answer away", "Firth")
	u.click("Leave out thanked")
	u.sees("Maximum likelihood", "Nothing to check")
	u.click("Evaluate")
	after[*widgets.Grid](u, "Models tried (AUC and log-loss are held out)").Select(widgets.Place{})
	u.click("Bring back model 1", "Results")
	u.sees("Firth")
}

func TestTheReadingIsShownAskedAboutAndChanged(t *testing.T) {
	u := newUser(t)
	u.open("ward.txt", "Ward 4\ndose\tage\tcured\n"+strings.Repeat("1,250\t31\tyes\n2,500\t999\tno\n", 8)+"1,750\tforty\tno\n")
	u.sees("1 title row skipped, 1 unreadable cell", "what does “1,250” mean?")
	u.click("1.25 (decimals)", "How it was read")
	u.sees("1.25 ", "forty")
	u.fill("Codes for a missing value", "999")
	u.press(fyne.KeyReturn)
	if age := u.Work.Table.Columns[1]; age.Missing != 9 || age.Max != 31 {
		t.Errorf("age has %d missing and reaches %v", age.Missing, age.Max)
	}
	remarks := after[*widgets.Grid](u, "")
	remarks.Select(widgets.Place{Row: 99})
	if grid, _ := u.Canvas().Focused().(*widgets.Grid); grid == nil || grid.Cursor != (widgets.Place{Row: 16, Column: 1}) {
		t.Errorf("the last remark leads to %+v", grid)
	}
}

func TestAFailedImportLeavesTheWorkAsItWas(t *testing.T) {
	u := newUser(t)
	u.click("Penguins", "Train")
	u.open("broken.csv", "a,b\n1,\"x\n2,y\n")
	u.sees("line 2 is never closed")
	u.press(fyne.KeyEscape)
	u.sees("penguins.csv", "Show the working")
}

func TestAPastedTableIsSortedAndCopiedAsText(t *testing.T) {
	u, clipboard := newUser(t), fyne.CurrentApp().Clipboard()
	clipboard.SetContent("n\tword\n2\t=1+1\n-10\tb\n3\tb\n")
	u.click("Paste a table")
	for range 2 {
		test.TapAt(after[*widgets.Grid](u, ""), fyne.NewPos(50, 10))
		u.settle()
	}
	after[*widgets.Grid](u, "").TypedShortcut(&fyne.ShortcutSelectAll{})
	test.TapSecondaryAt(after[*widgets.Grid](u, ""), fyne.NewPos(50, 50))
	if u.click("Copy"); clipboard.Content() != "n\tword\n-10\tb\n2\t'=1+1\n3\tb" {
		t.Errorf("copied %q", clipboard.Content())
	}
}

func TestSavingReopeningScoringAndExporting(t *testing.T) {
	u := newUser(t)
	source := u.open("towns.csv", towns)
	in := func(name string) string { return filepath.Join(filepath.Dir(source), name) }
	u.click("Train")
	u.slideCutoff(0.2)
	u.menu("Close")
	u.sees("Save your work first?")
	u.click("Save")
	u.press(fyne.KeyReturn)
	u.click("towns.logit")
	u.sees("Predicted: yes (cut-off 0.2)", "converged in")

	u.click("Score a file…")
	u.path(testkit.File(t, "new.csv", "Nr;TOWN\n1;B\n2;C\n"))
	u.sees("1 row scored. 1 could not be", "0.7500")
	u.click("Save as CSV…")
	u.path(source)
	u.click("Replace")
	u.sees("not overwritten")
	u.click("OK", "Save as CSV…")
	u.path(in("scored"))
	u.menu("Export", "Report (HTML)…")
	u.press(fyne.KeyReturn)
	u.menu("Export", "SQL for SQLite, PostgreSQL or DuckDB…")
	u.press(fyne.KeyReturn)
	if contents(t, source) != towns || !strings.Contains(contents(t, in("scored.csv")), "1;B;0.7") || !strings.Contains(contents(t, in("towns-report.html")), "80 rows used") || !strings.Contains(contents(t, in("towns.sql")), "SELECT") {
		t.Error("a file is not as it should be")
	}

	u.menu("Close")
	testkit.Check(t, errors.Join(os.Rename(source, in("moved.csv")), os.WriteFile(source, []byte(towns+"A,no\n"), 0o600)))
	u.click("towns.logit")
	u.sees("towns.csv has changed", "25.0% yes")
	u.click("Locate…")
	u.path(in("moved.csv"))
	u.sees("moved.csv: 80 rows")
}

func TestUnsavedWorkComesBackAfterACrash(t *testing.T) {
	u, running, crashed := newUser(t), t.TempDir(), t.TempDir()
	u.KeepRecoveryIn(running)
	u.open("towns.csv", towns)
	u.click("Train")
	u.waitFor("the recovery copy", func() bool {
		copies, _ := filepath.Glob(filepath.Join(running, "*", "*.logit"))
		return len(copies) == 1 && strings.Contains(contents(t, copies[0]), `"weights"`) && u.IsIdle()
	})
	// A copy of the folder has no lock on it, just as after a kill. Its depth is the same, so the table's path holds.
	testkit.Check(t, os.CopyFS(crashed, os.DirFS(running)))
	next := newUser(t)
	next.KeepRecoveryIn(crashed)
	next.click("Bring it back")
	if next.sees("25.0% yes", "80 rows"); !strings.Contains(next.Title(), "unsaved") {
		t.Errorf("the title is %q", next.Title())
	}
}

func TestThemeTextSizeAndHelp(t *testing.T) {
	u := newUser(t)
	u.menu("Dark theme")
	if u.menu("Larger text"); !widgets.Palette().Dark || widgets.Scaled(10) < 10.9 {
		t.Error("the theme did not change")
	}
	u.menu("About Logitlab")
	u.sees("Logitlab 1.2.3", "Palmer Station")
	u.click("OK", "Tutorial")
	windows := fyne.CurrentApp().Driver().AllWindows()
	if manual := test.RenderToMarkup(windows[len(windows)-1].Canvas()); !strings.Contains(manual, "Train") || strings.Contains(manual, "](") {
		t.Errorf("the manual shows %.500s", manual)
	}
}

// Fyne keeps hidden widgets for a minute or more, so none of them may hold on to rows.
func TestAClosedTableIsReleased(t *testing.T) {
	u := newUser(t)
	for _, leave := range [][]string{{"Close"}, {"Open a sample", "Rings"}} {
		u.open("made-up.csv", testkit.MadeUp(1, 60, 12, 1))
		u.click("Make yes/no…", "Cancel", "Train", "More", "Ring the misclassified points", "Keep", "Results", "Evaluate", "Model")
		rows := weak.Make(&u.Work.Table.Columns[0].Numbers[0])
		u.menu(leave...)
		u.click("Don't save")
		if runtime.GC(); rows.Value() != nil {
			t.Errorf("the table is still held after %v", leave)
		}
	}
}
