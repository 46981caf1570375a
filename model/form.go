package model

import (
	"fmt"
	"slices"

	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Form is what a model asks of a person. The window's form and the calculator both show it. It never changes.
type Form struct {
	Model     *Model
	Questions []Question
	// positive marks the inputs that must be above zero.
	positive []bool
}

// NewForm returns the model's form.
func (m *Model) NewForm() *Form {
	f := &Form{Model: m, positive: m.positiveInputs()}
	for i := range m.Inputs {
		q := questionOf(&m.Inputs[i], i)
		q.Moves = q.Reads
		f.Questions = append(f.Questions, q)
	}
	return f
}

// Start returns the places of an ordinary case.
func (f *Form) Start() []float64 {
	if f.Model.Population != nil {
		return slices.Clone(f.Model.Population.Start)
	}
	places := make([]float64, len(f.Questions))
	for i := range places {
		places[i] = f.Questions[i].Typical()
	}
	return places
}

// Behind lists, for each of the model's inputs, the questions that move it.
func (f *Form) Behind() [][]int {
	behind := make([][]int, len(f.Model.Inputs))
	for i := range f.Questions {
		for _, input := range f.Questions[i].Moves {
			behind[input] = append(behind[input], i)
		}
	}
	return behind
}

// Gaps lists the combinations of answers that training lacked.
func (f *Form) Gaps() []Gap {
	if f.Model.Population == nil {
		return nil
	}
	return f.Model.Population.Gaps
}

// Entry is a form that has been filled in.
type Entry struct {
	*Form
	// Places has the answer to each question, and Case what the model makes of them.
	Places []float64
	Case   Case
	// Problem says why there is no prediction. The case is then still one that can be drawn.
	Problem error
}

// Fill answers every question.
func (f *Form) Fill(places []float64) Entry {
	e := Entry{Form: f, Places: places, Case: make(Case, len(f.Model.Inputs))}
	for i := range f.Questions {
		q := &f.Questions[i]
		for read, input := range q.Reads {
			e.Case[input] = q.valueAt(places[i], read)
		}
	}
	for input, value := range e.Case {
		if in := &f.Model.Inputs[input]; value <= 0 && f.positive[input] {
			e.Problem = fmt.Errorf("%s must be above 0, since its logarithm is used", in.Title())
			e.Case[input] = in.Max
		}
	}
	return e
}

// MustBePositive reports a question whose answer has its logarithm taken.
func (f *Form) MustBePositive(q *Question) bool { return f.positive[q.Reads[0]] }

// Text writes the answer to a question.
func (e Entry) Text(question int) string { return e.Questions[question].Text(e.Places[question]) }

// Varied tries other answers to a question. It returns those that can be scored, with a column of values
// for each input that the question moves.
func (e Entry) Varied(question int, places []float64) (usable []float64, values [][]float64) {
	q := &e.Questions[question]
	values = make([][]float64, len(q.Moves))
	for _, place := range places {
		if place > 0 || !e.MustBePositive(q) {
			usable = append(usable, place)
			values[0] = append(values[0], q.valueAt(place, 0))
		}
	}
	return usable, values
}

// Toward returns the entry changed as little as it takes to give a case.
func (e Entry) Toward(wanted Case) Entry {
	places := slices.Clone(e.Places)
	for i := range e.Questions {
		q := &e.Questions[i]
		input := q.Reads[0]
		if place, found := q.placeOf(wanted[input]); found && wanted[input] != e.Case[input] {
			places[i] = place
		}
	}
	return e.Fill(places)
}

// FromRow answers the questions as a row of a table does. It also returns the titles of those that the row
// cannot answer, which are left at the start.
func (f *Form) FromRow(t *table.Table, row int) (e Entry, lacking []string) {
	places := f.Start()
	for i := range f.Questions {
		q := &f.Questions[i]
		if !slices.ContainsFunc(q.Moves, f.Model.Needs) {
			continue
		}
		if place, found := f.answerIn(t, q, row); found {
			places[i] = place
		} else {
			lacking = append(lacking, q.Title())
		}
	}
	return f.Fill(places), lacking
}

func (f *Form) answerIn(t *table.Table, q *Question, row int) (place float64, found bool) {
	column, binding, err := f.Model.bindColumn(t, q.Reads[0])
	if err != nil {
		return 0, false
	}
	value, remark := binding.row(column, row)
	if place, err := q.Place(""); remark == WasFilled && err == nil {
		return place, true
	}
	place, found = q.placeOf(value)
	return place, found && !remark.Blocks()
}

// Cautions says, the gravest first, why the entry's prediction is less sure than its interval tells.
func (e Entry) Cautions() []string {
	if e.Model.Training == nil {
		return nil
	}
	var cautions []string
	for i := range e.Questions {
		if q := &e.Questions[i]; q.IsOutside(e.Places[i]) {
			cautions = append(cautions, q.OutsideCaution())
		}
	}
	for _, g := range e.Gaps() {
		first, second := &e.Questions[g.First], &e.Questions[g.Second]
		a, b := e.Places[g.First], e.Places[g.Second]
		if g.Holds(e.Places) && !first.IsOutside(a) && !second.IsOutside(b) {
			caution := fmt.Sprintf(GapCaution, first.title(), first.Say(a), second.title(), second.Say(b))
			cautions = append(cautions, caution)
		}
	}
	return cautions
}

// GapCaution takes a title and an answer for each of a gap's two questions.
const GapCaution = "The data has almost no case where %s is %s and %s is %s."

// OutsideCaution says that an answer is beyond the range of training.
func (q *Question) OutsideCaution() string {
	return q.title() + " is outside the data, which runs from " + q.Hint() + "."
}

func (q *Question) title() string { return phrase.Line(q.Title(), 60) }
