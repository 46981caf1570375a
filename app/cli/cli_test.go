package cli_test

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"logitlab/app/cli"
	"logitlab/model/testkit"
	"logitlab/resources"
)

func try(t testing.TB, args ...string) (out, notices string, status int) {
	var stdout, stderr strings.Builder
	status = cli.Program{Version: "1.2.3", Out: &stdout, Err: &stderr}.Run(t.Context(), args)
	return stdout.String(), stderr.String(), status
}

func run(t testing.TB, args ...string) string {
	t.Helper()
	out, notices, status := try(t, args...)
	if status != 0 {
		t.Fatalf("%v: %s", args, notices)
	}
	return out
}

func holds(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%.2000s", part, text)
		}
	}
}

func contents(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	testkit.Check(t, err)
	return string(text)
}

// Expected values: in two groups, 1 of 4 and 3 of 4 say yes. The weights are then -ln 3 and 2 ln 3, and 12 of 16 pairs are in order.
const groups = "Town,answer\nA,yes\nA,no\nA,no\nA,no\nB,yes\nB,yes\nB,yes\nB,no\n"

func TestFitGivesJSONAndItsFiles(t *testing.T) {
	path := testkit.File(t, "t.csv", groups)
	in := func(name string) string { return filepath.Join(filepath.Dir(path), name) }
	var got struct {
		Positive, Method string
		Coefficients     []struct {
			Term     string
			Estimate float64
		}
		Training struct{ AUC, TP float64 }
	}
	testkit.Check(t, json.Unmarshal([]byte(run(t, "fit", path, "--target", " ANSWER", "--json", "--report", in("r.html"), "--curves", in("c.csv"), "--coefficients", in("w.csv"))), &got))
	if got.Positive != "yes" || got.Method != "maximum-likelihood" || got.Coefficients[1].Term != "Town=B" || got.Training.AUC != 0.75 || got.Training.TP != 3 {
		t.Errorf("got %+v", got)
	}
	testkit.Near(t, "the weight", got.Coefficients[1].Estimate, 2.1972245773, 1e-9)
	holds(t, contents(t, in("r.html")), "Characteristics by answer", "8 rows used", "data:image/svg", "Logitlab 1.2.3")
	holds(t, contents(t, in("c.csv")), "sensitivity,specificity")
	holds(t, contents(t, in("w.csv")), "Town: B vs A,2.19722457")
	holds(t, run(t, "fit", path, "--target", "answer"), "9.00 (0.37–221)")
}

func TestPredictKeepsEveryRowAndTheFilesForm(t *testing.T) {
	saved := filepath.Join(t.TempDir(), "m.logit")
	run(t, "fit", testkit.File(t, "t.csv", groups), "--target", "answer", "--save", saved)
	people := testkit.File(t, "new.csv", "Liste\n\nid;TOWN;debt;note\n007;B;-1,5;=1+1\n008;C;2,5;@x\n009;;3;ok\n")
	reader := csv.NewReader(strings.NewReader(run(t, "predict", saved, people)))
	reader.Comma = ';'
	rows, err := reader.ReadAll()
	testkit.Check(t, err)
	holds(t, fmt.Sprint(rows), "[id TOWN debt note probability probability_low probability_high prediction note_2]", "[007 B -1,5 '=1+1 0,7", "[008 C 2,5 '@x     ", "[009  3 ok     ")
	if len(rows) != 4 || rows[1][7] != "yes" || !strings.Contains(rows[2][8], "C") || !strings.Contains(rows[3][8], "missing") {
		t.Errorf("got %q", rows)
	}

	run(t, "predict", saved, people, "--out", saved+".xlsx")
	book, err := excelize.OpenFile(saved + ".xlsx")
	testkit.Check(t, err)
	cells, err := book.GetRows(book.GetSheetName(0))
	formula, _ := book.GetCellFormula(book.GetSheetName(0), "D2")
	if testkit.Check(t, err); fmt.Sprint(cells[1][:4]) != "[007 B -1.5 =1+1]" || formula != "" {
		t.Errorf("the workbook holds %q and the formula %q", cells[1], formula)
	}
}

