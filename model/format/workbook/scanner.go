package workbook

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"io"
	"slices"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/xml"

	"logitlab/model/format"
)

// scanner walks the elements of a large part: a sheet, or the shared texts.
//
// No library that reads sheets will do. Excelize and xlsxreader stand on encoding/xml, whose tokens alone
// take longer than calamine needs for the whole job. Besides, excelize's rows end without an error where
// a sheet is damaged, and neither tells a streamed cell's number format. The lexer used here is nine times
// as fast as encoding/xml, but wants its input in memory and checks nothing. So the scanner feeds it a
// piece at a time, and checks that each element is closed.
//
// After child reports true, the caller may read attributes, and must then finish the element: with skip,
// with appendText, or by calling child until it reports false. After an error, nothing more is found.
type scanner struct {
	// name is that of the latest element or attribute, without its prefix, and value is the attribute's.
	// They last until the next call.
	name, value []byte
	err         error

	in io.Reader
	// The lexer has buffer[:cut].
	buffer []byte
	cut    int
	ended  bool
	input  *parse.Input
	lexer  *xml.Lexer

	// open holds the names of the open elements end to end, and starts says where each begins.
	open   []byte
	starts []int
	// inTag tells that attributes may follow, and childless that the start tag closed its own element.
	inTag, childless bool
}

const (
	pieceBytes = 64 << 10
	maxDepth   = 100
)

var (
	errMalformed   = damage("its contents are garbled")
	errCutShort    = damage("it breaks off before its end")
	errCellTooLong = fmt.Errorf("a cell holds more than the limit of %d MB", format.MaxCellBytes>>20)
)

func newScanner(in io.Reader) *scanner {
	s := &scanner{in: in, input: parse.NewInputBytes(nil)}
	s.lexer = xml.NewLexer(s.input)
	return s
}

// fail keeps the first error.
func (s *scanner) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

// refill gives the lexer the next piece, which ends before a tag so as to split none.
func (s *scanner) refill() {
	s.input.Restore()
	s.buffer = s.buffer[:copy(s.buffer, s.buffer[s.cut:])]
	kept := len(s.buffer)
	if kept > format.MaxRowBytes {
		s.fail(errCellTooLong)
		return
	}
	wanted := max(pieceBytes, kept)
	// The lexer needs a spare byte to mark the end.
	s.buffer = slices.Grow(s.buffer, wanted+1)
	n, err := io.ReadFull(s.in, s.buffer[kept:kept+wanted])
	s.buffer = s.buffer[:kept+n]
	s.cut = max(0, bytes.LastIndexByte(s.buffer, '<'))
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		s.ended = true
		s.cut = len(s.buffer)
	} else if err != nil {
		s.fail(err)
	}
	s.input = parse.NewInputBytes(s.buffer[:s.cut])
	s.lexer = xml.NewLexer(s.input)
}

// token returns the next token outside a tag, or ErrorToken at the end.
func (s *scanner) token() xml.TokenType {
	for s.err == nil {
		kind, raw := s.lexer.Next()
		switch {
		case kind == xml.ErrorToken && !errors.Is(s.lexer.Err(), io.EOF):
			s.fail(errMalformed)
		case kind == xml.ErrorToken && s.ended:
			return kind
		case kind == xml.ErrorToken:
			s.refill()
		case !isUnfinished(kind, raw):
			return kind
		case s.ended:
			s.fail(errCutShort)
		case s.input.Err() == nil:
			s.fail(errMalformed)
		default:
			s.cut -= len(raw)
			s.refill()
		}
	}
	return xml.ErrorToken
}

// isUnfinished spots a token that the end of a piece has split, as it can those that may hold a "<".
func isUnfinished(kind xml.TokenType, raw []byte) bool {
	switch kind {
	case xml.EndTagToken:
		return raw[len(raw)-1] != '>'
	case xml.CommentToken:
		return !bytes.HasSuffix(raw, []byte("-->"))
	case xml.CDATAToken:
		return !bytes.HasSuffix(raw, []byte("]]>"))
	}
	return false
}

func withoutPrefix(name []byte) []byte {
	for i, b := range name {
		if b == ':' {
			return name[i+1:]
		}
	}
	return name
}

