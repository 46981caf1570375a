package explain

import (
	"logitlab/model"
	"logitlab/model/kernel"
	"logitlab/model/phrase"
)

// Working writes the prediction out step by step, with this case's numbers.
func (a Answer) Working() []string {
	m, values, number := a.Model, slotValues(a.Model, a.Case), func(x float64) string { return phrase.Digits(x, 5) }
	var lines, thresholds []string
	scores, class := map[string]float64{}, "\x00"
	for _, c := range m.Coefficients() {
		slot := c.Weight % len(values)
		if c.Term < 0 && m.Kind == model.Ordinal {
			thresholds = append(thresholds, "P("+m.Classes[len(thresholds)]+" or lower) = 1 / (1 + exp(score − "+number(c.Estimate)+")) = "+number(kernel.Sigmoid(c.Estimate-scores[""])))
			continue
		}
		if c.Class != class {
			if class = c.Class; class == "" {
				lines = append(lines, "1. Add up the score: each weight times its value")
			} else {
				lines = append(lines, "1. Add up the score of "+class)
			}
		}
		if value := values[slot] + m.Centres[slot]; c.Term < 0 {
			lines, scores[class] = append(lines, "    "+number(c.Estimate)+"   (intercept)"), scores[class]+c.Estimate
		} else if value != 0 && c.Estimate != 0 {
			name := m.Readable(m.Terms[c.Term], m.Transform().Slots[slot].Levels)
			lines, scores[class] = append(lines, "    + "+number(c.Estimate)+" × "+number(value)+" = "+number(c.Estimate*value)+"   ("+name+")"), scores[class]+c.Estimate*value
		}
	}
	if m.Kind == model.Binary {
		comparison := map[int]string{0: " is below the cut-off of ", 1: " is at least the cut-off of "}[a.Predicted]
		return append(lines, "    score = "+number(scores[""]), "2. Turn it into a probability with the sigmoid",
			"    P("+m.ClassName(1)+") = 1 / (1 + exp("+number(-scores[""])+")) = "+phrase.Number(a.Probability), "3. Compare it with the cut-off",
			"    "+phrase.Number(a.Probability)+comparison+phrase.Number(a.Cutoff)+", so the prediction is "+m.ClassName(a.Predicted))
	}
	if m.Kind == model.Ordinal {
		lines = append(lines, "    score = "+number(scores[""]), "2. Compare it with each threshold, and take differences")
	} else {
		lines = append(lines, "2. Share out the probability in proportion to exp(score)")
	}
	for _, line := range thresholds {
		lines = append(lines, "    "+line)
	}
	for class, name := range m.Classes {
		how := ""
		if m.Kind == model.Multinomial {
			how = "exp(" + number(scores[name]) + ") / total = "
		}
		lines = append(lines, "    P("+name+") = "+how+phrase.Number(a.Of(class)))
	}
	return append(lines, "3. Take the likeliest class: "+m.ClassName(a.Predicted))
}
