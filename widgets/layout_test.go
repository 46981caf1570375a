package widgets_test

import (
	"image/color"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"logitlab/plotting"
	"logitlab/widgets"
)

func block(width, height float32) fyne.CanvasObject {
	return widgets.Sized(width, height, canvas.NewRectangle(color.Black))
}

func TestARowSharesOutWhatTheOthersLeave(t *testing.T) {
	s := newStage(t)
	fixed, small, large := block(88, 10), block(1, 10), block(1, 10)
	row := widgets.Row([]float32{0, 1, 2}, fixed, small, large)
	s.show(row, 400, 20)
	if small.Size().Width != 100 || large.Size().Width != 200 || large.Position().X != 200 {
		t.Errorf("the shares are %v and %v at %v", small.Size(), large.Size(), large.Position())
	}
	widgets.SetVisible(small, false)
	widgets.Arrange(row)
	if large.Size().Width != 306 {
		t.Errorf("beside a hidden part the last has %v", large.Size())
	}
}

func TestAnExtraGivesWayWhereThereIsNoRoom(t *testing.T) {
	s := newStage(t)
	main := block(10, 10)
	pair := widgets.Beside(main, widgets.Sized(94, 0, widgets.NewText("extra")), 300)
	s.show(pair, 300, 20)
	s.shows("extra")
	s.Resize(fyne.NewSize(299, 20))
	s.shows("")
	if main.Size().Width != 299 {
		t.Errorf("the main part has %v", main.Size())
	}
}

func TestAParagraphWrapsWithoutLosingALetter(t *testing.T) {
	s := newStage(t)
	words := "Rows with a missing cell are left out. " + strings.Repeat("größer", 12) + " is one word."
	paragraph, below := widgets.NewParagraph(words), widgets.NewLabel("below")
	page := widgets.Scrolling(widgets.NewCard(paragraph), below)
	for _, width := range []float32{120, 200, 333} {
		s.show(page, width, 400)
		widgets.Arrange(page)
		shown := ""
		for _, line := range textsOf(paragraph) {
			shown += line.Text
			if line.MinSize().Width > width || s.middleOf(line.Text).Y >= s.middleOf("below").Y {
				t.Errorf("at a width of %v, %q has no room", width, line.Text)
			}
		}
		if strings.ReplaceAll(shown, " ", "") != strings.ReplaceAll(words, " ", "") {
			t.Errorf("at a width of %v it shows %q", width, shown)
		}
	}
	paragraph.Set("")
	if paragraph.Visible() {
		t.Error("an empty paragraph takes room")
	}
}

func TestALineIsCutToFit(t *testing.T) {
	s := newStage(t)
	heading := widgets.NewHeading("A heading that is far too long for its room")
	s.show(heading, 100, 20)
	line := textsOf(heading)[0]
	if !strings.HasPrefix(line.Text, "A head") || !strings.HasSuffix(line.Text, "…") || line.MinSize().Width > 101 {
		t.Errorf("it shows %q", line.Text)
	}
}

func TestTheThemeSetsColoursAndSizes(t *testing.T) {
	s := newStage(t)
	sized := block(100, 20)
	s.show(widgets.NewCard(widgets.NewText("")), 100, 100)
	fyne.CurrentApp().Settings().SetTheme(widgets.Theme{Appearance: widgets.Dark, Zoom: 1.5})
	s.Content().Refresh()
	if s.colourAt(50, 50) != plotting.Dark.Surface || sized.MinSize() != fyne.NewSize(150, 30) {
		t.Errorf("a card is %v, and a block %v", s.colourAt(50, 50), sized.MinSize())
	}
	for appearance, want := range map[widgets.Appearance]color.NRGBA{
		widgets.System: plotting.Dark.Page,
		widgets.Light:  plotting.Light.Page,
	} {
		got := widgets.Theme{Appearance: appearance}.Color(theme.ColorNameBackground, theme.VariantDark)
		if got != want {
			t.Errorf("on a dark system the %s theme's page is %v", appearance, got)
		}
	}
}
