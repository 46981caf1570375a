package model

import (
	"math"
	"slices"
	"sort"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"logitlab/model/table"
)

// Gap is a combination of two answers that the training rows lack, although each is common enough alone.
type Gap struct {
	// First and Second are positions among the questions.
	First, Second int
	// Choice is the first's answer, or AnyAnswer where that is a number.
	Choice int
	// The gap is where second - Slope * first lies from Low to High.
	Slope, Low, High float64
}

// AnyAnswer is the Choice of a gap between two numbers.
const AnyAnswer = -1

// Holds reports answers that fall in the gap.
func (g Gap) Holds(places []float64) bool {
	first := places[g.First]
	rest := places[g.Second] - g.Slope*first
	return (g.Choice == AnyAnswer || first == float64(g.Choice)) && rest >= g.Low && rest <= g.High
}

const (
	// These bound the time that the search takes, and the size of what it finds.
	mostGapQuestions, mostGapChoices, mostGaps = 30, 50, 500
	// expectedInGap is the fewest rows that a gap would hold if the answers were unrelated.
	// Chance leaves so many out once in 20,000 times.
	expectedInGap = 10
	// closeCorrelation is that from which two numbers keep each other within a band.
	closeCorrelation = 0.6
)

// findGaps looks at each pair of questions. The gaps that would hold the most rows come first.
func (s *sampledAnswers) findGaps() []Gap {
	search := gapSearch{sampledAnswers: s, sorted: map[int][]float64{}, expected: map[Gap]float64{}}
	for first := range s.questions {
		for second := range s.questions {
			search.compare(first, second)
		}
	}
	gaps := search.found
	sort.SliceStable(gaps, func(a, b int) bool { return search.expected[gaps[a]] > search.expected[gaps[b]] })
	return gaps[:min(len(gaps), mostGaps)]
}

type gapSearch struct {
	*sampledAnswers
	// sorted holds some of a question's places in order, once they have been asked for.
	sorted   map[int][]float64
	found    []Gap
	expected map[Gap]float64
}

func (s *gapSearch) compare(first, second int) {
	firstChoices, secondChoices := len(s.questions[first].Choices), len(s.questions[second].Choices)
	switch {
	case max(firstChoices, secondChoices) > mostGapChoices:
	case s.questions[first].Kind == table.Text || s.questions[second].Kind == table.Text:
	case firstChoices > 0 && secondChoices == 0:
		s.compareRanges(first, second)
	case first >= second:
	case firstChoices > 0:
		s.compareChoices(first, second)
	case secondChoices == 0:
		s.compareNumbers(first, second)
	}
}

func (s *gapSearch) add(g Gap, expected float64) {
	if expected >= expectedInGap {
		s.found = append(s.found, g)
		s.expected[g] = expected
	}
}

// addForChoice takes the number of rows that have the gap's choice.
func (s *gapSearch) addForChoice(g Gap, rows float64) {
	if q := &s.questions[g.Second]; rows < expectedInGap || q.IsOutside(g.Low) && q.IsOutside(g.High) {
		return
	}
	sorted := s.sortedPlaces(g.Second)
	within := sort.SearchFloat64s(sorted, above(g.High)) - sort.SearchFloat64s(sorted, g.Low)
	s.add(g, rows*float64(within)/float64(len(sorted)))
}

func (s *gapSearch) sortedPlaces(question int) []float64 {
	const enough = 2000
	if s.sorted[question] == nil {
		s.sorted[question] = slices.DeleteFunc(thinned(s.places[question], enough), math.IsNaN)
		slices.Sort(s.sorted[question])
	}
	return s.sorted[question]
}

// thinned returns a new list of at most so many values, evenly spread.
func thinned[T any](values []T, most int) []T {
	kept := make([]T, min(most, len(values)))
	for i := range kept {
		kept[i] = values[i*len(values)/len(kept)]
	}
	return kept
}

func above(x float64) float64 { return math.Nextafter(x, math.Inf(1)) }

func below(x float64) float64 { return math.Nextafter(x, math.Inf(-1)) }

// eachPair passes over the rows that answer both questions.
func (s *gapSearch) eachPair(first, second int, use func(a, b float64)) {
	for at, a := range s.places[first] {
		if b := s.places[second][at]; !math.IsNaN(a + b) {
			use(a, b)
		}
	}
}

func (s *gapSearch) compareChoices(first, second int) {
	counts := Columns(len(s.questions[first].Choices), len(s.questions[second].Choices))
	s.eachPair(first, second, func(a, b float64) { counts[int(a)][int(b)]++ })
	for choice, beside := range counts {
		rows := floats.Sum(beside)
		for other, count := range beside {
			if count == 0 {
				g := Gap{First: first, Second: second, Choice: choice, Low: float64(other), High: float64(other)}
				s.addForChoice(g, rows)
			}
		}
	}
}

// compareRanges finds the numbers beyond those that go with each choice.
func (s *gapSearch) compareRanges(first, second int) {
	type span struct{ rows, least, most float64 }
	spans := slices.Repeat([]span{{least: math.Inf(1), most: math.Inf(-1)}}, len(s.questions[first].Choices))
	s.eachPair(first, second, func(a, b float64) {
		seen := &spans[int(a)]
		seen.rows++
		if b < seen.least {
			seen.least = b
		}
		if b > seen.most {
			seen.most = b
		}
	})
	for choice, seen := range spans {
		if seen.rows == 0 {
			continue
		}
		// The margin allows for chance, and hides the rows at the ends.
		margin := (seen.most - seen.least) / 20
		q := &s.questions[second]
		least := min(seen.least, q.Rounded(seen.least-margin))
		most := max(seen.most, q.Rounded(seen.most+margin))
		for _, g := range outside(Gap{First: first, Second: second, Choice: choice}, least, most) {
			s.addForChoice(g, seen.rows)
		}
	}
}

// compareNumbers finds what lies beside the band that two closely related numbers keep to.
func (s *gapSearch) compareNumbers(first, second int) {
	const glance = 200
	step := max(1, s.Len()/glance)
	var x, y []float64
	for at := 0; at < s.Len(); at += step {
		if a, b := s.places[first][at], s.places[second][at]; !math.IsNaN(a + b) {
			x = append(x, a)
			y = append(y, b)
		}
	}
	if len(x) < 3*smallestGroup || !(math.Abs(stat.Correlation(x, y, nil)) >= closeCorrelation) {
		return
	}
	_, slope := stat.LinearRegression(x, y, nil, false)
	least, most := math.Inf(1), math.Inf(-1)
	s.eachPair(first, second, func(a, b float64) {
		least = min(least, b-slope*a)
		most = max(most, b-slope*a)
	})
	// Rounding a typed value must not count as leaving the band.
	margin := (most-least)/20 + s.questions[second].SD/20
	band := Gap{First: first, Second: second, Choice: AnyAnswer, Slope: slope}
	for _, g := range outside(band, least-margin, most+margin) {
		s.add(g, float64(s.Len())/10)
	}
}

// outside returns the gaps on both sides of a range.
func outside(g Gap, least, most float64) []Gap {
	const far = 1e300
	lower, upper := g, g
	lower.Low, lower.High = -far, below(least)
	upper.Low, upper.High = above(most), far
	return []Gap{lower, upper}
}
