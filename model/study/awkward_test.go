package study_test

import (
	"encoding/json"
	"math"
	"os"
	"testing"

	"logitlab/model"
	"logitlab/model/study"
	"logitlab/model/testkit"
)

// Expected values: R, by testdata/awkward.R. The tolerance is relative even for tiny numbers, since a far cell
// makes a slope tiny. It is set by R, whose glm takes its errors from the step before the last, and whose
// polr and optim use differences.
func TestAwkwardProblemsEqualR(t *testing.T) {
	const tolerance = 2e-5
	text, err := os.ReadFile("testdata/awkward.json")
	testkit.Check(t, err)
	var cases map[string]struct {
		Table string
		Spec  model.Spec
		Want  map[string][]float64
	}
	testkit.Check(t, json.Unmarshal(text, &cases))
	if len(cases) == 0 {
		t.Fatal("there are no cases")
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			got := figuresOf(testkit.Study(t, testkit.Table(t, c.Table), c.Spec))
			for figure, want := range c.Want {
				if len(got[figure]) != len(want) {
					t.Fatalf("%s = %v, want %v", figure, got[figure], want)
				}
				for i, value := range got[figure] {
					if !(math.Abs(float64(value)-want[i]) <= tolerance*math.Abs(want[i])) {
						t.Errorf("%s %d = %v, want %v", figure, i, float64(value), want[i])
					}
				}
			}
		})
	}
}

func figuresOf(s *study.Study) map[string][]model.Figure {
	got := map[string][]model.Figure{"deviance": {s.Deviance}}
	add := func(name string, value model.Figure) { got[name] = append(got[name], value) }
	for _, row := range s.Coefficients {
		add("estimate", row.Estimate)
		add("error", row.Error)
		add("p", row.P)
		add("low", row.Low)
		add("high", row.High)
	}
	for _, term := range s.Terms {
		add("chi2", term.Chi2)
		add("vif", term.VIF)
		if term.Wald != nil {
			add("wald", *term.Wald)
		}
	}
	return got
}
