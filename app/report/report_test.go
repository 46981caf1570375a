package report_test

import (
	"context"
	"encoding/base64"
	"encoding/xml"
	"errors"
	"html"
	"io"
	"regexp"
	"strings"
	"testing"

	"logitlab/app/report"
	"logitlab/app/sections"
	"logitlab/model"
	"logitlab/model/sheet"
	"logitlab/model/store"
	"logitlab/model/study"
	"logitlab/model/testkit"
	"logitlab/plotting"
)

// Expected values: 1 of 4 say yes in one town and 3 of 4 in the other, so the odds ratio is 9 and its log 2.197.
const towns = "Town,answer\nA,yes\nA,no\nA,no\nA,no\nB,yes\nB,yes\nB,yes\nB,no\n"

var settings = store.Settings{Cutoff: 0.5}

func townStudy(t *testing.T) *study.Study {
	return testkit.Study(t, testkit.Table(t, towns), model.Spec{Target: "answer", Features: []string{"Town"}})
}

func written(t *testing.T, s *study.Study) string {
	t.Helper()
	var page strings.Builder
	testkit.Check(t, report.WriterFor("docx.html")(t.Context(), &page, "Logitlab 1.2.3", s, settings))
	return page.String()
}

var pictureSource = regexp.MustCompile(`src="data:image/svg[^;]*;xml;base64,([^"]*)"`)

func pictures(t *testing.T, page string) []string {
	var drawings []string
	for _, match := range pictureSource.FindAllStringSubmatch(page, -1) {
		svg, err := base64.StdEncoding.DecodeString(html.UnescapeString(match[1]))
		testkit.Check(t, err)
		drawings = append(drawings, string(svg))
	}
	return drawings
}

// rowed is a figure of named rows, as a forest plot is.
type rowed struct{ plotting.Figure }

func (rowed) Height() float64 { return 150 }

// sample has every part that a content can have.
func sample(t *testing.T) report.Report {
	histogram := plotting.Histogram{Column: testkit.Table(t, towns).Columns[0]}
	ratios := sheet.NewTable("Ratios", "Feature", "Events/N", "Odds ratio (95% CI)", "p")
	ratios.Add(sheet.Text("Town"), sheet.Cell{}, sheet.Cell{}, sheet.Cell{})
	ratio := sheet.Composite("9 (0.4–220)", "9")
	ratios.Add(sheet.Under("B"), sheet.Composite("3/4", "3 of 4"), ratio, sheet.Text("0.2"))
	counts := sheet.NewTable("Counts", "Class", "Cases")
	counts.Add(sheet.Text("yes"), sheet.Number(model.Figure(4), "4"))
	return report.Report{Title: "A title", Program: "Logitlab 1.2.3", Contents: []sections.Content{
		{Title: "Summary", Paragraphs: []string{"A paragraph."}, Items: []string{"An item."}},
		{Title: "Ratios", Tables: []*sheet.Table{ratios, counts}, Note: "A table's note.",
			Plots: []sections.Plot{{Title: "A forest", Figure: rowed{histogram}}}},
		{Title: "Towns", Plots: []sections.Plot{{Title: "Towns", Figure: histogram}}, Note: "A figure's note."},
		{Title: "Equation", Formulas: []string{"z = 1"}, Note: "A text's note."},
	}}
}

func holdsInOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of place in %.3000s", part, text)
		}
	}
}

func TestThePageRendersEveryPartInOrder(t *testing.T) {
	var page strings.Builder
	testkit.Check(t, sample(t).WriteHTML(t.Context(), &page))
	holdsInOrder(t, page.String(), "<h1>A title", "Logitlab 1.2.3", "<h2>Summary", "<p>A paragraph.", "<li>An item.",
		"<h2>Ratios", `class="stacked" style="--columns: 4"`, `<tr class="under">`,
		`class="number">9 <span>(0.4–220)`, "<table>\n<caption>Counts", "s note.",
		`<figure class="rows"><figcaption>A forest`, `<img src="data:`, `<img class="narrow"`,
		"<h2>Towns", `alt="Towns. `, "axis: ", "<h2>Equation", "z = 1")
	if strings.Contains(page.String(), "<caption>Ratios") || strings.Contains(page.String(), "<figcaption>Towns") {
		t.Error("a heading is repeated as a caption")
	}
}

func TestAStudyIsReportedWithOrWithoutItsTable(t *testing.T) {
	whole := townStudy(t)
	saved := &study.Study{Model: whole.Model, Spec: whole.Spec, Results: whole.At(0.5)}
	for _, s := range []*study.Study{whole, saved} {
		page := written(t, s)
		if !strings.Contains(page, ">2.197<") || len(pictures(t, page)) == 0 || strings.Contains(page, "<h2></h2>") {
			t.Errorf("the page lacks the weight or its pictures, or has an empty heading: %.3000s", page)
		}
		if text := wordText(t, wordFile(t, s)); !strings.Contains(text, "Table 1.") {
			t.Errorf("the Word file has no table: %s", text)
		}
	}
}

// elements returns the names of a drawing's elements, and its text.
func elements(t *testing.T, svg string) (names map[string]bool, text string) {
	names = map[string]bool{}
	decoder := xml.NewDecoder(strings.NewReader(svg))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return names, text
		}
		testkit.Check(t, err)
		switch token := token.(type) {
		case xml.StartElement:
			names[token.Name.Local] = true
		case xml.CharData:
			text += string(token)
		}
	}
}

func TestHostileNamesStayText(t *testing.T) {
	const feature, target = `x<script>1</script>`, `y</title><iframe>`
	hostile := strings.NewReplacer("Town", feature, "answer", target, "B,", "<b>B,", "yes", "z'onload='1")
	data := testkit.Table(t, hostile.Replace(towns))
	page := written(t, testkit.Study(t, data, model.Spec{Target: target, Features: []string{feature}}))
	for _, markup := range []string{"<script", "<iframe", "<b>", "'onload"} {
		if strings.Contains(page, markup) || !strings.Contains(page, html.EscapeString(markup)) {
			t.Errorf("%s became markup, or was lost", markup)
		}
	}
	var drawnText string
	for _, svg := range pictures(t, page) {
		names, text := elements(t, svg)
		if names["script"] || names["iframe"] || names["b"] {
			t.Errorf("a picture has the elements %v", names)
		}
		drawnText += text
	}
	if !strings.Contains(drawnText, "<script>") {
		t.Error("no picture shows the feature's name")
	}
}

func TestACancelledReportWritesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var page strings.Builder
	err := report.Write(ctx, &page, "", townStudy(t), settings)
	if !errors.Is(err, context.Canceled) || page.Len() > 0 {
		t.Errorf("got %v and %d bytes", err, page.Len())
	}
}
