package model

import (
	"maps"
	"math"
	"slices"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/design"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

const (
	unknownLabel = "Not known"
	newLabel     = "Something else"
)

// describe completes a question whose Reads are known. An input comes first among those, if there is one.
func (q *Question) describe(all Variables) {
	lead := &all[q.Reads[0]]
	q.Input = *lead.Input
	isPlain := len(q.Reads) == 1 && !lead.IsOperand
	hasLevels := slices.ContainsFunc(q.Reads, func(read int) bool { return len(all[read].Levels) > 0 })
	switch {
	case isPlain && hasLevels:
		q.offerLevels()
	case hasLevels:
		q.offerSharedLevels(all)
	case q.IsCategory():
		q.offerExamples(all)
	case q.IsZeroOrOne():
		q.offerAnswers()
	}
	switch {
	case !isPlain || q.Fill == nil:
	case lead.weighsMissing():
		q.allowBlank([]float64{*q.Fill}, nil)
	default:
		q.allowBlank([]float64{*q.Fill}, []string{"it counts as " + lead.Say(*q.Fill)})
	}
}

// allowBlank takes the values that a blank sets, and words on each that is filled in.
func (q *Question) allowBlank(values []float64, fills []string) {
	switch {
	case q.IsCategory() && fills == nil:
		q.offer("", unknownLabel, values...)
	case q.IsCategory():
		q.offer("", unknownLabel+" ("+strings.TrimPrefix(strings.Join(fills, "; "), "it ")+")", values...)
	case fills == nil:
		q.Blanks = values
		q.IfBlank = "It may be left blank."
	default:
		q.Blanks = values
		q.IfBlank = "If left blank, " + strings.Join(fills, " and ") + "."
	}
}

func (q *Question) offer(text, label string, values ...float64) {
	q.Choices = append(q.Choices, Reply{Text: text, Label: label, Values: values})
}

func (q *Question) listChoicesAsLevels() {
	q.Kind = table.Category
	q.Levels = q.Labels()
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
	if other := q.OtherLevel; other != nil && q.choiceOf(design.OtherLabel) < 0 {
		q.offer(design.OtherLabel, newLabel+" (counts as "+q.Levels[*other]+")", float64(*other))
	}
	if fill := q.FillLevel; fill != nil {
		q.allowBlank([]float64{float64(*fill)}, []string{"it counts as " + q.Levels[*fill]})
	}
}

// offerAnswers makes a choice of a number that is only ever 0 or 1.
func (q *Question) offerAnswers() {
	for value, answer := range []string{cell.No, cell.Yes} {
		text := phrase.Exact(float64(value))
		if name := q.NameOf(text); name != text {
			answer = name
		}
		q.offer(text, answer+" ("+text+")", slices.Repeat([]float64{float64(value)}, len(q.Reads))...)
	}
	q.Counts = []float64{1 - q.Mean, q.Mean}
	q.listChoicesAsLevels()
}

// offerSharedLevels offers the levels of the variable that has the most. A level is offered by its spellings
// where another variable tells those apart.
func (q *Question) offerSharedLevels(all Variables) {
	finest := slices.MaxFunc(q.Reads, func(a, b int) int { return len(all[a].Levels) - len(all[b].Levels) })
	v, bindings := &all[finest], q.bindings(all)
	q.Counts = nil
	for level, name := range v.Levels {
		if name == design.OtherLabel || name == design.MissingLabel {
			continue
		}
		for _, choice := range choicesFor(v, name, bindings) {
			q.Choices = append(q.Choices, choice)
			q.Counts = append(q.Counts, v.Counts[level])
		}
	}
	seeksText := slices.ContainsFunc(bindings, func(b *Binding) bool { return b.Sought != nil })
	values, takesNew := bindAll(bindings, design.OtherLabel)
	if q.Choices == nil { // training had no value that they can all use
		q.offer(v.Levels[0], v.Levels[0], make([]float64, len(bindings))...)
		q.Counts = []float64{1}
	}
	q.listChoicesAsLevels()
	if takesNew && !seeksText {
		q.offer(design.OtherLabel, newLabel, values...)
	}
}

func choicesFor(v *Variable, level string, bindings []*Binding) []Reply {
	spellings := []string{v.SpellingOf(level)}
	for _, spelling := range slices.Sorted(maps.Keys(v.Merged)) {
		if v.Merged[spelling] == level && spelling != "" {
			spellings = append(spellings, spelling)
		}
	}
	if _, isCode := v.Merged[level]; !isCode {
		spellings = append(spellings, level)
	}
	var choices []Reply
	for _, spelling := range spellings {
		values, isUsable := bindAll(bindings, spelling)
		isKnown := slices.ContainsFunc(choices, func(choice Reply) bool { return slices.Equal(choice.Values, values) })
		if isUsable && !isKnown {
			choices = append(choices, Reply{Text: spelling, Label: level + " (" + spelling + ")", Values: values})
		}
	}
	if len(choices) == 1 {
		choices[0].Text = level
		choices[0].Label = level
	}
	return choices
}

// offerExamples gives a field of free text some answers to start from, none of which is a row's.
func (q *Question) offerExamples(all Variables) {
	q.Kind = table.Text
	q.offerText(all, "other")
	for _, read := range q.Reads {
		if sought := all[read].Sought; sought != nil && !cell.IsBlank(sought.Text) {
			q.offerText(all, cell.Clean(sought.Text))
			q.sought = append(q.sought, phrase.Quoted(sought.Text))
		}
	}
}

// offerText adds free text to the choices, unless it spells a missing value.
func (q *Question) offerText(all Variables, text string) {
	if values, _ := q.bind(all, text); !math.IsNaN(values[0]) && q.choiceOf(text) < 0 {
		q.Choices = slices.Clip(q.Choices)
		q.offer(text, text, values...)
	}
}

func (q *Question) bindings(all Variables) []*Binding {
	bindings := make([]*Binding, len(q.Reads))
	for i, read := range q.Reads {
		bindings[i] = all[read].Bind(all[read].Name, nil)
	}
	return bindings
}

func (q *Question) bind(all Variables, text string) (values []float64, isUsable bool) {
	return bindAll(q.bindings(all), text)
}

// bindAll returns what some variables make of one cell, which is written as a table shows it.
func bindAll(bindings []*Binding, text string) (values []float64, isUsable bool) {
	isUsable = true
	for _, b := range bindings {
		value, remark := b.typed(text)
		values = append(values, value)
		isUsable = isUsable && !remark.Blocks()
	}
	return values, isUsable
}

func (b *Binding) typed(text string) (float64, Remark) {
	if b.IsCategory() {
		return b.Text(text, b.NewReader().IsMissing)
	}
	if text == "" {
		return b.Number(math.NaN(), cell.Missing, "")
	}
	number, err := b.Kind.Parse(text)
	if err != nil {
		return b.Number(math.NaN(), cell.Unreadable, text)
	}
	return b.Number(number, cell.Present, "")
}
