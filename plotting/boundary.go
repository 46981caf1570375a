package plotting

import (
	"math"
	"slices"

	"logitlab/model"
	"logitlab/model/explain"
	"logitlab/model/phrase"
)

// View is a way of looking at a model.
type View struct {
	// X and Y are the inputs on the axes of a slice. Y may be Probability.
	X, Y int
	// Projected places each row by its own scores instead, which is true for every row.
	Projected bool
}

// Probability, as a view's Y, gives the S-curve.
const Probability = -1

// CanProject reports whether there is a projected view of some rows, which may be nil.
func CanProject(cloud *explain.Cloud) bool {
	return cloud != nil && cloud.Len() > 0 && len(cloud.Model.Inputs) > 1
}

// DefaultView returns a slice along the two inputs that matter most, unless it would put many rows on the wrong side.
// No two of many inputs tell several classes apart, so such a model is always projected.
func DefaultView(m *model.Model, cloud *explain.Cloud) View {
	if len(m.Inputs) == 1 {
		return View{Y: Probability}
	}
	view := tellingSlice(m)
	switch {
	case len(m.Inputs) == 2 || !CanProject(cloud):
	case m.Traits().ScorePerClass:
		view.Projected = true
	case cloud.Predictions != nil:
		view.Projected = cloud.SliceAgreement(m.Typical(), []int{view.X, view.Y}, model.DefaultCutoff) < 0.95
	}
	return view
}

func tellingSlice(m *model.Model) View {
	order := explain.ByImportance(m)
	// Numbers spread the points out, so they make more telling axes than categories.
	numbers := slices.DeleteFunc(slices.Clone(order), func(input int) bool { return m.Inputs[input].IsCategory() })
	if len(numbers) >= 2 {
		order = numbers
	} else if len(numbers) == 1 && numbers[0] != order[0] {
		order = []int{numbers[0], order[0]}
	}
	view := View{X: min(order[0], order[1]), Y: max(order[0], order[1])}
	if m.Inputs[view.X].IsCategory() && !m.Inputs[view.Y].IsCategory() {
		view.X, view.Y = view.Y, view.X
	}
	return view
}

// Boundary shows where a model divides the classes.
type Boundary struct {
	Model *model.Model
	// Cloud may be nil.
	Cloud *explain.Cloud
	// Case is the point that a slice goes through. It is marked unless Unmarked.
	Case     model.Case
	Unmarked bool
	Cutoff   float64
	View
	// Band shows the uncertainty, and Mistakes rings the misclassified points.
	// LeastSquares adds a straight line to an S-curve.
	Band, Mistakes, LeastSquares bool
}

// CaseAt returns the case that a spot stands for, if it stands for one.
func (b Boundary) CaseAt(spot Spot) (model.Case, bool) {
	if spot.Point >= 0 && b.Cloud != nil && spot.Point < b.Cloud.Len() {
		return b.Cloud.Case(spot.Point), true
	}
	values := slices.Clone(b.Case)
	for position, input := range b.inputs() {
		values[input] = b.snap(input, []float64{spot.X, spot.Y}[position])
		if !b.Model.Inputs[input].IsCategory() {
			values[input] = b.Model.Inputs[input].Rounded(values[input])
		}
	}
	return values, !b.Projected && spot.Inside()
}

func (b Boundary) inputs() []int {
	if b.Y == Probability {
		return []int{b.X}
	}
	return []int{b.X, b.Y}
}

// snap turns a place on a category's axis into the nearest level.
func (b Boundary) snap(input int, value float64) float64 {
	if levels := len(b.Model.Inputs[input].Levels); levels > 0 {
		return min(max(math.Round(value), 0), float64(levels-1))
	}
	return value
}

// axisOf covers the input's own range, and any rows that the model was not trained on.
func (b Boundary) axisOf(input int) axis {
	in := b.Model.Inputs[input]
	if b.Cloud != nil && b.Cloud.Len() > 0 && b.Cloud.Classes[0] < 0 && !in.IsCategory() {
		rows := rangeOf(b.Cloud.Len(), false, func(i int) float64 { return b.Cloud.Value(input, i) })
		in.Min, in.Max = min(in.Min, rows.Min), max(in.Max, rows.Max)
	}
	return inputAxis(&in)
}

