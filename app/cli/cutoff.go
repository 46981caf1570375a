package cli

import (
	"cmp"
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
	flags.Float64SliceVar(&f.costs, "costs", nil,
		"choose the cut-off from the costs of the two errors: `MISS,FALSE_ALARM`")
}

func (f *goalFlags) check() error {
	if f.costs != nil && len(f.costs) != 2 {
		return errors.New("--costs takes two numbers above 0: the cost of a miss, then of a false alarm")
	}
	return cmp.Or(phrase.OneOf("--cutoff-by", assess.Aim(f.by), assess.Youden, assess.BestF1), f.goal().Check())
}

func (f *goalFlags) goal() assess.Goal {
	switch {
	case f.costs != nil:
		return assess.Goal{Aim: assess.LeastCost, Miss: f.costs[0], FalseAlarm: f.costs[1]}
	case f.sensitivity != 0:
		return assess.Goal{Aim: assess.Sensitivity, Share: f.sensitivity}
	}
	return assess.Goal{Aim: assess.Aim(f.by)}
}
