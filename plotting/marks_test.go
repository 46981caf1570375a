package plotting_test

import (
	"bytes"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/testkit"
	"logitlab/plotting"
)

// leftmostInk returns the first column of pixels that is not white, in the middle third of a picture's height.
func leftmostInk(picture *image.RGBA, from int) int {
	size := picture.Rect.Size()
	for x := from; x < size.X; x++ {
		for y := size.Y / 3; y < 2*size.Y/3; y++ {
			if picture.RGBAAt(x, y).R < 200 {
				return x
			}
		}
	}
	return size.X
}

func TestKernedLettersKeepTheirRoom(t *testing.T) {
	// A label is set against its axis by its measured width, so it ends short of the axis if it is drawn narrower.
	widestGap := func(level string) (widest int) {
		column := testkit.Table(t, "name,x\n"+strings.Repeat(level+",1\n", 9)).Columns[0]
		picture := screen.Render(plotting.Histogram{Column: column}).Image
		for x := leftmostInk(picture, 0); x < 200; x = leftmostInk(picture, x+1) {
			widest = max(widest, leftmostInk(picture, x+1)-x)
		}
		return widest
	}
	if kerned, plain := widestGap("YeYeYeYeYe"), widestGap("nenenenene"); kerned > plain+1 {
		t.Errorf("a kerned label ends %d pixels from its bar, and a plain one %d", kerned, plain)
	}
}

func TestTheRarerClassIsDrawnOnTop(t *testing.T) {
	// Each of 25 spots has twenty rows of the common class, and one of the rare class in the given round.
	drawn := func(rare, common string, round int) []byte {
		data := testkit.Drawn(t, 1, "a,b,y", 21*25, func(row int, _ *rand.Rand) []any {
			class := common
			if row/25 == round {
				class = rare
			}
			return []any{float64(row%5) + 0.5, float64(row%25/5) + 0.5, class}
		})
		fit := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"a", "b"}})
		figure := boundaryOf(t, fit, plotting.View{X: 0, Y: 1})
		figure.Mistakes = false
		return screen.Render(figure).Image.Pix
	}
	for rare, common := range map[string]string{"no": "yes", "yes": "no"} {
		if !bytes.Equal(drawn(rare, common, 0), drawn(rare, common, 20)) {
			t.Errorf("the rare class %s is buried when its rows come first", rare)
		}
	}
}
