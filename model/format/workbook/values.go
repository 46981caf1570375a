package workbook

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"logitlab/model/format"
)

const (
	secondsPerDay = 24 * 60 * 60
	// These are the serial numbers of 1 January 1970 in Excel's two calendars.
	epochFrom1900 = 25569
	epochFrom1904 = 24107
	// falseLeapDay is the serial number of 29 February 1900, a day that only Excel has.
	falseLeapDay = 60
	// The years 1 to 9999, in days since 1970.
	firstDay, lastDay = -719162, 2932896
	// firstDated is the serial number from which a time is taken to carry a date, not to be a long duration.
	firstDated = 367
)

// parseNumber accepts only finite numbers in decimal.
func parseNumber(spelling []byte) (float64, bool) {
	for _, b := range spelling {
		if b > '9' && b != 'e' && b != 'E' {
			return 0, false
		}
	}
	number, err := strconv.ParseFloat(string(spelling), 64)
	return number, err == nil
}

// numberCell returns the value and the text of a cell that holds a number. One that does not is left as text.
func (b *book) numberCell(spelling []byte, l look) (format.Value, []byte) {
	number, ok := parseNumber(spelling)
	if !ok {
		return format.Value{}, spelling
	}
	plain := format.Value{Type: format.Number, Number: number}
	var value format.Value
	switch l.shows {
	case asNumber:
		return plain, spelling
	case asCode:
		if number < 0 || number != math.Floor(number) {
			return plain, spelling
		}
		return format.Value{}, fmt.Appendf(nil, "%0*.0f", l.digits, number)
	case asPercent:
		value, ok = percent(number)
	default:
		value, ok = b.dateOrDuration(number, l.shows)
	}
	if !ok {
		return plain, spelling
	}
	return value, nil
}

// percent moves the decimal point, since 0.296 times 100 is not 29.6. It starts from the shortest
// spelling, because Excel writes 0.296 as 0.29599999999999999.
func percent(share float64) (format.Value, bool) {
	var space [32]byte
	spelling := strconv.AppendFloat(space[:0], share, 'e', -1, 64)
	exponentAt := bytes.IndexByte(spelling, 'e') + 1
	exponent, _ := strconv.Atoi(string(spelling[exponentAt:]))
	number, ok := parseNumber(strconv.AppendInt(spelling[:exponentAt], int64(exponent+2), 10))
	return format.Value{Type: format.Percent, Number: number}, ok
}

// dateOrDuration reads a serial number of days. It fails on one that no calendar holds.
func (b *book) dateOrDuration(serial float64, shows shown) (format.Value, bool) {
	epoch := float64(epochFrom1900)
	if b.from1904 {
		epoch = epochFrom1904
	} else if serial >= 1 && serial < falseLeapDay {
		epoch--
	}
	days := (math.Round(serial*secondsPerDay) - epoch*secondsPerDay) / secondsPerDay
	inCalendar := days >= firstDay && days < lastDay+1
	if shows == asDate || shows == asDateOrClock && serial >= 1 {
		return format.Value{Type: format.Date, Number: days}, inCalendar
	}
	if shows == asClock && serial >= firstDated {
		serial -= math.Floor(serial)
	}
	return duration(serial * secondsPerDay), inCalendar
}

// duration rounds to the millisecond, which is the finest that a spreadsheet shows.
func duration(seconds float64) format.Value {
	return format.Value{Type: format.Duration, Number: math.Round(seconds*1000) / (60 * 1000)}
}

var (
	isoDates = []string{"2006-01-02T15:04:05", time.RFC3339, time.DateOnly, "2006-01-02T15:04", time.DateTime}
	isoTimes = []string{time.TimeOnly, "15:04:05Z07:00", "T15:04:05", "15:04"}
)

// isoCell reads a date, a time or a duration that is spelt as in ISO 8601.
func (b *book) isoCell(spelling string, l look) (format.Value, bool) {
	if seconds, ok := isoSeconds(spelling, isoDates); ok {
		if l.shows == asClock || l.shows == asElapsed {
			return b.dateOrDuration(b.serial(seconds), l.shows)
		}
		return format.Value{Type: format.Date, Number: math.Round(seconds) / secondsPerDay}, true
	}
	if seconds, ok := isoSeconds(spelling, isoTimes); ok {
		yearZero := time.Date(0, time.January, 1, 0, 0, 0, 0, time.UTC)
		return duration(seconds - float64(yearZero.Unix())), true
	}
	units, isDuration := strings.CutPrefix(spelling, "PT")
	length, err := time.ParseDuration(strings.ToLower(units))
	return duration(length.Seconds()), isDuration && err == nil
}

// isoSeconds counts from 1970 by the clock on the wall, since a sheet knows no time zones.
func isoSeconds(spelling string, layouts []string) (float64, bool) {
	for _, layout := range layouts {
		if moment, err := time.Parse(layout, spelling); err == nil {
			_, offset := moment.Zone()
			return float64(moment.Unix()+int64(offset)) + float64(moment.Nanosecond())/1e9, true
		}
	}
	return 0, false
}

// serial turns seconds since 1970 into a serial number of days.
func (b *book) serial(seconds float64) float64 {
	if b.from1904 {
		return seconds/secondsPerDay + epochFrom1904
	}
	return seconds/secondsPerDay + epochFrom1900
}
