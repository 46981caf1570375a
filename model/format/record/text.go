package record

import (
	"encoding/hex"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"

	"logitlab/model/phrase"
)

// Charset turns a file's bytes into text, from any goroutine.
type Charset struct {
	encoding encoding.Encoding
	// isReady reports whether some bytes are the text already, as nearly all are.
	isReady func([]byte) bool
}

// UTF8 is the charset of newer files.
var UTF8 = Charset{encoding: unicode.UTF8, isReady: utf8.Valid}

// CharsetNamed returns the charset of a name. For no name it reads valid UTF-8 as such, and the rest
// as Windows-1252, which is what SPSS and Stata wrote in the West before they recorded an encoding.
func CharsetNamed(name string) (Charset, error) {
	if name == "" {
		return Charset{encoding: charmap.Windows1252, isReady: utf8.Valid}, nil
	}
	found, err := htmlindex.Get(name)
	if err != nil {
		// Browsers do not know the code pages of DOS.
		found, err = ianaindex.IANA.Encoding(name)
	}
	switch {
	case err != nil || found == nil:
		return Charset{}, fmt.Errorf("the file's encoding, %s, is not one that can be read", phrase.Quoted(name))
	case found == unicode.UTF8:
		return UTF8, nil
	}
	return Charset{encoding: found, isReady: isASCII}, nil
}

func isASCII(data []byte) bool {
	for _, b := range data {
		if b >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// Text decodes some bytes, without the spaces and zeros that pad their end.
func (c Charset) Text(data []byte) string {
	data = Unpadded(data)
	if c.isReady(data) {
		return string(data)
	}
	// A decoder replaces what it cannot read, and so does not fail.
	decoded, _ := c.encoding.NewDecoder().Bytes(data)
	return string(decoded)
}

// Unpadded cuts the spaces and zeros from the end.
func Unpadded(data []byte) []byte {
	const spaces = "        "
	end := len(data)
	for end >= len(spaces) && string(data[end-len(spaces):end]) == spaces {
		end -= len(spaces)
	}
	for end > 0 && (data[end-1] == ' ' || data[end-1] == 0) {
		end--
	}
	return data[:end]
}

// BlobText spells bytes that need not be text: as they are if they are UTF-8, and otherwise in hexadecimal.
func BlobText(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	return "0x" + hex.EncodeToString(data)
}
