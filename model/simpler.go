package model

import (
	"context"
	"slices"

	"logitlab/model/design"
)

// Alone fits the same rows on some of the inputs, which take the order given, with the terms that use no others.
// The fit is a plain one, or Firth's if the user chose that.
func (f *Fit) Alone(ctx context.Context, inputs []int) (*Fit, error) {
	d := f.plainDataset()
	d.Plan.Columns = nil
	d.Plan.Terms = nil
	for _, input := range inputs {
		d.Plan.Columns = append(d.Plan.Columns, f.Dataset.Plan.Columns[input])
	}
	moved := map[*design.Factor]*design.Factor{}
	for _, factor := range design.FactorsOf(f.Terms) {
		if at := slices.Index(inputs, factor.Input); at >= 0 {
			moved[factor] = &design.Factor{Input: at, Basis: factor.Basis}
		}
	}
	for _, term := range f.Terms {
		var own design.Term
		for _, factor := range term {
			own = append(own, moved[factor])
		}
		if !slices.Contains(own, nil) {
			d.Plan.Terms = append(d.Plan.Terms, own)
		}
	}
	if f.Dataset.Spec.Penalty == FirthPenalty {
		d.Spec.Penalty = FirthPenalty
	}
	return d.fitAll(ctx)
}

// Above fits, with the same terms and no penalty, whether a row of an ordered model lies above a class.
func (f *Fit) Above(ctx context.Context, class int) (*Fit, error) {
	d := f.plainDataset()
	d.Spec.Penalty = NoPenalty
	d.Kind = Binary
	d.Classes = []string{f.Classes[class], f.Classes[class+1]}
	d.Observations.Classes = make([]int32, d.Observations.Len())
	for i, own := range f.Dataset.Observations.Classes {
		if int(own) > class {
			d.Observations.Classes[i] = 1
		}
	}
	return d.fitAll(ctx)
}

// plainDataset returns a copy of the fit's dataset that is fitted by the default method, with the terms as learned.
func (f *Fit) plainDataset() *Dataset {
	d := *f.Dataset
	d.Spec = Spec{}
	d.Plan.Terms = f.Terms
	d.Plan.Scaling = scalingFor(d.Spec)
	return &d
}

func (d *Dataset) fitAll(ctx context.Context) (*Fit, error) {
	f, err := d.train(ctx, d.Observations, nil, nil)
	if err != nil {
		return nil, err
	}
	return f, f.setCovariance(ctx)
}
