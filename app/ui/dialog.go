package ui

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"logitlab/app/workspace"
	"logitlab/model/phrase"
	"logitlab/widgets"
)

// Dialog is a question or a message over the window. Enter takes its last choice, and Escape closes it.
type Dialog struct {
	// Lasting keeps it open when other work is opened behind it.
	Lasting bool

	kit     *Kit
	popUp   *widget.PopUp
	width   float32
	problem *widgets.Text
	confirm func()
}

// Choice is a dialog's button. Its action, which may be nil, keeps the dialog open by returning an error to show.
type Choice struct {
	Label  string
	Action func() error
}

// The choices that only close a dialog.
var (
	Cancel = Choice{Label: "Cancel"}
	OK     = Choice{Label: "OK"}
)

// errStay keeps a dialog open with nothing to say.
var errStay = errors.New("")

// Always returns a choice that cannot fail.
func Always(label string, action func()) Choice {
	return Choice{Label: label, Action: func() error {
		action()
		return nil
	}}
}

// ShowDialog shows a body with a button for each choice.
func (k *Kit) ShowDialog(title string, width float32, body fyne.CanvasObject, choices ...Choice) *Dialog {
	d := &Dialog{kit: k, width: width, problem: widgets.NewNote("")}
	buttons := widgets.Row(FirstGrows, Gap())
	for i, c := range choices {
		d.confirm = func() { d.take(c) }
		newButton := widgets.NewButton
		if i == len(choices)-1 {
			newButton = widgets.NewMainButton
		}
		buttons.Add(newButton("  "+c.Label+"  ", d.confirm))
	}
	heading := widgets.NewHeading(title)
	heading.Points = 15
	d.problem.Hide()
	content := widgets.Column(SecondGrows, heading, widgets.Pad(0, 4, body), d.problem, buttons)
	d.popUp = widget.NewModalPopUp(widgets.Pad(14, 12, content), k.window.Canvas())
	k.dialogs = append(k.dialogs, d)
	k.window.Canvas().Unfocus()
	d.popUp.Show()
	d.fit()
	return d
}

// fit gives the dialog the height that its content needs.
func (d *Dialog) fit() {
	room := d.kit.window.Canvas().Size().SubtractWidthHeight(24, 24)
	for range 3 {
		d.popUp.Resize(fyne.NewSize(widgets.Scaled(d.width), d.popUp.MinSize().Height).Min(room))
		widgets.Arrange(d.popUp.Content)
	}
}

func (d *Dialog) take(c Choice) {
	var err error
	if c.Action != nil {
		err = c.Action()
	}
	if err == nil {
		d.Close()
	} else if !errors.Is(err, errStay) {
		d.Complain(phrase.Sentence(err))
	}
}

// Complain shows what is wrong, or with no text takes that away.
func (d *Dialog) Complain(text string) {
	d.problem.SetToned(text, widgets.Error)
	d.fit()
}

// Close hides the dialog. Fyne also removes whatever lies above it, so those dialogs are shown again.
func (d *Dialog) Close() {
	k := d.kit
	at := slices.Index(k.dialogs, d)
	if at < 0 {
		return
	}
	k.dialogs = slices.Delete(k.dialogs, at, at+1)
	focused := k.window.Canvas().Focused()
	for _, above := range slices.Backward(k.dialogs[at:]) {
		above.popUp.Hide()
	}
	d.popUp.Hide()
	for _, above := range k.dialogs[at:] {
		above.popUp.Show()
		above.fit()
	}
	if at < len(k.dialogs) && focused != nil {
		k.Focus(focused)
	}
}

// HasDialog reports whether one is open.
func (k *Kit) HasDialog() bool { return len(k.dialogs) > 0 }

// CloseTopDialog closes the one in front, for a button inside it.
func (k *Kit) CloseTopDialog() { k.dialogs[len(k.dialogs)-1].Close() }

// ForgetDialogs closes those that are about work that is gone.
func (k *Kit) ForgetDialogs() {
	for _, d := range slices.Clone(k.dialogs) {
		if !d.Lasting {
			d.Close()
		}
	}
}

func (k *Kit) typedKey(key *fyne.KeyEvent) {
	job, running := k.Work.Foremost()
	switch escapes := key.Name == fyne.KeyEscape; {
	case k.HasDialog() && escapes:
		k.CloseTopDialog()
	case k.HasDialog() && (key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter):
		k.dialogs[len(k.dialogs)-1].confirm()
	case escapes && running && job.Kind <= workspace.Scoring:
		k.Work.Cancel(job.Kind)
	default:
		widgets.TurnPage(k.front(), k.window.Canvas().Focused(), key)
	}
}

// front is what the top dialog holds, or else the window.
func (k *Kit) front() fyne.CanvasObject {
	if k.HasDialog() {
		return k.dialogs[len(k.dialogs)-1].popUp.Content
	}
	return k.window.Content()
}

// Ask shows a dialog that holds only words.
func (k *Kit) Ask(title, text string, choices ...Choice) *Dialog {
	words := widgets.NewParagraph(text)
	words.Lines = 16
	return k.ShowDialog(title, 440, words, choices...)
}

// AskText asks for one line of text.
func (k *Kit) AskText(title, hint, text, verb string, use func(string) error) {
	field := FilledField(hint, text)
	k.ShowDialog(title, 380, field, Cancel, Choice{Label: verb, Action: func() error { return use(field.Text) }})
	k.Focus(field)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
}
