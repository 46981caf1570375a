package plotting

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"logitlab/model"
	"logitlab/model/describe"
	"logitlab/model/phrase"
)

// AllClasses shows every class's share, in place of one class's rate.
const AllClasses = -1

// Rates shows the target in each level or range of one feature, a row for each.
type Rates struct {
	Association describe.Association
	Outcome     model.Outcome
	// Class is the one whose rate is shown, or AllClasses.
	Class int
	// Sampled tells that the rates are weighted, and so no ratio of the counts beside them.
	Sampled bool
}

// groups returns the rows from the bottom up.
func (r Rates) groups() []describe.Group {
	const most = 20
	groups := slices.Clone(describe.Commonest(r.Association.Groups, most))
	slices.Reverse(groups)
	return groups
}

// Height is the height at which every row can be read.
func (r Rates) Height() float64 { return 90 + 24*float64(max(5, len(r.groups()))) }

func (r Rates) chart(p Palette) chart {
	groups := r.groups()
	labels := make([]string, len(groups))
	for i, group := range groups {
		labels[i] = group.Label
	}
	draw := r.rates
	if r.Class == AllClasses {
		draw = r.shares
	}
	c := draw(p, groups)
	c.y = levelAxis(r.Association.Caption, labels)
	if r.Sampled {
		c.note = "Weighted shares, unweighted counts"
	}
	return c
}

func (r Rates) rates(p Palette, groups []describe.Group) chart {
	colour := p.Class(r.Class)
	overall := stroke(p.Muted, 1, 4, 3)
	var events, total, highest float64
	figures := make([][]string, len(groups))
	for i, group := range groups {
		share, _, high := group.Rate(r.Class)
		events += group.Counts[r.Class]
		total += group.Total()
		highest = max(highest, high)
		counts := phrase.Count(group.Cases[r.Class]) + "/" + phrase.Count(group.Size())
		figures[i] = []string{phrase.Percent(share), counts}
	}
	c := chart{x: percentAxis("Share of " + r.Outcome.ClassName(r.Class))}
	c.x.Range = Range{Max: highest}.Part(-0.015, 1.02)
	c.legend = []key{
		markKey("share, with 95% interval", dot(colour, 3.6)),
		lineKey("overall "+phrase.Percent(events/total), overall),
	}
	beside := newFigureColumns(p, figures)
	c.gutters = beside.gutters
	c.draw = func(p *pen) {
		half := halfBar(p, len(groups))
		for i, group := range groups {
			share, low, high := group.Rate(r.Class)
			p.box(p.Tint(colour, 0.22), 0, float64(i)-half, share, float64(i)+half)
			p.segment(stroke(colour, 2), low, float64(i), high, float64(i))
			p.mark(dot(colour, 4.2), share, float64(i))
		}
		p.vertical(events/total, overall)
		beside.draw(p)
	}
	return c
}

// halfBar is half the thickness of a bar, in rows. A few rows do not get fat ones.
func halfBar(p *pen, rows int) float64 {
	const mostThickness = 56
	return min(0.34, mostThickness/2*float64(rows)/float64(p.Size().Y))
}

func (r Rates) shares(p Palette, groups []describe.Group) chart {
	c := chart{x: percentAxis("Share of each class of " + r.Outcome.TargetTitle())}
	for class, name := range r.Outcome.Classes {
		c.legend = append(c.legend, patchKey(name, r.fill(p, class)))
	}
	figures := make([][]string, len(groups))
	for i, group := range groups {
		figures[i] = []string{"n = " + phrase.Count(group.Size())}
	}
	beside := newFigureColumns(p, figures)
	c.gutters = beside.gutters
	c.draw = func(p *pen) {
		half := halfBar(p, len(groups))
		for i, group := range groups {
			from := 0.0
			for class, count := range group.Counts {
				to := from + count/group.Total()
				p.box(r.fill(p.Palette, class), from, float64(i)-half, to, float64(i)+half)
				p.segment(stroke(p.Surface, 1), from, float64(i)-half, from, float64(i)+half)
				from = to
			}
		}
		beside.draw(p)
	}
	return c
}

// fill gives ordered classes one colour that deepens.
func (r Rates) fill(p Palette, class int) color.NRGBA {
	if r.Outcome.Traits().Ordered {
		return p.Tint(p.Accent, 0.2+0.8*float64(class)/float64(len(r.Outcome.Classes)-1))
	}
	return p.Class(class)
}

// figureColumns is some text for each row of a chart, lined up to the right of its axes.
type figureColumns struct {
	rows  [][]string
	style text.Style
	// ends holds how far from the axes each column ends.
	ends []vg.Length
}

func newFigureColumns(p Palette, rows [][]string) figureColumns {
	const gap = 12
	f := figureColumns{rows: rows, style: textStyle(p.Ink, textSize-0.5)}
	f.style.XAlign = text.XRight
	var end vg.Length
	for column := range rows[0] {
		var widest vg.Length
		for _, row := range rows {
			widest = max(widest, f.style.Width(row[column]))
		}
		end += gap + widest
		f.ends = append(f.ends, end)
	}
	return f
}

func (f figureColumns) gutters(*pen) (left, right vg.Length) { return 0, f.ends[len(f.ends)-1] }

func (f figureColumns) draw(p *pen) {
	for i, row := range f.rows {
		for column, words := range row {
			p.FillText(f.style, vg.Point{X: p.Max.X + f.ends[column], Y: p.at(0, float64(i)).Y}, words)
		}
	}
}
