package table

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
)

// chunk is a run of whole records, which one core can split while another splits the next.
type chunk struct {
	text []byte
	line int // of its first record, from 1
}

// chunker cuts text into chunks. It also mends line ends and quoting, so that
// the CSV reader never runs two rows together.
type chunker struct {
	in        io.Reader
	separator byte
	size      int
	carried   []byte
	lines     int
	ended     bool
}

// next returns the next chunk, built in the buffer where it fits, or io.EOF.
func (c *chunker) next(buffer *[]byte) (chunk, error) {
	text := append((*buffer)[:0], c.carried...)
	for more := c.size; ; more = len(text) {
		if c.ended && len(text) == 0 {
			return chunk{}, io.EOF
		}
		var err error
		if text, err = c.extend(text, more); err != nil {
			return chunk{}, err
		}
		*buffer = text
		lines := text
		if !c.ended {
			lines = text[:bytes.LastIndexByte(text, '\n')+1]
		}
		mended, used, unclosed := mendQuotes(lines, c.separator)
		switch {
		case used > 0:
			found := chunk{text: mended, line: c.lines + 1}
			c.carried = append(c.carried[:0], text[used:]...)
			c.lines += bytes.Count(mended, []byte{'\n'})
			return found, nil
		case unclosed.at >= 0 && (unclosed.certain || c.ended || len(text) > MaxRowBytes):
			line := c.lines + 1 + bytes.Count(text[:unclosed.at], []byte{'\n'})
			return chunk{}, fmt.Errorf("a quotation mark on line %d is never closed", line)
		case len(text) > MaxRowBytes:
			return chunk{}, rowTooLong(c.lines + 1)
		}
	}
}

func rowTooLong(line int) error {
	return fmt.Errorf("the row on line %d is longer than the limit of %d MB", line, MaxRowBytes>>20)
}

// extend reads more text, and turns each lone carriage return into a line feed.
func (c *chunker) extend(text []byte, more int) ([]byte, error) {
	had := len(text)
	if !c.ended {
		text = slices.Grow(text, more)
		n, err := fill(c.in, text[had:had+more])
		if c.ended = errors.Is(err, io.EOF); err != nil && !c.ended {
			return nil, err
		}
		text = text[:had+n]
	}
	for at := max(0, had-1); ; at++ {
		next := bytes.IndexByte(text[at:], '\r')
		if next < 0 {
			return text, nil
		}
		if at += next; at+1 < len(text) && text[at+1] != '\n' || at+1 == len(text) && c.ended {
			text[at] = '\n'
		}
	}
}
