package study

import (
	"fmt"
	"slices"
	"strings"

	"logitlab/model"
	"logitlab/model/describe"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
)

// Setting is what a methods paragraph tells besides the study.
type Setting struct {
	Program string
	Steps   []prepare.Step
	// Table1 is nil where the rows are not at hand.
	Table1 *describe.Characteristics
	Cutoff float64
	// Tuned tells that the cut-off was chosen from the model's own rows.
	Tuned bool
}

// Methods returns the paragraphs of a paper's methods: on the data, on the model, and on its performance.
func (s *Study) Methods(setting Setting) []string {
	if s.Model.Training == nil {
		return []string{
			"Probabilities were computed from a logistic equation with given weights, using " + setting.Program + ".",
		}
	}
	m := midSentence(s.Model)
	isOffset := func(role *model.Role) bool { return role == model.Offset }
	data := slices.Concat(
		selection(m, setting.Steps),
		roleSentences(m, func(role *model.Role) bool { return !isOffset(role) }),
		[]string{outcome(m, setting.Table1)},
		formulas(m, setting.Steps))
	if setting.Table1 != nil {
		data = append(data, setting.Table1.Methods()...)
	}
	fit := slices.Concat(
		[]string{s.fitting(m)},
		adjustments(m),
		s.choiceOfPredictors(m),
		redundancies(m),
		roleSentences(m, isOffset),
		s.EffectMethods(),
		s.inference())
	performance := s.ValidationMethods()
	if m.HasOneProbability() {
		performance = append(performance, classification(setting))
	}
	performance = append(performance, "All analyses were performed using "+setting.Program+".")
	return []string{strings.Join(data, " "), strings.Join(fit, " "), strings.Join(performance, " ")}
}

// midSentence returns a model whose labels are as they stand inside a sentence.
func midSentence(m *model.Model) *model.Model {
	told := *m
	told.TargetLabel = phrase.MidSentence(m.TargetLabel)
	told.Inputs = slices.Clone(m.Inputs)
	for i, in := range told.Inputs {
		told.Inputs[i].Label = phrase.MidSentence(in.Label)
	}
	return &told
}

// choiceOfPredictors tells stepwise selection before the predictors that it left, and a lasso's removals after them.
func (s *Study) choiceOfPredictors(m *model.Model) []string {
	if m.WasSelected() {
		return append(s.SelectionMethods(), predictors(m)...)
	}
	return append(predictors(m), s.SelectionMethods()...)
}

func (s *Study) fitting(m *model.Model) string {
	name := strings.ToLower(m.Traits().Name) + " logistic regression model"
	base := ""
	if m.Traits().ScorePerClass {
		base = " The reference category was " + m.ClassName(0) + "."
	}
	switch m.Method {
	case model.Penalised:
		return "We fitted a " + name + " with " + s.Method() + "." + base
	case model.Flexible:
		return "We fitted a flexible " + name + "." + base +
			" Each predictor's effect was a straight line, a smooth curve and steps, under normal priors whose " +
			"variances were estimated from the data (empirical Bayes); steps, curves and pairs of predictors were " +
			"kept where they raised the marginal likelihood."
	}
	return "We fitted a " + name + " by " + s.Method() + "." + base
}

// adjustments tells, a sentence each, how the fit differs from a plain one of the rows as they stand.
func adjustments(m *model.Model) (text []string) {
	isPenalised := m.Method == model.Firth || m.Method == model.Penalised
	if m.Training.Separation != nil && isPenalised {
		text = append(text, "The penalty was applied because the classes were separated.")
	}
	if m.Training.TermsOutnumberRows {
		text = append(text, "The penalty was applied because there were more terms than rows.")
	}
	if filled := m.Training.Filled; len(filled) > 0 {
		text = append(text, "Missing values of "+columnCounts(filled, "and")+" were filled in: numbers by the median, "+
			"and categories by a level of their own or, where they were very few, by the commonest level.")
	}
	if len(m.Training.Filled) > 0 && m.Method == model.Flexible {
		text = append(text, "That a number was missing could have its own effect.")
	}
	return text
}

func redundancies(m *model.Model) []string {
	dropped, _ := m.Redundant()
	if dropped == nil {
		return nil
	}
	return []string{agreeing(dropped, "The redundant term %s was dropped.", "The redundant terms %s were dropped.")}
}

// inference says what kind the intervals and p-values are, or why there are none.
func (s *Study) inference() []string {
	m := s.Model
	text := "We report 95% Wald confidence intervals and two-sided p-values"
	switch {
	case m.SelectedNothing():
		return nil
	case m.Training.Lambda > 0 || m.Method == model.Flexible:
		return []string{"Since the model's estimates are penalised, they have no confidence intervals or p-values."}
	case m.Covariance == nil:
		return []string{s.Caveat()}
	case s.Sandwich:
		text += ", from sandwich standard errors that allow for the sampling weights"
	case s.Profiled:
		text = "We report 95% profile-likelihood confidence intervals and penalised likelihood-ratio p-values"
	}
	if m.WasSelected() {
		text += "; these do not allow for the selection of terms, and so overstate the certainty"
	} else if m.LearnedFromTarget() {
		text += "; these do not allow for the choice of cut-points, and so overstate the certainty"
	}
	if len(m.Training.Filled) > 0 {
		text += "; the intervals are too narrow, since filled-in values were treated as if they had been measured"
	}
	return []string{text + "."}
}

func classification(setting Setting) string {
	text := "For classification, a predicted probability of " + phrase.Number(setting.Cutoff) +
		" or more counted as predicting an event"
	if setting.Tuned {
		text += "; this threshold was chosen on the same data, so the figures at it are optimistic"
	}
	return text + "."
}

// agreeing puts a list into the wording for one item, or that for several.
func agreeing(items []string, one, several string) string {
	if len(items) == 1 {
		return fmt.Sprintf(one, items[0])
	}
	return fmt.Sprintf(several, series(items, "and"))
}

// series is phrase.List for a paper, which names far more items before it counts the rest.
func series(items []string, conjunction string) string {
	const most = 50
	if len(items) > most+1 {
		items = append(items[:most:most], phrase.Count(len(items)-most)+" more")
	}
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}
