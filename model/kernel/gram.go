package kernel

// A tile is the part of a Gram matrix that fits in the processor's registers.
const (
	tileRows    = 4
	tileColumns = 2
)

// Padded rounds a count of rows or columns up to what Gram reads.
func Padded(n int) int { return (n + lanes - 1) &^ (lanes - 1) }

// GramScratch is the length of the scratch space that Gram needs.
func GramScratch(stride int) int { return tileRows * stride }

// Gram adds X'WX to the lower triangle of dst, a square of side
// Padded(columns); cells above the diagonal are left undefined. Column j of X
// starts at x[j*stride]. X must be finite up to the padded size both ways.
func Gram(dst, x []float64, stride, columns int, weights, scratch []float64) {
	side, rows := Padded(columns), Padded(len(weights))
	for i := 0; i < side; i += tileRows {
		for k := range tileRows {
			weighted := scratch[k*stride:][:rows]
			Multiply(weighted[:len(weights)], x[(i+k)*stride:], weights)
			clear(weighted[len(weights):])
		}
		for j := 0; j < min(i+tileRows, columns); j += tileColumns {
			addTile(dst[i*side+j:], side, scratch, x[j*stride:], stride, rows)
		}
	}
}

// addTile adds to dst[r*side+c] the product of a's column r and b's column c.
func addTile(dst []float64, side int, a, b []float64, stride, rows int) {
	if vectorised(rows) > 0 {
		tileVector(&dst[0], side, &a[0], &b[0], stride, rows)
		return
	}
	for r := range tileRows {
		for c := range tileColumns {
			dst[r*side+c] += Dot(a[r*stride:][:rows], b[c*stride:])
		}
	}
}
