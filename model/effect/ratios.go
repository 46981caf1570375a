package effect

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/infer"
	"logitlab/model/kernel"
)

// OddsRatio is what one change multiplies the odds by, with the other features held as they are.
type OddsRatio struct {
	Change
	// Class is set where each class has a score.
	Class string `json:"class,omitempty"`
	// Within reads "race=3" where the ratio holds only there, and WithinLabel says the same for reading.
	Within      string `json:"within,omitempty"`
	WithinLabel string `json:"within_label,omitempty"`
	Ratio
	// CrudeRatio comes from a model of this feature alone, or with its partners, on the same rows.
	*CrudeRatio
	// Counts are those of the level, or for a step of all its rows.
	Counts          *Counts `json:"counts,omitempty"`
	ReferenceCounts *Counts `json:"reference_counts,omitempty"`
	// CountsAll tells that the counts are not those of a subgroup, since no rows need lie at its stated values.
	CountsAll bool   `json:"counts_all,omitempty"`
	Sentence  string `json:"sentence"`
}

// Ratio is an odds ratio with its 95% interval. Its value does not exist where the rows cannot tell it.
type Ratio struct {
	Value model.Figure `json:"odds_ratio"`
	Low   model.Figure `json:"odds_ratio_low"`
	High  model.Figure `json:"odds_ratio_high"`
	P     model.Figure `json:"p_value"`
}

// CrudeRatio is a Ratio under other keys.
type CrudeRatio struct {
	Value model.Figure `json:"crude_odds_ratio"`
	Low   model.Figure `json:"crude_odds_ratio_low"`
	High  model.Figure `json:"crude_odds_ratio_high"`
	P     model.Figure `json:"crude_p_value"`
	// Penalised tells that the feature alone separates the classes, so that its fit took a penalty.
	Penalised bool `json:"crude_penalised,omitempty"`
}

// Ratio returns the crude figures, which do not exist if c is nil.
func (c *CrudeRatio) Ratio() Ratio {
	if c == nil {
		return noRatio()
	}
	return Ratio{Value: c.Value, Low: c.Low, High: c.High, P: c.P}
}

// Counts is the cases behind a ratio. Ordered classes have no events.
type Counts struct {
	Events model.Figure `json:"events"`
	Cases  model.Figure `json:"cases"`
}

func noRatio() Ratio {
	none := model.NoFigure()
	return Ratio{Value: none, Low: none, High: none, P: none}
}

func ratioOf(e infer.Estimate) Ratio {
	odds := func(logOdds float64) model.Figure { return model.Figure(math.Exp(logOdds)) }
	return Ratio{Value: odds(e.Value), Low: odds(e.Low), High: odds(e.High), P: model.Figure(e.P)}
}

// HasInterval reports whether either limit is known.
func (r Ratio) HasInterval() bool { return r.Low.Exists() || r.High.Exists() }

// IsClear reports an interval that leaves out 1.
func (r Ratio) IsClear() bool { return r.Low > 1 || r.High < 1 }

// OddsRatios returns the ratios of every feature, in the order of the inputs.
// Profiled holds a Firth fit's profiled coefficients, or is nil for Wald's intervals.
func (p *Probe) OddsRatios(ctx context.Context, profiled []infer.Coefficient) ([]OddsRatio, error) {
	estimator := infer.NewEstimator(p.Model)
	if profiled != nil {
		estimator = infer.NewProfileEstimator(p.Model, p.fit, profiled)
	}
	features := p.used()
	byFeature := make([][]OddsRatio, len(features))
	err := kernel.Each(ctx, len(features), func(_, i int) error {
		g := p.subgroupsOf(features[i])
		ratios, err := estimateRatios(ctx, g, newContraster(p.Model, p.fit, g.inputs()), estimator)
		if err == nil {
			byFeature[i] = p.describe(g, ratios)
		}
		return err
	})
	return slices.Concat(byFeature...), err
}

// estimateRatios returns a ratio for each score, then subgroup, then move.
func estimateRatios(ctx context.Context, g subgroups, c *contraster, estimator *infer.Estimator) ([]Ratio, error) {
	var combinations []design.Combination
	moves := g.own.moves()
	for _, subgroup := range g.each {
		values := g.values(subgroup)
		for _, m := range moves {
			from, to := m.ends(values[0])
			combinations = append(combinations, c.between(from, to, values[1:]))
		}
	}
	var ratios []Ratio
	for score := range c.Scores() {
		for _, combination := range combinations {
			if combination == nil {
				ratios = append(ratios, noRatio())
				continue
			}
			estimate, err := estimator.Of(ctx, c.forScore(combination, score))
			if err != nil {
				return nil, err
			}
			ratios = append(ratios, ratioOf(estimate))
		}
	}
	return ratios, nil
}

// describe names and counts ratios in the order of estimateRatios.
func (p *Probe) describe(g subgroups, ratios []Ratio) []OddsRatio {
	var described []OddsRatio
	counts := p.tallyOf(g)
	moves := g.own.moves()
	for score := range p.Scores() {
		for _, subgroup := range g.each {
			for _, m := range moves {
				r := OddsRatio{Change: m.Change, Class: p.ScoreClass(score), Ratio: ratios[len(described)]}
				r.Within, r.WithinLabel = g.name(subgroup)
				if g.own.form != curved {
					r.Counts = p.countsOf(counts.of(subgroup, m.group), score)
				}
				if g.own.form == grouped {
					r.ReferenceCounts = p.countsOf(counts.of(subgroup, g.own.reference), score)
				}
				r.CountsAll = !g.holdRows()
				r.Sentence = p.tell(r, m.subject, score)
				described = append(described, r)
			}
		}
	}
	return described
}

func (p *Probe) countsOf(byClass []float64, score int) *Counts {
	if byClass == nil {
		return nil
	}
	counts := &Counts{Events: model.NoFigure(), Cases: model.Figure(floats.Sum(byClass))}
	if !p.Traits().Ordered {
		_, class := p.Response().Odds(p.Outcome, score)
		counts.Events = model.Figure(byClass[class])
	}
	return counts
}

// ByFeature cuts a list of ratios into the run of each feature.
func ByFeature(ratios []OddsRatio) [][]OddsRatio {
	return Runs(ratios, func(r OddsRatio) string { return r.Feature })
}

// Runs cuts a list of ratios wherever a key changes. The runs share the list's memory.
func Runs(ratios []OddsRatio, key func(OddsRatio) string) [][]OddsRatio {
	var runs [][]OddsRatio
	from := 0
	for to := 1; to <= len(ratios); to++ {
		if to == len(ratios) || key(ratios[to]) != key(ratios[from]) {
			runs = append(runs, ratios[from:to])
			from = to
		}
	}
	return runs
}
