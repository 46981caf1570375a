package design

import (
	"context"
	"math"
	"math/rand/v2"

	"logitlab/model/kernel"
)

// Observations are rows of a frame, each with its class. A row may appear once for each class.
type Observations struct {
	Rows    Rows
	Classes []int32
	// Weights holds how many individuals each stands for, and is nil if all stand for one.
	Weights []float64
	// Units is set where observations were not drawn as separate individuals, as with sampling weights.
	// Those of one unit share a fold, and count as one draw in standard errors.
	Units []int32
	// Trials holds the weights as they were before sampling weights scaled them. It is nil without both.
	Trials []float64
}

// Counted returns what an observation adds to a table's counts: its cases, or its trials if it has those.
func (o Observations) Counted(i int) float64 {
	if o.Trials != nil {
		return o.Trials[i]
	}
	return o.Cases(i)
}

// Cases returns how many cases were really seen in an observation, which a sampling weight does not raise.
func (o Observations) Cases(i int) float64 {
	if o.Units != nil {
		return 1
	}
	return o.Weight(i)
}

// DesignEffect is how many times sampling weights inflate a variance, by Kish's rule. Counts give 1.
func (o Observations) DesignEffect() float64 {
	var sum, squares float64
	for i := range o.Len() {
		sum += o.Weight(i)
		squares += o.Weight(i) * o.Weight(i) / o.Cases(i)
	}
	return squares / sum
}

// Len is the number of observations.
func (o Observations) Len() int { return len(o.Classes) }

// Weight returns the number of individuals that an observation stands for.
func (o Observations) Weight(i int) float64 {
	if o.Weights == nil {
		return 1
	}
	return o.Weights[i]
}

// Part returns up to size observations from a position.
func (o Observations) Part(from, size int) Observations {
	to := min(o.Len(), from+size)
	part := Observations{Rows: o.Rows.Part(from, size), Classes: o.Classes[from:to]}
	if o.Weights != nil {
		part.Weights = o.Weights[from:to]
	}
	if o.Units != nil {
		part.Units = o.Units[from:to]
	}
	if o.Trials != nil {
		part.Trials = o.Trials[from:to]
	}
	return part
}

// Pick returns the observations at the given positions.
func (o Observations) Pick(positions []int32) Observations {
	n, at := len(positions), Rows{List: positions, To: len(positions)}
	picked := Observations{Rows: Rows{List: make([]int32, n), To: n}, Classes: take(o.Classes, at, make([]int32, n))}
	for i, position := range positions {
		picked.Rows.List[i] = int32(o.Rows.At(int(position)))
	}
	if o.Weights != nil {
		picked.Weights = take(o.Weights, at, make([]float64, n))
	}
	if o.Units != nil {
		picked.Units = take(o.Units, at, make([]int32, n))
	}
	if o.Trials != nil {
		picked.Trials = take(o.Trials, at, make([]float64, n))
	}
	return picked
}

// Sample returns about so many observations from all over, always the same ones.
func (o Observations) Sample(size int) Observations {
	if size >= o.Len() {
		return o
	}
	// Short runs share cache lines; the random starts avoid any rhythm in the file.
	const run = 8
	random, runs := rand.New(rand.NewPCG(1, 1)), max(1, size/run)
	positions := make([]int32, 0, runs*run)
	for r := range runs {
		from, to := r*o.Len()/runs, (r+1)*o.Len()/runs
		from += random.IntN(max(1, to-from-run+1))
		for at := from; at < min(to, from+run); at++ {
			positions = append(positions, int32(at))
		}
	}
	return o.Pick(positions)
}

// ClassTotals counts the individuals in each class.
func (o Observations) ClassTotals(classes int) []float64 {
	totals := make([]float64, classes)
	if o.Weights != nil {
		for i, class := range o.Classes {
			totals[class] += o.Weights[i]
		}
		return totals
	}
	counts := make([]int, classes)
	for _, class := range o.Classes {
		counts[class]++
	}
	for class, count := range counts {
		totals[class] = float64(count)
	}
	return totals
}

// Data is all that a solver needs.
type Data struct {
	*Transform
	Frame Frame
	Observations
	// Bulks holds, for each input that has far values, the span of its others.
	Bulks []*Span
}

// With returns the same transform and frame with other observations.
func (d Data) With(observations Observations) Data {
	d.Observations = observations
	return d
}

// Compact copies the observed rows together, which makes many passes over them quicker.
func (d Data) Compact(ctx context.Context) (Data, error) {
	if d.Rows.List == nil {
		return d, nil
	}
	frame, n := make(Frame, len(d.Frame)), d.Len()
	err := kernel.Each(ctx, len(frame), func(_, i int) error {
		if frame[i] = d.Frame[i]; d.Inputs[i].IsCategory() {
			frame[i].Codes = take(frame[i].Codes, d.Rows, make([]int32, n))
		} else {
			frame[i].Numbers = take(frame[i].Numbers, d.Rows, make([]float64, n))
		}
		return nil
	})
	d.Frame, d.Rows = frame, Rows{To: n}
	return d, err
}

// Value returns an input's value in a row of the frame: its number, filled if need be, or the position of its level.
func (t *Transform) Value(frame Frame, input, row int) float64 {
	in := &t.Inputs[input]
	if in.IsCategory() {
		return float64(frame[input].Level(row))
	}
	x := frame[input].Numbers[row]
	if in.Fill != nil && math.IsNaN(x) {
		return *in.Fill
	}
	return x
}
