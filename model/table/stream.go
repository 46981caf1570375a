package table

import (
	"context"
	"math"
	"slices"
)

// Settle prepares a reader for Each without keeping any rows. It reads the
// file once to find its footer and the number format of the given columns, and
// returns a Doubt if one of those has two readings.
func (r *Reader) Settle(ctx context.Context, numeric []int, progress Progress) error {
	for _, at := range numeric {
		if r.readings[at].mode != asNumbers {
			r.readings[at] = reading{asNumbers, DecimalPoint}
		}
	}
	g, doubts, err := r.gather(ctx, true, progress)
	if err != nil {
		return err
	}
	for _, at := range numeric {
		if doubt := decimalDoubt(r.Layout.Names[at], doubts[at], &g.columns[at].tally); doubt != nil {
			return doubt
		}
	}
	r.decimal = DecimalPoint
	var file tally
	for at, column := range g.columns {
		if file.merge(&column.tally); r.Layout.named[at] || column.used || column.tally.numbers() > 0 {
			r.kept = append(r.kept, at)
		}
	}
	if points, commas := file.forms[pointStyle], file.forms[commaStyle]; r.Options.Decimal == DecimalComma || commas > points || points == 0 && r.unsureCommasAreDecimal(g) {
		r.decimal = DecimalComma
	}
	return nil
}

func (r *Reader) unsureCommasAreDecimal(g *gathering) bool {
	for at, column := range g.columns {
		if column.tally.forms[unsureComma] > 0 && r.columns[at].Decimal == DecimalComma {
			return true
		}
	}
	return false
}

// DeclareMissing adds codes that mean a missing value in the column at a position.
func (r *Reader) DeclareMissing(at int, codes []string) {
	r.columns[at].Missing = slices.Concat(r.columns[at].Missing, codes)
}

// Kept returns the positions of a settled file's columns, less those that have neither a name nor a value.
func (r *Reader) Kept() []int { return r.kept }

// Decimal is the mark that most of a settled file's numbers use.
func (r *Reader) Decimal() Decimal { return r.decimal }

// Each passes every row, overlong ones included, to workers that run side by side.
func (r *Reader) Each(ctx context.Context, progress Progress, newWorker func() Worker) error {
	_, err := r.scan(ctx, true, progress.Part(0, 1), newWorker)
	return err
}

// CellReader reads the cells of one column of a settled file, on one goroutine.
type CellReader struct {
	decimal Decimal
	codes   missingCodes
	dates   dateReader
}

// CellReader returns a reader for the column at a position.
func (r *Reader) CellReader(at int) *CellReader {
	return &CellReader{decimal: r.readings[at].decimal, codes: codesOf(r.columns[at]), dates: dateReader{order: r.columns[at].Dates}}
}

// Value reads a number or date. It is NaN where the cell is missing, and not ok where it is unreadable.
func (c *CellReader) Value(cell string, kind Kind) (value float64, ok bool) {
	if kind == Date {
		value, ok = c.dates.read(cell)
	} else {
		var form form
		value, form = readNumber(cell, c.decimal)
		ok = form != notNumber
	}
	if ok && !slices.Contains(c.codes.numbers, value) {
		return value, true
	}
	return math.NaN(), ok || c.IsMissing(cell)
}

// IsMissing reports a usual or declared spelling of a missing value.
func (c *CellReader) IsMissing(cell string) bool { return c.codes.amongNumbers(cell) }
