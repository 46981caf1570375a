package study

import (
	"fmt"
	"strings"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/phrase"
)

// Methods returns a paragraph for the methods section of a paper.
func (s *Study) Methods(cutoff float64, program string) string {
	m := s.Model
	if m.Training == nil {
		return fmt.Sprintf("Probabilities were computed from a logistic equation with given weights, using %s.", program)
	}
	subject, classes := s.subject()
	if classes != "" {
		subject += " (" + classes + ")"
	}
	text := []string{
		fmt.Sprintf("%s logistic regression of %s was fitted by %s, using %s.",
			m.Traits().Name, subject, s.Method(), program),
		"The predictors were " + predictors(m) + ".",
		m.Training.Describe() + ".",
	}
	text = append(text, adjustments(m)...)
	if text = append(text, s.Caveat()); m.Covariance != nil {
		text[len(text)-1] = "Reported are " + s.Caveat()
	}
	if held := s.At(cutoff).OnHeldOut; held != nil {
		text = append(text, fmt.Sprintf("Performance was estimated by %s: the AUC was %s%s.",
			held.Basis, held.AUC.Fixed(3), interval(held.AUCLow, held.AUCHigh)))
	}
	if m.HasOneProbability() {
		text = append(text, fmt.Sprintf("Cases with a probability of %s or more were classed as %s.",
			phrase.Number(cutoff), m.ClassName(1)))
	}
	return strings.Join(text, " ")
}

func predictors(m *model.Model) string {
	terms := make([]string, len(m.Terms))
	for i, term := range m.Terms {
		terms[i] = m.Caption(term, nil)
		if basis, coded := term[0].Basis.(design.CodeBasis); coded && len(term) == 1 {
			in := &m.Inputs[term[0].Input]
			terms[i] += " (reference " + basis.Part(in, basis.Reference(in)) + ")"
		}
	}
	return strings.Join(terms, ", ")
}

// adjustments tells, a sentence each, how the fit differs from a plain one of the rows as they stand.
func adjustments(m *model.Model) (text []string) {
	for _, role := range model.Roles {
		if player, has := m.Roles[role]; has && role.Method != "" {
			text = append(text, fmt.Sprintf(role.Method, player.Title))
		}
	}
	if len(m.Training.Filled) > 0 {
		text = append(text, "Missing numbers were replaced by the median. Missing categories formed a level "+
			"of their own or, where they were very few, took the commonest level.")
	}
	if m.Training.Separation != nil && m.Method != model.MaximumLikelihood && m.Method != model.GradientDescent {
		text = append(text, "The penalty was applied because the classes were separated.")
	}
	if m.Training.TermsOutnumberRows {
		text = append(text, "The penalty was applied because there were more terms than rows.")
	}
	if dropped, _ := m.Redundant(); dropped != nil {
		text = append(text, "Redundant terms were dropped: "+strings.Join(dropped, ", ")+".")
	}
	return text
}

func interval(low, high model.Figure) string {
	if !low.Exists() {
		return ""
	}
	return " (95% interval " + low.Fixed(3) + " to " + high.Fixed(3) + ")"
}
