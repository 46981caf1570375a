package cli_test

import (
	"strings"
	"testing"

	"logitlab/model/testkit"
)

func TestTheTextHoldsTheResultsAndEndsWithTheCheckUp(t *testing.T) {
	path := testkit.File(t, "t.csv", groups)
	always := []string{"8 rows used", "Maximum likelihood", "Weights (coefficients)", "95% Wald intervals"}
	slower := []string{"What was found", "Does each feature matter?", "Fit to the training rows",
		"How well it predicts", "Confusion matrix", "The cut-off is 0.5", "Equation"}
	full := run(t, "fit", path, "--target", "answer")
	quick := run(t, "fit", path, "--target", "answer", "--quick")
	holds(t, full, slower...)
	for _, part := range slower {
		if strings.Contains(quick, part) {
			t.Errorf("a quick fit shows %q", part)
		}
	}
	for _, text := range []string{full, quick} {
		holds(t, text, always...)
		if last := text[strings.LastIndex(text, "\n\n"):]; !strings.HasPrefix(last, "\n\nCheck-up\n  * ") {
			t.Errorf("the text ends with %q", last)
		}
	}
}
