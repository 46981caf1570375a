package effect

import (
	"context"
	"slices"
	"sync/atomic"

	"logitlab/model"
	"logitlab/model/infer"
	"logitlab/model/kernel"
)

// WithCrude returns a copy of the probe's ratios, in any order of features, with the crude ones beside them.
func (p *Probe) WithCrude(ctx context.Context, ratios []OddsRatio, progress func(float64)) ([]OddsRatio, error) {
	if p.Method == model.Flexible { // its shapes are too many to fit without holding them back
		return ratios, nil
	}
	ratios = slices.Clone(ratios)
	byFeature := ByFeature(ratios)
	features := map[string]*feature{}
	for _, f := range p.used() {
		features[f.Name] = f
	}
	var done atomic.Int64
	return ratios, kernel.Each(ctx, len(byFeature), func(_, i int) error {
		defer func() { progress(float64(done.Add(1)) / float64(len(byFeature))) }()
		own := byFeature[i]
		g := p.subgroupsOf(features[own[0].Feature])
		if len(g.inputs()) < len(features) {
			return p.fitCrude(ctx, g, own)
		}
		if p.Covariance != nil { // there is nothing else to adjust for
			for at := range own {
				own[at].CrudeRatio = crudeOf(own[at].Ratio, false)
			}
		}
		return nil
	})
}

func crudeOf(r Ratio, penalised bool) *CrudeRatio {
	return &CrudeRatio{Value: r.Value, Low: r.Low, High: r.High, P: r.P, Penalised: penalised}
}

func (p *Probe) fitCrude(ctx context.Context, g subgroups, own []OddsRatio) error {
	const mostRatios = 500 // past this, the crude fit costs as much as the whole one
	if len(own) > mostRatios {
		return nil
	}
	alone, err := p.fit.Alone(ctx, g.inputs())
	if err != nil {
		return ctx.Err() // a feature that cannot be fitted alone has no crude ratio
	}
	estimator := infer.NewEstimator(alone.Model)
	if infer.CanProfile(alone) {
		estimator = infer.NewProfileEstimator(alone.Model, alone, nil)
	}
	inputs := make([]int, len(g.inputs()))
	for i := range inputs {
		inputs[i] = i
	}
	crude, err := estimateRatios(ctx, g, newContraster(alone.Model, alone, inputs), estimator)
	for at, ratio := range crude {
		own[at].CrudeRatio = crudeOf(ratio, alone.Training.Separation != nil)
	}
	return err
}
