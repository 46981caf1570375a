package report_test

import (
	"archive/zip"
	"bytes"
	"html"
	"image/png"
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"logitlab/app/report"
	"logitlab/model/study"
	"logitlab/model/testkit"
)

func wordFile(t *testing.T, s *study.Study) []byte {
	var file bytes.Buffer
	testkit.Check(t, report.WriterFor("paper.DOCX")(t.Context(), &file, "Logitlab", s, settings))
	return file.Bytes()
}

func partOf(t *testing.T, file []byte, name string) []byte {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	testkit.Check(t, err)
	part, err := fs.ReadFile(archive, name)
	testkit.Check(t, err)
	return part
}

var wordOrEnd = regexp.MustCompile(`<w:t [^>]*>([^<]*)|</w:p>`)

// wordText returns a Word file's paragraphs, each ended by a bar.
func wordText(t *testing.T, file []byte) string {
	var text strings.Builder
	for _, match := range wordOrEnd.FindAllSubmatch(partOf(t, file, "word/document.xml"), -1) {
		text.Write(match[1])
		if match[1] == nil {
			text.WriteString("|")
		}
	}
	return html.UnescapeString(text.String())
}

func TestAManuscriptHasItsTextThenItsTablesThenItsFigures(t *testing.T) {
	var file bytes.Buffer
	testkit.Check(t, sample(t).WriteWord(t.Context(), &file))
	want := "A title|Summary|A paragraph. See Tables 1–2 and Figures 1–2.|An item.|" +
		"Equation|z = 1|A text's note.|" +
		"Tables|Table 1. Ratios|Feature|Events/N|Odds ratio (95% CI)|p|Town||||B|3/4|9 (0.4–220)|0.2||" +
		"Table 2. Counts|Class|Cases|yes|4|A table's note.|" +
		"Figures||Figure 1. A forest.||Figure 2. Towns. A figure's note.|"
	if got := wordText(t, file.Bytes()); got != want {
		t.Errorf("it reads %s", got)
	}
	if bytes.Count(partOf(t, file.Bytes(), "word/document.xml"), []byte("<w:br/>")) != 1 {
		t.Error("the heading's bracket does not start a line")
	}
	// Expected values: 160 and 120 mm at 600 dots an inch.
	for name, width := range map[string]int{"figure1.png": 3780, "figure2.png": 2835} {
		size, err := png.DecodeConfig(bytes.NewReader(partOf(t, file.Bytes(), "word/media/"+name)))
		if err != nil || size.Width != width {
			t.Errorf("%s is %d pixels wide: %v", name, size.Width, err)
		}
	}
}
