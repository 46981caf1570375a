package formula

import (
	"fmt"
	"math"
	"strings"

	"logitlab/model/cell"
)

// function is one that formulas may call, with so many values.
type function struct {
	usage, about string
	least, most  int
	make         func(c *compiler, values []term) term
}

const many = MaxLength

// functions holds each by its name in lower case, and offered lists those that an editor shows.
var (
	functions = map[string]function{}
	offered   []function
)

func init() {
	offered = []function{
		{`IF(condition, value, otherwise)`, "a number, a date or text, by a condition", 3, 3, (*compiler).choose},
		{`AND(condition, …)`, "whether all hold", 1, many, (*compiler).all},
		{`OR(condition, …)`, "whether any holds", 1, many, (*compiler).any},
		{`NOT(condition)`, "the opposite", 1, 1, ofOne((*compiler).not)},
		{`CONTAINS(column, "text")`, "whether it has the text, in any letter case", 2, 2, ofTwo((*compiler).contains)},
		{`ISBLANK(column)`, "whether it is missing", 1, 1, ofOne((*compiler).isBlank)},
		{`LOG(number)`, "the natural logarithm; LOG(x, 2) has the base 2", 1, 2, (*compiler).log},
		{`LOG10(number)`, "the logarithm to the base 10", 1, 1, (*compiler).log10},
		{`EXP(number)`, "e to its power", 1, 1, plain(opExp)},
		{`SQRT(number)`, "the square root", 1, 1, plain(opSqrt)},
		{`ABS(number)`, "without its sign", 1, 1, plain(opAbs)},
		{`ROUND(number, decimals)`, "to the nearest, and halves away from 0", 1, 2, (*compiler).round},
		{`INT(number)`, "down to a whole number", 1, 1, plain(opFloor)},
		{`MIN(value, …)`, "the least in the row", 2, many, extreme(opLeast)},
		{`MAX(value, …)`, "the greatest in the row", 2, many, extreme(opGreatest)},
		{`SUM(number, …)`, "the total in the row", 2, many, (*compiler).sum},
		{`AVERAGE(number, …)`, "the mean in the row", 2, many, (*compiler).average},
		{`DAYS(end, start)`, "the days from one date to another", 2, 2, ofTwo((*compiler).days)},
	}
	unlisted := []function{
		{`LN(number)`, "", 1, 1, plain(opLog)},
		{`FLOOR(number)`, "", 1, 1, plain(opFloor)},
		{`MEAN(number, …)`, "", 2, many, (*compiler).average},
		{`POWER(number, exponent)`, "", 2, 2, ofTwo((*compiler).power)},
		{`IFELSE(condition, value, otherwise)`, "", 3, 3, (*compiler).choose},
		{`DATE(2024, 12, 31)`, "", 3, 3, (*compiler).day},
		{`NA()`, "", 0, 0, func(*compiler, []term) term { return term{step: constant(math.NaN())} }},
	}
	for _, f := range append(unlisted, offered...) {
		functions[strings.ToLower(f.name())] = f
	}
}

func (f function) name() string {
	name, _, _ := strings.Cut(f.usage, "(")
	return name
}

// Help is a function as an editor offers it.
type Help struct{ Name, About string }

// Functions lists the functions.
func Functions() []Help {
	var helps []Help
	for _, f := range offered {
		helps = append(helps, Help{Name: f.name(), About: f.about})
	}
	return helps
}

const (
	useContains = `write CONTAINS(column, "text")`
	useDate     = `a model must not change from day to day, so write a date such as "2024-12-31"`
	useDays     = "write DAYS(end, start), and divide that by 365.25 for years"
)

// insteads says what to write in place of some functions of spreadsheets.
var insteads = map[string]string{
	"search": useContains, "find": useContains, "isnumber": useContains, "countif": useContains,
	"today": useDate, "now": useDate, "datedif": useDays, "yearfrac": useDays, "year": useDays,
	"ifs": "put one IF inside another", "iferror": "write IF with a condition, such as x > 0 or ISBLANK(x)",
}

