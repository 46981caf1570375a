package table

import (
	"fmt"
	"time"

	"logitlab/model/phrase"
)

// Doubt is a question about a column that the file cannot answer. As an error
// it stops the column from being used on a guess.
type Doubt struct {
	Column, Example string
	Answers         [2]Answer
}

// Answer is one reading of the example, and the options that choose it.
type Answer struct {
	Reading string
	Decimal Decimal
	Dates   DateOrder
}

func (d *Doubt) Error() string {
	return fmt.Sprintf("in the column %s, %s could be %s or %s", d.Column, phrase.Quoted(d.Example), d.Answers[0].Reading, d.Answers[1].Reading)
}

// Settle returns the options with the doubt answered.
func (d *Doubt) Settle(options Options, answer Answer) Options {
	return options.WithColumn(d.Column, func(c *ColumnOptions) { c.Decimal, c.Dates = answer.Decimal, answer.Dates })
}

func decimalDoubt(column, example string, found *tally) *Doubt {
	if example == "" {
		return nil
	}
	doubt := &Doubt{Column: column, Example: example}
	_, form := readNumber(example, DecimalBoth)
	asDecimal, asThousands := DecimalComma, DecimalPoint
	if form&^percentSign == unsurePoint {
		asDecimal, asThousands = asThousands, asDecimal
	}
	if found.forms[pick(asDecimal == DecimalComma, pointStyle, commaStyle)] > 0 {
		asDecimal = DecimalBoth
	}
	for i, decimal := range []Decimal{asThousands, asDecimal} {
		value, _ := readNumber(example, decimal)
		doubt.Answers[i] = Answer{Reading: phrase.Exact(value) + []string{" (thousands)", " (decimals)"}[i], Decimal: decimal}
	}
	return doubt
}

func dateDoubt(column, example string) *Doubt {
	if example == "" {
		return nil
	}
	doubt := &Doubt{Column: column, Example: example}
	for i, order := range []DateOrder{DayFirst, MonthFirst} {
		days, _ := (&dateReader{order: order}).read(example)
		doubt.Answers[i] = Answer{Reading: time.Unix(int64(days*secondsPerDay), 0).UTC().Format("2 January 2006"), Dates: order}
	}
	return doubt
}
