package spss

import (
	"logitlab/model/format"
	"logitlab/model/format/record"
)

// SPSS counts seconds from 14 October 1582.
const (
	secondsPerDay     = 86_400
	secondsBefore1970 = 141_428 * secondsPerDay
)

// field is where a column's cell is in a case, and how it is read.
type field struct {
	offset   int
	width    int
	cellType format.Type
}

// decoder turns unpacked cases into rows.
type decoder struct {
	order         record.Order
	charset       record.Charset
	systemMissing float64
	fields        []field
}

func (d *decoder) decode(data []byte, row *format.Row) {
	for i, f := range d.fields {
		if f.width == 0 {
			row.Values[i] = d.value(data[f.offset:], f.cellType)
		} else {
			row.Values[i] = format.Value{}
			row.Texts[i] = d.text(data[f.offset:], f.width)
		}
	}
}

func (d *decoder) value(element []byte, cellType format.Type) format.Value {
	number := d.order.Float64(element)
	if number == d.systemMissing {
		return format.Value{}
	}
	return record.Value(cellType, converted(number, cellType))
}

func converted(number float64, cellType format.Type) float64 {
	switch cellType {
	case format.Date:
		return (number - secondsBefore1970) / secondsPerDay
	case format.Duration:
		return number / 60
	}
	return number
}

// text joins a string's segments before it decodes them, since a character may lie across two.
func (d *decoder) text(data []byte, width int) string {
	if width <= segmentWidth {
		return d.charset.Text(data[:width])
	}
	joined := make([]byte, 0, width)
	for start := 0; len(joined) < width; start += segmentBytes {
		length := min(segmentWidth, width-len(joined))
		joined = append(joined, data[start:start+length]...)
	}
	return d.charset.Text(joined)
}
