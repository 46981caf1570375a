package checkup

import (
	"slices"
	"strings"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/infer"
)

// kinds lists the kinds of finding, the gravest first: those that spoil the whole model, then its
// predictions, then single weights.
var kinds = []string{
	"convergence", "counts", "too-many-terms", "leak", "missing-code", "far-value", "separation", "id", "repeated",
	"look-alike", "nothing-selected", "chance", "dominant", "missing", "calibration", "few-events", "codes", "curved",
	"influence", "redundant", "collinear", "rare-level",
}

// symptoms holds, for a kind of finding, the kinds that follow from it and so would only distract.
var symptoms = map[string][]string{
	"convergence":      {"calibration"},
	"counts":           {"chance", "calibration", "dominant", "few-events", "curved", "influence", "rare-level"},
	"too-many-terms":   {"calibration"},
	"leak":             {"dominant", "calibration"},
	"separation":       {"calibration"},
	"chance":           {"calibration"},
	"nothing-selected": {"chance", "calibration"},
}

// Ranked joins lists of findings, the gravest first, without those that are symptoms of another.
func Ranked(lists ...[]Finding) []Finding {
	all := append([]Finding{}, slices.Concat(lists...)...)
	var explained []string
	for _, finding := range all {
		explained = append(explained, symptoms[finding.Kind]...)
	}
	all = slices.DeleteFunc(all, func(f Finding) bool { return slices.Contains(explained, f.Kind) })
	slices.SortStableFunc(all, func(a, b Finding) int {
		return slices.Index(kinds, a.Kind) - slices.Index(kinds, b.Kind)
	})
	return all
}

// Evidence is what has been worked out about a model. A part is nil if it has not been, or is no longer at hand.
type Evidence struct {
	Fit         *model.Fit
	HeldOut     *assess.Assessment
	Diagnostics *infer.Diagnostics
	Terms       []infer.Term
}

// AllClear is what to say when there are no findings. It names only what the evidence allowed to be checked.
func AllClear(m *model.Model, e Evidence) string {
	if m.Training == nil {
		return "Nothing was checked, since the weights were given."
	}
	sought := []string{"IDs among the features", "rare levels"}
	if canShowGiveaways(m.Training) {
		sought = append(sought, "give-away columns")
	}
	if m.Training.Lambda == 0 {
		if m.Method != model.Firth {
			sought = append(sought, "separation")
		}
		sought = append(sought, "redundant terms")
	}
	if e.Fit != nil {
		sought = append(sought, "codes used as amounts")
	}
	if e.Fit != nil && e.Fit.Dataset.Spec.Trials == "" {
		sought = append(sought, "copied rows")
	}
	if e.Diagnostics != nil && e.Diagnostics.Cooks != nil {
		sought = append(sought, "a few rows that drive the fit")
	}
	if e.Fit != nil && canWeighColumns(e.Fit, e.Terms) {
		sought = append(sought, "one column that outweighs the rest")
	}
	last := len(sought) - 1
	text := "Nothing to check: no sign of " + strings.Join(sought[:last], ", ") + " or " + sought[last] + "."
	if e.HeldOut != nil && beatsChance(e.HeldOut) {
		text += " It beats chance on held-out rows."
	}
	return text
}
