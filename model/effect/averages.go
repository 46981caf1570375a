package effect

import (
	"context"
	"encoding/json"
	"math"
	"slices"
	"sync/atomic"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/kernel"
)

// Average is what one change does to the probability of a class, on average over the training rows.
// Its 95% intervals are by the delta method, the ratio's on the log scale.
type Average struct {
	Change
	Class string `json:"class"`
	// Points is the risk difference, in percentage points. For a step it is the mean slope times the step.
	Points     model.Figure `json:"percentage_points"`
	PointsLow  model.Figure `json:"percentage_points_low"`
	PointsHigh model.Figure `json:"percentage_points_high"`
	// RiskRatio is the mean probability after the change over that before.
	RiskRatio model.Figure `json:"risk_ratio"`
	RiskLow   model.Figure `json:"risk_ratio_low"`
	RiskHigh  model.Figure `json:"risk_ratio_high"`
	Sentence  string       `json:"sentence"`
}

// UnmarshalJSON takes a figure that a file lacks for one that does not exist, rather than for 0.
func (a *Average) UnmarshalJSON(text []byte) error {
	type plain Average
	none := model.NoFigure()
	*a = Average{PointsLow: none, PointsHigh: none, RiskRatio: none, RiskLow: none, RiskHigh: none}
	return json.Unmarshal(text, (*plain)(a))
}

// difference is a move as two settings, whose means differ by the move's effect over scale.
type difference struct {
	move
	after, before int
	scale         float64
}

// averager holds what the features share.
type averager struct {
	*Probe
	rows *population
	// forErrors is nil where there are no intervals.
	forErrors *population
	// blocks holds a block of the whole model for each worker.
	blocks []*design.Block
}

// Averages returns the effect of each number and each level, in the order of the inputs.
// On a large table it averages over a sample of the rows, and takes the standard errors from a smaller one.
func (p *Probe) Averages(ctx context.Context, progress func(float64)) ([]Average, error) {
	features := p.used()
	a, err := p.newAverager(ctx, kernel.Workers(len(features)))
	if err != nil {
		return nil, err
	}
	byFeature := make([][]Average, len(features))
	var done atomic.Int64
	err = kernel.Each(ctx, len(features), func(worker, i int) (err error) {
		byFeature[i], err = a.of(ctx, features[i], worker)
		progress(float64(done.Add(1)) / float64(len(features)))
		return err
	})
	return slices.Concat(byFeature...), err
}

func (p *Probe) newAverager(ctx context.Context, workers int) (*averager, error) {
	const fewestRows, stepsForMeans, stepsForErrors = 5000, 200_000_000, 1e9
	data := p.fit.Problem.Data
	rows, err := p.populationOf(ctx, data.Sample(max(fewestRows, stepsForMeans/(len(data.Slots)*len(p.Classes)))))
	a := &averager{Probe: p, rows: rows}
	settings := 0
	for _, f := range p.used() {
		own, _ := f.differences()
		settings += len(own)
	}
	size := p.rowsForGradients(settings, stepsForErrors)
	if err != nil || size == 0 {
		return a, err
	}
	for range workers {
		a.blocks = append(a.blocks, p.Transform().NewBlock(blockRows))
	}
	a.forErrors, err = p.populationOf(ctx, data.Sample(size))
	return a, err
}

func (f *feature) differences() ([]setting, []difference) {
	if f.form == stepped || f.form == doubled {
		half := 1e-4 * f.SD
		if half == 0 {
			half = f.step / 2
		}
		return []setting{by(half), by(-half)}, []difference{{f.stepUp(), 0, 1, f.step / (2 * half)}}
	}
	settings := []setting{to(f.usual())}
	var differences []difference
	for _, m := range f.moves() {
		_, value := m.ends(f.usual())
		differences = append(differences, difference{m, len(settings), 0, 1})
		settings = append(settings, to(value))
	}
	return settings, differences
}

func (a *averager) of(ctx context.Context, f *feature, worker int) ([]Average, error) {
	settings, differences := f.differences()
	differences = a.estimable(f, differences)
	if len(differences) == 0 {
		return nil, nil
	}
	v := a.vary(f.index)
	means, err := v.means(ctx, a.rows, settings)
	var gradients [][][]float64
	if err == nil && a.forErrors != nil {
		gradients, err = v.gradients(ctx, a.forErrors, settings, a.blocks[worker])
	}
	if err != nil {
		return nil, err
	}
	var averages []Average
	for _, d := range differences {
		for column := range means[0] {
			after, before := mean{value: means[d.after][column]}, mean{value: means[d.before][column]}
			if gradients != nil {
				after.gradient = gradients[d.after][column]
				before.gradient = gradients[d.before][column]
			}
			averages = append(averages, a.compare(d, len(a.Classes)-len(means[0])+column, after, before))
		}
	}
	return averages, nil
}

// estimable leaves out the changes that would rest on a weight that the rows cannot tell.
func (a *averager) estimable(f *feature, differences []difference) []difference {
	g := a.subgroupsOf(f)
	c := newContraster(a.Model, a.fit, g.inputs())
	if c.blind == nil {
		return differences
	}
	return slices.DeleteFunc(differences, func(d difference) bool {
		return slices.ContainsFunc(g.each, func(subgroup []int) bool {
			values := g.values(subgroup)
			from, to := d.ends(values[0])
			return c.between(from, to, values[1:]) == nil
		})
	})
}

// mean is a mean probability, with its gradient if there is one.
type mean struct {
	value    float64
	gradient []float64
}

func (p *Probe) compare(d difference, class int, after, before mean) Average {
	points := 100 * d.scale * (after.value - before.value)
	pointsMargin := 100 * d.scale * p.margin(after.gradient, 1, before.gradient, 1)
	logRatio := d.scale * math.Log(after.value/before.value)
	logMargin := d.scale * p.margin(after.gradient, after.value, before.gradient, before.value)
	average := Average{
		Change:     d.Change,
		Class:      p.Classes[class],
		Points:     model.Figure(points),
		PointsLow:  model.Figure(points - pointsMargin),
		PointsHigh: model.Figure(points + pointsMargin),
		RiskRatio:  model.Figure(math.Exp(logRatio)),
		RiskLow:    model.Figure(math.Exp(logRatio - logMargin)),
		RiskHigh:   model.Figure(math.Exp(logRatio + logMargin)),
	}
	average.Sentence = p.tellAverage(average, d.subject, class)
	return average
}

// margin is half the 95% interval of a figure whose gradient is a/aOver - b/bOver, or NaN without gradients.
func (p *Probe) margin(a []float64, aOver float64, b []float64, bOver float64) float64 {
	if a == nil {
		return math.NaN()
	}
	gradient := floats.ScaleTo(make([]float64, len(a)), 1/aOver, a)
	floats.AddScaled(gradient, -1/bOver, b)
	return model.Z95 * math.Sqrt(max(0, p.Variance(gradient)))
}
