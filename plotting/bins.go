package plotting

import (
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"

	"logitlab/model/describe"
	"logitlab/model/phrase"
)

// Bins shows the target's rate along a number, as steps between cuts that can be moved.
type Bins struct {
	*describe.Binning
	// Cuts are drawn as they are asked for, which the steps may not have caught up with.
	Cuts []float64
}

// Span is the stretch of the number that shows.
func (b Bins) Span() Range {
	ends := slices.Concat([]float64{b.From, b.To}, b.Cuts)
	return Range{Min: slices.Min(ends), Max: slices.Max(ends)}
}

func (b Bins) chart(p Palette) chart {
	c := chart{x: inputAxis(&b.Input), y: percentAxis("Share of each class")}
	c.x.Range = b.Span().padded()
	cut := stroke(p.Ink, 1.2)
	if !b.Outcome.HasOneProbability() {
		for class, name := range b.Outcome.Classes {
			c.legend = append(c.legend, lineKey(name, stroke(p.Class(class), 2.2)))
		}
	} else {
		c.y.label = "Share of " + b.Outcome.ClassName(1)
		c.y.Range = Range{Max: b.highest()}.Part(-0.02, 1.12)
		c.legend = []key{
			lineKey("in each bin", stroke(p.Class(1), 2.2)),
			patchKey("95% interval", Faded(p.Class(1), 0.18)),
			markKey("in narrow ranges", dot(p.Muted, 2.6)),
		}
	}
	c.note = b.specials()
	c.draw = func(p *pen) {
		b.drawRates(p)
		for _, x := range b.Cuts {
			p.vertical(x, cut)
			handle := vg.Point{X: p.at(x, 0).X, Y: p.Max.Y - 5}
			dot(p.Ink, 4.5).draw(p, handle, p.Surface)
		}
	}
	return c
}

func (b Bins) highest() (highest float64) {
	for _, group := range b.Detail {
		share, _, _ := group.Rate(1)
		highest = max(highest, share)
	}
	for _, group := range b.Ranges {
		_, _, high := group.Rate(1)
		highest = max(highest, high)
	}
	return highest
}

func (b Bins) drawRates(p *pen) {
	edges := slices.Concat([]float64{p.Window.X.Min}, b.Bins.Cuts, []float64{p.Window.X.Max})
	for i, group := range b.Ranges {
		for class := range b.Outcome.Classes {
			if class == 0 && b.Outcome.HasOneProbability() {
				continue
			}
			share, low, high := group.Rate(class)
			p.box(Faded(p.Class(class), 0.18), edges[i], low, edges[i+1], high)
			p.segment(stroke(p.Class(class), 2.2), edges[i], share, edges[i+1], share)
		}
	}
	if !b.Outcome.HasOneProbability() {
		return
	}
	for i, group := range b.Detail {
		share, _, _ := group.Rate(1)
		p.mark(dot(p.Muted, 2.6), b.Middles[i], share)
	}
}

// specials tells of the values with a bin of their own, which may lie far from the others.
func (b Bins) specials() string {
	var told []string
	for _, group := range b.Specials {
		figures := phrase.Counted(group.Size(), "case")
		if b.Outcome.HasOneProbability() {
			share, _, _ := group.Rate(1)
			figures = phrase.Percent(share) + " of " + phrase.Count(group.Size())
		}
		told = append(told, "At "+group.Label+": "+figures+".")
	}
	return strings.Join(told, " ")
}
