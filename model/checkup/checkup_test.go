package checkup_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/checkup"
	"logitlab/model/prepare"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// row is a sound table's row, from which each test makes a column z with one fault.
type row struct {
	i      int
	x      float64
	y      int
	random *rand.Rand
}

func tableWith(t *testing.T, seed uint64, z func(row) any) *table.Table {
	random, text := rand.New(rand.NewPCG(seed, 0)), "x,z,y\n"
	for i := range 400 {
		r := row{i: i, x: math.Round(100*random.NormFloat64()) / 100, random: random}
		r.y = int(1/(1+math.Exp(-r.x)) + random.Float64())
		text += fmt.Sprintf("%v,%v,%v\n", r.x, z(r), r.y)
	}
	return testkit.Table(t, text)
}

func either(first bool, a, b any) any { return map[bool]any{true: a, false: b}[first] }

var spec = model.Spec{Target: "y", Features: []string{"x", "z"}}

func TestEachFaultIsNamedAndItsRemedyWorks(t *testing.T) {
	for name, z := range map[string]func(row) any{
		"separation by a rare level":  func(r row) any { return either(r.y == 1 && r.i < 30, "rare", either(r.i%2 == 0, "one", "other")) },
		"separation by a combination": func(r row) any { return 100*r.x + float64(r.y) + r.random.Float64()/2 },
		"leak":                        func(r row) any { return either(r.y == 1 != (r.i == 7), "paid", "open") },
		"redundant":                   func(r row) any { return fmt.Sprintf("%.2f", 2*r.x+1) },
		"collinear":                   func(r row) any { return r.x + r.random.NormFloat64()/20 },
		"id":                          func(r row) any { return r.i + 1 },
		"missing":                     func(r row) any { return either(r.i%3 == 0, "", r.random.Float64()) },
		"curved":                      func(r row) any { return r.random.NormFloat64() * float64(1+2*r.y) },
		"influence":                   func(r row) any { return either(r.i == 3, -60*(2*r.y-1), r.random.NormFloat64()+float64(r.y)) },
		"rare-level":                  func(r row) any { return either(r.i < 4, "few", either(r.i%2 == 0, "one", "other")) },
	} {
		t.Run(name, func(t *testing.T) {
			kind, _, _ := strings.Cut(name, " ")
			data, isIt := tableWith(t, 1, z), func(f checkup.Finding) bool { return f.Kind == kind }
			s := testkit.Study(t, data, spec)
			at := slices.IndexFunc(s.Findings, isIt)
			if at < 0 || kind != "influence" && !slices.Contains(s.Findings[at].Columns, "z") || kind == "separation" && (s.Model.Method != model.Firth) {
				t.Fatalf("by %s, found %+v", s.Model.Method, s.Findings)
			}
			for _, c := range s.Coefficients {
				if !c.Error.Exists() {
					t.Errorf("%s has no standard error", c.Term)
				}
			}
			for _, remedy := range s.Findings[at].Remedies[:min(1, len(s.Findings[at].Remedies))] {
				mended, err := prepare.Apply(t.Context(), data, remedy.Steps...)
				edited := spec.Clone()
				if testkit.Check(t, err); remedy.Edit != nil {
					remedy.Edit(&edited)
				}
				if left := testkit.Study(t, mended, edited).Findings; slices.ContainsFunc(left, isIt) {
					t.Errorf("after %q there is still %+v", remedy.Label, left)
				}
			}
		})
	}
}

func TestSoundModelsGetTheAllClear(t *testing.T) {
	for seed := range uint64(10) {
		if found := testkit.Study(t, tableWith(t, seed, func(r row) any { return r.random.NormFloat64() }), spec).Findings; len(found) > 0 {
			t.Errorf("seed %d: %+v", seed, found)
		}
	}
}

func TestExtremeProbabilitiesAreNotSeparation(t *testing.T) {
	s := testkit.Study(t, testkit.Table(t, testkit.MadeUp(1, 2000, 2, 25)), model.Spec{Target: "y", Features: testkit.Numbers(2, "group")})
	if lowest := slices.Min(s.Diagnostics.Probabilities); lowest > 1e-20 || s.Model.Method != model.MaximumLikelihood {
		t.Errorf("by %s, with probabilities down to %v", s.Model.Method, lowest)
	}
}

func TestSeparatedClassesGetAStatedRidge(t *testing.T) {
	s := testkit.Study(t, testkit.Sample(t, "iris.csv"), model.Spec{Target: "species", Features: []string{"petal_length", "petal_width"}})
	if !strings.Contains(s.Method(), "ridge") || !slices.ContainsFunc(s.Findings, func(f checkup.Finding) bool { return f.Kind == "separation" }) || s.Coefficients[1].P.Exists() {
		t.Errorf("by %s, found %+v", s.Method(), s.Findings)
	}
}

func TestALearningRateThatOvershootsIsNamed(t *testing.T) {
	s := testkit.Study(t, testkit.Sample(t, "iris-two-species.csv"), model.Spec{Target: "species", Features: []string{"sepal_length", "sepal_width"}, Solver: model.Batch, LearningRate: 5, Iterations: 2000, NoScale: true})
	if s.Findings[0].Title != "The learning rate is too large" {
		t.Errorf("found %+v", s.Findings)
	}
}
