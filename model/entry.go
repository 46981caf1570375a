package model

import (
	"fmt"
	"math"
	"slices"

	"logitlab/model/design"
	"logitlab/model/phrase"
)

// Entry is a form that has been filled in.
type Entry struct {
	*Form
	// Places has the answer to each question, and Case what the model makes of them.
	Places []float64
	Case   Case
	// Problem says why there is no prediction. The case is then still one that can be drawn.
	Problem error
	// filled marks the inputs whose formulas have no result, so that another value takes its place.
	filled map[int]bool
}

// Fill answers every question.
func (f *Form) Fill(places []float64) Entry {
	e := Entry{Form: f, Places: places, Case: make(Case, len(f.Model.Inputs)), filled: map[int]bool{}}
	values := f.valuesAt(places, 1)
	f.Variables.NewComputer().Run(values, 1, func(r Remarked) {
		e.filled[r.Variable] = r.Remark == WasFilled
		if v := &f.Variables[r.Variable]; r.Remark.Blocks() && e.Problem == nil {
			e.Problem = v.Lack()
		}
	})
	for input := range e.Case {
		v, value := &f.Variables[input], values[input][0]
		switch {
		case v.positive && value <= 0:
			e.Problem = fmt.Errorf("%s must be above 0, since its logarithm is used", v.Title())
			value = v.Max
		case math.IsNaN(value):
			value = v.Typical()
		}
		e.Case[input] = value
	}
	return e
}

// Text writes the answer to a question.
func (e Entry) Text(question int) string { return e.Questions[question].Text(e.Places[question]) }

// Answers returns what Read takes.
func (e Entry) Answers() map[string]string {
	answers := map[string]string{}
	for i := range e.Questions {
		answers[e.Questions[i].Name] = e.Text(i)
	}
	return answers
}

// Varied tries other answers to a question. It returns those that can be scored, with a column of values
// for each input that the question moves.
func (e Entry) Varied(question int, places []float64) (usable []float64, moved [][]float64) {
	q := &e.Questions[question]
	values := make([][]float64, len(e.Variables))
	if e.feedsFormula(question) {
		values = e.valuesAt(e.Places, len(places))
	}
	for position, read := range q.Reads {
		values[read] = make([]float64, len(places))
		for row, place := range places {
			values[read][row] = q.valueAt(place, position)
		}
	}
	blocked := make([]bool, len(places))
	if e.feedsFormula(question) {
		e.Variables.NewComputer().Run(values, len(places), func(r Remarked) {
			blocked[r.Row] = blocked[r.Row] || r.Remark.Blocks()
		})
	}
	moved = make([][]float64, len(q.Moves))
	for row, place := range places {
		if blocked[row] || place <= 0 && e.MustBePositive(q) {
			continue
		}
		usable = append(usable, place)
		for i, input := range q.Moves {
			moved[i] = append(moved[i], values[input][row])
		}
	}
	return usable, moved
}

// Toward returns the entry changed so that it gives a case, or as near to it as changing one answer
// for each formula comes.
func (e Entry) Toward(wanted Case) Entry {
	places, before := slices.Clone(e.Places), e.Case
	isSet := make([]bool, len(places))
	for i := range e.Questions {
		input := e.Questions[i].Reads[0]
		if e.Variables[input].IsOperand || wanted[input] == before[input] {
			continue
		}
		if place := e.Questions[i].placeOf(wanted[input]); !math.IsNaN(place) {
			places[i] = place
			isSet[i] = true
		}
	}
	e = e.Fill(places)
	for input, behind := range e.Behind() {
		if e.Variables[input].Formula != nil && wanted[input] != before[input] {
			e = e.nearest(input, wanted[input], slices.DeleteFunc(behind, func(i int) bool { return isSet[i] }))
		}
	}
	return e
}

// nearest changes the one answer among some that brings an input closest to a value, by as little as it can.
func (e Entry) nearest(input int, wanted float64, questions []int) Entry {
	const tries = 200
	places := e.Places
	bestMiss, bestMove := math.Abs(e.Case[input]-wanted), 0.0
	for _, question := range questions {
		q := &e.Questions[question]
		tried := q.Places(tries)
		for i := range tried {
			tried[i] = q.Rounded(tried[i])
		}
		tried, moved := e.Varied(question, tried)
		for i, value := range moved[slices.Index(q.Moves, input)] {
			miss, move := math.Abs(value-wanted), math.Abs(tried[i]-e.Places[question])
			if miss < bestMiss || miss == bestMiss && move < bestMove {
				bestMiss, bestMove = miss, move
				places = slices.Clone(e.Places)
				places[question] = tried[i]
			}
		}
	}
	return e.Fill(places)
}

// WorkedOut says what each of the model's formulas comes to: "bmi is 24.2".
func (e Entry) WorkedOut() []string {
	var parts []string
	for input, value := range e.Case {
		if v := &e.Variables[input]; v.Formula != nil && e.Problem == nil && !e.filled[input] {
			parts = append(parts, titleOf(v.Input)+" is "+v.Say(value))
		}
	}
	return parts
}

// GapCaution takes a title and an answer for each of a gap's two questions.
const GapCaution = "The data has almost no case where %s is %s and %s is %s."

// Cautions says, the gravest first, why the entry's prediction is less sure than its interval tells.
func (e Entry) Cautions() []string {
	if e.Model.Training == nil {
		return nil
	}
	var cautions []string
	for i := range e.Questions {
		if q := &e.Questions[i]; q.IsOutside(e.Places[i]) {
			cautions = append(cautions, OutsideCaution(&q.Input))
		}
	}
	for input, value := range e.Case {
		v := &e.Variables[input]
		if e.filled[input] {
			cautions = append(cautions, v.FilledCaution())
		} else if v.Formula != nil && isOutside(v.Input, value) {
			cautions = append(cautions, OutsideCaution(v.Input))
		}
	}
	for _, g := range e.Gaps() {
		first, second := &e.Questions[g.First], &e.Questions[g.Second]
		a, b := e.Places[g.First], e.Places[g.Second]
		if g.Holds(e.Places) && !first.IsOutside(a) && !second.IsOutside(b) {
			words := []any{titleOf(&first.Input), first.Say(a), titleOf(&second.Input), second.Say(b)}
			cautions = append(cautions, fmt.Sprintf(GapCaution, words...))
		}
	}
	return cautions
}

// OutsideCaution says that a value is beyond the range of training.
func OutsideCaution(in *design.Input) string {
	return titleOf(in) + " is outside the data, which runs from " + rangeOf(in) + "."
}

// Lack says that a formula's result cannot be used.
func (v *Variable) Lack() error {
	return fmt.Errorf("these values give no result for %s that the model can use", titleOf(v.Input))
}

// FilledCaution says what takes the place of a formula's result where it has none.
func (v *Variable) FilledCaution() string {
	value, _ := v.Bind("", nil).Result(math.NaN())
	return titleOf(v.Input) + " cannot be worked out, " + v.CountsAs(v.Say(value)) + "."
}

// Say writes a value for a sentence, with its unit.
func (v *Variable) Say(value float64) string { return say(v.Input, value) }

func titleOf(in *design.Input) string { return phrase.Line(in.Title(), 60) }
