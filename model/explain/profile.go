package explain

import (
	"cmp"
	"context"
	"math"
	"slices"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Varying predicts cases that differ from one case in some inputs, whose values a function gives by position and row.
func Varying(m *model.Model, base model.Case, inputs []int, cases int, value func(position, row int) float64, want model.Want) *model.Predictions {
	// Scoring in pieces bounds the memory that a model of many inputs takes.
	const piece = 1024
	all, frame := &model.Predictions{}, m.FrameOf(min(cases, piece), func(input, _ int) float64 { return base[input] })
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
		if from == 0 {
			all = part
			continue
		}
		for k := range part.Probabilities {
			all.Probabilities[k] = append(all.Probabilities[k], part.Probabilities[k]...)
		}
		for k := range part.Scores {
			all.Scores[k] = append(all.Scores[k], part.Scores[k]...)
		}
		all.Variances = append(all.Variances, part.Variances...)
	}
	return all
}

// Profile is the probability of the named class as one input alone changes.
type Profile struct {
	// Values run evenly over the input's range, or through its levels.
	Values, Probabilities []float64
	classes               []int
}

const profilePoints = 49

func valuesOf(input *design.Input, points int) []float64 {
	if input.IsCategory() {
		points = len(input.Levels)
	}
	values := make([]float64, points)
	for i := range values {
		if values[i] = float64(i); !input.IsCategory() {
			values[i] = input.Min + (input.Max-input.Min)*float64(i)/float64(points-1)
		}
	}
	return values
}

func (a Answer) along(input int, values []float64) *model.Predictions {
	return Varying(a.Model, a.Case, []int{input}, len(values), func(_, row int) float64 { return values[row] }, 0)
}

// Profile returns an input's profile.
func (a Answer) Profile(input int) Profile {
	profile := Profile{Values: valuesOf(&a.Model.Inputs[input], profilePoints)}
	p := a.along(input, profile.Values)
	for row := range profile.Values {
		profile.Probabilities, profile.classes = append(profile.Probabilities, p.Probability(row, a.Named)), append(profile.classes, p.Class(row, a.Cutoff))
	}
	return profile
}

// Flip is a change to one input that changes the predicted class.
type Flip struct {
	Input, Class int
	Value        float64
	// size is in standard deviations. A change of level counts as two, which is what a yes/no number's would be.
	size float64
}

// Flip returns the smallest such change within the range of the training data, if there is one.
func (a Answer) Flip(ctx context.Context) (best Flip, found bool) {
	var candidates []Flip
	for input := range a.Model.Inputs {
		if ctx.Err() != nil {
			return Flip{}, false
		}
		profile := a.Profile(input)
		for i, value := range profile.Values {
			if profile.classes[i] != a.Predicted {
				candidates = append(candidates, a.flipTo(input, value, profile.classes[i]))
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b Flip) int { return cmp.Compare(a.size, b.size) })
	// The profiles are coarse, so the nearest few are each narrowed down before one is chosen.
	for _, flip := range candidates[:min(len(candidates), 8)] {
		if flip = a.narrow(flip); !found || flip.size < best.size {
			best, found = flip, true
		}
	}
	return best, found
}

func (a Answer) flipTo(input int, value float64, class int) Flip {
	in := &a.Model.Inputs[input]
	if in.IsCategory() {
		return Flip{input, class, value, 2}
	}
	return Flip{input, class, value, math.Abs(value-a.Case[input]) / in.SD}
}

// narrow finds the nearest round value, on the way to a flip, that also flips.
func (a Answer) narrow(flip Flip) Flip {
	const steps = 1000
	in, from := &a.Model.Inputs[flip.Input], a.Case[flip.Input]
	if in.IsCategory() {
		return flip
	}
	values := make([]float64, steps+steps/10) // a little past the flip, since rounding may fall short of it
	for i := range values {
		values[i] = in.Rounded(from + (flip.Value-from)*float64(i+1)/steps)
	}
	if in.Whole { // a flip within half a step of the case rounds back to it
		values = append(values, math.Round(flip.Value+math.Copysign(0.5, flip.Value-from)))
	}
	p := a.along(flip.Input, values)
	for row, value := range values {
		if class := p.Class(row, a.Cutoff); class != a.Predicted {
			return a.flipTo(flip.Input, value, class)
		}
	}
	return flip
}

// Describe says what a flip does.
func (f Flip) Describe(m *model.Model) string {
	in := &m.Inputs[f.Input]
	value := phrase.Line(in.Format(f.Value), 40)
	if in.Unit != "" && in.Kind == table.Number {
		value += " " + in.Unit
	}
	return "With " + in.Title() + " at " + value + ", it would be " + m.ClassName(f.Class) + "."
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

// Outside says that a value lies outside the training data, or nothing.
func Outside(m *model.Model, input int, value float64) string {
	in := &m.Inputs[input]
	if m.Training == nil || in.IsCategory() || value >= in.Min && value <= in.Max {
		return ""
	}
	if in.Kind == table.Date {
		return "Outside the data, " + in.Format(in.Min) + " to " + in.Format(in.Max)
	}
	return "Outside the data, " + phrase.Number(in.Min) + " to " + phrase.Number(in.Max)
}
