package plotting

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"logitlab/model"
	"logitlab/model/kernel"
)

// wheel gives each of so many classes an equal sector around the origin, clockwise from the top.
//
// A row lies in the sector of its predicted class. Its distance from the nearer border is in proportion to that
// class's lead in score over the runner-up, and from the farther border to its lead over the third. With three
// classes this is a linear map of the scores. With more, the runner-up need not be the class across the border.
type wheel struct{ classes int }

// direction is the way out from the origin at a place on the rim. Class k has the places from k-0.5 to k+0.5.
func (w wheel) direction(place float64) (x, y float64) {
	return math.Sincos(2 * math.Pi * place / float64(w.classes))
}

func (w wheel) place(p *model.Predictions, row int) (x, y float64) {
	first, second := p.Class(row, 0), -1
	score := func(class int) float64 {
		if class == 0 {
			return 0
		}
		return p.Scores[class-1][row]
	}
	secondScore, thirdScore := math.Inf(-1), math.Inf(-1)
	for class := range w.classes {
		switch s := score(class); {
		case class == first:
		case s > secondScore:
			thirdScore = secondScore
			second, secondScore = class, s
		case s > thirdScore:
			thirdScore = s
		}
	}
	side := 0.5
	if clockwise := (second - first + w.classes) % w.classes; 2*clockwise > w.classes {
		side = -0.5
	}
	nearX, nearY := w.direction(float64(first) + side)
	farX, farY := w.direction(float64(first) - side)
	overSecond, overThird := score(first)-secondScore, score(first)-thirdScore
	return overThird*nearX + overSecond*farX, overThird*nearY + overSecond*farY
}

// at returns the class of a place, and its lead in score over the runner-up.
func (w wheel) at(x, y float64) (class int, lead float64) {
	sector := 2 * math.Pi / float64(w.classes)
	place := math.Atan2(x, y) / sector
	middle := math.Round(place)
	toBorder := (0.5 - math.Abs(place-middle)) * sector
	return (int(middle) + w.classes) % w.classes, math.Hypot(x, y) * math.Sin(toBorder) / math.Sin(sector)
}

// wheelChart is the projection of a model that has a score for each class.
func (b Boundary) wheelChart(p Palette) chart {
	w, rows := wheel{len(b.Model.Classes)}, b.Cloud.Predictions
	xs, ys := make([]float64, rows.Len()), make([]float64, rows.Len())
	for i := range xs {
		xs[i], ys[i] = w.place(rows, i)
	}
	note := "Each row is placed by all its features, in the region of its predicted class"
	if w.classes > 3 {
		note = "Each row lies in its predicted class's region. Which regions touch means nothing"
	}
	return chart{
		x:      axis{Range: aroundOrigin(xs), label: "The farther from a boundary, the surer the model", bare: true},
		y:      axis{Range: aroundOrigin(ys), bare: true},
		legend: b.legend(p),
		note:   note,
		draw: func(p *pen) {
			w.draw(p)
			b.drawPoints(p, func(i int) (x, y float64) { return xs[i], ys[i] })
			w.name(p, b.Model.Classes)
			x, y := w.place(b.Model.PredictCases(b.Case), 0)
			b.drawCase(p, x, y)
		},
	}
}

// aroundOrigin covers some values, and leaves every sector room to show even if no row lies in it.
func aroundOrigin(values []float64) Range {
	r := rangeOf(len(values), false, func(i int) float64 { return values[i] })
	least := max(1, 0.5*max(r.Max, -r.Min))
	return Range{Min: min(r.Min, -least), Max: max(r.Max, least)}.padded().padded()
}

func (w wheel) draw(p *pen) {
	grid := p.field(3)
	grid.shade(func(cell int) color.NRGBA {
		class, lead := w.at(grid.value(cell))
		return p.shadeOf(class, 2*kernel.Sigmoid(lead)-1)
	})
	far := math.Hypot(max(-p.Window.X.Min, p.Window.X.Max), max(-p.Window.Y.Min, p.Window.Y.Max))
	for class := range w.classes {
		x, y := w.direction(float64(class) + 0.5)
		p.segment(stroke(p.Ink, 1.2), 0, 0, far*x, far*y)
	}
}

// name writes each class where the middle of its sector meets the edge.
func (w wheel) name(p *pen, names []string) {
	const mostNames, inset = 20, 4
	centre := p.at(0, 0)
	if len(names) > mostNames || !p.Contains(centre) {
		return
	}
	style := textStyle(p.Ink, textSize+0.5)
	style.XAlign = text.XCenter
	for class, name := range names {
		name = fitted(name, style, 2*p.Size().X/vg.Length(max(6, len(names))))
		x, y := w.direction(float64(class))
		reach := min(reachWithin(p.Window.X, x), reachWithin(p.Window.Y, y))
		at, half := p.at(reach*x, reach*y), style.Width(name)/2+inset
		at.X = min(max(at.X, p.Min.X+half), p.Max.X-half)
		at.Y = min(max(at.Y, p.Min.Y+2*inset), p.Max.Y-2*inset)
		p.FillText(style, at, name)
	}
}

// reachWithin is how many steps lead from 0 to the end of a range that holds it.
func reachWithin(r Range, step float64) float64 { return max(r.Min/step, r.Max/step) }
