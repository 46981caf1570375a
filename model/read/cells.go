package read

import (
	"math"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/format"
)

// cellReader reads the cells of one column by its plan, whether they are typed or text. It is for one goroutine.
// Training and scoring both read through it.
type cellReader struct {
	*cell.Reader
	refusesDurations bool
	// orders reads a date both ways, and dates remembers the outcome, since dates repeat and are slow to read.
	orders [2]cell.DateReader
	dates  map[string]dateReadings
}

func newCellReader(p plan) *cellReader {
	return &cellReader{
		Reader:           p.NewReader(),
		refusesDurations: p.refusesDurations,
		orders:           [2]cell.DateReader{{Order: cell.DayFirst}, {Order: cell.MonthFirst}},
	}
}

func (r *cellReader) number(row *format.Row, at int) (cell.Number, cell.Status) {
	number := cell.Number{Value: math.NaN()}
	switch row.Type(at) {
	case format.Text:
		return r.Number(row.Texts[at])
	case format.Date, format.Truth:
		return number, cell.Unreadable
	}
	value := row.Values[at]
	if r.StoredPercents {
		value = asStored(value)
	}
	if value.Type == format.Duration && r.refusesDurations {
		return number, cell.Unreadable
	}
	if r.DeclaresNumber(value.Number) {
		return number, cell.Missing
	}
	return cell.Number{Value: value.Number, Form: cell.Unspelt, Percent: value.Type == format.Percent}, cell.Present
}

// label returns a cell as the text of a level.
func (r *cellReader) label(row *format.Row, at int) string {
	switch {
	case row.Values == nil || row.Values[at].Type == format.Text:
		return row.Texts[at]
	case r.StoredPercents:
		return asStored(row.Values[at]).String()
	}
	return row.Values[at].String()
}

// asStored returns a percent or a duration as the bare number that a workbook stores.
func asStored(value format.Value) format.Value {
	const minutesPerDay = 24 * 60
	switch value.Type {
	case format.Percent:
		return format.Value{Type: format.Number, Number: value.Number / 100}
	case format.Duration:
		return format.Value{Type: format.Number, Number: value.Number / minutesPerDay}
	}
	return value
}

// dateReadings is a cell's date when the day comes first and when the month does. Either may be NaN.
type dateReadings struct {
	dayFirst, monthFirst float64
	// mark is what follows the day or the month, and 0 for a cell that needs no order.
	mark byte
}

func (d dateReadings) in(order cell.DateOrder) float64 {
	if order == cell.MonthFirst {
		return d.monthFirst
	}
	return d.dayFirst
}

const rememberedDates = 1 << 15

func (r *cellReader) date(row *format.Row, at int) (dateReadings, cell.Status) {
	none := dateReadings{dayFirst: math.NaN(), monthFirst: math.NaN()}
	if row.Type(at) == format.Date && len(r.MissingCodes) == 0 {
		return dateReadings{dayFirst: row.Values[at].Number, monthFirst: row.Values[at].Number}, cell.Present
	}
	text := row.Text(at)
	if r.IsMissing(text) {
		return none, cell.Missing
	}
	found := r.recall(text)
	if math.IsNaN(found.in(r.Dates)) {
		return found, cell.Unreadable
	}
	return found, cell.Present
}

// recall reads a date only once. Those with a time of day hardly repeat, and are not kept.
func (r *cellReader) recall(text string) dateReadings {
	if strings.Contains(text, ":") {
		return r.readBothWays(text)
	}
	found, known := r.dates[text]
	if known {
		return found
	}
	found = r.readBothWays(text)
	if r.dates == nil {
		r.dates = map[string]dateReadings{}
	}
	if len(r.dates) < rememberedDates {
		r.dates[strings.Clone(text)] = found
	}
	return found
}

func (r *cellReader) readBothWays(text string) dateReadings {
	read := func(reader *cell.DateReader) float64 {
		if days, ok := reader.Read(text); ok {
			return days
		}
		return math.NaN()
	}
	found := dateReadings{dayFirst: read(&r.orders[0]), mark: cell.OrderMark(text)}
	found.monthFirst = found.dayFirst
	if found.mark != 0 {
		found.monthFirst = read(&r.orders[1])
	}
	return found
}
