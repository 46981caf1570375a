package describe

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/design"
)

var quartileShares = []float64{0.25, 0.5, 0.75}

const buckets = 4096

// bucketing spreads the bulk of some numbers over equal buckets. The far ones fall into the first and the last.
type bucketing struct{ from, scale float64 }

func bucketingOf(ctx context.Context, numbers []float64) (bucketing, error) {
	const sampleSize, tail = 2000, 0.02
	var sample []float64
	for i := 0; i < len(numbers); i += 1 + len(numbers)/sampleSize {
		sample = append(sample, numbers[i])
	}
	d, err := design.DistributionOf(ctx, sample, design.Observations{})
	if len(d.Values) < 2 {
		return bucketing{}, err
	}
	from, to := d.Quantile(tail), d.Quantile(1-tail)
	return bucketing{from: from, scale: buckets / (to - from)}, err
}

func (b bucketing) of(x float64) int {
	place := (x - b.from) * b.scale
	if place >= buckets {
		return buckets - 1
	}
	if place > 0 {
		return int(place)
	}
	return 0
}

// narrowed returns far fewer numbers that have just the same quartiles, overall and in each class, which spares
// sorting them all. Only the buckets that hold a quartile keep their numbers. In the others, one stands for all.
func narrowed(
	ctx context.Context, numbers []float64, seen design.Observations, classes int,
) ([]float64, design.Observations, error) {
	b, err := bucketingOf(ctx, numbers)
	standIns := make([]float64, buckets)
	weights := make([]float64, classes*buckets)
	for i, x := range numbers {
		if !math.IsNaN(x) {
			bucket := b.of(x)
			standIns[bucket] = x
			weights[int(seen.Classes[i])*buckets+bucket] += seen.Weight(i)
		}
	}
	wanted := bucketsOfQuartiles(weights)

	var kept []float64
	var few design.Observations
	keep := func(x float64, class int32, weight float64) {
		kept = append(kept, x)
		few.Classes = append(few.Classes, class)
		few.Weights = append(few.Weights, weight)
	}
	clear(weights)
	for i, x := range numbers {
		switch bucket := b.of(x); {
		case math.IsNaN(x):
		case wanted[bucket] && x != standIns[bucket]:
			keep(x, seen.Classes[i], seen.Weight(i))
		default:
			weights[int(seen.Classes[i])*buckets+bucket] += seen.Weight(i)
		}
	}
	for at, weight := range weights {
		if weight > 0 {
			keep(standIns[at%buckets], int32(at/buckets), weight)
		}
	}
	return kept, few, err
}

// bucketsOfQuartiles marks those that a quartile may depend on, given the weight in each bucket, class after class.
func bucketsOfQuartiles(weights []float64) []bool {
	// A quartile may lie between two individuals, and the ways to place it differ by up to one more.
	const reach = 2
	all := make([]float64, buckets)
	for at, weight := range weights {
		all[at%buckets] += weight
	}
	wanted := make([]bool, buckets)
	for class := range slices.Chunk(slices.Concat(weights, all), buckets) {
		total, passed := floats.Sum(class), 0.0
		for bucket, weight := range class {
			isNear := func(share float64) bool {
				return passed <= share*total+reach && passed+weight >= share*total-reach
			}
			if weight > 0 && slices.ContainsFunc(quartileShares, isNear) {
				wanted[bucket] = true
			}
			passed += weight
		}
	}
	return wanted
}
