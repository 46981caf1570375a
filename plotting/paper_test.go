package plotting_test

import (
	"bytes"
	"encoding/binary"
	"image/png"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"logitlab/model/testkit"
	"logitlab/plotting"
)

func ages(t *testing.T) plotting.Figure {
	return plotting.Histogram{Column: testkit.Table(t, "age\n1.5\n2\n4\n").Columns[0]}
}

// Expected values: 85 by 60 mm at 300 dots an inch, which is 11,811 a metre.
func TestAPNGHasItsPixelsAndRecordsItsResolution(t *testing.T) {
	var file bytes.Buffer
	paper := plotting.Paper{Width: 85, Height: 60, DotsPerInch: 300}
	testkit.Check(t, paper.Page().WritePNG(&file, ages(t)))
	_, chunk, _ := bytes.Cut(file.Bytes(), []byte("pHYs"))
	if perMetre := binary.BigEndian.Uint32(chunk); perMetre != 11811 {
		t.Errorf("it records %d pixels a metre", perMetre)
	}
	picture, err := png.Decode(&file)
	testkit.Check(t, err)
	across, down := paper.Pixels()
	if size := picture.Bounds().Size(); size.X != 1004 || size.Y != 709 || across != 1004 || down != 709 {
		t.Errorf("it has %v pixels, and promised %v by %v", size, across, down)
	}
}

func firstNumber(t *testing.T, pattern, text string) float64 {
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		t.Fatalf("there is no %s in %.500s", pattern, text)
	}
	value, err := strconv.ParseFloat(match[1], 64)
	testkit.Check(t, err)
	return value
}

func TestTextIsEightPointsAtAnyWidth(t *testing.T) {
	for _, width := range []float64{85, 170} {
		var svg, pdf strings.Builder
		page := plotting.PaperFor(ages(t), width).Page()
		testkit.Check(t, page.WriteSVG(&svg, ages(t)))
		testkit.Check(t, page.WritePDF(&pdf, ages(t)))
		scale := firstNumber(t, `scale\((0\.\d+)`, svg.String())
		if size := scale * firstNumber(t, `font-size:([\d.]+)px[^>]*>2`, svg.String()); math.Abs(size-8) > 0.01 {
			t.Errorf("at %v mm a tick's label is %v pt", width, size)
		}
		svgWidth := firstNumber(t, `<svg width="([\d.]+)pt`, svg.String())
		pdfWidth := firstNumber(t, `/MediaBox \[0 0 ([\d.]+)`, pdf.String())
		if want := width / 25.4 * 72; math.Abs(svgWidth-want) > 0.01 || math.Abs(pdfWidth-want) > 0.01 {
			t.Errorf("%v mm became %v and %v pt", width, svgWidth, pdfWidth)
		}
	}
}

func TestTitlesAreReplacedAndLongOnesWrap(t *testing.T) {
	const long = "The age of the mother on the day of her first visit to the clinic, in years"
	page := plotting.PaperFor(ages(t), 85).Page()
	page.Titles = &plotting.Titles{Main: "Main", X: long}
	var svg strings.Builder
	testkit.Check(t, page.WriteSVG(&svg, ages(t)))
	var lines []string
	for _, match := range regexp.MustCompile(`>([^<]+)</text>`).FindAllStringSubmatch(svg.String(), -1) {
		lines = append(lines, match[1])
	}
	own := plotting.TitlesOf(ages(t))
	if text := strings.Join(lines, " "); !strings.HasPrefix(text, "Main "+long) || strings.Contains(text, own.Y) {
		t.Errorf("in place of %+v it reads %q", own, lines)
	}
}

type rowed struct{ plotting.Figure }

func (rowed) Height() float64 { return 744 }

func TestAFigureOfRowsStartsFromItsOwnHeight(t *testing.T) {
	if page := plotting.PaperFor(rowed{}, 85).Page(); page.Height < 744 || page.Height > 748 {
		t.Errorf("its page is %v high", page.Height)
	}
}

func TestALogAxisTakesAsMuchRoomAsAPlainOne(t *testing.T) {
	upAtTop := func(log bool) float64 {
		page := plotting.PaperFor(ages(t), 85).Page()
		page.Zoom = &plotting.Window{X: plotting.Range{Max: 5}, Y: plotting.Range{Min: 1, Max: 1e4, Log: log}}
		return page.Render(ages(t)).At(0.5, 0).Up
	}
	if logarithmic, plain := upAtTop(true), upAtTop(false); math.Abs(logarithmic-plain) > 0.03 {
		t.Errorf("the picture's top is at %v of a log axis, and %v of a plain one", logarithmic, plain)
	}
}
