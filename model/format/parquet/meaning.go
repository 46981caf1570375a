package parquet

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"time"

	"github.com/parquet-go/parquet-go/deprecated"
	spec "github.com/parquet-go/parquet-go/format"

	"logitlab/model/format"
	"logitlab/model/format/record"
)

// meaning is how a column's stored values become cells.
type meaning struct {
	cellType format.Type
	// read is nil if they cannot.
	read readValue
}

// readValue returns a value's number, or else NaN and its text.
type readValue func(value []byte) (float64, string)

const (
	day = 24 * time.Hour
	// Past largestExact, a float64 skips whole numbers, and those that it holds are printed with other digits.
	largestExact = 1 << 53
	// largestScale and widestDecimal are well past the 76 digits of the widest decimals in use.
	largestScale  = 300
	widestDecimal = 128
)

var (
	milliseconds = spec.TimeUnit{Value: &spec.MilliSeconds{}}
	microseconds = spec.TimeUnit{Value: &spec.MicroSeconds{}}

	// olderTypes translates the annotations of older files, where they change how a value is read.
	olderTypes = map[deprecated.ConvertedType]spec.LogicalTypeValue{
		deprecated.UTF8:            &spec.StringType{},
		deprecated.Date:            &spec.DateType{},
		deprecated.TimeMillis:      &spec.TimeType{Unit: milliseconds},
		deprecated.TimeMicros:      &spec.TimeType{Unit: microseconds},
		deprecated.TimestampMillis: &spec.TimestampType{Unit: milliseconds},
		deprecated.TimestampMicros: &spec.TimestampType{Unit: microseconds},
		deprecated.Uint32:          &spec.IntType{},
		deprecated.Uint64:          &spec.IntType{},
		deprecated.Bson:            &spec.BsonType{},
		// Months, days and milliseconds make no one number, and are left out as BSON is.
		deprecated.Interval: &spec.BsonType{},
	}
)

func logicalType(element *spec.SchemaElement) spec.LogicalTypeValue {
	switch {
	case element.LogicalType.Value != nil || !element.ConvertedType.Valid:
		return element.LogicalType.Value
	case element.ConvertedType.V == deprecated.Decimal:
		return &spec.DecimalType{Scale: element.Scale.V}
	}
	return olderTypes[element.ConvertedType.V]
}

func (c *column) meaningOf(logical spec.LogicalTypeValue) meaning {
	switch c.physical {
	case spec.Boolean:
		return meaning{format.Truth, func(value []byte) (float64, string) { return float64(value[0]), "" }}
	case spec.Int32, spec.Int64:
		return integerMeaning(logical, c.arrow.durationUnit)
	case spec.Int96:
		return meaning{format.Date, readInt96}
	case spec.Float:
		return meaning{format.Number, readFloat}
	case spec.Double:
		return meaning{format.Number, readDouble}
	}
	return bytesMeaning(logical, c.width)
}

func integerMeaning(logical spec.LogicalTypeValue, durationUnit time.Duration) meaning {
	switch t := logical.(type) {
	case *spec.DateType:
		return meaning{format.Date, readTime(day, day)}
	case *spec.TimestampType:
		return timeMeaning(format.Date, t.Unit, day)
	case *spec.TimeType:
		return timeMeaning(format.Duration, t.Unit, time.Minute)
	case *spec.DecimalType:
		return decimalMeaning(t, func(value []byte, scale int) (float64, string) {
			return scaled(signed(value), scale)
		})
	case *spec.IntType:
		if !t.IsSigned {
			return meaning{format.Number, readUnsigned}
		}
	}
	if durationUnit != 0 {
		return meaning{format.Duration, readTime(durationUnit, time.Minute)}
	}
	return meaning{format.Number, readSigned}
}

func bytesMeaning(logical spec.LogicalTypeValue, width int) meaning {
	switch t := logical.(type) {
	case nil, *spec.NullType:
		return meaning{format.Text, func(value []byte) (float64, string) { return math.NaN(), record.BlobText(value) }}
	case *spec.StringType, *spec.EnumType, *spec.JsonType:
		return meaning{format.Text, func(value []byte) (float64, string) { return math.NaN(), record.UTF8.Text(value) }}
	case *spec.DecimalType:
		return decimalMeaning(t, readWideDecimal)
	case *spec.UUIDType:
		if width == 16 {
			return meaning{format.Text, readUUID}
		}
	case *spec.Float16Type:
		if width == 2 {
			return meaning{format.Number, readHalf}
		}
	}
	return meaning{}
}

func timeMeaning(cellType format.Type, stored spec.TimeUnit, wanted time.Duration) meaning {
	if stored.Value == nil {
		return meaning{}
	}
	return meaning{cellType, readTime(stored.Value.Duration(), wanted)}
}

