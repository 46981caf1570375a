package delimited

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"logitlab/model/format"
)

// chunk is a run of whole rows, which one core can split while another splits the next.
type chunk struct {
	text []byte
	line int // of its first row, from 1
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
	for more := c.size; !c.ended || len(text) > 0; more = len(text) {
		var err error
		text, err = c.extend(text, more)
		if err != nil {
			return chunk{}, err
		}
		*buffer = text
		lines := text
		if !c.ended {
			lines = text[:bytes.LastIndexByte(text, '\n')+1]
		}
		mended, used, unclosed := mendQuotes(lines, c.separator)
		if used > 0 {
			found := chunk{text: mended, line: c.lines + 1}
			c.carried = append(c.carried[:0], text[used:]...)
			c.lines += bytes.Count(mended, []byte{'\n'})
			return found, nil
		}
		if err := c.checkUnfinished(text, unclosed); err != nil {
			return chunk{}, err
		}
	}
	return chunk{}, io.EOF
}

// checkUnfinished refuses a row that more text cannot complete.
func (c *chunker) checkUnfinished(text []byte, unclosed unclosedQuote) error {
	tooLong := len(text) > format.MaxRowBytes
	if unclosed.at >= 0 && (unclosed.certain || c.ended || tooLong) {
		line := c.lines + 1 + bytes.Count(text[:unclosed.at], []byte{'\n'})
		return fmt.Errorf("a quotation mark on line %d is never closed", line)
	}
	if tooLong {
		return rowTooLong(c.lines + 1)
	}
	return nil
}

func rowTooLong(line int) error {
	return fmt.Errorf("the row on line %d is longer than the limit of %d MB", line, format.MaxRowBytes>>20)
}

// extend reads more text, and turns each lone carriage return into a line feed.
func (c *chunker) extend(text []byte, more int) ([]byte, error) {
	had := len(text)
	if !c.ended {
		text = slices.Grow(text, more)
		n, err := fill(c.in, text[had:had+more])
		c.ended = errors.Is(err, io.EOF)
		if err != nil && !c.ended {
			return nil, err
		}
		text = text[:had+n]
	}
	for at := max(0, had-1); ; at++ {
		next := bytes.IndexByte(text[at:], '\r')
		if next < 0 {
			return text, nil
		}
		at += next
		isLast := at+1 == len(text)
		if isLast && c.ended || !isLast && text[at+1] != '\n' {
			text[at] = '\n'
		}
	}
}
