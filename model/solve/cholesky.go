package solve

import (
	"context"
	"math"

	"logitlab/model/kernel"
)

// Factor is the Cholesky factor of some rows and columns of a symmetric matrix.
// Unlike a library's, it takes them in order and leaves out each one that the
// earlier ones explain, which is how R chooses the redundant terms.
type Factor struct {
	side int
	// Kept lists the rows in the factor, and Dropped those that were asked for but left out.
	Kept, Dropped []int
	rows          [][]float64
}

// A row is left out when less than this share of it is its own.
const (
	redundantShare = 1e-11
	// singularShare is about the rounding error, for a matrix that should have full rank.
	singularShare = 1e-15
)

// Factorise factors the rows that use marks, of a matrix with as many rows as use has entries.
func Factorise(ctx context.Context, matrix []float64, use []bool) (*Factor, error) {
	return factorise(ctx, matrix, use, singularShare)
}

// Independent is Factorise for a matrix that may well have redundant rows.
func Independent(ctx context.Context, matrix []float64, use []bool) (*Factor, error) {
	return factorise(ctx, matrix, use, redundantShare)
}

func factorise(ctx context.Context, matrix []float64, use []bool, share float64) (*Factor, error) {
	f := &Factor{side: len(use)}
	cells, rows := 0, 0
	for _, used := range use {
		if used {
			rows++
			cells += rows
		}
	}
	space := make([]float64, cells)
	for i, used := range use {
		if !used {
			continue
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		n, source := len(f.Kept), matrix[i*f.side:]
		row := space[:n+1]
		for j, kept := range f.Kept {
			row[j] = source[kept]
		}
		f.forward(row[:n], 0)
		if own := source[i] - kernel.Dot(row[:n], row); own > share*source[i] && source[i] > 1e-280 {
			row[n] = math.Sqrt(own)
			f.Kept, f.rows, space = append(f.Kept, i), append(f.rows, row), space[n+1:]
		} else {
			f.Dropped = append(f.Dropped, i)
		}
	}
	return f, nil
}

// forward solves L*x = b in place, where b is zero before the given position.
func (f *Factor) forward(b []float64, from int) {
	for j := from; j < len(b); j++ {
		row := f.rows[j]
		b[j] = (b[j] - kernel.Dot(row[from:j], b[from:])) / row[j]
	}
}

// Solve returns the inverse times a vector, with zeros at the rows not kept.
func (f *Factor) Solve(vector []float64) []float64 {
	x := make([]float64, len(f.Kept))
	for j, kept := range f.Kept {
		x[j] = vector[kept]
	}
	f.forward(x, 0)
	solution := make([]float64, f.side)
	for j := len(x) - 1; j >= 0; j-- {
		solution[f.Kept[j]] = x[j] / f.rows[j][j]
		kernel.AddScaled(x[:j], -solution[f.Kept[j]], f.rows[j])
	}
	return solution
}

// Inverse returns the inverse times a factor, with zeros in the rows and columns not kept.
func (f *Factor) Inverse(ctx context.Context, factor float64) ([]float64, error) {
	n := len(f.Kept)
	// Row j of columns is column j of the factor's inverse.
	columns, inverse := make([]float64, n*n), make([]float64, f.side*f.side)
	const rowsPerJob = 32
	eachRow := func(do func(j int, column []float64)) error {
		return kernel.Each(ctx, (n+rowsPerJob-1)/rowsPerJob, func(_, job int) error {
			for j := job * rowsPerJob; j < min(n, (job+1)*rowsPerJob) && ctx.Err() == nil; j++ {
				do(j, columns[j*n:][:n])
			}
			return ctx.Err()
		})
	}
	err := eachRow(func(j int, column []float64) {
		column[j] = 1
		f.forward(column, j)
	})
	if err != nil {
		return nil, err
	}
	return inverse, eachRow(func(j int, column []float64) {
		for k := range j + 1 {
			cell := factor * kernel.Dot(column[j:], columns[k*n+j:])
			inverse[f.Kept[j]*f.side+f.Kept[k]], inverse[f.Kept[k]*f.side+f.Kept[j]] = cell, cell
		}
	})
}

// LogDeterminant is that of the rows kept.
func (f *Factor) LogDeterminant() float64 {
	sum := 0.0
	for j, row := range f.rows {
		sum += 2 * math.Log(row[j])
	}
	return sum
}

// Mask marks the rows kept.
func (f *Factor) Mask() []bool {
	mask := make([]bool, f.side)
	for _, kept := range f.Kept {
		mask[kept] = true
	}
	return mask
}
