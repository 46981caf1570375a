package design

import (
	"math"

	"logitlab/model/kernel"
)

// Block is a few rows of the design matrix. Categories stay codes: each names the slot that its row adds to.
type Block struct {
	t *Transform
	// N is the number of rows held.
	N      int
	stride int
	// Column j of each of these starts at j*stride.
	dense  []float64
	levels []int32
	// factors holds the numeric part of each coded term that has one.
	factors []float64

	numbers []float64
	codes   []int32
}

// NewBlock returns an empty block for up to so many rows.
func (t *Transform) NewBlock(rows int) *Block {
	// A stride just past a power of two keeps columns out of each other's cache sets.
	stride := kernel.Padded(rows) + 8
	b := &Block{t: t, stride: stride, numbers: make([]float64, stride), codes: make([]int32, stride)}
	b.dense = make([]float64, kernel.Padded(len(t.dense))*stride)
	b.levels, b.factors = make([]int32, len(t.coded)*stride), make([]float64, len(t.coded)*stride)
	for i := range stride {
		b.dense[i] = 1
	}
	return b
}

// Load fills the block with rows of a frame.
func (b *Block) Load(frame Frame, rows Rows) {
	b.N = rows.Len()
	for j, term := range b.t.dense[1:] {
		b.loadProduct(b.column(j+1), frame, rows, &term)
	}
	for j, term := range b.t.coded {
		if term.numbers != nil {
			b.loadProduct(b.factors[j*b.stride:][:b.N], frame, rows, &term)
		}
		levels, step := b.levels[j*b.stride:][:b.N], int32(1)
		clear(levels)
		for _, input := range term.categories {
			values := &frame[input]
			codes := take(values.Codes, rows, b.codes)[:len(levels)]
			if recode := values.Recode; recode != nil {
				for i, code := range codes {
					levels[i] += step * recode[code+1]
				}
			} else {
				for i, code := range codes {
					levels[i] += step * code
				}
			}
			step *= int32(len(b.t.Inputs[input].Levels))
		}
	}
}

func (b *Block) loadProduct(dst []float64, frame Frame, rows Rows, term *placedTerm) {
	product := b.filled(frame, term.numbers[0], rows, dst)
	for _, input := range term.numbers[1:] {
		kernel.Multiply(dst, product, b.filled(frame, input, rows, b.numbers))
		product = dst
	}
	kernel.Standardise(dst, product, b.t.Centres[term.slot], 1/b.t.Scales[term.slot])
}

func (b *Block) filled(frame Frame, input int, rows Rows, buffer []float64) []float64 {
	numbers, fill := take(frame[input].Numbers, rows, buffer), b.t.Inputs[input].Fill
	if fill == nil {
		return numbers
	}
	for i, x := range numbers {
		if buffer[i] = x; math.IsNaN(x) {
			buffer[i] = *fill
		}
	}
	return buffer[:len(numbers)]
}

// Slice returns a view of some of the rows, good for Scores and AddTransposed.
func (b *Block) Slice(from, to int) Block {
	view := *b
	view.N, view.dense = to-from, b.dense[from:]
	if len(b.levels) > 0 {
		view.levels, view.factors = b.levels[from:], b.factors[from:]
	}
	return view
}

func (b *Block) column(j int) []float64 { return b.dense[j*b.stride:][:b.N] }

func (b *Block) codedLevels(j int) []int32 { return b.levels[j*b.stride:][:b.N] }

// codedTimes returns each row's value multiplied by a coded term's numeric part, in the buffer if it has one.
func (b *Block) codedTimes(j int, values, buffer []float64) []float64 {
	if b.t.coded[j].numbers == nil {
		return values[:b.N]
	}
	kernel.Multiply(buffer[:b.N], values, b.factors[j*b.stride:])
	return buffer[:b.N]
}

// Scores sets dst to X*weights.
func (b *Block) Scores(dst, weights []float64) {
	dst = dst[:b.N]
	clear(dst)
	for j := range b.t.dense {
		if w := weights[b.t.dense[j].slot]; w != 0 {
			kernel.AddScaled(dst, w, b.column(j))
		}
	}
	for j := range b.t.coded {
		term := &b.t.coded[j]
		own, levels := weights[term.slot:][:term.width], b.codedLevels(j)[:len(dst)]
		if term.numbers == nil {
			for i, level := range levels {
				dst[i] += own[level]
			}
			continue
		}
		for i, level := range levels {
			dst[i] += own[level] * b.factors[j*b.stride+i]
		}
	}
}

// AddTransposed adds X'*values to dst.
func (b *Block) AddTransposed(dst, values []float64) {
	for j := range b.t.dense {
		dst[b.t.dense[j].slot] += kernel.Dot(b.column(j), values)
	}
	for j := range b.t.coded {
		own, levels := dst[b.t.coded[j].slot:], b.codedLevels(j)
		for i, value := range b.codedTimes(j, values, b.numbers) {
			own[levels[i]] += value
		}
	}
}

// Quadratic sets dst to x'Mx for each row x, where M is symmetric with rows of the given length.
func (b *Block) Quadratic(dst, matrix []float64, side int) {
	dst = dst[:b.N]
	clear(dst)
	partial := b.numbers[:b.N]
	for j, term := range b.t.dense {
		row := matrix[term.slot*side:]
		kernel.Standardise(partial, b.column(j), 0, row[term.slot]/2)
		for k, other := range b.t.dense[:j] {
			kernel.AddScaled(partial, row[other.slot], b.column(k))
		}
		for k := range b.t.coded {
			own := row[b.t.coded[k].slot:]
			for i, level := range b.codedLevels(k) {
				partial[i] += own[level] * b.factor(k, i)
			}
		}
		kernel.Multiply(partial, partial, b.column(j))
		kernel.AddScaled(dst, 2, partial)
	}
	for j, term := range b.t.coded {
		for k, other := range b.t.coded[:j+1] {
			times, others := float64(1+min(1, j-k)), b.codedLevels(k)
			for i, level := range b.codedLevels(j) {
				dst[i] += times * b.factor(j, i) * b.factor(k, i) * matrix[(term.slot+int(level))*side+other.slot+int(others[i])]
			}
		}
	}
}

func (b *Block) factor(j, row int) float64 {
	if b.t.coded[j].numbers == nil {
		return 1
	}
	return b.factors[j*b.stride+row]
}
