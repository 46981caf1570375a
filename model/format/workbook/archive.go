package workbook

import (
	"bufio"
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/klauspost/compress/zip"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"logitlab/model/format"
)

// maxSmallPartBytes limits the lists of sheets and of styles, which are decoded whole.
const maxSmallPartBytes = 32 << 20

var (
	errTooLarge = fmt.Errorf("the workbook unpacks to more than the limit of %d GB; save it as CSV",
		format.MaxWorkbookBytes>>30)
	errSmallPartTooLarge = fmt.Errorf("the workbook's styles or names pass the limit of %d MB; save it as CSV",
		maxSmallPartBytes>>20)
	errOtherDocument = damage("a part of it holds something else")
)

// archive holds a zip's files, which a workbook calls parts, by partKey.
type archive map[string]*zip.File

// partKey evens out the ways in which programs spell the name of one part.
func partKey(name string) string {
	return strings.ToLower(path.Join("/", strings.ReplaceAll(name, `\`, "/")))
}

func openArchive(stored *io.SectionReader) (archive, error) {
	zipped, err := zip.NewReader(stored, stored.Size())
	if err != nil {
		return nil, ErrNotAWorkbook
	}
	parts := archive{}
	for _, file := range zipped.File {
		parts[partKey(file.Name)] = file
	}
	return parts, nil
}

// checkSize can trust the stated sizes, because the zip reader fails on a part that outgrows its own.
func (a archive) checkSize() error {
	left := uint64(format.MaxWorkbookBytes)
	for _, file := range a {
		if file.UncompressedSize64 > left {
			return errTooLarge
		}
		left -= file.UncompressedSize64
	}
	return nil
}

// part unpacks one file of the archive, and tells its progress.
type part struct {
	io.ReadCloser
	ctx        context.Context
	progress   format.Progress
	done, size int
}

func (p *part) Read(into []byte) (int, error) {
	if err := p.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := p.ReadCloser.Read(into)
	p.done += n
	if p.progress != nil && n > 0 {
		p.progress(float64(p.done) / float64(p.size))
	}
	switch {
	case err == nil || errors.Is(err, io.EOF):
		return n, err
	case errors.Is(err, zip.ErrChecksum):
		return n, damage("its contents do not match their checksum")
	}
	return n, damage("its contents cannot be unpacked")
}

// read passes a part's XML to use, as UTF-8.
func (a archive) read(ctx context.Context, key string, progress format.Progress, use func(io.Reader) error) error {
	file := a[key]
	if file == nil {
		return damage("a part of it is missing")
	}
	packed, err := file.Open()
	if err != nil {
		return damage("its contents cannot be unpacked")
	}
	defer func() { _ = packed.Close() }()
	text, err := asUTF8(&part{ReadCloser: packed, ctx: ctx, progress: progress, size: int(file.UncompressedSize64)})
	if err != nil {
		return err
	}
	return use(text)
}

var declaredEncoding = regexp.MustCompile(`^<\?xml[^>]*encoding=["']([^"']+)`)

// asUTF8 follows XML's rule: a part is UTF-8 unless a byte-order mark or its declaration says otherwise.
func asUTF8(raw io.Reader) (io.Reader, error) {
	const declarationBytes = 100
	in := bufio.NewReader(raw)
	start, err := in.Peek(declarationBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if bytes.HasPrefix(start, []byte("\xff\xfe")) || bytes.HasPrefix(start, []byte("\xfe\xff")) {
		return unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Reader(in), nil
	}
	declared := declaredEncoding.FindSubmatch(start)
	if declared == nil || bytes.HasPrefix(bytes.ToLower(declared[1]), []byte("utf")) {
		return in, nil
	}
	encoding, err := htmlindex.Get(string(declared[1]))
	if err != nil {
		return nil, damage("its encoding is unknown")
	}
	return encoding.NewDecoder().Reader(in), nil
}

// decode reads a small part into a struct.
func (a archive) decode(ctx context.Context, key string, into any) error {
	return a.read(ctx, key, nil, func(in io.Reader) error {
		limited := &io.LimitedReader{R: in, N: maxSmallPartBytes}
		decoder := xml.NewDecoder(limited)
		decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
		err := decoder.Decode(into)
		if err == nil {
			// The checksum is tested only at the very end.
			_, err = io.Copy(io.Discard, limited)
			return err
		}
		if _, ok := errors.AsType[xml.UnmarshalError](err); ok {
			return errOtherDocument
		}
		if limited.N == 0 {
			return errSmallPartTooLarge
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return errMalformed
	})
}

// link leads from one part to another.
type link struct {
	// role is the last word of the link's type, such as "styles".
	role string
	key  string
}

// links returns a part's links by their IDs. The archive's own are those of "/".
func (a archive) links(ctx context.Context, key string) (map[string]link, error) {
	var listed struct {
		Links []struct {
			ID     string `xml:"Id,attr"`
			Type   string `xml:"Type,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	folder, name := path.Split(key)
	if err := a.decode(ctx, folder+"_rels/"+name+".rels", &listed); err != nil {
		return nil, err
	}
	links := map[string]link{}
	for _, l := range listed.Links {
		target := l.Target
		if !path.IsAbs(target) {
			target = folder + target
		}
		links[l.ID] = link{role: path.Base(l.Type), key: partKey(target)}
	}
	return links, nil
}

// linked returns the key of the part that has a role, or else the usual one for that role.
func linked(links map[string]link, role, usual string) string {
	for _, id := range slices.Sorted(maps.Keys(links)) {
		if links[id].role == role {
			return links[id].key
		}
	}
	return usual
}
