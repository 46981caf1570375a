package assess

import (
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
)

// Summary is an assessment's figures at one cut-off. With three or more classes, the likeliest is predicted,
// and the rates and areas are means over the classes. Every interval is at 95%.
type Summary struct {
	// Basis says where the figures come from.
	Basis string `json:"basis"`
	// Samples is set where the overall figures are corrected for optimism, by so many bootstrap samples.
	// CutoffBasis then says where the others come from.
	Samples     int     `json:"bootstrap_samples,omitempty"`
	CutoffBasis string  `json:"cutoff_basis,omitempty"`
	Cutoff      float64 `json:"cutoff"`
	// Matrix counts individuals by true and then predicted class.
	Matrix [][]float64 `json:"confusion"`
	*Counts
	Rates
	Overall
	Subgroups *Subgroups `json:"subgroups,omitempty"`
}

// Counts is the confusion of two classes, without the methods that a summary has as figures.
type Counts Confusion

// Rates is the figures that follow from the predicted classes. The intervals are Wilson's.
type Rates struct {
	Accuracy     model.Figure `json:"accuracy"`
	AccuracyLow  model.Figure `json:"accuracy_low"`
	AccuracyHigh model.Figure `json:"accuracy_high"`
	// Baseline is the accuracy of always predicting the commonest class.
	Baseline        model.Figure `json:"baseline"`
	Sensitivity     model.Figure `json:"sensitivity"`
	SensitivityLow  model.Figure `json:"sensitivity_low"`
	SensitivityHigh model.Figure `json:"sensitivity_high"`
	Specificity     model.Figure `json:"specificity"`
	SpecificityLow  model.Figure `json:"specificity_low"`
	SpecificityHigh model.Figure `json:"specificity_high"`
	Precision       model.Figure `json:"precision"`
	PrecisionLow    model.Figure `json:"precision_low"`
	PrecisionHigh   model.Figure `json:"precision_high"`
	NPV             model.Figure `json:"npv"`
	NPVLow          model.Figure `json:"npv_low"`
	NPVHigh         model.Figure `json:"npv_high"`
	F1              model.Figure `json:"f1"`
	MCC             model.Figure `json:"mcc"`
}

// Overall is the figures that need no cut-off. Those of calibration are for two classes only.
type Overall struct {
	AUC                  model.Figure `json:"auc"`
	AUCLow               model.Figure `json:"auc_low"`
	AUCHigh              model.Figure `json:"auc_high"`
	AveragePrecision     model.Figure `json:"average_precision"`
	KS                   model.Figure `json:"ks"`
	LogLoss              model.Figure `json:"log_loss"`
	Brier                model.Figure `json:"brier"`
	CalibrationSlope     model.Figure `json:"calibration_slope"`
	CalibrationSlopeLow  model.Figure `json:"calibration_slope_low"`
	CalibrationSlopeHigh model.Figure `json:"calibration_slope_high"`
	CalibrationIntercept model.Figure `json:"calibration_intercept"`
	InTheLarge           model.Figure `json:"calibration_in_the_large"`
	InTheLargeLow        model.Figure `json:"calibration_in_the_large_low"`
	InTheLargeHigh       model.Figure `json:"calibration_in_the_large_high"`
	ObservedExpected     model.Figure `json:"observed_expected"`
	ObservedExpectedLow  model.Figure `json:"observed_expected_low"`
	ObservedExpectedHigh model.Figure `json:"observed_expected_high"`
}

// withoutFigures returns a struct of figures of which none exists.
func withoutFigures[T Rates | Overall]() (figures T) {
	fields := reflect.ValueOf(&figures).Elem()
	for i := range fields.NumField() {
		fields.Field(i).SetFloat(math.NaN())
	}
	return figures
}

// UnmarshalJSON reads a figure that an older file lacks as one that does not exist, rather than as 0.
func (s *Summary) UnmarshalJSON(text []byte) error {
	type fields Summary
	*s = Summary{Rates: withoutFigures[Rates](), Overall: withoutFigures[Overall]()}
	return json.Unmarshal(text, (*fields)(s))
}

// meanOf passes over the items that lack the figure.
func meanOf[T any, F ~float64](items []T, figure func(T) F) model.Figure {
	var sum, count model.Figure
	for _, item := range items {
		if value := model.Figure(figure(item)); value.Exists() {
			sum += value
			count++
		}
	}
	return sum / count
}

func overallOf(classes []*ClassAssessment, logLoss, brier float64) Overall {
	o := withoutFigures[Overall]()
	o.LogLoss, o.Brier = model.Figure(logLoss), model.Figure(brier)
	o.AUC = meanOf(classes, func(c *ClassAssessment) float64 { return c.AUC })
	o.AveragePrecision = meanOf(classes, func(c *ClassAssessment) float64 { return c.AveragePrecision })
	o.KS = meanOf(classes, func(c *ClassAssessment) float64 { return c.KS })
	if len(classes) == 1 {
		o.AUCLow, o.AUCHigh = model.Figure(classes[0].AUCLow), model.Figure(classes[0].AUCHigh)
		o.setCalibration(classes[0].Calibration)
	}
	return o
}

