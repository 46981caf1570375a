package store_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"logitlab/app/report"
	"logitlab/model/explain"
	"logitlab/model/export"
	"logitlab/model/format"
	"logitlab/model/read"
	"logitlab/model/score"
	"logitlab/model/store"
	"logitlab/model/study"
	"logitlab/model/testkit"
)

// The fixtures were saved by the release that brought in their version of the format. They must never be made again.
func fixtures(t testing.TB) []string {
	paths, err := filepath.Glob("testdata/v*/*" + store.Extension)
	if err != nil || len(paths) < 8 {
		t.Fatalf("found the fixtures %v: %v", paths, err)
	}
	return paths
}

func contents(t testing.TB, path string) []byte {
	text, err := os.ReadFile(path)
	testkit.Check(t, err)
	return text
}

// Expected values: what the saving release predicted, kept beside each file.
func TestFilesOfEveryReleaseOpenWhole(t *testing.T) {
	for _, path := range fixtures(t) {
		d, err := store.LoadModel(path, "")
		testkit.Check(t, err)
		source := format.FromFile(filepath.Join(filepath.Dir(path), "penguins.csv"))
		job, err := score.Open(t.Context(), d.Model, d.Cutoff, source, read.Options{}, nil)
		testkit.Check(t, err)
		scored, err := job.Collect(t.Context(), nil)
		testkit.Check(t, err)
		expected, err := csv.NewReader(bytes.NewReader(contents(t, strings.TrimSuffix(path, store.Extension)+".expected.csv"))).ReadAll()
		testkit.Check(t, err)
		for row, cells := range expected[1:] {
			for i, cell := range cells[:len(cells)-1] {
				got := scored.Cell(row, job.Added()+i)
				if want, err := strconv.ParseFloat(cell, 64); err == nil {
					value, _ := strconv.ParseFloat(got, 64)
					testkit.Near(t, fmt.Sprint(path, " row ", row+1), value, want, 1e-12)
				} else if got != cell {
					t.Errorf("%s row %d has %q, want %q", path, row+1, got, cell)
				}
			}
		}
		keepsEverything(t, path)
	}
}

// keepsEverything checks that a file, opened and saved again, still has all that it had but its version.
func keepsEverything(t *testing.T, path string) {
	t.Helper()
	folder := t.TempDir()
	copied, again := filepath.Join(folder, "copy.logit"), filepath.Join(folder, "again.logit")
	testkit.Check(t, os.WriteFile(copied, contents(t, path), 0o600))
	d, err := store.Load(copied)
	testkit.Check(t, err)
	testkit.Check(t, d.Save(again))
	var was, is map[string]any
	testkit.Check(t, json.Unmarshal(contents(t, path), &was))
	testkit.Check(t, json.Unmarshal(contents(t, again), &is))
	if was["version"] == 1.0 {
		is = asVersion1(is)
	}
	delete(was, "version")
	if !holds(is, was) {
		t.Errorf("%s loses something in opening", path)
	}
}

// asVersion1 puts the parts of a project's one model where that version has them.
func asVersion1(project map[string]any) map[string]any {
	entry := project["models"].([]any)[0].(map[string]any)
	old := maps.Clone(project)
	maps.Copy(old, entry)
	maps.Copy(old, entry["settings"].(map[string]any))
	old["pending"] = project["settings"]
	return old
}

// holds reports whether decoded JSON is the same as a part, but for keys that it adds.
func holds(whole, part any) bool {
	if list, isList := part.([]any); isList {
		longer, _ := whole.([]any)
		return slices.EqualFunc(longer, list, holds)
	}
	object, isObject := part.(map[string]any)
	larger, _ := whole.(map[string]any)
	for key, value := range object {
		if !holds(larger[key], value) {
			return false
		}
	}
	return isObject || reflect.DeepEqual(whole, part)
}

func TestAModelFindsItsTableAfterBothHaveMoved(t *testing.T) {
	d, err := store.Load("testdata/v1/plain.logit")
	testkit.Check(t, err)
	before, after := filepath.Join(t.TempDir(), "old"), filepath.Join(t.TempDir(), "new")
	d.Table.Path = filepath.Join(before, "data", "penguins.csv")
	testkit.Check(t, errors.Join(os.Mkdir(before, 0o700), d.Save(filepath.Join(before, "m.logit")), os.Rename(before, after)))
	moved, err := store.Load(filepath.Join(after, "m.logit"))
	testkit.Check(t, err)
	if moved.Table.Path != filepath.Join(after, "data", "penguins.csv") {
		t.Errorf("the table is looked for at %s", moved.Table.Path)
	}
}

func TestBadFilesGetAClearMessage(t *testing.T) {
	good := string(contents(t, "testdata/v1/plain.logit"))
	for text, cause := range map[string]string{
		"a,b\n1,2\n": "not a Logitlab model", good[:len(good)/2]: "is damaged",
		strings.Replace(good, `"version": 1`, `"version": 99`, 1):    "newer release",
		strings.Replace(good, `"weights": [`, `"weights": [ 1, `, 1): "is damaged",
	} {
		_, err := store.Load(testkit.File(t, "m.logit", text))
		testkit.Refuses(t, err, cause)
	}
}

func TestAFailedWriteLeavesTheOldFileWhole(t *testing.T) {
	path := testkit.File(t, "kept.csv", "old")
	halfway := func(end func() error) func(io.Writer) error {
		return func(out io.Writer) error {
			_, err := out.Write(make([]byte, 1<<20))
			if string(contents(t, path)) != "old" {
				t.Error("a kill at this point would lose the old file")
			}
			return errors.Join(err, end())
		}
	}
	testkit.Refuses(t, store.WriteFile(path, halfway(func() error { return errors.New("the disk is full") })), "the disk is full")
	testkit.Refuses(t, store.WriteFile(path, halfway(func() error { panic("a slip") })), "a slip")
	testkit.Refuses(t, store.WriteFile(path, halfway(func() error { return nil }), filepath.Join(filepath.Dir(path), ".", "kept.csv")), "not overwritten")
	if left, err := os.ReadDir(filepath.Dir(path)); err != nil || len(left) != 1 || string(contents(t, path)) != "old" {
		t.Errorf("the folder holds %v", left)
	}
}

// Whatever opens must also work in the form, the report and the exports.
func FuzzParse(f *testing.F) {
	for _, path := range fixtures(f) {
		var compact bytes.Buffer
		testkit.Check(f, json.Compact(&compact, contents(f, path)))
		f.Add(compact.Bytes())
		project, err := store.Load(path)
		testkit.Check(f, err)
		again := filepath.Join(f.TempDir(), "again.logit")
		testkit.Check(f, project.Save(again))
		f.Add(contents(f, again))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		project, err := store.Parse(text)
		if err != nil || len(project.Models) == 0 {
			return
		}
		d, err := project.Find("")
		testkit.Check(t, err)
		study.ComparisonTable([]study.Tried{d.Record(), project.Models[0].Record()}, 0)
		answer := explain.Of(d.Model, d.Model.Typical(), d.Cutoff)
		answer.Flip(t.Context())
		if answer.Usable() && (len(answer.Steps()) == 0 || len(answer.Reasons().Parts) > len(d.Model.Inputs)) {
			t.Error("the form cannot explain its answer")
		}
		testkit.Check(t, report.Write(t.Context(), io.Discard, "", d.Study(), d.Settings))
		for _, format := range []export.Format{export.SQL, export.Python, export.Calculator} {
			testkit.Check(t, export.Write(t.Context(), io.Discard, format, d, export.Options{}))
		}
	})
}
