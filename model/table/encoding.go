package table

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"logitlab/model/phrase"
)

// Encodings lists the common encodings. Options takes any name that web browsers know.
var Encodings = []string{
	"utf-8", "utf-16le", "utf-16be", "windows-1252", "windows-1250", "windows-1251", "windows-1253", "windows-1254",
	"windows-1255", "windows-1256", "windows-1257", "windows-1258", "windows-874", "iso-8859-2", "iso-8859-15", "koi8-r",
	"macintosh", "shift_jis", "euc-jp", "gb18030", "big5", "euc-kr",
}

// ascii is the encoding of a file that needs no decoding.
const ascii = "ascii"

// encodingOf returns the standard name of the chosen encoding, or else of the detected one.
func encodingOf(found survey, chosen string) (string, error) {
	if chosen == "" && len(found.foreign) == 0 {
		return ascii, nil
	}
	if chosen == "" {
		results, err := chardet.NewTextDetector().DetectAll(slices.Concat(found.start, found.foreign))
		if err != nil {
			return "", fmt.Errorf("the text's encoding cannot be told, so choose one: %w", err)
		}
		// The detector leaves ties in no fixed order.
		best := slices.MinFunc(results, func(a, b chardet.Result) int {
			return cmp.Or(b.Confidence-a.Confidence, strings.Compare(a.Charset, b.Charset))
		})
		chosen = strings.Replace(best.Charset, "GB-", "GB", 1)
	}
	encoding, err := htmlindex.Get(chosen)
	if err != nil {
		return "", fmt.Errorf("the encoding %s cannot be read; choose one such as utf-8 or windows-1252", phrase.Quoted(chosen))
	}
	return htmlindex.Name(encoding)
}

// decoded returns the text as UTF-8, without a byte-order mark.
func decoded(in io.Reader, name string) io.Reader {
	if name == ascii {
		return in
	}
	encoding, _ := htmlindex.Get(name) // encodingOf gave the name
	return transform.NewReader(in, unicode.BOMOverride(encoding.NewDecoder()))
}
