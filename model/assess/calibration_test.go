package assess_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"logitlab/model/assess"
	"logitlab/model/kernel"
	"logitlab/model/testkit"
)

// Expected values: the line that the outcomes are drawn from.
func TestTheSlopeIsFoundHoweverWrongTheModelIs(t *testing.T) {
	for _, slope := range []float64{-1, 0.08, 1, 20} {
		random := rand.New(rand.NewPCG(1, 1))
		probabilities, classes := make([]float64, 50_000), make([]int32, 50_000)
		for i := range classes {
			logit := 2*random.Float64() - 1.5
			probabilities[i] = kernel.Sigmoid((logit - 0.3) / slope)
			if random.Float64() < kernel.Sigmoid(logit) {
				classes[i] = 1
			}
		}
		c := assessed(t, noAndYes, classes, probabilities).ByClass[0].Calibration
		testkit.Near(t, "the slope over the true one", c.Slope/slope, 1, 0.05)
		middle := c.Curve[len(c.Curve)/2]
		testkit.Near(t, "the curve", middle.Observed, kernel.Sigmoid(0.3+slope*kernel.Logit(middle.Predicted)), 0.02)
	}
}

func TestRowsThatGiveNoSlopeHaveNone(t *testing.T) {
	for name, c := range map[string]struct {
		probabilities []float64
		classes       []int32
	}{
		"separated":       {[]float64{0.1, 0.2, 0.7, 0.8}, []int32{0, 0, 1, 1}},
		"one probability": {[]float64{0.3, 0.3, 0.3, 0.3}, []int32{0, 1, 0, 1}},
		"one class":       {[]float64{0.1, 0.2, 0.7, 0.8}, []int32{0, 0, 0, 0}},
		"certain":         {[]float64{0, 0, 1, 1}, []int32{0, 0, 1, 1}},
	} {
		a := assessed(t, noAndYes, c.classes, c.probabilities)
		if a.CalibrationSlope.Exists() || a.ByClass[0].Calibration.Curve != nil {
			t.Errorf("%s: the slope is %v", name, a.CalibrationSlope)
		}
	}
}

// Expected values: worked by hand.
func TestTiesAtTheEdgeOfTheTopAreTakenInPart(t *testing.T) {
	ranking := assessed(t, noAndYes, []int32{1, 1, 0, 0}, []float64{0.9, 0.5, 0.5, 0.1}).ByClass[0]
	for share, found := range map[float64]float64{0.25: 0.5, 0.5: 0.75, 1: 1} {
		testkit.Near(t, "the share found", ranking.Top(share).Sensitivity(), found, 1e-12)
	}
}

func TestAFigureThatAnOlderFileLacksIsNotZero(t *testing.T) {
	var s assess.Summary
	testkit.Check(t, json.Unmarshal([]byte(`{"auc": 0.7, "tp": 3}`), &s))
	if s.AUC != 0.7 || s.TP != 3 || s.NPV.Exists() || s.InTheLarge.Exists() || s.AccuracyLow.Exists() {
		t.Errorf("got %+v", s)
	}
}