func TestPredictAppliesThePreparation(t *testing.T) {
	saved := filepath.Join(t.TempDir(), "m.logit")
	run(t, "fit", testkit.File(t, "t.csv", strings.Replace(groups, "B,no", "B.,no", 1)+"9,yes\n"), "--target", "answer", "--rename", "Town=place", "--merge", "place=B|B.", "--missing-code", "Town=9", "--save", saved)
	out, notices, _ := try(t, "predict", saved, testkit.File(t, "new.csv", "Town,answer\nB.,yes\n9,no\nA,no\n"))
	holds(t, out, "B.,yes,0.7", "9,no,,,,,")
	holds(t, notices, "2 rows scored", "100.0% right")
}

// Expected values: the textbook's worked example.
func TestDefineScoresThePets(t *testing.T) {
	saved := filepath.Join(t.TempDir(), "dogs.logit")
	run(t, "define", "--intercept=3", "--weight", "weight=0.4", "--weight", "height=-0.12", "--weight", "length=-0.07", "--classes", "not dog,dog", "--save", saved)
	holds(t, run(t, "predict", saved, testkit.File(t, "pets.csv", string(resources.Sample("pets.csv")))), "Mike,23,50,80,0.6456", "Rex,35,70,80,0.9525", ",,,not dog,")
	holds(t, run(t, "export", saved, "--format", "sql", "--table", "pets"), `FROM "pets"`)
}

func TestUsersTextStaysTextInTheReport(t *testing.T) {
	path := testkit.File(t, "t.csv", strings.NewReplacer("Town", "x<script>x</script>", "A,", "<img src=a>,").Replace(groups))
	run(t, "fit", path, "--target", "answer", "--report", path+".html")
	if page := contents(t, path+".html"); strings.Contains(page, "<script") || strings.Contains(page, "<img src=a") || !strings.Contains(page, "&lt;script&gt;") {
		t.Error("a name became markup")
	}
}

func TestAnErrorIsOneSentenceThatNamesTheCause(t *testing.T) {
	path, unsure := testkit.File(t, "t.csv", groups), testkit.File(t, "u.csv", "x\ty\n1,234\tno\n2,500\tyes\n1,100\tyes\n")
	for cause, args := range map[string][]string{
		"no file at":           {"fit", path + "x", "--target", "answer"},
		"the columns are Town": {"fit", path, "--target", "reply"},
		"--decimal 'x=comma'":  {"fit", unsure, "--target", "y"},
		"not overwritten":      {"fit", path, "--target", "answer", "--report", path},
		"not a Logitlab model": {"predict", path, path},
		"folds":                {"fit", path, "--target", "answer", "--folds", "1"},
	} {
		out, notices, status := try(t, args...)
		if holds(t, notices, cause); status == 0 || out != "" || strings.Count(notices, "\n") != 1 || contents(t, path) != groups {
			t.Errorf("%v ended with %d and %q", args, status, notices)
		}
	}
}

func TestInspectAndTheUsualFlags(t *testing.T) {
	holds(t, run(t, "inspect", testkit.File(t, "t.csv", "Title\nx;y\n1,5;a\n2,5;b\n3;a\n4;b\nfive;a\n")), "5 rows, 2 columns", "Semicolons, decimal commas, 1 title row skipped, 1 unreadable cell", "five")
	holds(t, run(t, "--version"), "1.2.3")
	holds(t, run(t, "completion", "bash"), "__logitlab")
}

func BenchmarkPredict(b *testing.B) {
	path := testkit.File(b, "t.csv", testkit.MadeUp(1, 200_000, 20, 1))
	run(b, "fit", path, "--target", "y", "--features", strings.Join(testkit.Numbers(20), ","), "--quick", "--save", path+".logit")
	for b.Loop() {
		run(b, "predict", path+".logit", path, "--out", path+".out")
	}
}
