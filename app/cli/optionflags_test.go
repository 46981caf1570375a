package cli_test

import (
	"slices"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/testkit"
)

func TestEveryOptionHasAFlag(t *testing.T) {
	help := run(t, "fit", "--help")
	for _, option := range model.Options {
		holds(t, help, "--"+option.Key+" ", option.Help)
	}
	holds(t, help, "(default 10000)", "(default 1e-06)", `(default "auto")`)
	holds(t, run(t, "__complete", "fit", "--penalty", ""), "none\nridge\nlasso\nelastic-net\nfirth\n")
}

func TestOptionsReachTheSavedSettings(t *testing.T) {
	path := testkit.File(t, "t.csv", testkit.MadeUp(1, 60, 2, 1))
	fit := []string{"fit", path, "--target", "y", "--features", "x1,x2", "--quick", "--save", path + ".logit"}
	run(t, slices.Concat(fit, strings.Fields("--solver Mini-Batch --learning-rate 0.25 --iterations 7 --batch-size 9"+
		" --tolerance 0.125 --no-scale --degree 2 --penalty elastic-net --lambda 0.5 --mix 0 --missing fill"+
		" --seed 18446744073709551615"))...)
	saved := strings.Join(strings.Fields(contents(t, path+".logit")), "")
	holds(t, saved, `"solver":"mini-batch"`, `"learning_rate":0.25`, `"iterations":7`, `"batch_size":9`,
		`"tolerance":0.125`, `"no_scale":true`, `"degree":2`, `"penalty":"elastic-net"`, `"lambda":0.5`, `"mix":0`,
		`"fill":true`, `"seed":18446744073709551615`)
}

func TestAFlagWithNoEffectOrABadValueIsRefused(t *testing.T) {
	path := testkit.File(t, "t.csv", groups)
	for flags, refusal := range map[string]string{
		"--no-scale":                    "--no-scale needs --solver batch, mini-batch or stochastic",
		"--solver batch --batch-size 4": "--batch-size needs --solver mini-batch",
		"--lambda 1":                    "--lambda needs --penalty ridge, lasso or elastic-net",
		"--penalty ridge --mix 0.2":     "--mix needs --penalty elastic-net",
		"--penalty ridge --lambda 0":    "--lambda must be above 0",
		"--degree 0":                    "--degree must be above 0",
		"--degree 11":                   "from 0 to 10",
		"--degree 1.5":                  "--degree",
		"--missing guess":               "--missing must be drop or fill",
		"--solver adam":                 "must be auto, batch, mini-batch or stochastic",
		"--quick --hold-out 0.3":        "--hold-out needs the validation that --quick leaves out",
		"--folds 0":                     "--folds must be above 0",
	} {
		_, notices, status := try(t, append([]string{"fit", path, "--target", "answer"}, strings.Fields(flags)...)...)
		if status == 0 || !strings.Contains(notices, refusal) {
			t.Errorf("%s ended with %d and %q", flags, status, notices)
		}
	}
}
