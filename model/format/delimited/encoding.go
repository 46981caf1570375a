package delimited

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"logitlab/model/phrase"
)

// Encodings lists the common encodings. Any name that web browsers know can be chosen.
var Encodings = []string{
	"utf-8", "utf-16le", "utf-16be", "windows-1252", "windows-1250", "windows-1251", "windows-1253", "windows-1254",
	"windows-1255", "windows-1256", "windows-1257", "windows-1258", "windows-874", "iso-8859-2", "iso-8859-15",
	"koi8-r", "macintosh", "shift_jis", "euc-jp", "gb18030", "big5", "euc-kr",
}

// ASCII is the encoding of a file that needs no decoding.
const ASCII = "ascii"

// encodingOf returns the standard name of the chosen encoding, or else of the detected one, and nothing for ASCII.
func encodingOf(found survey, name string) (string, error) {
	switch {
	case name != "":
	case len(found.foreign) == 0:
		return "", nil
	case utf8.Valid(found.foreign):
		return "utf-8", nil
	default:
		best, err := chardet.NewTextDetector().DetectBest(slices.Concat(found.start, found.foreign))
		if err != nil {
			return "", fmt.Errorf("the text's encoding cannot be told, so choose one: %w", err)
		}
		name = best.Charset
	}
	encoding, err := htmlindex.Get(name)
	if err != nil {
		return "", fmt.Errorf("the encoding %s cannot be read; choose one such as utf-8 or windows-1252",
			phrase.Quoted(name))
	}
	return htmlindex.Name(encoding)
}

// decoded returns the text as UTF-8, without a byte-order mark.
func decoded(in io.Reader, name string) io.Reader {
	if name == "" {
		return in
	}
	encoding, _ := htmlindex.Get(name) // encodingOf gave the name
	return transform.NewReader(in, unicode.BOMOverride(encoding.NewDecoder()))
}

func hasByteOrderMark(start []byte) bool {
	return slices.ContainsFunc([]string{"\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"}, func(mark string) bool {
		return bytes.HasPrefix(start, []byte(mark))
	})
}
