package assess

import (
	"context"
	"math"
	"sort"

	"gonum.org/v1/gonum/stat/distuv"

	"logitlab/model/design"
	"logitlab/model/kernel"
	"logitlab/model/solve"
	"logitlab/model/table"
)

// Calibration compares predicted probabilities with what happened.
type Calibration struct {
	// Groups holds about ten equally large groups, from the lowest probabilities up.
	Groups []Group
	// Slope and Intercept are those of the outcome on the predicted log-odds: 1 and 0 when all is well.
	Slope, Intercept float64
	// SlopeError is the standard error of the slope.
	SlopeError float64
}

// Group is individuals of similar probability, with their expected and observed positives.
type Group struct{ Size, Expected, Observed float64 }

// HosmerLemeshow tests whether the groups' positives differ from those expected.
func (c Calibration) HosmerLemeshow() (chi2 float64, df int, p float64) {
	if df = len(c.Groups) - 2; df < 1 {
		return math.NaN(), 0, math.NaN()
	}
	for _, g := range c.Groups {
		if gap := g.Observed - g.Expected; gap != 0 {
			chi2 += gap * gap / (g.Expected * (1 - g.Expected/g.Size))
		}
	}
	if math.IsNaN(chi2) || math.IsInf(chi2, 0) || chi2 < 0 {
		return math.NaN(), df, math.NaN()
	}
	return chi2, df, distuv.ChiSquared{K: float64(df)}.Survival(chi2)
}

func (r *Ranking) calibration(ctx context.Context) (c Calibration, err error) {
	c.Groups = r.deciles()
	c.Intercept, c.Slope, err = r.calibrationLine(ctx)
	c.SlopeError = r.slopeError(c.Intercept, c.Slope)
	return c, err
}

func logitOf(p float64) float64 {
	p = min(max(p, 1e-15), 1-1e-15)
	return math.Log(p / (1 - p))
}

// slopeError comes from the information at the calibration line, widened by Kish's rule for sampling weights.
func (r *Ranking) slopeError(intercept, slope float64) float64 {
	// Runs of neighbouring thresholds are taken at their middle one.
	run := 1 + len(r.Thresholds)/2000
	var information, first, second, before float64
	for from := 0; from < len(r.Thresholds); from += run {
		last := min(from+run, len(r.Thresholds)) - 1
		logit := logitOf(r.Thresholds[(from+last)/2])
		p := kernel.Sigmoid(intercept + slope*logit)
		through := r.Hits[last] + r.Alarms[last]
		weight := (through - before) * p * (1 - p)
		before = through
		information += weight
		first += weight * logit
		second += weight * logit * logit
	}
	variance := 1 / (second - first*first/information)
	if r.squares != nil {
		squares := 0.0
		for _, byClass := range r.squares {
			squares += byClass[0] + byClass[1]
		}
		variance *= squares / r.Total()
	}
	return math.Sqrt(variance)
}

// deciles cuts at the probabilities' deciles as R's quantile gives them, keeping ties together.
func (r *Ranking) deciles() (groups []Group) {
	const count = 10
	// The individual at a place from the bottom has the first threshold with enough individuals at or above it.
	valueAt := func(place float64) float64 {
		at := sort.Search(len(r.Hits), func(i int) bool { return r.Hits[i]+r.Alarms[i] >= r.Total()-place })
		return r.Thresholds[min(at, len(r.Hits)-1)]
	}
	next := len(r.Thresholds) - 1
	for decile := 1.0; decile <= count; decile++ {
		bound := 1.0
		if decile < count {
			bound = valueAt(math.Floor((r.Total()-1)*decile/count + 1e-9))
		}
		var g Group
		for ; next >= 0 && r.Thresholds[next] <= bound; next-- {
			positives, negatives := r.group(next)
			g = Group{g.Size + positives + negatives, g.Expected + (positives+negatives)*r.Thresholds[next], g.Observed + positives}
		}
		if g.Size > 0 {
			groups = append(groups, g)
		}
	}
	return groups
}

func (r *Ranking) calibrationLine(ctx context.Context) (intercept, slope float64, err error) {
	// Neighbouring thresholds are pooled at their mean, which a large ranking cannot tell from the exact fit.
	const pooled = 1e-3
	var logits []float64
	var seen design.Observations
	var sums, counts [2]float64
	flush := func() {
		for class, count := range counts {
			if count > 0 {
				logits, seen.Classes, seen.Weights = append(logits, sums[class]/count), append(seen.Classes, int32(class)), append(seen.Weights, count)
			}
		}
		sums, counts = [2]float64{}, [2]float64{}
	}
	start := math.Inf(1)
	for i, p := range r.Thresholds {
		logit := logitOf(p)
		if start-logit > pooled {
			flush()
			if start = logit; ctx.Err() != nil {
				return 0, 0, ctx.Err()
			}
		}
		positives, negatives := r.group(i)
		counts[0], counts[1] = counts[0]+negatives, counts[1]+positives
		sums[0], sums[1] = sums[0]+logit*negatives, sums[1]+logit*positives
	}
	flush()
	seen.Rows.To = len(logits)
	plan := design.Plan{
		Columns: []*table.Column{table.NewNumbers("log-odds", table.Number, logits)},
		Terms:   []design.Term{{design.PlainFactor(0, false)}},
	}
	data, err := design.Learn(ctx, plan, seen, seen)
	if err != nil || r.Positives == 0 || r.Negatives == 0 {
		return math.NaN(), math.NaN(), err
	}
	line, err := solve.NewProblem(data, solve.Binary{}).Exact(ctx, nil)
	if err != nil || line.Status != solve.Converged || !line.Free[1] {
		return math.NaN(), math.NaN(), err
	}
	slope = line.Weights[1] / data.Scales[1]
	return line.Weights[0] - slope*data.Centres[1], slope, nil
}
