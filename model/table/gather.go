package table

import (
	"errors"
	"math"
	"slices"
	"strings"

	"logitlab/model/kernel"
)

// mode is how a column's cells are gathered. It is guessed from the file's
// head, and the file is read again if all its cells tell otherwise.
type mode int

const (
	asNumbers mode = iota
	asLabels
	// asTexts keeps each cell apart, since a dictionary of IDs would only cost time.
	asTexts
)

type reading struct {
	mode    mode
	decimal Decimal
}

// gathered is one column's cells, before its kind is settled.
type gathered struct {
	reading
	codesOf missingCodes
	// used tells that some cell is not blank, where the cells themselves are discarded.
	used bool

	numbers []float64
	// routine has a bit for each form that has been met, and whose short decimals need only be counted from now on.
	routine    uint16
	tally      tally
	unreadable []Cell

	codes  []int32
	labels []string
	index  map[string]int32
}

// gathering collects a file's rows into columns.
type gathering struct {
	columns  []*gathered
	rows     int
	capacity int
	// discard keeps the evidence on each column but not its cells, so that memory stays bounded.
	discard bool
}

func (r *Reader) newGathering(capacity int, discard bool) *gathering {
	g := &gathering{capacity: capacity, discard: discard}
	for i, how := range r.readings {
		column := &gathered{reading: how, codesOf: codesOf(r.columns[i]), index: map[string]int32{}}
		switch {
		case discard:
		case how.mode == asNumbers:
			column.numbers = kernel.Room[float64](capacity)
		default:
			column.codes = kernel.Room[int32](capacity)
		}
		g.columns = append(g.columns, column)
	}
	return g
}

// gatherer is one goroutine's batch. Its labels have codes of its own, which toShared translates.
type gatherer struct {
	shared   *gathering
	columns  []gathered
	toShared [][]int32
	rows     int
	// values and shapes hold one row's short decimals.
	values []float64
	shapes []kernel.Shape
}

func (g *gathering) newWorker() Worker {
	w := &gatherer{shared: g, columns: make([]gathered, len(g.columns)), toShared: make([][]int32, len(g.columns))}
	w.values, w.shapes = make([]float64, len(g.columns)), make([]kernel.Shape, len(g.columns))
	for i, column := range g.columns {
		w.columns[i] = gathered{reading: column.reading, codesOf: column.codesOf, index: map[string]int32{}}
	}
	return w
}

func (w *gatherer) Add(cells []string) {
	if len(cells) > len(w.columns) { // an overlong row's cells may have slipped, so they are no evidence
		cells = make([]string, len(w.columns))
	}
	kernel.ReadDecimals(w.values, w.shapes, cells)
	for i := range w.columns {
		switch c, cell := &w.columns[i], cells[i]; {
		case c.mode == asNumbers:
			if form := shapeForms[w.shapes[i]%kernel.Shapes]; c.routine>>form&1 != 0 {
				c.tally.forms[form]++
				c.numbers = append(c.numbers, w.values[i])
			} else {
				c.addNumber(w.rows, cell)
			}
		case w.shared.discard:
			c.used = c.used || !isBlank(cell)
		case c.mode == asTexts:
			c.labels = append(c.labels, cell)
		default:
			code, known := c.index[cell]
			if !known {
				code = c.intern(strings.Clone(cell))
			}
			c.codes = append(c.codes, code)
		}
	}
	w.rows++
}

func (c *gathered) addNumber(row int, cell string) {
	value, form := readNumber(cell, c.decimal)
	if form == notNumber || slices.Contains(c.codesOf.numbers, value) {
		if value = math.NaN(); form == notNumber && cell != "" && !c.codesOf.amongNumbers(cell) {
			c.unreadable = append(c.unreadable, Cell{row, strings.Clone(Clean(cell))})
		}
	} else if c.tally.add(form, cell, 1); form < forms && form != c.decimal.thousandsForm() && len(c.codesOf.numbers) == 0 {
		c.routine |= 1 << form
	}
	c.numbers = append(c.numbers, value)
}

func (c *gathered) intern(label string) int32 {
	code, known := c.index[label]
	if !known {
		code, c.labels = int32(len(c.labels)), append(c.labels, label)
		c.index[label] = code
	}
	return code
}

func (w *gatherer) Flush() error {
	g := w.shared
	if g.rows+w.rows > g.capacity {
		return errors.New("the file changed while it was being read")
	}
	for i, shared := range g.columns {
		batch := &w.columns[i]
		shared.tally.merge(&batch.tally)
		switch {
		case g.discard:
			shared.used = shared.used || batch.used || len(batch.unreadable) > 0
		case batch.mode == asNumbers:
			shared.numbers = append(shared.numbers, batch.numbers...)
			for _, cell := range batch.unreadable {
				shared.unreadable = append(shared.unreadable, Cell{g.rows + cell.Row, cell.Text})
			}
		case batch.mode == asTexts:
			shared.appendTexts(batch.labels)
			batch.labels = batch.labels[:0]
		default:
			for _, label := range batch.labels[len(w.toShared[i]):] {
				w.toShared[i] = append(w.toShared[i], shared.intern(label))
			}
			for _, code := range batch.codes {
				shared.codes = append(shared.codes, w.toShared[i][code])
			}
		}
		batch.numbers, batch.codes, batch.unreadable, batch.tally = batch.numbers[:0], batch.codes[:0], batch.unreadable[:0], tally{}
		batch.routine = 0
	}
	g.rows, w.rows = g.rows+w.rows, 0
	return nil
}

// appendTexts copies cells into one string, so that they do not keep their whole rows in memory.
func (c *gathered) appendTexts(cells []string) {
	if c.labels == nil {
		c.labels = make([]string, 0, cap(c.codes))
	}
	joined := strings.Clone(strings.Join(cells, ""))
	for _, cell := range cells {
		c.codes = append(c.codes, int32(len(c.labels)))
		c.labels, joined = append(c.labels, joined[:len(cell)]), joined[len(cell):]
	}
}
