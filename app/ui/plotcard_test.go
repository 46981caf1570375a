package ui_test

import (
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"logitlab/app/apptest"
	"logitlab/widgets"
)

func TestAPlotIsSavedAtTheChosenSize(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Four pets", "More", "Save as a picture…")
	u.Fill("Width (mm)", "5")
	u.Click("Save…")
	u.Sees("The width must be a number from 50 to 600")
	u.Fill("Width (mm)", "600")
	u.Fill("Resolution (dpi)", "2400")
	u.Sees("over 80 million pixels")
	u.Fill("Width (mm)", "127")
	u.Fill("Height (mm)", "50.8")
	u.Fill("Resolution (dpi)", "100")
	u.Sees("Custom", "500 × 200 pixels")
	if size := apptest.After[*canvas.Image](u, "Resolution (dpi)").Image.Bounds().Size(); size.X*2 != size.Y*5 {
		t.Errorf("the preview is %v", size)
	}
	u.Click("Save…", "Save")
	size, err := png.DecodeConfig(strings.NewReader(u.Contents(filepath.Join(u.Home, "pets-boundary.png"))))
	if err != nil || size.Width != 500 || size.Height != 200 {
		t.Errorf("the PNG is %d by %d: %v", size.Width, size.Height, err)
	}
}

func TestAPlotIsSavedWithItsTitlesInTheFormatOfItsName(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Four pets", "More", "Save as a picture…")
	u.Fill("Title", "Our pets")
	u.Fill("Vertical axis", "Upwards")
	u.Fill("Note", "Given weights")
	u.Click("Save…", "Cancel", "Save…")
	u.Answer("drawing.svg")
	saved := u.Contents(filepath.Join(u.Home, "drawing.svg"))
	for _, words := range []string{"Our pets", "Upwards", "Given weights"} {
		if !strings.Contains(saved, ">"+words+"</text>") {
			t.Errorf("%q is not in the SVG, which starts %.200q", words, saved)
		}
	}
	u.SeesNo("Width (mm)")
}

func TestAPlotFillsTheWindowAndStaysLiveUntilEscape(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Four pets")
	small := apptest.After[*widgets.ZoomPlot](u, "")
	u.Click("More", "Fill the window")
	u.SeesNo("Score a file")
	large := apptest.After[*widgets.ZoomPlot](u, "")
	if large.Size().Width < 1000 || large.Size().Height < 580 {
		t.Errorf("the plot is %v", large.Size())
	}
	middle := fyne.PointEvent{Position: fyne.NewPos(500, 300)}
	large.Scrolled(&fyne.ScrollEvent{PointEvent: middle, Scrolled: fyne.Delta{DY: 20}})
	u.Settle()
	if small.Zoom == nil || small.Zoom != large.Zoom {
		t.Error("the two plots do not share their zoom")
	}
	small.SetZoom(nil)
	if large.Zoom != nil {
		t.Error("the large plot does not follow the small one")
	}
	test.TapSecondaryAt(large, middle.Position)
	u.Click("Save as a picture…")
	u.Press(fyne.KeyEscape)
	u.Sees("Back (Esc)")
	u.Press(fyne.KeyEscape)
	u.Sees("Score a file")
	u.Click("More", "Fill the window")
	small.Set(nil)
	u.Sees("Score a file")
}
