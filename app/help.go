package app

import (
	"io/fs"
	"regexp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"logitlab/resources"
	"logitlab/widgets"
)

var helpPages = map[string]string{"Tutorial": "tutorial", "Tables": "import", "Methods": "methods", "Files and exports": "files", "Command line": "command-line"}

// Pictures are not bundled, and links between pages lead nowhere here, so only their words stay.
var picture, link = regexp.MustCompile(`!\[.*\]\(.*\)`), regexp.MustCompile(`\[([^\]]*)\]\([^)]*\)`)

// showHelp shows the manual in a window of its own, so that it can be followed step by step.
func (w *Window) showHelp() {
	if w.help != nil {
		w.help.RequestFocus()
		return
	}
	text := widget.NewRichText()
	text.Wrapping = fyne.TextWrapWord
	scroll := container.NewVScroll(widgets.Pad(14, 4, text))
	show := func(name string) {
		page, err := fs.ReadFile(w.config.Manual, "docs/"+helpPages[name]+".md")
		if err != nil {
			page = []byte(err.Error())
		}
		text.ParseMarkdown(link.ReplaceAllString(picture.ReplaceAllString(string(page), ""), "$1"))
		scroll.ScrollToTop()
	}
	tabs := widgets.NewTabs(show, "Tutorial", "Tables", "Methods", "Files and exports", "Command line")
	show(tabs.Selected)
	w.help = w.preferences.NewWindow("Logitlab manual")
	w.help.SetContent(widgets.Column(secondGrows, tabs, scroll))
	w.help.SetOnClosed(func() { w.help = nil })
	w.help.Resize(fyne.NewSize(800, 640))
	w.help.Show()
}

func logo(side float32) fyne.CanvasObject {
	image := canvas.NewImageFromResource(fyne.NewStaticResource("icon.png", resources.Icon))
	image.FillMode = canvas.ImageFillContain
	return widgets.Sized(side, side, image)
}

const motto = "Logistic regression for people who have a table and a question."

func (w *Window) showAbout() {
	w.showDialog(w.Work.Program, 520, widgets.Column(nil,
		widgets.Row(secondGrows, logo(56), widgets.NewParagraph(motto+" Free under the MIT licence. Nothing leaves your computer.")),
		widgets.NewHeading("Built on"), widgets.NewNote("Go, Fyne, Gonum and its plot package, gocsv, Excelize, Cobra and chardet."),
		widgets.NewHeading("Sample tables"), widgets.NewNote(strings.Join(resources.Credits, "\n"))), choice{label: "OK"})
}