func decimalMeaning(decimal *spec.DecimalType, read func(value []byte, scale int) (float64, string)) meaning {
	scale := int(decimal.Scale)
	if scale < 0 || scale > largestScale {
		return meaning{}
	}
	return meaning{format.Number, func(value []byte) (float64, string) { return read(value, scale) }}
}

func signed(value []byte) int64 {
	if len(value) == 4 {
		return int64(int32(binary.LittleEndian.Uint32(value)))
	}
	return int64(binary.LittleEndian.Uint64(value))
}

func readSigned(value []byte) (float64, string) {
	n := signed(value)
	if n < -largestExact || n > largestExact {
		return math.NaN(), strconv.FormatInt(n, 10)
	}
	return float64(n), ""
}

func readUnsigned(value []byte) (float64, string) {
	if len(value) == 4 {
		return float64(binary.LittleEndian.Uint32(value)), ""
	}
	n := binary.LittleEndian.Uint64(value)
	if n > largestExact {
		return math.NaN(), strconv.FormatUint(n, 10)
	}
	return float64(n), ""
}

func readDouble(value []byte) (float64, string) {
	return math.Float64frombits(binary.LittleEndian.Uint64(value)), ""
}

func readFloat(value []byte) (float64, string) {
	return float64(math.Float32frombits(binary.LittleEndian.Uint32(value))), ""
}

// readHalf reads a sign, five bits of exponent and ten of fraction.
func readHalf(value []byte) (float64, string) {
	bits := int(binary.LittleEndian.Uint16(value))
	exponent := bits >> 10 & 0x1f
	fraction := bits & 0x3ff
	var size float64
	switch exponent {
	case 0x1f:
		return math.NaN(), ""
	case 0:
		size = math.Ldexp(float64(fraction), -24)
	default:
		size = math.Ldexp(float64(0x400+fraction), exponent-25)
	}
	if bits>>15 == 1 {
		return -size, ""
	}
	return size, ""
}

func readUUID(id []byte) (float64, string) {
	return math.NaN(), fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:])
}

// readTime converts between units.
func readTime(stored, wanted time.Duration) readValue {
	perWanted := int64(wanted / stored)
	return func(value []byte) (float64, string) { return ratio(signed(value), perWanted), "" }
}

// ratio divides with one rounding if it can, so that a time gives the same number in whatever unit it is stored.
func ratio(count, per int64) float64 {
	for (count > largestExact || count < -largestExact) && count%1000 == 0 && per%1000 == 0 {
		count /= 1000
		per /= 1000
	}
	return float64(count) / float64(per)
}

// readInt96 reads the nanoseconds of a day, and then its Julian number.
func readInt96(value []byte) (float64, string) {
	const julian1970 = 2_440_588
	const microsecondsPerDay = float64(day / time.Microsecond)
	days := float64(signed(value[8:]) - julian1970)
	return (days*microsecondsPerDay + float64(signed(value[:8]))/1000) / microsecondsPerDay, ""
}

// scaled returns the nearest number to a decimal.
func scaled(unscaled int64, scale int) (float64, string) {
	const largestExactPower = 22
	if unscaled < -largestExact || unscaled > largestExact || scale > largestExactPower {
		return scaledBig(big.NewInt(unscaled), scale)
	}
	return float64(unscaled) / math.Pow10(scale), ""
}

// readWideDecimal reads a decimal in two's complement, with its high byte first.
func readWideDecimal(value []byte, scale int) (float64, string) {
	if len(value) == 0 || len(value) > widestDecimal {
		return math.NaN(), record.BlobText(value)
	}
	// A byte that only repeats the sign of the next adds nothing.
	for len(value) > 1 && int8(value[0]) == int8(value[1])>>7 {
		value = value[1:]
	}
	if len(value) <= 8 {
		unscaled := int64(int8(value[0]))
		for _, b := range value[1:] {
			unscaled = unscaled<<8 | int64(b)
		}
		return scaled(unscaled, scale)
	}
	unscaled := new(big.Int).SetBytes(value)
	if int8(value[0]) < 0 {
		unscaled.Sub(unscaled, new(big.Int).Lsh(big.NewInt(1), uint(8*len(value))))
	}
	return scaledBig(unscaled, scale)
}

func scaledBig(unscaled *big.Int, scale int) (float64, string) {
	digits := unscaled.String()
	// Too great a number comes back as an infinity, which is missing.
	number, _ := strconv.ParseFloat(digits+"e-"+strconv.Itoa(scale), 64)
	if math.Abs(number) < largestExact {
		return number, ""
	}
	whole := len(digits) - scale
	if strings.Trim(digits[whole:], "0") == "" {
		return math.NaN(), digits[:whole]
	}
	return number, ""
}
