package describe

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"logitlab/model"
)

// Test is a way to ask whether a feature differs between the classes.
type Test string

// The tests. RoughChiSquared is for a table that is too thin for ChiSquared to be trusted, and too large for Fisher.
const (
	Welch           Test = "welch-t"
	WelchANOVA      Test = "welch-anova"
	MannWhitney     Test = "mann-whitney"
	KruskalWallis   Test = "kruskal-wallis"
	ChiSquared      Test = "chi-squared"
	RoughChiSquared Test = "rough-chi-squared"
	Fisher          Test = "fisher"
)

func untested() (Test, model.Figure) { return "", model.NoFigure() }

func chiSquaredTail(statistic float64, freedom int) model.Figure {
	return model.Figure(distuv.ChiSquared{K: float64(freedom)}.Survival(statistic))
}

// compareMeans does not assume that the classes vary alike.
func compareMeans(classes []Spread) (Test, model.Figure) {
	// errors holds the squared standard error of each mean.
	errors := make([]float64, len(classes))
	for i, class := range classes {
		errors[i] = float64(class.SD*class.SD) / class.Cases
	}
	if floats.HasNaN(errors) || floats.Sum(errors) == 0 {
		return untested()
	}
	if len(classes) > 2 {
		return compareManyMeans(classes, errors)
	}
	a, b := classes[0], classes[1]
	both := errors[0] + errors[1]
	freedom := both * both / (errors[0]*errors[0]/(a.Cases-1) + errors[1]*errors[1]/(b.Cases-1))
	t := math.Abs(float64(a.Mean-b.Mean)) / math.Sqrt(both)
	if math.IsNaN(t + freedom) {
		return untested()
	}
	return Welch, model.Figure(2 * distuv.StudentsT{Sigma: 1, Nu: freedom}.Survival(t))
}

func compareManyMeans(classes []Spread, errors []float64) (Test, model.Figure) {
	var precision, centre float64
	for i, class := range classes {
		precision += 1 / errors[i]
		centre += float64(class.Mean) / errors[i]
	}
	centre /= precision
	k := float64(len(classes))
	var between, unevenness float64
	for i, class := range classes {
		gap := float64(class.Mean) - centre
		others := 1 - 1/(errors[i]*precision)
		between += gap * gap / errors[i] / (k - 1)
		unevenness += others * others / (class.Cases - 1) / (k*k - 1)
	}
	f := between / (1 + 2*(k-2)*unevenness)
	if !model.Figure(f).Exists() {
		return untested()
	}
	return WelchANOVA, model.Figure(distuv.F{D1: k - 1, D2: 1 / (3 * unevenness)}.Survival(f))
}

// compareRanks allows for ties. With two classes it is Mann and Whitney's test, without a correction for continuity.
func compareRanks(classes []ladder, all ladder) (Test, model.Figure) {
	classes = slices.DeleteFunc(slices.Clone(classes), func(l ladder) bool { return l.Cases() == 0 })
	if len(classes) < 2 || len(all.Values) < 2 {
		return untested()
	}
	n := all.Cases()
	var between, variation float64
	for _, class := range classes {
		sum := 0.0
		place := 0
		for rung, value := range class.Values {
			for all.Values[place] < value {
				place++
			}
			centredRank := (all.below(place) + all.UpTo[place] - n) / 2
			count := class.UpTo[rung] - class.below(rung)
			sum += count * centredRank
			variation += count * centredRank * centredRank
		}
		between += sum * sum / class.Cases()
	}
	p := chiSquaredTail((n-1)*between/variation, len(classes)-1)
	if len(classes) == 2 {
		return MannWhitney, p
	}
	return KruskalWallis, p
}

// compareCounts is Pearson's test without a correction for continuity, or Fisher's if some expected count is small.
func compareCounts(levels []Group, totals []float64) (Test, model.Figure) {
	const smallCount = 5
	n := floats.Sum(totals)
	classes := floats.Count(func(total float64) bool { return total > 0 }, totals)
	if classes < 2 || len(levels) < 2 {
		return untested()
	}
	statistic := 0.0
	isThin := false
	for _, level := range levels {
		share := level.Total() / n
		for class, count := range level.Counts {
			if expected := share * totals[class]; expected > 0 {
				statistic += (count - expected) * (count - expected) / expected
				isThin = isThin || expected < smallCount
			}
		}
	}
	p := chiSquaredTail(statistic, (classes-1)*(len(levels)-1))
	if !isThin {
		return ChiSquared, p
	}
	if exact, done := fisher(levels, totals); done {
		return Fisher, model.Figure(exact)
	}
	return RoughChiSquared, p
}
