//go:build exports

package plotting_test

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"os/exec"
	"testing"

	"golang.org/x/image/draw"

	"logitlab/model"
	"logitlab/model/testkit"
	"logitlab/plotting"
)

// blurred averages away the ways in which two renderers smooth an edge.
func blurred(picture image.Image) []uint8 {
	small := image.NewRGBA(image.Rect(0, 0, 60, 43))
	draw.BiLinear.Scale(small, small.Rect, picture, picture.Bounds(), draw.Src, nil)
	return small.Pix
}

// Expected values: the same figure as pixels, against Poppler's drawing of the PDF.
func TestAPDFLooksLikeThePicture(t *testing.T) {
	data := testkit.Table(t, "a,b,y\n1,1,0\n2,3,0\n3,2,1\n4,6,1\n5,1,0\n2,5,1\n1,4,0\n4,4,0\n")
	fit := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"a", "b"}})
	boundary := plotting.Boundary{Model: fit.Model, Case: fit.Typical(), Cutoff: 0.5, View: plotting.View{Y: 1}}
	for _, figure := range []plotting.Figure{boundary, ages(t)} {
		page := plotting.PaperFor(figure, 120).Page()
		page.Titles = &plotting.Titles{Main: "Возраст και βάρος", X: "Größe ≥ 5", Y: "Upwards, in a long line"}
		var file bytes.Buffer
		testkit.Check(t, page.WritePDF(&file, figure))
		poppler := exec.CommandContext(t.Context(), "pdftoppm", "-png", "-r", "300")
		poppler.Stdin = &file
		drawn, err := poppler.Output()
		testkit.Check(t, err)
		picture, err := png.Decode(bytes.NewReader(drawn))
		testkit.Check(t, err)
		want, worst := blurred(page.Render(figure).Image), 0.0
		for i, got := range blurred(picture) {
			worst = max(worst, math.Abs(float64(got)-float64(want[i])))
		}
		if worst > 20 {
			t.Errorf("%T differs by up to %v of 255", figure, worst)
		}
	}
}
