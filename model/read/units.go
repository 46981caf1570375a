package read

import (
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
	return slices.ContainsFunc(words, func(w string) bool { return cell.UnitKey(w) == cell.UnitKey(unit) })
}

var namesSeconds = regexp.MustCompile(`(?i)m:ss|min:sec|pace|(^|[^\pL])lap`)

// clockOf counts the cells that are durations. A few values such as 1:20 and 1:40 may as well be ratios, and are not.
func (c *column) clockOf(words []word) (clock cell.Clock, cells int) {
	var byForm [cell.InWords + 1]int
	spellings := 0
	for _, w := range words {
		if _, form := cell.ParseDuration(w.text, ""); form != cell.NotDuration {
			byForm[form] += w.count
			cells += w.count
			spellings++
		}
	}
	if byForm[cell.TwoParts] == cells && spellings <= fewNumbers && 2*spellings <= cells {
		return "", 0
	}
	// Beside 1:02:10, a cell such as 59:30 has lost its hours.
	if byForm[cell.TwoParts] > 0 && (byForm[cell.WithSeconds] > 0 || namesSeconds.MatchString(c.Name)) {
		return cell.MinutesSeconds, cells
	}
	return cell.HoursMinutes, cells
}
