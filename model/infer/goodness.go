package infer

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
)

// Goodness is how well a model fits its training rows. Each individual counts once.
// Under sampling weights there is no likelihood, and so none of the figures that rest on one.
type Goodness struct {
	LogLikelihood model.Figure `json:"log_likelihood"`
	Deviance      model.Figure `json:"deviance"`
	NullDeviance  model.Figure `json:"null_deviance"`
	// AIC and BIC exist only at the maximum of a likelihood.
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

// GoodnessOf returns the figures that follow from a fit's cost.
func GoodnessOf(fit *model.Fit) *Goodness {
	none := model.NoFigure()
	g := &Goodness{
		LogLikelihood: none, Deviance: none, NullDeviance: none, AIC: none, BIC: none,
		R2:        PseudoR2{McFadden: none, CoxSnell: none, Nagelkerke: none, Tjur: none},
		ModelTest: NoTest(), HosmerLemeshow: NoTest(),
	}
	if fit.IsSampled() {
		return g
	}
	t := fit.Training
	n := floats.Sum(t.ClassTotals)
	deviance := 2 * n * t.Cost
	coxSnell := -math.Expm1(2 * (t.Cost - t.NullCost))
	g.LogLikelihood = model.Figure(-deviance / 2)
	g.Deviance = model.Figure(deviance)
	g.NullDeviance = model.Figure(2 * n * t.NullCost)
	g.R2.McFadden = model.Figure(1 - t.Cost/t.NullCost)
	g.R2.CoxSnell = model.Figure(coxSnell)
	g.R2.Nagelkerke = model.Figure(-coxSnell / math.Expm1(-2*t.NullCost))
	if !fit.HasLikelihood() {
		return g
	}
	weights := fit.EstimatedWeights()
	g.AIC = model.Figure(deviance + 2*float64(weights))
	g.BIC = model.Figure(deviance + math.Log(n)*float64(weights))
	if fit.Method != model.Firth {
		g.ModelTest = LikelihoodRatio(n*(t.NullCost-t.Cost), weights-len(fit.Classes)+1)
	}
	return g
}
