package effect

import (
	"fmt"

	"logitlab/model/phrase"
)

// String writes a ratio as journals do: 1.71 (1.38–2.12).
func (r Ratio) String() string {
	value, low, high := r.written()
	if !r.HasInterval() {
		return value
	}
	return value + " (" + low + "–" + high + ")"
}

func (r Ratio) written() (value, low, high string) {
	texts := phrase.Ratios(float64(r.Value), float64(r.Low), float64(r.High))
	return texts[0], texts[1], texts[2]
}

// tell puts a ratio in a sentence, which states an effect as a fact only if its interval leaves out none.
func (p *Probe) tell(r OddsRatio, subject string, score int) string {
	odds, _ := p.Response().Odds(p.Outcome, score)
	value, low, high := r.written()
	where := ""
	if r.WithinLabel != "" {
		where = " " + r.WithinLabel
	}
	switch {
	case !r.Ratio.Value.Exists():
		return fmt.Sprintf("%s has no odds ratio%s that these rows can tell.", subject, where)
	case r.IsClear():
		const clear = "%s multiplies the odds of %s by %s%s (95%% interval %s to %s)."
		return fmt.Sprintf(clear, subject, odds, value, where, low, high)
	case r.HasInterval():
		const unclear = "%s has no clear effect on the odds of %s%s (ratio %s, 95%% interval %s to %s)."
		return fmt.Sprintf(unclear, subject, odds, where, value, low, high)
	case r.Ratio.Value == 1 && p.Training != nil && p.Training.Lambda > 0:
		return fmt.Sprintf("%s does not change the odds of %s%s: the penalty took it out.", subject, odds, where)
	}
	return fmt.Sprintf("%s multiplies the model's odds of %s by %s%s.", subject, odds, value, where)
}

// PointsInterval writes the limits of the risk difference. The delta method's can pass what is possible.
func (a Average) PointsInterval() string {
	return max(a.PointsLow, -100).Fixed(1) + " to " + min(a.PointsHigh, 100).Fixed(1)
}

func (p *Probe) tellAverage(a Average, subject string, class int) string {
	points := phrase.Signed(a.Points.Fixed(1))
	interval := "95% interval " + a.PointsInterval()
	name := p.ClassName(class)
	switch {
	case a.PointsLow > 0 || a.PointsHigh < 0:
		const clear = "%s changes the probability of %s by %s points on average (%s)."
		return fmt.Sprintf(clear, subject, name, points, interval)
	case a.PointsLow.Exists():
		const unclear = "%s has no clear effect on the probability of %s (%s points on average, %s)."
		return fmt.Sprintf(unclear, subject, name, points, interval)
	}
	return fmt.Sprintf("%s changes the model's probability of %s by %s points on average.", subject, name, points)
}
