package ui

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"logitlab/model/cell"
	"logitlab/model/jobs"
	"logitlab/model/phrase"
	"logitlab/plotting"
	"logitlab/widgets"
)

// pictureFormat is a kind of file that a plot is saved as.
type pictureFormat struct {
	label, ending string
	write         func(plotting.Page, io.Writer, plotting.Figure) error
}

// pictureFormats starts with the only one that has pixels.
var pictureFormats = []pictureFormat{
	{"PNG, for documents and slides", ".png", plotting.Page.WritePNG},
	{"PDF, sharp at any size", ".pdf", plotting.Page.WritePDF},
	{"SVG, to edit further", ".svg", plotting.Page.WriteSVG},
}

// The widths that journals ask for, in millimetres, and their names. The last name is for any other width.
var (
	columnWidths = []float64{85, 120, 170}
	columnNames  = []string{"One column (85 mm)", "One and a half (120 mm)", "Two columns (170 mm)", "Custom"}
)

const previewWidth, previewHeight = 470, 410

// pictureDialog asks for a plot's titles, size and format, beside a preview.
type pictureDialog struct {
	*Dialog
	name   string
	figure plotting.Figure
	zoom   *plotting.Window

	title, xTitle, yTitle, note *widgets.Field
	width, height, resolution   *widgets.Field
	columns, format             *widgets.Picker
	resolutionBox               fyne.CanvasObject

	preview *canvas.Image
	summary *widgets.Text
	drawing *jobs.Lane
}

// savePlot saves a plot's figure as it is now.
func (k *Kit) savePlot(plot *widgets.Plot, name string) {
	d := &pictureDialog{name: name, figure: plot.Figure(), zoom: plot.Zoom, drawing: k.NewLane()}
	d.drawing.Run(func() func() {
		titles := plotting.TitlesOf(d.figure)
		return func() { d.show(k, titles) }
	})
}

func (d *pictureDialog) show(k *Kit, titles plotting.Titles) {
	body := widgets.Row(SecondGrows, widgets.Sized(250, 0, d.newControls(titles)), widgets.Pad(6, 0, d.newPreview()))
	d.Dialog = k.ShowDialog("Save as a picture", 790, body, Cancel, Choice{Label: "Save…", Action: d.accept})
	if plotting.HeightOf(d.figure) > 0 {
		d.columns.Pick(2)
	} else {
		d.columns.Pick(1)
	}
	k.Focus(d.title)
}

func (d *pictureDialog) newControls(titles plotting.Titles) fyne.CanvasObject {
	field := func(hint, text string) *widgets.Field {
		f := FilledField(hint, text)
		f.OnTyped = func(string) { d.update() }
		return f
	}
	d.title = field("None, as journals prefer", "")
	d.xTitle = field("None", titles.X)
	d.yTitle = field("None", titles.Y)
	d.note = field("None", titles.Note)
	d.width = field("", "")
	d.height = field("", "")
	d.resolution = field("", "600")
	d.columns = widgets.NewPicker(d.pickColumns, columnNames...)
	d.format = widgets.NewPicker(func(int) { d.update() })
	for _, format := range pictureFormats {
		d.format.Options = append(d.format.Options, format.label)
	}
	d.format.Selected = 0
	d.resolutionBox = widgets.Above("Resolution (dpi)", d.resolution)
	return widgets.Column(nil,
		widgets.Above("Title", d.title),
		widgets.Above("Horizontal axis", d.xTitle),
		widgets.Above("Vertical axis", d.yTitle),
		widgets.Above("Note", d.note),
		widgets.Above("Size", d.columns),
		widgets.Row(Halves, widgets.Above("Width (mm)", d.width), widgets.Above("Height (mm)", d.height)),
		widgets.Above("Format", d.format),
		d.resolutionBox)
}

func (d *pictureDialog) newPreview() fyne.CanvasObject {
	d.preview = &canvas.Image{FillMode: canvas.ImageFillContain}
	d.summary = widgets.NewLabel("")
	d.summary.Align = fyne.TextAlignCenter
	desk := widgets.NewNotice(widgets.Muted, container.NewStack(d.preview))
	return widgets.Column(FirstGrows, widgets.Sized(previewWidth, previewHeight, desk), d.summary)
}

