package plotting

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/assess"
	"logitlab/model/phrase"
)

// Curve is a way of showing how well a model predicts.
type Curve string

// The curves.
const (
	ROC             Curve = "ROC curve"
	PrecisionRecall Curve = "Precision and recall"
	Scores          Curve = "Probabilities by class"
	Calibration     Curve = "Calibration"
	Gains           Curve = "Gains"
	Lift            Curve = "Lift"
)

// Curves lists every curve.
var Curves = []Curve{ROC, PrecisionRecall, Scores, Calibration, Gains, Lift}

// Evaluation draws a curve of an assessment, with a line for each class if there are three or more.
type Evaluation struct {
	*assess.Assessment
	Curve  Curve
	Cutoff float64
}

func (e Evaluation) point(c assess.Confusion) (x, y float64) {
	switch e.Curve {
	case ROC:
		return 1 - c.Specificity(), c.Sensitivity()
	case PrecisionRecall:
		return c.Sensitivity(), c.Precision()
	case Gains:
		return c.Flagged(), c.Sensitivity()
	}
	return c.Flagged(), c.Sensitivity() / c.Flagged()
}

// CutoffAt returns the cut-off that a spot stands for.
func (e Evaluation) CutoffAt(spot Spot) float64 {
	if e.Curve == Scores || e.Curve == Calibration {
		return math.Round(1000*min(max(spot.X, 0), 1)) / 1000
	}
	cutoff, nearest := e.Cutoff, math.Inf(1)
	for _, operating := range e.ByClass[0].Outline {
		x, y := e.point(operating.Confusion)
		if e.Curve == Lift {
			y = spot.Y
		}
		if distance := math.Hypot(x-spot.X, y-spot.Y); distance < nearest {
			cutoff, nearest = operating.Cutoff, distance
		}
	}
	return math.Floor(cutoff*1e4) / 1e4
}

func (e Evaluation) isBinary() bool { return e.HasOneProbability() }

// classKeys returns a key for each class, with a detail about it.
func (e Evaluation) classKeys(p Palette, detail func(*assess.ClassAssessment) string) (keys []key) {
	for _, class := range e.ByClass {
		label := detail(class)
		if !e.isBinary() {
			label = phrase.Line(e.Classes[class.Class], 18) + ": " + label
		}
		keys = append(keys, lineKey(label, stroke(p.Class(class.Class), 2)))
	}
	return keys
}

func (e Evaluation) chart(p Palette) chart {
	c := chart{x: percentAxis("Share of all rows flagged"), y: percentAxis("Cases found (sensitivity)")}
	detail := func(*assess.ClassAssessment) string { return map[bool]string{true: "model"}[e.isBinary()] }
	switch e.Curve {
	case Scores:
		return e.scores(p)
	case Calibration:
		return e.calibration(p)
	case ROC:
		c.x.label, detail = "False alarms (1 − specificity)", func(class *assess.ClassAssessment) string { return "AUC " + phrase.Fixed(class.AUC, 3) }
	case PrecisionRecall:
		c.x.label, c.y.label = "Cases found (recall)", "Alarms that are right (precision)"
		detail = func(class *assess.ClassAssessment) string {
			return "average " + phrase.Fixed(class.AveragePrecision, 3)
		}
	case Lift:
		ceiling := rangeOf(len(e.ByClass), false, func(i int) float64 { return e.ByClass[i].Total() / e.ByClass[i].Positives })
		c.y = axis{Range: Range{Max: 1.04 * ceiling.Max}, label: "Times better than chance"}
	}
	chance := stroke(p.Muted, 1, 4, 3)
	if c.legend = e.classKeys(p, detail); e.isBinary() {
		c.legend = append(c.legend, lineKey("chance", chance), markKey("cut-off", dot(p.Ink, 4.5)))
	}
	c.draw = func(p *pen) {
		if first := e.ByClass[0]; e.isBinary() || e.Curve != PrecisionRecall {
			p.line(chance, 2, func(i int) (x, y float64) {
				share := max(1e-9, float64(i))
				return e.point(assess.Confusion{TP: share * first.Positives, FP: share * first.Negatives, FN: (1 - share) * first.Positives, TN: (1 - share) * first.Negatives})
			})
		}
		for _, class := range e.ByClass {
			p.line(stroke(p.Class(class.Class), 2), len(class.Outline), func(i int) (x, y float64) { return e.point(class.Outline[i].Confusion) })
		}
		if x, y := e.point(e.ByClass[0].At(e.Cutoff)); e.isBinary() {
			p.mark(dot(p.Ink, 5), x, y)
		}
	}
	return c
}

func (e Evaluation) drawCutoff(p *pen) {
	if e.isBinary() {
		p.vertical(e.Cutoff, stroke(p.Ink, 1.5))
	}
}

func (e Evaluation) calibration(p Palette) chart {
	ideal := stroke(p.Muted, 1, 4, 3)
	legend := e.classKeys(p, func(class *assess.ClassAssessment) string {
		if !e.isBinary() {
			return "slope " + phrase.Fixed(class.Calibration.Slope, 2)
		}
		return "slope " + phrase.Fixed(class.Calibration.Slope, 2) + ", intercept " + phrase.Fixed(class.Calibration.Intercept, 2)
	})
	return chart{x: percentAxis("Predicted probability"), y: percentAxis("Observed rate"), legend: append(legend, lineKey("ideal", ideal)), draw: func(p *pen) {
		p.segment(ideal, 0, 0, 1, 1)
		e.drawCutoff(p)
		for _, class := range e.ByClass {
			groups := class.Calibration.Groups
			point := func(i int) (x, y float64) {
				return groups[i].Expected / groups[i].Size, groups[i].Observed / groups[i].Size
			}
			p.line(stroke(p.Class(class.Class), 2), len(groups), point)
			for i := range groups {
				x, y := point(i)
				p.mark(dot(p.Class(class.Class), 3.2), x, y)
			}
		}
	}}
}

// scores shows how each true class spreads over the probability: of the positive class, or with more classes of its own.
func (e Evaluation) scores(p Palette) chart {
	const bins = 25
	c := chart{x: percentAxis("Probability given to the true class"), y: percentAxis("Share of the class")}
	var shares [][]float64
	for _, class := range e.ByClass {
		counts := class.Histogram(bins)
		if shares = append(shares, counts[1]); e.isBinary() {
			shares, c.x.label = counts[:], "Probability of "+e.ClassName(1)
		}
	}
	c.y.Min, c.y.Max = 0, 0
	for class, share := range shares {
		floats.Scale(1/max(1e-300, floats.Sum(share)), share)
		c.y.Max, c.legend = max(c.y.Max, 1.05*slices.Max(share)), append(c.legend, patchKey("truly "+phrase.Line(e.ClassName(class), 22), Faded(p.Class(class), 0.55)))
	}
	c.draw = func(p *pen) {
		for class, share := range shares {
			for bin, height := range share {
				p.box(Faded(p.Class(class), 0.55), (float64(bin)+0.05)/bins, 0, (float64(bin)+0.95)/bins, height)
			}
		}
		e.drawCutoff(p)
	}
	return c
}
