package model

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/cell"
	"logitlab/model/design"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Question is one field of a form. Its answer has a place: a number, which is NaN for a blank, or a choice's position.
type Question struct {
	// Input describes the field. One with choices is a category, whose levels are the choices that training saw.
	design.Input
	// Choices holds those levels, and then any for a new or an unknown value.
	Choices []Reply
	// Reads lists the values that the answer sets, and Moves the model's inputs that follow from those.
	Reads, Moves []int
	// Blanks holds the values that a blank sets, and is nil where an answer is needed.
	// IfBlank says what is then used instead.
	Blanks  []float64
	IfBlank string
}

// Reply is one answer that a question offers.
type Reply struct {
	// Text identifies it among other models' choices too, and Label is what people see.
	Text, Label string
	// Values has one for each of the question's Reads.
	Values []float64
}

const (
	unknownLabel = "Not known"
	newLabel     = "Something else"
)

// questionOf returns the question for an input that is read from a column.
func questionOf(in *design.Input, position int) Question {
	q := Question{Input: *in, Reads: []int{position}}
	switch {
	case in.IsCategory():
		q.offerLevels()
	case in.IsZeroOrOne():
		q.offerAnswers()
	case in.Fill != nil:
		q.Blanks = []float64{*in.Fill}
		q.IfBlank = "If left blank, " + q.Say(*in.Fill) + " is used."
	}
	return q
}

func (q *Question) offer(text, label string, values ...float64) {
	q.Choices = append(q.Choices, Reply{Text: text, Label: label, Values: values})
}

// offerStandIn adds a choice that counts as one of the others.
func (q *Question) offerStandIn(text, label string, level int) {
	q.offer(text, label+" (counts as "+q.Choices[level].Label+")", float64(level))
}

func (q *Question) offerLevels() {
	for level, name := range q.Levels {
		switch {
		case q.MissingLevel && level == len(q.Levels)-1:
			q.offer("", unknownLabel, float64(level))
		case name == design.OtherLabel:
			q.offer(name, newLabel, float64(level))
		default:
			q.offer(name, name, float64(level))
		}
	}
	q.listChoicesAsLevels()
	if q.OtherLevel != nil && q.choiceOf(design.OtherLabel) < 0 {
		q.offerStandIn(design.OtherLabel, newLabel, *q.OtherLevel)
	}
	if q.FillLevel != nil {
		q.offerStandIn("", unknownLabel, *q.FillLevel)
	}
}

// offerAnswers makes a choice of a number that is only ever 0 or 1.
func (q *Question) offerAnswers() {
	for value, answer := range []string{cell.No, cell.Yes} {
		text := phrase.Exact(float64(value))
		if name := q.NameOf(text); name != text {
			answer = name
		}
		q.offer(text, answer+" ("+text+")", float64(value))
	}
	q.Counts = []float64{1 - q.Mean, q.Mean}
	q.listChoicesAsLevels()
	if q.Fill != nil {
		q.offer("", unknownLabel+" (counts as "+phrase.Number(*q.Fill)+")", *q.Fill)
	}
}

func (q *Question) listChoicesAsLevels() {
	q.Kind = table.Category
	q.Levels = q.Labels()
}

// Labels lists what people see of the choices.
func (q *Question) Labels() []string {
	labels := make([]string, len(q.Choices))
	for i, choice := range q.Choices {
		labels[i] = choice.Label
	}
	return labels
}

func (q *Question) choiceOf(text string) int {
	return slices.IndexFunc(q.Choices, func(choice Reply) bool { return choice.Text == text })
}

// Place reads an answer: a typed number or date, or a choice's text.
func (q *Question) Place(text string) (float64, error) {
	if q.Choices != nil {
		return q.placeOfChoice(text)
	}
	value, err := q.Kind.Parse(text)
	isBlank := cell.IsBlank(text) || q.NewReader().Declares(text)
	switch {
	case !isBlank:
		return value, err
	case q.Blanks != nil:
		return math.NaN(), nil
	case cell.IsBlank(text):
		return 0, errors.New("a value is needed")
	}
	return 0, fmt.Errorf("%s stands for a missing value, and a value is needed", cell.Clean(text))
}

func (q *Question) placeOfChoice(text string) (float64, error) {
	at := q.choiceOf(text)
	if at < 0 && text != "" {
		at = q.choiceOf(design.OtherLabel)
	}
	if at < 0 {
		return 0, fmt.Errorf("%s is not among the choices", phrase.Quoted(text))
	}
	return float64(at), nil
}

// Text writes an answer so that Place reads it.
func (q *Question) Text(place float64) string {
	switch {
	case q.Choices != nil:
		return q.Choices[int(place)].Text
	case math.IsNaN(place):
		return ""
	}
	return q.Format(place)
}

// Say writes an answer for a sentence, with its unit.
func (q *Question) Say(place float64) string {
	switch {
	case q.Choices != nil:
		return phrase.Line(q.Choices[int(place)].Label, 40)
	case math.IsNaN(place):
		return "blank"
	case q.Kind == table.Date:
		return q.Format(place)
	}
	text := phrase.Exact(place)
	if len(text) > cell.ExactDigits-5 && place != math.Round(place) {
		text = phrase.Number(place)
	}
	if q.Unit != "" {
		return text + " " + q.Unit
	}
	return text
}

// Hint says what values training had: "18 to 64 years".
func (q *Question) Hint() string {
	bare := Question{Input: design.Input{Kind: q.Kind}}
	return bare.Say(q.Min) + " to " + q.Say(q.Max)
}

// Places returns the levels, or so many numbers that run evenly over the range.
func (q *Question) Places(count int) []float64 {
	if q.Kind.Numeric() {
		return floats.Span(make([]float64, count), q.Min, q.Max)
	}
	places := make([]float64, len(q.Levels))
	for i := range places {
		places[i] = float64(i)
	}
	return places
}

// IsOutside reports a number or date beyond those of training.
func (q *Question) IsOutside(place float64) bool {
	return q.Choices == nil && (place < q.Min || place > q.Max)
}

// valueAt returns what an answer gives to one of the question's Reads.
func (q *Question) valueAt(place float64, read int) float64 {
	switch {
	case q.Choices != nil:
		return q.Choices[int(place)].Values[read]
	case math.IsNaN(place) && q.Blanks != nil:
		return q.Blanks[read]
	}
	return place
}

// placeOf returns the first answer that gives the question's Reads their values, and false if there is none.
func (q *Question) placeOf(values ...float64) (float64, bool) {
	if q.Choices == nil {
		return values[0], !math.IsNaN(values[0]) || q.Blanks != nil
	}
	gives := func(choice Reply) bool { return slices.EqualFunc(choice.Values, values, isSame) }
	if at := int(values[0]); at >= 0 && at < len(q.Choices) && gives(q.Choices[at]) {
		return values[0], true
	}
	at := slices.IndexFunc(q.Choices, gives)
	return float64(at), at >= 0
}

func isSame(a, b float64) bool { return a == b || math.IsNaN(a) && math.IsNaN(b) }
