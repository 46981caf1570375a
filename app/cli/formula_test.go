package cli_test

import (
	"path/filepath"
	"strings"
	"testing"

	"logitlab/model/testkit"
)

func TestFormulasMakeFeaturesTargetsAndFiltersInEveryFile(t *testing.T) {
	const rows = "1,0,5,A\n1,0,1,A\n0,1,1,A\n0,1,1,B\n2,1,5,A\n1,2,5,A\n0,3,5,B\n3,0,1,B\n"
	training := testkit.File(t, "t.csv", "a,b,score,town\n"+strings.Repeat(rows, 5)+"9,9,1,C\n")
	test := testkit.File(t, "test.csv", "A,B,score,town\n"+rows)
	saved := filepath.Join(t.TempDir(), "m.logit")
	succeeds := func(args ...string) string {
		out, errs, status := try(t, args...)
		if status != 0 {
			t.Fatalf("%q: %s", args, errs)
		}
		return out + errs
	}
	page := succeeds("fit", training, "--compute", "size=a + b", "--compute", "good=score >= 4",
		"--compute", `near=town <> "C"`, "--where", "near=yes", "--target", "good", "--features", "size",
		"--label", "size=Size of the party", "--test", test, "--save", saved)
	scored := succeeds("predict", saved, test)
	calculator := succeeds("export", saved, "--format", "calculator", "--title", "Parties", "--description", "For all")
	// The shares are 1 in 4 and 3 in 4, so 6 of the 8 rows are right.
	for text, wants := range map[string][]string{
		page:       {"40 rows", "Size of the party", "test.csv", "75.0%"},
		scored:     {"1,0,5,A,0.2", "3,0,1,B,0.7", "Against the true good in 8 rows: 75.0% right"},
		calculator: {"<h1>Parties</h1>", "<p>For all</p>"},
	} {
		for _, want := range wants {
			if !strings.Contains(text, want) {
				t.Errorf("%q is not in %.2000s", want, text)
			}
		}
	}
}
