package assess

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/kernel"
)

// Scored is observations with a model's probabilities for them.
type Scored struct {
	design.Observations
	*model.Predictions
}

// Assessment is how a model did on some rows, ready for any cut-off. It is never changed once made.
type Assessment struct {
	model.Outcome
	// Basis says which rows these are, such as "5-fold cross-validation".
	Basis string
	// IsTestFile tells that they are a separate table's.
	IsTestFile bool
	// ByClass sets each class against the rest. A binary model's has only its positive class.
	ByClass        []*ClassAssessment
	LogLoss, Brier float64
	// matrix counts by true and then predicted class, for three or more classes.
	matrix [][]float64
}

// ClassAssessment is how well one class is told from the rest.
type ClassAssessment struct {
	*Ranking
	Class                  int
	AUC, AUCLow, AUCHigh   float64
	AveragePrecision, Tjur float64
	Calibration            Calibration
	// Outline is a few hundred thresholds, enough to draw any curve.
	Outline []Operating
}

// Assess works out every metric and curve.
func Assess(ctx context.Context, outcome model.Outcome, basis string, s Scored) (*Assessment, error) {
	a := &Assessment{Outcome: outcome, Basis: basis, ByClass: make([]*ClassAssessment, len(s.Probabilities))}
	err := kernel.Each(ctx, len(a.ByClass)+1, func(_, job int) (err error) {
		if job == len(a.ByClass) {
			a.addUp(ctx, s)
			return ctx.Err()
		}
		c := &ClassAssessment{Class: job + len(outcome.Classes) - len(a.ByClass)}
		if c.Ranking, err = rank(ctx, s, c.Class, s.Probabilities[job]); err != nil {
			return err
		}
		c.AUC, c.AUCLow, c.AUCHigh = c.auc()
		c.AveragePrecision, c.Tjur, c.Outline = c.averagePrecision(), c.discrimination(), c.outline()
		a.ByClass[job] = c
		c.Calibration, err = c.calibration(ctx)
		return err
	})
	return a, err
}

func (a *Assessment) addUp(ctx context.Context, s Scored) {
	if !a.HasOneProbability() {
		for range a.Classes {
			a.matrix = append(a.matrix, make([]float64, len(a.Classes)))
		}
	}
	total := 0.0
	for i, class := range s.Classes {
		if i%(1<<18) == 0 && ctx.Err() != nil {
			return
		}
		weight, own := s.Weight(i), s.Probability(i, int(class))
		total += weight
		a.LogLoss -= weight * math.Log(max(own, 1e-16))
		if a.Brier += weight * (1 - own) * (1 - own); a.matrix == nil {
			continue
		}
		a.matrix[class][s.Class(i, 0)] += weight
		for other, column := range s.Probabilities {
			if other != int(class) {
				a.Brier += weight * column[i] * column[i]
			}
		}
	}
	a.LogLoss, a.Brier = a.LogLoss/total, a.Brier/total
}

// Summary is an assessment's figures at one cut-off. With three or more classes, the
// likeliest is predicted, and the rates and areas are means over the classes.
type Summary struct {
	Basis  string  `json:"basis"`
	Cutoff float64 `json:"cutoff"`
	// Matrix counts individuals by true and then predicted class.
	Matrix [][]float64 `json:"confusion"`
	*Confusion
	Accuracy model.Figure `json:"accuracy"`
	// Baseline is the accuracy of always predicting the commonest class.
	Baseline             model.Figure `json:"baseline"`
	Sensitivity          model.Figure `json:"sensitivity"`
	Specificity          model.Figure `json:"specificity"`
	Precision            model.Figure `json:"precision"`
	F1                   model.Figure `json:"f1"`
	MCC                  model.Figure `json:"mcc"`
	AUC                  model.Figure `json:"auc"`
	AUCLow               model.Figure `json:"auc_low"`
	AUCHigh              model.Figure `json:"auc_high"`
	AveragePrecision     model.Figure `json:"average_precision"`
	LogLoss              model.Figure `json:"log_loss"`
	Brier                model.Figure `json:"brier"`
	CalibrationSlope     model.Figure `json:"calibration_slope"`
	CalibrationIntercept model.Figure `json:"calibration_intercept"`
}

// Summary returns the figures at a cut-off. It is always quick, and nil for a nil assessment.
func (a *Assessment) Summary(cutoff float64) *Summary {
	if a == nil {
		return nil
	}
	none := model.NoFigure()
	s := &Summary{Basis: a.Basis, Cutoff: cutoff, Matrix: a.matrix, LogLoss: model.Figure(a.LogLoss), Brier: model.Figure(a.Brier),
		AUCLow: none, AUCHigh: none, CalibrationSlope: none, CalibrationIntercept: none}
	if a.HasOneProbability() {
		own, c := a.ByClass[0], a.ByClass[0].At(cutoff)
		s.Confusion, s.Matrix = &c, [][]float64{{c.TN, c.FP}, {c.FN, c.TP}}
		s.AUCLow, s.AUCHigh = model.Figure(own.AUCLow), model.Figure(own.AUCHigh)
		s.CalibrationSlope, s.CalibrationIntercept = model.Figure(own.Calibration.Slope), model.Figure(own.Calibration.Intercept)
	}
	mean := func(of func(*ClassAssessment, Confusion) float64) model.Figure {
		var moments kernel.Moments
		for _, class := range a.ByClass {
			moments.Add([]float64{of(class, s.Against(class.Class))}, nil)
		}
		if moments.Count == 0 {
			return none
		}
		return model.Figure(moments.Mean)
	}
	s.Sensitivity = mean(func(_ *ClassAssessment, c Confusion) float64 { return c.Sensitivity() })
	s.Specificity = mean(func(_ *ClassAssessment, c Confusion) float64 { return c.Specificity() })
	s.Precision = mean(func(_ *ClassAssessment, c Confusion) float64 { return c.Precision() })
	s.F1 = mean(func(_ *ClassAssessment, c Confusion) float64 { return c.F1() })
	s.AUC = mean(func(class *ClassAssessment, _ Confusion) float64 { return class.AUC })
	s.AveragePrecision = mean(func(class *ClassAssessment, _ Confusion) float64 { return class.AveragePrecision })
	s.addAgreement()
	return s
}

// Against returns the confusion of one class against the rest.
func (s *Summary) Against(class int) (c Confusion) {
	for truth, row := range s.Matrix {
		if others := floats.Sum(row) - row[class]; truth == class {
			c.TP, c.FN = row[class], others
		} else {
			c.FP, c.TN = c.FP+row[class], c.TN+others
		}
	}
	return c
}

func (s *Summary) addAgreement() {
	truths, predictions, right := make([]float64, len(s.Matrix)), make([]float64, len(s.Matrix)), 0.0
	for class, row := range s.Matrix {
		truths[class], right = floats.Sum(row), right+row[class]
		floats.Add(predictions, row)
	}
	total := floats.Sum(truths)
	s.Accuracy, s.Baseline = model.Figure(right/total), model.Figure(slices.Max(truths)/total)
	s.MCC = model.Figure((right*total - floats.Dot(truths, predictions)) /
		math.Sqrt((total*total-floats.Dot(predictions, predictions))*(total*total-floats.Dot(truths, truths))))
}
