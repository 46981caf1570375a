package model

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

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
	many, err := f.sampleAnswers(ctx, form, min(count, mostGapQuestions), gapRows)
	if err != nil {
		return nil, err
	}
	few, err := f.sampleAnswers(ctx, form, count, startRows)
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

// sampledAnswers holds the answers that some training rows give to a form's first questions.
type sampledAnswers struct {
	questions []Question
	// places has a column for each question.
	places [][]float64
	design.Observations
}

func (f *Fit) sampleAnswers(ctx context.Context, form *Form, questions, rows int) (*sampledAnswers, error) {
	s := &sampledAnswers{questions: form.Questions[:questions], Observations: f.Problem.Data.Sample(rows)}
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
