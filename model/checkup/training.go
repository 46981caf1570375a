package checkup

import (
	"cmp"
	"fmt"
	"slices"

	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/solve"
)

// convergence finds a fit that did not reach its optimum. Far holds the finding of far values, if there is one.
func convergence(fit *model.Fit, far []Finding) []Finding {
	spec, training := fit.Dataset.Spec, fit.Training
	isEndless := training.Status == solve.StoppedShort && training.Separation != nil && spec.Descends()
	if training.Status == solve.Converged || training.Status == solve.Separated || isEndless {
		return nil
	}
	after := phrase.Counted(training.Iterations, "iteration")
	finding := Finding{Kind: "convergence", Columns: []string{}, Title: "Training stopped short"}
	if !spec.Descends() {
		finding.Message = "The fit did not settle in " + after + ", so its weights are not final. "
		if far != nil {
			finding.Message += "The likely cause is the far values in " + titles(fit, far[0].Columns...) + "."
			finding.Remedies = far[0].Remedies
			return []Finding{finding}
		}
		finding.Message += "Features that nearly repeat each other, or extreme values, are the usual cause."
		finding.Remedies = []Remedy{useRidge}
		return []Finding{finding}
	}
	switch training.Status {
	case solve.Diverged:
		finding.Title = "Training diverged"
		finding.Message = "The cost ended higher than it began: each step overshoots. Lower the learning rate."
		finding.Remedies = otherRates(spec.LearningRate / 10)
	case solve.Unsteady:
		finding.Title = "The cost did not settle"
		finding.Message = "After " + after + " the cost still jumps up and down. Lower the learning rate."
		if spec.Solver != model.Batch {
			finding.Message += " With a fixed rate, steps on a few rows at a time always keep some noise."
		}
		finding.Remedies = otherRates(spec.LearningRate / 10)
	default:
		finding.Message = "The cost was still falling after " + after + ", so the weights are not final. " +
			"Allow more iterations, or raise the learning rate."
		allowMore := func(s *model.Spec) { s.Iterations = min(model.MaxIterations, 10*training.Iterations) }
		finding.Remedies = []Remedy{{Label: "Allow 10 times the iterations", Edit: allowMore}}
		finding.Remedies = append(finding.Remedies, otherRates(spec.LearningRate*10)...)
	}
	if spec.NoScale {
		finding.Message += " Scaling the columns also helps."
		scale := Remedy{Label: "Scale the columns", Edit: func(s *model.Spec) { s.NoScale = false }}
		finding.Remedies = append(finding.Remedies, scale)
	}
	return []Finding{finding}
}

func tryRate(rate float64) Remedy {
	rate = phrase.Round(rate, 6)
	return Remedy{Label: "Try a rate of " + phrase.Number(rate), Edit: func(s *model.Spec) { s.LearningRate = rate }}
}

// otherRates offers a rate, and the automatic one. For a rate of 0, which is automatic already, it offers nothing.
func otherRates(rate float64) []Remedy {
	if rate == 0 {
		return nil
	}
	return []Remedy{tryRate(rate), {Label: "Choose the rate for me", Edit: func(s *model.Spec) { s.LearningRate = 0 }}}
}

// overshoot finds a run whose cost leapt before it came down, which the end of the run does not show.
func overshoot(fit *model.Fit) []Finding {
	rate, status := fit.Dataset.Spec.LearningRate, fit.Training.Status
	endedBadly := status == solve.Diverged || status == solve.Unsteady
	if !fit.Dataset.Spec.Descends() || rate == 0 || endedBadly || len(fit.Trace) == 0 {
		return nil
	}
	peak := slices.MaxFunc(fit.Trace, func(a, b solve.Step) int { return cmp.Compare(a.Loss, b.Loss) })
	if peak.Loss < 1.5*fit.Trace[0].Loss {
		return nil
	}
	const message = "The steps overshot: the cost leapt to %s at iteration %s before it came down."
	return []Finding{{
		Kind:     "convergence",
		Columns:  []string{},
		Title:    "The learning rate is too large",
		Message:  fmt.Sprintf(message, phrase.Digits(peak.Loss, 3), phrase.Count(peak.Iteration)),
		Remedies: []Remedy{tryRate(rate / 10)},
	}}
}
