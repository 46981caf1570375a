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
	"logitlab/model/formula"
	"logitlab/model/kernel"
	"logitlab/model/table"
)

// Population is what a model keeps of the training rows as a whole. It holds none of them.
type Population struct {
	// Start has a place for each of the form's questions. Together they make an ordinary case that could exist.
	Start []float64
	Gaps  []Gap
	// Operands describes the questions that only formulas ask.
	Operands []SeenOperand
	// Target is the column that the target is or was made of, if a formula made that.
	Target *table.Operand

	typical Case
}

// SeenOperand is a column as it stood in training. A formula knows it only as it stood when the formula was made.
type SeenOperand struct {
	Question    int
	Label, Unit string
	Min, Max    float64
}

func (s SeenOperand) describe(q *Question) {
	q.Label = s.Label
	q.Unit = s.Unit
	q.Min, q.Max = s.Min, s.Max
}

const (
	// smallestGroup is the fewest rows that anything is told of, so that nothing tells of one person.
	smallestGroup = 10
	// The rows that are looked at for gaps, for the start, and for each of its numbers.
	gapRows, startRows, medianRows = 8000, 1000, 200
)

// learnPopulation returns nil if there are too few rows to tell of.
func (f *Fit) learnPopulation(ctx context.Context) (*Population, error) {
	if f.Problem.Data.Len() < smallestGroup {
		return nil, nil
	}
	form := f.NewForm()
	operands, err := f.seeOperands(form)
	if err != nil {
		return nil, err
	}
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
	start := few.findStart(gaps)
	return form.Adopt(Population{Start: start, Gaps: gaps, Operands: operands, Target: f.computedTarget()})
}

func (f *Fit) computedTarget() *table.Operand {
	column, err := f.Dataset.Table.Column(f.Target)
	if err == nil && column.Derived {
		column, err = f.Dataset.Table.Column(column.Lineage.Source)
	}
	if err != nil || column.Lineage.Formula == nil {
		return nil
	}
	kind := cmp.Or(column.Lineage.ReadAs, column.Kind)
	return &table.Operand{Name: column.Name, Kind: kind, Lineage: table.Lineage{Formula: column.Lineage.Formula}}
}

// seeOperands also brings the form's own questions up to date.
func (f *Fit) seeOperands(form *Form) ([]SeenOperand, error) {
	var all []SeenOperand
	t := f.Dataset.Table
	for i := range form.Questions {
		q := &form.Questions[i]
		if !form.Variables[q.Reads[0]].IsOperand {
			continue
		}
		seen := SeenOperand{Question: i, Label: q.Title(), Unit: q.Unit, Min: q.Min, Max: q.Max}
		isOwn := func(c *table.Column) bool { return c.SourceName() == q.SourceName() && c.Lineage.Listed == q.Listed }
		if at := slices.IndexFunc(t.Columns, isOwn); at >= 0 {
			seen.Label = t.Columns[at].Title()
			seen.Unit = t.Columns[at].Lineage.Unit
		}
		reader, err := form.readerOf(q, t)
		if err != nil {
			return nil, err
		}
		if q.Kind.Numeric() {
			seen.measure(reader, f.Problem.Data.Rows)
		}
		seen.describe(q)
		all = append(all, seen)
	}
	return all, nil
}

// measure narrows the range to that of some rows.
func (s *SeenOperand) measure(reader *answerReader, rows design.Rows) {
	least, most := math.Inf(1), math.Inf(-1)
	for at := range rows.Len() {
		if place := reader.place(rows.At(at)); !math.IsNaN(place) {
			least = min(least, place)
			most = max(most, place)
		}
	}
	if design.AreUsable(least, most) {
		s.Min, s.Max = least, most
	}
}

// Adopt returns a population that is ready for use. It refuses one that does not fit the form.
func (f *Form) Adopt(p Population) (*Population, error) {
	isAstray := func(question int) bool { return question < 0 || question >= len(f.Questions) }
	hasStrayGap := slices.ContainsFunc(p.Gaps, func(g Gap) bool { return isAstray(g.First) || isAstray(g.Second) })
	hasStrayOperand := slices.ContainsFunc(p.Operands, func(s SeenOperand) bool { return isAstray(s.Question) })
	if len(p.Start) != len(f.Questions) || hasStrayGap || hasStrayOperand {
		return nil, errors.New("the account of its rows does not match its inputs")
	}
	for i, place := range p.Start {
		choices := float64(len(f.Questions[i].Choices))
		if !design.AreUsable(place) || choices > 0 && (place < 0 || place >= choices) {
			return nil, errors.New("its starting case is not usable")
		}
	}
	if p.Target != nil {
		if err := formula.Check(p.Target.Formula); err != nil {
			return nil, err
		}
	}
	p.typical = f.Fill(p.Start).Case
	return &p, nil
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
		placeIn, err := f.placeFinder(form, i)
		if err != nil {
			return err
		}
		for at := range s.places[i] {
			s.places[i][at] = placeIn(s.Rows.At(at))
		}
		return nil
	})
}

// placeFinder returns a function that gives the answer of a row of training to a question, or NaN for none.
func (f *Fit) placeFinder(form *Form, question int) (func(row int) float64, error) {
	q := &form.Questions[question]
	if form.feedsFormula(question) {
		reader, err := form.readerOf(q, f.Dataset.Table)
		return reader.place, err
	}
	frame := f.Problem.Data.Frame
	return func(row int) float64 { return q.placeOf(f.transform.Value(frame, q.Reads[0], row)) }, nil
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
	if q.Choices == nil {
		rows = thinned(rows, medianRows)
	}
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
