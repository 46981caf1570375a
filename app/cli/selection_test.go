package cli_test

import (
	"path/filepath"
	"strings"
	"testing"

	"logitlab/model/testkit"
)

func TestASelectedModelAsksOnlyForWhatItKept(t *testing.T) {
	path := testkit.File(t, "t.csv", testkit.MadeUp(1, 300, 3, 1))
	saved := filepath.Join(t.TempDir(), "m.logit")
	args := []string{"fit", path, "--target", "y", "--features", "x1,count,x3", "--offset", "x2",
		"--select", "backward", "--criterion", "bic", "--keep", "X3"}
	holds(t, run(t, append(args, "--save", saved)...), "Backward selection by BIC", "Drop count", "optimistic")
	holds(t, run(t, append(args, "--json")...), `"direction": "backward"`, `"term": "count"`)
	holds(t, run(t, "predict", saved, testkit.File(t, "new.csv", "x1,x2,x3\n0,0,0\n")), "0,0,0,0.")
}

func TestTheLassoListsWhatItRemoved(t *testing.T) {
	holds(t, run(t, fitMadeUp(t, "--penalty lasso --lambda 0.12")...), "removed 4 features: x2, x3, group and count.")
	holds(t, run(t, fitMadeUp(t, "--penalty lasso --lambda-1se --json")...), `"removed": [`)
}

func TestAFlagOfSelectionThatWouldDoNothingIsRefused(t *testing.T) {
	for flags, refusal := range map[string]string{
		"--keep x1":                               "--keep needs --select",
		"--criterion bic":                         "--criterion needs --select",
		"--select forward --flexible":             "without --flexible",
		"--select forward --penalty ridge":        "compares likelihoods",
		"--penalty lasso --lambda 1 --lambda-1se": "no --lambda",
	} {
		_, notices, status := try(t, fitMadeUp(t, flags)...)
		if status == 0 || !strings.Contains(notices, refusal) {
			t.Errorf("%s ended with %d and %q", flags, status, notices)
		}
	}
}
