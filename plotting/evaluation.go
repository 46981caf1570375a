package plotting

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/plot/vg/draw"

	"logitlab/model/assess"
	"logitlab/model/phrase"
)

// Curve is a way of showing how well a model predicts.
type Curve string

// The curves.
const (
	ROC             Curve = "ROC curve"
	Calibration     Curve = "Calibration"
	Decision        Curve = "Decision curve"
	PrecisionRecall Curve = "Precision and recall"
	Scores          Curve = "Probabilities by class"
	Gains           Curve = "Gains"
	Lift            Curve = "Lift"
)

// Curves lists every curve.
var Curves = []Curve{ROC, Calibration, Decision, PrecisionRecall, Scores, Gains, Lift}

// Evaluation draws a curve of an assessment, with a line for each class if there are three or more.
type Evaluation struct {
	*assess.Assessment
	Curve  Curve
	Cutoff float64
	// Formal draws the ROC and calibration curves as a journal has them: no plain words, cut-off or figures.
	Formal bool
}

func (e Evaluation) chart(p Palette) chart {
	switch e.Curve {
	case Scores:
		return e.scores(p)
	case Calibration:
		return e.calibration(p)
	case Decision:
		return e.decision(p)
	}
	return e.ranked(p)
}

// point places a confusion on one of the curves that follow the ranking.
func (c Curve) point(at assess.Confusion) (x, y float64) {
	switch c {
	case ROC:
		return 1 - at.Specificity(), at.Sensitivity()
	case PrecisionRecall:
		return at.Sensitivity(), at.Precision()
	case Gains:
		return at.Flagged(), at.Sensitivity()
	}
	return at.Flagged(), at.Lift()
}

func (c Curve) trace(p *pen, style draw.LineStyle, outline []assess.Operating) {
	p.line(style, len(outline), func(i int) (x, y float64) { return c.point(outline[i].Confusion) })
}

// ShowsCutoff reports a curve along which the cut-off can be moved.
func (e Evaluation) ShowsCutoff() bool {
	return e.HasOneProbability() && e.Curve != Calibration && !e.Formal
}

// CutoffAt returns the cut-off that a spot stands for.
func (e Evaluation) CutoffAt(spot Spot) float64 {
	if e.Curve == Scores || e.Curve == Decision {
		return math.Round(1000*min(max(spot.X, 0), 1)) / 1000
	}
	cutoff, nearest := e.Cutoff, math.Inf(1)
	for _, operating := range e.ByClass[0].Outline {
		x, y := e.Curve.point(operating.Confusion)
		if e.Curve == Lift {
			y = spot.Y
		}
		if distance := math.Hypot(x-spot.X, y-spot.Y); distance < nearest {
			cutoff, nearest = operating.Cutoff, distance
		}
	}
	return math.Floor(cutoff*1e4) / 1e4
}

// classStroke has dashes for the classes that come after the colours have run out.
func classStroke(p Palette, class int) draw.LineStyle {
	if class >= len(p.classes) {
		return stroke(p.Class(class), 2, 5, 3)
	}
	return stroke(p.Class(class), 2)
}

func guideStroke(p Palette) draw.LineStyle { return stroke(p.Muted, 1, 4, 3) }

func cutoffStroke(p Palette) draw.LineStyle { return stroke(p.Ink, 1.5) }

// classKeys returns a key for each class, or under some name for the positive one of two.
func (e Evaluation) classKeys(p Palette, name string) (keys []key) {
	for _, class := range e.ByClass {
		if !e.HasOneProbability() {
			name = phrase.Line(e.Classes[class.Class], 18)
		}
		keys = append(keys, lineKey(name, classStroke(p, class.Class)))
	}
	return keys
}

func rocChart() chart {
	return chart{x: percentAxis("False alarms (1 − specificity)"), y: percentAxis("Cases found (sensitivity)")}
}