func (b Boundary) place(input, observation, salt int) float64 {
	if b.Model.Inputs[input].IsCategory() {
		seed := b.Cloud.Rows.At(observation) + int(b.Cloud.Classes[observation])
		return b.Cloud.Value(input, observation) + jitter(seed, salt)
	}
	return b.Cloud.Value(input, observation)
}

func (b Boundary) classOf(observation int) int {
	if class := int(b.Cloud.Classes[observation]); class >= 0 {
		return class
	}
	return b.Cloud.Predictions.Class(observation, b.Cutoff)
}

func (b Boundary) marksMistakes() bool {
	return b.Mistakes && b.Cloud != nil && b.Cloud.Predictions != nil
}

func (b Boundary) drawPoints(p *pen, point func(i int) (x, y float64)) {
	if b.Cloud == nil {
		return
	}
	s := scatter{count: b.Cloud.Len(), point: point, class: b.classOf}
	if b.marksMistakes() {
		s.ringed = func(i int) bool { return b.Cloud.Predictions.Class(i, b.Cutoff) != b.classOf(i) }
	}
	p.scatter(s)
}

func caseMark(p Palette) mark { return mark{colour: p.Ink, radius: 6.5, hollow: true} }

func (b Boundary) drawCase(p *pen, x, y float64) {
	if !b.Unmarked {
		// A value off the axes is shown at the edge.
		inside := func(r Range, value float64) float64 { return r.At(min(max(r.Share(value), 0.001), 0.999)) }
		x, y = inside(p.Window.X, x), inside(p.Window.Y, y)
		p.mark(caseMark(p.Palette), x, y)
		p.mark(dot(p.Ink, 1.8), x, y)
	}
}

func (b Boundary) legend(p Palette, others ...key) (keys []key) {
	const fewClasses = 4
	for class, name := range b.Model.Classes {
		if len(b.Model.Classes) <= fewClasses {
			name = b.Model.ClassName(class)
		}
		keys = append(keys, markKey(phrase.Line(name, 28), p.classMark(class, 3.6)))
	}
	keys = append(keys, others...)
	if b.marksMistakes() {
		keys = append(keys, markKey("misclassified", mark{colour: p.Ink, radius: 4, hollow: true}))
	}
	if !b.Unmarked {
		keys = append(keys, markKey("your case", mark{colour: p.Ink, radius: 4.5, hollow: true}))
	}
	return keys
}

func (b Boundary) hasBand() bool {
	return b.Band && b.Model.HasOneProbability() && b.Model.Covariance != nil
}

func (b Boundary) want() model.Want {
	if b.hasBand() {
		return model.WantVariances
	}
	return model.WantScores
}

func (b Boundary) sliceNote() string {
	others := len(b.Model.Inputs) - len(b.inputs())
	if others == 0 {
		return ""
	}
	values := "the form's values"
	if b.Unmarked && slices.Equal(b.Case, b.Model.Typical()) {
		values = "typical values"
	}
	return "A slice at " + values + " of " + phrase.Counted(others, "other feature")
}

func (b Boundary) chart(p Palette) chart {
	switch {
	case b.Projected:
		return b.projection(p)
	case b.Y == Probability:
		return b.curve(p)
	}
	legend := b.legend(p, b.regionKeys(p, b.hasBand())...)
	return chart{x: b.axisOf(b.X), y: b.axisOf(b.Y), legend: legend, note: b.sliceNote(), draw: b.drawSlice}
}

func (b Boundary) drawSlice(p *pen) {
	// A larger model gets a coarser grid, so that every model redraws in about the same time.
	work := float64(len(b.Model.Weights))
	if b.hasBand() {
		work *= 1 + work/8
	}
	grid, inputs := p.field(max(3.5, math.Sqrt(float64(p.Size().X*p.Size().Y)*work/2e7))), b.inputs()
	b.drawRegions(grid, explain.Varying(b.Model, b.Case, inputs, grid.cells(), func(position, cell int) float64 {
		x, y := grid.value(cell)
		return b.snap(inputs[position], [2]float64{x, y}[position])
	}, b.want()))
	b.drawPoints(p, func(i int) (x, y float64) { return b.place(b.X, i, 0), b.place(b.Y, i, 1) })
	b.drawCase(p, b.Case[b.X], b.Case[b.Y])
}
