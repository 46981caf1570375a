package infer

import (
	"context"
	"math"

	"logitlab/model"
)

// Diagnostics tells how far each observation lies from the model, and how hard one of its individuals pulls on it.
type Diagnostics struct {
	// Residuals are deviance residuals. With three or more classes they have no sign.
	Residuals []float64
	// Probabilities are those of the positive class, or with more classes of the true one.
	Probabilities []float64
	// Leverages and Cooks, Cook's distances, exist for binary models at the maximum of a likelihood.
	Leverages, Cooks []float64
}

// Diagnose returns the diagnostics of the training observations, in their order.
func Diagnose(ctx context.Context, fit *model.Fit) (*Diagnostics, error) {
	data := fit.Problem.Data
	// Leverage is about the design, so it rests on the information whatever covariance is reported.
	independent := *fit.Model
	independent.Covariance = fit.InverseInformation
	p, err := independent.Predict(ctx, data.Frame, data.Rows, model.WantVariances)
	if err != nil {
		return nil, err
	}
	// The predictions are private to this call, so their columns are written over.
	d := &Diagnostics{Residuals: p.Scores[0], Probabilities: p.Probabilities[0], Leverages: p.Variances}
	if d.Leverages != nil {
		d.Cooks = make([]float64, data.Len())
	}
	weights := float64(fit.EstimatedWeights())
	hasSign := fit.HasOneProbability()
	for i, class := range data.Classes {
		if i%(1<<18) == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		own := max(p.Probability(i, int(class)), 1e-16)
		d.Residuals[i] = math.Sqrt(-2 * math.Log(own))
		if !hasSign {
			d.Probabilities[i] = own
		} else if class == 0 {
			d.Residuals[i] = -d.Residuals[i]
		}
		if d.Leverages != nil {
			weightOfOne := data.Weight(i) / data.Cases(i)
			h := min(weightOfOne*d.Leverages[i]*own*(1-own), 1-1e-9)
			d.Leverages[i] = h
			d.Cooks[i] = weightOfOne * (1 - own) / own * h / ((1 - h) * (1 - h) * weights)
		}
	}
	return d, nil
}
