package phrase_test

import (
	"strings"
	"testing"

	"logitlab/model/phrase"
)

func TestALabelLosesItsCapitalUnlessItMayBeAName(t *testing.T) {
	for _, want := range []string{"age", "mother's weight", "low birth weight", "family history of CHD", "self-rated"} {
		if got := phrase.MidSentence(phrase.Capital(want)); got != want {
			t.Errorf("got %q, not %q", got, want)
		}
	}
	const kept = "|BMI|HbA1c|Hb level|T stage|Apgar score|Charlson comorbidity index|Glasgow Coma Scale|" +
		"Parkinson's disease|Hispanic origin|Возраст"
	for label := range strings.SplitSeq(kept, "|") {
		if got := phrase.MidSentence(label); got != label {
			t.Errorf("%q became %q", label, got)
		}
	}
}
