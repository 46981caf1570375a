// Package docx writes a Word file of text, tables and figures, in the style of a journal.
//
// It fills in templates because no kept, freely licensed Go library will do: gomutex/godocx has no borders,
// repeated headers or alt text in its interface and takes pictures only from files, and unioffice is commercial.
// Word refuses a file whose elements are out of the order that ECMA-376 gives, so keep that order in the templates.
package docx

import (
	"archive/zip"
	"embed"
	"fmt"
	"io"
	"math"
	"slices"
	"text/template"
)

//go:embed parts
var partFiles embed.FS

// parts holds each part's path in the file, and its template.
var parts = [][2]string{
	{"[Content_Types].xml", "types.xml"},
	{"_rels/.rels", "package-relations.xml"},
	{"docProps/core.xml", "core.xml"},
	{"word/document.xml", "document.xml"},
	{"word/_rels/document.xml.rels", "document-relations.xml"},
	{"word/styles.xml", "styles.xml"},
	{"word/numbering.xml", "numbering.xml"},
	{"word/settings.xml", "settings.xml"},
	{"word/footer.xml", "footer.xml"},
}

// The room between the margins of an upright A4 page, in millimetres.
const (
	TextWidth  = 160
	textHeight = 247
)

// Document is a Word file in the making.
type Document struct {
	content
	tables int
}

// content is what the templates read.
type content struct {
	Title, Program string
	Blocks         []block
	Figures        []*placedFigure
	// LastPages tells how the pages after the last PagesEnd are turned.
	LastPages pages
}

// block has one of its fields set.
type block struct {
	Paragraph *paragraph
	Table     *placedTable
	Figure    *placedFigure
	// PagesEnd ends a run of pages that are turned the same way.
	PagesEnd *pages
}

type paragraph struct {
	Style, Text string
	NewPage     bool
}

type pages struct{ Landscape bool }

// New returns a document that has only its title.
func New(title, program string) *Document {
	first := block{Paragraph: &paragraph{Style: "Title", Text: title}}
	return &Document{content: content{Title: title, Program: program, Blocks: []block{first}}}
}

func (d *Document) addParagraphs(style string, texts ...string) {
	for _, text := range texts {
		if text != "" {
			d.Blocks = append(d.Blocks, block{Paragraph: &paragraph{Style: style, Text: text}})
		}
	}
}

// AddText adds paragraphs and then a list, under a heading.
func (d *Document) AddText(heading string, paragraphs, bullets []string) {
	d.turn(false)
	d.addParagraphs("Heading1", heading)
	d.addParagraphs("BodyText", paragraphs...)
	d.addParagraphs("ListBullet", bullets...)
}

// AddPart starts a new page with a heading.
func (d *Document) AddPart(heading string) {
	d.Blocks = append(d.Blocks, block{Paragraph: &paragraph{Style: "Heading1", Text: heading, NewPage: true}})
}

// turn starts a page that lies the other way, if the last one does not lie as asked. A part's heading moves to it.
func (d *Document) turn(landscape bool) {
	if landscape == d.LastPages.Landscape {
		return
	}
	at := len(d.Blocks)
	if last := d.Blocks[at-1].Paragraph; last != nil && last.NewPage {
		last.NewPage = false
		at--
	}
	d.Blocks = slices.Insert(d.Blocks, at, block{PagesEnd: &pages{d.LastPages.Landscape}})
	d.LastPages.Landscape = landscape
}

// Figure is a picture with its caption.
type Figure struct {
	// Description is for readers who cannot see it.
	Caption, Description string
	PNG                  []byte
	// Width and Height are in millimetres.
	Width, Height float64
}

type placedFigure struct {
	Figure
	Number int
	// Across and Down are in English Metric Units.
	Across, Down int
}

// AddFigure adds a numbered figure, which shrinks if it is too high for a page.
func (d *Document) AddFigure(figure Figure) {
	const unitsPerMillimetre, tallest = 36000, textHeight - 35
	scale := unitsPerMillimetre * min(1, tallest/figure.Height)
	placed := &placedFigure{
		Figure: figure,
		Number: len(d.Figures) + 1,
		Across: int(math.Round(scale * figure.Width)),
		Down:   int(math.Round(scale * figure.Height)),
	}
	d.turn(false)
	d.Figures = append(d.Figures, placed)
	d.Blocks = append(d.Blocks, block{Figure: placed})
}

// Write writes the file.
func (d *Document) Write(out io.Writer) error {
	functions := template.FuncMap{"escaped": escaped, "runs": runs}
	templates, err := template.New("").Funcs(functions).ParseFS(partFiles, "parts/*")
	if err != nil {
		return err
	}
	archive := zip.NewWriter(out)
	for _, part := range parts {
		file, err := archive.Create(part[0])
		if err != nil {
			return err
		}
		if err := templates.ExecuteTemplate(file, part[1], d.content); err != nil {
			return err
		}
	}
	for _, figure := range d.Figures {
		file, err := archive.Create(fmt.Sprintf("word/media/figure%d.png", figure.Number))
		if err != nil {
			return err
		}
		if _, err := file.Write(figure.PNG); err != nil {
			return err
		}
	}
	return archive.Close()
}
