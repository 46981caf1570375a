package checkup

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/solve"
)

// curvedEffects finds the numbers whose square clearly belongs in a binary model,
// by a score test on a sample of the rows.
func curvedEffects(ctx context.Context, fit *model.Fit, passOver []string) ([]Finding, error) {
	isSeparated := fit.Training.Separation != nil && fit.Training.Separation.Complete
	if !fit.HasOneProbability() || fit.Training.Status != solve.Converged || isSeparated {
		return nil, nil
	}
	var candidates []int
	for _, factor := range design.FactorsOf(fit.Terms) {
		if couldBend(fit, factor) && !slices.Contains(passOver, fit.Inputs[factor.Input].Name) {
			candidates = append(candidates, factor.Input)
		}
	}
	if candidates == nil {
		return nil, nil
	}
	data := fit.Problem.Data
	seen := data.Sample(max(2000, min(20_000, 400_000/len(candidates))))
	predictions, err := fit.Predict(ctx, data.Frame, seen.Rows, 0)
	if err != nil {
		return nil, err
	}
	// The bar rises with the number of tests, and the bend must be large enough to matter.
	const leastBend = 0.1
	bar := distuv.UnitNormal.Quantile(0.0005/float64(len(candidates))) * math.Sqrt(seen.DesignEffect())
	var names []string
	for _, input := range candidates {
		z, bend := squareScore(fit, input, seen, predictions.Probabilities[0])
		if math.Abs(z) > -bar && math.Abs(bend) > leastBend {
			names = append(names, fit.Inputs[input].Name)
		}
	}
	if names == nil {
		return nil, ctx.Err()
	}
	addCurves := func(s *model.Spec) {
		for _, name := range names {
			s.SetShape(name, design.Spline{})
		}
	}
	label := "Fit a curve"
	if len(names) > 1 {
		label = "Fit curves"
	}
	return []Finding{{Kind: "curved", Columns: names, Title: "An effect is clearly curved",
		Message: "The log-odds do not follow a straight line in " + titles(fit, names...) + ". " +
			"A curve (a spline) lets the model bend.",
		Remedies: []Remedy{{Label: label, Edit: addCurves}}}}, nil
}

// couldBend reports a straight number with several values and no square.
func couldBend(fit *model.Fit, factor *design.Factor) bool {
	values := fit.Dataset.Plan.Columns[factor.Input].Values
	hasSeveral := fit.Inputs[factor.Input].SD > 0 && (values == nil || len(values) >= 5)
	hasSquare := func(term design.Term) bool { return len(term) > 1 && term.Contains(design.Term{factor, factor}) }
	return factor.IsStraight() && hasSeveral && !slices.ContainsFunc(fit.Terms, hasSquare)
}

// squareScore returns the z of adding an input's square, and that square's weight per standard deviation squared.
func squareScore(fit *model.Fit, input int, seen design.Observations, probabilities []float64) (z, bend float64) {
	in := &fit.Inputs[input]
	// Sums of the curvature times each power of the value, and of the residual times the first three.
	var curvature [5]float64
	var residual [3]float64
	for i, p := range probabilities {
		x := (fit.Transform().Value(fit.Problem.Data.Frame, input, seen.Rows.At(i)) - in.Mean) / in.SD
		if math.Abs(x) > 4 {
			continue // a few far values should not decide
		}
		powers := [5]float64{1, x, x * x, x * x * x, x * x * x * x}
		weight := seen.Weight(i)
		for power := range curvature {
			curvature[power] += weight * p * (1 - p) * powers[power]
		}
		for power := range residual {
			residual[power] += weight * (float64(seen.Classes[i]) - p) * powers[power]
		}
	}
	// Only the part of the square that a straight line cannot mimic counts.
	spread := curvature[0]*curvature[2] - curvature[1]*curvature[1]
	slope := (curvature[0]*curvature[3] - curvature[1]*curvature[2]) / spread
	level := (curvature[2] - slope*curvature[1]) / curvature[0]
	score := residual[2] - slope*residual[1] - level*residual[0]
	variance := curvature[4] - slope*curvature[3] - level*curvature[2]
	if !(variance > 1e-6*curvature[0]) {
		return 0, 0
	}
	return score / math.Sqrt(variance), score / variance
}
