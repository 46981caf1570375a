package model

import (
	"context"
	"math"
	"slices"

	"logitlab/model/design"
	"logitlab/model/kernel"
)

// Z95 is the normal quantile of a two-sided 95% interval.
const Z95 = 1.959963984540054

// Want says what to work out besides probabilities.
type Want int

// The extras of a prediction.
const (
	WantScores Want = 1 << iota
	// WantVariances gives the variance of a binary model's score, if it has a covariance, and implies WantScores.
	WantVariances
)

// Predictions holds a model's answers for some rows, a column at a time.
type Predictions struct {
	// Probabilities has a column for each class. A binary model's has only its positive class.
	Probabilities [][]float64
	Scores        [][]float64
	Variances     []float64
}

// Len is the number of rows.
func (p *Predictions) Len() int { return len(p.Probabilities[0]) }

// Probability returns the probability of a class in a row.
func (p *Predictions) Probability(row, class int) float64 {
	switch {
	case len(p.Probabilities) > 1:
		return p.Probabilities[class][row]
	case class == 0:
		return 1 - p.Probabilities[0][row]
	}
	return p.Probabilities[0][row]
}

// Class returns the predicted class: the positive one from the cut-off up, or with more classes the likeliest.
func (p *Predictions) Class(row int, cutoff float64) (class int) {
	if len(p.Probabilities) == 1 && p.Probabilities[0][row] >= cutoff {
		return 1
	}
	for other, column := range p.Probabilities {
		if column[row] > p.Probabilities[class][row] {
			class = other
		}
	}
	return class
}

// Interval returns the 95% interval of the positive class's probability, if there is one.
func (p *Predictions) Interval(row int) (low, high float64, ok bool) {
	if p.Variances == nil {
		return 0, 0, false
	}
	margin := Z95 * math.Sqrt(max(0, p.Variances[row]))
	return kernel.Sigmoid(p.Scores[0][row] - margin), kernel.Sigmoid(p.Scores[0][row] + margin), !math.IsNaN(margin)
}

// Columns returns so many columns of zeros.
func Columns(count, rows int) [][]float64 {
	columns := make([][]float64, count)
	for i := range columns {
		columns[i] = make([]float64, rows)
	}
	return columns
}

// NewPredictions returns room for the probabilities of so many rows.
func (o Outcome) NewPredictions(rows int) *Predictions {
	if o.HasOneProbability() {
		return &Predictions{Probabilities: Columns(1, rows)}
	}
	return &Predictions{Probabilities: Columns(len(o.Classes), rows)}
}

// Predict scores rows of a frame. It is the one function behind every probability that is shown.
func (m *Model) Predict(ctx context.Context, frame design.Frame, rows design.Rows, want Want) (*Predictions, error) {
	p, slots := m.NewPredictions(rows.Len()), len(m.Centres)
	if want != 0 {
		p.Scores = Columns(m.Scores(), rows.Len())
	}
	if want&WantVariances != 0 && m.HasOneProbability() && m.Covariance != nil {
		p.Variances = make([]float64, rows.Len())
	}
	pass := m.transform.NewPass(frame, rows, 0)
	spaces := make([][][]float64, pass.Workers())
	return p, pass.Run(ctx, func(v design.Visit) {
		if spaces[v.Worker] == nil {
			spaces[v.Worker] = Columns(m.Scores(), min(rows.Len(), kernel.MaxBlock))
		}
		scores := spaces[v.Worker]
		for k := range scores {
			scores[k] = scores[k][:v.N]
			v.Scores(scores[k], m.Weights[k*slots:])
			if p.Scores != nil {
				copy(p.Scores[k][v.From:], scores[k])
			}
		}
		m.Link(scores, p, v.From)
		if p.Variances != nil {
			v.Quadratic(p.Variances[v.From:], m.Covariance, slots)
		}
	})
}

// Link turns at most a block of scores into probabilities, stored from a row on.
func (m *Model) Link(scores [][]float64, into *Predictions, from int) {
	columns := make([][]float64, len(into.Probabilities))
	for class, column := range into.Probabilities {
		columns[class] = column[from:][:len(scores[0])]
	}
	m.Response().Link(columns, scores, m.Thresholds())
}

// Case is a value for each of a model's inputs: a number, or the position of a level.
type Case []float64

// Typical returns an ordinary case. Without a population, each of its values is typical on its own.
func (m *Model) Typical() Case {
	if m.Population != nil {
		return slices.Clone(m.Population.typical)
	}
	values := make(Case, len(m.Inputs))
	for i := range values {
		values[i] = m.Inputs[i].Typical()
	}
	return values
}

// FrameOf returns the frame of so many cases, whose values a function gives.
func (m *Model) FrameOf(cases int, value func(input, row int) float64) design.Frame {
	frame := make(design.Frame, len(m.Inputs))
	for i := range frame {
		if m.Inputs[i].IsCategory() {
			frame[i].Codes = make([]int32, cases)
			for row := range cases {
				frame[i].Codes[row] = int32(value(i, row))
			}
			continue
		}
		frame[i].Numbers = make([]float64, cases)
		for row := range cases {
			frame[i].Numbers[row] = value(i, row)
		}
	}
	return frame
}

// PredictCases scores a few cases, with scores and intervals.
func (m *Model) PredictCases(cases ...Case) *Predictions {
	frame := m.FrameOf(len(cases), func(input, row int) float64 { return cases[row][input] })
	p, _ := m.Predict(context.Background(), frame, design.Rows{To: len(cases)}, WantVariances) // only cancelling fails
	return p
}