func (c *compiler) call(at word, values []term) term {
	name := strings.ToLower(at.value)
	f, known := functions[name]
	switch {
	case !known && insteads[name] != "":
		return c.fail(at, "there is no function %s; %s", at.value, insteads[name])
	case !known:
		var names []string
		for _, f := range offered {
			names = append(names, f.name())
		}
		return c.fail(at, "there is no function %s; the functions are %s", c.quoted(at), strings.Join(names, ", "))
	case len(values) == 1 && f.least == 2 && f.most == many:
		return c.fail(at, "%s takes two or more values from the row, since a formula sees no other row", f.name())
	case len(values) < f.least || len(values) > f.most:
		return c.fail(at, "write it as %s", f.usage)
	}
	return f.make(c, values)
}

func ofOne(make func(*compiler, term) term) func(*compiler, []term) term {
	return func(c *compiler, values []term) term { return make(c, values[0]) }
}

func ofTwo(make func(*compiler, term, term) term) func(*compiler, []term) term {
	return func(c *compiler, values []term) term { return make(c, values[0], values[1]) }
}

func plain(operation string) func(*compiler, []term) term {
	return func(c *compiler, values []term) term { return numberOf(newStep(operation, c.number(values[0]))) }
}

func extreme(operation string) func(*compiler, []term) term {
	return func(c *compiler, values []term) term {
		sort := number
		if c.commonSort(values...) == date {
			sort = date
		}
		return term{sort: sort, step: inPairs(operation, c.each(sort, values))}
	}
}

// inPairs keeps a long list shallow.
func inPairs(operation string, steps []*step) *step {
	half := len(steps) / 2
	if half == 0 {
		return steps[0]
	}
	return newStep(operation, inPairs(operation, steps[:half]), inPairs(operation, steps[half:]))
}

func (c *compiler) choose(values []term) term {
	c.chooses = true
	test, sort := c.as(truth, values[0]), c.commonSort(values[1:]...)
	return term{sort: sort, step: newStep(opChoose, test, c.as(sort, values[1]), c.as(sort, values[2]))}
}

func (c *compiler) log(values []term) term {
	natural := newStep(opLog, c.number(values[0]))
	if len(values) == 1 {
		c.made.Note = "LOG is the natural logarithm here; for the base 10, write LOG10."
		return numberOf(natural)
	}
	return numberOf(newStep(opOver, natural, newStep(opLog, c.number(values[1]))))
}

func (c *compiler) log10(values []term) term { return c.log(append(values, numberOf(constant(10)))) }

func (c *compiler) round(values []term) term {
	x, decimals := c.number(values[0]), 0.0
	if len(values) == 2 {
		decimals = c.number(values[1]).value()
	}
	scale := constant(math.Pow10(int(math.Abs(decimals))))
	switch {
	case decimals != math.Floor(decimals) || math.Abs(decimals) > cell.ExactDigits:
		return c.fail(values[1].at, "the decimals must be a whole number from -15 to 15")
	case decimals > 0:
		return numberOf(newStep(opOver, newStep(opRound, newStep(opTimes, x, scale)), scale))
	case decimals < 0:
		return numberOf(newStep(opTimes, newStep(opRound, newStep(opOver, x, scale)), scale))
	}
	return numberOf(newStep(opRound, x))
}

func (c *compiler) sum(values []term) term { return numberOf(total(c.each(number, values))) }

func (c *compiler) average(values []term) term {
	return numberOf(newStep(opOver, c.sum(values).step, constant(float64(len(values)))))
}

func (c *compiler) days(end, start term) term {
	return numberOf(sum(c.as(date, end), -1, c.as(date, start)))
}

func (c *compiler) day(values []term) term {
	parts := c.each(number, values)
	days, err := cell.TypedDate(fmt.Sprintf("%v-%02v-%02v", parts[0].value(), parts[1].value(), parts[2].value()))
	if err != nil {
		return c.fail(values[0].at, "write a date that exists in plain numbers, as in DATE(2024, 12, 31)")
	}
	return term{sort: date, step: constant(days)}
}
