package phrase

import "math"

// Ratios writes a ratio and then its limits with two decimals, or with more where those would hide what is there.
func Ratios(ratio float64, limits ...float64) []string {
	decimals := 2
	farthest := 4 * math.Abs(ratio-1) // by itself, 1.01 tells enough
	for _, limit := range limits {
		if !math.IsNaN(limit) {
			farthest = max(farthest, math.Abs(limit-1))
		}
	}
	if farthest < 0.02 && farthest > 1e-9 {
		decimals = 1 - int(math.Floor(math.Log10(farthest)))
	}
	const mostDecimals = 4
	for decimals < mostDecimals && runTogether(limits, decimals) {
		decimals++
	}
	texts := []string{writeRatio(ratio, decimals)}
	for _, limit := range limits {
		texts = append(texts, writeRatio(limit, decimals))
	}
	return texts
}

// runTogether reports two limits that differ, but would be written alike.
func runTogether(limits []float64, decimals int) bool {
	return len(limits) == 2 && limits[0] < limits[1] && Fixed(limits[0], decimals) == Fixed(limits[1], decimals)
}

func writeRatio(x float64, decimals int) string {
	switch {
	case x >= 1e6:
		return ">999,999"
	case x >= 100:
		return Count(x)
	case x < 0.01:
		return Digits(x, 1)
	}
	return Fixed(x, decimals)
}
