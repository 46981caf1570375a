package design

import "logitlab/model/kernel"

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
	m := multiplier{inputs: b.t.Inputs, frame: frame, buffer: b.numbers}
	load := func(dst []float64, p *Product) {
		m.multiply(dst, p.Numbers, rows, b.t.Centres[p.Slot], b.t.Scales[p.Slot])
	}
	for j := 1; j < len(b.t.dense); j++ {
		load(b.column(j), &b.t.dense[j])
	}
	for j := range b.t.coded {
		product := &b.t.coded[j]
		if product.Numbers != nil {
			load(b.factors[j*b.stride:][:b.N], product)
		}
		levels, step := b.codedLevels(j), 1
		clear(levels)
		for _, factor := range product.Coded {
			b.addCodes(levels, int32(step), factor, &frame[factor.Input], rows)
			step *= b.t.WidthOf(factor)
		}
	}
}

// addCodes adds step times each row's code of a factor.
func (b *Block) addCodes(levels []int32, step int32, factor *Factor, values *Values, rows Rows) {
	if !factor.IsLevels() {
		basis := factor.Basis.(CodeBasis)
		for i, x := range b.t.Inputs[factor.Input].filled(values.Numbers, rows, b.numbers) {
			levels[i] += step * int32(basis.Code(x))
		}
		return
	}
	codes := take(values.Codes, rows, b.codes)[:len(levels)]
	if recode := values.Recode; recode != nil {
		for i, code := range codes {
			levels[i] += step * recode[code+1]
		}
		return
	}
	for i, code := range codes {
		levels[i] += step * code
	}
}

// multiplier works out products of a frame's numbers.
type multiplier struct {
	inputs []Input
	frame  Frame
	buffer []float64
}

// multiply sets dst to (the product of some numbers - centre) / scale.
func (m *multiplier) multiply(dst []float64, numbers []Column, rows Rows, centre, scale float64) {
	first := m.values(numbers[0], rows, dst)
	if len(numbers) == 1 {
		kernel.Standardise(dst, first, numbers[0].Origin+centre, 1/scale)
		return
	}
	kernel.Standardise(dst, first, numbers[0].Origin, 1)
	next := m.buffer[:len(dst)]
	for _, number := range numbers[1:] {
		kernel.Standardise(next, m.values(number, rows, next), number.Origin, 1)
		kernel.Multiply(dst, dst, next)
	}
	kernel.Standardise(dst, dst, centre, 1/scale)
}

func (m *multiplier) values(c Column, rows Rows, buffer []float64) []float64 {
	x := m.inputs[c.Input].filled(m.frame[c.Input].Numbers, rows, buffer)
	return c.Basis.(NumberBasis).Values(buffer, x, c.Column)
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
	if b.t.coded[j].Numbers == nil {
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
		if w := weights[b.t.dense[j].Slot]; w != 0 {
			kernel.AddScaled(dst, w, b.column(j))
		}
	}
	for j := range b.t.coded {
		term := &b.t.coded[j]
		own, levels := weights[term.Slot:][:term.Width], b.codedLevels(j)[:len(dst)]
		if term.Numbers == nil {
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
		dst[b.t.dense[j].Slot] += kernel.Dot(b.column(j), values)
	}
	for j := range b.t.coded {
		own, levels := dst[b.t.coded[j].Slot:], b.codedLevels(j)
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
		row := matrix[term.Slot*side:]
		kernel.Standardise(partial, b.column(j), 0, row[term.Slot]/2)
		for k, other := range b.t.dense[:j] {
			kernel.AddScaled(partial, row[other.Slot], b.column(k))
		}
		for k := range b.t.coded {
			own := row[b.t.coded[k].Slot:]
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
				cell := matrix[(term.Slot+int(level))*side+other.Slot+int(others[i])]
				dst[i] += times * b.factor(j, i) * b.factor(k, i) * cell
			}
		}
	}
}

func (b *Block) factor(j, row int) float64 {
	if b.t.coded[j].Numbers == nil {
		return 1
	}
	return b.factors[j*b.stride+row]
}
