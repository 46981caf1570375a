package widgets_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"logitlab/widgets"
)

// ratios has a column of names and one of figures, with the same row many times.
type ratios struct {
	rows int
	name string
}

func (r ratios) Size() (rows, columns int) { return r.rows, 2 }

func (ratios) RowLabel(int) string { return "" }

func (ratios) Heading(column int) widgets.Heading {
	return []widgets.Heading{{Name: "Name"}, {Name: "Adjusted odds ratio", Numeric: true, Arrow: "↑"}}[column]
}

func (r ratios) Cell(_, column int) widgets.GridCell {
	return []widgets.GridCell{{Shown: r.name, Indented: true}, {Shown: "1.7", Bracket: "(1–2)"}}[column]
}

func TestHeadingsBreakBeforeNamesAreCut(t *testing.T) {
	s, grid := newStage(t), widgets.NewGrid()
	grid.GivesWay = true
	grid.Set(ratios{1, "Weight at the first visit"})
	s.show(grid, 400, 100)
	s.shows("Name|Weight at the first visit|Adjusted odds ratio|↑|1.7|(1–2)")
	s.show(grid, 260, 100)
	s.shows("Name|Weight at the first visit|Adjusted|odds ratio|↑|1.7|(1–2)")
	for _, rows := range []int{1, 100} {
		grid.Set(ratios{rows, strings.Repeat("long ", 15) + "per 20 lb"})
		if s.middleOf("(1–2)").X > 245 || !strings.HasSuffix(textsOf(grid)[1].Text, "… per 20 lb") {
			t.Errorf("of %d rows, the figures are at %v", rows, s.middleOf("(1–2)"))
		}
	}
}

func TestACaptionedGridTakesOnlyTheHeightThatItsRowsNeed(t *testing.T) {
	s, grid, note := newStage(t), widgets.NewGrid(), widgets.NewNote("note")
	grid.FitRows = 3
	frame := widgets.Captioned(widgets.NewHeading("title"), grid, note)
	for rows, bottom := range map[int][2]float32{5: {150, 190}, 500: {398, 400}} {
		grid.Set(ratios{rows, "name"})
		s.show(frame, 400, 400)
		widgets.Arrange(frame)
		if end := note.Position().Y + note.Size().Height; end < bottom[0] || end > bottom[1] {
			t.Errorf("under %d rows the note ends at %v", rows, end)
		}
	}
}

func TestAShortGridLeavesPagingToItsPage(t *testing.T) {
	s, grid := newStage(t), widgets.NewGrid()
	grid.Set(ratios{2, "name"})
	s.show(grid, 400, 400)
	s.Canvas().Focus(grid)
	s.press(fyne.KeyPageDown)
	if len(s.passedOn) != 1 || grid.Cursor.Row >= 0 {
		t.Errorf("it passed on %v, and moved to row %d", s.passedOn, grid.Cursor.Row)
	}
}
