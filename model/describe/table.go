package describe

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"logitlab/model"
	"logitlab/model/cell"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
	"logitlab/model/table"
)

// Table returns the table that a paper prints first.
func (c *Characteristics) Table() *sheet.Table {
	sized := func(name string, size float64) string { return name + " (n = " + phrase.Count(size) + ")" }
	t := sheet.NewTable("Characteristics", "Characteristic", sized("Overall", c.Everyone.Size()))
	for class := range c.Classes {
		name := c.ClassName(class)
		if c.IsCondition() {
			name = phrase.Capital(name)
		}
		t.Header = append(t.Header, sized(name, c.Everyone.Cases[class]))
	}
	if c.Classes != nil {
		t.Title += " by " + c.TargetMention()
	}
	t.Header = append(t.Header, "Missing", "SMD", "p")
	hasMissing := c.hasMissing()
	for _, s := range c.Columns {
		t.Rows = append(t.Rows, c.rowsOf(s, hasMissing)...)
	}
	return t.WithoutEmptyColumns()
}

func (c *Characteristics) rowsOf(s Summary, hasMissing bool) [][]sheet.Cell {
	const mostLevels = 30
	ending := []sheet.Cell{
		{},
		sheet.Number(s.Difference, s.Difference.Fixed(2)),
		sheet.Number(s.P, phrase.PValue(float64(s.P))),
	}
	if hasMissing {
		ending[0] = countCell(s.Missing)
	}
	row := func(name string, figures []sheet.Cell) []sheet.Cell {
		return slices.Concat([]sheet.Cell{sheet.Text(s.Caption + ", " + name)}, figures, ending)
	}
	switch s.Average {
	case Mean:
		return [][]sheet.Cell{row("mean (SD)", s.spreadCells(meanCell))}
	case Median:
		return [][]sheet.Cell{row("median (IQR)", s.spreadCells(medianCell))}
	}
	all := pool("", len(c.Everyone.Counts), s.Levels)
	if isNoAndYes(s.Levels) {
		return [][]sheet.Cell{row("n (%)", c.shareCells(s.Levels[1], all))}
	}
	rows := [][]sheet.Cell{row("n (%)", make([]sheet.Cell, 1+len(c.Classes)))}
	for _, level := range Commonest(s.Levels, mostLevels) {
		name := []sheet.Cell{sheet.Under(level.Label)}
		rows = append(rows, slices.Concat(name, c.shareCells(level, all), make([]sheet.Cell, len(ending))))
	}
	return rows
}

// isNoAndYes reports levels, such as 0 and 1, of which the second alone needs a row.
func isNoAndYes(levels []Group) bool {
	if len(levels) != 2 {
		return false
	}
	first, _ := cell.AnswerOf(levels[0].Label)
	second, _ := cell.AnswerOf(levels[1].Label)
	return first == cell.No && second == cell.Yes
}

func (c *Characteristics) shareCells(level, all Group) []sheet.Cell {
	cells := []sheet.Cell{shareCell(level.Size(), level.Total()/all.Total())}
	for class := range c.Classes {
		cells = append(cells, shareCell(level.Cases[class], level.Counts[class]/all.Counts[class]))
	}
	return cells
}

func countCell[N int | float64](count N) sheet.Cell {
	return sheet.Number(model.Figure(count), phrase.Count(count))
}

func shareCell[N int | float64](count N, share float64) sheet.Cell {
	if math.IsNaN(share) {
		return countCell(count)
	}
	percent := phrase.Percent(share)
	if share > 0 && share < 1 {
		percent = phrase.Probability(share) // a few are never 0.0%
	}
	shown := phrase.Count(count) + " (" + percent + ")"
	return sheet.Composite(shown, phrase.Exact(float64(count))+" ("+phrase.Exact(100*share)+"%)")
}

// writer writes a figure, rounded or in full.
type writer func(model.Figure) string

func meanCell(s Spread, write writer) string { return write(s.Mean) + " (" + write(s.SD) + ")" }

func medianCell(s Spread, write writer) string {
	low, high := write(s.Quartiles[0]), write(s.Quartiles[2])
	dash := "–"
	if strings.Contains(low+high, "-") {
		dash = " to "
	}
	return write(s.Quartiles[1]) + " (" + low + dash + high + ")"
}

func (s Summary) spreadCells(text func(Spread, writer) string) []sheet.Cell {
	rounded, exact := s.rounding(), model.Figure.Exact
	if s.Kind == table.Date {
		exact = rounded
	}
	var cells []sheet.Cell
	for _, spread := range s.spreads() {
		if spread.Cases == 0 {
			cells = append(cells, sheet.Composite(phrase.None, ""))
		} else {
			cells = append(cells, sheet.Composite(text(spread, rounded), text(spread, exact)))
		}
	}
	return cells
}

func (s Summary) spreads() []Spread { return append([]Spread{*s.Overall}, s.ByClass...) }

// rounding keeps two or three digits of the column's spread, and the same decimals along its row.
func (s Summary) rounding() writer {
	const mostDecimals = 8
	if s.Kind == table.Date {
		return func(day model.Figure) string { return cell.FormatDate(math.Floor(float64(day))) }
	}
	spread := s.Overall.SD
	if s.Average == Median {
		spread = cmp.Or(s.Overall.Quartiles[2]-s.Overall.Quartiles[0], spread)
	}
	magnitude := math.Floor(math.Log10(float64(spread)))
	halvesAreSlight := s.Average == Median && s.whole && magnitude == 1
	switch {
	case magnitude >= 2:
		return withThousands
	case s.hasWholeQuartiles() || halvesAreSlight: // these may be years, which take no mark
		return func(f model.Figure) string { return withDecimals(f, 0) }
	case magnitude > -mostDecimals:
		return func(f model.Figure) string { return withDecimals(f, max(1, 1-int(magnitude))) }
	}
	return model.Figure.String
}

func (s Summary) hasWholeQuartiles() bool {
	lacks := func(spread Spread) bool { return slices.ContainsFunc(spread.Quartiles, hasDecimals) }
	return s.Average == Median && !slices.ContainsFunc(s.spreads(), lacks)
}

// withDecimals never writes a minus before zero.
func withDecimals(f model.Figure, decimals int) string {
	if math.Abs(float64(f)) < math.Pow10(-decimals)/2 {
		f = 0
	}
	return f.Fixed(decimals)
}

func withThousands(f model.Figure) string {
	const mostDigits = 15
	if size := math.Abs(float64(f)); size >= 1 && size < math.Pow10(mostDigits) {
		return phrase.Count(float64(f))
	}
	return withDecimals(f, 0)
}
