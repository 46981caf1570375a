package study

import (
	"logitlab/model"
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
	if m.IsCondition() && m.ClassName(1) == m.TargetMention() {
		return m.TargetTitle(), ""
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
	case model.Flexible:
		return "a flexible fit, which finds shapes and pairs in the rows"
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
		if s.Spec.OneError {
			name += " with the one-standard-error rule"
		}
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

const optimistic = "The intervals and p-values are optimistic, since the terms were chosen on these same rows."

// Caveat says what kind the intervals and p-values are, or why there are none.
func (s *Study) Caveat() string {
	var text string
	switch m := s.Model; {
	case m.Method == model.Given:
		return "Given weights have no standard errors, p-values or intervals."
	case m.Method == model.Flexible:
		return "The shapes were found in these rows, and are held back on purpose, so no standard errors, p-values " +
			"or intervals hold."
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
	if s.Model.LearnedFromTarget() {
		text += " " + optimistic
	}
	if len(s.Model.Training.Filled) > 0 {
		text += " They are too narrow, since filled-in values are treated as if they were measured."
	}
	return text
}
