package score

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"logitlab/model"
	"logitlab/model/cell"
	"logitlab/model/design"
	"logitlab/model/format"
	"logitlab/model/read"
)

// batch gathers rows on one goroutine, and scores them a few blocks at a time.
type batch struct {
	*Job
	ctx        context.Context
	sink       sink
	total, own *tally
	err        error

	bound []boundInput
	// values holds a column for each variable that is read or computed.
	values   [][]float64
	computer *model.Computer
	frame    design.Frame
	// names holds, for each kept column, the names to write in place of its codes.
	names   []map[string]string
	classOf func(*format.Row) int

	// texts and types hold the waiting rows' kept cells end to end.
	texts   []string
	types   []format.Type
	waiting []waitingRow
}

type boundInput struct {
	*model.Binding
	cells     *read.Cells
	isMissing func(string) bool
}

func (j *Job) bind(v *model.Variable, at int) boundInput {
	cells := j.stream.Cells(at)
	binding := v.Bind(j.stream.Layout.Columns[at].Name, cells.Names())
	return boundInput{Binding: binding, cells: cells, isMissing: cells.IsMissing}
}

type waitingRow struct {
	note    string
	blocked bool
	// class is the true one, or -1.
	class int
}

// addNote reports whether the note is new, since a column may be read for several variables.
func (w *waitingRow) addNote(note string) bool {
	if strings.Contains("; "+w.note+"; ", "; "+note+"; ") {
		return false
	}
	if w.note != "" {
		w.note += "; "
	}
	w.note += note
	return true
}

const rowsAtOnce = 512

func (j *Job) newBatch(ctx context.Context, to sink, total *tally) *batch {
	b := &batch{Job: j, ctx: ctx, sink: to, total: total, own: j.newTally(), classOf: j.truth.classFinder(j)}
	typical := j.Model.Typical()
	b.frame = j.Model.FrameOf(rowsAtOnce, func(input, _ int) float64 { return typical[input] })
	b.bound = make([]boundInput, len(j.columns))
	b.values = make([][]float64, len(j.columns))
	b.computer = j.variables.NewComputer()
	for i, at := range j.columns {
		if at >= 0 {
			b.bound[i] = j.bind(&j.variables[i], at)
			b.values[i] = make([]float64, rowsAtOnce)
		}
	}
	for _, at := range j.stream.Kept {
		b.names = append(b.names, j.stream.NamesToShow(at))
	}
	return b
}

func (b *batch) Add(row format.Row) {
	waiting := waitingRow{class: -1}
	if len(row.Texts) > len(b.stream.Layout.Columns) {
		b.block(&waiting, overlong, "")
		row = b.withRestInLastCell(row)
	} else {
		b.bindRow(&row, &waiting)
		waiting.class = b.classOf(&row)
	}
	b.keepCells(&row)
	b.waiting = append(b.waiting, waiting)
	if len(b.waiting) == rowsAtOnce {
		b.score()
	}
}

func (b *batch) withRestInLastCell(row format.Row) format.Row {
	last := b.stream.Kept[len(b.stream.Kept)-1]
	row.Texts[last] = strings.Join(row.Texts[last:], string(b.stream.Facts.Separator.Byte()))
	if row.Values != nil {
		row.Values[last] = format.Value{}
	}
	return row
}

func (b *batch) keepCells(row *format.Row) {
	if row.Values == nil && !b.stream.Layout.IsDeclared() { // all is text, and nothing has a name
		for _, at := range b.stream.Kept {
			b.texts = append(b.texts, row.Texts[at])
		}
		b.types = append(b.types, make([]format.Type, len(b.stream.Kept))...)
		return
	}
	for i, at := range b.stream.Kept {
		text, kind := row.Text(at), row.Type(at)
		if name, named := b.names[i][text]; named {
			text, kind = name, format.Text
		}
		b.texts = append(b.texts, text)
		b.types = append(b.types, kind)
	}
}

// bindRow stores the values that a row's cells give.
func (b *batch) bindRow(row *format.Row, waiting *waitingRow) {
	position := len(b.waiting)
	for i, at := range b.columns {
		if at < 0 {
			continue
		}
		value, remark := b.bound[i].bind(row, at)
		b.values[i][position] = value
		if remark != model.Plain && remark != model.WasBlank {
			b.remark(waiting, fault{i, remark}, cell.Clean(row.Text(at)), value)
		}
	}
}

