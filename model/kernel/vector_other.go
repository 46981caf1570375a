//go:build !amd64

package kernel

// Other processors run the portable forms, and never reach the functions below.
var hasVectors = false

const noVectors = "kernel: no vector form on this processor"

func dotVector(_, _ *float64, _ int) float64                { panic(noVectors) }
func addScaledVector(_, _ *float64, _ int, _ float64)       { panic(noVectors) }
func standardiseVector(_, _ *float64, _ int, _, _ float64)  { panic(noVectors) }
func multiplyVector(_, _, _ *float64, _ int)                { panic(noVectors) }
func decayVector(_, _ *float64, _ int)                      { panic(noVectors) }
func tileVector(_ *float64, _ int, _, _ *float64, _, _ int) { panic(noVectors) }
func logisticVector(_ *float64, _ *int32, _, _ *float64, _ int) (_, _ float64) {
	panic(noVectors)
}
func momentsVector(_ *float64, _ int) (_, _, _, _ float64)                       { panic(noVectors) }
func decimalsVector(_ *float64, _ *Shape, _ *string, _ int, _ *byte, _ *float64) { panic(noVectors) }
