// Package formattest reads files through the format contract, for the tests of the formats that declare their
// variables. It holds every file that it reads to that contract.
package formattest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"golang.org/x/sync/errgroup"

	"logitlab/model/format"
	"logitlab/model/phrase"
)

// Table is all that a file yields.
type Table struct {
	format.Facts
	// Rows holds each cell as Spell writes it.
	Rows [][]string
}

var typeNames = map[format.Type]string{
	format.Number: "number", format.Percent: "percent", format.Date: "date",
	format.Duration: "minutes", format.Truth: "truth",
}

// Spell writes a text as it is, and another cell as its type and number, such as "date 0.5".
func Spell(text string, value format.Value) string {
	if value.Type == format.Text {
		return text
	}
	return typeNames[value.Type] + " " + phrase.Exact(value.Number)
}

// Fixture returns the bytes of a file in testdata.
func Fixture(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Split passes a file's rows to use from all cores, as the column builder does. It gives each goroutine a use.
func Split(file format.File, newUse func() func(format.Row)) error {
	rows, err := file.Rows()
	if err != nil {
		return err
	}
	var turn sync.Mutex
	group, ctx := errgroup.WithContext(context.Background())
	for range runtime.GOMAXPROCS(0) {
		use := newUse()
		group.Go(func() error {
			var buffer []byte
			for ctx.Err() == nil {
				turn.Lock()
				batch, err := rows.Next(&buffer)
				turn.Unlock()
				if err == nil {
					err = batch(use)
				}
				if errors.Is(err, io.EOF) {
					break
				}
				if err != nil {
					return err
				}
			}
			return nil
		})
	}
	err = group.Wait()
	if err == nil && rows.Share() != 1 {
		err = fmt.Errorf("%w: the share at the end is %v", errContract, rows.Share())
	}
	return errors.Join(err, rows.Close())
}

var (
	errContract = errors.New("the contract is broken")
	errTooMany  = errors.New("too many cells for a test")
)

// mostCells spares a fuzz test the files that rightly unpack to huge tables.
const mostCells = 2_000_000

// Try reads a file, or returns its refusal.
func Try(t testing.TB, kind format.Format, data []byte, choices format.Choices) (*Table, error) {
	t.Helper()
	file, err := kind.Open(context.Background(), format.FromBytes("table", data), choices, nil)
	if err != nil {
		return nil, err
	}
	table := &Table{Facts: file.Facts()}
	checkFacts(t, table.Facts)
	if table.MostRows*len(table.Variables) > mostCells {
		return nil, errTooMany
	}
	table.Rows = make([][]string, table.MostRows)
	err = Split(file, func() func(format.Row) {
		return func(row format.Row) { table.Rows[row.Line-1] = spellRow(t, table.Variables, row) }
	})
	if errors.Is(err, errContract) {
		t.Error(err)
	}
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(table.Rows, func(row []string) bool { return row == nil }) {
		t.Error("a row was not passed on")
	}
	return table, nil
}

func checkFacts(t testing.TB, facts format.Facts) {
	t.Helper()
	if err := format.CheckShape(facts.MostRows, len(facts.Variables)); err != nil || len(facts.Variables) == 0 {
		t.Fatalf("opened %d rows of %d columns", facts.MostRows, len(facts.Variables))
	}
	for _, v := range facts.Variables {
		if !utf8.ValidString(v.Name) || !utf8.ValidString(v.Label) {
			t.Errorf("the name %q or the label %q is not UTF-8", v.Name, v.Label)
		}
		if v.MissingRange != nil && !(isFinite(v.MissingRange[0]) && isFinite(v.MissingRange[1])) {
			t.Errorf("%s has the missing range %v", v.Name, *v.MissingRange)
		}
	}
}

func isFinite(number float64) bool { return !math.IsNaN(number) && !math.IsInf(number, 0) }

// spellRow then spoils the row, as the contract lets it.
func spellRow(t testing.TB, variables []format.Variable, row format.Row) []string {
	spelt := make([]string, len(variables))
	for i, v := range variables {
		text := row.Texts[i]
		value := row.Values[i]
		isText := value == format.Value{} && utf8.ValidString(text)
		isTyped := value.Type == v.Type && text == "" && isFinite(value.Number)
		if !isText && !isTyped {
			t.Errorf("row %d of %s holds %q and %v", row.Line, v.Name, text, value)
		}
		spelt[i] = Spell(text, value)
		row.Texts[i] = "spoilt"
		row.Values[i] = format.Value{Type: format.Truth, Number: -1}
	}
	return spelt
}

// Read reads a file that must be recognised and sound.
func Read(t testing.TB, kind format.Format, data []byte) *Table {
	t.Helper()
	if !kind.Recognises(data[:min(len(data), 512)]) {
		t.Errorf("the file is not recognised as %s", kind.Name)
	}
	table, err := Try(t, kind, data, format.Choices{})
	if err != nil {
		t.Fatal(err)
	}
	return table
}

// Refuses checks that a file is refused with an error that names a cause.
func Refuses(t testing.TB, kind format.Format, data []byte, cause string) {
	t.Helper()
	_, err := Try(t, kind, data, format.Choices{})
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("a file of %d bytes gave the error %v, want one with %q", len(data), err, cause)
	}
}
