// Package workbook reads one sheet of an Excel workbook (.xlsx or .xlsm) as a grid of typed cells.
//
// A sheet lists its merged cells after its rows, and its checksum comes last of all. So Open reads the
// whole sheet, once, into a compact form, and each pass over the rows only unfolds that.
package workbook

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"logitlab/model/format"
	"logitlab/model/phrase"
)

// Format is the Excel workbook. It recognises any zip archive, since the first bytes tell no more.
var Format = format.Format{
	Name:           "an Excel workbook",
	Endings:        []string{".xlsx", ".xlsm"},
	ReadsOnOpening: true,
	Recognises:     isZip,
	Open:           open,
}

// ErrNotAWorkbook refuses a zip archive in which no workbook can be found.
var ErrNotAWorkbook = errors.New("the file is a zip archive or a damaged workbook")

// sampleRows is the number of rows that show which sheet holds the table.
const sampleRows = 200

func isZip(start []byte) bool {
	const firstEntry, emptyArchive = "PK\x03\x04", "PK\x05\x06"
	return bytes.HasPrefix(start, []byte(firstEntry)) || bytes.HasPrefix(start, []byte(emptyArchive))
}

func open(
	ctx context.Context, source *format.Source, choices format.Choices, progress format.Progress,
) (format.File, error) {
	stored, err := source.Open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = stored.Close() }()
	b, err := openBook(ctx, stored.SectionReader)
	if err != nil {
		return nil, nameDamage(err, "the workbook")
	}
	var chosen tab
	if choices.Sheet == "" {
		chosen, err = b.likeliestTab(ctx)
	} else {
		chosen, err = b.namedTab(choices.Sheet)
	}
	if err != nil {
		return nil, err
	}
	s, err := b.readSheet(ctx, chosen, progress)
	if err != nil {
		return nil, err
	}
	return newGrid(s, b.tabNames())
}

func (b *book) tabNames() []string {
	names := make([]string, len(b.tabs))
	for i, t := range b.tabs {
		names[i] = t.name
	}
	return names
}

// namedTab ignores letter case and surrounding spaces, unless a name matches exactly.
func (b *book) namedTab(name string) (tab, error) {
	names := b.tabNames()
	at := slices.Index(names, name)
	if at < 0 {
		at = slices.IndexFunc(names, func(other string) bool {
			return strings.EqualFold(strings.TrimSpace(other), strings.TrimSpace(name))
		})
	}
	if at < 0 {
		return tab{}, fmt.Errorf("there is no sheet %s; the sheets are %s", phrase.Quoted(name), phrase.List(names))
	}
	return b.tabs[at], nil
}

// likeliestTab returns the first visible sheet that is nearly as full as any.
// A damaged one is not passed over, since it may be the one that held the table.
func (b *book) likeliestTab(ctx context.Context) (tab, error) {
	candidates := slices.DeleteFunc(slices.Clone(b.tabs), func(t tab) bool { return t.hidden || t.chart })
	switch len(candidates) {
	case 0:
		return b.tabs[0], nil
	case 1:
		return candidates[0], nil
	}
	cells := make([]int, len(candidates))
	for i, t := range candidates {
		sample := sheetReader{book: b, mostRows: sampleRows}
		if err := sample.read(ctx, t, nil); err != nil {
			return tab{}, err
		}
		cells[i] = sample.sheet.cells
	}
	most := slices.Max(cells)
	return candidates[slices.IndexFunc(cells, func(n int) bool { return 4*n >= most })], nil
}

// damage says what is wrong with a part of a workbook. It completes "the sheet is damaged: ...".
type damage string

func (d damage) Error() string { return string(d) }

func damagef(pattern string, values ...any) error { return damage(fmt.Sprintf(pattern, values...)) }

// nameDamage makes a sentence of a damage, and leaves other errors as they are.
func nameDamage(err error, subject string) error {
	if cause, ok := errors.AsType[damage](err); ok {
		return fmt.Errorf("%s is damaged: %w", subject, cause)
	}
	return err
}
