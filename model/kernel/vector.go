// Package kernel holds the few hot loops over blocks of rows. Each has a
// portable form, and a vector form that is chosen at run time.
package kernel

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// lanes is the number of values that a vector instruction takes at once.
const lanes = 4

// vectorised returns how many of n leading values the vector form handles.
// The portable form takes the rest.
func vectorised(n int) int {
	if !hasVectors {
		return 0
	}
	return n &^ (lanes - 1)
}

// Dot returns the sum of a[i]*b[i] over a.
func Dot(a, b []float64) float64 {
	b = b[:len(a)]
	n, sum := vectorised(len(a)), 0.0
	if n > 0 {
		sum = dotVector(&a[0], &b[0], n)
	}
	for i := n; i < len(a); i++ {
		sum += a[i] * b[i]
	}
	return sum
}

// AddScaled adds factor*x to dst.
func AddScaled(dst []float64, factor float64, x []float64) {
	x = x[:len(dst)]
	n := vectorised(len(dst))
	if n > 0 {
		addScaledVector(&dst[0], &x[0], n, factor)
	}
	for i := n; i < len(dst); i++ {
		if hasVectors {
			dst[i] = math.FMA(factor, x[i], dst[i]) // rounded as in the vector form, so that equal rows tie exactly
		} else {
			dst[i] += factor * x[i]
		}
	}
}

// Standardise sets dst to (x-centre)*factor. The two may be the same slice.
func Standardise(dst, x []float64, centre, factor float64) {
	x = x[:len(dst)]
	n := vectorised(len(dst))
	if n > 0 {
		standardiseVector(&dst[0], &x[0], n, centre, factor)
	}
	for i := n; i < len(dst); i++ {
		dst[i] = (x[i] - centre) * factor
	}
}

// Multiply sets dst to the products a[i]*b[i].
func Multiply(dst, a, b []float64) {
	a, b = a[:len(dst)], b[:len(dst)]
	n := vectorised(len(dst))
	if n > 0 {
		multiplyVector(&dst[0], &a[0], &b[0], n)
	}
	floats.MulTo(dst[n:], a[n:], b[n:])
}

// lowestExponent keeps results clear of subnormal numbers, which are slow.
const lowestExponent = -700

// Decay sets dst to exp(-|x|), and to about 1e-304 where that is smaller.
func Decay(dst, x []float64) {
	x = x[:len(dst)]
	n := vectorised(len(dst))
	if n > 0 {
		decayVector(&dst[0], &x[0], n)
	}
	if hasVectors && n < len(dst) { // the rest goes the same way, so that equal rows tie exactly
		var rest [lanes]float64
		copy(rest[:], x[n:])
		decayVector(&rest[0], &rest[0], lanes)
		copy(dst[n:], rest[:])
		return
	}
	for i := n; i < len(dst); i++ {
		dst[i] = math.Exp(max(-math.Abs(x[i]), lowestExponent))
	}
}
