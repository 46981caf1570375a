package flexible

import (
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

var (
	fine   = grain{cuts: 255, knots: 12}
	coarse = grain{cuts: 24, knots: 6}
)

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
	return numberAxis(data, input, numbers, spread, fine), numberAxis(data, input, numbers, spread, coarse), nil
}

// besideMedian returns a value that reads as the median, but that no cell will have. Filling with it lets
// a bin tell the missing values from the rest, in scoring and in every export. A spreadsheet keeps its digits.
func besideMedian(in *design.Input) float64 {
	const oddShare = 1.2345e-7
	return phrase.Round(*in.Fill+max(oddShare*in.SD, 1e-4*oddShare*math.Abs(*in.Fill), 1e-100), 14)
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
		cell := math.Round((along + 0.5*(eased-along)) * float64(len(a.cuts)))
		a.line.Knots = append(a.line.Knots, a.values[int(cell)])
	}
	a.line.Knots = slices.Compact(a.line.Knots)
}

func (a *axis) isCategory() bool { return a.values == nil }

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

// through returns the curve with some heights at the knots, scaled to a mean of 0 and a given spread over the rows.
func (a *axis) through(heights []float64, spread float64) curve {
	c := curve{at: func(x float64) float64 { return a.line.At(heights, x) }}
	mean, sd := stat.PopMeanStdDev(a.along(c), a.counts)
	floats.AddConst(-mean, heights)
	if spread < 0 {
		sd = -math.Sqrt(0.5)
	}
	floats.Scale(spread/sd, heights)
	return c
}

// trend is the straight line. Where that would follow a few far values, it rises evenly from knot to knot instead.
func (a *axis) trend() curve {
	heights := slices.Clone(a.line.Knots)
	if a.hasFarValues {
		floats.Span(heights, 0, 1)
	}
	return a.through(heights, 1)
}

// waves returns ever quicker and fainter waves, whose sums are the smooth curves.
func (a *axis) waves() []curve {
	var waves []curve
	knots := len(a.line.Knots)
	for turns := 1; turns < knots && knots > 2; turns++ {
		heights := floats.Span(make([]float64, knots), 0, math.Pi*float64(turns))
		for knot, angle := range heights {
			heights[knot] = math.Cos(angle)
		}
		waves = append(waves, a.through(heights, -math.Pow(max(float64(turns), 2.0)/2, -1.5)))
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
