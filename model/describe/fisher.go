package describe

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/combin"
)

// fisherSteps bounds the work for one table, to a few tenths of a second.
const fisherSteps = 20_000_000

// tableWalk visits every table that has the same margins as the one observed.
type tableWalk struct {
	// sizes holds each level's total, and left what is still to be placed of each class.
	sizes, left []float64
	// observed is the logarithm of the observed table's probability.
	observed float64
	p        float64
}

// fisher adds up the probabilities of all tables that are no likelier than the one observed, unless they are too many.
func fisher(levels []Group, totals []float64) (p float64, done bool) {
	const rounding = 1e-7
	w := tableWalk{left: slices.Clone(totals)}
	margins := logFactorials(totals) - logFactorial(floats.Sum(totals))
	for _, level := range levels {
		if slices.ContainsFunc(level.Counts, hasDecimals) { // as trials may have
			return 0, false
		}
		w.sizes = append(w.sizes, level.Total())
		w.observed -= logFactorials(level.Counts)
	}
	// The last level takes what is left, so the largest costs nothing there.
	slices.Sort(w.sizes)
	tables := min(mostTables(w.sizes, len(totals)), mostTables(totals, len(levels)))
	if tables*float64(len(levels)) > fisherSteps {
		return 0, false
	}
	margins += logFactorials(w.sizes)
	w.observed += margins + rounding
	w.place(0, 0, w.sizes[0], margins)
	return min(1, w.p), true
}

// mostTables bounds the number of tables, by the ways to share out each total but the largest among so many cells.
func mostTables(totals []float64, cells int) float64 {
	logWays := func(total float64) float64 {
		return combin.LogGeneralizedBinomial(total+float64(cells-1), total)
	}
	sum := -logWays(slices.Max(totals))
	for _, total := range totals {
		sum += logWays(total)
	}
	return math.Exp(sum)
}

// place tries every count in one cell, given how many of its level have no cell yet.
func (w *tableWalk) place(level, class int, unplaced, logChance float64) {
	switch {
	case level == len(w.sizes)-1:
		logChance -= logFactorials(w.left)
		if logChance <= w.observed {
			w.p += math.Exp(logChance)
		}
	case class == len(w.left):
		w.place(level+1, 0, w.sizes[level+1], logChance)
	default:
		least := max(0, unplaced-floats.Sum(w.left[class+1:]))
		most := min(unplaced, w.left[class])
		for count := least; count <= most; count++ {
			w.left[class] -= count
			w.place(level, class+1, unplaced-count, logChance-logFactorial(count))
			w.left[class] += count
		}
	}
}

func hasDecimals[F ~float64](x F) bool { return float64(x) > math.Floor(float64(x)) }

func logFactorial(n float64) float64 {
	value, _ := math.Lgamma(n + 1)
	return value
}

func logFactorials(counts []float64) (sum float64) {
	for _, count := range counts {
		sum += logFactorial(count)
	}
	return sum
}
