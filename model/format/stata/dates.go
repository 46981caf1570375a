package stata

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"logitlab/model/format"
)

// scale is what a column's numbers count, as its display format tells. Dates count from the start of 1960.
type scale uint8

const (
	notNumber scale = iota
	plain
	timeOfDay
	milliseconds
	millisecondsWithLeaps
	days
	weeks
	months
	quarters
	halfYears
)

const (
	daysFrom1960To1970 = 3653
	secondsPerDay      = 86_400
	millisecondsPerDay = 1000 * secondsPerDay
)

var (
	// Years (%ty) stay numbers. So do business days (%tb), whose calendar is in another file.
	datePrefixes = map[string]scale{
		"tc": milliseconds, "tC": millisecondsWithLeaps, "td": days, "d": days,
		"tw": weeks, "tm": months, "tq": quarters, "th": halfYears,
	}
	showsOnlyTime = regexp.MustCompile(`^t[cC]([Hh][Hh]|MM|mm|SS|ss|\.s+|[ap]\.?m\.?|[AP]\.?M\.?|[:_.+])+$`)
)

func scaleOf(displayFormat string) scale {
	code := strings.TrimLeft(displayFormat, "%-")
	if showsOnlyTime.MatchString(code) {
		return timeOfDay
	}
	for prefix, s := range datePrefixes {
		if strings.HasPrefix(code, prefix) {
			return s
		}
	}
	return plain
}

func (s scale) cellType() format.Type {
	switch s {
	case notNumber:
		return format.Text
	case plain:
		return format.Number
	case timeOfDay:
		return format.Duration
	}
	return format.Date
}

// convert returns the number that a cell holds. A week, month, quarter or half-year is its first day.
func (s scale) convert(count float64) float64 {
	switch s {
	case timeOfDay:
		return count / 60_000
	case milliseconds:
		return clockDays(count)
	case millisecondsWithLeaps:
		leaps, _ := slices.BinarySearch(leapSeconds, math.Floor(count)+1)
		return clockDays(count - 1000*float64(leaps))
	case days:
		return count - daysFrom1960To1970
	case weeks:
		// Each year has 52 weeks, of which the last is longer.
		years := math.Floor(count / 52)
		return monthStart(12*years) + 7*math.Floor(count-52*years)
	case months:
		return monthStart(math.Floor(count))
	case quarters:
		return monthStart(3 * math.Floor(count))
	case halfYears:
		return monthStart(6 * math.Floor(count))
	}
	return count
}

func clockDays(milliseconds float64) float64 {
	return (milliseconds - daysFrom1960To1970*millisecondsPerDay) / millisecondsPerDay
}

// monthStart returns the days from 1970 to a month counted from 1960, or NaN if no calendar reaches it.
func monthStart(month float64) float64 {
	if math.Abs(month) > math.MaxInt32 {
		return math.NaN()
	}
	start := time.Date(1960, time.January+time.Month(month), 1, 0, 0, 0, 0, time.UTC)
	return float64(start.Unix() / secondsPerDay)
}

// leapSeconds holds the %tC time at which each leap second began.
var leapSeconds = func() []float64 {
	inJune := []int{1972, 1981, 1982, 1983, 1985, 1992, 1993, 1994, 1997, 2012, 2015}
	inDecember := []int{1972, 1973, 1974, 1975, 1976, 1977, 1978, 1979, 1987, 1989, 1990, 1995, 1998, 2005, 2008, 2016}
	var nextMonths []int
	for _, year := range inJune {
		nextMonths = append(nextMonths, 12*(year-1960)+6)
	}
	for _, year := range inDecember {
		nextMonths = append(nextMonths, 12*(year-1960)+12)
	}
	slices.Sort(nextMonths)
	times := make([]float64, len(nextMonths))
	for earlier, month := range nextMonths {
		midnight := (monthStart(float64(month)) + daysFrom1960To1970) * millisecondsPerDay
		times[earlier] = midnight + 1000*float64(earlier)
	}
	return times
}()
