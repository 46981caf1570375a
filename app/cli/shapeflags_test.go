package cli_test

import (
	"path/filepath"
	"strings"
	"testing"

	"logitlab/model/testkit"
)

func fitMadeUp(t *testing.T, flags string) []string {
	path := testkit.File(t, "t.csv", testkit.MadeUp(1, 300, 3, 1))
	args := []string{"fit", path, "--target", "y", "--features", "x1,x2,x3,group,count"}
	return append(args, strings.Fields(flags)...)
}

func TestEachShapeHasAFlagAndIsSaved(t *testing.T) {
	saved := filepath.Join(t.TempDir(), "m.logit")
	args := fitMadeUp(t, "--log count --spline x1=3 --bins x2=0|1.5 --monotone x3 --pool group=75 --json")
	holds(t, run(t, append(args, "--save", saved)...),
		`"log(count)"`, `"nonlinear_chi2"`, `"x2=0 to under 1.5"`, `"x3=`, `"group=(other)"`)
	holds(t, run(t, "predict", saved, args[1]), "probability")
	holds(t, run(t, fitMadeUp(t, "--bins count=3 --special count=1 --json")...), `"count=1"`, `"count=3 and over"`)
}

func TestAShapeThatMakesNoSenseIsRefused(t *testing.T) {
	for flags, refusal := range map[string]string{
		"--log grade":               "grade is not among the features",
		"--log count=2":             "name the column alone",
		"--log x1 --spline x1":      "x1 already has a shape",
		"--spline x1=many":          "is not a whole number",
		"--bins x1=1|two":           "“two” is not a number",
		"--bins x1=1 --monotone x1": "only chosen ones",
		"--special x1":              "give the values too",
		"--spline nothing":          "nothing",
	} {
		_, notices, status := try(t, fitMadeUp(t, flags)...)
		if status == 0 || !strings.Contains(notices, refusal) {
			t.Errorf("%s ended with %d and %q", flags, status, notices)
		}
	}
}

func TestAFlexibleModelMakesItsOwnChoices(t *testing.T) {
	holds(t, run(t, fitMadeUp(t, "--flexible --missing fill --json")...), `"method": "flexible"`)
	for _, flag := range []string{"--spline x1", "--interactions x1:x2", "--penalty ridge", "--missing drop"} {
		_, notices, status := try(t, fitMadeUp(t, "--flexible "+flag)...)
		if status == 0 || !strings.Contains(notices, "flexible") {
			t.Errorf("%s ended with %d and %q", flag, status, notices)
		}
	}
}
