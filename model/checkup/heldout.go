package checkup

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/phrase"
)

// HeldOut finds what only held-out rows can show. There may be none.
func HeldOut(fit *model.Fit, held *assess.Assessment) []Finding {
	if held == nil {
		return nil
	}
	return slices.Concat(chance(fit, held), calibration(fit, held))
}

// WithoutHeldOut returns the findings that do not depend on how the model was validated.
func WithoutHeldOut(findings []Finding) []Finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f Finding) bool {
		return f.Kind == "chance" || f.Kind == "calibration"
	})
}

const (
	// An AUC under uselessAUC is of no use however sure it is.
	uselessAUC = 0.55
	// From fairAUC up, an interval that reaches a half says only that the rows are few.
	fairAUC = 0.7
)

// beatsChance reports that some class is clearly told from the rest. The more classes, the higher the bar.
func beatsChance(held *assess.Assessment) bool {
	bar := -distuv.UnitNormal.Quantile(0.025 / float64(len(held.ByClass)))
	return slices.ContainsFunc(held.ByClass, func(c *assess.ClassAssessment) bool {
		standardError := (c.AUC - c.AUCLow) / model.Z95
		return c.AUC-bar*standardError > 0.5 && c.AUC >= uselessAUC
	})
}

func chance(fit *model.Fit, held *assess.Assessment) []Finding {
	auc := float64(held.AUC)
	if beatsChance(held) || !(auc < fairAUC) {
		return nil
	}
	figure := phrase.Fixed(auc, 2)
	if own := held.ByClass[0]; held.HasOneProbability() && !math.IsNaN(own.AUCLow) {
		figure += " (95% interval " + phrase.Fixed(own.AUCLow, 2) + " to " + phrase.Fixed(own.AUCHigh, 2) + ")"
	}
	const message = "On held-out rows the AUC is %s, where tossing a coin gives 0.50. " +
		"Do not use this model to predict. It needs features that say more about %s, or more rows."
	finding := Finding{
		Kind:    "chance",
		Columns: []string{},
		Title:   "The model does little or no better than chance",
		Message: fmt.Sprintf(message, figure, fit.TargetTitle()),
	}
	if couldCurve(fit) {
		finding.Message += " If the plot shows a pattern that a straight boundary misses, let it curve."
		finding.Remedies = []Remedy{{Label: "Try a curved boundary", Edit: func(s *model.Spec) { s.Degree = 2 }}}
	}
	return []Finding{finding}
}

// couldCurve reports a straight model of so few measurements that a curve would show in its plot.
func couldCurve(fit *model.Fit) bool {
	for input := range fit.Inputs {
		in := &fit.Inputs[input]
		if fit.InProduct(input) || in.IsCategory() || len(fit.Dataset.Plan.Columns[input].Values) == 2 {
			return false
		}
	}
	return len(fit.Inputs) <= 3
}

// calibration finds a slope that is far from 1, and clearly so, for most of the classes.
func calibration(fit *model.Fit, held *assess.Assessment) []Finding {
	const lowSlope, highSlope, clearly = 0.7, 1.4, 3
	var low, high []float64
	for _, class := range held.ByClass {
		slope := class.Calibration.Slope
		isClear := math.Abs(slope-1) > clearly*class.Calibration.SlopeError
		if isClear && slope < lowSlope {
			low = append(low, slope)
		} else if isClear && slope > highSlope {
			high = append(high, slope)
		}
	}
	finding := Finding{Kind: "calibration", Columns: []string{}}
	const opening = "On held-out rows the calibration slope is %s, where 1 is right: "
	switch {
	case 2*len(low) > len(held.ByClass):
		finding.Title = "The probabilities are too sure"
		finding.Message = fmt.Sprintf(opening, phrase.Fixed(slices.Max(low), 2)) +
			"high probabilities are too high, and low ones too low. Use fewer features or a penalty."
	case 2*len(high) > len(held.ByClass):
		finding.Title = "The probabilities are too cautious"
		finding.Message = fmt.Sprintf(opening, phrase.Fixed(slices.Min(high), 2)) +
			"the probabilities stay too near the average. If there is a penalty, weaken it."
	default:
		return nil
	}
	if held.IsTestFile {
		finding.Message += " The test file's rows may also be unlike the training rows."
	}
	switch spec := fit.Dataset.Spec; {
	case spec.Penalty.Shrinks() && spec.Lambda > 0:
		finding.Remedies = []Remedy{{Label: chooseLambda, Edit: func(s *model.Spec) { s.Lambda = 0 }}}
	case !spec.Penalty.Shrinks() && len(low) > len(high):
		finding.Remedies = []Remedy{useRidge}
	}
	return []Finding{finding}
}