func (o *Overall) setCalibration(c Calibration) {
	o.CalibrationSlope = model.Figure(c.Slope)
	o.CalibrationSlopeLow, o.CalibrationSlopeHigh = around(c.Slope, c.SlopeError)
	o.CalibrationIntercept = model.Figure(c.Intercept)
	o.InTheLarge = model.Figure(c.InTheLarge)
	o.InTheLargeLow, o.InTheLargeHigh = around(c.InTheLarge, c.InTheLargeError)
	o.ObservedExpected = model.Figure(c.Ratio)
	if c.Ratio > 0 && c.RatioError > 0 {
		factor := math.Exp(model.Z95 * c.RatioError)
		o.ObservedExpectedLow, o.ObservedExpectedHigh = model.Figure(c.Ratio/factor), model.Figure(c.Ratio*factor)
	}
}

func around(estimate, standardError float64) (low, high model.Figure) {
	return model.Figure(estimate - model.Z95*standardError), model.Figure(estimate + model.Z95*standardError)
}

// Summary returns the figures at a cut-off. It is always quick, and nil for a nil assessment.
func (a *Assessment) Summary(cutoff float64) *Summary {
	if a == nil {
		return nil
	}
	s := &Summary{Basis: a.Basis, Cutoff: cutoff, Overall: a.Overall, Subgroups: a.Grouping.summary(cutoff)}
	counts, squares := a.counts, a.squares
	if a.HasOneProbability() {
		c, squared := a.ByClass[0].At(cutoff), a.ByClass[0].squares.At(cutoff)
		counts, squares = c.matrix(), squared.matrix()
		s.Counts = new(Counts(c))
		s.Rates = ratesOf(c, squared)
	} else {
		s.Rates = meanRates(counts)
	}
	s.Matrix = counts
	s.addAgreement(counts, squares)
	if c := a.Correction; c != nil {
		s.Basis, s.CutoffBasis = c.basis(), a.Basis
		s.Samples = c.Samples
		s.Overall = c.Overall
	}
	return s
}

// SummaryOf returns the rates, the areas and the calibration of one of three or more classes against the rest.
func (a *Assessment) SummaryOf(c *ClassAssessment) *Summary {
	return &Summary{
		Basis:   a.Basis,
		Rates:   ratesOf(a.counts.against(c.Class), a.squares.against(c.Class)),
		Overall: overallOf([]*ClassAssessment{c}, math.NaN(), math.NaN()),
	}
}

func ratesOf(c, squares Confusion) Rates {
	r := withoutFigures[Rates]()
	r.Sensitivity = model.Figure(c.Sensitivity())
	r.SensitivityLow, r.SensitivityHigh = proportion{c.TP, c.FN, squares.TP, squares.FN}.wilson()
	r.Specificity = model.Figure(c.Specificity())
	r.SpecificityLow, r.SpecificityHigh = proportion{c.TN, c.FP, squares.TN, squares.FP}.wilson()
	r.Precision = model.Figure(c.Precision())
	r.PrecisionLow, r.PrecisionHigh = proportion{c.TP, c.FP, squares.TP, squares.FP}.wilson()
	r.NPV = model.Figure(c.NPV())
	r.NPVLow, r.NPVHigh = proportion{c.TN, c.FN, squares.TN, squares.FN}.wilson()
	r.F1 = model.Figure(c.F1())
	return r
}

func meanRates(counts matrix) Rates {
	classes := make([]Confusion, len(counts))
	for class := range classes {
		classes[class] = counts.against(class)
	}
	r := withoutFigures[Rates]()
	r.Sensitivity = meanOf(classes, Confusion.Sensitivity)
	r.Specificity = meanOf(classes, Confusion.Specificity)
	r.Precision = meanOf(classes, Confusion.Precision)
	r.NPV = meanOf(classes, Confusion.NPV)
	r.F1 = meanOf(classes, Confusion.F1)
	return r
}

func (r *Rates) addAgreement(counts, squares matrix) {
	var right proportion
	right.yes, right.no = counts.agreement()
	right.yesSquares, right.noSquares = squares.agreement()
	r.Accuracy = model.Figure(right.share())
	r.AccuracyLow, r.AccuracyHigh = right.wilson()

	truths, predictions := make([]float64, len(counts)), make([]float64, len(counts))
	for class, row := range counts {
		truths[class] = floats.Sum(row)
		floats.Add(predictions, row)
	}
	total := floats.Sum(truths)
	r.Baseline = model.Figure(slices.Max(truths) / total)
	spread := func(totals []float64) float64 { return math.Sqrt(total*total - floats.Dot(totals, totals)) }
	r.MCC = model.Figure((right.yes*total - floats.Dot(truths, predictions)) / (spread(predictions) * spread(truths)))
}

// Against returns the confusion of one class against the rest.
func (s *Summary) Against(class int) Confusion { return matrix(s.Matrix).against(class) }

// IsOfTestFile reports figures from a separate table.
func (s *Summary) IsOfTestFile() bool { return strings.HasPrefix(s.Basis, testFile) }

// RowsBasis says which rows the counts and the rates come from.
func (s *Summary) RowsBasis() string {
	if s.Samples > 0 {
		return s.CutoffBasis
	}
	return s.Basis
}
