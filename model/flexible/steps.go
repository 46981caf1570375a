package flexible

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/design"
	"logitlab/model/kernel"
)

// A step raises the score on one side of a cut, in a narrow stretch such as one value, or in one corner of a pair.
// It is judged by what it adds to the effect's other columns, so a smooth effect gets none.

const (
	widestStretch = 6
	mostPairSteps = 3
	// stepMargin is the support that a step needs beyond its price.
	stepMargin = 1
)

// patch is a span of each of an effect's numbers. With one number, the second is a single range.
type patch struct {
	spans [2]span
	// price is the logarithm of the number of patches like it, one of which would look good by chance.
	price float64
}

func (e *effect) patches() []patch {
	var patches []patch
	if len(e.numbers) == 2 {
		across, up := e.numbers[0].sides(), e.numbers[1].sides()
		price := math.Log(float64(len(across)*len(up)) / 2)
		for _, first := range across {
			for _, second := range up {
				patches = append(patches, patch{spans: [2]span{first, second}, price: price})
			}
		}
		return patches
	}
	ranges := len(e.numbers[0].cuts) + 1
	price := math.Log(float64(ranges))
	for from := 1; from < ranges; from++ {
		patches = append(patches, patch{spans: [2]span{{from, ranges}, {0, 1}}, price: price})
		for width := 1; width <= widestStretch && from+width < ranges && !e.isPair(); width++ {
			spans := [2]span{{from, from + width}, {0, 1}}
			patches = append(patches, patch{spans: spans, price: price + math.Log(float64(width*(width+1)))})
		}
	}
	return patches
}

// sides lists the spans on each side of each cut.
func (a *axis) sides() []span {
	var sides []span
	for cut := range a.cuts {
		sides = append(sides, span{0, cut + 1}, span{cut + 1, len(a.cuts) + 1})
	}
	return sides
}

func (e *effect) stepKind() kind {
	if e.isPair() {
		return pairStep
	}
	return step
}

// bestStep returns the step with the most support beyond its price, and how much that is.
func (e *effect) bestStep(h histogram) (best patch, support float64) {
	patches := e.patches()
	variance := e.variances[e.stepKind()]
	supports := make([]float64, len(patches))
	for block, q := range e.quadratics(h) {
		sums := e.runningSums(h, block, e.posterior(q, &e.variances))
		for i, p := range patches {
			pull, curvature := sums.unexplained(p)
			supports[i] += (pull*pull/(curvature+1/variance) - math.Log1p(variance*curvature)) / 2
		}
	}
	support = math.Inf(-1)
	for i, p := range patches {
		if supports[i]-p.price > support {
			best, support = p, supports[i]-p.price
		}
	}
	return best, support
}

// addSteps adds the steps that earn their place. Each makes another likelier.
func (e *effect) addSteps(h histogram) {
	for e.hasRoomForStep() {
		p, support := e.bestStep(h)
		if support+math.Log1p(float64(e.steps())) < stepMargin {
			return
		}
		var curves []curve
		for i, a := range e.numbers {
			curves = append(curves, a.box(p.spans[i]))
		}
		e.add(e.stepKind(), curves...)
	}
}

func (e *effect) steps() (count int) {
	for _, c := range e.columns {
		if c.kind == e.stepKind() {
			count++
		}
	}
	return count
}

func (e *effect) hasRoomForStep() bool {
	if e.numbers == nil {
		return false
	}
	if e.isPair() {
		return e.steps() < mostPairSteps
	}
	const newEdges, otherBins = 2, 2 // the lowest, and that of missing values
	return max(e.steps(), len(e.edges(0))+newEdges+otherBins) <= design.MostBins
}

// edges lists where the effect steps along one of its numbers.
func (e *effect) edges(number int) []float64 {
	edges := []float64{}
	for _, c := range e.columns {
		edges = append(edges, c.curves[number].edges...)
	}
	slices.Sort(edges)
	return slices.Compact(edges)
}

// runningSums holds, for each corner of the cells, some sums over all the cells below and to the left of it:
// the pull that the columns leave, the curvature, the curvature times each column, and that times their covariance.
type runningSums struct {
	sums            []float64
	across, columns int
	// patch is room for the sums of one patch.
	patch []float64
}

func (e *effect) runningSums(h histogram, block int, p posterior) *runningSums {
	across, side := e.numbers[0].size, len(e.columns)
	r := &runningSums{across: across, columns: side, patch: make([]float64, 2+2*side)}
	r.sums = make([]float64, (across+1)*(e.cells/across+1)*len(r.patch))
	covariance := p.covariance()
	values := make([]float64, side)
	for cell := range e.cells {
		x, y := cell%across, cell/across
		for i, c := range e.columns {
			values[i] = c.values[cell]
		}
		curvature := h.curvatures[block*e.cells+cell]
		sums := r.at(x+1, y+1)
		sums[0] = h.pulls[block*e.cells+cell] - curvature*kernel.Dot(values, p.means)
		sums[1] = curvature
		for i := range side {
			sums[2+i] = curvature * values[i]
			sums[2+side+i] = curvature * kernel.Dot(values, covariance[i*side:])
		}
		floats.Add(sums, r.at(x, y+1))
		floats.Add(sums, r.at(x+1, y))
		floats.Sub(sums, r.at(x, y))
	}
	return r
}

func (r *runningSums) at(x, y int) []float64 {
	return r.sums[(y*(r.across+1)+x)*len(r.patch):][:len(r.patch)]
}

// unexplained returns the pull and the curvature of a patch, beyond what the effect's columns can do.
func (r *runningSums) unexplained(p patch) (pull, curvature float64) {
	x, y := p.spans[0], p.spans[1]
	floats.SubTo(r.patch, r.at(x.to, y.to), r.at(x.from, y.to))
	floats.Sub(r.patch, r.at(x.to, y.from))
	floats.Add(r.patch, r.at(x.from, y.from))
	explained := kernel.Dot(r.patch[2:][:r.columns], r.patch[2+r.columns:])
	return r.patch[0], max(0, r.patch[1]-explained)
}
