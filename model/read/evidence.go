package read

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/table"
)

// word is a cell's text, and how many cells it stands for.
type word struct {
	text  string
	count int
}

// numberEvidence is what tells a column of numbers from one of labels, however it was gathered.
type numberEvidence struct {
	tally numberTally
	// words counts the cells that are neither numbers nor missing, and sample holds the first spellings.
	words  int
	sample []word
	// values holds the different numbers, if they are few and may matter.
	values []float64
	// fractions counts the numbers that are not whole, where values is set.
	fractions int
}

const (
	// So few different numbers may be classes, and so many may be lists of ticked answers.
	fewNumbers = 10
	fewLists   = 200
	// mostAnswers is the number of boxes that a question may have.
	mostAnswers = 30
)

func (c *gathered) numberEvidence() numberEvidence {
	e := numberEvidence{tally: c.tally, words: c.words}
	position := map[string]int{}
	for _, unread := range c.unreadable[:min(len(c.unreadable), sampledWords)] {
		key := strings.ToLower(unread.Text)
		if _, seen := position[key]; !seen {
			position[key] = len(e.sample)
			e.sample = append(e.sample, word{text: unread.Text})
		}
		e.sample[position[key]].count++
	}
	if e.words > 0 || e.tally.bounded > 0 || e.tally.forms[cell.CommaStyle] > 0 {
		e.values = table.DistinctValues(c.numbers, fewLists, nil)
	}
	if e.values != nil {
		for _, value := range c.numbers {
			e.fractions += count(value > math.Floor(value))
		}
	}
	return e
}

// labelCounts returns each label's number of cells, once all have been gathered.
func (c *gathered) labelCounts() []int {
	if c.counts == nil {
		c.counts = table.CountCodes(c.codes, len(c.labels))
	}
	return c.counts
}

// eachLabel calls use with each label and its count, until that returns false.
func (c *gathered) eachLabel(use func(word) bool) {
	for code, count := range c.labelCounts() {
		if !use(word{c.labels[code], count}) {
			return
		}
	}
}

// numbersAmongLabels reads gathered labels as numbers. It gives up once most are not.
func (c *gathered) numbersAmongLabels(reading cell.Reading) numberEvidence {
	var e numberEvidence
	reader, values := reading.NewReader(), map[float64]bool{}
	c.eachLabel(func(label word) bool {
		number, status := reader.Number(label.text)
		if status == cell.Unreadable {
			e.words += label.count
			e.sample = append(e.sample, label)
		} else if number.Form != cell.NotNumber {
			e.tally.add(number, label.text, label.count)
			e.fractions += label.count * count(number.Value > math.Floor(number.Value))
		}
		if status == cell.Present && len(values) <= fewLists && !values[number.Value] {
			values[number.Value] = true
			e.values = append(e.values, number.Value)
		}
		return len(e.sample) < sampledWords || e.words <= e.tally.count()
	})
	if len(values) > fewLists {
		e.values = nil
	}
	return e
}

func (e numberEvidence) hasFewValues() bool { return e.values != nil && len(e.values) <= fewNumbers }

var idNames = regexp.MustCompile(`(^|[^\pL])(?i:id|ids|uuid|guid|zip|zipcode|postcode|code|key|nr|no|num|number|` +
	`index|idx|rownames?|row|obs|case|subject|rowid|userid|caseid|patientid|customerid|номер|код)[^\pL]*$|` +
	`\p{Ll}(ID|Id)$|^(?i:id)[_ .]|^(?i:row[._ ]names?)$|编号|序号|^Unnamed: 0$|^#$`)

// NamesAnID reports a column name that usually stands above identifiers.
func NamesAnID(name string) bool { return idNames.MatchString(name) }

// holdsCodes reports whole numbers that are too long to hold, or whose leading zeros matter.
func (e numberEvidence) holdsCodes(name string) bool {
	forms := e.tally.forms
	padded := forms[cell.PaddedWhole]
	oftenPadded := padded > 0 && 20*padded >= e.tally.count()
	paddedID := padded+forms[cell.PaddedPair] > 0 && NamesAnID(name)
	return !e.tally.hasMarks() && (forms[cell.LongWhole] > 0 || oftenPadded || paddedID)
}

