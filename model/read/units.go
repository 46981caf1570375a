package read

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"logitlab/model/cell"
)

// withUnit returns the reading under which a column's words are numbers: with one unit, or as durations.
// It reports false if there is none. A few such cells among plain numbers are no evidence, since those may
// count something else, unless the column's name says what.
func (c *column) withUnit(reading cell.Reading, e numberEvidence) (cell.Reading, bool) {
	if reading.Suffix != "" || reading.Clock != "" || e.words == 0 {
		return reading, false
	}
	sampled := 0
	for _, w := range e.sample {
		sampled += w.count
	}
	plain := e.tally.count() - e.tally.durations
	outnumbersPlain := func(cells int) bool { return 2*cells > sampled && cells*e.words > plain*sampled }
	unit, withUnit := commonestUnit(e.sample)
	if c.trained != nil {
		// Its numbers were plain, so they may count anything. One unit throughout reads as a clean file would.
		fits := c.trained.Unit == "" || cell.UnitKey(c.trained.Unit) == cell.UnitKey(unit)
		reading.Suffix = unit
		return reading, unit != "" && fits && (plain == 0 && outnumbersPlain(withUnit) || c.namesUnit(unit))
	}
	if clock, durations := c.clockOf(e.sample); durations > withUnit && outnumbersPlain(durations) {
		reading.Clock = clock
		return reading, true
	}
	reading.Suffix = unit
	return reading, unit != "" && (outnumbersPlain(withUnit) || c.namesUnit(unit))
}

// commonestUnit returns the commonest spelling of the unit that most cells have, and the number of those cells.
func commonestUnit(words []word) (unit string, cells int) {
	byKey, bySpelling := map[string]int{}, map[string]int{}
	for _, w := range words {
		found := cell.ParseMeasure(w.text, cell.DecimalPoint).Unit
		if found == "" {
			continue
		}
		key := cell.UnitKey(found)
		byKey[key] += w.count
		bySpelling[found] += w.count
		isSame := key == cell.UnitKey(unit)
		if isSame && bySpelling[found] > bySpelling[unit] || !isSame && byKey[key] > cells {
			unit = found
		}
		cells = max(cells, byKey[key])
	}
	return unit, cells
}

func (c *column) namesUnit(unit string) bool {
	isBetweenWords := func(r rune) bool { return !unicode.IsLetter(r) && r != '/' }
	words := strings.FieldsFunc(c.Name+" "+c.Unit, isBetweenWords)
	if c.Unit == "" && namesAnAge.MatchString(c.Name+"|"+c.Label) && !namesShortSpans.MatchString(c.Name+" "+c.Label) {
		words = append(words, "years")
	}
	return slices.ContainsFunc(words, func(w string) bool { return cell.UnitKey(w) == cell.UnitKey(unit) })
}

var (
	namesSeconds = regexp.MustCompile(`(?i)m:ss|min:sec|pace|(^|[^\pL])lap`)
	// An age counts years, unless its name says otherwise.
	namesAnAge      = regexp.MustCompile(`(?i)(^|[^\pL])(age|how old)($|[^\pL])`)
	namesShortSpans = regexp.MustCompile(`(?i)month|week|day|gestation|(^|[^\pL])(mos?|wks?|[dmw])($|[^\pL])`)
)

// clockOf counts the cells that are durations. A few values such as 1:20 and 1:40 may as well be ratios, and are not.
func (c *column) clockOf(words []word) (clock cell.Clock, cells int) {
	// byForm holds each spelling's minutes, with 1:30 as hours and minutes.
	var byForm [cell.InWords + 1][]float64
	spellings := 0
	for _, w := range words {
		if minutes, form := cell.ParseDuration(w.text, cell.HoursMinutes); form != cell.NotDuration {
			byForm[form] = append(byForm[form], minutes)
			cells += w.count
			spellings++
		}
	}
	short, full := byForm[cell.TwoParts], byForm[cell.WithSeconds]
	switch {
	case len(short) == spellings && spellings <= fewNumbers && 2*spellings <= cells:
		return "", 0
	case short != nil && full != nil && haveLostHours(short, full):
		return cell.MinutesSeconds, cells
	case short != nil && full == nil && namesSeconds.MatchString(c.Name):
		return cell.MinutesSeconds, cells
	}
	return cell.HoursMinutes, cells
}

// haveLostHours tells 59:30 beside 1:02:10 from 11:44 beside 17:09:30, which has lost its seconds instead.
// The reading that brings the cells nearer to those written in full is the right one.
func haveLostHours(short, full []float64) bool {
	middle := func(minutes []float64) float64 { return slices.Sorted(slices.Values(minutes))[len(minutes)/2] }
	return middle(short) > math.Sqrt(60)*middle(full)
}
