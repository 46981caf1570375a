package model

import "math"

// Wilson returns the 95% interval of a share that was seen among so many cases.
func Wilson(share, cases float64) (low, high float64) {
	pull := Z95 * Z95 / cases
	middle := (share + pull/2) / (1 + pull)
	margin := math.Sqrt(pull*share*(1-share)+pull*pull/4) / (1 + pull)
	return max(0, middle-margin), min(1, middle+margin)
}
