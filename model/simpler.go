package model

import (
	"context"
	"slices"
)

// Alone fits the same rows on some of the inputs, which take the order given, with the terms that use no others.
// Any offset stays. The fit is a plain one, or Firth's if the user chose that.
func (f *Fit) Alone(ctx context.Context, inputs []int) (*Fit, error) {
	d := f.plainDataset()
	if f.HasOffset() {
		inputs = append(slices.Clip(inputs), len(f.Inputs)-1)
	}
	d.Plan = d.Plan.On(inputs)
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
