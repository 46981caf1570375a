package assess

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/kernel"
)

// Calibration compares predicted probabilities with what happened. A figure that does not exist is NaN.
type Calibration struct {
	// Slope and Intercept are those of the outcome on the predicted log-odds: 1 and 0 when all is well.
	Slope, Intercept float64
	// InTheLarge is the intercept when the slope is held at 1.
	InTheLarge float64
	// Ratio is the observed positives over the expected.
	Ratio float64
	// The standard errors. The ratio's is of its logarithm.
	SlopeError, InTheLargeError, RatioError float64

	// Groups holds about ten equally large groups, from the lowest probabilities up.
	Groups []Group
	// Curve is the observed rate as a smooth function of the probability, and nil if the rows cannot give one.
	Curve []CurveValue
	// Knots is that of the curve's restricted cubic spline in the log-odds, and 0 for a straight line.
	Knots int
}

// CurveValue is the observed rate at a predicted probability, with its 95% interval.
type CurveValue struct{ Predicted, Observed, Low, High float64 }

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

// calibrate returns the figures, without the groups and the curve.
func (r *Ranking) calibrate(pooled *outcomes) Calibration {
	expected := 0.0
	for i, p := range r.Thresholds {
		positives, negatives := r.group(i)
		expected += p * (positives + negatives)
	}
	rate := proportion{r.Positives, r.Negatives, r.squares.Positives, r.squares.Negatives}
	none := math.NaN()
	c := Calibration{Slope: none, Intercept: none, InTheLarge: none, SlopeError: none, InTheLargeError: none}
	c.Ratio = r.Positives / expected
	c.RatioError = math.Sqrt(r.Negatives / (r.Positives * rate.size()))
	if level := pooled.recalibrate(shifted); level != nil {
		c.InTheLarge = level.weights[0]
		c.InTheLargeError = math.Sqrt(level.covariance.At(0, 0))
	}
	if line := pooled.recalibrate(straight); line != nil {
		c.Intercept = line.weights[0]
		c.Slope = 1 + line.weights[1]
		c.SlopeError = math.Sqrt(line.covariance.At(1, 1))
	}
	return c
}

// deciles cuts at the probabilities' deciles as R's quantile gives them, keeping ties together.
func (r *Ranking) deciles() (groups []Group) {
	const count = 10
	next := len(r.Thresholds) - 1
	for decile := 1.0; decile <= count; decile++ {
		bound := 1.0
		if decile < count {
			bound = r.Quantile(decile / count)
		}
		var g Group
		for ; next >= 0 && r.Thresholds[next] <= bound; next-- {
			positives, negatives := r.group(next)
			g.Size += positives + negatives
			g.Expected += (positives + negatives) * r.Thresholds[next]
			g.Observed += positives
		}
		if g.Size > 0 {
			groups = append(groups, g)
		}
	}
	return groups
}

// smooth fits the most supple curve that the rows bear, and returns it with its number of knots.
func (r *Ranking) smooth(pooled *outcomes) ([]CurveValue, int) {
	const casesForFourKnots = 100
	choices := [][]float64{{0.05, 0.35, 0.65, 0.95}, {0.1, 0.5, 0.9}, nil} // Harrell's quantiles
	if min(r.Positives, r.Negatives) < casesForFourKnots {
		choices = choices[1:]
	}
	for _, shares := range choices {
		knots := make([]float64, len(shares))
		for i, share := range shares {
			knots[i] = logitOf(r.Quantile(share))
		}
		if len(slices.Compact(slices.Clone(knots))) < len(knots) {
			continue
		}
		curved := shape{width: max(1, len(knots)-1), spline: design.Spline{Knots: knots}}
		if fitted := pooled.recalibrate(curved); fitted != nil {
			return fitted.curve(r.Quantile(0.005), r.Quantile(0.995)), len(knots)
		}
	}
	return nil, 0
}

func (c *recalibration) curve(from, to float64) []CurveValue {
	const steps = 100
	values := make([]CurveValue, steps+1)
	for i, p := range floats.Span(make([]float64, len(values)), from, to) {
		logit, standardError := c.at(logitOf(p))
		values[i] = CurveValue{
			Predicted: p,
			Observed:  kernel.Sigmoid(logit),
			Low:       kernel.Sigmoid(logit - model.Z95*standardError),
			High:      kernel.Sigmoid(logit + model.Z95*standardError),
		}
	}
	return values
}
