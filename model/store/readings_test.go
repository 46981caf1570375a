package store_test

import (
	"math"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"logitlab/model/format"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/score"
	"logitlab/model/store"
	"logitlab/model/testkit"
)

// Expected values: what release 1.0.0 predicted, told the decimal mark again. It saved these made-up files too.
func TestVersion1ModelsReadCellsAsTheyLearnedThem(t *testing.T) {
	for _, name := range []string{"shares", "incomes"} {
		stem := filepath.Join("testdata", "readings-v1", name)
		d, err := store.LoadModel(stem+store.Extension, "")
		testkit.Check(t, err)
		source := format.FromFile(d.Table.Path)
		job, err := score.Open(t.Context(), d.Model, d.Cutoff, source, read.Options{}, nil)
		testkit.Check(t, err)
		scored, err := job.Collect(t.Context(), nil)
		testkit.Check(t, err)
		expected, err := testkit.Table(t, string(contents(t, stem+".expected.csv"))).Column("probability")
		testkit.Check(t, err)
		for row, want := range expected.Numbers {
			got, _ := strconv.ParseFloat(scored.Cell(row, job.Added()), 64)
			testkit.Near(t, name, got, want, 1e-12)
		}
		file, err := read.Table(t.Context(), source, d.Import, nil)
		testkit.Check(t, err)
		again := testkit.Fit(t, file.Table, d.Spec)
		if !d.Table.Matches(file.Table) || math.Abs(again.Training.Cost-d.Model.Training.Cost) > 1e-12 {
			t.Errorf("%s does not train again as it did", name)
		}
	}
}

func TestATestFileIsReadAsTheTableWas(t *testing.T) {
	training := testkit.Read(t, "a.csv", "seen,box,race,gone\n25/01/2024,x,1,1\n02/03/2024,,2,2\n03/03/2024,x,2,3\n")
	label := "Gone"
	settings := store.Settings{Steps: []prepare.Step{
		{Action: prepare.Exclude, Rows: []int{1}},
		{Action: prepare.Label, Labels: []prepare.Labelling{{Column: "gone", Label: &label}}},
		{Action: prepare.Rename, Column: "gone", Name: "went"},
		{Action: prepare.Rename, Column: "seen", Name: "date"},
	}}
	test, err := settings.TestReader(training)(t.Context(), testkit.File(t, "b.csv", "seen,box,race\n01/02/2024,,1\n"))
	testkit.Check(t, err)
	date, box := test.Columns[0], test.Columns[1]
	if date.Name != "date" || date.Cell(0) != "2024-02-01" || date.Doubt != nil || box.Cell(0) != "no" {
		t.Errorf("got %s and %s", date.Cell(0), box.Cell(0))
	}
}

func TestAReadOnlyFileIsNotReplaced(t *testing.T) {
	path := testkit.File(t, "kept.csv", "old")
	testkit.Check(t, os.Chmod(path, 0o400))
	testkit.Refuses(t, store.WriteBytes(path, []byte("new")), "kept.csv is read-only")
	if string(contents(t, path)) != "old" {
		t.Error("it was replaced")
	}
}

func TestAFileBehindADescriptorIsNotReplaced(t *testing.T) {
	log, err := os.OpenFile(testkit.File(t, "log.txt", "old"), os.O_APPEND|os.O_WRONLY, 0)
	testkit.Check(t, err)
	defer func() { testkit.Check(t, log.Close()) }()
	path := "/dev/fd/" + strconv.Itoa(int(log.Fd()))
	if !store.IsFile(path) {
		t.Skip("this system has no /dev/fd")
	}
	testkit.Refuses(t, store.WriteBytes(path, []byte("new")), "an open stream")
	if !store.IsStream(path, log) || store.IsStream(path, os.Stdin) || string(contents(t, log.Name())) != "old" {
		t.Error("the stream is mistaken")
	}
}
