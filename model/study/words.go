package study

import (
	"fmt"
	"strings"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/infer"
	"logitlab/model/phrase"
	"logitlab/model/solve"
)

// Title says what the model predicts.
func (s *Study) Title() string {
	subject, classes := s.subject()
	if classes == "" {
		return subject
	}
	return subject + ": " + classes
}

// subject names what is predicted, and apart from that its classes, if they need telling.
func (s *Study) subject() (subject, classes string) {
	m := s.Model
	if m.Target == "" {
		return "Probability of " + m.Positive(), ""
	}
	if trials, has := m.Roles[model.Trials]; has {
		return m.TargetTitle() + " out of " + trials.Title, ""
	}
	return m.TargetTitle(), m.Response().Describe(m.Classes)
}

var descents = map[model.Solver]string{model.Batch: "batch", model.MiniBatch: "mini-batch", model.Stochastic: "stochastic"}

// Method says how the weights were found, in a few words.
func (s *Study) Method() string {
	m := s.Model
	switch m.Method {
	case model.Given:
		return "given weights"
	case model.MaximumLikelihood:
		return "maximum likelihood"
	case model.Firth:
		return "Firth's penalised likelihood"
	case model.Penalised:
		return s.penalty()
	}
	method := descents[s.Spec.Solver] + " gradient descent"
	if s.Spec.LearningRate > 0 {
		method += " at rate " + phrase.Number(s.Spec.LearningRate)
	}
	if m.Training.Lambda > 0 {
		method += " with " + s.penalty()
	}
	return method
}

func (s *Study) penalty() string {
	name, training := "a ridge penalty", s.Model.Training
	switch {
	case training.Mix == 1:
		name = "a lasso penalty"
	case training.Mix > 0:
		name = "an elastic-net penalty, mix " + phrase.Number(training.Mix)
	}
	name += " (lambda " + phrase.Digits(training.Lambda, 3)
	if training.ValidatedCost > 0 {
		name += ", by cross-validation"
	}
	return name + ")"
}

// Outcome says how the training ended.
func (s *Study) Outcome() string {
	training := s.Model.Training
	if training == nil {
		return ""
	}
	return map[solve.Status]string{
		solve.Converged: "converged in ", solve.StoppedShort: "still falling after ", solve.Unsteady: "still jumping after ",
		solve.Diverged: "diverged in ", solve.Separated: "no finite optimum; stopped after ",
	}[training.Status] + phrase.Counted(training.Iterations, "iteration")
}

// Caveat says what kind the intervals and p-values are, or why there are none.
func (s *Study) Caveat() string {
	var text string
	switch m := s.Model; {
	case m.Method == model.Given:
		return "Given weights have no standard errors, p-values or intervals."
	case m.Training.Lambda > 0:
		return "A penalty shrinks the weights on purpose, so ordinary standard errors, p-values and intervals do not hold and are not shown."
	case m.IsSampled() && m.Method == model.Firth:
		return "With sampling weights, no standard errors hold for Firth's fit, so there are no p-values or intervals."
	case m.Covariance == nil:
		return "Training did not reach the optimum, so standard errors, p-values and intervals do not hold and are not shown."
	case s.Sandwich:
		text = "95% Wald intervals and p-values, from sandwich errors that allow for the sampling weights."
	case s.Profiled:
		text = "95% profile-likelihood intervals, with penalised likelihood-ratio p-values."
	case m.Method == model.Firth && s.Fit != nil && !infer.CanProfile(s.Fit):
		text = "95% Wald intervals and p-values, since this model is too large for profile intervals to be quick."
	default:
		text = "95% Wald intervals and p-values."
	}
	if len(s.Model.Training.Filled) > 0 {
		text += " They are too narrow, since filled-in values are treated as if they were measured."
	}
	return text
}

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

// Basis says where the held-out figures come from, and at which cut-off they stand.
func (s *Study) Basis(cutoff float64, tuned bool) string {
	text := "There are no held-out figures yet."
	if held := s.At(cutoff).OnHeldOut; held != nil {
		// A model opened without its table has figures only at the cut-off that it was saved with.
		text, cutoff = "Held-out figures are from "+held.Basis+".", held.Cutoff
	} else if s.NotValidated != "" {
		text = "There are no held-out figures: " + s.NotValidated + "."
	}
	if !s.Model.HasOneProbability() {
		return text + " The likeliest class is predicted; rates and AUC are means over the classes."
	}
	if text += " The cut-off is " + phrase.Number(cutoff); tuned {
		return text + ". It was tuned on these same rows, so the figures at it are optimistic."
	}
	return text + "."
}
