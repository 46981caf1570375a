package table

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
)

// A spreadsheet that opened a CSV with the wrong separator holds each line in one cell, and saves it so.

// isWrapped reports a single column whose cells, the first included, are themselves the lines of a table.
func (h head) isWrapped() bool {
	var lines strings.Builder
	for _, r := range h.records {
		if countFilled(r.cells[1:]) > 0 {
			return false
		}
		lines.WriteString(r.cells[0] + "\n")
	}
	inner := readHead([]byte(lines.String()), true, "")
	if len(inner.records) < 2 || isQuantity(h.records[0].cells[0]) || inner.separator == Spaces || len(inner.records[0].cells) < 2 {
		return false
	}
	uneven := slices.DeleteFunc(slices.Clone(inner.records), func(r record) bool { return len(r.cells) == len(inner.records[0].cells) })
	return 10*len(uneven) <= len(inner.records)
}

// unwrap makes the cells of the text's one column the text itself, each on its own line.
func (r *Reader) unwrap(ctx context.Context, encoding string, separator Separator) (err error) {
	in, err := r.text.open()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, in.Close()) }()
	var text, buffer []byte
	for chunks := (chunker{in: decoded(in, encoding), separator: separator.Byte(), size: chunkBytes}); err == nil; {
		var part chunk
		if part, err = chunks.next(&buffer); err == nil {
			err = errors.Join(ctx.Err(), eachRecord(part, separator, func(line record) {
				whole := line.cells[0]
				if countFilled(line.cells[1:]) > 0 { // the line held the outer separator, and was split at it
					whole = strings.Join(line.cells, string(separator.Byte()))
				}
				text = append(append(append(text, strings.Repeat("\n", line.emptyBefore)...), whole...), '\n')
			}))
		}
	}
	if r.text = FromBytes(r.Source.Name, text); errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
