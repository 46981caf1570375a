// Package effect tells what each feature does, in the terms that papers use: odds ratios, changes in risk and curves.
// It changes inputs and scores again, so it holds for any shape of term.
package effect

import (
	"context"
	"slices"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/kernel"
)

// Probe is a model with the values at which each of its features is compared. It never changes.
type Probe struct {
	*model.Model
	// fit is nil where the rows are not at hand.
	fit *model.Fit
	// features has an entry for each input, which is nil for an offset and if no term uses it.
	features []*feature
}

// NewProbe looks over a fit's rows. Per holds the steps that the user chose, by the column's name.
func NewProbe(ctx context.Context, fit *model.Fit, per map[string]float64) (*Probe, error) {
	const fewest, most, cells = 4000, 20_000, 1_000_000
	sampled := min(max(cells/max(1, len(fit.Inputs)), fewest), most)
	sample := fit.Problem.Data.With(fit.Problem.Data.Sample(sampled))
	p := &Probe{Model: fit.Model, fit: fit}
	return p, p.lookOver(ctx, per, func(input int) values {
		return observed{all: fit.Problem.Data, sample: sample, input: input}
	})
}

// ProbeAlone is NewProbe for a model without its rows, which goes by the ranges that the model keeps.
func ProbeAlone(m *model.Model, per map[string]float64) *Probe {
	p := &Probe{Model: m}
	summary := func(input int) values { return summarised{&m.Inputs[input]} }
	_ = p.lookOver(context.Background(), per, summary) // only cancelling fails
	return p
}

func (p *Probe) lookOver(ctx context.Context, per map[string]float64, valuesOf func(input int) values) error {
	p.features = make([]*feature, len(p.Inputs))
	factors := make([][]*design.Factor, len(p.Inputs))
	for _, factor := range design.FactorsOf(p.FittedTerms()) {
		factors[factor.Input] = append(factors[factor.Input], factor)
	}
	return kernel.Each(ctx, len(p.Inputs), func(_, input int) error {
		if factors[input] == nil {
			return nil
		}
		f := newFeature(&p.Inputs[input], input, factors[input], valuesOf(input))
		if step, chosen := per[f.Name]; chosen {
			f.step = step
		}
		p.features[input] = f
		return nil
	})
}

// used returns the features that some term uses.
func (p *Probe) used() []*feature {
	return slices.DeleteFunc(slices.Clone(p.features), func(f *feature) bool { return f == nil })
}

// Partners returns the inputs on whose values an input's odds ratio depends. A square makes it its own partner.
func (p *Probe) Partners(input int) []int {
	var partners []int
	slots := p.Transform().Slots
	for at, weight := range p.Weights[:p.Scores()*len(slots)] {
		t := slots[at%len(slots)].Term
		if weight == 0 || t < 0 || len(p.Terms[t]) == 1 || !p.Terms[t].Uses(input) {
			continue
		}
		inputs := p.Terms[t].Inputs()
		own := slices.Index(inputs, input)
		partners = append(partners, slices.Delete(inputs, own, own+1)...)
	}
	slices.Sort(partners)
	partners = slices.Compact(partners)
	if p.features[input].form == grouped { // the square of a number with two values adds nothing
		return slices.DeleteFunc(partners, func(partner int) bool { return partner == input })
	}
	return partners
}

// IsShaped reports a number whose effect is not one straight line.
func (p *Probe) IsShaped(input int) bool {
	f := p.features[input]
	return f != nil && f.isContinuous && (f.form != stepped || slices.Contains(p.Partners(input), input))
}

// Uses reports whether an input is one of the features.
func (p *Probe) Uses(input int) bool { return p.features[input] != nil }

// IsContinuous reports a number with more than two values.
func (p *Probe) IsContinuous(input int) bool { return p.features[input].isContinuous }
