package solve

import (
	"cmp"
	"context"
	"slices"

	"logitlab/model/design"
	"logitlab/model/kernel"
)

// Sandwich returns the covariance of the weights that takes the data's units, rather than its individuals, to be
// drawn independently: G/(G-1) * B * (the sum over the G units of u*u') * B. Here u is the gradient of
// a unit's loss, and B the inverse of the information.
func (p *Problem) Sandwich(ctx context.Context, weights, inverseInformation []float64) ([]float64, error) {
	size := len(weights)
	seen, starts := byUnit(p.Data.Observations)
	units := len(starts) - 1
	// The number of parts does not depend on the cores, so neither does the sum.
	parts := make([][]float64, max(1, min(8, units/1000, (1<<22)/(size*size))))
	err := kernel.Each(ctx, len(parts), func(_, k int) (err error) {
		own := starts[k*units/len(parts) : (k+1)*units/len(parts)+1]
		parts[k], err = p.gradientProducts(ctx, weights, seen, own)
		return err
	})
	if err != nil {
		return nil, err
	}
	middle := parts[0]
	for _, part := range parts[1:] {
		kernel.AddScaled(middle, 1, part)
	}
	mirror(middle, size)
	return between(ctx, inverseInformation, middle, size, float64(units)/float64(units-1))
}

// byUnit puts the observations of each unit together, and returns where each unit starts and the last one ends.
func byUnit(seen design.Observations) (design.Observations, []int) {
	order := make([]int32, seen.Len())
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortStableFunc(order, func(a, b int32) int { return cmp.Compare(seen.Units[a], seen.Units[b]) })
	seen = seen.Pick(order)
	var starts []int
	for i, unit := range seen.Units {
		if i == 0 || unit != seen.Units[i-1] {
			starts = append(starts, i)
		}
	}
	return seen, append(starts, seen.Len())
}

// gradientProducts returns the lower triangle of the sum of u*u' over the units between some starts.
func (p *Problem) gradientProducts(
	ctx context.Context, weights []float64, seen design.Observations, starts []int,
) ([]float64, error) {
	size := len(weights)
	products := make([]float64, size*size)
	block := p.Data.NewBlock(p.Data.BlockRows())
	scratch := p.newScratch(block)
	unit := make(sums, 1+size)
	end := starts[len(starts)-1]
	for from := starts[0]; from < end && ctx.Err() == nil; from += block.N {
		loaded := seen.Part(from, min(end-from, p.Data.BlockRows()))
		block.Load(p.Data.Frame, loaded.Rows)
		var view design.Block
		for at := 0; at < block.N; at += view.N {
			view = block.Slice(at, min(block.N, starts[1]-from))
			p.Family.add(p.Data.Transform, &view, loaded.Part(at, view.N), weights, unit, scratch)
			if from+at+view.N == starts[1] {
				addSquare(products, unit[1:])
				clear(unit)
				starts = starts[1:]
			}
		}
	}
	return products, ctx.Err()
}

// addSquare adds u*u' to a lower triangle. Most of a category's entries are zero.
func addSquare(triangle, u []float64) {
	for i, value := range u {
		if value != 0 {
			kernel.AddScaled(triangle[i*len(u):][:i+1], value, u)
		}
	}
}

// mirror copies a matrix's lower triangle into its upper one.
func mirror(matrix []float64, side int) {
	for i := range side {
		for j := range i {
			matrix[j*side+i] = matrix[i*side+j]
		}
	}
}

// between returns factor * outer * middle * outer, for symmetric matrices.
func between(ctx context.Context, outer, middle []float64, side int, factor float64) ([]float64, error) {
	product := make([]float64, side*side)
	err := kernel.Each(ctx, side, func(_, i int) error {
		half := make([]float64, side)
		for j := range half {
			half[j] = kernel.Dot(outer[i*side:][:side], middle[j*side:])
		}
		for j := range i + 1 {
			product[i*side+j] = factor * kernel.Dot(half, outer[j*side:])
		}
		return nil
	})
	mirror(product, side)
	return product, err
}
