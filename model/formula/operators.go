package formula

import (
	"fmt"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

func numberOf(s *step) term { return term{sort: number, step: s} }

func truthOf(s *step) term { return term{sort: truth, step: s} }

func (c *compiler) operate(operator string, at word, left, right term) term {
	switch operator {
	case "+":
		return c.add(left, right)
	case "-":
		return c.subtract(left, right)
	case "*":
		return numberOf(newStep(opTimes, c.number(left), c.number(right)))
	case "/":
		return numberOf(newStep(opOver, c.number(left), c.number(right)))
	case "^":
		return c.power(left, right)
	case "contains":
		return c.contains(left, right)
	case "==":
		return truthOf(c.equal(left, right))
	case "!=":
		return c.not(truthOf(c.equal(left, right)))
	case ">":
		return c.order(opAbove, left, right)
	case "<":
		return c.order(opAbove, right, left)
	case "<=":
		return c.order(opAtMost, left, right)
	case ">=":
		return c.order(opAtMost, right, left)
	}
	return c.fail(at, "%s cannot stand here", c.quoted(at))
}

func (c *compiler) add(left, right term) term {
	if right.sort == date {
		left, right = right, left
	}
	if left.sort == date {
		return term{sort: date, step: sum(left.step, 1, c.number(right))}
	}
	return numberOf(sum(c.number(left), 1, c.number(right)))
}

func (c *compiler) subtract(left, right term) term {
	switch {
	case right.sort == date, left.sort == date && right.sort == quotation:
		return numberOf(sum(c.as(date, left), -1, c.as(date, right)))
	case left.sort == date:
		return term{sort: date, step: sum(left.step, -1, c.number(right))}
	}
	return numberOf(sum(c.number(left), -1, c.number(right)))
}

func (c *compiler) power(base, exponent term) term {
	x, y := c.number(base), c.number(exponent)
	if y.value() == 2 {
		return numberOf(newStep(opTimes, x, x))
	}
	return numberOf(newStep(opPower, x, y))
}

func (c *compiler) order(operation string, left, right term) term {
	sort := number
	if c.commonSort(left, right) == date {
		sort = date
	}
	return truthOf(newStep(operation, c.as(sort, left), c.as(sort, right)))
}

func (c *compiler) equal(left, right term) *step {
	if right.sort == words && left.sort != words || left.sort == blank {
		left, right = right, left
	}
	switch {
	case right.sort == blank: // x = "" is how spreadsheets ask
		return c.isBlank(left).step
	case left.sort == words && right.text != "":
		return c.is(left.column, right)
	}
	sort := c.commonSort(left, right)
	return newStep(opEqual, c.as(sort, left), c.as(sort, right))
}

// is compares a column of words with typed text, or with a typed code.
func (c *compiler) is(column *table.Column, value term) *step {
	if column.Kind == table.Text {
		return c.seek(column, table.Sought{Text: cell.Folded(value.text), Whole: true})
	}
	finder := column.Lineage.Finder(column.Levels)
	level := finder.ByName(value.text)
	if value.sort == number {
		level = finder.ByCell(value.text)
	}
	if level < 0 {
		level = onlyLike(column.Levels, value.text)
	}
	if level < 0 && c.made.Absent == nil {
		const lacks = "%s has no value %s; it has %s"
		words := fmt.Sprintf(lacks, column.Name, phrase.Quoted(value.text), phrase.List(column.Levels))
		c.made.Absent = mistakeAt(c.text, value.at, words)
	}
	return newStep(opEqual, c.level(column), constant(float64(level)))
}

// onlyLike returns the one level that differs from some text in no more than its letter case, or -1.
func onlyLike(levels []string, text string) int {
	found := -1
	for at, level := range levels {
		if cell.Folded(level) != cell.Folded(text) {
			continue
		}
		if found >= 0 {
			return -1
		}
		found = at
	}
	return found
}

func (c *compiler) contains(whole, part term) term {
	if whole.sort != words || part.sort != quotation {
		return c.fail(whole.at, `write a column of text and then some text, as in CONTAINS(name, "Dr")`)
	}
	// The bars keep any space at the ends, which may be there to ask for a whole word.
	text := cell.Folded("|" + part.text + "|")
	return truthOf(c.seek(whole.column, table.Sought{Text: strings.TrimSuffix(text[1:], "|")}))
}

func (c *compiler) isBlank(t term) term {
	value := t.step
	switch {
	case t.column == nil:
		return c.fail(t.at, "only a column can be asked whether it is blank, as in %s", functions["isblank"].usage)
	case t.column.Kind == table.Text:
		value = c.seek(t.column, table.Sought{Whole: true})
	case t.column.Kind == table.Category:
		value = c.level(t.column)
	}
	c.asked[t.column] = true
	return truthOf(newStep(opIsBlank, value))
}

func (c *compiler) not(t term) term { return truthOf(newStep(opEqual, c.as(truth, t), constant(0))) }

func (c *compiler) all(terms []term) term {
	return truthOf(newStep(opEqual, total(c.each(truth, terms)), constant(float64(len(terms)))))
}

func (c *compiler) any(terms []term) term {
	return truthOf(newStep(opAbove, total(c.each(truth, terms)), constant(0)))
}

func (c *compiler) each(sort termSort, terms []term) []*step {
	steps := make([]*step, len(terms))
	for i, t := range terms {
		steps[i] = c.as(sort, t)
	}
	return steps
}
