package formattest

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"logitlab/model/format"
)

// Column is what a test expects of a column.
type Column struct {
	format.Variable
	// Cells holds each as Spell writes it.
	Cells []string
}

// Cells returns those of a column.
func (table *Table) Cells(column int) []string {
	var cells []string
	for _, row := range table.Rows {
		cells = append(cells, row[column])
	}
	return cells
}

// Is checks all of a table's columns.
func (table *Table) Is(t testing.TB, want ...Column) {
	t.Helper()
	if len(table.Variables) != len(want) {
		t.Fatalf("got %d columns, want %d: %v", len(table.Variables), len(want), table.Variables)
	}
	for i, column := range want {
		if !reflect.DeepEqual(table.Variables[i], column.Variable) {
			t.Errorf("got %+v, want %+v", table.Variables[i], column.Variable)
		}
		if cells := table.Cells(i); !slices.Equal(cells, column.Cells) {
			t.Errorf("%s holds %.80q, want %.80q", column.Name, cells, column.Cells)
		}
	}
}

// Replaced returns a copy of a file in which the first run of some bytes is replaced.
func Replaced(t testing.TB, data []byte, old, replacement string) []byte {
	t.Helper()
	if !bytes.Contains(data, []byte(old)) {
		t.Fatalf("the file does not hold %q", old)
	}
	return bytes.Replace(data, []byte(old), []byte(replacement), 1)
}

// Patched returns a copy of a file with other bytes at an offset.
func Patched(data []byte, offset int, patch string) []byte {
	patched := bytes.Clone(data)
	copy(patched[offset:], patch)
	return patched
}

// Fuzz starts from the small fixtures that match a pattern. Any file must be refused, or keep the contract.
func Fuzz(f *testing.F, kind format.Format, pattern string, more ...[]byte) {
	const largestSeed = 16 << 10
	paths, err := filepath.Glob(filepath.Join("testdata", pattern))
	if err != nil || len(paths) == 0 {
		f.Fatalf("no fixtures match %s", pattern)
	}
	for _, path := range paths {
		more = append(more, Fixture(f, filepath.Base(path)))
	}
	for _, data := range more {
		if len(data) <= largestSeed {
			f.Add(data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		kind.Recognises(data)
		if _, err := Try(t, kind, data, format.Choices{}); err != nil && err.Error() == "" {
			t.Error("the refusal names no cause")
		}
	})
}

// Benchmark times the opening of a file on disk, and a pass over its rows on all cores.
func Benchmark(b *testing.B, kind format.Format, data []byte) {
	path := filepath.Join(b.TempDir(), "table")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		b.Fatal(err)
	}
	b.SetBytes(int64(len(data)))
	b.ReportAllocs()
	for b.Loop() {
		file, err := kind.Open(context.Background(), format.FromFile(path), format.Choices{}, nil)
		if err == nil {
			err = Split(file, func() func(format.Row) { return func(format.Row) {} })
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
