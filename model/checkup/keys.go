package checkup

import (
	"context"
	"hash/fnv"
	"math"
	"slices"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/prepare"
	"logitlab/model/table"
)

// sampleSize is about the most observations that a check looks at before it has reason to look at them all.
const sampleSize = 20_000

// describing returns the features, and the other columns that could be: all that tells one case from another.
func describing(fit *model.Fit) []*table.Column {
	const mostColumns = 60
	t := fit.Dataset.Table
	var features, others []*table.Column
	for _, column := range t.Columns {
		switch reason := prepare.Unsuitable(t, column); {
		case column.Name == fit.Target || reason == prepare.ReasonID || reason == prepare.ReasonRowNumber:
		case isFeature(fit, column.Name):
			features = append(features, column)
		case reason == "":
			others = append(others, column)
		}
	}
	return append(features, others[:min(len(others), mostColumns)]...)
}

func isFeature(fit *model.Fit, name string) bool {
	return fit.Dataset.Spec.Offers(name)
}

// keysOf returns a hash of each observation's cells in some columns. With 64 bits, equal keys mean equal cells.
func keysOf(seen design.Observations, columns ...*table.Column) []uint64 {
	keys := make([]uint64, seen.Len())
	for _, column := range columns {
		for i := range keys {
			key := (keys[i] ^ bitsOf(column, seen.Rows.At(i))) + 1
			key = (key ^ key>>32) * 0x9e3779b97f4a7c15
			keys[i] = (key ^ key>>29) * 0xbf58476d1ce4e5b9
		}
	}
	return keys
}

func bitsOf(column *table.Column, row int) uint64 {
	switch {
	case column.Numbers != nil:
		return math.Float64bits(column.Numbers[row])
	case column.Kind == table.Category:
		return uint64(column.Codes[row])
	}
	hash := fnv.New64a() // one text may have several codes
	_, _ = hash.Write([]byte(column.Cell(row)))
	return hash.Sum64()
}

// firstsOf returns, for each key, the position where it first appears.
func firstsOf(keys []uint64) []int32 {
	firsts := make([]int32, len(keys))
	known := make(map[uint64]int32, len(keys))
	for i, key := range keys {
		first, isKnown := known[key]
		if !isKnown {
			first = int32(i)
			known[key] = first
		}
		firsts[i] = first
	}
	return firsts
}

// repeatsIn returns the positions that are not the first of their kind.
func repeatsIn(firsts []int32) []int32 {
	var repeats []int32
	for i, first := range firsts {
		if int(first) != i {
			repeats = append(repeats, int32(i))
		}
	}
	return repeats
}

// sampleByKey returns a sample in which observations that agree in some columns are all in or all out.
func sampleByKey(seen design.Observations, columns ...*table.Column) design.Observations {
	const size = 4000 // such rows lie far apart, which makes them slow to read
	if seen.Len() <= size {
		return seen
	}
	bar := math.MaxUint64 / uint64(seen.Len()) * size
	var positions []int32
	for from := 0; from < seen.Len(); from += size {
		for i, key := range keysOf(seen.Part(from, size), columns...) {
			if key < bar {
				positions = append(positions, int32(from+i))
			}
		}
	}
	return seen.Pick(positions)
}

// leaveOutRows offers to leave out some of the observations, unless they are too many to list in a project.
func leaveOutRows(fit *model.Fit, label string, positions []int32) []Remedy {
	const mostRows = 100_000
	if len(positions) > mostRows {
		return nil
	}
	step := prepare.Step{Action: prepare.Exclude}
	for _, at := range positions {
		step.Rows = append(step.Rows, rowNumber(fit, at))
	}
	return []Remedy{{Label: label, Steps: []prepare.Step{step}}}
}

func rowNumber(fit *model.Fit, observation int32) int {
	return fit.Dataset.Table.RowNumber(fit.Problem.Data.Rows.At(int(observation)))
}

// residuals holds, for some observations, how far each lies from the model's probability of the commonest class.
type residuals struct {
	design.Observations
	values, variances []float64
}

func residualsOf(ctx context.Context, fit *model.Fit, seen design.Observations) (residuals, error) {
	r := residuals{Observations: seen}
	predictions, err := fit.Predict(ctx, fit.Problem.Data.Frame, seen.Rows, 0)
	if err != nil {
		return r, err
	}
	totals := fit.Training.ClassTotals
	commonest := slices.Index(totals, slices.Max(totals))
	for i, class := range seen.Classes {
		p, weight := predictions.Probability(i, commonest), seen.Weight(i)
		residual := -p
		if int(class) == commonest {
			residual++
		}
		r.values = append(r.values, weight*residual)
		r.variances = append(r.variances, weight*weight/seen.Cases(i)*p*(1-p))
	}
	return r, nil
}
