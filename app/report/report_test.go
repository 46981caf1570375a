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
	"logitlab/model"
	"logitlab/model/store"
	"logitlab/model/study"
	"logitlab/model/testkit"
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
	testkit.Check(t, report.Write(t.Context(), &page, "Logitlab 1.2.3", s, settings))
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

func TestTheReportHoldsEveryPartInOrder(t *testing.T) {
	page := written(t, townStudy(t))
	rest := page
	for _, part := range []string{
		"made with Logitlab 1.2.3", "<h2>Data", "8 rows used",
		"<h2>Methods", "using Logitlab 1.2.3", "<th>Class</th>", "<h2>Check-up", "multiplies the odds of yes by 9",
		"<h2>Coefficients", `<td class="number">2.197</td>`, "95% Wald intervals", `alt="Odds ratios"`,
		"Does each feature matter?", "marginal effects", "Fit to the training rows",
		"<h2>How well it predicts", "<caption>Confusion matrix", "The cut-off is 0.5", "<figcaption>ROC curve",
		"<h2>Equation", "2.197", "Decision boundary", "Cost during training",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of place", part)
		}
	}
	if got := len(pictures(t, page)); got != 7 {
		t.Errorf("there are %d pictures, not 7", got)
	}
	if strings.Contains(page, "<h2></h2>") || strings.Contains(page, "<caption>Coefficients") {
		t.Error("a heading is empty, or is repeated as a caption")
	}
}

func TestAModelWithoutItsTableKeepsItsFigures(t *testing.T) {
	whole := townStudy(t)
	page := written(t, &study.Study{Model: whole.Model, Spec: whole.Spec, Results: whole.At(0.5)})
	if !strings.Contains(page, "Confusion matrix") || len(pictures(t, page)) != 2 {
		t.Errorf("the page has %d pictures, or lacks its tables", len(pictures(t, page)))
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
