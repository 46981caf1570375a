package flexible

import (
	"slices"

	"logitlab/model/kernel"
)

// kind is a sort of column. An effect's columns of one kind share the variance of their weights.
type kind int

const (
	// base is an effect's share of the intercept, which is left free.
	base kind = iota
	// plain is a straight line or a category's levels.
	plain
	bend
	step
	// blank tells missing numbers from the median that fills them.
	blank
	// pairBase is a height for each level in a pair of a category and a number.
	pairBase
	pairPlain
	pairBend
	pairStep
	kinds
)

// usualVariance is what is expected of each kind's weights, in log-odds squared, before the rows have their say.
var usualVariance = [kinds]float64{
	base:      100,
	plain:     0.1,
	bend:      0.01,
	step:      0.5,
	blank:     0.2,
	pairBase:  0.03,
	pairPlain: 0.03,
	pairBend:  0.01,
	pairStep:  0.5,
}

func (k kind) isSharp() bool { return k == step || k == blank || k == pairStep }

// column is a product of one curve for each of an effect's numbers.
type column struct {
	kind   kind
	curves []curve
	// values has an entry for each cell of the numbers.
	values []float64
}

// effect is what one input or a pair adds to the scores. It is a weighted sum of columns, with weights of its own
// in each block: that is, for each score and each combination of its categories' levels.
type effect struct {
	categories, numbers []*axis
	// cells is the number of combinations of the numbers' cells, and groups that of the categories' levels.
	cells, groups int
	columns       []column
	variances     [kinds]float64
	// weights has a list for each block, with an entry for each column.
	weights [][]float64
	// evidence is what the last update learned about each kind's variance.
	evidence [kinds]tally
}

func newEffect(scores int, axes ...*axis) *effect {
	e := &effect{cells: 1, groups: 1, variances: usualVariance}
	for _, a := range axes {
		if a.isCategory() {
			e.categories = append(e.categories, a)
			e.groups *= a.size
		} else {
			e.numbers = append(e.numbers, a)
			e.cells *= a.size
		}
	}
	e.weights = make([][]float64, scores*e.groups)
	switch {
	case len(e.numbers) == 2:
		e.addSurface()
	case len(axes) == 2:
		e.addCurves(pairPlain, pairBend)
	default:
		e.addCurves(plain, bend)
	}
	return e
}

// axes lists the axes, from the one whose cell varies fastest along a histogram.
func (e *effect) axes() []*axis { return slices.Concat(e.numbers, e.categories) }

func (e *effect) isPair() bool { return len(e.numbers)+len(e.categories) == 2 }

// addCurves adds the columns of an effect with at most one number.
func (e *effect) addCurves(straight, bent kind) {
	if e.numbers == nil {
		e.add(straight)
		return
	}
	a := e.numbers[0]
	if e.categories == nil {
		e.add(base, level)
	} else {
		e.add(pairBase, level)
	}
	if !a.isConstant() {
		e.add(straight, a.trend())
	}
	for _, wave := range a.waves() {
		e.add(bent, wave)
	}
	if a.fill != nil && !e.isPair() {
		e.add(blank, a.blank())
	}
}

// addSurface adds the columns of two numbers, less the faintest.
func (e *effect) addSurface() {
	const mostTurns, mostTurnsTogether = 4, 6
	across, up := e.numbers[0], e.numbers[1]
	e.add(base, level, level)
	for i, first := range slices.Insert(across.waves(), 0, across.trend()) {
		for j, second := range slices.Insert(up.waves(), 0, up.trend()) {
			if i+j == 0 {
				e.add(pairPlain, first, second)
			} else if i*j <= mostTurnsTogether && max(i, j) <= mostTurns {
				e.add(pairBend, first, second)
			}
		}
	}
}

func (e *effect) add(k kind, curves ...curve) {
	values := []float64{1}
	for i, a := range e.numbers {
		var product []float64
		for _, height := range a.along(curves[i]) {
			for _, value := range values {
				product = append(product, value*height)
			}
		}
		values = product
	}
	e.columns = append(e.columns, column{kind: k, curves: curves, values: values})
	for block := range e.weights {
		e.weights[block] = append(e.weights[block], 0)
	}
}

func (e *effect) has(k kind) bool {
	return slices.ContainsFunc(e.columns, func(c column) bool { return c.kind == k })
}

// remove takes out the columns of a kind.
func (e *effect) remove(k kind) {
	for at := len(e.columns) - 1; at >= 0; at-- {
		if e.columns[at].kind != k {
			continue
		}
		e.columns = slices.Delete(e.columns, at, at+1)
		for block := range e.weights {
			e.weights[block] = slices.Delete(e.weights[block], at, at+1)
		}
	}
}

// heights returns what the effect adds to a score in each cell of each block.
func (e *effect) heights() []float64 {
	heights := make([]float64, len(e.weights)*e.cells)
	for block, weights := range e.weights {
		for at, weight := range weights {
			kernel.AddScaled(heights[block*e.cells:][:e.cells], weight, e.columns[at].values)
		}
	}
	return heights
}

// places writes, for the observations from a position on, where each lies among one score's cells.
func (e *effect) places(into []int32, from int) {
	axes := e.axes()
	for i, cell := range axes[0].cells[from:][:len(into)] {
		into[i] = int32(cell)
	}
	if len(axes) == 2 {
		size := int32(axes[0].size)
		for i, cell := range axes[1].cells[from:][:len(into)] {
			into[i] += size * int32(cell)
		}
	}
}
