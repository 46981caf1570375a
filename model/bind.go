package model

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/design"
	"logitlab/model/table"
)

// Remark is what there is to say about a cell that is bound to an input.
type Remark uint8

// The remarks. From IsMissing on, the cell has no value and its row cannot be scored.
const (
	Plain Remark = iota
	WasFilled
	// WasNew is for a level that training never saw, and that counts as another.
	WasNew
	IsFarOutside
	IsMissing
	IsUnreadable
	IsUnseen
	// HasNoLogarithm is for a number that must be above zero.
	HasNoLogarithm
)

// Blocks reports a remark that keeps a row from being scored.
func (r Remark) Blocks() bool { return r >= IsMissing }

// Binding turns the cells of one column into an input's values. Scored files, test files and the form all use it.
// It is for one goroutine.
type Binding struct {
	*design.Input
	// Needed is false for an input on which no prediction depends.
	Needed bool
	// low and high bound the numbers that are not far outside training.
	low, high float64
	// positive tells that its logarithm is taken.
	positive bool
	finder   *table.Finder
	listed   *cell.Listed
	// names holds what the file calls its values, and taken the levels that those names stand for.
	names map[string]string
	taken map[int]bool
	known map[string]int
	// codes holds the number that each name stands for, on a scale with names such as 1 = Never.
	codes map[string]float64
}

// NewBinding binds an input to the column with a heading, whose values may have names.
func (m *Model) NewBinding(input int, heading string, names map[string]string) *Binding {
	in := &m.Inputs[input]
	b := &Binding{Input: in, Needed: m.Needs(input), low: math.Inf(-1), high: math.Inf(1), names: names}
	b.positive = in.Min > 0 && m.positiveInputs()[input]
	if m.Training != nil {
		margin := in.Max/2 - in.Min/2
		b.low, b.high = in.Min-margin, in.Max+margin
	}
	if !strings.EqualFold(heading, in.Name) { // otherwise the file has been split already
		b.listed = in.Listed
	}
	b.finder = in.Finder()
	b.known = map[string]int{}
	b.codes = map[string]float64{}
	for _, code := range slices.Sorted(maps.Keys(in.Merged)) {
		if value, err := strconv.ParseFloat(code, 64); err == nil {
			b.codes[cell.Key(in.Merged[code])] = value
		}
	}
	b.taken = map[int]bool{}
	for _, name := range names {
		b.taken[b.finder.ByName(name)] = true
	}
	return b
}

// Number returns the value of a cell that has been read as a number or a date.
func (b *Binding) Number(value float64, status cell.Status, text string) (float64, Remark) {
	switch {
	case !b.Needed:
		return b.Mean, Plain
	case status == cell.Present && b.positive && value <= 0:
		return value, HasNoLogarithm
	case status == cell.Present && (value < b.low || value > b.high):
		return value, IsFarOutside
	case status == cell.Present:
		return value, Plain
	case status == cell.Missing && b.Fill != nil:
		return *b.Fill, WasFilled
	case status == cell.Missing:
		return value, IsMissing
	}
	if code, isNamed := b.codes[cell.Key(text)]; isNamed {
		return b.Number(code, cell.Present, "")
	}
	switch answer, _ := cell.AnswerOf(text); {
	case answer == "" || !b.IsZeroOrOne():
		return value, IsUnreadable
	case answer == cell.Yes:
		return 1, Plain
	}
	return 0, Plain
}

// Level returns the level of a cell. Missing tells that the cell spells a missing value, which a level may too.
func (b *Binding) Level(text string, missing func(string) bool) (int, Remark) {
	if !b.Needed {
		return b.Reference, Plain
	}
	if level, known := b.known[text]; known {
		return level, Plain
	}
	isMissing := missing(text)
	if level := b.find(text, isMissing); level >= 0 {
		const remembered = 1 << 14
		if len(b.known) < remembered {
			b.known[strings.Clone(text)] = level
		}
		return level, Plain
	}
	switch level := b.LevelOfMissing(); {
	case !isMissing && b.OtherLevel != nil:
		return *b.OtherLevel, WasNew
	case !isMissing:
		return 0, IsUnseen
	case level < 0:
		return 0, IsMissing
	default:
		return level, WasFilled
	}
}

