package cell

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"logitlab/model/phrase"
)

// Reading is how a column's cells were read. A model keeps it, and reads every later cell by it.
type Reading struct {
	// Decimal is empty if no cell had a mark.
	Decimal Decimal `json:"decimal,omitempty"`
	// Grouped tells that thousands were marked.
	Grouped bool `json:"grouped,omitempty"`
	// AgainstFile tells that the rest of the file had the other decimal mark, and so says nothing about this column.
	AgainstFile bool `json:"against_file,omitempty"`
	// Dates is empty if no cell needed an order.
	Dates DateOrder `json:"dates,omitempty"`
	// Suffix is the unit that may follow each number, as in "71 years".
	Suffix string `json:"suffix,omitempty"`
	// Clock is set for durations.
	Clock  Clock     `json:"clock,omitempty"`
	Limits LimitRule `json:"limits,omitempty"`
	// StoredPercents takes a workbook's 35% as the 0.35 that it stores, and its 6:00 as 0.25 of a day,
	// as models of version 1 learned them.
	StoredPercents bool `json:"stored_percents,omitempty"`
	// MissingCodes lists the codes that were declared missing, and MissingRange a range of such numbers.
	MissingCodes []string    `json:"missing_codes,omitempty"`
	MissingRange *[2]float64 `json:"missing_range,omitempty"`
	// Listed is set for a yes/no column that tells whether the cell lists one answer among several.
	Listed *Listed `json:"listed,omitempty"`
}

// LimitRule says what a value beyond a laboratory's limit, such as <1, counts as. The default is AtLimit.
type LimitRule string

// The rules. A value above an upper limit is never halved.
const (
	AtLimit      LimitRule = "limit"
	HalfLimit    LimitRule = "half"
	MissingLimit LimitRule = "missing"
)

// LimitRules lists every rule.
var LimitRules = []LimitRule{AtLimit, HalfLimit, MissingLimit}

// Check refuses a reading from outside that has no meaning.
func (r *Reading) Check() error {
	if r.Listed != nil && r.Listed.Mark == "" {
		return errors.New("a list of answers needs a mark between them")
	}
	return cmp.Or(
		phrase.OneOf("the decimal mark", r.Decimal, Decimals...),
		phrase.OneOf("the date order", r.Dates, DayFirst, MonthFirst),
		phrase.OneOf("the form of a duration", r.Clock, HoursMinutes, MinutesSeconds),
		phrase.OneOf("a value beyond a limit", r.Limits, LimitRules...))
}

// MissingNumbers returns the declared codes that are numbers.
func (r *Reading) MissingNumbers() []float64 {
	var numbers []float64
	for _, code := range r.MissingCodes {
		numbers = append(numbers, ParseTyped(code)...)
	}
	return numbers
}

// Status says whether a cell gave a value.
type Status uint8

// The statuses.
const (
	Present Status = iota
	Missing
	// Unreadable is a cell that holds something other than what its column does.
	Unreadable
)

// Reader reads cells by a Reading. It is for one goroutine.
type Reader struct {
	Reading
	missingWords   []string
	missingNumbers []float64
	unit           string
	dates          DateReader
}

// NewReader returns a reader of cells.
func (r Reading) NewReader() *Reader {
	reader := &Reader{Reading: r, missingNumbers: r.MissingNumbers(), unit: UnitKey(r.Suffix)}
	reader.Decimal = cmp.Or(r.Decimal, DecimalPoint)
	reader.dates.Order = r.Dates
	for _, code := range r.MissingCodes {
		reader.missingWords = append(reader.missingWords, Key(code))
	}
	return reader
}

// DeclaresNumbers reports whether any number stands for a missing value.
func (r *Reader) DeclaresNumbers() bool { return len(r.missingNumbers) > 0 || r.MissingRange != nil }

// DeclaresNumber reports a number that stands for a missing value.
func (r *Reader) DeclaresNumber(value float64) bool {
	inRange := r.MissingRange != nil && value >= r.MissingRange[0] && value <= r.MissingRange[1]
	return inRange || slices.Contains(r.missingNumbers, value)
}

// Declares reports a cell that was declared to be missing.
func (r *Reader) Declares(text string) bool {
	if len(r.missingWords) > 0 && slices.Contains(r.missingWords, Key(text)) {
		return true
	}
	if !r.DeclaresNumbers() {
		return false
	}
	number := bareNumber(text, DecimalBoth)
	return number.Form != NotNumber && r.DeclaresNumber(number.Value)
}

// IsMissing reports a usual or declared spelling of a missing value.
func (r *Reader) IsMissing(text string) bool { return SpellsMissing(text) || r.Declares(text) }

// Number reads a cell of a column of numbers. Its Value is NaN unless it is Present.
func (r *Reader) Number(text string) (Number, Status) {
	number := r.parse(text)
	switch {
	case number.Form == NotNumber:
		return Number{Value: math.NaN()}, r.absence(text)
	case number.Bound == 0 && r.DeclaresNumber(number.Value), number.Bound != 0 && r.Declares(text):
		return Number{Value: math.NaN()}, Missing
	case number.Bound != 0 && r.Limits == MissingLimit:
		number.Value = math.NaN()
		return number, Missing
	case number.Bound < 0 && r.Limits == HalfLimit:
		number.Value /= 2
	}
	return number, Present
}

func (r *Reader) parse(text string) Number {
	if r.Clock != "" {
		if minutes, form := ParseDuration(text, r.Clock); form != NotDuration {
			return Number{Value: minutes, Form: Unspelt}
		}
	}
	measure := ParseMeasure(text, r.Decimal)
	if measure.Unit != "" && UnitKey(measure.Unit) != r.unit {
		return Number{}
	}
	return measure.Number
}

// Date reads a cell of a column of dates, as days since 1970. Those are NaN unless it is Present.
func (r *Reader) Date(text string) (float64, Status) {
	days, ok := r.dates.Read(text)
	if !ok || r.Declares(text) {
		return math.NaN(), r.absence(text)
	}
	return days, Present
}

func (r *Reader) absence(text string) Status {
	if r.IsMissing(text) {
		return Missing
	}
	return Unreadable
}
