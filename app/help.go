package app

import (
	"io/fs"
	"regexp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"logitlab/app/ui"
	"logitlab/resources"
	"logitlab/widgets"
)

var helpPages = map[string]string{
	"Tutorial": "tutorial", "Tables": "import", "Formulas": "formulas", "Methods": "methods", "Shapes": "shapes",
	"Statistics": "statistics", "Files and exports": "files", "Command line": "command-line",
}

// Pictures are not bundled, and links between pages lead nowhere here, so only their words stay.
var picture, link = regexp.MustCompile(`!\[.*\]\(.*\)`), regexp.MustCompile(`\[([^\]]*)\]\([^)]*\)`)

// ShowHelp shows the manual in a window of its own, so that it can be followed step by step.
func (w *Window) ShowHelp() {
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
	tabs := widgets.NewTabs(show,
		"Tutorial", "Tables", "Formulas", "Methods", "Shapes", "Statistics", "Files and exports", "Command line")
	show(tabs.Selected)
	w.help = w.app.NewWindow("Logitlab manual")
	w.help.SetContent(widgets.Column(ui.SecondGrows, tabs, scroll))
	w.help.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) { widgets.TurnPage(scroll, nil, key) })
	w.help.SetOnClosed(func() { w.help = nil })
	w.help.Resize(fyne.NewSize(860, 640))
	w.help.Show()
}

func (w *Window) showAbout() {
	about := widgets.NewParagraph(ui.Motto + " Free under the MIT licence. Nothing leaves your computer.")
	body := widgets.Column(nil,
		widgets.Row(ui.SecondGrows, ui.Logo(56), about),
		widgets.NewHeading("Built on"),
		widgets.NewNote("Go, Fyne, Gonum and its plot package, gocsv, Excelize, parquet-go, Cobra and chardet."),
		widgets.NewHeading("Sample tables"),
		widgets.NewNote(strings.Join(resources.Credits, "\n")))
	w.kit.ShowDialog(w.Work.Program, 520, body, ui.OK)
}
