package cli_test

import (
	"os"
	"path/filepath"
	"testing"

	"logitlab/model/testkit"
)

func TestLabelsAreGivenByFlags(t *testing.T) {
	path := testkit.File(t, "t.csv", "1,<1,1\n1,2.5,0\n1,3,0\n2,4,1\n2,<1,0\n2,6,1\n1,5,1\n2,2,0\n")
	book := testkit.File(t, "book.csv", "column,unit\ncolumn2,mg\n")
	out := run(t, "fit", path, "--labels", "Race, Lead, Sick", "--codebook", book, "--label", "Race=Ethnic group",
		"--levels", "column1=1=White|2=Black", "--levels", "Sick=0=well|1=poorly", "--limits", "column2=half",
		"--target", "Sick", "--positive", "0", "--quick", "--json")
	holds(t, out, `"term": "column1=Black"`, `"positive": "well"`, "Ethnic group: Black vs White", "Lead (mg)")
	for cause, args := range map[string][]string{
		"take COLUMN=TEXT": {"--unit", "mg"}, "there is no column “z”": {"--label", "z=Z"},
		"must be limit, half or missing": {"--limits", "column2=zero"}, "does not list several": {"--split", "column1"},
	} {
		_, notices, _ := try(t, append([]string{"fit", path, "--target", "column3"}, args...)...)
		holds(t, notices, cause[1:])
	}
}

func TestInspectNamesTheLikelyTargetOrNone(t *testing.T) {
	holds(t, run(t, "inspect", testkit.File(t, "t.csv", groups), "--json"), `"suggested_target": "answer"`)
	measures := testkit.File(t, "t.csv", "a,b\n1.5,2.5\n3.5,4.5\n")
	holds(t, run(t, "inspect", measures, "--json"), `"suggested_target": null`)
}

func TestPredictFailsAndLeavesNoFileWhenNoRowCanBeScored(t *testing.T) {
	folder := t.TempDir()
	saved, out := filepath.Join(folder, "m.logit"), filepath.Join(folder, "out.csv")
	run(t, "fit", testkit.File(t, "t.csv", groups), "--target", "answer", "--save", saved)
	_, notices, status := try(t, "predict", saved, testkit.File(t, "new.csv", "Town,n\nC,1\n"), "--out", out)
	holds(t, notices, "No row could be scored: Town is “C”")
	if left, _ := os.ReadDir(folder); status != 1 || len(left) != 1 {
		t.Errorf("the status is %d, and the folder holds %v", status, left)
	}
}
