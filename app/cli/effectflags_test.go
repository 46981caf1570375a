package cli_test

import (
	"testing"

	"logitlab/model/testkit"
)

func TestAStepAndABaseClassAreChosenByFlags(t *testing.T) {
	path := testkit.File(t, "t.csv", testkit.MadeUp(1, 200, 1, 1))
	fit := []string{"fit", path, "--target", "grade", "--features", "x1,group"}
	holds(t, run(t, append(fit, "--per", "X1=2.5", "--reference", "grade=2")...), "x1, per 2.5", "against 2")
	causes := map[string]string{"x1=0": "above 0", "x1": "COLUMN=STEP", "group=2": "not a number", "zeta=1": "zeta"}
	for step, cause := range causes {
		_, complaint, _ := try(t, append(fit, "--per", step)...)
		holds(t, complaint, cause)
	}
}
