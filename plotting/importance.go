package plotting

import (
	"slices"

	"gonum.org/v1/plot/vg"

	"logitlab/model/effect"
	"logitlab/model/phrase"
)

// Importance shows how much each of the first features matters, as bars.
type Importance []effect.Importance

func (list Importance) shown() Importance {
	const most = 24
	return list[:min(len(list), most)]
}

// Height is the height at which every bar can be read.
func (list Importance) Height() float64 { return 90 + 21*float64(max(3, len(list.shown()))) }

func (list Importance) chart(p Palette) chart {
	bars := slices.Clone(list.shown())
	slices.Reverse(bars)
	names, longest := make([]string, max(1, len(bars))), 0.1
	for i, bar := range bars {
		names[i] = bar.Title()
		longest = max(longest, float64(bar.Points))
	}
	c := chart{y: levelAxis("", names)}
	c.x = axis{Range: Range{Max: 1.12 * longest}, label: "Average move in the probability (percentage points)"}
	isTested := slices.ContainsFunc(list, func(bar effect.Importance) bool { return bar.P.Exists() })
	doubtful := p.Tint(p.Muted, 0.45)
	if isTested {
		c.legend = []key{patchKey("clear effect", p.Accent), patchKey("could be chance", doubtful)}
	}
	if len(bars) < len(list) {
		c.note = "The first " + phrase.Count(len(bars)) + " of " + phrase.Count(len(list))
	}
	c.draw = func(p *pen) {
		style := textStyle(p.Ink, textSize-1)
		for i, bar := range bars {
			colour, y := p.Accent, float64(i)
			if isTested && !bar.Clear {
				colour = doubtful
			}
			p.box(colour, 0, y-0.32, float64(bar.Points), y+0.32)
			if end := p.at(float64(bar.Points), y); p.Contains(end) {
				p.FillText(style, end.Add(vg.Point{X: 5}), bar.Points.Fixed(1))
			}
		}
	}
	return c
}
