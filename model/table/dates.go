package table

import (
	"math"
	"slices"
	"strings"
	"time"
)

const secondsPerDay = 24 * 60 * 60

// A date is held as days since 1970, so that it can be sorted and used as a feature.
func daysOf(date time.Time) float64 { return float64(date.Unix()) / secondsPerDay }

// FormatDate writes days since 1970 as year-month-day.
func FormatDate(days float64) string {
	date := time.Unix(int64(math.Round(days*secondsPerDay)), 0).UTC()
	if days == math.Floor(days) {
		return date.Format(time.DateOnly)
	}
	return date.Format(time.DateTime)
}

var (
	plainDates = []string{"2006-1-2", "2006/1/2", "2006.1.2", "2006年1月2日", "2-Jan-2006", "2-Jan-06", "2 Jan 2006", "2 Jan 06", "2 January 2006", "2Jan2006",
		"Jan 2, 2006", "Jan 2 2006", "January 2, 2006", "January 2 2006", "Mon, 2 Jan 2006", "Monday, January 2, 2006", "2.1.2006", "02.01.06"}
	orderedDates = map[DateOrder][]string{
		DayFirst:   {"2/1/2006", "2/1/06", "2-1-2006", "02-01-06"},
		MonthFirst: {"1/2/2006", "1/2/06", "1-2-2006", "01-02-06", "1.2.2006"},
	}
	clockTimes = []string{" 15:04:05", "T15:04:05", "T15:04:05Z07:00", " 15:04:05Z07:00", " 15:04:05Z07", " 15:04:05 Z0700", " 15:04:05 MST",
		" 15:04", "T15:04", " 3:04:05 PM", " 3:04 PM", ", 15:04:05", ", 3:04:05 PM"}
	shortDates = []string{"Jan-06", "2-Jan", "Jan 2006", "January 2006"}
)

// dateReader reads dates in their usual spellings, trying the last good one first.
type dateReader struct {
	order DateOrder
	last  string
}

func (d *dateReader) read(cell string) (float64, bool) {
	if len(cell) < 6 || len(cell) > 44 || !strings.ContainsAny(cell, "0123456789") {
		return 0, false
	}
	cell = Clean(cell)
	if date, err := time.Parse(d.last, cell); err == nil && d.last != "" {
		return daysOf(date), true
	}
	times := []string{""}
	if strings.Contains(cell, ":") {
		times = clockTimes
	}
	for _, layouts := range [][]string{orderedDates[d.order], plainDates} {
		for _, layout := range layouts {
			if mark := layout[strings.IndexAny(layout, "-/. 年J")]; mark != 'J' && strings.IndexByte(cell, mark) < 0 {
				continue
			}
			for _, clock := range times {
				if date, err := time.Parse(layout+clock, cell); err == nil && date.Year() >= 1000 {
					d.last = layout + clock
					return daysOf(date), true
				}
			}
		}
	}
	return 0, false
}

func isDate(cell string) bool {
	return slices.ContainsFunc([]DateOrder{DayFirst, MonthFirst}, func(order DateOrder) bool {
		_, ok := (&dateReader{order: order}).read(cell)
		return ok
	})
}

// isShortDate recognises how a workbook shows a date without its day or year.
func isShortDate(cell string) bool {
	return slices.ContainsFunc(shortDates, func(layout string) bool {
		_, err := time.Parse(layout, cell)
		return err == nil
	})
}

// dates is a column's labels read as dates; days is NaN where one is not.
type dates struct {
	days  []float64
	order DateOrder
	// doubt is a label that the two orders read differently, where nothing tells which is meant.
	doubt      string
	unreadable int
}

// readDates reads labels in the order that reads the most of them. Unless
// forced, it gives up early on labels that are mostly not dates.
func readDates(labels []string, counts []int, chosen DateOrder, forced bool) (best dates, ok bool) {
	for _, order := range pick(chosen == "", []DateOrder{DayFirst, MonthFirst}, []DateOrder{chosen}) {
		found, complete := readDatesAs(order, labels, counts, forced)
		switch {
		case !complete:
		case !ok || found.unreadable < best.unreadable:
			best, ok = found, true
		case found.unreadable == best.unreadable:
			for i, days := range found.days {
				if days != best.days[i] && !math.IsNaN(days) && !strings.Contains(labels[i][:3], ".") {
					best.doubt = Clean(labels[i])
					break
				}
			}
		}
		if ok && best.unreadable == 0 && !slices.ContainsFunc(labels, startsWithDayOrMonth) {
			break
		}
	}
	return best, ok
}

func startsWithDayOrMonth(label string) bool {
	label = strings.TrimSpace(label)
	return strings.ContainsAny(label[:min(3, len(label))], "/-.")
}

func readDatesAs(order DateOrder, labels []string, counts []int, forced bool) (dates, bool) {
	found, reader := dates{days: make([]float64, len(labels)), order: order}, dateReader{order: order}
	readable, failures := 0, 0
	for i, label := range labels {
		days, ok := reader.read(label)
		if found.days[i] = pick(ok, days, math.NaN()); ok {
			readable += counts[i]
		} else if !spellsMissing(label) {
			found.unreadable += counts[i]
			if failures++; !forced && failures > 20+i/4 {
				return found, false
			}
		}
	}
	return found, forced || readable > 0 && found.unreadable <= max(readable/9, min(1, readable/3))
}
