package model

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/cell"
	"logitlab/model/design"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Question is one field of a form. Its answer has a place: a number, which is NaN for a blank, or a choice's position.
type Question struct {
	// Input describes the field. One with choices is a category, whose levels are the choices that training saw.
	// One of free text has examples for its choices.
	design.Input
	// Choices holds those levels, and then any for a new or an unknown value.
	Choices []Reply
	// Reads lists the variables that the answer sets, and Moves the model's inputs that follow from those.
	Reads, Moves []int
	// Blanks holds the values that a blank sets, and is nil where an answer is needed.
	// IfBlank says what is then used instead.
	Blanks  []float64
	IfBlank string
	// sought holds, quoted, what is looked for in free text.
	sought []string
}

// Reply is one answer that a question offers.
type Reply struct {
	// Text identifies it among other models' choices too, and Label is what people see.
	Text, Label string
	// Values has one for each of the question's Reads.
	Values []float64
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

// Place reads an answer: a typed number or date, or a choice's text. Free text has a place only if it is a choice.
func (q *Question) Place(text string) (float64, error) {
	if q.IsCategory() {
		return q.placeOfChoice(text)
	}
	reader := q.NewReader()
	isBlank := cell.IsBlank(text) || reader.Declares(text) || q.Kind == table.Text && reader.IsMissing(text)
	switch {
	case !isBlank && q.Kind == table.Text:
		return float64(max(0, q.choiceOf(text))), nil
	case !isBlank:
		return q.Kind.Parse(text)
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
	case math.IsNaN(place):
		return ""
	case q.Choices != nil:
		return q.Choices[int(place)].Text
	}
	return q.Format(place)
}

// Say writes an answer for a sentence, with its unit.
func (q *Question) Say(place float64) string {
	if q.Choices != nil && !math.IsNaN(place) {
		return phrase.Line(q.Choices[int(place)].Label, 40)
	}
	return say(&q.Input, place)
}

func say(in *design.Input, value float64) string {
	const longest = 10
	if math.IsNaN(value) {
		return "blank"
	}
	text := in.Format(value)
	if in.Kind != table.Number {
		return phrase.Line(text, 40)
	}
	if len(text) > longest && value != math.Round(value) {
		text = phrase.Number(value)
	}
	return strings.TrimSpace(text + " " + in.Unit)
}

func rangeOf(in *design.Input) string {
	return say(&design.Input{Kind: in.Kind}, in.Min) + " to " + say(in, in.Max)
}

// Hint says what values training had, as in "18 to 64 years", or what is looked for in free text.
func (q *Question) Hint() string {
	switch {
	case q.Kind.Numeric():
		return rangeOf(&q.Input)
	case q.sought == nil:
		return "Any text"
	}
	return "Any text; it is searched for " + phrase.List(q.sought)
}

// Places returns the levels, the examples of free text, or so many numbers that run evenly over the range.
func (q *Question) Places(count int) []float64 {
	if q.Kind.Numeric() {
		return floats.Span(make([]float64, count), q.Min, q.Max)
	}
	if q.Kind == table.Text {
		count = len(q.Choices)
	} else {
		count = len(q.Levels)
	}
	places := make([]float64, count)
	for i := range places {
		places[i] = float64(i)
	}
	return places
}

// IsOutside reports a number or date beyond those of training.
func (q *Question) IsOutside(place float64) bool { return isOutside(&q.Input, place) }

func isOutside(in *design.Input, value float64) bool {
	return in.Kind.Numeric() && (value < in.Min || value > in.Max)
}

// valueAt returns what an answer gives to one of the question's Reads.
func (q *Question) valueAt(place float64, read int) float64 {
	switch {
	case math.IsNaN(place) && q.Blanks != nil:
		return q.Blanks[read]
	case q.Choices != nil:
		return q.Choices[int(place)].Values[read]
	}
	return place
}

// placeOf returns the first answer that gives some values to the first of the question's Reads, or else NaN.
func (q *Question) placeOf(values ...float64) float64 {
	if q.Choices == nil {
		return values[0]
	}
	gives := func(choice Reply) bool { return slices.EqualFunc(choice.Values[:len(values)], values, isSame) }
	if at := int(values[0]); len(q.Reads) == 1 && at >= 0 && at < len(q.Choices) && gives(q.Choices[at]) {
		return float64(at)
	}
	if at := slices.IndexFunc(q.Choices, gives); at >= 0 {
		return float64(at)
	}
	return math.NaN()
}

func isSame(a, b float64) bool { return a == b || math.IsNaN(a) && math.IsNaN(b) }
