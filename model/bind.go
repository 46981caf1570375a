package model

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"logitlab/model/cell"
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
	// WasBlank is for an operand that is missing.
	WasBlank
	IsFarOutside
	IsMissing
	IsUnreadable
	IsUnseen
	// HasNoLogarithm is for a number that must be above zero.
	HasNoLogarithm
)

// Blocks reports a remark that keeps a row from being scored.
func (r Remark) Blocks() bool { return r >= IsMissing }

// Binding turns the cells of one column, or the results of a formula, into a variable's values.
// Scored files, test files and the form all use it. It is for one goroutine.
type Binding struct {
	*Variable
	// low and high bound the numbers that are not far outside training.
	low, high float64
	finder    *table.Finder
	listed    *cell.Listed
	// names holds what the file calls its values, and taken the levels that those names stand for.
	names map[string]string
	taken map[int]bool
	known map[string]int
	// codes holds the number that each name stands for, on a scale with names such as 1 = Never.
	codes map[string]float64
}

// Bind binds the variable to the column with a heading, whose values may have names.
func (v *Variable) Bind(heading string, names map[string]string) *Binding {
	in := v.Input
	b := &Binding{Variable: v, low: math.Inf(-1), high: math.Inf(1), names: names}
	if v.hasRange {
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

// standIn is the value of a variable that is not needed.
func (v *Variable) standIn() float64 {
	if v.IsCategory() {
		return float64(v.Reference)
	}
	return v.Mean
}

// Result returns the value of a formula's result, which is NaN if it has none.
func (b *Binding) Result(result float64) (float64, Remark) {
	switch {
	case b.IsCategory():
		return b.Text(b.ResultCell(result), cell.IsBlank)
	case math.IsNaN(result):
		return b.Number(result, cell.Missing, "")
	}
	return b.Number(result, cell.Present, "")
}

// ResultCell writes a formula's result as a cell, which is empty if it has none.
func (v *Variable) ResultCell(result float64) string {
	labels := v.Formula.Labels
	switch {
	case labels == nil && !math.IsNaN(result):
		return cmp.Or(v.ReadAs, v.Kind).Format(result)
	case result >= 0 && result < float64(len(labels)):
		return labels[int(result)]
	}
	return ""
}

// Number returns the value of a cell that has been read as a number or a date.
func (b *Binding) Number(value float64, status cell.Status, text string) (float64, Remark) {
	switch {
	case !b.Needed:
		return b.standIn(), Plain
	case status == cell.Present && b.positive && value <= 0:
		return value, HasNoLogarithm
	case status == cell.Present && (value < b.low || value > b.high):
		return value, IsFarOutside
	case status == cell.Present:
		return value, Plain
	case status == cell.Missing && b.Fill != nil:
		return *b.Fill, WasFilled
	case status == cell.Missing && b.IsOperand:
		return math.NaN(), WasBlank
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

// Text returns the value of a category's cell: its level, or whether it has the text that is sought.
// Missing tells that the cell spells a missing value, which a level may too.
func (b *Binding) Text(text string, missing func(string) bool) (float64, Remark) {
	if !b.Needed {
		return b.standIn(), Plain
	}
	level, remark := b.level(text, missing)
	switch {
	case remark == IsMissing && b.IsOperand:
		return math.NaN(), WasBlank
	case b.Sought == nil:
		return float64(level), remark
	case remark == IsUnseen:
		return b.Sought.In(cmp.Or(b.names[text], text)), Plain
	}
	return b.Sought.In(b.Levels[level]), Plain
}

func (b *Binding) level(text string, missing func(string) bool) (int, Remark) {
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
	case len(b.Levels) == 0, b.listed != nil && isMissing:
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
