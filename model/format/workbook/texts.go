package workbook

import (
	"bytes"
	"context"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"logitlab/model/format"
)

// sharedTexts is the workbook's list of texts, to which cells refer by number. Blank ones are empty.
type sharedTexts struct {
	all  string
	ends []uint32
}

// maxSharedTexts is more than fit in a workbook, unless they are empty.
const maxSharedTexts = format.MaxWorkbookBytes / len("<si><t>a</t></si>")

func (t *sharedTexts) at(index int) string {
	if index == 0 {
		return t.all[:t.ends[0]]
	}
	return t.all[t.ends[index-1]:t.ends[index]]
}

func readSharedTexts(ctx context.Context, parts archive, key string) (sharedTexts, error) {
	if parts[key] == nil {
		return sharedTexts{}, nil
	}
	var all strings.Builder
	var ends []uint32
	err := parts.read(ctx, key, nil, func(in io.Reader) error {
		var text []byte
		s := newScanner(in)
		s.root()
		s.children("si", func() {
			text = appendRichText(s, text[:0])
			if len(bytes.TrimSpace(text)) > 0 {
				all.Write(text)
			}
			ends = append(ends, uint32(all.Len()))
			if len(ends) > maxSharedTexts || all.Len() > format.MaxWorkbookBytes {
				s.fail(errTooLarge)
			}
		})
		return s.end()
	})
	return sharedTexts{all: all.String(), ends: ends}, err
}

// appendRichText joins the runs of a text, and leaves out the guides to its pronunciation.
func appendRichText(s *scanner, text []byte) []byte {
	for s.child() {
		switch string(s.name) {
		case "t":
			start := len(text)
			text = s.appendText(text)
			text = append(text[:start], decodeText(s, text[start:])...)
		case "r":
			text = appendRichText(s, text)
		default:
			s.skip()
		}
	}
	return text
}

// decodeText checks a cell's text, and resolves its escapes.
func decodeText(s *scanner, text []byte) []byte {
	if !utf8.Valid(text) {
		s.fail(errMalformed)
	}
	if !bytes.Contains(text, []byte("_x")) {
		return text
	}
	return []byte(unescapeCodes(string(text)))
}

var escapedCodes = regexp.MustCompile(`(_x[0-9A-Fa-f]{4}_)+`)

// unescapeCodes resolves Excel's own escapes, each of which is a code of UTF-16.
func unescapeCodes(text string) string {
	return escapedCodes.ReplaceAllStringFunc(text, func(run string) string {
		var codes []uint16
		for escape := range slices.Chunk([]byte(run), len("_x000D_")) {
			code, _ := strconv.ParseUint(string(escape[2:6]), 16, 16)
			codes = append(codes, uint16(code))
		}
		return string(utf16.Decode(codes))
	})
}
