package kernel

import "golang.org/x/sys/cpu"

var hasVectors = cpu.X86.HasAVX2 && cpu.X86.HasFMA && cpu.X86.HasBMI1 && cpu.X86.HasBMI2

// In each of these, n is a positive multiple of lanes.

//go:noescape
func dotVector(a, b *float64, n int) float64

//go:noescape
func addScaledVector(dst, x *float64, n int, factor float64)

//go:noescape
func standardiseVector(dst, x *float64, n int, centre, factor float64)

//go:noescape
func multiplyVector(dst, a, b *float64, n int)

//go:noescape
func decayVector(dst, x *float64, n int)

//go:noescape
func logisticVector(scores *float64, classes *int32, slopes, decay *float64, n int) (product, overshoot float64)

//go:noescape
func tileVector(dst *float64, side int, a, b *float64, stride, n int)

//go:noescape
func momentsVector(x *float64, n int) (sum, squares, least, most float64)

// Here n is any positive number.
//
//go:noescape
func decimalsVector(values *float64, shapes *Shape, cells *string, n int, places *byte, divisors *float64)
