package kernel_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"logitlab/model/kernel"
	"logitlab/model/testkit"
)

// Expected values: gonum's stat package, on the numbers repeated as often as their weights say.
func TestMomentsAndMediansCountWeightsAndPassOverBlanks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range []int{7, 512, 1301} {
		var numbers, weights, repeated []float64
		for i := range size {
			numbers = append(numbers, 1e6+random.NormFloat64())
			weights = append(weights, float64(1+i%3))
			repeated = append(repeated, slices.Repeat(numbers[i:], 1+i%3)...)
		}
		slices.Sort(repeated)
		mean, deviation := stat.MeanStdDev(repeated, nil)
		middle := repeated[(len(repeated)-1)/2]/2 + repeated[len(repeated)/2]/2
		for _, given := range [][2][]float64{{repeated, nil}, {append(numbers, math.NaN()), append(weights, 5)}} {
			var m kernel.Moments
			m.Add(given[0], given[1])
			median, err := kernel.Median(t.Context(), given[0], given[1])
			testkit.Check(t, err)
			testkit.Near(t, "the mean", m.Mean, mean, 1e-14)
			testkit.Near(t, "the deviation", m.SampleSD(), deviation, 1e-9)
			testkit.Near(t, "the range", m.Max-m.Min, repeated[len(repeated)-1]-repeated[0], 0)
			testkit.Near(t, "the median", median, middle, 1e-15)
		}
	}
}

// Expected values: a softmax of two classes is the sigmoid, whose inverse is the logit.
func TestSoftmaxAndSigmoidsAgree(t *testing.T) {
	scores := []float64{-700, -20, -1, 0, 0.5, 3, 9}
	columns, sigmoids := [][]float64{make([]float64, 7), slices.Clone(scores)}, make([]float64, 7)
	kernel.Softmax(columns, make([]float64, 7), make([]float64, 7))
	kernel.Sigmoids(sigmoids, scores)
	for i, score := range scores {
		testkit.Near(t, "the softmax's logit", kernel.Logit(columns[1][i]), score, 1e-11)
		testkit.Near(t, "the sigmoid's logit", kernel.Logit(sigmoids[i]), score, 1e-11)
	}
}
