package model_test

import (
	"testing"

	"logitlab/model"
	"logitlab/model/testkit"
)

// Expected values: the textbook's NumPy loop, w -= 0.01 * X.T @ (sigmoid(X @ w) - y) / n.
func TestIrisByBatchDescent(t *testing.T) {
	iris := testkit.Sample(t, "iris-two-species.csv")
	spec := model.Spec{Target: "species", Features: []string{"sepal_length", "sepal_width"}, Solver: model.Batch, LearningRate: 0.01, Iterations: 100_000, NoScale: true}
	fit := testkit.Fit(t, iris, spec)
	weights := fit.Coefficients()
	for i, want := range []float64{-3.369526, 6.010381, -9.427200} {
		testkit.Near(t, weights[i].Name, weights[i].Estimate, want, 2e-7)
	}
	testkit.Near(t, "the first cost", fit.Trace[0].Loss, 0.693147, 1e-6)
	for length, width := range map[float64]float64{3.701: 2, 7: 4.1034} {
		if sides := fit.PredictCases(model.Case{length, width - 0.01}, model.Case{length, width + 0.01}); sides.Class(0, 0.5) != 1 || sides.Class(1, 0.5) != 0 {
			t.Errorf("the boundary does not pass (%v, %v)", length, width)
		}
	}
	if fit.Training.Separation == nil || fit.Covariance != nil || len(fit.Trace) > 2000 {
		t.Errorf("separation %v, covariance %v, %d steps kept", fit.Training.Separation, fit.Covariance, len(fit.Trace))
	}
	spec.Iterations = 40_000
	testkit.Near(t, "the cost at 40,000", testkit.Fit(t, iris, spec).Training.Cost, 0.058387, 1e-6)
}

// Expected values: the textbook's worked example.
func TestPetsByGivenWeights(t *testing.T) {
	m, err := model.Define(3, []model.GivenWeight{{Name: "weight", Weight: 0.4}, {Name: "height", Weight: -0.12}, {Name: "length", Weight: -0.07}}, []string{"not dog", "dog"})
	testkit.Check(t, err)
	pets := testkit.Sample(t, "pets.csv")
	frame, rows, err := m.Bind(pets)
	testkit.Check(t, err)
	scored, err := m.Predict(t.Context(), frame, rows, 0)
	testkit.Check(t, err)
	for row, want := range []float64{0.6457, 0.9526, 0.1931, 0.0146} {
		testkit.Near(t, pets.Columns[0].Cell(row), scored.Probability(row, 1), want, 5e-5)
	}
	if extreme := m.PredictCases(model.Case{1e300, 0, 0}, model.Case{-1e300, 0, 0}); extreme.Probability(0, 1) != 1 || !(extreme.Probability(1, 1) < 1e-300) {
		t.Errorf("extreme scores give %v", extreme.Probabilities)
	}
}
