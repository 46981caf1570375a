package delimited

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/format"
)

// IsWrapped reports a single column whose cells, the first included, are themselves the lines of a table.
// A spreadsheet that opened a CSV with the wrong separator holds it so, and saves it so.
func IsWrapped(rows []format.Row) bool {
	var lines bytes.Buffer
	for _, row := range rows {
		if cell.CountFilled(row.Texts[1:]) > 0 || row.Type(0) != format.Text {
			return false
		}
		lines.WriteString(row.Texts[0] + "\n")
	}
	inner := headOf(lines.Bytes(), "")
	if len(inner.rows) < 2 || inner.separator == format.Spaces {
		return false
	}
	first, width := rows[0].Texts[0], len(inner.rows[0].Texts)
	if width < 2 || cell.IsNumber(first) || cell.IsDate(first) {
		return false
	}
	uneven := 0
	for _, row := range inner.rows {
		if len(row.Texts) != width {
			uneven++
		}
	}
	return 10*uneven <= len(inner.rows)
}

// Unwrap returns the table whose lines are the cells of a file's one column.
func Unwrap(ctx context.Context, outer format.File) (format.File, error) {
	text, err := linesOf(ctx, outer)
	if err != nil {
		return nil, err
	}
	opened, err := open(ctx, format.FromBytes("", text), format.Choices{Encoding: "utf-8"}, nil)
	if err != nil {
		return nil, err
	}
	inner := opened.(*file)
	facts := outer.Facts()
	facts.MostRows = inner.facts.MostRows
	facts.Head = inner.facts.Head
	facts.Separator = inner.facts.Separator
	facts.Wrapped = true
	inner.facts = facts
	return inner, nil
}

func linesOf(ctx context.Context, outer format.File) (_ []byte, err error) {
	rows, err := outer.Rows()
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	var text bytes.Buffer
	separator := string(outer.Facts().Separator.Byte())
	write := func(row format.Row) {
		row.Spell()
		line := row.Text(0)
		if cell.CountFilled(row.Texts) > 1 { // the line held the outer separator, and was split at it
			line = strings.Join(row.Texts, separator)
		}
		text.WriteString(strings.Repeat("\n", row.EmptyBefore) + line + "\n")
	}
	var buffer []byte
	for ctx.Err() == nil {
		batch, err := rows.Next(&buffer)
		if errors.Is(err, io.EOF) {
			return text.Bytes(), nil
		}
		if err == nil {
			err = batch(write)
		}
		if err != nil {
			return nil, err
		}
	}
	return nil, ctx.Err()
}
