package model

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"logitlab/model/design"
	"logitlab/model/kernel"
)

// Population is what a form knows of the training rows as a whole. It holds none of them.
type Population struct {
	// Start has a place for each of the form's questions. Together they make an ordinary case that could exist.
	Start []float64
	Gaps  []Gap

	typical Case
}

const (
	// smallestGroup is the fewest rows that anything is told of, so that nothing tells of one person.
	smallestGroup = 10
	// The rows that are looked at for gaps, and for the start.
	gapRows, startRows = 8000, 1000
)

// learnPopulation returns nil if there are too few rows to tell of.
func (f *Fit) learnPopulation(ctx context.Context) (*Population, error) {
	if f.Problem.Data.Len() < smallestGroup {
		return nil, nil
	}
	form := f.NewForm()
	count := len(form.Questions)
	many, err := f.survey(ctx, form, min(count, mostGapQuestions), gapRows)
	if err != nil {
		return nil, err
	}
	few, err := f.survey(ctx, form, count, startRows)
	if err != nil {
		return nil, err
	}
	gaps := many.findGaps()
	return form.NewPopulation(few.findStart(gaps), gaps)
}

// NewPopulation refuses a start or a gap that does not fit the form.
func (f *Form) NewPopulation(start []float64, gaps []Gap) (*Population, error) {
	count := len(f.Questions)
	isAstray := func(g Gap) bool { return min(g.First, g.Second) < 0 || max(g.First, g.Second) >= count }
	if len(start) != count || slices.ContainsFunc(gaps, isAstray) {
		return nil, errors.New("the account of its rows does not match its inputs")
	}
	for i, place := range start {
		choices := float64(len(f.Questions[i].Choices))
		if !design.AreUsable(place) || choices > 0 && (place < 0 || place >= choices) {
			return nil, errors.New("its starting case is not usable")
		}
	}
	return &Population{Start: start, Gaps: gaps, typical: f.Fill(start).Case}, nil
}

// survey holds the answers that some training rows give to a form's first questions.
type survey struct {
	questions []Question
	// places has a column for each question.
	places [][]float64
	design.Observations
}

func (f *Fit) survey(ctx context.Context, form *Form, questions, rows int) (*survey, error) {
	s := &survey{questions: form.Questions[:questions], Observations: f.Problem.Data.Sample(rows)}
	s.places = Columns(questions, s.Len())
	return s, kernel.Each(ctx, questions, func(_, i int) error {
		q := &s.questions[i]
		for at := range s.places[i] {
			place, found := q.placeOf(f.transform.Value(f.Problem.Data.Frame, q.Reads[0], s.Rows.At(at)))
			if !found {
				place = math.NaN()
			}
			s.places[i][at] = place
		}
		return nil
	})
}

// findStart answers the choices and then the numbers, each as the rows do that are like the case so far.
// So a non-smoker smokes no cigarettes.
func (s *survey) findStart(gaps []Gap) []float64 {
	start := slices.Repeat([]float64{math.NaN()}, len(s.questions))
	alike := make([]int, s.Len())
	for at := range alike {
		alike[at] = at
	}
	for _, i := range s.choicesFirst() {
		candidates := s.candidates(i, alike)
		start[i] = candidates[0]
		for _, place := range candidates {
			if fitsIn(gaps, start, i, place) {
				start[i] = place
				break
			}
		}
		same := slices.DeleteFunc(slices.Clone(alike), func(at int) bool { return s.places[i][at] != start[i] })
		if len(same) >= smallestGroup && (s.questions[i].Choices != nil || 2*len(same) > len(alike)) {
			alike = same
		}
	}
	return start
}

func (s *survey) choicesFirst() []int {
	var choices, numbers []int
	for i := range s.questions {
		if s.questions[i].Choices != nil {
			choices = append(choices, i)
		} else {
			numbers = append(numbers, i)
		}
	}
	return append(choices, numbers...)
}

// fitsIn reports an answer that falls in no gap beside the answers so far.
func fitsIn(gaps []Gap, places []float64, question int, place float64) bool {
	tried := slices.Clone(places[:min(len(places), mostGapQuestions)])
	if question >= len(tried) {
		return true
	}
	tried[question] = place
	return !slices.ContainsFunc(gaps, func(g Gap) bool {
		return (g.First == question || g.Second == question) && g.Holds(tried)
	})
}

// candidates lists some rows' ordinary answers to a question, the most ordinary first.
func (s *survey) candidates(question int, rows []int) []float64 {
	q := &s.questions[question]
	totals := map[float64]float64{}
	for _, at := range rows {
		if place := s.places[question][at]; !math.IsNaN(place) {
			totals[place] += s.Weight(at)
		}
	}
	places := slices.Sorted(maps.Keys(totals))
	if q.Choices != nil {
		places = slices.DeleteFunc(places, func(place float64) bool { return q.Text(place) == "" })
		slices.SortStableFunc(places, func(a, b float64) int { return cmp.Compare(totals[b], totals[a]) })
	} else if len(places) > 0 {
		places = middleValues(q, places, totals)
	}
	return append(places, q.Typical())
}

// middleValues returns the median and some values around it. They are rounded, unless many rows share them.
func middleValues(q *Question, values []float64, totals map[float64]float64) []float64 {
	weights := make([]float64, len(values))
	for i, value := range values {
		weights[i] = totals[value]
	}
	var middle []float64
	for _, share := range []float64{0.5, 0.4, 0.6, 0.25, 0.75, 0.1, 0.9} {
		value := stat.Quantile(share, stat.Empirical, values, weights)
		if rounded := q.Rounded(value); totals[value] < smallestGroup && !q.IsOutside(rounded) {
			value = rounded
		}
		middle = append(middle, value)
	}
	return middle
}
