package table

import (
	"math"
	"regexp"
	"slices"
	"strings"
)

// evidence is what tells a column of numbers from one of labels, however it was gathered.
type evidence struct {
	tally tally
	// words counts the cells that are neither numbers nor missing, and wordKinds their spellings.
	words, wordKinds int
	// fewNumbers tells that there are so few different numbers that they may be classes.
	fewNumbers bool
}

const fewNumbers = 10

func (c *gathered) evidence() evidence {
	if c.mode == asNumbers {
		e := evidence{tally: c.tally, words: len(c.unreadable)}
		spellings := map[string]bool{}
		for _, cell := range c.unreadable[:min(len(c.unreadable), 1000)] {
			spellings[strings.ToLower(cell.Text)] = true
		}
		e.wordKinds = len(spellings)
		e.fewNumbers = e.words > 0 && distinctValues(c.numbers, fewNumbers, nil) != nil
		return e
	}
	var e evidence
	values := map[float64]bool{}
	for i, count := range countCodes(c.codes, len(c.labels)) {
		label := c.labels[i]
		value, form := readNumber(label, DecimalPoint)
		switch {
		case form != notNumber && !slices.Contains(c.codesOf.numbers, value):
			if e.tally.add(form, label, count); len(values) <= fewNumbers {
				values[value] = true
			}
		case !c.codesOf.amongNumbers(label):
			e.words, e.wordKinds = e.words+count, e.wordKinds+1
			if 2*e.words > len(c.codes) {
				return evidence{words: e.words}
			}
		}
	}
	e.fewNumbers = len(values) <= fewNumbers
	return e
}

var idNames = regexp.MustCompile(`(^|[^\pL])(?i:id|ids|uuid|guid|zip|zipcode|postcode|code|key|nr|no|num|number|index|idx|rownames?|row|obs|case|subject|` +
	`rowid|userid|caseid|patientid|customerid|номер|код)[^\pL]*$|\p{Ll}(ID|Id)$|^(?i:id)[_ .]|编号|序号|^Unnamed: 0$|^#$`)

// NamesAnID reports a column name that usually stands above identifiers.
func NamesAnID(name string) bool { return idNames.MatchString(name) }

// numeric decides whether a column holds numbers.
func (e evidence) numeric(name string) bool {
	numbers, forms := e.tally.numbers(), e.tally.forms
	if e.tally.countFrom(pointStyle) == 0 {
		padded := forms[paddedWhole]
		if forms[longWhole] > 0 || padded > 0 && 20*padded >= numbers || padded+forms[paddedPair] > 0 && NamesAnID(name) {
			return false
		}
	}
	switch {
	case e.words == 0:
		return true
	case e.fewNumbers && e.words > 2*e.wordKinds && 50*e.words > numbers:
		return false // a class such as 3+ beside 0, 1 and 2
	case 9*e.words <= numbers, e.words == 1 && numbers >= 3:
		return true
	}
	return !e.fewNumbers && e.words <= numbers && e.wordKinds <= 3
}

// mostlyDifferent reports labels that hardly repeat, as IDs and free text do.
func mostlyDifferent(labels, cells int) bool {
	return labels > 20 && 2*labels > cells || labels >= 3 && labels == cells
}

// settle chooses how each column is to be read, from what was gathered. It
// returns the cells in doubt, and whether any column has to be read again.
func (r *Reader) settle(g *gathering) (doubts []string, again bool) {
	found, numeric := make([]evidence, len(g.columns)), make([]bool, len(g.columns))
	var file tally
	for i, column := range g.columns {
		switch kind := r.columns[i].Kind; {
		case g.discard:
			found[i], numeric[i] = evidence{tally: column.tally}, column.mode == asNumbers
		case kind == "" || kind == Number:
			found[i] = column.evidence()
			numeric[i] = kind == Number || found[i].numeric(r.Layout.Names[i])
		}
		if numeric[i] {
			file.merge(&found[i].tally)
		}
	}
	doubts = make([]string, len(g.columns))
	for i, column := range g.columns {
		next := reading{mode: pick(column.mode == asNumbers, asLabels, column.mode)}
		if numeric[i] {
			if next = (reading{asNumbers, r.columns[i].Decimal}); next.decimal == "" {
				next.decimal, doubts[i] = decimalOf(&found[i].tally, &file, &r.Layout)
			}
		}
		again = again || next.mode != column.mode || next.decimal != column.decimal && numeric[i] && found[i].tally.hasUnsure()
		r.readings[i] = next
	}
	return doubts, again
}

// guessReadings settles the readings on the file's head, so that one pass over the rest is usually enough.
func (r *Reader) guessReadings(records []record) {
	r.readings = slices.Repeat([]reading{{mode: asLabels}}, len(r.Layout.Names))
	for i, column := range r.Layout.profile.columns {
		if column.words == 0 && r.columns[i].Kind == "" {
			r.readings[i] = reading{asNumbers, DecimalPoint}
		}
	}
	g := r.newGathering(len(records), false)
	worker, pass := g.newWorker(), scanner{layout: &r.Layout}
	for _, record := range records {
		record.cells = slices.Clone(record.cells)
		pass.sort(record, &batchNotes{}, worker)
	}
	_ = worker.Flush() // the capacity is the number of records
	r.settle(g)
	for i, column := range g.columns {
		allDifferent := column.mode == asNumbers || len(column.labels) >= g.rows-g.rows/100
		if r.readings[i].mode == asLabels && r.columns[i].Kind != Category && allDifferent && r.lines > 100_000 && g.rows > headRecords/2 &&
			(column.mode != asNumbers || distinctValues(column.numbers, g.rows-g.rows/100, nil) == nil) {
			r.readings[i].mode = asTexts
		}
	}
}

// endsInSums recognises a last row that totals the columns above it but has no label.
func (g *gathering) endsInSums() bool {
	last, sums, blanks := g.rows-1, 0, 0
	if last < 3 || g.discard {
		return false
	}
	misses := 0
	for _, column := range g.columns {
		switch {
		case column.mode != asNumbers:
			blanks += pick(isBlank(column.labels[column.codes[last]]), 1, 0)
		case math.IsNaN(column.numbers[last]):
			blanks++
		case totals(column.numbers):
			sums++
		default:
			if misses++; misses > 1 {
				return false
			}
		}
	}
	return sums >= 2 && misses == 0 || sums >= 1 && blanks > 0 && misses < sums
}

func totals(numbers []float64) bool {
	last, sum, parts := numbers[len(numbers)-1], 0.0, 0
	for _, x := range numbers[:len(numbers)-1] {
		if x != 0 && !math.IsNaN(x) {
			sum, parts = sum+x, parts+1
		}
	}
	return parts >= 3 && last != 0 && math.Abs(sum-last) <= 1e-6*math.Abs(last)
}
