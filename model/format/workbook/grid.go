package workbook

import (
	"fmt"
	"io"
	"iter"
	"slices"

	"logitlab/model/format"
	"logitlab/model/phrase"
)

// maxPadding limits the cells in wholly empty columns, which cost the file nothing and the table much.
const maxPadding = 20_000_000

// grid is an opened sheet, whose rows are unfolded to the width of the table.
type grid struct {
	sheet *sheet
	fills []columnFills
	// width is that of the widest row in the head. A workbook leaves out the empty cells at a row's end.
	width int
	facts format.Facts
}

func newGrid(s *sheet, names []string) (format.File, error) {
	g := &grid{sheet: s, fills: s.fills()}
	var widest place
	for b, row := range s.firstRows(format.HeadRows) {
		if b.width(row) > g.width {
			g.width = b.width(row)
			widest = place{column: g.width - 1, line: int(row.line)}
		}
	}
	if err := g.checkPadding(widest); err != nil {
		return nil, err
	}
	if err := g.checkSize(); err != nil {
		return nil, err
	}
	g.facts = format.Facts{MostRows: s.rows, Notes: s.notes(), Sheet: s.name, Sheets: names}
	for b, row := range s.firstRows(format.HeadRows) {
		g.facts.Head = append(g.facts.Head, g.unfold(b, row, &rowSpace{}))
	}
	return g, nil
}

func (s *sheet) firstRows(count int) iter.Seq2[*block, storedRow] {
	return func(yield func(*block, storedRow) bool) {
		left := count
		for i := range s.blocks {
			for _, row := range s.blocks[i].rows {
				if left == 0 || !yield(&s.blocks[i], row) {
					return
				}
				left--
			}
		}
	}
}

func (g *grid) checkPadding(widest place) error {
	empty := 0
	for _, used := range g.sheet.used[:g.width] {
		if !used {
			empty++
		}
	}
	if empty*g.sheet.rows <= maxPadding {
		return nil
	}
	return fmt.Errorf("cell %s lies beyond %s, whose cells pass the limit of %s; delete it or them",
		widest, phrase.Counted(empty, "empty column"), phrase.Count(maxPadding))
}

// checkSize holds the limits on the table that the sheet unfolds to.
func (g *grid) checkSize() error {
	if err := format.CheckShape(g.sheet.rows, max(g.width, len(g.fills))); err != nil {
		return err
	}
	cells := 0
	for b, row := range g.sheet.firstRows(g.sheet.rows) {
		cells += g.widthOf(b, row)
	}
	if cells > format.MaxCells {
		return format.CheckShape(g.sheet.rows, len(g.sheet.used))
	}
	textBytes := g.sheet.textBytes
	for _, column := range g.fills {
		for _, f := range column {
			textBytes += len(f.text) * min(f.bottom-f.top.line, g.sheet.rows)
		}
	}
	if textBytes > format.MaxBytes {
		return format.ErrTooLarge
	}
	return nil
}

// widthOf counts a row's cells, with those that are filled and the padding.
func (g *grid) widthOf(b *block, row storedRow) int {
	width := max(g.width, b.width(row))
	for _, column := range slices.Backward(g.fills) {
		if column[0].top.column < width {
			break
		}
		if f := column.at(int(row.line)); f != nil {
			return f.top.column + 1
		}
	}
	return width
}

// rowSpace is memory that one row after another is unfolded into.
type rowSpace struct {
	texts  []string
	values []format.Value
}

// unfold spreads a row's cells over their columns. Only rows with a cell of their own are stored, so a merge
// never makes a row: a title or a header that is merged over two rows stays one.
func (g *grid) unfold(b *block, row storedRow, space *rowSpace) format.Row {
	width := g.widthOf(b, row)
	if width > len(space.texts) {
		*space = rowSpace{texts: make([]string, width), values: make([]format.Value, width)}
	} else {
		clear(space.texts[:width])
		clear(space.values[:width])
	}
	texts, values := space.texts[:width], space.values[:width]
	for i := row.start; i < row.end; i++ {
		own, column := g.sheet.content(b, i), b.cells[i].column
		texts[column] = own.text
		values[column] = own.value
	}
	for _, column := range g.fills {
		if column[0].top.column >= width {
			break
		}
		if f := column.at(int(row.line)); f != nil {
			texts[f.top.column] = f.text
			values[f.top.column] = f.value
		}
	}
	if !slices.ContainsFunc(values, func(v format.Value) bool { return v.Type != format.Text }) {
		values = nil
	}
	return format.Row{Line: int(row.line), EmptyBefore: int(row.emptyBefore), Texts: texts, Values: values}
}

func (g *grid) Facts() format.Facts { return g.facts }

func (g *grid) Rows() (format.Rows, error) { return &pass{grid: g}, nil }

// pass hands out a grid's blocks in turn.
type pass struct {
	grid *grid
	done int
}

func (p *pass) Next(*[]byte) (format.Batch, error) {
	blocks := p.grid.sheet.blocks
	if p.done == len(blocks) {
		return nil, io.EOF
	}
	b := &blocks[p.done]
	p.done++
	return func(use func(format.Row)) error {
		var space rowSpace
		for _, row := range b.rows {
			use(p.grid.unfold(b, row, &space))
		}
		return nil
	}, nil
}

func (p *pass) Share() float64 { return float64(p.done) / float64(max(1, len(p.grid.sheet.blocks))) }

func (p *pass) Close() error { return nil }
