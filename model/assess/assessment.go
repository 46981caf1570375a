package assess

import (
	"context"
	"math"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/kernel"
	"logitlab/model/table"
)

// Scored is observations with a model's probabilities for them.
type Scored struct {
	design.Observations
	*model.Predictions
}

// firstClass is the first class that has a column of probabilities: of two classes, only the positive one does.
func (s Scored) firstClass() int {
	if len(s.Probabilities) == 1 {
		return 1
	}
	return 0
}

func (s Scored) column(class int) []float64 { return s.Probabilities[class-s.firstClass()] }

// squaredWeights returns the rows as variances count them. A row with the sampling weight w is one draw that moves
// a figure w times as far, so it counts w squared. A row that stands for w individuals counts w.
func (s Scored) squaredWeights() Scored {
	squares := make([]float64, len(s.Classes))
	for i := range squares {
		squares[i] = s.Weight(i) * s.Weight(i) / s.Cases(i)
	}
	s.Weights = squares
	return s
}

func (s Scored) casesByClass(classes int) []float64 {
	cases := make([]float64, classes)
	for i, class := range s.Classes {
		cases[class] += s.Counted(i)
	}
	return cases
}

// losses returns the mean log-loss and Brier's score.
func (s Scored) losses() (logLoss, brier float64) {
	total := 0.0
	for i, class := range s.Classes {
		weight := s.Weight(i)
		if weight == 0 {
			continue
		}
		own := s.Probability(i, int(class))
		total += weight
		logLoss -= weight * math.Log(max(own, 1e-16))
		brier += weight * (1 - own) * (1 - own)
		if len(s.Probabilities) == 1 {
			continue
		}
		for other, column := range s.Probabilities {
			if other != int(class) {
				brier += weight * column[i] * column[i]
			}
		}
	}
	return logLoss / total, brier / total
}

// likeliest counts by true and then likeliest class, for three or more classes.
func (s Scored) likeliest() matrix {
	counts := model.Columns(len(s.Probabilities), len(s.Probabilities))
	for i, class := range s.Classes {
		counts[class][s.Class(i, 0)] += s.Weight(i)
	}
	return counts
}

// Assessment is how a model did on some rows, ready for any cut-off. It is never changed once made.
type Assessment struct {
	model.Outcome
	// Basis says which rows these are, such as "5-fold cross-validation".
	Basis string
	// IsTestFile tells that they are a separate table's.
	IsTestFile bool
	// Cases counts each class's individuals without any sampling weights.
	Cases []float64
	// ByClass sets each class against the rest. A binary model's has only its positive class.
	ByClass []*ClassAssessment
	Overall
	// Correction, if set, holds the overall figures by the bootstrap, which a Summary gives in place of these.
	Correction *Correction
	// Grouping, if set, holds the assessment of each subgroup.
	Grouping *Grouping

	// counts and squares are for three or more classes; see squaredWeights.
	counts, squares matrix
	// Held-out rows are kept, with the table that they are rows of, for subgroups and for DeLong's test.
	scored Scored
	table  *table.Table
}

// ClassAssessment is how well one class is told from the rest.
type ClassAssessment struct {
	*Ranking
	Class                      int
	AUC, AUCLow, AUCHigh       float64
	AveragePrecision, KS, Tjur float64
	Calibration                Calibration
	// Outline is a few hundred thresholds, enough to draw any curve.
	Outline []Operating
}

// Assess works out every metric and curve.
func Assess(ctx context.Context, outcome model.Outcome, basis string, s Scored) (*Assessment, error) {
	a := &Assessment{Outcome: outcome, Basis: basis, ByClass: make([]*ClassAssessment, len(s.Probabilities))}
	a.Cases = s.casesByClass(len(outcome.Classes))
	squared := s
	if s.Units != nil {
		squared = s.squaredWeights()
	}
	var logLoss, brier float64
	err := kernel.Each(ctx, len(a.ByClass)+1, func(_, job int) (err error) {
		if job < len(a.ByClass) {
			a.ByClass[job], err = assessClass(ctx, s, squared, s.firstClass()+job)
			return err
		}
		logLoss, brier = s.losses()
		if !a.HasOneProbability() {
			a.counts, a.squares = s.likeliest(), squared.likeliest()
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	a.Overall = overallOf(a.ByClass, logLoss, brier)
	return a, nil
}

func assessClass(ctx context.Context, s, squared Scored, class int) (*ClassAssessment, error) {
	order, err := kernel.Order(ctx, s.column(class))
	if err != nil {
		return nil, err
	}
	c := measure(s, class, order)
	if s.Units != nil {
		c.squares = rank(squared, class, order)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	c.AUCLow, c.AUCHigh = c.areaInterval(c.AUC)
	c.Tjur = c.discrimination()
	c.Outline = c.outline()
	pooled := c.pool()
	c.Calibration = c.calibrate(pooled)
	c.Calibration.Groups = c.deciles()
	c.Calibration.Curve, c.Calibration.Knots = c.smooth(pooled)
	return c, nil
}

// measure works out only how well a class is ranked.
func measure(s Scored, class int, order []int32) *ClassAssessment {
	r := rank(s, class, order)
	return &ClassAssessment{
		Ranking:          r,
		Class:            class,
		AUC:              r.area(),
		AveragePrecision: r.averagePrecision(),
		KS:               r.greatestGap(),
	}
}
