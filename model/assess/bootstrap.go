package assess

import (
	"context"
	"fmt"
	"sync/atomic"

	"logitlab/model"
	"logitlab/model/kernel"
	"logitlab/model/phrase"
)

// Correction is the training rows' figures less their optimism, by Efron's bootstrap as Harrell applies it.
// Each interval is the training rows', moved as far as its figure.
type Correction struct {
	Overall
	// Samples counts those that gave a model.
	Samples int
}

func (c *Correction) basis() string {
	return "optimism-corrected bootstrap (" + phrase.Counted(c.Samples, "sample") + ")"
}

// trial is how the model of one bootstrap sample did on that sample, and on the rows that it was drawn from.
type trial struct {
	own, original Overall
	// err is why the sample gave no model.
	err error
}

// Bootstrap trains again on so many samples of a fit's individuals, learning everything from each, and corrects
// the figures of the training rows. Progress may be called from any goroutine.
func Bootstrap(
	ctx context.Context, fit *model.Fit, training Overall, samples int, progress func(float64),
) (*Correction, error) {
	// Small samples get a core each. Large ones share the cores, so that few are in memory at once.
	const cellsAtOnce = 8_000_000
	atOnce := max(1, cellsAtOnce/(fit.Dataset.Observations.Len()*len(fit.Classes)))
	inner := ctx
	if atOnce >= kernel.Workers(samples) {
		inner = kernel.Alone(ctx)
	}
	trials := make([]trial, samples)
	var done atomic.Int64
	for from := 0; from < samples; from += atOnce {
		err := kernel.Each(ctx, min(atOnce, samples-from), func(_, job int) error {
			trials[from+job] = try(inner, fit, from+job)
			progress(float64(done.Add(1)) / float64(samples))
			return ctx.Err()
		})
		if err != nil {
			return nil, err
		}
	}
	var fitted []trial
	var failure error
	for _, t := range trials {
		if t.err != nil {
			failure = t.err
		} else {
			fitted = append(fitted, t)
		}
	}
	if 2*len(fitted) <= samples {
		return nil, fmt.Errorf("most bootstrap samples give no model, because %w", failure)
	}
	return &Correction{Overall: corrected(training, fitted), Samples: len(fitted)}, nil
}

func try(ctx context.Context, fit *model.Fit, number int) trial {
	all := fit.Dataset.Observations
	sample := fit.Dataset.Resample(number)
	refit, err := fit.Refit(ctx, model.Subset{Rows: new(sample.Drawn())})
	if err != nil {
		return trial{err: err}
	}
	predictions, err := refit.Predict(ctx, refit.Frame, all.Rows, 0)
	if err != nil {
		return trial{err: err}
	}
	own, original := Scored{sample.Observations, predictions}, Scored{all, predictions}
	var ownClasses, originalClasses []*ClassAssessment
	for column, probabilities := range predictions.Probabilities {
		order, err := kernel.Order(ctx, probabilities)
		if err != nil {
			return trial{err: err}
		}
		ownClasses = append(ownClasses, measure(own, own.firstClass()+column, order))
		originalClasses = append(originalClasses, measure(original, own.firstClass()+column, order))
	}
	if positive := originalClasses[0]; fit.HasOneProbability() {
		positive.Calibration = positive.calibrate(positive.pool())
	}
	overall := func(classes []*ClassAssessment, s Scored) Overall {
		logLoss, brier := s.losses()
		return overallOf(classes, logLoss, brier)
	}
	return trial{own: overall(ownClasses, own), original: overall(originalClasses, original)}
}

func corrected(training Overall, trials []trial) Overall {
	optimism := func(of func(Overall) model.Figure) model.Figure {
		return meanOf(trials, func(t trial) model.Figure { return of(t.own) - of(t.original) })
	}
	share := func(f model.Figure) model.Figure { return min(max(f, 0), 1) }
	c := training
	ofAUC := optimism(func(o Overall) model.Figure { return o.AUC })
	margin := max(c.AUC-c.AUCLow, c.AUCHigh-c.AUC) // one end may have been cut short at 0 or 1
	c.AUC = share(c.AUC - ofAUC)
	c.AUCLow, c.AUCHigh = share(c.AUC-margin), share(c.AUC+margin)
	ofPrecision := optimism(func(o Overall) model.Figure { return o.AveragePrecision })
	c.AveragePrecision = share(c.AveragePrecision - ofPrecision)
	c.KS = share(c.KS - optimism(func(o Overall) model.Figure { return o.KS }))
	c.LogLoss -= optimism(func(o Overall) model.Figure { return o.LogLoss })
	c.Brier -= optimism(func(o Overall) model.Figure { return o.Brier })

	// As in rms::validate, a model counts as calibrated on its own rows, which leaves the mean on the original ones.
	c.CalibrationIntercept = meanOf(trials, func(t trial) model.Figure { return t.original.CalibrationIntercept })
	c.CalibrationSlope = meanOf(trials, func(t trial) model.Figure { return t.original.CalibrationSlope })
	c.CalibrationSlopeLow += c.CalibrationSlope - training.CalibrationSlope
	c.CalibrationSlopeHigh += c.CalibrationSlope - training.CalibrationSlope
	c.InTheLarge = meanOf(trials, func(t trial) model.Figure { return t.original.InTheLarge })
	c.InTheLargeLow += c.InTheLarge - training.InTheLarge
	c.InTheLargeHigh += c.InTheLarge - training.InTheLarge
	c.ObservedExpected = meanOf(trials, func(t trial) model.Figure { return t.original.ObservedExpected })
	c.ObservedExpectedLow *= c.ObservedExpected / training.ObservedExpected
	c.ObservedExpectedHigh *= c.ObservedExpected / training.ObservedExpected
	return c
}
