package delimited

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/format"
)

// head is the start of a file, split into the rows that are not blank.
type head struct {
	separator format.Separator
	rows      []format.Row
	// declared tells that the first line, such as "sep=;", names the separator.
	declared bool
	// err is what ended the rows early.
	err error
}

const (
	headBytes = 128 << 10
	headChunk = 16 << 10
)

// headOf splits the start of a file at the chosen separator, or at the one that fits it best.
func headOf(text []byte, chosen format.Separator) head {
	declared := declaredSeparator(text)
	known := cmp.Or(chosen, declared)
	if known == "" {
		return bestHead(text)
	}
	found := splitHead(text, known)
	if declared != "" && len(found.rows) > 0 {
		found.declared = true
		found.rows = found.rows[1:]
	}
	return found
}

func bestHead(text []byte) head {
	isAbsent := func(s format.Separator) bool { return bytes.IndexByte(text, s.Byte()) < 0 }
	var best head
	bestFit := 0.0
	for _, separator := range format.Separators {
		if isAbsent(separator) || separator == format.Spaces && best.isPlainTable() {
			continue
		}
		candidate := splitHead(text, separator)
		if fit := candidate.fit(); fit > bestFit+1e-9 {
			best, bestFit = candidate, fit
		}
	}
	if bestFit > 0 && !best.isOneColumnOfNumbers() {
		return best
	}
	// There is one column, so any separator that the text lacks will do.
	if isAbsent(format.Comma) {
		return splitHead(text, format.Comma)
	}
	return splitHead(text, format.Separators[max(0, slices.IndexFunc(format.Separators, isAbsent))])
}

func declaredSeparator(text []byte) format.Separator {
	line := bytes.TrimPrefix(text[:min(len(text), 8)], []byte(`"`))
	if len(line) < 5 || !bytes.EqualFold(line[:4], []byte("sep=")) {
		return ""
	}
	return format.SeparatorOf(line[4])
}

func splitHead(text []byte, separator format.Separator) head {
	found := head{separator: separator}
	keep := func(row format.Row) {
		if row.FirstFilled() >= 0 && len(found.rows) < format.HeadRows {
			found.rows = append(found.rows, row.Clone())
		}
	}
	chunks := chunker{in: bytes.NewReader(text), separator: separator.Byte(), size: headChunk}
	var buffer []byte
	for found.err == nil && len(found.rows) < format.HeadRows {
		part, err := chunks.next(&buffer)
		if errors.Is(err, io.EOF) {
			break
		}
		found.err = cmp.Or(err, eachRow(part, separator, keep))
	}
	return found
}

// fit is between 0 and 1: high where the rows are equally wide and their
// cells look whole, and 0 where the separator hardly splits anything.
func (h head) fit() float64 {
	_, equal := format.UsualWidth(h.rows)
	var rows, split, cells, wholeness float64
	for _, row := range h.rows {
		if row.IsComment() {
			continue
		}
		rows++
		if len(row.Texts) == 1 {
			continue
		}
		split++
		for _, text := range row.Texts[:min(len(row.Texts), 30)] {
			cells++
			wholeness += h.wholeness(text)
		}
	}
	isProse := h.separator == format.Spaces && float64(equal) < 0.7*rows
	if split == 0 || split < 0.25*rows || isProse {
		return 0
	}
	return (split + float64(equal)) / (2 * rows) * wholeness / cells
}

func (h head) wholeness(text string) float64 {
	text = strings.TrimSpace(text)
	switch {
	case !strings.ContainsAny(text, format.SeparatorBytes) || cell.IsNumber(text):
		return 1
	case strings.ContainsAny(text, "\t;|"), h.separator == format.Spaces:
		return 0.3
	case strings.Contains(text, ","):
		return 0.7
	}
	return 0.9
}

// isPlainTable recognises equally wide rows that start with a row of words.
// The space in "grade 10,1" below such a header is part of a cell, though 10,1 could be a number.
func (h head) isPlainTable() bool {
	width, equal := format.UsualWidth(h.rows)
	if equal == 0 || float64(equal) < 0.8*float64(len(h.rows)) {
		return false
	}
	first := slices.IndexFunc(h.rows, func(row format.Row) bool { return len(row.Texts) == width })
	words := strings.Fields(strings.Join(h.rows[first].Texts, " "))
	return !slices.ContainsFunc(words, cell.IsNumber)
}

// isOneColumnOfNumbers recognises a single name above numbers such as 1,5.
func (h head) isOneColumnOfNumbers() bool {
	if h.separator != format.Comma || len(h.rows) < 2 || len(h.rows[0].Texts) > 1 {
		return false
	}
	return !slices.ContainsFunc(h.rows[1:], func(row format.Row) bool {
		return !cell.IsNumber(strings.Join(row.Texts, ","))
	})
}

func (h head) checkIsText() error {
	isBinary := func(text string) bool { return len(text) > 2 && strings.Count(text, "\x00") > len(text)/4 }
	if len(h.rows) > 0 && slices.ContainsFunc(h.rows[0].Texts, isBinary) {
		return errors.New("the file is not text, or is UTF-16 without its mark, in which case choose that encoding")
	}
	return nil
}