func (e Evaluation) rankedAxes() chart {
	c := rocChart()
	switch e.Curve {
	case ROC:
		if e.Formal {
			c.x.label, c.y.label = "1 − specificity", "Sensitivity"
		}
	case PrecisionRecall:
		c.x.label, c.y.label = "Cases found (sensitivity, or recall)", "Alarms that are right (precision)"
	case Gains:
		c.x.label = "Rows taken, the likeliest first"
	default:
		c.x.label = "Rows taken, the likeliest first"
		greatest := func(i int) float64 { return e.ByClass[i].Total() / e.ByClass[i].Positives }
		ceiling := rangeOf(len(e.ByClass), false, greatest).Max
		c.y = axis{Range: Range{Max: 1.04 * ceiling}, label: "Times better than chance"}
	}
	return c
}

func (e Evaluation) ranked(p Palette) chart {
	c, first := e.rankedAxes(), e.ByClass[0]
	name := "model"
	if e.Curve == ROC && e.Correction == nil {
		name = "model, AUC " + e.AUC.Fixed(2)
	}
	c.legend = e.classKeys(p, name)
	hasOneChance := e.HasOneProbability() || e.Curve != PrecisionRecall
	if hasOneChance {
		c.legend = append(c.legend, lineKey("chance", guideStroke(p)))
	}
	if e.ShowsCutoff() {
		c.legend = append(c.legend, markKey("cut-off", dot(p.Ink, 4.5)))
	}
	c.draw = func(p *pen) {
		if hasOneChance {
			e.Curve.trace(p, guideStroke(p.Palette), byChance(first.Positives, first.Negatives))
		}
		for _, class := range e.ByClass {
			e.Curve.trace(p, classStroke(p.Palette, class.Class), class.Outline)
		}
		if e.ShowsCutoff() {
			x, y := e.Curve.point(first.At(e.Cutoff))
			p.mark(dot(p.Ink, 5), x, y)
		}
	}
	return c
}

// byChance is the outline of flagging at random: from next to none, up to all.
func byChance(positives, negatives float64) []assess.Operating {
	const few = 1e-9
	return []assess.Operating{
		{Confusion: assess.Confusion{TP: few * positives, FP: few * negatives, FN: positives, TN: negatives}},
		{Confusion: assess.Confusion{TP: positives, FP: negatives}},
	}
}

func (e Evaluation) drawCutoff(p *pen) {
	if e.ShowsCutoff() {
		p.vertical(e.Cutoff, cutoffStroke(p.Palette))
	}
}

// scores shows how each true class spreads over a probability: that of the positive class, or with more its own.
func (e Evaluation) scores(p Palette) chart {
	const bins, opacity = 25, 0.55
	c := chart{x: percentAxis("Probability given to the true class"), y: percentAxis("Share of the class")}
	var shares [][]float64
	for _, class := range e.ByClass {
		counts := class.Histogram(bins)
		if e.HasOneProbability() {
			shares = append(shares, counts[0])
			c.x.label = "Probability of " + e.ClassName(1)
		}
		shares = append(shares, counts[1])
	}
	c.y.Range = Range{}
	for class, share := range shares {
		floats.Scale(1/cmp.Or(floats.Sum(share), 1), share)
		c.y.Max = max(c.y.Max, 1.05*slices.Max(share))
		label := "truly " + phrase.Line(e.ClassName(class), 22)
		c.legend = append(c.legend, patchKey(label, Faded(p.Class(class), opacity)))
	}
	if e.ShowsCutoff() {
		c.legend = append(c.legend, lineKey("cut-off", cutoffStroke(p)))
	}
	c.draw = func(p *pen) {
		for class, share := range shares {
			for bin, height := range share {
				p.box(Faded(p.Class(class), opacity), (float64(bin)+0.05)/bins, 0, (float64(bin)+0.95)/bins, height)
			}
		}
		e.drawCutoff(p)
	}
	return c
}

// RivalCurves draws the ROC curves of two models on the same rows.
type RivalCurves struct {
	Names    []string
	Outlines [][]assess.Operating
}

func (r RivalCurves) chart(p Palette) chart {
	c := rocChart()
	strokes := []draw.LineStyle{stroke(p.Class(1), 2), stroke(p.Class(0), 2, 6, 2)}
	for i, name := range r.Names {
		c.legend = append(c.legend, lineKey(name, strokes[i]))
	}
	c.draw = func(p *pen) {
		ROC.trace(p, guideStroke(p.Palette), byChance(1, 1))
		for i, outline := range r.Outlines {
			ROC.trace(p, strokes[i], outline)
		}
	}
	return c
}
