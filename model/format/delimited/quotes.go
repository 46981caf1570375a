package delimited

import "bytes"

// unclosedQuote is where a quoted cell opens and does not close; at is -1 if
// there is none. Unless it is certain, more text may yet close it.
type unclosedQuote struct {
	at      int
	certain bool
}

// mendQuotes returns the whole records at the start of text as well-formed
// CSV, and how much of text they took. It drops spaces around a quoted cell
// and doubles stray quotation marks inside one.
func mendQuotes(text []byte, separator byte) (mended []byte, used int, unclosed unclosedQuote) {
	q := quoteScanner{text: text, separator: separator}
	// The start of the current record, in text and in the mended text.
	recordStart, mendedStart := 0, 0
	for at := 0; ; {
		open := q.nextQuote(at)
		if open < 0 {
			return q.result(), len(text), unclosedQuote{at: -1}
		}
		if newline := bytes.LastIndexByte(text[at:open], '\n'); newline >= 0 {
			recordStart = at + newline + 1
			mendedStart = len(q.mended) + recordStart - q.copied
		}
		start, opens := q.cellStart(open)
		if !opens {
			at = open + 1
			continue
		}
		at, unclosed = q.quotedCell(start, open)
		if unclosed.at >= 0 {
			return q.result()[:mendedStart], recordStart, unclosed
		}
	}
}

type quoteScanner struct {
	text      []byte
	separator byte
	// mended replaces text[:copied].
	mended []byte
	copied int
}

func (q *quoteScanner) result() []byte {
	if q.copied == 0 {
		return q.text
	}
	return append(q.mended, q.text[q.copied:]...)
}

func (q *quoteScanner) nextQuote(from int) int {
	if at := bytes.IndexByte(q.text[from:], '"'); at >= 0 {
		return from + at
	}
	return -1
}

func (q *quoteScanner) isBoundary(b byte) bool {
	return b == q.separator || b == '\n' || b == '\r' || b == '\t' && q.separator == ' '
}

// cellStart reports whether only spaces stand between a cell's start and the position.
func (q *quoteScanner) cellStart(at int) (int, bool) {
	for ; at > 0 && !q.isBoundary(q.text[at-1]); at-- {
		if q.text[at-1] != ' ' {
			return at, false
		}
	}
	return at, true
}

// cellEnd reports whether only spaces stand between the position and a cell's end.
func (q *quoteScanner) cellEnd(at int) (int, bool) {
	for ; at < len(q.text) && !q.isBoundary(q.text[at]); at++ {
		if q.text[at] != ' ' {
			return at, false
		}
	}
	return at, true
}

// quotedCell passes over the cell that opens with a quotation mark, and returns its end.
func (q *quoteScanner) quotedCell(start, open int) (int, unclosedQuote) {
	closing := q.nextQuote(open + 1)
	for closing >= 0 && closing+1 < len(q.text) && q.text[closing+1] == '"' {
		closing = q.nextQuote(closing + 2)
	}
	if closing < 0 {
		return 0, unclosedQuote{at: open}
	}
	end, closes := q.cellEnd(closing + 1)
	switch {
	case closes && start == open && end == closing+1:
	case closes:
		q.replace(start, end, q.text[open+1:closing])
	case bytes.IndexByte(q.text[open:closing], '\n') >= 0:
		return 0, unclosedQuote{at: open, certain: true}
	default:
		end = q.strayQuotes(start, open, closing)
	}
	return end, unclosedQuote{at: -1}
}

// strayQuotes mends a cell such as "Big" Joe or "a "big, red" hat", and returns its end.
func (q *quoteScanner) strayQuotes(start, open, stray int) int {
	end := stray + 1
	// A mark that follows a space opens an inner quotation, which may hold separators.
	inner := q.text[stray-1] == ' '
	for ; end < len(q.text) && q.text[end] != '\n' && q.text[end] != '\r'; end++ {
		if q.text[end] == '"' {
			inner = false
		} else if !inner && q.isBoundary(q.text[end]) {
			break
		}
	}
	cell := bytes.TrimRight(q.text[open:end], " ")
	if cell[len(cell)-1] == '"' {
		cell = cell[1 : len(cell)-1]
	}
	q.replace(start, end, bytes.ReplaceAll(cell, []byte(`"`), []byte(`""`)))
	return end
}

func (q *quoteScanner) replace(start, end int, contents []byte) {
	q.mended = append(append(q.mended, q.text[q.copied:start]...), '"')
	q.mended = append(append(q.mended, contents...), '"')
	q.copied = end
}
