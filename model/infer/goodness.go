package infer

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
)

// Goodness is how well a model fits its training rows. Each individual counts once.
type Goodness struct {
	LogLikelihood model.Figure `json:"log_likelihood"`
	Deviance      model.Figure `json:"deviance"`
	NullDeviance  model.Figure `json:"null_deviance"`
	// AIC and BIC exist only where standard errors do.
	AIC model.Figure `json:"aic"`
	BIC model.Figure `json:"bic"`
	R2  PseudoR2     `json:"r2"`
	// ModelTest sets the model against one with no features.
	ModelTest      Test `json:"model_test"`
	HosmerLemeshow Test `json:"hosmer_lemeshow"`
}

// PseudoR2 holds the stand-ins for R squared. Tjur's is for two classes.
type PseudoR2 struct {
	McFadden   model.Figure `json:"mcfadden"`
	CoxSnell   model.Figure `json:"cox_snell"`
	Nagelkerke model.Figure `json:"nagelkerke"`
	Tjur       model.Figure `json:"tjur"`
}

// EstimatedWeights counts a model's weights, intercepts and thresholds included.
func EstimatedWeights(m *model.Model) (count int) {
	for _, estimated := range m.Estimated {
		if estimated {
			count++
		}
	}
	return count
}

// GoodnessOf returns the figures that follow from a trained model's cost.
func GoodnessOf(m *model.Model) *Goodness {
	t, none := m.Training, model.NoFigure()
	n, weights := floats.Sum(t.ClassTotals), EstimatedWeights(m)
	deviance, coxSnell := 2*n*t.Cost, -math.Expm1(2*(t.Cost-t.NullCost))
	g := &Goodness{
		LogLikelihood: model.Figure(-deviance / 2), Deviance: model.Figure(deviance), NullDeviance: model.Figure(2 * n * t.NullCost), AIC: none, BIC: none,
		R2:        PseudoR2{model.Figure(1 - t.Cost/t.NullCost), model.Figure(coxSnell), model.Figure(-coxSnell / math.Expm1(-2*t.NullCost)), none},
		ModelTest: LikelihoodRatio(0, 0), HosmerLemeshow: LikelihoodRatio(0, 0),
	}
	if m.Covariance != nil {
		g.AIC, g.BIC = model.Figure(deviance+2*float64(weights)), model.Figure(deviance+math.Log(n)*float64(weights))
		if m.Method != model.Firth {
			g.ModelTest = LikelihoodRatio(n*(t.NullCost-t.Cost), weights-len(m.Classes)+1)
		}
	}
	return g
}
