package stata

import (
	"io"
	"math"

	"logitlab/model/format"
	"logitlab/model/format/record"
)

// The values above these stand for . and .a to .z.
const (
	largestByte = 100
	largestInt  = 32_740
	largestLong = 2_147_483_620
)

// The values from these up do.
const (
	missingFloat  = 0x1p127
	missingDouble = 0x1p1023
)

// field is where a column's cell is in a record, and how it is read.
type field struct {
	offset  int
	width   int
	storage storage
	scale   scale
}

// decoder turns the records of one pass into rows.
type decoder struct {
	*file
	stored io.ReaderAt
	budget record.Budget
}

func (d *decoder) decode(data []byte, row *format.Row) error {
	strLBytes := 0
	for i, f := range d.fields {
		cell := data[f.offset : f.offset+f.width]
		var value format.Value
		switch f.storage {
		case storedString:
			row.Texts[i] = d.text(cell)
		case storedStrL:
			text, err := d.strL(cell)
			if err != nil {
				return err
			}
			strLBytes += len(text)
			if strLBytes > format.MaxRowBytes {
				return record.ErrLongRow
			}
			row.Texts[i] = text
		default:
			value = f.value(cell, d.order)
		}
		row.Values[i] = value
	}
	return nil
}

func (f field) value(cell []byte, order record.Order) format.Value {
	var number float64
	var present bool
	switch f.storage {
	case storedByte:
		number = float64(int8(cell[0]))
		present = number <= largestByte
	case storedInt:
		number = float64(int16(order.Uint16(cell)))
		present = number <= largestInt
	case storedLong:
		number = float64(int32(order.Uint32(cell)))
		present = number <= largestLong
	case storedFloat:
		number = float64(math.Float32frombits(order.Uint32(cell)))
		present = number < missingFloat
	default:
		number = order.Float64(cell)
		present = number < missingDouble
	}
	switch {
	case !present:
		return format.Value{}
	case f.scale == plain:
		return record.Value(format.Number, number)
	}
	return record.Value(f.scale.cellType(), f.scale.convert(number))
}
