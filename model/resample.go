package model

import (
	encoding "encoding/binary"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"logitlab/model/design"
)

// Resample is a bootstrap sample: all of a dataset's observations, each weighted by how often it was drawn.
type Resample struct{ design.Observations }

// Drawn returns the observations that were drawn.
func (r Resample) Drawn() design.Observations {
	positions := make([]int32, 0, r.Len())
	for i, weight := range r.Weights {
		if weight > 0 {
			positions = append(positions, int32(i))
		}
	}
	return r.Pick(positions)
}

// Resample draws as many individuals as there are, with replacement, or whole units where there are those.
// The sample depends only on the seed and its number. One that lacks a class is given that class's first
// individual, since no model could be fitted without.
func (d *Dataset) Resample(number int) Resample {
	all := d.Observations
	// Neighbouring seeds give PCG related streams, and ChaCha8 unrelated ones.
	var key [32]byte
	encoding.LittleEndian.PutUint64(key[:], d.Spec.Seed)
	encoding.LittleEndian.PutUint64(key[8:], uint64(number))
	random := rand.New(rand.NewChaCha8(key))
	sample := Resample{all}
	switch {
	case all.Units != nil:
		sample.Weights = drawUnits(random, all)
	case all.Weights != nil:
		sample.Weights = drawIndividuals(random, all.Weights)
	default:
		sample.Weights = drawRows(random, all.Len())
	}
	for class, total := range sample.ClassTotals(len(d.Classes)) {
		if total > 0 {
			continue
		}
		if first := slices.Index(all.Classes, int32(class)); first >= 0 {
			sample.Weights[first] = all.Weight(first) / all.Cases(first)
		}
	}
	return sample
}

func drawRows(random *rand.Rand, count int) []float64 {
	times := make([]float64, count)
	for range count {
		times[random.IntN(count)]++
	}
	return times
}

// drawIndividuals takes a multinomial draw as a binomial one for each row, so that huge counts cost no more.
func drawIndividuals(random *rand.Rand, counts []float64) []float64 {
	times := make([]float64, len(counts))
	left := floats.Sum(counts)
	toDraw := math.Round(left)
	for i, count := range counts {
		if toDraw == 0 {
			break
		}
		times[i] = toDraw
		if count < left {
			times[i] = distuv.Binomial{N: toDraw, P: count / left, Src: random}.Rand()
		}
		toDraw -= times[i]
		left -= count
	}
	return times
}

func drawUnits(random *rand.Rand, all design.Observations) []float64 {
	// placeOf holds each unit's place among those that occur, from 1.
	placeOf, units := make([]int32, slices.Max(all.Units)+1), int32(0)
	for _, unit := range all.Units {
		if placeOf[unit] == 0 {
			units++
			placeOf[unit] = units
		}
	}
	times := drawRows(random, int(units))
	weights := make([]float64, all.Len())
	for i, unit := range all.Units {
		weights[i] = all.Weight(i) * times[placeOf[unit]-1]
	}
	return weights
}