func (d *pictureDialog) pickColumns(option int) {
	if option == len(columnWidths) {
		d.kit.Focus(d.width)
		return
	}
	paper := plotting.PaperFor(d.figure, columnWidths[option])
	d.width.Set(phrase.Fixed(paper.Width, 0))
	d.height.Set(phrase.Fixed(paper.Height, 0))
	d.update()
}

func (d *pictureDialog) hasPixels() bool { return d.format.Selected == 0 }

func numberIn(field *widgets.Field, what string, least, most float64) (float64, error) {
	value, err := cell.TypedNumber(field.Text)
	if err != nil || !(value >= least && value <= most) {
		return 0, fmt.Errorf("the %s must be a number from %v to %v", what, least, most)
	}
	return value, nil
}

// paper returns the size that the fields ask for, with the resolution if it is to have pixels.
func (d *pictureDialog) paper() (paper plotting.Paper, err error) {
	const mostPixels = 80e6
	if paper.Width, err = numberIn(d.width, "width", 50, 600); err != nil {
		return paper, err
	}
	if paper.Height, err = numberIn(d.height, "height", 30, 600); err != nil || !d.hasPixels() {
		return paper, err
	}
	if paper.DotsPerInch, err = numberIn(d.resolution, "resolution", 72, 2400); err != nil {
		return paper, err
	}
	if across, down := paper.Pixels(); across*down > mostPixels {
		return paper, errors.New("that is over 80 million pixels: lower the resolution, or choose PDF")
	}
	return paper, nil
}

func (d *pictureDialog) pageOn(paper plotting.Paper) plotting.Page {
	page := paper.Page()
	page.Zoom = d.zoom
	page.Titles = &plotting.Titles{Main: d.title.Text, X: d.xTitle.Text, Y: d.yTitle.Text, Note: d.note.Text}
	return page
}

// update follows the controls. While they ask for what cannot be, the last preview stays.
func (d *pictureDialog) update() {
	widgets.SetVisible(d.resolutionBox, d.hasPixels())
	paper, err := d.paper()
	if err != nil {
		d.summary.SetToned(phrase.Sentence(err), widgets.Error)
		return
	}
	columns := slices.Index(columnWidths, paper.Width)
	if columns < 0 {
		columns = len(columnWidths)
	}
	d.columns.Set(columnNames, columns)
	summary := "At this size the text is 8 to 9 pt."
	if d.hasPixels() {
		across, down := paper.Pixels()
		summary = phrase.Count(across) + " × " + phrase.Count(down) + " pixels. " + summary
	}
	d.summary.SetToned(summary, widgets.Muted)
	d.drawPreview(d.pageOn(paper))
}

func (d *pictureDialog) drawPreview(page plotting.Page) {
	const sharpness = 2 // enough for any screen
	page.Density = sharpness * min(previewWidth/page.Width, previewHeight/page.Height)
	figure := d.figure
	d.drawing.Run(func() func() {
		picture := page.Render(figure)
		return func() {
			d.preview.Image = picture.Image
			d.preview.Refresh()
		}
	})
}

// accept asks where to save. The dialog stays behind that question, so that its choices outlast a Cancel there.
func (d *pictureDialog) accept() error {
	if _, err := d.paper(); err != nil {
		return err
	}
	endings := []string{pictureFormats[d.format.Selected].ending}
	for _, format := range Without(pictureFormats, d.format.Selected) {
		endings = append(endings, format.ending)
	}
	suffix := "-" + strings.ToLower(strings.NewReplacer(" ", "-", "'", "", "/", "-", `\`, "-").Replace(d.name))
	d.kit.ChooseDestination("Save the picture", suffix, d.save, endings...)
	return errStay
}

// save writes the format that the file's name asks for.
func (d *pictureDialog) save(path string) {
	isNamed := func(format pictureFormat) bool { return hasEnding(path, []string{format.ending}) }
	d.format.Pick(slices.IndexFunc(pictureFormats, isNamed))
	paper, err := d.paper()
	if err != nil {
		return // the dialog now says what is wrong
	}
	d.Close()
	page, figure, write := d.pageOn(paper), d.figure, pictureFormats[d.format.Selected].write
	d.kit.Work.Write(path, func(_ context.Context, out io.Writer) error { return write(page, out, figure) })
}
