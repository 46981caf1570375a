package formula

import (
	"math"
	"reflect"
	"slices"
	"strconv"

	"logitlab/model/cell"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// term is the value of a part of a formula.
type term struct {
	sort termSort
	// step is nil for a quotation and for a column of words, whose values depend on how they are used.
	step *step
	// text is a quotation, or a number as it was typed.
	text   string
	column *table.Column
	at     word
}

type termSort int

const (
	// blank is a missing value, which goes with any other sort.
	blank termSort = iota
	number
	// truth is 1 or 0.
	truth
	date
	// label is a position among the formula's labels.
	label
	quotation
	// words is a column of categories or of text.
	words
)

func (c *compiler) columnTerm(w word) term {
	column, err := c.table.Column(w.value)
	switch {
	case err != nil:
		if c.mistake == nil {
			c.mistake = mistakeAt(c.text, w, c.lackOf(w, err))
			c.mistake.LacksColumn = true
		}
		return term{sort: blank, step: constant(math.NaN())}
	case column.Doubt != nil:
		return c.fail(w, "%s", column.Doubt)
	case column.Derived:
		return c.fail(w, "%s was made to be a target; write its condition in the formula instead", column.Name)
	case column.Kind == table.Number:
		return term{sort: number, step: c.load(column, table.Operand{}), column: column}
	case column.Kind == table.Date:
		return term{sort: date, step: c.load(column, table.Operand{}), column: column}
	case len(column.Levels) == 0:
		return c.fail(w, "%s has no values", column.Name)
	}
	return term{sort: words, column: column}
}

func (c *compiler) lackOf(w word, err error) string {
	at := slices.Index(c.words, w)
	if at > 0 && (c.words[at-1].value == "==" || c.words[at-1].value == "!=") {
		return "there is no column " + phrase.Quoted(w.value) + "; if that is text, put it in quotation marks"
	}
	return err.Error()
}

// load completes an operand with all that it takes to read its column from another file.
func (c *compiler) load(column *table.Column, operand table.Operand) *step {
	sought := operand.Sought
	operand.Name = column.Name
	operand.Kind = column.Kind
	operand.Lineage = column.Lineage
	operand.Sought = sought
	if column.Kind == table.Category {
		operand.Levels = column.Levels
		operand.Counts = column.Counts
	}
	if column.Kind.Numeric() && column.Count > 0 && !math.IsNaN(bounded(column.SD())) {
		operand.Min, operand.Max = column.Min, column.Max
		operand.Mean, operand.SD = column.Mean, column.SD()
		operand.Whole = column.Whole
	}
	at := slices.IndexFunc(c.made.Operands, func(other table.Operand) bool {
		return other.Name == operand.Name && reflect.DeepEqual(other, operand)
	})
	if at < 0 {
		at = len(c.made.Operands)
		c.made.Operands = append(c.made.Operands, operand)
		c.made.Columns = append(c.made.Columns, column)
	}
	c.needed[column] = &step{name: opLoad, operand: at}
	return c.needed[column]
}

// level is a category's, for asking whether it is a certain one. A new level is then simply another.
func (c *compiler) level(column *table.Column) *step {
	return c.load(column, table.Operand{TakesNew: true})
}

func (c *compiler) seek(column *table.Column, sought table.Sought) *step {
	if column.Kind == table.Category {
		c.level(column) // so that a form can tell the levels apart
	}
	return c.load(column, table.Operand{Lineage: table.Lineage{Sought: &sought}})
}

func (c *compiler) pick(column *table.Column, numbers []float64) *step {
	return &step{name: opPick, uses: []*step{c.load(column, table.Operand{})}, numbers: numbers}
}

// codesOf returns the number that each level stands for, or nil unless all stand for one: as a named code does,
// and as yes and no stand for 1 and 0.
func codesOf(column *table.Column) []float64 {
	if column.Kind != table.Category || len(column.Levels) > mostPicked {
		return nil
	}
	var codes []float64
	for _, level := range column.Levels {
		found := spelledNumbers(&column.Lineage, level)
		switch {
		case len(found) == 1:
			codes = append(codes, found[0])
		case cell.IsYes(level):
			codes = append(codes, 1)
		case cell.IsNo(level):
			codes = append(codes, 0)
		default:
			return nil
		}
	}
	return codes
}

// spelledNumbers lists the numbers that a file has for a level. A level into which others were merged has several.
func spelledNumbers(lineage *table.Lineage, level string) []float64 {
	var numbers []float64
	add := func(text string) {
		if value, err := strconv.ParseFloat(text, 64); err == nil && bounded(value) == value {
			numbers = append(numbers, value)
		}
	}
	for spelling, name := range lineage.Merged {
		if name == level && spelling != level {
			add(spelling)
		}
	}
	if _, isTaken := lineage.Merged[level]; !isTaken || numbers == nil {
		add(level)
	}
	return numbers
}

// commonSort returns the sort in which some terms can stand side by side, as the branches of an IF do.
func (c *compiler) commonSort(terms ...term) termSort {
	has := func(sorts ...termSort) bool {
		return slices.ContainsFunc(terms, func(t term) bool { return slices.Contains(sorts, t.sort) })
	}
	switch {
	case has(date):
		return date
	case has(number):
		return number
	case has(label, quotation):
		return label
	case has(truth):
		return truth
	case has(words):
		return label
	}
	return blank
}

// as returns a term's value as a number, a truth, a date or a label.
func (c *compiler) as(sort termSort, t term) *step {
	switch {
	case t.sort == sort || t.sort == blank:
		return t.step
	case sort == truth:
		return newStep(opDiffers, c.number(t), constant(0))
	case sort == date:
		return c.date(t)
	case sort == label:
		return c.label(t)
	}
	return c.number(t)
}

func (c *compiler) number(t term) *step {
	switch t.sort {
	case date:
		return c.fail(t.at, "%s gives a date, not a number; subtract another date to count days", c.quoted(t.at)).step
	case quotation, label:
		return c.fail(t.at, "%s gives text where a number is needed", c.quoted(t.at)).step
	case words:
		if codes := codesOf(t.column); codes != nil {
			return c.pick(t.column, codes)
		}
		example := Quote(t.column.Name) + " = " + strconv.Quote(phrase.Line(t.column.Levels[0], 30))
		return c.fail(t.at, "%s holds words, not numbers; compare it with one, as in %s", t.column.Name, example).step
	}
	return t.step
}

func (c *compiler) date(t term) *step {
	if t.sort != quotation {
		return c.fail(t.at, `%s is not a date; write one in quotation marks, as "2024-12-31"`, c.quoted(t.at)).step
	}
	days, err := cell.TypedDate(t.text)
	if err != nil {
		return c.fail(t.at, "%s", err).step
	}
	return constant(days)
}

func (c *compiler) label(t term) *step {
	switch {
	case t.sort == quotation:
		return constant(c.labelFor(t.text))
	case t.sort == truth:
		return newStep(opChoose, t.step, constant(c.labelFor(cell.Yes)), constant(c.labelFor(cell.No)))
	case t.column.Kind == table.Text || len(t.column.Levels) > mostPicked:
		const use = `%s has too many different values to copy; ask what it holds, as in CONTAINS(%s, "text")`
		return c.fail(t.at, use, t.column.Name, Quote(t.column.Name)).step
	}
	var positions []float64
	for _, level := range t.column.Levels {
		positions = append(positions, c.labelFor(level))
	}
	return c.pick(t.column, positions)
}

// labelFor gives one position to the spellings of one level.
func (c *compiler) labelFor(text string) float64 {
	text = cell.Clean(text)
	if text == "" {
		return math.NaN()
	}
	at := cell.NewMatcher(c.made.Labels).Find(text)
	if at < 0 {
		at = len(c.made.Labels)
		c.made.Labels = append(c.made.Labels, text)
	}
	return float64(at)
}
