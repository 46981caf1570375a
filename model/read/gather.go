package read

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/kernel"
	"logitlab/model/table"
)

// gathered is one column's cells, of a batch or of the whole file, with the evidence on how to read them.
type gathered struct {
	plan

	// numbers holds numbers or dates.
	numbers    []float64
	tally      numberTally
	dateTally  dateTally
	unreadable []table.Cell
	// words counts the unreadable cells, of which a pass that keeps no cells lists only the first.
	words int
	// run stands in for the numbers where they are not kept.
	run runningSum
	// named holds the codes that the file has names for, until a number is met that has none.
	named map[float64]bool

	codes  []int32
	labels []string
	index  map[string]int32
	counts []int
	// used tells that some label is not blank, and endsBlank that the last one is.
	used, endsBlank bool
}

// gathering collects a file's rows into columns.
type gathering struct {
	reader   *reader
	columns  []*gathered
	rows     int
	capacity int
	// Without keepCells it holds only the evidence on each column, so that memory stays bounded.
	keepCells bool
}

func (r *reader) newGathering(capacity int, keepCells bool) *gathering {
	g := &gathering{reader: r, capacity: capacity, keepCells: keepCells}
	for _, c := range r.columns {
		whole := &gathered{plan: c.plan, index: map[string]int32{}}
		switch {
		case !keepCells:
			whole.named = c.namedCodes()
		case whole.isNumeric():
			whole.numbers = kernel.Room[float64](capacity)
		default:
			whole.codes = kernel.Room[int32](capacity)
		}
		g.columns = append(g.columns, whole)
	}
	return g
}

func (c *column) namedCodes() map[float64]bool {
	var codes map[float64]bool
	for code := range c.declaredNames() {
		if value, err := strconv.ParseFloat(code, 64); err == nil {
			if codes == nil {
				codes = map[float64]bool{}
			}
			codes[value] = true
		}
	}
	return codes
}

func (p plan) isNumeric() bool { return p.mode == asNumbers || p.mode == asDates }

// batchColumn is one goroutine's part of a column. Its labels have codes of its own, which toWhole translates.
type batchColumn struct {
	// routine has a bit for each form that has been met, and whose plain numbers need only be counted from now on.
	routine uint16
	gathered
	reader  *cellReader
	toWhole []int32
}

// batchWorker gathers a batch of rows on one goroutine.
type batchWorker struct {
	whole   *gathering
	columns []batchColumn
	rows    int
	// values and shapes hold one row's short decimals.
	values []float64
	shapes []kernel.Shape
}

func (g *gathering) newWorker() Worker {
	w := &batchWorker{whole: g, values: make([]float64, len(g.columns)), shapes: make([]kernel.Shape, len(g.columns))}
	for _, whole := range g.columns {
		own := gathered{plan: whole.plan, index: map[string]int32{}}
		w.columns = append(w.columns, batchColumn{gathered: own, reader: newCellReader(whole.plan)})
	}
	return w
}

func (w *batchWorker) Add(row format.Row) {
	if len(row.Texts) > len(w.columns) { // an overlong row's cells may have slipped, so they are no evidence
		row = format.Row{Texts: make([]string, len(w.columns))}
	}
	if row.Values == nil {
		kernel.ReadDecimals(w.values, w.shapes, row.Texts)
	} else {
		clear(w.shapes)
	}
	for at := range w.columns {
		c := &w.columns[at]
		if c.addRoutine(w.values[at], cell.ShapeForms[w.shapes[at]%kernel.Shapes]) {
			continue
		}
		switch c.mode {
		case asNumbers:
			c.addNumber(&row, at, w.rows)
		case asDates:
			c.addDate(&row, at, w.rows)
		default:
			c.addLabel(c.reader.label(&row, at), w.whole.keepCells)
		}
	}
	w.rows++
}

// addRoutine takes a plain number of a form that has been met, and reports whether it was one.
func (c *batchColumn) addRoutine(value float64, form cell.Form) bool {
	if c.routine>>form&1 == 0 {
		return false
	}
	c.tally.forms[form]++
	c.numbers = append(c.numbers, value)
	return true
}

func (c *batchColumn) addNumber(row *format.Row, at, position int) {
	text := row.Texts[at]
	switch kind := row.Type(at); {
	case kind == format.Number && c.addRoutine(row.Values[at].Number, cell.Unspelt):
		return
	case kind == format.Text && (text == "" || text == "NA"):
		c.numbers = append(c.numbers, math.NaN())
		return
	case kind == format.Text && c.addRoutine(cell.Plain(text)):
		return
	}
	number, status := c.reader.number(row, at)
	c.numbers = append(c.numbers, number.Value)
	if status == cell.Unreadable {
		c.addUnreadable(row.Text(at), position)
	}
	if number.Form == cell.NotNumber {
		return
	}
	c.tally.add(number, text, 1)
	if row.Type(at) == format.Duration && !c.StoredPercents {
		c.tally.durations++
	}
	if number.Form != c.Decimal.ThousandsForm() && !c.reader.DeclaresNumbers() {
		c.routine |= 1 << number.Form
	}
}

