package widgets

import (
	"strings"

	"logitlab/model/phrase"
)

// Lengths at normal zoom.
const (
	cellIndent       = 14
	bracketGap       = 4
	narrowestPadding = 3
	// narrowestText is the least to which a column of text gives way.
	narrowestText = 110
)

func detailFont() font { return font{Scaled(11), false} }

// columnNeeds holds the widths that a column's parts need, at normal zoom.
type columnNeeds struct {
	// cells includes brackets.
	cells, brackets        float32
	heading, brokenHeading float32
	numeric                bool
}

func (g *Grid) needsOf(column int) *columnNeeds {
	if g.needs[column] == nil {
		g.needs[column] = g.measure(column)
	}
	return g.needs[column]
}

func normalWidth(f font, text string) float32 {
	if text == "" {
		return 0
	}
	return f.measure(text).Width/Scaled(1) + 1
}

func (g *Grid) measure(column int) *columnNeeds {
	const longestHeading = 48
	heading := g.source.Heading(column)
	name := phrase.Line(heading.Name, longestHeading)
	above, below := breakHeading(name)
	needs := &columnNeeds{
		heading:       max(normalWidth(cellFont(true), name), normalWidth(detailFont(), heading.Detail)),
		brokenHeading: max(normalWidth(cellFont(true), above), normalWidth(cellFont(true), below)),
		numeric:       heading.Numeric,
	}
	var leads, spanning float32
	for _, cell := range g.sample(column) {
		width := normalWidth(cellFont(false), phrase.Line(cell.Shown, 90))
		if cell.Indented {
			width += cellIndent
		}
		if cell.Spanning {
			spanning = max(spanning, width)
		} else {
			leads = max(leads, width)
		}
		if cell.Bracket != "" {
			needs.brackets = max(needs.brackets, bracketGap+normalWidth(cellFont(false), cell.Bracket))
		}
	}
	needs.cells = max(leads+needs.brackets, spanning)
	return needs
}

// sample returns the cells by which a column is measured: all of a short one. Measuring is costly, so a long one
// has a single stand-in, a little longer than the longest of some cells from all over it.
func (g *Grid) sample(column int) []GridCell {
	const measured = 60
	looked := min(g.rows, measured)
	if g.GivesWay {
		looked = min(g.rows, 2000)
	}
	cells := make([]GridCell, looked)
	for i := range cells {
		cells[i] = g.source.Cell(i*g.rows/looked, column)
	}
	if g.rows <= measured {
		return cells
	}
	var longest GridCell
	for _, cell := range cells {
		if len(cell.Shown) > len(longest.Shown) {
			longest.Shown = cell.Shown
		}
		if len(cell.Bracket) > len(longest.Bracket) {
			longest.Bracket = cell.Bracket + " "
		}
		longest.Indented = longest.Indented || cell.Indented
	}
	longest.Shown += "0"
	return []GridCell{longest}
}

// breakHeading breaks a name before its bracket, or else at the space nearest its middle.
func breakHeading(name string) (above, below string) {
	at := strings.LastIndex(name, " (")
	if at < 0 {
		fromMiddle := func(i int) int { return max(i, len(name)-i) }
		for i, letter := range name {
			if letter == ' ' && fromMiddle(i) < fromMiddle(at) {
				at = i
			}
		}
	}
	return name[:max(0, at)], name[at+1:]
}

// columnFit is how the columns share a width at some zoom.
type columnFit struct {
	width, zoom float32
	// padding is the space on each side of a cell, and longestText the most that a column of text takes.
	padding, longestText float32
	// broken tells that long headings take two lines.
	broken bool
}

func (g *Grid) fit() columnFit {
	if g.fitted.width != g.Size().Width || g.fitted.zoom != Scaled(1) {
		g.fitted = g.fitColumns()
	}
	return g.fitted
}

// fitColumns gives way no more than it must for every column to show.
func (g *Grid) fitColumns() columnFit {
	const fewColumns = 16
	fit := columnFit{width: g.Size().Width, zoom: Scaled(1), padding: Scaled(cellPadding)}
	fit.longestText = max(120, 0.7*fit.width)
	if g.columns == 0 || g.columns > fewColumns || fit.width < 1 {
		return fit
	}
	if g.GivesWay {
		fit = g.giveWay(fit)
	}
	if padding := g.paddingLeft(fit); padding >= narrowestPadding {
		fit.padding = min(fit.padding, padding)
	}
	return fit
}

// giveWay first breaks the headings, and then cuts the text.
func (g *Grid) giveWay(fit columnFit) columnFit {
	snug := Scaled(6)
	if g.paddingLeft(fit) >= snug {
		return fit
	}
	broken := fit
	broken.broken = true
	if g.paddingLeft(broken) > g.paddingLeft(fit) {
		fit = broken
	}
	for g.paddingLeft(fit) < snug && fit.longestText > Scaled(narrowestText) {
		fit.longestText -= 2
	}
	return fit
}

// paddingLeft is the padding at which the columns just fill the room.
func (g *Grid) paddingLeft(fit columnFit) float32 {
	spare := g.room()
	for column := range g.columns {
		spare -= fit.textWidth(g.needsOf(column))
	}
	return spare/float32(2*g.columns) - 0.01
}

func (f columnFit) textWidth(needs *columnNeeds) float32 {
	heading := needs.heading
	if f.broken {
		heading = needs.brokenHeading
	}
	width := f.zoom * max(needs.cells, heading)
	if needs.numeric {
		return width
	}
	return min(width, f.longestText)
}

func (g *Grid) room() float32 { return g.Size().Width - g.margin() - barWidth/2 }

func (g *Grid) width(column int) float32 { return g.textWidth(column) + 2*g.fit().padding }

func (g *Grid) textWidth(column int) float32 { return g.fit().textWidth(g.needsOf(column)) }
