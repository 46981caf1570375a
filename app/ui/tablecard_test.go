package ui_test

import (
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"logitlab/app/apptest"
	"logitlab/app/ui"
	"logitlab/model/sheet"
	"logitlab/widgets"
)

func ratios() *sheet.Table {
	t := sheet.NewTable("Ratios", "Feature", "Adjusted odds ratio (95% CI)")
	t.Add(sheet.Text("age"), sheet.Composite("10.2 (9–11)", "10.21 (9.1–11.1)"))
	t.Add(sheet.Text("town"), sheet.Cell{})
	t.Add(sheet.Under("north"), sheet.Text("Reference"))
	t.Add(sheet.Under("south"), sheet.Composite("9.5 (2.25–40.75)", "9.51 (2.25–40.75)"))
	t.Add(sheet.Text("dose"), sheet.Composite("0.5 (0–1)", "0.52 (0–1)"))
	return t
}

// cardAlone shows a card that has all of a window of some width.
func cardAlone(t *testing.T, table *sheet.Table, width float32) (*apptest.User, *ui.TableCard) {
	u := apptest.NewUser(t)
	kit := ui.NewKit(fyne.CurrentApp(), u.Window, u.Work)
	kit.Notify = func(string) {}
	card := kit.NewTableCard("ratios", nil)
	card.FillHeight()
	card.Set(table)
	u.SetContent(card.Card)
	u.Resize(fyne.NewSize(width, 600))
	return u, card
}

func textOf(t *testing.T, u *apptest.User, words string) *canvas.Text {
	t.Helper()
	for _, shown := range u.InView() {
		if text, is := shown.CanvasObject.(*canvas.Text); is && text.Text == words {
			return text
		}
	}
	t.Fatalf("%q does not show in: %s", words, u.Screen())
	return nil
}

func TestAHeadingSortsUpThenDownThenBack(t *testing.T) {
	const heading = "Adjusted odds ratio (95% CI)"
	u, card := cardAlone(t, ratios(), 600)
	u.Click("dose", heading)
	u.Sees("dose town south north age", "↑")
	if card.SelectedRow() != 4 || card.Grid.Cursor.Row != 0 {
		t.Errorf("row %d is selected, and shows as row %d", card.SelectedRow(), card.Grid.Cursor.Row)
	}
	u.Canvas().Focus(card.Grid)
	u.Press(fyne.KeyRight)
	u.Press(fyne.KeySpace)
	u.Sees("age town south north dose", "↓")
	u.Click(heading)
	u.Sees("age town north south dose")
	u.SeesNo("↑", "↓")
}

func TestACardCopiesAsItReadsOrInFull(t *testing.T) {
	u, _ := cardAlone(t, ratios(), 600)
	u.Click("Feature", "Copy or save", "Copy the table")
	if !strings.Contains(u.Copied(), "\ndose\t0.5 (0–1)\ntown\t\n\u2003north\tReference") {
		t.Errorf("copied %q", u.Copied())
	}
	u.RightClick(u.Grid(""))
	u.Click("Copy the selected cells")
	if u.Copied() != "age" {
		t.Errorf("one cell is copied as %q", u.Copied())
	}
	u.Click("Copy or save", "Copy in full precision")
	if !strings.HasSuffix(u.Copied(), "\ntown: south\t9.51 (2.25–40.75)") {
		t.Errorf("copied %q", u.Copied())
	}
}

func TestLevelsAreIndentedAndFiguresLineUp(t *testing.T) {
	u, _ := cardAlone(t, ratios(), 600)
	if textOf(t, u, "north").Position().X <= textOf(t, u, "town").Position().X {
		t.Error("a level is not indented")
	}
	if textOf(t, u, "(9–11)").Position().X != textOf(t, u, "(2.25–40.75)").Position().X {
		t.Error("the brackets do not line up")
	}
}

func TestALongNameGivesWayToTheFigures(t *testing.T) {
	table := ratios()
	table.Rows[0][0] = sheet.Text(strings.Repeat("a long name ", 9))
	u, card := cardAlone(t, table, 320)
	u.Sees("Adjusted odds ratio (95% CI)", "…")
	last := textOf(t, u, "(2.25–40.75)")
	if end := last.Position().X + last.Size().Width; end > card.Grid.Size().Width {
		t.Errorf("the figures end at %v, and the grid at %v", end, card.Grid.Size().Width)
	}
}

func TestACardFillsItsHeightAndKeepsItsNoteInView(t *testing.T) {
	table := sheet.NewTable("Long", "Name")
	for i := range 100 {
		table.Add(sheet.Text("row" + strconv.Itoa(i)))
	}
	u, card := cardAlone(t, table, 600)
	card.Note.Set("A note")
	widgets.Arrange(card.Card)
	u.Sees("row20")
	if bottom := card.Note.Position().Y + card.Note.Size().Height; bottom > 600 {
		t.Errorf("the note ends at %v", bottom)
	}
}
