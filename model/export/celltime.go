package export

import (
	"fmt"
	"strings"

	"logitlab/model/cell"
)

// layout is a spelling in figures, with a lower-case letter for each digit: dd/mm/yyyy.
type layout struct {
	pattern string
	// tail follows the fields once they are rearranged, and tells how they are to be taken.
	tail string
}

func (l layout) shape() string {
	return strings.Map(func(character rune) rune {
		if character >= 'a' && character <= 'z' {
			return '9'
		}
		return character
	}, l.pattern)
}

// rearranged writes the fields of text that has a layout side by side, each with zeros before it to fill its width.
func (f *cellFormula) rearranged(text string, l layout, fields ...string) string {
	var parts []string
	zeros := ""
	for _, field := range fields {
		digits := strings.Count(l.pattern, field[:1])
		zeros += strings.Repeat("0", len(field)-digits)
		if digits == 0 {
			continue
		}
		if zeros != "" {
			parts = append(parts, f.quoted(zeros))
		}
		parts = append(parts, f.part(text, strings.Index(l.pattern, field[:1]), digits))
		zeros = ""
	}
	return f.join(append(parts, f.quoted(zeros+l.tail))...)
}

func (f *cellFormula) field(digits string, skipped, count int) string {
	return f.toNumber(f.part(digits, skipped, count))
}

// dateLayouts lists the dates in figures that training settles. Their tail is 1 for a year of two digits.
func dateLayouts(order cell.DateOrder) []layout {
	var layouts []layout
	for _, mark := range []string{"-", "/", "."} {
		for _, pair := range [][2]string{{"dd", "mm"}, {"d", "mm"}, {"dd", "m"}, {"d", "m"}} {
			day, month := pair[0], pair[1]
			layouts = append(layouts, layout{"yyyy" + mark + month + mark + day, "0"})
			start := day + mark + month + mark
			if order == cell.MonthFirst {
				start = month + mark + day + mark
			}
			if order == "" || order == cell.MonthFirst && mark == "." {
				continue
			}
			layouts = append(layouts, layout{start + "yyyy", "0"})
			if mark == "/" || len(day+month) == 4 {
				layouts = append(layouts, layout{start + "yy", "1"})
			}
		}
	}
	return layouts
}

// timeLayouts lists what may follow a date. Their tail is the sign of the zone, whose hours and minutes are z and w.
func timeLayouts() []layout {
	var layouts []layout
	for _, pattern := range []string{
		"", " hh:mm:ss", " h:mm:ss", " hh:mm", " h:mm", "Thh:mm:ss", "Thh:mm", "Thh:mm:ssZ", "Thh:mm:ss.fff",
		"Thh:mm:ss.fffZ", " hh:mm:ss+zz", " hh:mm:ss+zz:ww", "Thh:mm:ss+zz:ww",
	} {
		layouts = append(layouts, layout{pattern, "+1"})
		if strings.Contains(pattern, "+") {
			layouts = append(layouts, layout{strings.Replace(pattern, "+", "-", 1), "-1"})
		}
	}
	for digits := range 6 {
		layouts = append(layouts, layout{" hh:mm:ss.f" + strings.Repeat("f", digits), "+1"})
	}
	return layouts
}

// dateValue counts days since 1970 by arithmetic, since databases share no date functions.
func (f *cellFormula) dateValue() string {
	shape := f.keep("shape", f.join(f.replaced(f.shape(f.cell), "T", " "), f.quoted(" ")))
	var branches []branch
	for _, l := range dateLayouts(f.Dates) {
		size := len(l.pattern)
		result := f.join(f.rearranged(f.cell, l, "yyyy", "mm", "dd"), f.after(f.cell, size))
		branches = append(branches, branch{f.is(f.part(shape, 0, size+1), l.shape()+" "), result})
	}
	date := f.keep("date", f.cases(f.none(), branches...))
	seconds := f.seconds(f.after(date, len("yyyymmdd0")))
	months, day := f.keep("months", f.months(date)), f.field(date, 6, 2)
	first := f.firstDay(months)
	isInMonth := f.all(day+" >= 1", first+" + "+day+" <= "+f.firstDay("("+months+" + 1)"))
	moment := fmt.Sprintf("((%s + %s - 1) * 86400 + %s) / 86400", first, day, seconds)
	days := f.keep("days", f.cases(f.none(), branch{isInMonth, moment}))
	var declared []branch
	for _, code := range f.missingDates() {
		declared = append(declared, branch{days + " = " + f.constant(code), f.none()})
	}
	return f.cases(f.parsedValue(days), declared...)
}

