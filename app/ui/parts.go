package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"logitlab/model"
	"logitlab/model/table"
	"logitlab/resources"
	"logitlab/widgets"
)

// View is a part of the window that follows the workspace.
type View interface {
	Content() fyne.CanvasObject
	Refresh()
}

// Pane gives a view its content.
type Pane struct{ Root fyne.CanvasObject }

// Content implements View.
func (p Pane) Content() fyne.CanvasObject { return p.Root }

// The usual ways to share out a row or a column.
var (
	FirstGrows  = []float32{1}
	SecondGrows = []float32{0, 1}
	ThirdGrows  = []float32{0, 0, 1}
	FourthGrows = []float32{0, 0, 0, 1}
	Halves      = []float32{1, 1}
)

// Changed stores a value, and reports whether it differs from the one stored before.
func Changed[T comparable](stored *T, now T) bool {
	differs := *stored != now
	*stored = now
	return differs
}

// Fill makes an object a container's only content.
func Fill(holder *fyne.Container, object fyne.CanvasObject) {
	if len(holder.Objects) == 0 || holder.Objects[0] != object {
		holder.Objects = []fyne.CanvasObject{object}
		holder.Refresh()
	}
}

// Ticked returns a menu item that shows whether it is on.
func Ticked(label string, on bool, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Checked: on, Action: action}
}

// Gap is room that takes up what a row or a column has to spare.
func Gap() fyne.CanvasObject { return widgets.NewText("") }

// FilledField returns a field that starts with some text.
func FilledField(hint, text string) *widgets.Field {
	field := widgets.NewField(hint, nil)
	field.Set(text)
	return field
}

// Removable returns some words with a button that removes what they stand for.
func Removable(text string, remove func()) fyne.CanvasObject {
	words := widgets.NewNote(text)
	words.Tone = widgets.Ink
	words.Lines = 3
	return widgets.Row(FirstGrows, words, widgets.NewQuietButton("", theme.CancelIcon(), remove))
}

// Without returns a copy of a list that lacks one position, if it has that position.
func Without[T any](list []T, at int) []T {
	return slices.Concat(list[:min(at, len(list))], list[min(at+1, len(list)):])
}

// SetOf returns the set of some names.
func SetOf(names []string) map[string]bool {
	set := make(map[string]bool, len(names))
	for _, name := range names {
		set[name] = true
	}
	return set
}

// KindIn is the kind that a column has in a model.
func KindIn(spec model.Spec, column *table.Column) string {
	if slices.Contains(spec.Categorical, column.Name) {
		return string(table.Category)
	}
	return string(column.Kind)
}

// Untrained is what a tab says before there is a model.
func Untrained(what string) fyne.CanvasObject {
	title := widgets.NewHeading("No model yet")
	title.Points = 16
	title.Align = fyne.TextAlignCenter
	line := widgets.NewText("Check the target and the features on the left, then press Train to see " + what + ".")
	line.Align = fyne.TextAlignCenter
	line.Tone = widgets.Muted
	return widgets.NewCard(widgets.Column([]float32{1, 0, 0, 1}, Gap(), title, line, Gap()))
}

// Motto says what the program is.
const Motto = "Logistic regression for people who have a table and a question."

// Logo returns the program's icon.
func Logo(side float32) fyne.CanvasObject {
	image := canvas.NewImageFromResource(fyne.NewStaticResource("icon.png", resources.Icon))
	image.FillMode = canvas.ImageFillContain
	return widgets.Sized(side, side, image)
}
