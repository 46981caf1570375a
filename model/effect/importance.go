package effect

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/infer"
	"logitlab/model/kernel"
	"logitlab/model/phrase"
)

// Importance is how much a feature matters to the model.
type Importance struct {
	Feature string `json:"feature"`
	// Label is set where the feature has one.
	Label string `json:"label,omitempty"`
	// Points is how far a case's probability moves, on average, when it takes this feature from another case.
	Points model.Figure `json:"percentage_points"`
	// P tests the feature as a whole, and Clear tells that chance is an unlikely cause.
	P     model.Figure `json:"p_value"`
	Clear bool         `json:"clear"`
}

// Title is what to call the feature.
func (i Importance) Title() string { return cmp.Or(i.Label, i.Feature) }

// Mention is Title for the middle of a sentence.
func (i Importance) Mention() string { return phrase.Mention(i.Label, i.Feature) }

// ManyFeatures is the number past which chance alone gives some feature a p-value under 0.05.
const ManyFeatures = 20

// Importances returns every feature's: first the clear ones, and among those the strongest first.
// Ratios are the probe's.
func (p *Probe) Importances(ctx context.Context, ratios []OddsRatio) ([]Importance, error) {
	random := rand.New(rand.NewPCG(1, 1))
	drawn, err := p.populationOf(ctx, draw(p.fit.Problem.Data.Observations))
	if err != nil {
		return nil, err
	}
	donors := random.Perm(drawn.Len())
	own := map[string][]OddsRatio{}
	for _, run := range ByFeature(ratios) {
		own[run[0].Feature] = run
	}
	features := p.used()
	list := make([]Importance, len(features))
	err = kernel.Each(ctx, len(features), func(_, i int) error {
		f := features[i]
		points, err := p.swapped(ctx, f, drawn, donors)
		if err != nil {
			return err
		}
		pValue, err := p.test(ctx, f, own[f.Name])
		list[i] = Importance{Feature: f.Name, Label: f.Label, Points: model.Figure(points), P: pValue}
		return err
	})
	markClear(list)
	slices.SortStableFunc(list, func(a, b Importance) int { return cmp.Compare(b.rank(), a.rank()) })
	return list, err
}

func (i Importance) rank() model.Figure {
	if i.Clear {
		return i.Points + 100
	}
	return i.Points
}

// draw returns individuals at even steps through the observations, so that each counts once.
func draw(seen design.Observations) design.Observations {
	const most, mostRepeats = 4096, 20
	total := float64(seen.Len())
	if seen.Weights != nil {
		total = floats.Sum(seen.Weights)
	}
	positions := make([]int32, min(most, int(mostRepeats*max(total, float64(seen.Len())))))
	random := rand.New(rand.NewPCG(2, 2)) // against any rhythm in the file
	at, reached := 0, seen.Weight(0)
	for i := range positions {
		goal := (float64(i) + random.Float64()) / float64(len(positions)) * total
		for reached < goal && at < seen.Len()-1 {
			at++
			reached += seen.Weight(at)
		}
		positions[i] = int32(at)
	}
	drawn := seen.Pick(positions)
	drawn.Weights = nil
	return drawn
}

// swapped returns the mean share of probability that moves between classes, in points, as each case takes the
// feature from its donor.
func (p *Probe) swapped(ctx context.Context, f *feature, drawn *population, donors []int) (float64, error) {
	swap := func(input, position int, _ float64) float64 {
		return drawn.Value(drawn.Frame, input, drawn.Rows.At(donors[position]))
	}
	predicted := []*model.Predictions{p.NewPredictions(blockRows), p.NewPredictions(blockRows)}
	moved := 0.0
	v := p.vary(f.index)
	err := v.each(ctx, drawn, []setting{by(0), swap}, func(at visit) {
		p.Link(v.scores, predicted[at.setting], 0)
		if at.setting == 0 {
			return
		}
		for column, before := range predicted[0].Probabilities {
			after := predicted[1].Probabilities[column]
			moved += floats.Distance(before[:at.rows.Len()], after[:at.rows.Len()], 1)
		}
	})
	if !p.HasOneProbability() { // what one class loses, another gains
		moved /= 2
	}
	return 100 * moved / drawn.total, err
}

// test agrees with the interval of a feature that has only one ratio.
func (p *Probe) test(ctx context.Context, f *feature, ratios []OddsRatio) (model.Figure, error) {
	if len(ratios) == 1 && ratios[0].Within == "" {
		return ratios[0].Ratio.P, nil
	}
	return infer.TestInput(ctx, p.fit, f.index)
}

// markClear takes p-values under 0.05. Among many features, it holds the share of false discoveries to that instead.
func markClear(list []Importance) {
	const level = 0.05
	limit := math.Nextafter(level, 0)
	if len(list) > ManyFeatures {
		var ps []float64
		for _, importance := range list {
			if importance.P.Exists() {
				ps = append(ps, float64(importance.P))
			}
		}
		limit = benjaminiHochberg(ps, level)
	}
	for i := range list {
		list[i].Clear = float64(list[i].P) <= limit
	}
}

// benjaminiHochberg returns the largest p-value that counts as a discovery, or -1.
func benjaminiHochberg(ps []float64, rate float64) float64 {
	slices.Sort(ps)
	for rank := len(ps); rank > 0; rank-- {
		if ps[rank-1] <= rate*float64(rank)/float64(len(ps)) {
			return ps[rank-1]
		}
	}
	return -1
}

// Ranked returns a copy of a list in the order of the features' importance.
func Ranked[T interface{ feature() string }](list []T, importances []Importance) []T {
	place := map[string]int{}
	for i, importance := range importances {
		place[importance.Feature] = i
	}
	ranked := slices.Clone(list)
	slices.SortStableFunc(ranked, func(a, b T) int { return place[a.feature()] - place[b.feature()] })
	return ranked
}

func (c Change) feature() string { return c.Feature }
