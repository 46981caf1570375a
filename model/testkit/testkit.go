// Package testkit makes the tables and models that tests start from.
package testkit

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/format"
	"logitlab/model/jobs"
	"logitlab/model/read"
	"logitlab/model/study"
	"logitlab/model/table"
	"logitlab/resources"
)

// Check stops a test at an error.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Refuses checks that there is an error, and that it names its cause.
func Refuses(t testing.TB, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got the error %v, want one that says %q", err, cause)
	}
}

// Near checks a number to a tolerance, which is relative for numbers above 1.
func Near[F ~float64](t testing.TB, name string, got F, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(float64(got)-want) <= tolerance*max(1, math.Abs(want))) {
		t.Errorf("%s = %v, want %v", name, float64(got), want)
	}
}

// Table reads some text as a table.
func Table(t testing.TB, text string) *table.Table {
	t.Helper()
	return Read(t, "table.csv", text).Table
}

// Read reads the contents of a file with a name.
func Read(t testing.TB, name, contents string) *read.File {
	t.Helper()
	file, err := read.Table(t.Context(), format.FromBytes(name, []byte(contents)), read.Options{}, nil)
	Check(t, err)
	return file
}

// Sample reads a bundled sample.
func Sample(t testing.TB, name string) *table.Table {
	t.Helper()
	return Table(t, string(resources.Sample(name)))
}

// File writes some text into a new folder, and returns its path.
func File(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	Check(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// Fit trains a model.
func Fit(t testing.TB, data *table.Table, spec model.Spec) *model.Fit {
	t.Helper()
	fit, err := model.Train(t.Context(), data, spec, nil)
	Check(t, err)
	return fit
}

// Study trains a model and works out all its results.
func Study(t testing.TB, data *table.Table, spec model.Spec) *study.Study {
	t.Helper()
	s, err := study.Begin(t.Context(), Fit(t, data, spec))
	Check(t, err)
	s, err = s.Finish(t.Context(), study.Plan{}, new(jobs.Meter), nil)
	Check(t, err)
	return s
}

// MadeUp returns a seeded table's text. Its numbers x1, x2, ... and its category group bear on the targets y (two classes)
// and grade (1 to 3) with the given strength. Its column count holds 1 to 3.
func MadeUp(seed uint64, rows, numbers int, strength float64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	text := []byte(strings.Join(Numbers(numbers), ",") + ",group,count,grade,y\n")
	for range rows {
		group := random.IntN(4)
		score := 0.4 * (float64(group) - 1.5)
		for j := range numbers {
			x := random.NormFloat64()
			score += x * float64(1-2*(j%2)) / float64(1+j)
			text = fmt.Appendf(text, "%.4f,", float64(j)+x*float64(1+j%3))
		}
		luck := random.Float64()
		score = strength*score + math.Log(luck/(1-luck))
		text = fmt.Appendf(text, "%s,%d,%d,%s\n", []string{"east", "north", "south", "west"}[group], 1+random.IntN(3),
			int(min(max(math.Floor(score/1.5+2.5), 1), 3)), map[bool]string{true: "yes", false: "no"}[score > 0])
	}
	return string(text)
}

// Numbers names the numbers of a made-up table, and then any others.
func Numbers(count int, others ...string) (names []string) {
	for j := range count {
		names = append(names, fmt.Sprint("x", j+1))
	}
	return append(names, others...)
}