func (in *boundInput) bind(row *format.Row, at int) (float64, model.Remark) {
	value, status := in.cells.Value(row)
	if in.IsCategory() {
		return in.Text(in.cells.Spelling(row, value, status), in.isMissing)
	}
	if status == cell.Unreadable {
		return in.Number(value, status, row.Text(at))
	}
	return in.Number(value, status, "")
}

// remark takes a cell's text, and the value that it came to.
func (b *batch) remark(waiting *waitingRow, f fault, text string, value float64) {
	v := &b.variables[f.input]
	switch {
	case f.remark.Blocks():
		b.block(waiting, f, text)
	case f.remark != model.WasNew:
		waiting.addNote(f.note(b.variables, v.Format(value)))
	case v.IsOperand:
		waiting.addNote(f.note(b.variables, text))
	default:
		waiting.addNote(f.note(b.variables, text) + ", so it counts as " + v.Format(value))
	}
}

// remarkOnResult lays a formula's lack of a result to the cell that is missing, if one is.
func (b *batch) remarkOnResult(r model.Remarked) {
	waiting, f := &b.waiting[r.Row], fault{r.Variable, r.Remark}
	if waiting.blocked { // its operands may then have no values
		return
	}
	if r.Remark == model.IsMissing {
		behind := b.variables.Behind(r.Variable)
		if at := slices.IndexFunc(behind, func(read int) bool { return math.IsNaN(b.values[read][r.Row]) }); at >= 0 {
			f.input = behind[at]
		}
	}
	b.remark(waiting, f, r.Result, b.values[r.Variable][r.Row])
}

func (b *batch) fillFrame() {
	for i, column := range b.frame {
		if column.Numbers != nil {
			copy(column.Numbers, b.values[i])
			continue
		}
		for row, level := range b.values[i] {
			column.Codes[row] = int32(level)
		}
	}
}

func (b *batch) block(waiting *waitingRow, f fault, text string) {
	waiting.blocked = true
	if waiting.addNote(f.note(b.variables, text)) {
		b.own.count(f, sighting{rows: 1, example: text})
	}
}

func (b *batch) score() {
	b.computer.Run(b.values, len(b.waiting), b.remarkOnResult)
	b.fillFrame()
	p, err := b.Model.Predict(b.ctx, b.frame, design.Rows{To: len(b.waiting)}, model.WantVariances)
	if err != nil {
		b.err = err
		b.waiting = nil
	}
	width, out := b.Added(), make([]string, 0, len(b.Header))
	for row := range b.waiting {
		out = append(out[:0], b.texts[row*width:][:width]...)
		out = b.appendAnswer(out, p, row)
		b.sink.add(out, b.types[row*width:][:width])
	}
	b.texts = b.texts[:0]
	b.types = b.types[:0]
	b.waiting = b.waiting[:0]
}

func (b *batch) appendAnswer(out []string, p *model.Predictions, row int) []string {
	waiting := &b.waiting[row]
	if !waiting.blocked && math.IsNaN(p.Probability(row, 1)) {
		b.block(waiting, tooLarge, "")
	}
	b.own.rows++
	if waiting.blocked {
		b.own.unscored++
		return append(padded(out, len(b.Header)-1), waiting.note)
	}
	if waiting.note != "" {
		b.own.noted++
	}
	for _, column := range p.Probabilities {
		out = append(out, b.format(column[row]))
	}
	if low, high, ok := p.Interval(row); ok {
		out = append(out, b.format(low), b.format(high))
	}
	b.compare(waiting.class, p, row)
	return append(padded(out, len(b.Header)-2), b.Model.Classes[p.Class(row, b.Cutoff)], waiting.note)
}

func padded(cells []string, length int) []string {
	for len(cells) < length {
		cells = append(cells, "")
	}
	return cells
}

func (b *batch) format(probability float64) string {
	text := strconv.FormatFloat(probability, 'g', -1, 64)
	if b.stream.Decimal == cell.DecimalComma {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

func (b *batch) compare(class int, p *model.Predictions, row int) {
	if class < 0 {
		return
	}
	scored := &b.own.scored
	scored.Classes = append(scored.Classes, int32(class))
	for k, column := range p.Probabilities {
		scored.Probabilities[k] = append(scored.Probabilities[k], column[row])
	}
}

func (b *batch) Flush() error {
	b.score()
	if b.err != nil {
		return b.err
	}
	b.total.take(b.own)
	return b.sink.flush()
}
