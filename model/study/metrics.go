package study

import (
	"strconv"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/sheet"
)

// Metric is one figure of how well a model predicts.
type Metric struct {
	// name is in plain words, and formal is what a journal calls it.
	name, formal string
	of           func(*assess.Summary) bounded
	// decimals is asPercent for a share.
	decimals int
	// isOverall tells that it needs no cut-off, so that the bootstrap corrects it.
	isOverall bool
}

const asPercent = -1

// bounded is a figure with its 95% interval, if it has one.
type bounded struct{ value, low, high model.Figure }

func bare(value model.Figure) bounded { return bounded{value, model.NoFigure(), model.NoFigure()} }

// The metrics.
var (
	Accuracy = &Metric{
		name: "Right (accuracy)", formal: "Accuracy", decimals: asPercent,
		of: func(s *assess.Summary) bounded { return bounded{s.Accuracy, s.AccuracyLow, s.AccuracyHigh} },
	}
	Baseline = &Metric{
		name: "Right by guessing", formal: "Accuracy of the commonest class", decimals: asPercent,
		of: func(s *assess.Summary) bounded { return bare(s.Baseline) },
	}
	Sensitivity = &Metric{
		name: "Cases found (sensitivity)", formal: "Sensitivity", decimals: asPercent,
		of: func(s *assess.Summary) bounded { return bounded{s.Sensitivity, s.SensitivityLow, s.SensitivityHigh} },
	}
	Specificity = &Metric{
		name: "Others cleared (specificity)", formal: "Specificity", decimals: asPercent,
		of: func(s *assess.Summary) bounded { return bounded{s.Specificity, s.SpecificityLow, s.SpecificityHigh} },
	}
	Precision = &Metric{
		name: "Right alarms (precision)", formal: "PPV", decimals: asPercent,
		of: func(s *assess.Summary) bounded { return bounded{s.Precision, s.PrecisionLow, s.PrecisionHigh} },
	}
	NPV = &Metric{
		name: "Right all-clears (NPV)", formal: "NPV", decimals: asPercent,
		of: func(s *assess.Summary) bounded { return bounded{s.NPV, s.NPVLow, s.NPVHigh} },
	}
	F1 = &Metric{
		name: "F1", formal: "F1", decimals: 3,
		of: func(s *assess.Summary) bounded { return bare(s.F1) },
	}
	MCC = &Metric{
		name: "Correlation (MCC)", formal: "Matthews correlation", decimals: 3,
		of: func(s *assess.Summary) bounded { return bare(s.MCC) },
	}
	AUC = &Metric{
		name: "Ranking (AUC)", formal: "AUC", decimals: 3, isOverall: true,
		of: func(s *assess.Summary) bounded { return bounded{s.AUC, s.AUCLow, s.AUCHigh} },
	}
	AveragePrecision = &Metric{
		name: "Average precision", formal: "Average precision", decimals: 3, isOverall: true,
		of: func(s *assess.Summary) bounded { return bare(s.AveragePrecision) },
	}
	LogLoss = &Metric{
		name: "Cost (log-loss)", formal: "Log-loss", decimals: 4, isOverall: true,
		of: func(s *assess.Summary) bounded { return bare(s.LogLoss) },
	}
	Brier = &Metric{
		name: "Squared error (Brier)", formal: "Brier score", decimals: 4, isOverall: true,
		of: func(s *assess.Summary) bounded { return bare(s.Brier) },
	}
	CalibrationSlope = &Metric{
		name: "Calibration slope", formal: "Calibration slope", decimals: 2, isOverall: true,
		of: func(s *assess.Summary) bounded {
			return bounded{s.CalibrationSlope, s.CalibrationSlopeLow, s.CalibrationSlopeHigh}
		},
	}
	InTheLarge = &Metric{
		name: "Calibration in the large", formal: "Calibration in the large", decimals: 2, isOverall: true,
		of: func(s *assess.Summary) bounded { return bounded{s.InTheLarge, s.InTheLargeLow, s.InTheLargeHigh} },
	}
	ObservedExpected = &Metric{
		name: "Observed over expected", formal: "Observed/expected", decimals: 2, isOverall: true,
		of: func(s *assess.Summary) bounded {
			return bounded{s.ObservedExpected, s.ObservedExpectedLow, s.ObservedExpectedHigh}
		},
	}
)

var allMetrics = []*Metric{
	Accuracy, Baseline, Sensitivity, Specificity, Precision, NPV, F1, MCC,
	AUC, AveragePrecision, LogLoss, Brier, CalibrationSlope, InTheLarge, ObservedExpected,
}

// correctedMark follows the name of a figure that the bootstrap has corrected.
const correctedMark = "*"

func (m *Metric) mark(s *assess.Summary) string {
	if m.isOverall && s != nil && s.Samples > 0 {
		return correctedMark
	}
	return ""
}

// in returns the metric in a summary, which may be nil.
func (m *Metric) in(s *assess.Summary) bounded {
	if s == nil {
		return bare(model.NoFigure())
	}
	return m.of(s)
}

func (m *Metric) cell(s *assess.Summary) sheet.Cell { return m.in(s).cell(m.decimals) }

// inDecimals writes a share as a percentage without its sign, and drops the minus of a figure that rounds to 0.
func inDecimals(f model.Figure, decimals int) string {
	if decimals == asPercent {
		f, decimals = 100*f, 1
	}
	text := f.Fixed(decimals)
	if rounded, err := strconv.ParseFloat(text, 64); err == nil && rounded == 0 {
		return model.Figure(0).Fixed(decimals)
	}
	return text
}

// valueCell leaves out the interval.
func (b bounded) valueCell(decimals int) sheet.Cell {
	if decimals == asPercent {
		return percent(b.value)
	}
	return sheet.Number(b.value, inDecimals(b.value, decimals))
}

// limits writes the interval alone. Beside a minus, a dash would be misread.
func (b bounded) limits(decimals int) string {
	between := "–"
	if b.low < 0 {
		between = " to "
	}
	return inDecimals(b.low, decimals) + between + inDecimals(b.high, decimals)
}

func (b bounded) hasLimits() bool { return b.value.Exists() && b.low.Exists() && b.high.Exists() }

func (b bounded) limitsCell(decimals int) sheet.Cell {
	if !b.hasLimits() {
		return sheet.Cell{}
	}
	return sheet.Composite(b.limits(decimals), b.low.Exact()+" to "+b.high.Exact())
}

// cell reads "0.70 (0.61–0.78)".
func (b bounded) cell(decimals int) sheet.Cell {
	value := b.valueCell(decimals)
	if !b.hasLimits() {
		return value
	}
	return sheet.Composite(value.Shown+" ("+b.limits(decimals)+")", exactInterval(b.value, b.low, b.high))
}
