package kernel_test

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/floats/scalar"

	"logitlab/model/kernel"
)

func normals(random *rand.Rand, n int, spread float64) []float64 {
	values := make([]float64, n)
	for i := range values {
		values[i] = spread * random.NormFloat64()
	}
	return values
}

// Expected values: gonum's floats package and the standard library's math.Exp.
func TestVectorLoopsAtEveryLength(t *testing.T) {
	kernel.InBothForms(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(1, 1))
		for n := range 70 {
			a, b, got := normals(random, n, 1), normals(random, n, 100), make([]float64, n)
			check := func(name string, want func(i int) float64, tolerance float64) {
				for i := range got {
					if !scalar.EqualWithinRel(got[i], want(i), tolerance) {
						t.Fatalf("%s of %d: [%d] = %v, want %v", name, n, i, got[i], want(i))
					}
				}
			}
			if got, want := kernel.Dot(a, b), floats.Dot(a, b); math.Abs(got-want) > 1e-11 {
				t.Fatalf("Dot of %d = %v, want %v", n, got, want)
			}
			kernel.Multiply(got, a, b)
			check("Multiply", func(i int) float64 { return a[i] * b[i] }, 0)
			kernel.Standardise(got, b, 3, 0.25)
			check("Standardise", func(i int) float64 { return (b[i] - 3) * 0.25 }, 0)
			copy(got, a)
			kernel.AddScaled(got, 2, b)
			check("AddScaled", func(i int) float64 { return a[i] + 2*b[i] }, 0)
			kernel.Decay(got, b)
			check("Decay", func(i int) float64 { return math.Exp(-math.Abs(b[i])) }, 1e-15)
		}
	})
}

// Expected values: the sum written out.
func TestGram(t *testing.T) {
	kernel.InBothForms(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(2, 2))
		const stride = 40
		for range 50 {
			rows, columns := 1+random.IntN(stride), 1+random.IntN(11)
			side := kernel.Padded(columns)
			x, weights := normals(random, side*stride, 1), normals(random, rows, 1)
			got := make([]float64, side*side)
			kernel.Gram(got, x, stride, columns, weights, make([]float64, kernel.GramScratch(stride)))
			for i := range columns {
				for j := range i + 1 {
					want := 0.0
					for row, w := range weights {
						want += w * x[i*stride+row] * x[j*stride+row]
					}
					if math.Abs(got[i*side+j]-want) > 1e-12 {
						t.Fatalf("%d x %d: cell %d,%d = %v, want %v", rows, columns, i, j, got[i*side+j], want)
					}
				}
			}
		}
	})
}

// Expected values: the textbook formulas, which are exact enough at these scores.
func TestLogLoss(t *testing.T) {
	kernel.InBothForms(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(3, 3))
		const n = kernel.MaxBlock - 1
		scores, classes := normals(random, n, 2), make([]int32, n)
		slopes, curvatures := make([]float64, n), make([]float64, n)
		for i := range classes {
			classes[i] = random.Int32N(2)
		}
		for weight, weights := range map[float64][]float64{1: nil, 3: slices.Repeat([]float64{3}, n)} {
			got, want := kernel.LogLoss(scores, classes, weights, slopes, curvatures), 0.0
			for i, score := range scores {
				p, y := 1/(1+math.Exp(-score)), float64(classes[i])
				want -= weight * (y*math.Log(p) + (1-y)*math.Log(1-p))
				if math.Abs(slopes[i]-weight*(p-y)) > 1e-14 || math.Abs(curvatures[i]-weight*p*(1-p)) > 1e-14 {
					t.Fatalf("score %v, class %v: slope %v, curvature %v", score, y, slopes[i], curvatures[i])
				}
			}
			if !scalar.EqualWithinRel(got, want, 1e-13) {
				t.Errorf("loss = %v, want %v", got, want)
			}
		}
	})
}

func TestExtremeScoresStayFinite(t *testing.T) {
	kernel.InBothForms(t, func(t *testing.T) {
		scores, slopes := []float64{1e300, -1e300, 800, -800}, make([]float64, 4)
		if loss := kernel.LogLoss(scores, []int32{1, 0, 0, 1}, nil, slopes, make([]float64, 4)); loss != 1600 {
			t.Errorf("loss = %v, want 1600", loss)
		}
		if !floats.EqualApprox(slopes, []float64{0, 0, 1, -1}, 1e-300) {
			t.Errorf("slopes = %v", slopes)
		}
	})
	if kernel.Sigmoid(math.Inf(1)) != 1 || kernel.Sigmoid(-1e308) != 0 || kernel.Sigmoid(0) != 0.5 {
		t.Error("the sigmoid must reach 0 and 1 without overflow")
	}
}

// Expected order: the standard library's stable sort.
func TestOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for _, n := range []int{0, 3, 200, 5000} {
		keys, want := normals(random, n, 30), make([]int32, n)
		for i := range keys {
			want[i] = int32(i)
			keys[i] = []float64{keys[i], math.Round(keys[i]), math.NaN()}[random.IntN(3)]
		}
		// Negated and reversed, because Compare puts NaN first.
		slices.SortStableFunc(want, func(a, b int32) int { return cmp.Compare(-keys[b], -keys[a]) })
		if got, err := kernel.Order(t.Context(), keys); err != nil || !slices.Equal(got, want) {
			t.Errorf("wrong order of %d keys (%v)", n, err)
		}
	}
}

func TestEachReportsPanicAndCancellation(t *testing.T) {
	err := kernel.Each(t.Context(), 8, func(_, _ int) error { panic("boom") })
	if err == nil || !strings.Contains(err.Error(), "boom") {
		t.Errorf("a panic gave %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	err = kernel.Each(ctx, 1000, func(_, _ int) error { cancel(); return nil })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gave %v", err)
	}
}
