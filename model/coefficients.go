package model

import (
	"math"
	"strings"

	"logitlab/model/design"
	"logitlab/model/kernel"
	"logitlab/model/phrase"
)

// Coefficient is a weight as it is reported: on the log-odds scale, for uncentred terms in their own units.
type Coefficient struct {
	// Name is as R would write it, such as race=2; Label is for reading, such as "race: 2 vs 1".
	Name, Label string
	// Class is set for a multinomial model.
	Class    string
	Estimate float64
	// Error is the standard error, and NaN where there is none.
	Error float64
	// Weight is its position among the model's weights. Term is its term's, and -1 for an intercept or threshold.
	Weight, Term int
}

// Coefficients returns the estimated weights: for each class the intercept and terms, then any thresholds.
func (m *Model) Coefficients() []Coefficient {
	var list []Coefficient
	slots := m.transform.Slots
	for i := range m.Weights {
		if !m.Estimated[i] {
			continue
		}
		c := Coefficient{Weight: i, Term: -1, Estimate: m.Weights[i], Error: math.NaN()}
		if k := i - m.Scores()*len(slots); k >= 0 {
			c.Name = m.Classes[k] + "|" + m.Classes[k+1]
			c.Label = "Threshold " + m.Classes[k] + " | " + m.Classes[k+1]
		} else {
			slot := &slots[i%len(slots)]
			c.Name, c.Label, c.Term = slot.Name, m.label(slot), slot.Term
			if m.Kind == Multinomial {
				c.Class = m.Classes[1+i/len(slots)]
			}
		}
		if c.Term < 0 {
			contrast := m.Uncentring(i)
			c.Estimate, c.Error = kernel.Dot(contrast, m.Weights), math.Sqrt(m.Variance(contrast))
		} else if m.Covariance != nil {
			c.Error = math.Sqrt(m.Covariance[i*len(m.Weights)+i])
		}
		list = append(list, c)
	}
	return list
}

// Uncentring returns the combination of weights that gives an intercept or threshold for uncentred terms.
func (m *Model) Uncentring(weight int) []float64 {
	contrast := make([]float64, len(m.Weights))
	if m.Kind == Ordinal {
		copy(contrast, m.Centres)
	} else {
		kernel.AddScaled(contrast[weight:weight+len(m.Centres)], -1, m.Centres)
	}
	contrast[weight] = 1
	return contrast
}

// Variance returns the variance of a combination of the weights, and NaN if the model has no covariance.
func (m *Model) Variance(contrast []float64) float64 {
	if m.Covariance == nil {
		return math.NaN()
	}
	variance := 0.0
	for i, factor := range contrast {
		if factor != 0 {
			variance += factor * kernel.Dot(contrast, m.Covariance[i*len(contrast):])
		}
	}
	return variance
}

func (m *Model) label(slot *design.Slot) string {
	if slot.Term < 0 {
		return "Intercept"
	}
	if term := m.Terms[slot.Term]; len(term) == 1 && len(slot.Levels) == 1 {
		input := &m.Inputs[term[0]]
		return input.Name + ": " + input.Levels[slot.Levels[0]] + " vs " + input.Levels[input.Reference]
	}
	return m.Readable(m.Terms[slot.Term], slot.Levels)
}

// Redundant names the terms that were dropped because they are constant or follow from earlier ones, and their columns.
func (m *Model) Redundant() (terms, columns []string) {
	named := map[int]bool{}
	for i, slot := range m.transform.Slots {
		if i == 0 || slot.Reference || m.Estimated[i] {
			continue
		}
		terms = append(terms, slot.Name)
		for _, input := range m.Terms[slot.Term] {
			if !named[input] {
				named[input], columns = true, append(columns, m.Inputs[input].Name)
			}
		}
	}
	for _, input := range m.Inputs {
		if len(input.Levels) == 1 {
			terms, columns = append(terms, input.Name), append(columns, input.Name)
		}
	}
	return terms, columns
}

// Equation writes the model out, a line for each score and then how they become probabilities.
// It shows about so many terms of each score.
func (m *Model) Equation(most int) []string {
	parts := map[string][]string{}
	var thresholds []string
	for _, c := range m.Coefficients() {
		size, sign := phrase.Digits(math.Abs(c.Estimate), 5), "+ "
		if c.Estimate < 0 {
			sign = "− "
		}
		switch {
		case c.Term < 0 && m.Kind == Ordinal:
			thresholds = append(thresholds, phrase.Digits(c.Estimate, 5))
		case c.Term < 0:
			parts[c.Class] = append(parts[c.Class], sign+size)
		case c.Estimate != 0:
			slot := &m.transform.Slots[c.Weight%len(m.Centres)]
			parts[c.Class] = append(parts[c.Class], sign+size+" × "+m.Readable(m.Terms[c.Term], slot.Levels))
		}
	}
	sum := func(class string) string {
		terms := parts[class]
		if len(terms) > most+1 {
			terms = append(terms[:most:most], "+ "+phrase.Counted(len(terms)-most, "more term"))
		}
		if len(terms) == 0 {
			return "0"
		}
		return strings.TrimPrefix(strings.Replace(strings.Join(terms, " "), " ", "", 1), "+") // the first sign closes up
	}
	switch m.Kind {
	case Binary:
		return []string{"score = " + sum(""), "P(" + m.ClassName(1) + ") = 1 / (1 + exp(−score))"}
	case Ordinal:
		return []string{"score = " + sum(""), "P(a class or lower) = 1 / (1 + exp(score − its threshold)), with thresholds " + strings.Join(thresholds, ", ")}
	}
	lines := []string{"score(" + m.Classes[0] + ") = 0"}
	for _, class := range m.Classes[1:] {
		lines = append(lines, "score("+class+") = "+sum(class))
	}
	return append(lines, "P(class) = exp(its score) / the sum of exp(score) over all classes")
}
