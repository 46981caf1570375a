package plotting

import "logitlab/model/assess"

// sharesUpTo is a percent axis that stops short of 100% where nothing lies beyond, as with a rare class.
func sharesUpTo(label string, most float64) axis {
	a := percentAxis(label)
	a.Range = Range{Max: most}.Part(-0.02, 1.02)
	return a
}

func (e Evaluation) reach() (most float64) {
	for _, class := range e.ByClass {
		most = max(most, class.Reach())
	}
	return most
}

const groupRadius = 3.2

func (e Evaluation) calibration(p Palette) chart {
	const bandOpacity = 0.18
	first, most := e.ByClass[0], e.reach()
	for _, g := range first.Calibration.Groups {
		most = max(most, min(1, 1.1*g.Observed/g.Size))
	}
	c := chart{x: sharesUpTo("Predicted probability", most), y: sharesUpTo("Observed rate", most)}
	colour := p.Class(first.Class)
	band := Faded(colour, bandOpacity)
	groups := markKey("tenths of the rows", dot(colour, groupRadius))
	if e.Formal {
		groups.label = "deciles"
	}
	switch {
	case !e.HasOneProbability():
		c.legend = e.classKeys(p, "")
	case first.Calibration.Curve == nil:
		c.legend = []key{groups}
	default:
		c.legend = append(e.classKeys(p, "smoothed"), patchKey("95% band", band), groups)
	}
	c.legend = append(c.legend, lineKey("ideal", guideStroke(p)))
	c.draw = func(p *pen) {
		p.segment(guideStroke(p.Palette), 0, 0, 1, 1)
		if curve := first.Calibration.Curve; e.HasOneProbability() {
			p.band(band, len(curve), func(i int) (x, low, high float64) {
				return curve[i].Predicted, curve[i].Low, curve[i].High
			})
		}
		for _, class := range e.ByClass {
			e.drawCalibration(p, class)
		}
	}
	return c
}

// drawCalibration leaves out the groups of one class among many, unless it has no curve.
func (e Evaluation) drawCalibration(p *pen, class *assess.ClassAssessment) {
	curve := class.Calibration.Curve
	p.line(classStroke(p.Palette, class.Class), len(curve), func(i int) (x, y float64) {
		return curve[i].Predicted, curve[i].Observed
	})
	if e.HasOneProbability() || curve == nil {
		for _, g := range class.Calibration.Groups {
			p.mark(dot(p.Class(class.Class), groupRadius), g.Expected/g.Size, g.Observed/g.Size)
		}
	}
}

func (e Evaluation) decision(p Palette) chart {
	const steps, lastThreshold = 200, 0.99
	most := min(e.reach(), lastThreshold)
	rate := func(i int) float64 { return e.ByClass[i].Positives / e.ByClass[i].Total() }
	highest := 100 * rangeOf(len(e.ByClass), false, rate).Max
	c := chart{
		x:      sharesUpTo("Probability from which treating is worth it (threshold)", most),
		y:      axis{Range: Range{Min: -0.15 * highest, Max: 1.05 * highest}, label: "Net benefit per 100"},
		legend: e.classKeys(p, "treat by the model"),
	}
	all, none := stroke(p.Class(0), 1.5, 6, 2), stroke(p.Muted, 1.5)
	if e.HasOneProbability() {
		c.legend = append(c.legend, lineKey("treat all", all))
	}
	c.legend = append(c.legend, lineKey("treat none", none))
	if e.ShowsCutoff() {
		c.legend = append(c.legend, markKey("cut-off", dot(p.Ink, 4.5)))
	}
	along := func(treated func(threshold float64) assess.Confusion) func(int) (x, y float64) {
		return func(i int) (x, y float64) {
			threshold := most * float64(i) / steps
			return threshold, 100 * treated(threshold).NetBenefit(threshold)
		}
	}
	c.draw = func(p *pen) {
		p.horizontal(0, none)
		first := e.ByClass[0]
		if e.HasOneProbability() {
			p.line(all, steps+1, along(func(float64) assess.Confusion { return first.At(0) }))
		}
		for _, class := range e.ByClass {
			p.line(classStroke(p.Palette, class.Class), steps+1, along(class.At))
		}
		if e.ShowsCutoff() {
			p.mark(dot(p.Ink, 5), e.Cutoff, 100*first.At(e.Cutoff).NetBenefit(e.Cutoff))
		}
	}
	return c
}
