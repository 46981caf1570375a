package cli

import (
	"errors"

	"github.com/spf13/pflag"

	"logitlab/model/assess"
	"logitlab/model/phrase"
)

// goalFlags choose the cut-off from the held-out rows.
type goalFlags struct {
	by          string
	sensitivity float64
	costs       []float64
}

func (f *goalFlags) add(flags *pflag.FlagSet) {
	flags.StringVar(&f.by, "cutoff-by", "", "choose the cut-off by youden or f1")
	flags.Float64Var(&f.sensitivity, "sensitivity", 0, "choose the cut-off that finds this `SHARE` of the positives")
	flags.Float64SliceVar(&f.costs, "costs", nil, "choose the cut-off from the costs of the two errors: `MISS,FALSE_ALARM`")
}

func (f *goalFlags) check() error {
	if !(f.sensitivity >= 0 && f.sensitivity <= 1) {
		return errors.New("--sensitivity takes a share from 0 to 1")
	}
	if f.costs != nil && (len(f.costs) != 2 || !(f.costs[0] > 0 && f.costs[1] > 0)) {
		return errors.New("--costs takes two numbers above 0: the cost of a miss, then of a false alarm")
	}
	return phrase.OneOf("--cutoff-by", f.by, "youden", "f1")
}

// goal returns nil if none was asked for.
func (f *goalFlags) goal() assess.Goal {
	switch {
	case f.costs != nil:
		return assess.LeastCost(f.costs[0], f.costs[1])
	case f.sensitivity > 0:
		return assess.SensitivityOf(f.sensitivity)
	}
	return map[string]assess.Goal{"youden": assess.Youden, "f1": assess.BestF1}[f.by]
}