// months counts from March of the year 0, so that a leap day ends its year.
func (f *cellFormula) months(date string) string {
	year, month := f.field(date, 0, 4), f.field(date, 4, 2)
	isShort := f.is(f.part(date, 8, 1), "1")
	whole := f.cases(f.none(),
		branch{f.all(isShort, year+" < 69"), year + " + 2000"},
		branch{isShort, year + " + 1900"},
		branch{year + " >= 1000", year})
	return f.cases(f.none(), branch{f.all(month+" >= 1", month+" <= 12"), whole + " * 12 + " + month + " - 3"})
}

// firstDay is the start of a month, in days since 1970.
func (f *cellFormula) firstDay(months string) string {
	years := func(count int) string { return f.floor(months + " / " + f.constant(float64(12*count))) }
	inYear := f.floor(fmt.Sprintf("(153 * (%s - 12 * %s) + 2) / %s", months, years(1), f.constant(5)))
	return fmt.Sprintf("(365 * %s + %s - %s + %s + %s - 719468)", years(1), years(4), years(100), years(400), inYear)
}

// seconds reads a time of day, and counts from midnight in UTC.
func (f *cellFormula) seconds(text string) string {
	time := f.inLayout(text, timeLayouts(), "hh", "mm", "ss", "zz", "ww")
	hour, minute, second := f.field(time, 0, 2), f.field(time, 2, 2), f.field(time, 4, 2)
	zoneHours, zoneMinutes, sign := f.field(time, 6, 2), f.field(time, 8, 2), f.field(time, 10, 2)
	isValid := f.all(hour+" < 24", minute+" < 60", second+" < 60", zoneHours+" < 24", zoneMinutes+" < 60")
	sum := fmt.Sprintf("3600 * %s + 60 * %s + %s - %s * (3600 * %s + 60 * %s)",
		hour, minute, second, sign, zoneHours, zoneMinutes)
	return f.cases(f.none(), branch{isValid, sum})
}

// minutes reads a duration such as 1:30 or 1:30:05, and is otherwise the cell's number.
func (f *cellFormula) minutes(number string) string {
	divisor := "01"
	if f.Clock == cell.MinutesSeconds {
		divisor = "60"
	}
	var layouts []layout
	for _, hours := range []string{"h", "hh", "hhh", "hhhh"} {
		layouts = append(layouts, layout{hours + ":mm", divisor}, layout{hours + ":mm:ss", "01"})
	}
	time := f.inLayout(f.cell, layouts, "hhhh", "mm", "ss")
	minute, second := f.field(time, 4, 2), f.field(time, 6, 2)
	sum := fmt.Sprintf("(60 * %s + %s + %s / 60) / %s", f.field(time, 0, 4), minute, second, f.field(time, 8, 2))
	return f.cases(f.none(),
		branch{f.lacks(f.cell, f.quoted(":")), number},
		branch{f.all(minute+" < 60", second+" < 60"), sum})
}

// inLayout rearranges text by whichever layout it has.
func (f *cellFormula) inLayout(text string, layouts []layout, fields ...string) string {
	shape := f.keep("time_shape", f.shape(text))
	var branches []branch
	for _, l := range layouts {
		branches = append(branches, branch{f.is(shape, l.shape()), f.rearranged(text, l, fields...)})
	}
	return f.keep("time", f.cases(f.none(), branches...))
}
