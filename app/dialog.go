package app

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"logitlab/app/workspace"
	"logitlab/model/phrase"
	"logitlab/widgets"
)

// dialog is a question or a message over the window. Enter takes its last choice, and Escape closes it.
type dialog struct {
	window  *Window
	popUp   *widget.PopUp
	width   float32
	problem *widgets.Text
	confirm func()
	// lasting keeps it open when other work is opened behind it.
	lasting bool
}

// choice is a dialog's button. Its action, which may be nil, keeps the dialog open by returning an error to show.
type choice struct {
	label  string
	action func() error
}

var cancel = choice{label: "Cancel"}

// errStay keeps a dialog open with nothing to say.
var errStay = errors.New("")

func always(label string, action func()) choice {
	return choice{label, func() error {
		action()
		return nil
	}}
}

func (w *Window) showDialog(title string, width float32, body fyne.CanvasObject, choices ...choice) *dialog {
	d := &dialog{window: w, width: width, problem: widgets.NewNote("")}
	buttons := []fyne.CanvasObject{widgets.NewText("")}
	for i, c := range choices {
		d.confirm = func() { d.take(c) }
		newButton := widgets.NewButton
		if i == len(choices)-1 {
			newButton = widgets.NewMainButton
		}
		buttons = append(buttons, newButton("  "+c.label+"  ", d.confirm))
	}
	heading := widgets.NewHeading(title)
	heading.Points = 15
	d.problem.Hide()
	d.popUp = widget.NewModalPopUp(widgets.Pad(14, 12, widgets.Column(secondGrows, heading, widgets.Pad(0, 4, body), d.problem, widgets.Row(firstGrows, buttons...))), w.Canvas())
	w.dialogs = append(w.dialogs, d)
	w.Canvas().Unfocus()
	d.popUp.Show()
	d.fit()
	return d
}

// fit gives the dialog the height that its content needs.
func (d *dialog) fit() {
	room := d.window.Canvas().Size().SubtractWidthHeight(24, 24)
	for range 3 {
		d.popUp.Resize(fyne.NewSize(widgets.Scaled(d.width), d.popUp.MinSize().Height).Min(room))
		widgets.Arrange(d.popUp.Content)
	}
}

func (d *dialog) take(c choice) {
	var err error
	if c.action != nil {
		err = c.action()
	}
	if err == nil {
		d.close()
	} else if !errors.Is(err, errStay) {
		d.complain(phrase.Sentence(err))
	}
}

func (d *dialog) complain(text string) {
	d.problem.SetToned(text, widgets.Error)
	d.fit()
}

// close hides the dialog. Fyne also removes whatever lies above it, so those dialogs are shown again.
func (d *dialog) close() {
	w := d.window
	at := slices.Index(w.dialogs, d)
	if at < 0 {
		return
	}
	w.dialogs = slices.Delete(w.dialogs, at, at+1)
	for _, above := range slices.Backward(w.dialogs[at:]) {
		above.popUp.Hide()
	}
	d.popUp.Hide()
	for _, above := range w.dialogs[at:] {
		above.popUp.Show()
		above.fit()
	}
}

func (w *Window) typedKey(key *fyne.KeyEvent) {
	if len(w.dialogs) == 0 {
		job, running := w.Work.Foremost()
		if key.Name == fyne.KeyEscape && running && job.Kind <= workspace.Scoring {
			w.Work.Cancel(job.Kind)
		}
		return
	}
	switch top := w.dialogs[len(w.dialogs)-1]; key.Name {
	case fyne.KeyEscape:
		top.close()
	case fyne.KeyReturn, fyne.KeyEnter:
		top.confirm()
	}
}

// ask shows a dialog that holds only words.
func (w *Window) ask(title, text string, choices ...choice) *dialog {
	words := widgets.NewParagraph(text)
	words.Lines = 16
	return w.showDialog(title, 440, words, choices...)
}

// askText asks for one line of text.
func (w *Window) askText(title, hint, text, verb string, use func(string) error) {
	field := widgets.NewField(hint, nil)
	field.Set(text)
	w.showDialog(title, 380, field, cancel, choice{verb, func() error { return use(field.Text) }})
	w.Canvas().Focus(field)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (w *Window) showError(err error) {
	var unread *workspace.ReadError
	var unscored *workspace.ScoreError
	switch {
	case w.closed:
	case errors.As(err, &unscored):
		w.offerOtherReading("This file could not be scored", &unscored.ReadError, w.Work.Score)
	case errors.As(err, &unread):
		w.offerOtherReading("This file could not be opened", unread, w.Work.OpenTable)
	default:
		w.ask("That did not work", phrase.Sentence(err), choice{label: "OK"}).lasting = true
	}
}

func (w *Window) showMenu(at fyne.Position, items ...*fyne.MenuItem) {
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), w.Canvas(), at)
}

// menuButton returns a quiet button that opens a menu.
func (w *Window) menuButton(text string, items func() []*fyne.MenuItem) (button *widgets.Button) {
	button = widgets.NewQuietButton(text, theme.MenuDropDownIcon(), func() { w.showMenu(button.Below(), items()...) })
	button.IconPlacement = widget.ButtonIconTrailingText
	return button
}

func ticked(label string, on bool, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Checked: on, Action: action}
}
