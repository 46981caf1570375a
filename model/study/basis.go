package study

import (
	"fmt"
	"strings"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/phrase"
)

// Basis says where the held-out figures come from, and at which cut-off they stand.
func (s *Study) Basis(cutoff float64, tuned bool) string {
	text := "There are no held-out figures yet."
	if held := s.At(cutoff).OnHeldOut; held != nil {
		text = heldOutBasis(held)
		cutoff = held.Cutoff // a model opened without its table has figures only at the one that it was saved with
	} else if s.NotValidated != "" {
		text = "There are no held-out figures: " + s.NotValidated + "."
	}
	if s.Model.IsSampled() {
		text += " Figures are weighted, with the sampling weights scaled to a mean of 1."
	}
	if !s.Model.HasOneProbability() {
		return text + " The likeliest class is predicted; rates and AUC are means over the classes."
	}
	text += " The cut-off is " + phrase.Number(cutoff) + "."
	if tuned {
		text += " It was tuned on these same rows, so the figures at it are optimistic."
	}
	return text
}

func heldOutBasis(held *assess.Summary) string {
	if held.Samples == 0 {
		return "Held-out figures are from " + held.Basis + "."
	}
	const words = "%s Corrected for optimism by %s. Plots and other figures are from %s."
	return fmt.Sprintf(words, correctedMark, phrase.Counted(held.Samples, "bootstrap sample"), held.CutoffBasis)
}

// PaperNote is the small print under PaperTable.
func (s *Study) PaperNote(cutoff float64, tuned bool) string {
	results := s.At(cutoff)
	headline := results.HeadlineSummary()
	var text []string
	switch {
	case results.OnHeldOut == nil:
		text = append(text, "Estimates are from the rows that the model was fitted to, and so are optimistic.")
	case headline.Samples > 0:
		samples := phrase.Counted(headline.Samples, "bootstrap sample")
		text = append(text, correctedMark+"Corrected for optimism by "+samples+"; other estimates are from "+
			headline.CutoffBasis+".")
	default:
		text = append(text, "Estimates are from "+headline.Basis+".")
	}
	if s.Model.IsSampled() {
		text = append(text, "All use the sampling weights.")
	}
	if results.OnHeldOut != nil && results.OnTraining != nil {
		text = append(text, "The apparent AUC was "+results.OnTraining.AUC.Fixed(2)+".")
	}
	abbreviations := "AUC, area under the receiver operating characteristic curve"
	if !s.Model.HasOneProbability() {
		text = append(text, "The likeliest class was predicted.")
		return strings.Join(text, " ") + " " + abbreviations + ", averaged over the classes; CI, confidence interval."
	}
	text = append(text, "Sensitivity, specificity, PPV and NPV are at a cut-off of "+phrase.Number(headline.Cutoff)+".")
	if tuned {
		text = append(text, "It was chosen on the same rows, so they are optimistic.")
	}
	abbreviations += "; CI, confidence interval; NPV, negative predictive value; PPV, positive predictive value."
	return strings.Join(append(text, abbreviations), " ")
}

// ValidationMethods returns a methods paragraph's sentences on validation and calibration.
// There are none without held-out figures.
func (s *Study) ValidationMethods() []string {
	held := s.At(model.DefaultCutoff).OnHeldOut
	if held == nil {
		return nil
	}
	text := append([]string{s.validationMethod(held)}, s.measures(held)...)
	if by := held.Subgroups; by != nil && len(by.Groups) > 0 {
		text = append(text, "Performance was also estimated within each level of "+by.Title+".")
	}
	return text
}

func (s *Study) validationMethod(held *assess.Summary) string {
	switch {
	case held.IsOfTestFile():
		return "Performance was estimated on separate data, the " + held.Basis + "."
	case held.Samples == 0:
		return "Performance was estimated by " + held.Basis + ", repeating every step of fitting without the " +
			"held-out records; the model that we report was fitted to all records."
	}
	samples := phrase.Counted(held.Samples, "bootstrap sample")
	if !s.Model.HasOneProbability() {
		return "The AUC and the Brier score were corrected for optimism with " + samples + ", repeating every step " +
			"of fitting in each. Curves and accuracy are from " + held.CutoffBasis + "."
	}
	const words = "Discrimination and calibration were corrected for optimism with %s, repeating every step of " +
		"fitting in each; intervals are those of the apparent figures, shifted by the correction. " +
		"Curves, and figures at a cut-off, are from %s."
	return fmt.Sprintf(words, samples, held.CutoffBasis)
}

// measures tells how discrimination and calibration were measured.
func (s *Study) measures(held *assess.Summary) []string {
	const area = "Discrimination was measured by the area under the ROC curve (AUC)"
	text := []string{area + " of each class against the rest, averaged over the classes."}
	if s.Model.HasOneProbability() {
		text = []string{area + ", with DeLong's confidence interval.", s.calibrationMethod()}
	} else if s.HeldOut != nil {
		text = append(text, "Calibration was assessed by a smooth curve for each class.")
	}
	if held.SensitivityLow.Exists() || held.SpecificityLow.Exists() {
		text = append(text, "Intervals for sensitivity, specificity and predictive values are Wilson's.")
	}
	if s.Model.IsSampled() {
		text = append(text, "These figures and their intervals allow for the sampling weights.")
	}
	return text
}

func (s *Study) calibrationMethod() string {
	const figures = "Calibration was assessed by its slope, calibration in the large"
	const ratio = "the ratio of observed to expected events"
	if s.HeldOut == nil || s.HeldOut.ByClass[0].Calibration.Curve == nil {
		return figures + " and " + ratio + "."
	}
	shape := "a straight line"
	if knots := s.HeldOut.ByClass[0].Calibration.Knots; knots > 0 {
		shape = "a restricted cubic spline with " + phrase.Counted(knots, "knot")
	}
	return figures + ", " + ratio + ", and a calibration curve (" + shape + " in the predicted log-odds)."
}

// SubgroupNote is the small print under SubgroupTable.
func SubgroupNote(m *model.Model, summary *assess.Summary) string {
	note := "95% confidence intervals are in brackets."
	if m.IsSampled() {
		note += " Counts are unweighted; all other figures use the sampling weights."
	}
	if m.HasOneProbability() {
		note += " Sensitivity and specificity are at a cut-off of " + phrase.Number(summary.Cutoff) + "."
	}
	return note
}
