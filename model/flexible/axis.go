package flexible

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"logitlab/model/design"
	"logitlab/model/phrase"
)

// axis is an input whose values have been sorted into cells, so that a pass over the rows need only count.
// A category has a cell for each level. A number has one for each narrow range, and then one for missing values.
type axis struct {
	input int
	// cells holds each observation's cell, of which there are size.
	cells []uint16
	size  int

	// cuts lie between a number's ranges. Values holds each cell's mean, and counts its individuals.
	cuts, values, counts []float64
	// fill is the value that stands for a missing number, or nil if none is missing.
	fill *float64
	line design.Polyline
	// hasFarValues tells that a straight line would follow a few rows alone.
	hasFarValues bool
}

// grain is how closely an axis follows a number.
type grain struct{ cuts, knots int }

// coarse is for pairs, whose cells multiply.
var coarse = grain{cuts: 24, knots: 6}

// fine is for an input's own effect. More cases can tell more of a curve, and would show the corners of few knots.
func fine(cases float64) grain {
	return grain{cuts: 255, knots: min(24, max(12, int(2*math.Pow(cases, 0.2))))}
}

// axesOf returns the axis of an input's own effect, and the one for its pairs.
func axesOf(ctx context.Context, data design.Data, input int) (own, paired *axis, err error) {
	in := &data.Inputs[input]
	if in.IsCategory() {
		own = &axis{input: input, cells: make([]uint16, data.Len()), size: len(in.Levels)}
		for i := range own.cells {
			own.cells[i] = uint16(data.Frame[input].Level(data.Rows.At(i)))
		}
		return own, own, nil
	}
	numbers := make([]float64, data.Len())
	for i := range numbers {
		numbers[i] = data.Frame[input].Numbers[data.Rows.At(i)]
	}
	spread, err := design.DistributionOf(ctx, numbers, data.Observations)
	if err != nil {
		return nil, nil, err
	}
	if slices.ContainsFunc(numbers, math.IsNaN) {
		in.Fill = new(besideMedian(in))
	}
	own = numberAxis(data, input, numbers, spread, fine(spread.Cases()))
	return own, numberAxis(data, input, numbers, spread, coarse), nil
}

// besideMedian returns a value that reads as the median, but that no cell will have. Filling with it lets
// a bin tell the missing values from the rest, in scoring and in every export. A spreadsheet keeps its digits.
func besideMedian(in *design.Input) float64 {
	const oddShare, digits = 1.2345e-7, 14
	size := cmp.Or(max(in.SD, 1e-4*math.Abs(*in.Fill)), 1)
	if *in.Fill == in.Min { // so that a number with two values has none between them
		size = -size
	}
	return phrase.Round(*in.Fill+oddShare*size, digits)
}

func numberAxis(data design.Data, input int, numbers []float64, spread design.Distribution, g grain) *axis {
	a := &axis{input: input, cells: make([]uint16, len(numbers)), cuts: spread.Cuts(g.cuts)}
	a.hasFarValues = data.Bulks[input] != nil
	ranges := len(a.cuts) + 1
	a.values = make([]float64, ranges+1)
	a.counts = make([]float64, ranges+1)
	bins := design.Bins{Cuts: a.cuts}
	for i, x := range numbers {
		cell := ranges
		if !math.IsNaN(x) {
			cell = bins.Code(x)
		}
		a.cells[i] = uint16(cell)
		// A running mean stays exact where all of a cell's values are the same.
		a.counts[cell] += data.Weight(i)
		a.values[cell] += (x - a.values[cell]) * (data.Weight(i) / a.counts[cell])
	}
	a.size = ranges
	if a.counts[ranges] > 0 {
		a.size++
		a.fill = data.Inputs[input].Fill
		a.values[ranges] = *a.fill
	}
	a.values = a.values[:a.size]
	a.counts = a.counts[:a.size]
	a.placeKnots(g.knots)
	return a
}

