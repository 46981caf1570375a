package widgets

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// captioned is a Tight column whose grid takes the spare height, as far as it has rows to put there.
type captioned struct {
	shares
	grid *Grid
}

// Captioned puts a grid between a heading and a note.
func Captioned(heading fyne.CanvasObject, grid *Grid, note fyne.CanvasObject) *fyne.Container {
	return container.New(captioned{shares{true, 2, []float32{0, 1}}, grid}, heading, grid, note)
}

func (c captioned) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, object := range objects {
		object.Resize(fyne.NewSize(size.Width, object.Size().Height)) // their heights follow from their widths
	}
	others := c.MinSize(objects).Height - c.grid.MinSize().Height
	needed := float32(math.Ceil(float64(others + c.grid.HeightOf(c.grid.rows) + 1)))
	c.shares.Layout(objects, fyne.NewSize(size.Width, min(size.Height, needed)))
}
