package table

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"
)

// head is the start of a file, split into the records that are not blank.
type head struct {
	separator Separator
	records   []record
	// declared tells that the first line, such as "sep=;", names the separator.
	declared bool
	// err is what ended the records early.
	err error
}

// The head holds enough records for guessing, within a bound on its bytes.
const (
	headRecords = 400
	headBytes   = 1 << 20
	headChunk   = 16 << 10
)

// readHead splits the start of a file at the chosen separator, or at the one that fits it best.
// If the file goes on after text, its last line is left out.
func readHead(text []byte, whole bool, chosen Separator) head {
	if !whole {
		text = text[:bytes.LastIndexAny(text, "\r\n")+1]
	}
	declared, isDeclared := declaredSeparator(text)
	candidates := Separators
	if known := cmp.Or(chosen, declared); known != "" {
		candidates = []Separator{known}
	}
	best, bestScore := head{separator: Comma}, 0.0
	for _, separator := range candidates {
		if len(candidates) > 1 && bytes.IndexByte(text, separator.Byte()) < 0 {
			continue
		}
		candidate := splitHead(text, separator)
		if score := candidate.fit(); score > bestScore+1e-9 || len(candidates) == 1 {
			best, bestScore = candidate, score
		}
	}
	if len(candidates) > 1 && (bestScore == 0 || best.isOneColumnOfNumbers()) {
		// One column: any separator that the text lacks will do.
		absent := slices.IndexFunc(Separators, func(s Separator) bool { return bytes.IndexByte(text, s.Byte()) < 0 })
		if best.separator = Comma; bytes.IndexByte(text, ',') >= 0 {
			best.separator = Separators[max(0, absent)]
		}
		best = splitHead(text, best.separator)
	}
	if best.declared = isDeclared; isDeclared && len(best.records) > 0 {
		best.records = best.records[1:]
	}
	return best
}

func declaredSeparator(text []byte) (Separator, bool) {
	line := text[:min(len(text), 8)]
	line = bytes.TrimPrefix(line, []byte(`"`))
	if len(line) < 5 || !bytes.EqualFold(line[:4], []byte("sep=")) {
		return "", false
	}
	if at := strings.IndexByte(separatorBytes, line[4]); at >= 0 {
		return Separators[at], true
	}
	return "", false
}

func splitHead(text []byte, separator Separator) head {
	found := head{separator: separator}
	chunks := chunker{in: bytes.NewReader(text), separator: separator.Byte(), size: headChunk}
	var buffer []byte
	for found.err == nil && len(found.records) < headRecords {
		var part chunk
		if part, found.err = chunks.next(&buffer); found.err == nil {
			found.err = eachRecord(part, separator, func(r record) {
				if r.cells = slices.Clone(r.cells); firstFilled(r.cells) >= 0 && len(found.records) < headRecords {
					found.records = append(found.records, r)
				}
			})
		}
	}
	if errors.Is(found.err, io.EOF) {
		found.err = nil
	}
	return found
}

// width returns the commonest number of cells above one, and how many records have it.
func (h head) width() (width, records int) {
	counts := map[int]int{}
	width = 1
	for _, r := range h.records {
		if n := len(r.cells); n > 1 && !r.isComment() {
			if counts[n]++; counts[n] >= records {
				width, records = n, counts[n]
			}
		}
	}
	return width, records
}

// fit is between 0 and 1: high where the records are equally wide and their
// cells look whole, and 0 where the separator hardly splits anything.
func (h head) fit() float64 {
	_, equal := h.width()
	var records, split, cells, wholeness float64
	for _, r := range h.records {
		if r.isComment() {
			continue
		}
		if records++; len(r.cells) == 1 {
			continue
		}
		split++
		for _, cell := range r.cells[:min(len(r.cells), 30)] {
			cells++
			wholeness += h.wholeness(cell)
		}
	}
	if split == 0 || split < 0.25*records || h.separator == Spaces && float64(equal) < 0.7*records {
		return 0
	}
	return (split + float64(equal)) / (2 * records) * wholeness / cells
}

func (h head) wholeness(cell string) float64 {
	cell = strings.TrimSpace(cell)
	switch {
	case !strings.ContainsAny(cell, separatorBytes) || IsNumber(cell):
		return 1
	case strings.ContainsAny(cell, "\t;|"), h.separator == Spaces:
		return 0.3
	case strings.Contains(cell, ","):
		return 0.7
	}
	return 0.9
}

// isOneColumnOfNumbers recognises a single name above numbers such as 1,5.
func (h head) isOneColumnOfNumbers() bool {
	if h.separator != Comma || len(h.records) < 2 || len(h.records[0].cells) > 1 {
		return false
	}
	return !slices.ContainsFunc(h.records[1:], func(r record) bool { return !IsNumber(strings.Join(r.cells, ",")) })
}
