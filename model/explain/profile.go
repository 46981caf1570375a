package explain

import (
	"cmp"
	"context"
	"math"
	"slices"

	"logitlab/model"
	"logitlab/model/design"
)

// Varying predicts cases that differ from one case in some inputs, whose values a function gives by position and row.
func Varying(
	m *model.Model, base model.Case, inputs []int, cases int, value func(position, row int) float64, want model.Want,
) *model.Predictions {
	// Scoring in pieces bounds the memory that a model of many inputs takes.
	const piece = 1024
	all := &model.Predictions{}
	frame := m.FrameOf(min(cases, piece), func(input, _ int) float64 { return base[input] })
	for from := 0; from < cases; from += piece {
		rows := design.Rows{To: min(piece, cases-from)}
		for position, input := range inputs {
			for row := range rows.To {
				if column := frame[input]; column.Codes != nil {
					column.Codes[row] = int32(value(position, from+row))
				} else {
					column.Numbers[row] = value(position, from+row)
				}
			}
		}
		part, _ := m.Predict(context.Background(), frame, rows, want) // only cancelling fails
		all = joined(all, part)
	}
	return all
}

func joined(all, part *model.Predictions) *model.Predictions {
	if all.Probabilities == nil {
		return part
	}
	for k := range part.Probabilities {
		all.Probabilities[k] = append(all.Probabilities[k], part.Probabilities[k]...)
	}
	for k := range part.Scores {
		all.Scores[k] = append(all.Scores[k], part.Scores[k]...)
	}
	all.Variances = append(all.Variances, part.Variances...)
	return all
}

// Profile is the probability of the named class as the answer to one of the form's questions changes.
type Profile struct {
	// Values run evenly over the question's range, or through its levels. Those without a prediction are left out.
	Values, Probabilities []float64
	classes               []int
}

// Profile returns a question's profile.
func (a Answer) Profile(question int) Profile {
	entry := a.Entry()
	return a.along(entry, question, entry.Questions[question].Places(profilePoints))
}

const profilePoints = 49

func (a Answer) along(entry model.Entry, question int, places []float64) Profile {
	places, values := entry.Varied(question, places)
	value := func(position, row int) float64 { return values[position][row] }
	p := Varying(a.Model, a.Case, entry.Questions[question].Moves, len(places), value, 0)
	profile := Profile{Values: places}
	for row := range places {
		profile.Probabilities = append(profile.Probabilities, p.Probability(row, a.Named))
		profile.classes = append(profile.classes, p.Class(row, a.Cutoff))
	}
	return profile
}

// Flip is a change to one answer that changes the predicted class.
type Flip struct {
	// Input is a position among the form's questions, and Value the new answer's place.
	Input, Class int
	Value        float64
	question     *model.Question
	// size is in standard deviations. A change of level counts as two, which is what a yes/no number's would be.
	size float64
}

// Flip returns the smallest such change within the range of the training data, if there is one.
func (a Answer) Flip(ctx context.Context) (best Flip, found bool) {
	entry := a.Entry()
	var candidates []Flip
	for question := range entry.Questions {
		if ctx.Err() != nil {
			return Flip{}, false
		}
		candidates = append(candidates, a.flips(entry, question, entry.Questions[question].Places(profilePoints))...)
	}
	slices.SortStableFunc(candidates, func(a, b Flip) int { return cmp.Compare(a.size, b.size) })
	// The profiles are coarse, so the nearest few are each narrowed down before one is chosen.
	for _, coarse := range candidates[:min(len(candidates), 8)] {
		if flip := a.narrow(entry, coarse); !found || flip.size < best.size {
			best, found = flip, true
		}
	}
	return best, found
}

// flips returns those of some answers that change the class.
func (a Answer) flips(entry model.Entry, question int, places []float64) []Flip {
	var flips []Flip
	q, profile := &entry.Questions[question], a.along(entry, question, places)
	for i, place := range profile.Values {
		flip := Flip{Input: question, Class: profile.classes[i], Value: place, question: q, size: 2}
		if q.Kind.Numeric() {
			flip.size = math.Abs(place-origin(entry, question)) / q.SD
		}
		if flip.Class != a.Predicted {
			flips = append(flips, flip)
		}
	}
	return flips
}

// origin is the number that a change is measured from, which for a blank is an ordinary one.
func origin(entry model.Entry, question int) float64 {
	if place := entry.Places[question]; !math.IsNaN(place) {
		return place
	}
	return entry.Questions[question].Mean
}

// narrow finds the nearest round value, on the way to a flip, that also flips.
func (a Answer) narrow(entry model.Entry, flip Flip) Flip {
	const steps = 1000
	q, from := flip.question, origin(entry, flip.Input)
	if !q.Kind.Numeric() {
		return flip
	}
	places := make([]float64, steps+steps/10) // a little past the flip, since rounding may fall short of it
	for i := range places {
		places[i] = q.Rounded(from + (flip.Value-from)*float64(i+1)/steps)
	}
	if q.Whole { // a flip within half a step of the case rounds back to it
		places = append(places, math.Round(flip.Value+math.Copysign(0.5, flip.Value-from)))
	}
	return append(a.flips(entry, flip.Input, slices.Compact(places)), flip)[0]
}

// Describe says what a flip does.
func (f Flip) Describe(m *model.Model) string {
	q := f.question
	return "With " + q.Title() + " at " + q.Say(f.Value) + ", it would be " + Verdict(m, f.Class) + "."
}

// ByImportance orders a model's inputs by how far an ordinary change in each moves the scores.
func ByImportance(m *model.Model) []int {
	spread, order := make([]float64, len(m.Inputs)), make([]int, len(m.Inputs))
	spreadsOf := map[*design.Factor][]float64{}
	for _, factor := range design.FactorsOf(m.Terms) {
		spreadsOf[factor] = factor.Spreads(&m.Inputs[factor.Input])
	}
	for i, slot := range m.Transform().Slots[1:] {
		size, term := 1.0, m.Terms[slot.Term]
		for position, factor := range term {
			size *= spreadsOf[factor][slot.Parts[position]]
		}
		for k := range m.Scores() {
			move := size * m.Weights[k*len(m.Centres)+i+1]
			for _, factor := range term {
				spread[factor.Input] += move * move
			}
		}
	}
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(spread[b], spread[a]) })
	return order
}

// QuestionsByImportance orders a form's questions by the most important input that each moves.
func QuestionsByImportance(form *model.Form) []int {
	var order []int
	listed, behind := make([]bool, len(form.Questions)), form.Behind()
	for _, input := range ByImportance(form.Model) {
		for _, question := range behind[input] {
			if !listed[question] {
				listed[question] = true
				order = append(order, question)
			}
		}
	}
	return order
}
