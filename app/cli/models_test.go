package cli_test

import (
	"path/filepath"
	"strings"
	"testing"

	"logitlab/model/testkit"
)

func TestAFileKeepsNamedModelsAndScoresWithAny(t *testing.T) {
	path, saved := testkit.File(t, "t.csv", groups), filepath.Join(t.TempDir(), "m.logit")
	fit := func(more ...string) {
		run(t, append([]string{"fit", path, "--target", "answer", "--save", saved}, more...)...)
	}
	fit("--positive", "no")
	fit()
	if listed := run(t, "models", saved); strings.Count(listed, "Town") != 1 {
		t.Errorf("an unnamed model was kept:\n%s", listed)
	}
	fit("--positive", "no", "--name", "Refusals")
	fit("--penalty", "firth")
	holds(t, run(t, "models", saved), "Refusals", "Firth", "(current)")
	// Expected values: town A's share of yes is 1 in 4, and 1.5 in 5 with Firth's penalty.
	for name, want := range map[string]float64{"1": 0.25, "refusals": 0.75, "": 0.3} {
		probability, err := testkit.Table(t, run(t, "predict", saved, path, "--model", name)).Column("probability")
		testkit.Check(t, err)
		testkit.Near(t, "model "+name, probability.Numbers[0], want, 1e-6)
	}
	_, notices, _ := try(t, "export", saved, "--format", "sql", "--model", "main")
	holds(t, notices, "There is no model “main”; the models are 1, 2 (Refusals) and 3")
}