// placeKnots spaces knots along the ranges, and more closely towards the ends, where ranges are wide.
func (a *axis) placeKnots(count int) {
	for _, along := range floats.Span(make([]float64, count), 0, 1) {
		eased := (1 - math.Cos(math.Pi*along)) / 2
		cell := math.Round((along + eased) / 2 * float64(len(a.cuts)))
		a.line.Knots = append(a.line.Knots, a.roundValue(int(cell)))
	}
	a.line.Knots = slices.Compact(a.line.Knots)
}

// roundValue returns a round number that is much nearer to a range's mean than to its neighbours'.
func (a *axis) roundValue(cell int) float64 {
	value := a.values[cell]
	if len(a.cuts) == 0 {
		return value
	}
	gap := math.Inf(1)
	if cell > 0 {
		gap = value - a.values[cell-1]
	}
	if cell < len(a.cuts) {
		gap = min(gap, a.values[cell+1]-value)
	}
	return design.RoundestBetween(value-gap/4, value+gap/4)
}

func (a *axis) isCategory() bool { return a.values == nil }

func (a *axis) isConstant() bool { return a.size == 1 || len(a.line.Knots) == 1 }

// curve is a function of a number. It is either joined up between the axis's knots, or level between some edges.
type curve struct {
	at    func(x float64) float64
	edges []float64
}

var level = curve{at: func(float64) float64 { return 1 }}

func (a *axis) along(c curve) []float64 {
	values := make([]float64, a.size)
	for cell, x := range a.values {
		values[cell] = c.at(x)
	}
	return values
}

// centred returns the curve through some heights at the knots, moved so that its mean over the rows is 0.
func (a *axis) centred(heights []float64) curve {
	floats.AddConst(-stat.Mean(a.along(a.through(heights)), a.counts), heights)
	return a.through(heights)
}

func (a *axis) through(heights []float64) curve {
	return curve{at: func(x float64) float64 { return a.line.At(heights, x) }}
}

// trend is the standardised number. Where that would follow a few far values, it rises evenly from knot to knot.
func (a *axis) trend() curve {
	heights := slices.Clone(a.line.Knots)
	if a.hasFarValues {
		floats.Span(heights, 0, 1)
	}
	floats.AddConst(-heights[0], heights)
	floats.Scale(1/stat.PopStdDev(a.along(a.through(heights)), a.counts), heights)
	return a.centred(heights)
}

// waves returns ever quicker and fainter waves along the knots, whose sums are the smooth curves.
// The first two, a slope and a bow, have a spread of about 1.
func (a *axis) waves() []curve {
	const fading = 1.75 // 1 would give a random walk, and 2 a cubic smoothing spline
	var waves []curve
	knots := len(a.line.Knots)
	for turns := 1; turns < knots && knots > 2; turns++ {
		size := math.Sqrt2 / math.Pow(max(1, float64(turns)/2), fading)
		heights := floats.Span(make([]float64, knots), 0, math.Pi*float64(turns))
		for knot, angle := range heights {
			heights[knot] = size * math.Cos(angle)
		}
		waves = append(waves, a.centred(heights))
	}
	return waves
}

// span is the ranges of an axis from one up to, but not including, another.
type span struct{ from, to int }

// box is 1 in a span, and 0 outside.
func (a *axis) box(s span) curve {
	low, high := math.Inf(-1), math.Inf(1)
	var edges []float64
	if s.from > 0 {
		low = a.cuts[s.from-1]
		edges = append(edges, low)
	}
	if s.to <= len(a.cuts) {
		high = a.cuts[s.to-1]
		edges = append(edges, high)
	}
	return curve{at: func(x float64) float64 { return oneIf(x >= low && x < high) }, edges: edges}
}

// blank is 1 for a missing value, and 0 for any other.
func (a *axis) blank() curve {
	return curve{at: func(x float64) float64 { return oneIf(x == *a.fill) }}
}

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