func (c *batchColumn) addDate(row *format.Row, at, position int) {
	found, status := c.reader.date(row, at)
	c.numbers = append(c.numbers, found.in(c.Dates))
	c.dateTally.add(found, row.Texts[at], 1)
	if status == cell.Unreadable {
		c.addUnreadable(row.Text(at), position)
	}
}

func (c *batchColumn) addUnreadable(text string, position int) {
	c.unreadable = append(c.unreadable, table.Cell{Row: position, Text: strings.Clone(cell.Clean(text))})
}

func (c *batchColumn) addLabel(text string, keep bool) {
	switch {
	case !keep:
		c.endsBlank = cell.IsBlank(text)
		c.used = c.used || !c.endsBlank
	case c.mode == asTexts:
		c.labels = append(c.labels, text)
	default:
		code, known := c.index[text]
		if !known {
			code = c.intern(strings.Clone(text))
		}
		c.codes = append(c.codes, code)
	}
}

func (c *gathered) intern(label string) int32 {
	code, known := c.index[label]
	if !known {
		code = int32(len(c.labels))
		c.labels = append(c.labels, label)
		c.index[label] = code
	}
	return code
}

func (w *batchWorker) Flush() error {
	g := w.whole
	if g.rows+w.rows > g.capacity {
		return g.reader.changedError()
	}
	if w.rows == 0 {
		return nil
	}
	for at, whole := range g.columns {
		if whole.isNumeric() {
			w.columns[at].flushNumbers(whole, g)
		} else {
			w.columns[at].flushLabels(whole)
		}
	}
	g.rows += w.rows
	w.rows = 0
	return nil
}

// sampledWords is how many of a column's words are looked at to judge them all.
const sampledWords = 1000

func (c *batchColumn) flushNumbers(whole *gathered, g *gathering) {
	whole.tally.merge(&c.tally)
	whole.dateTally.merge(&c.dateTally)
	whole.words += len(c.unreadable)
	if g.keepCells {
		whole.numbers = append(whole.numbers, c.numbers...)
	} else {
		whole.run.add(c.numbers)
	}
	if whole.named != nil && slices.ContainsFunc(c.numbers, whole.lacksName) {
		whole.named = nil
	}
	for _, unread := range c.unreadable {
		if g.keepCells || len(whole.unreadable) < sampledWords {
			whole.unreadable = append(whole.unreadable, table.Cell{Row: g.rows + unread.Row, Text: unread.Text})
		}
	}
	c.numbers = c.numbers[:0]
	c.unreadable = c.unreadable[:0]
	c.tally = numberTally{}
	c.dateTally = dateTally{}
	c.routine = 0
}

func (c *gathered) lacksName(code float64) bool { return !c.named[code] && !math.IsNaN(code) }

func (c *batchColumn) flushLabels(whole *gathered) {
	whole.used = whole.used || c.used
	whole.endsBlank = c.endsBlank
	if c.mode == asTexts {
		whole.appendTexts(c.labels)
		c.labels = c.labels[:0]
		return
	}
	for _, label := range c.labels[len(c.toWhole):] {
		c.toWhole = append(c.toWhole, whole.intern(label))
	}
	for _, code := range c.codes {
		whole.codes = append(whole.codes, c.toWhole[code])
	}
	c.codes = c.codes[:0]
}

// appendTexts copies cells into one string, so that they do not keep their whole rows in memory.
func (c *gathered) appendTexts(texts []string) {
	if c.labels == nil {
		c.labels = make([]string, 0, cap(c.codes))
	}
	joined := strings.Clone(strings.Join(texts, ""))
	for _, text := range texts {
		c.codes = append(c.codes, int32(len(c.labels)))
		c.labels = append(c.labels, joined[:len(text)])
		joined = joined[len(text):]
	}
}

// hardlyRepeats reports a column in which at most one cell in a hundred is like another.
func (c *gathered) hardlyRepeats() bool {
	if !c.isNumeric() {
		return len(c.labels) >= len(c.codes)-len(c.codes)/100
	}
	present := slices.ContainsFunc(c.numbers, func(x float64) bool { return !math.IsNaN(x) })
	return present && table.DistinctValues(c.numbers, len(c.numbers)-len(c.numbers)/100, nil) == nil
}
