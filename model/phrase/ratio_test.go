package phrase_test

import (
	"math"
	"strings"
	"testing"

	"logitlab/model/phrase"
)

func TestRatiosKeepEnoughDigitsToBeRead(t *testing.T) {
	for want, figures := range map[string][3]float64{
		"1.71 1.38 2.12":       {1.7149, 1.3751, 2.12},
		"1.0021 1.0011 1.0032": {1.00213, 1.00108, 1.00318},
		"0.301 0.299 0.303":    {0.301, 0.299, 0.303},
		"1.00 0.53 1.90":       {1, 0.527, 1.897},
		"0.08 0.004 1,235":     {0.0839, 0.00412, 1234.6},
		"50.00 2.00 >999,999":  {50, 2, 3e9},
		"1.00 – –":             {1, math.NaN(), math.NaN()},
	} {
		if got := strings.Join(phrase.Ratios(figures[0], figures[1:]...), " "); got != want {
			t.Errorf("got %s, not %s", got, want)
		}
	}
}

func TestWhatRoundsToZeroHasNoSign(t *testing.T) {
	for x, want := range map[float64]string{-0.04: "0.0", 0.04: "0.0", -0.06: "-0.1", 10: "+10.0"} {
		if got := phrase.Signed(phrase.Fixed(x, 1)); got != want {
			t.Errorf("%v is %s, not %s", x, got, want)
		}
	}
}
