package checkup

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"logitlab/model"
	"logitlab/model/infer"
	"logitlab/model/phrase"
)

// canWeighColumns reports that every term has been tested, among enough columns for one to stand out.
func canWeighColumns(fit *model.Fit, terms []infer.Term) bool {
	const enoughColumns = 4
	isTested := func(term infer.Term) bool { return term.P.Exists() }
	return len(fit.Inputs) >= enoughColumns && slices.ContainsFunc(terms, isTested)
}

// Dominant finds a strong column that carries most of the model, from the tests of its terms and of them all.
func Dominant(fit *model.Fit, terms []infer.Term, whole infer.Test) []Finding {
	// The column must be beyond doubt, and by itself take a tenth off the cost of guessing.
	const leastChi2, leastGain = 30, 0.1
	if !canWeighColumns(fit, terms) {
		return nil
	}
	carried := chi2ByInput(fit, terms)
	top := floats.MaxIdx(carried)
	// Columns that sharpen each other can each lose the model more than it explains in all.
	share := carried[top] / max(float64(whole.Chi2), floats.Sum(carried))
	nullDeviance := 2 * fit.Problem.Total * fit.Training.NullCost
	isStrong := carried[top] >= max(leastChi2, leastGain*nullDeviance)
	if !isStrong || !standsOut(share, len(carried)) {
		return nil
	}
	in := &fit.Inputs[top]
	const message = "Without %s, the model loses %s of what it explains. Is it known before %s is? " +
		"If so, all is well. If not, leave it out: new cases will not have it, and the figures here are too good."
	return []Finding{{
		Kind:     "dominant",
		Columns:  []string{in.Name},
		Title:    "One column carries most of the model",
		Message:  fmt.Sprintf(message, in.Title(), "about "+phrase.Fixed(100*share, 0)+"%", fit.TargetTitle()),
		Remedies: leaveOut(fit, in.Name),
	}}
}

// chi2ByInput adds up the tests of the terms that use each input.
func chi2ByInput(fit *model.Fit, terms []infer.Term) []float64 {
	sums := make([]float64, len(fit.Inputs))
	for t, term := range terms {
		chi2 := term.Chi2
		if term.Wald != nil {
			chi2 = *term.Wald
		}
		if !chi2.Exists() {
			continue
		}
		for _, input := range slices.Compact(slices.Sorted(slices.Values(fit.Terms[t].Inputs()))) {
			sums[input] += float64(chi2)
		}
	}
	return sums
}

// standsOut reports a share over a half that the largest of so many normally distributed effects seldom reaches.
// Among a few columns, one often has most of the effect.
func standsOut(share float64, columns int) bool {
	const seldom = 0.02
	ofOne := distuv.Beta{Alpha: 0.5, Beta: float64(columns-1) / 2}
	return share > 0.5 && float64(columns)*ofOne.Survival(share) < seldom
}
