package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"logitlab/model/testkit"
)

func TestTheBootstrapAndSubgroupsAreInTheJSON(t *testing.T) {
	path := testkit.File(t, "t.csv", testkit.MadeUp(1, 200, 4, 1))
	args := []string{"fit", path, "--target", "y", "--features", "x1,x2,x3,x4"}
	args = append(args, "--bootstrap", "50", "--subgroups", "GROUP")
	var got struct {
		Training   struct{ AUC float64 }
		Validation struct {
			AUC       float64
			Samples   int `json:"bootstrap_samples"`
			Subgroups struct {
				Column string
				Groups []struct{ Level string }
			}
		}
	}
	testkit.Check(t, json.Unmarshal([]byte(run(t, append(args, "--json")...)), &got))
	held := got.Validation
	if held.Samples != 50 || held.AUC >= got.Training.AUC || held.Subgroups.Column != "group" {
		t.Errorf("got %+v", got)
	}
	holds(t, run(t, args...), "Ranking (AUC)*", "50 bootstrap samples", "Net benefit", "Performance by group", "north")
}

func TestWaysOfValidatingThatCannotBeAreRefused(t *testing.T) {
	path := testkit.File(t, "t.csv", groups)
	for cause, flags := range map[string][]string{
		"above 0":               {"--bootstrap", "0"},
		"from 10 to 100,000":    {"--bootstrap", "3"},
		"cannot go with a hold": {"--bootstrap", "20", "--hold-out", "0.3"},
		"is the target":         {"--subgroups", "answer"},
		"--quick leaves out":    {"--subgroups", "Town", "--quick"},
	} {
		_, notices, _ := try(t, append([]string{"fit", path, "--target", "answer"}, flags...)...)
		holds(t, notices, cause)
	}
}

func TestTwoSavedModelsAreTestedWhileTheirTableIsAsItWas(t *testing.T) {
	path := testkit.File(t, "t.csv", testkit.MadeUp(1, 300, 3, 1))
	saved := filepath.Join(t.TempDir(), "m.logit")
	fit := func(name, target, features string) (auc float64) {
		var got struct{ Validation struct{ AUC float64 } }
		out := run(t, "fit", path, "--target", target, "--features", features,
			"--save", saved, "--name", name, "--json")
		testkit.Check(t, json.Unmarshal([]byte(out), &got))
		return got.Validation.AUC
	}
	fit("grades", "grade", "x1")
	weak, strong := fit("weak", "y", "x3"), fit("strong", "y", "x1,x2")
	var test struct{ Difference float64 }
	testkit.Check(t, json.Unmarshal([]byte(run(t, "models", saved, "--delong", "weak", "--json")), &test))
	testkit.Near(t, "the difference", test.Difference, strong-weak, 1e-12)
	holds(t, run(t, "models", saved, "--delong", "weak"), "Model 3 ranks the held-out rows better")

	_, notices, _ := try(t, "models", saved, "--delong", "grades")
	holds(t, notices, "not trained on the same rows")
	testkit.Check(t, os.WriteFile(path, []byte(testkit.MadeUp(2, 300, 3, 1)), 0o600))
	_, notices, _ = try(t, "models", saved, "--delong", "weak")
	holds(t, notices, "t.csv has changed")
}