// holdsOpenClasses reports a class such as 3+ or >2 beside a few numbers such as 0, 1 and 2.
func (e numberEvidence) holdsOpenClasses() bool {
	const fewClasses = 5
	numbers := e.tally.count()
	wordsRepeat := e.words > 2*len(e.sample) && 50*e.words > numbers
	boundsRepeat := e.tally.bounded > 2 && len(e.values) <= fewClasses && !e.tally.hasMarks()
	return e.hasFewValues() && (wordsRepeat || boundsRepeat || e.tally.bounded == numbers)
}

// holdsNumbers decides whether a column holds numbers.
func (e numberEvidence) holdsNumbers(name string) bool {
	numbers := e.tally.count()
	switch {
	case e.holdsCodes(name), e.holdsOpenClasses():
		return false
	case 9*e.words <= numbers, e.words == 1 && numbers >= 3:
		return true
	}
	fewKindsOfWord := e.words <= numbers && len(e.sample) <= 3
	return fewKindsOfWord && !e.hasFewValues()
}

// dateEvidence is what tells a column of dates from one of labels.
type dateEvidence struct {
	tally dateTally
	// words counts the cells that are no date in either order.
	words int
}

func (c *gathered) dateEvidence() dateEvidence {
	e := dateEvidence{tally: c.dateTally, words: c.words - c.dateTally.monthOnly}
	if c.Dates == cell.MonthFirst {
		e.words = c.words - c.dateTally.dayOnly
	}
	return e
}

// datesAmongLabels reads gathered labels as dates. It gives up early on labels that are mostly not.
func (c *gathered) datesAmongLabels() dateEvidence {
	var e dateEvidence
	reader, labels, failures := newCellReader(c.plan), 0, 0
	c.eachLabel(func(label word) bool {
		found, status := reader.date(&format.Row{Texts: []string{label.text}}, 0)
		e.tally.add(found, label.text, label.count)
		labels++
		if status == cell.Unreadable && math.IsNaN(found.dayFirst) && math.IsNaN(found.monthFirst) {
			e.words += label.count
			failures++
		}
		if failures > 20+labels/4 {
			e = dateEvidence{}
			return false
		}
		return true
	})
	return e
}

func (e dateEvidence) holdsDates() bool {
	againstOrder := min(e.tally.dayOnly, e.tally.monthOnly)
	readable, unreadable := e.tally.count-againstOrder, e.words+againstOrder
	return readable > 0 && unreadable <= max(readable/9, min(1, readable/3))
}

var longList = regexp.MustCompile(`^[1-9]\d?(,[1-9]\d?){2,}$`)

// listsAnswers tells cells such as "1,3", for several ticked answers, from numbers with decimal commas.
// Tools write such lists in rising order. Where the file's decimals are points, one such cell is enough.
func (e numberEvidence) listsAnswers(commasAreForeign bool) bool {
	const enoughPairs = 6
	hasZeroDecimals := e.tally.forms[cell.CommaStyle] > e.fractions // as in the grade 2,0
	if e.values == nil || e.tally.forms[cell.PointStyle] > 0 || e.tally.hasUnsure() || hasZeroDecimals {
		return false
	}
	pairs, rising, halves := 0, 0, 0
	for _, value := range e.values {
		first, second, isPair := pairOf(value)
		if value < 0 || value >= 100 || isPair && (min(first, second) < 1 || max(first, second) > mostAnswers) {
			return false
		}
		pairs += count(isPair)
		rising += count(isPair && first < second)
		halves += count(second == 5)
	}
	if slices.ContainsFunc(e.sample, func(w word) bool { return longList.MatchString(w.text) }) {
		return true
	}
	return rising == pairs && halves < pairs && (pairs >= enoughPairs || commasAreForeign)
}

// pairOf splits a number that was read from a cell such as "3,4". It takes x.1 for x,10.
func pairOf(value float64) (first, second int, isPair bool) {
	hundredths := value*100 - math.Floor(value)*100
	first, second = int(value), int(math.Round(hundredths))
	switch {
	case value == math.Floor(value):
		return first, 0, false
	case second < 10 || math.Abs(hundredths-float64(second)) > 1e-6:
		return first, 0, true
	case second%10 == 0 && second != 10:
		return first, second / 10, true
	}
	return first, second, true
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