func (b *Binding) find(text string, isMissing bool) int {
	name, isNamed := b.names[text]
	switch {
	case b.listed != nil && isMissing:
		return -1
	case b.listed != nil:
		return b.finder.ByName(b.listed.In(text))
	case isMissing && b.IsTickBox():
		return b.finder.ByCell("")
	case isMissing && !cell.SpellsMissing(text): // it was declared so
		return -1
	case !isNamed:
		return b.finder.ByCell(text)
	}
	if level := b.finder.ByName(name); level >= 0 {
		return level
	}
	// The file's name for the value is new. Its code will do, unless the file is coded in another way.
	if level := b.finder.ByCell(text); !b.taken[level] {
		return level
	}
	return -1
}

// Bind finds a model's inputs in any table. It returns their frame, and the rows that can be scored.
func (m *Model) Bind(t *table.Table) (design.Frame, design.Rows, error) {
	frame, dropped := make(design.Frame, len(m.Inputs)), make([]bool, t.Rows)
	for i := range m.Inputs {
		column, binding, err := m.bindColumn(t, i)
		if err != nil {
			return nil, design.Rows{}, err
		}
		if binding.IsCategory() {
			frame[i] = binding.levels(column.Categories(), dropped)
		} else {
			frame[i].Numbers = binding.numbers(column, dropped)
		}
	}
	return frame, rowsWithout(dropped, t.Rows), nil
}

// bindColumn stands an empty column in for one that the table lacks and the model does not need.
func (m *Model) bindColumn(t *table.Table, input int) (*table.Column, *Binding, error) {
	in := &m.Inputs[input]
	at, err := in.FindIn(t.Names())
	if !m.Needs(input) {
		return table.NewNumbers(in.Name, table.Number, make([]float64, t.Rows)), m.NewBinding(input, "", nil), nil
	}
	if err != nil {
		return nil, nil, err
	}
	column := t.Columns[at]
	switch {
	case column.Doubt != nil:
		return nil, nil, column.Doubt
	case !in.IsCategory() && column.Kind != in.Kind:
		return nil, nil, fmt.Errorf("the model needs a %s in %s, which holds %s", in.Kind, column.Name, column.Kind)
	}
	return column, m.NewBinding(input, column.Name, column.Lineage.Merged), nil
}

func (b *Binding) row(column *table.Column, row int) (float64, Remark) {
	if b.IsCategory() {
		text := column.Cell(row)
		if !column.Kind.Numeric() {
			text = column.Lineage.SpellingOf(text)
		}
		level, remark := b.Level(text, cell.IsBlank)
		return float64(level), remark
	}
	if !column.IsMissing(row) {
		return b.Number(column.Numbers[row], cell.Present, "")
	}
	if text, found := column.UnreadableAt(row); found {
		return b.Number(math.NaN(), cell.Unreadable, text)
	}
	return b.Number(math.NaN(), cell.Missing, "")
}

func (b *Binding) numbers(column *table.Column, dropped []bool) []float64 {
	if column.Missing == 0 && (!b.positive || column.Min > 0) {
		return column.Numbers
	}
	numbers := make([]float64, len(dropped))
	for row := range numbers {
		value, remark := b.row(column, row)
		numbers[row] = value
		dropped[row] = dropped[row] || remark.Blocks()
	}
	return numbers
}

func (b *Binding) levels(column *table.Column, dropped []bool) design.Values {
	recode := make([]int32, len(column.Levels)+1)
	for code := range recode {
		text := ""
		if code > 0 {
			text = column.Lineage.SpellingOf(column.Levels[code-1])
		}
		level, remark := b.Level(text, cell.IsBlank)
		recode[code] = int32(level)
		if remark.Blocks() {
			recode[code] = -1
		}
	}
	for row, code := range column.Codes {
		dropped[row] = dropped[row] || recode[code+1] < 0
	}
	return design.Values{Codes: column.Codes, Recode: recode}
}
