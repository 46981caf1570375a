package model

import (
	"math"
	"slices"

	"logitlab/model/cell"
	"logitlab/model/table"
)

// Form is what a model asks of a person: each column that it reads, once, and none that a formula works out.
// The window's form and the calculator both show it. It never changes.
type Form struct {
	Model *Model
	// Variables are all marked as needed, since a form shows each whatever its weight.
	Variables Variables
	Questions []Question
}

// NewForm returns the model's form.
func (m *Model) NewForm() *Form {
	f := &Form{Model: m, Variables: m.Variables()}
	for i := range f.Variables {
		f.Variables[i].Needed = true
	}
	f.gatherQuestions()
	for i := range f.Questions {
		f.Questions[i].describe(f.Variables)
	}
	typical := f.typicalPlaces()
	for i := range f.Questions {
		if f.feedsFormula(i) {
			f.tryBlank(typical, i)
		}
	}
	if m.Population != nil {
		for _, seen := range m.Population.Operands {
			seen.describe(&f.Questions[seen.Question])
		}
	}
	return f
}

func (f *Form) gatherQuestions() {
	type source struct {
		column string
		answer cell.Listed
	}
	positions := map[source]int{}
	for input := range f.Model.Inputs {
		for _, read := range f.Variables.Behind(input) {
			v := &f.Variables[read]
			from := source{column: v.SourceName()}
			if v.Listed != nil {
				from.answer = *v.Listed
			}
			if _, isAsked := positions[from]; !isAsked {
				positions[from] = len(f.Questions)
				f.Questions = append(f.Questions, Question{})
			}
			q := &f.Questions[positions[from]]
			q.Reads = withMember(q.Reads, read)
			q.Moves = withMember(q.Moves, input)
		}
	}
}

// withMember adds to a sorted set.
func withMember(set []int, member int) []int {
	at, has := slices.BinarySearch(set, member)
	if has {
		return set
	}
	return slices.Insert(set, at, member)
}

func (f *Form) feedsFormula(question int) bool {
	return f.Variables[slices.Max(f.Questions[question].Reads)].IsOperand
}

// tryBlank allows a blank if each formula that it goes into has an answer to that, or is filled in.
func (f *Form) tryBlank(typical []float64, question int) {
	q := &f.Questions[question]
	blanks, isAllowed := q.bind(f.Variables, "")
	if !isAllowed || q.IsTickBox() {
		return
	}
	values := f.valuesAt(typical, 1)
	for i, read := range q.Reads {
		values[read][0] = blanks[i]
	}
	var fills []string
	if lead := &f.Variables[q.Reads[0]]; !lead.IsOperand && !lead.weighsMissing() {
		fills = append(fills, lead.Title()+" counts as "+lead.Say(blanks[0]))
	}
	f.Variables.NewComputer().Run(values, 1, func(r Remarked) {
		v := &f.Variables[r.Variable]
		switch {
		case !slices.Contains(q.Moves, r.Variable):
		case r.Remark == WasFilled && !v.weighsMissing():
			fills = append(fills, v.Title()+" counts as "+v.Say(values[r.Variable][0]))
		case r.Remark.Blocks():
			isAllowed = false
		}
	})
	if isAllowed {
		q.allowBlank(blanks, fills)
	}
}

func (f *Form) typicalPlaces() []float64 {
	places := make([]float64, len(f.Questions))
	for i := range places {
		places[i] = f.Questions[i].Typical()
	}
	return places
}

// Start returns the places of an ordinary case.
func (f *Form) Start() []float64 {
	if f.Model.Population != nil {
		return slices.Clone(f.Model.Population.Start)
	}
	return f.typicalPlaces()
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

// MustBePositive reports a question whose answer has its logarithm taken.
func (f *Form) MustBePositive(q *Question) bool { return f.Variables[q.Reads[0]].positive }

// valuesAt returns so many rows of the values that some answers give to the variables that are read.
func (f *Form) valuesAt(places []float64, rows int) [][]float64 {
	values := make([][]float64, len(f.Variables))
	for i := range f.Questions {
		q := &f.Questions[i]
		for position, read := range q.Reads {
			values[read] = slices.Repeat([]float64{q.valueAt(places[i], position)}, rows)
		}
	}
	return values
}

// Read fills in the form from answers by their questions' names. Any that it cannot use is left as at the start.
func (f *Form) Read(answers map[string]string) Entry {
	own := *f
	own.Questions = slices.Clone(f.Questions)
	places := f.Start()
	for i := range own.Questions {
		q := &own.Questions[i]
		text, isAnswered := answers[q.Name]
		if !isAnswered {
			continue
		}
		if q.Kind == table.Text {
			q.offerText(f.Variables, text)
		}
		if place, err := q.Place(text); err == nil {
			places[i] = place
		}
	}
	return own.Fill(places)
}

// AnswersIn returns the answers that a row of a table gives, and the titles of the questions that it leaves open.
func (f *Form) AnswersIn(t *table.Table, row int) (answers map[string]string, lacking []string) {
	answers = map[string]string{}
	needed := f.Model.neededInputs()
	for i := range f.Questions {
		q := &f.Questions[i]
		if !slices.ContainsFunc(q.Moves, func(input int) bool { return needed[input] }) {
			continue
		}
		text, found := "", false
		if reader, err := f.readerOf(q, t); err == nil {
			text, found = reader.text(row)
		}
		if found {
			answers[q.Name] = text
		} else {
			lacking = append(lacking, q.Title())
		}
	}
	return answers, lacking
}

// answerReader finds the answers that a table's rows give to a question.
type answerReader struct {
	*Question
	columns []*boundColumn
	values  []float64
}

func (f *Form) readerOf(q *Question, t *table.Table) (*answerReader, error) {
	r := &answerReader{Question: q, values: make([]float64, len(q.Reads))}
	for _, read := range q.Reads {
		column, err := f.Variables[read].bindIn(t)
		if err != nil {
			return nil, err
		}
		r.columns = append(r.columns, column)
	}
	return r, nil
}

// place is NaN for a blank, and for a row that has no answer.
func (r *answerReader) place(row int) float64 {
	for i, column := range r.columns {
		value, remark := column.row(row)
		if remark.Blocks() || remark == WasFilled {
			return math.NaN()
		}
		r.values[i] = value
	}
	return r.placeOf(r.values...)
}

func (r *answerReader) text(row int) (text string, found bool) {
	first, place := r.columns[0], r.place(row)
	if r.Kind != table.Text && !math.IsNaN(place) {
		return r.Text(place), true
	}
	row = first.ownRow(row)
	text = first.column.Cell(row)
	_, isUnreadable := first.column.UnreadableAt(row)
	if isUnreadable || text != "" && r.Kind != table.Text {
		return "", false
	}
	_, err := r.Place(text)
	return text, err == nil
}