// attribute moves to the next attribute of the element that child found.
func (s *scanner) attribute() bool {
	if !s.inTag {
		return false
	}
	kind, _ := s.lexer.Next()
	if kind == xml.AttributeToken {
		quoted := s.lexer.AttrVal()
		if isQuoted(quoted) {
			s.name = s.lexer.Text()
			s.value = quoted[1 : len(quoted)-1]
			return true
		}
	}
	s.inTag = false
	s.childless = kind == xml.StartTagCloseVoidToken
	if !s.childless && kind != xml.StartTagCloseToken {
		s.fail(errMalformed)
	}
	return false
}

func isQuoted(value []byte) bool {
	if len(value) < 2 || value[0] != value[len(value)-1] {
		return false
	}
	return value[0] == '"' || value[0] == '\''
}

// next moves to the next thing in the current element. It returns EndTagToken or ErrorToken if there is none.
func (s *scanner) next() xml.TokenType {
	for s.inTag {
		s.attribute()
	}
	if s.childless {
		s.childless = false
		s.leave()
		return xml.EndTagToken
	}
	kind := s.token()
	switch kind {
	case xml.StartTagToken:
		s.enter(s.lexer.Text())
	case xml.EndTagToken:
		if len(s.starts) == 0 || !bytes.Equal(s.leave(), s.lexer.Text()) {
			s.fail(errMalformed)
		}
	case xml.ErrorToken:
		if len(s.starts) > 0 {
			s.fail(errCutShort)
		}
	}
	return kind
}

func (s *scanner) enter(name []byte) {
	if len(s.starts) == maxDepth || len(s.open) > pieceBytes {
		s.fail(errMalformed)
	}
	s.starts = append(s.starts, len(s.open))
	s.open = append(s.open, name...)
	s.name = withoutPrefix(name)
	s.inTag = true
}

// leave closes the current element and returns its name.
func (s *scanner) leave() []byte {
	last := len(s.starts) - 1
	name := s.open[s.starts[last]:]
	s.open = s.open[:s.starts[last]]
	s.starts = s.starts[:last]
	return name
}

// child enters the next child of the current element, or else leaves that element.
func (s *scanner) child() bool {
	for {
		switch s.next() {
		case xml.StartTagToken:
			return s.err == nil
		case xml.EndTagToken, xml.ErrorToken:
			return false
		}
	}
}

// skip finishes the current element.
func (s *scanner) skip() {
	for s.child() {
		s.skip()
	}
}

// skipExtension finishes an element that was not expected. Any but an extension may hide cells.
func (s *scanner) skipExtension() {
	if string(s.name) != "extLst" {
		s.fail(errMalformed)
	}
	s.skip()
}

// children calls use on each child, all of which must have this name, and finishes the current element.
func (s *scanner) children(name string, use func()) {
	for s.child() {
		if string(s.name) == name {
			use()
		} else {
			s.skipExtension()
		}
	}
}

// root enters the outermost element.
func (s *scanner) root() {
	if !s.child() {
		s.fail(errMalformed)
	}
}

// end reads on from the outermost element to the end, which tests the checksum.
func (s *scanner) end() error {
	if s.child() {
		s.fail(errMalformed)
	}
	return s.err
}

// appendText finishes the current element and appends its text to that of a cell.
func (s *scanner) appendText(text []byte) []byte {
	for {
		switch s.next() {
		case xml.TextToken:
			text = append(text, unescapeXML(s.lexer.Text())...)
		case xml.CDATAToken:
			text = append(text, s.lexer.Text()...)
		case xml.StartTagToken:
			s.fail(errMalformed)
		case xml.EndTagToken, xml.ErrorToken:
			return text
		}
		if len(text) > format.MaxCellBytes {
			s.fail(errCellTooLong)
		}
	}
}

func unescapeXML(raw []byte) []byte {
	for _, b := range raw {
		if b == '&' || b == '\r' {
			lines := bytes.ReplaceAll(raw, []byte("\r\n"), []byte("\n"))
			return []byte(html.UnescapeString(string(lines)))
		}
	}
	return raw
}
