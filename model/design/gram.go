package design

import "logitlab/model/kernel"

// Gram accumulates X'WX over blocks, in three parts by the kinds of term that are multiplied.
type Gram struct {
	t *Transform
	// dense is dense by dense, mixed is coded slots by dense, and coded is coded slots by coded slots.
	dense, mixed, coded []float64
}

// GramSize is the number of sums that a Gram holds.
func (t *Transform) GramSize() int {
	side := kernel.Padded(len(t.dense))
	return side*side + t.codedSlots*(len(t.dense)+t.codedSlots)
}

// NewGram returns a Gram that keeps its sums in the given GramSize numbers.
func (t *Transform) NewGram(sums []float64) Gram {
	side := kernel.Padded(len(t.dense))
	mixed := side*side + t.codedSlots*len(t.dense)
	return Gram{t: t, dense: sums[:side*side], mixed: sums[side*side : mixed], coded: sums[mixed:]}
}

// NewGramScratch returns the working space that Add needs for this block.
func (b *Block) NewGramScratch() []float64 {
	if len(b.t.coded) == 0 {
		return make([]float64, kernel.GramScratch(b.stride))
	}
	return make([]float64, max(kernel.GramScratch(b.stride), (len(b.t.dense)+2)*b.stride))
}

// Add takes in a block's rows with the given weights.
func (g Gram) Add(b *Block, weights, scratch []float64) {
	width := len(g.t.dense)
	kernel.Gram(g.dense, b.dense, b.stride, width, weights[:b.N], scratch)
	if len(g.t.coded) == 0 {
		return
	}
	// Each row is added whole to its level's sums, so its values must lie together.
	first, second, rows := scratch[:b.stride], scratch[b.stride:2*b.stride], scratch[2*b.stride:]
	for j := range width {
		for i, x := range b.column(j) {
			rows[i*width+j] = x
		}
	}
	for j, term := range g.t.coded {
		own, levels := b.codedTimes(j, weights, first), b.codedLevels(j)
		mixed := g.mixed[term.offset*width:]
		for i, level := range levels {
			sums, w := mixed[int(level)*width:][:width], own[i]
			for k, x := range rows[i*width:][:len(sums)] {
				sums[k] += w * x
			}
		}
		for k, other := range g.t.coded[:j+1] {
			sums, others := g.coded[term.offset*g.t.codedSlots+other.offset:], b.codedLevels(k)[:len(levels)]
			side := g.t.codedSlots
			for i, w := range b.codedTimes(k, own, second)[:len(levels)] {
				sums[int(levels[i])*side+int(others[i])] += w
			}
		}
	}
}

// Store writes factor*X'WX into a matrix with rows of the given length.
func (g Gram) Store(matrix []float64, side int, factor float64) {
	set := func(row, column int, sum float64) {
		matrix[row*side+column], matrix[column*side+row] = factor*sum, factor*sum
	}
	width := len(g.t.dense)
	for j, term := range g.t.dense {
		for k, other := range g.t.dense[:j+1] {
			set(term.Slot, other.Slot, g.dense[j*kernel.Padded(width)+k])
		}
	}
	for j, term := range g.t.coded {
		for level := range term.Width {
			at := term.offset + level
			for k, other := range g.t.dense {
				set(term.Slot+level, other.Slot, g.mixed[at*width+k])
			}
			for _, other := range g.t.coded[:j+1] {
				for otherLevel := range other.Width {
					set(term.Slot+level, other.Slot+otherLevel, g.coded[at*g.t.codedSlots+other.offset+otherLevel])
				}
			}
		}
	}
}
