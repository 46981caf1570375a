package widgets

import (
	"fyne.io/fyne/v2"

	"logitlab/model/phrase"
)

// GridSource is what a grid shows. Only the cells in view are asked for.
type GridSource interface {
	Size() (rows, columns int)
	Heading(column int) Heading
	Cell(row, column int) GridCell
	// RowLabel is shown in a margin that does not scroll. There is none if the last row's is empty.
	RowLabel(row int) string
}

// Heading describes a column.
type Heading struct {
	Name string
	// Detail is a second line. It is shown if the first column has one.
	Detail  string
	Tone    Tone
	Numeric bool
	// Arrow shows the direction in which the rows are sorted by this column, if they are.
	Arrow string
}

// GridCell is a cell as it is shown and as it is copied.
type GridCell struct {
	Shown, Exact string
	Tone         Tone
	// Tinted lays the tone behind the cell rather than on its text.
	Tinted bool
	// Bracket follows Shown, and is quieter. Where a column has brackets, its figures line up before them.
	Bracket string
	// Indented sets the cell in from the left. Spanning lets a word among figures use the brackets' room too.
	Indented, Spanning bool
}

// Place is a cell's position.
type Place struct{ Row, Column int }

// Grid is a table that stays exact at any size, because it holds one screenful and counts its position in whole rows and columns.
type Grid struct {
	focusRing
	// FitRows, if set, makes the grid as high as its rows, up to so many.
	FitRows int
	// GivesWay breaks headings and cuts long text where the columns would not otherwise all show.
	GivesWay bool
	// OnSelected is told where the cursor has moved, and OnHeading of a click on a column's name or Space in it.
	OnSelected func(Place)
	OnHeading  func(column int)
	// OnMenu is told of a right click.
	OnMenu func(absolute fyne.Position)
	// OnOverscroll takes the wheel while there is nothing here to scroll.
	OnOverscroll func(*fyne.ScrollEvent)
	// First is the top left cell in view. The selection runs from Anchor to Cursor, whose row is -1 if there is none.
	First, Anchor, Cursor Place

	source        GridSource
	rows, columns int
	// needs holds what each column needs, measured when it is first asked for.
	needs     []*columnNeeds
	fitted    columnFit
	extending bool
	drag      dragMode
	wheel     fyne.Delta
}

// NewGrid returns an empty grid.
func NewGrid() *Grid {
	g := &Grid{Cursor: Place{Row: -1}}
	g.ExtendBaseWidget(g)
	return g
}

// Set shows a source, which may be nil. The position and the selection stay as far as they fit.
func (g *Grid) Set(source GridSource) {
	g.source = source
	g.rows, g.columns = 0, 0
	if source != nil {
		g.rows, g.columns = source.Size()
	}
	g.needs = make([]*columnNeeds, g.columns)
	g.fitted = columnFit{}
	if !g.holds(g.Cursor) || !g.holds(g.Anchor) {
		g.Cursor, g.Anchor = Place{Row: -1}, Place{}
	}
	g.scrollTo(g.First)
}

func (g *Grid) holds(at Place) bool { return at.Row >= 0 && at.Row < g.rows && at.Column < g.columns }

func (g *Grid) rowHeight() float32 { return float32(int(Scaled(22))) }

func (g *Grid) headerHeight() float32 {
	if g.columns > 0 && g.source.Heading(0).Detail != "" || g.fit().broken {
		return float32(int(Scaled(39)))
	}
	return g.rowHeight() + 2
}

const cellPadding = 8

func cellFont(bold bool) font { return font{Scaled(12.5), bold} }

func (g *Grid) margin() float32 {
	if g.rows == 0 || g.source.RowLabel(g.rows-1) == "" {
		return 0
	}
	return Scaled(2*cellPadding + 7*float32(max(len(phrase.Count(g.rows)), len(g.source.RowLabel(g.rows-1)))))
}

// HeightOf is the height at which so many rows show, or all if there are fewer.
func (g *Grid) HeightOf(rows int) float32 {
	return g.headerHeight() + g.rowHeight()*float32(min(g.rows, rows)) + g.footer()
}

// rowsInView counts the rows that show whole, but for a pixel that a layout may have rounded away.
func (g *Grid) rowsInView() int {
	return max(1, int((g.Size().Height-g.headerHeight()-g.footer()+1)/g.rowHeight()))
}

// footer is the room for the horizontal scroll bar.
func (g *Grid) footer() float32 {
	if g.firstColumnShowing(g.columns-1) > 0 {
		return barWidth
	}
	return 0
}

// firstColumnShowing returns the first column of the view that ends with the given one.
func (g *Grid) firstColumnShowing(last int) int {
	room := g.room()
	for first := last; first >= 0; first-- {
		if room -= g.width(first); room < 0 {
			return min(first+1, last)
		}
	}
	return 0
}

func (g *Grid) lastFirst() Place {
	return Place{max(0, g.rows-g.rowsInView()), g.firstColumnShowing(g.columns - 1)}
}

func (g *Grid) clampView() {
	last := g.lastFirst()
	g.First = Place{max(0, min(g.First.Row, last.Row)), max(0, min(g.First.Column, last.Column))}
}

func (g *Grid) scrollTo(first Place) {
	g.First = first
	g.clampView()
	g.Refresh()
}

// Select moves the cursor to a cell and brings it into view.
func (g *Grid) Select(at Place) {
	if g.rows == 0 || g.columns == 0 {
		return
	}
	at = Place{max(0, min(at.Row, g.rows-1)), max(0, min(at.Column, g.columns-1))}
	if !g.extending || g.Cursor.Row < 0 {
		g.Anchor = at
	}
	g.Cursor = at
	g.scrollTo(Place{min(at.Row, max(g.First.Row, at.Row-g.rowsInView()+1)), min(at.Column, max(g.First.Column, g.firstColumnShowing(at.Column)))})
	if g.OnSelected != nil {
		g.OnSelected(at)
	}
}

// GoTo selects a cell, and puts its row near the top if it was out of view.
func (g *Grid) GoTo(at Place) {
	if at.Row < g.First.Row || at.Row >= g.First.Row+g.rowsInView() {
		g.First.Row = at.Row - 3
	}
	g.extending = false
	g.Select(at)
}

// Selection returns the top left and bottom right of the selected cells. With none selected, it is all of them.
func (g *Grid) Selection() (from, to Place) {
	if g.Cursor.Row < 0 {
		return Place{}, Place{g.rows - 1, g.columns - 1}
	}
	return Place{min(g.Anchor.Row, g.Cursor.Row), min(g.Anchor.Column, g.Cursor.Column)}, Place{max(g.Anchor.Row, g.Cursor.Row), max(g.Anchor.Column, g.Cursor.Column)}
}

func (g *Grid) isSelected(at Place) bool {
	from, to := g.Selection()
	inRows := at.Row >= from.Row && at.Row <= to.Row
	inColumns := at.Column >= from.Column && at.Column <= to.Column
	return g.Cursor.Row >= 0 && inRows && inColumns
}

// Source returns what the grid shows.
func (g *Grid) Source() GridSource { return g.source }
