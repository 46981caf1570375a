package cell

import (
	"math"
	"slices"
	"strings"
	"time"
)

// DateOrder says how to read a date such as 01/02/2024.
type DateOrder string

// The date orders.
const (
	DayFirst   DateOrder = "day-first"
	MonthFirst DateOrder = "month-first"
)

const secondsPerDay = 24 * 60 * 60

// TimeOf returns the moment that is so many days after the start of 1970.
// A date is held as such days, so that it can be sorted and used as a feature.
func TimeOf(days float64) time.Time {
	return time.Unix(int64(math.Round(days*secondsPerDay)), 0).UTC()
}

// FormatDate writes days since 1970 as year-month-day.
func FormatDate(days float64) string {
	if days == math.Floor(days) {
		return TimeOf(days).Format(time.DateOnly)
	}
	return TimeOf(days).Format(time.DateTime)
}

var (
	plainDates = []string{
		"2006-1-2", "2006/1/2", "2006.1.2", "2006年1月2日",
		"2-Jan-2006", "2-Jan-06", "2 Jan 2006", "2 Jan 06", "2 January 2006", "2Jan2006",
		"2/Jan/2006", "2/Jan/06",
		"Jan 2, 2006", "Jan 2 2006", "January 2, 2006", "January 2 2006",
		"Mon, 2 Jan 2006", "Monday, January 2, 2006",
	}
	// Dates with points are day first by custom, so they are tried so under any order.
	dottedDates  = []string{"2.1.2006", "02.01.06", "2. 1. 2006"}
	orderedDates = map[DateOrder][]string{
		DayFirst:   {"2/1/2006", "2/1/06", "2-1-2006", "02-01-06", "2.1.2006", "02.01.06"},
		MonthFirst: {"1/2/2006", "1/2/06", "1-2-2006", "01-02-06", "1.2.2006"},
	}
	clockTimes = []string{
		" 15:04:05", "T15:04:05", "T15:04:05Z07:00", " 15:04:05Z07:00", " 15:04:05Z07", " 15:04:05 Z0700",
		" 15:04:05 MST", " 15:04", "T15:04", " 3:04:05 PM", " 3:04 PM", ", 15:04:05", ", 3:04:05 PM",
		" 3:04:05 PM MST", " 3:04:05 pm", " 3:04 pm", ":15:04:05",
	}
)

// DateReader reads dates in their usual spellings, trying the last good one first. It is for one goroutine.
type DateReader struct {
	// Order may be empty, and then dates that need one are not read.
	Order DateOrder
	last  string
}

// Read returns a date's days since 1970.
func (d *DateReader) Read(text string) (days float64, ok bool) {
	if len(text) < 6 || len(text) > 44 || !strings.ContainsAny(text, "0123456789") {
		return 0, false
	}
	text = Clean(text)
	if days, ok := parseDate(d.last, text); ok {
		return days, true
	}
	for _, layouts := range [][]string{orderedDates[d.Order], plainDates} {
		if days, layout := firstLayout(layouts, text); layout != "" {
			d.last = layout
			return days, true
		}
	}
	days, layout := firstLayout(dottedDates, text)
	return days, layout != ""
}

func firstLayout(layouts []string, text string) (days float64, found string) {
	times := []string{""}
	if strings.Contains(text, ":") {
		times = clockTimes
	}
	for _, layout := range layouts {
		mark := layout[strings.IndexAny(layout, "-/. 年J")]
		if mark != 'J' && strings.IndexByte(text, mark) < 0 {
			continue
		}
		for _, clock := range times {
			if days, ok := parseDate(layout+clock, text); ok {
				return days, layout + clock
			}
		}
	}
	return 0, ""
}

func parseDate(layout, text string) (float64, bool) {
	// In UTC a zone's short name means nothing, whereas Parse would look it up in the computer's own zone.
	date, err := time.ParseInLocation(layout, text, time.UTC)
	return float64(date.Unix()) / secondsPerDay, err == nil && date.Year() >= 1000
}

// IsDate reports a date in either order.
func IsDate(text string) bool {
	return slices.ContainsFunc([]DateOrder{DayFirst, MonthFirst}, func(order DateOrder) bool {
		_, ok := (&DateReader{Order: order}).Read(text)
		return ok
	})
}

// OrderMark returns the mark after the day or month with which a date in figures starts, and otherwise 0.
func OrderMark(text string) byte {
	text = strings.TrimSpace(text)
	at := strings.IndexAny(text[:min(3, len(text))], "/-.")
	if at < 1 || at+1 == len(text) || !isDigits(text[at+1:at+2]) {
		return 0
	}
	return text[at]
}
