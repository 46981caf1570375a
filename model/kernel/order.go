package kernel

import (
	"cmp"
	"context"
	"math"
	"slices"
)

const (
	radixBits = 11
	radixMask = 1<<radixBits - 1
	// Below this many keys a comparison sort beats the radix sort's set-up.
	fewKeys = 256
	// Cancellation is checked after this many keys.
	keysPerCheck = 1 << 19
)

// Order returns the positions of keys from least to greatest, with equal keys
// in their own order and NaN last.
func Order(ctx context.Context, keys []float64) ([]int32, error) {
	order, bits := make([]int32, len(keys)), make([]uint64, len(keys))
	var varying uint64
	for i, key := range keys {
		order[i], bits[i] = int32(i), sortable(key)
		varying |= bits[i] ^ bits[0]
	}
	if len(keys) < fewKeys {
		slices.SortStableFunc(order, func(a, b int32) int { return cmp.Compare(bits[a], bits[b]) })
		return order, nil
	}
	nextOrder, nextBits := make([]int32, len(keys)), make([]uint64, len(keys))
	for shift := 0; shift < 64; shift += radixBits {
		if varying>>shift&radixMask == 0 {
			continue
		}
		starts := bucketStarts(bits, shift)
		for i, b := range bits {
			if i%keysPerCheck == 0 && ctx.Err() != nil {
				return nil, ctx.Err()
			}
			at := &starts[b>>shift&radixMask]
			nextBits[*at], nextOrder[*at] = b, order[i]
			*at++
		}
		order, nextOrder, bits, nextBits = nextOrder, order, nextBits, bits
	}
	return order, nil
}

func bucketStarts(bits []uint64, shift int) (starts [radixMask + 1]int32) {
	for _, b := range bits {
		starts[b>>shift&radixMask]++
	}
	var total int32
	for bucket, count := range starts {
		starts[bucket] = total
		total += count
	}
	return starts
}

// sortable maps numbers to integers of the same order.
func sortable(key float64) uint64 {
	if math.IsNaN(key) {
		return math.MaxUint64
	}
	bits := math.Float64bits(key + 0) // adding zero makes -0 equal to 0
	return bits ^ (uint64(int64(bits)>>63) | 1<<63)
}

// Median returns the middle of the numbers that are not NaN, each counted as
// its weight if there are weights. It is NaN if there are none.
func Median(ctx context.Context, numbers, weights []float64) (float64, error) {
	order, err := Order(ctx, numbers)
	if err != nil {
		return 0, err
	}
	order = slices.DeleteFunc(order, func(at int32) bool { return math.IsNaN(numbers[at]) })
	weight := func(at int32) float64 {
		if weights == nil {
			return 1
		}
		return weights[at]
	}
	half := 0.0
	for _, at := range order {
		half += weight(at) / 2
	}
	below, lower := 0.0, math.NaN()
	for _, at := range order {
		if below += weight(at); math.IsNaN(lower) && below >= half {
			lower = numbers[at]
		}
		if below > half {
			return lower/2 + numbers[at]/2, nil
		}
	}
	return lower, nil
}
