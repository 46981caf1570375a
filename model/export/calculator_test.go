//go:build exports

package export_test

import (
	"encoding/json"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/export"
	"logitlab/model/testkit"
)

// inChromium opens a page from its file, and decodes the JSON that a script leaves in the page's title.
func inChromium(t *testing.T, page string, result any) {
	t.Helper()
	flags := []string{
		"--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--virtual-time-budget=20000",
		"--user-data-dir=" + t.TempDir(), "--dump-dom", "file://" + page,
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // Chromium does not start as root otherwise
	}
	title := regexp.MustCompile(`<title>(.*)</title>`).FindStringSubmatch(run(t, "", "chromium", flags...))
	if title == nil {
		t.Fatal("the page has no title")
	}
	testkit.Check(t, json.Unmarshal([]byte(html.UnescapeString(title[1])), result))
}

// typing is a script that puts texts in the calculator's fields, as a person would.
const typing = `
	const fields = [...document.querySelectorAll("input, select")];
	const answer = document.getElementById("answer");
	const type = (cells) => fields.forEach((field, i) => {
		field.value = cells[i];
		field.dispatchEvent(new Event("input", {bubbles: true}));
	});
`

func visitsCalculator(t *testing.T) string {
	rows := [][]string{{"age", "smokes", "seen", "y"}}
	for i := range 90 {
		seen := "2024-03-" + strconv.Itoa(10+i%19)
		outcome := strconv.Itoa(min(1, (i*7%10+i/15)/8))
		rows = append(rows, []string{strconv.Itoa(20 + i/2), strconv.Itoa(i % 3 % 2), seen, outcome})
	}
	return newExported(t, rows, model.Spec{Target: "y", Features: rows[0][:3]}).text(t, export.Calculator)
}

func TestTheCalculatorsAnswerIsForItsFieldsAfterGoingBack(t *testing.T) {
	page := testkit.File(t, "calculator.html", visitsCalculator(t)+`<script>`+typing+`
		addEventListener("load", () => setTimeout(() => {
			if (window.name === "") {
				window.name = "visited";
				type(["63", "1", "2024-03-11"]);
				location.href = "elsewhere.html";
				return;
			}
			const shown = answer.dataset.probability;
			type(fields.map((field) => field.value));
			parent.postMessage(JSON.stringify([shown, answer.dataset.probability]), "*");
		}, 500));</script>`)
	// The pages are in a frame, since Chromium never prints a page that has gone elsewhere.
	folder := filepath.Dir(page)
	for name, text := range map[string]string{
		"elsewhere.html": `<script>setTimeout(() => history.back(), 500)</script>`,
		"frame.html": `<title>[]</title><script>onmessage = (event) => { document.title = event.data; }</script>
			<iframe src="calculator.html"></iframe>`,
	} {
		testkit.Check(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	var got [2]string
	inChromium(t, filepath.Join(folder, "frame.html"), &got)
	if got[0] != got[1] || got[0] == "" {
		t.Errorf("the page shows %q beside values that give %q", got[0], got[1])
	}
}

func TestTheCalculatorQuestionsValuesThatCannotBe(t *testing.T) {
	page := testkit.File(t, "calculator.html", visitsCalculator(t)+`<script>`+typing+`
		const cases = [["30", "1", "2024-03-11"], ["300", "1", "2024-03-11"], ["30", "0.5", "2024-03-11"],
			["30", "1", "2024-02-30"]];
		document.title = JSON.stringify(cases.map((cells) => { type(cells); return answer.textContent; }));</script>`)
	var got [4]string
	inChromium(t, page, &got)
	if !strings.Contains(got[0], "Predicted") || strings.Contains(got[0], "outside") {
		t.Errorf("an ordinary case gives %q", got[0])
	}
	if !strings.Contains(got[1], "age is outside the data, which runs from 20 to 64") {
		t.Errorf("an age of 300 gives %q", got[1])
	}
	for _, refused := range got[2:] {
		if strings.Contains(refused, "%") {
			t.Errorf("half a yes, or 30 February, gives %q", refused)
		}
	}
}

func TestTheCalculatorExplainsItselfAndKeepsTheFocusInView(t *testing.T) {
	rows := records(t, testkit.MadeUp(1, 200, 20, 1))
	rows[0] = append(rows[0], "smoker", "cigarettes")
	for i := range rows[1:] {
		smokes := i % 3 / 2
		rows[i+1] = append(rows[i+1], strconv.Itoa(smokes), strconv.Itoa(smokes*(5+i%20)))
	}
	features := append([]string{"smoker", "cigarettes"}, testkit.Numbers(20)...)
	e := newExported(t, rows, model.Spec{Target: "y", Features: features, Fill: true})
	e.Cover.Title = "Heart & lungs"
	page := testkit.File(t, "calculator.html", e.text(t, export.Calculator)+`<script>`+typing+`
		const seen = [document.body.innerText];
		scrollTo(0, 400);
		fields[1].focus({preventScroll: true});
		type(["0", "9", ...fields.slice(2).map((field) => field.value)]);
		const isClear = fields[1].getBoundingClientRect().top >= answer.getBoundingClientRect().bottom;
		document.title = JSON.stringify([...seen, answer.textContent, String(isClear)]);</script>`)
	var got [3]string
	inChromium(t, page, &got)
	wants := []string{"Heart & lungs", "% chance that y is ", "in 100 cases", "If left blank, it counts as 0"}
	for _, want := range wants {
		if !strings.Contains(got[0], want) {
			t.Errorf("the page lacks %q", want)
		}
	}
	if strings.Contains(got[0], "Less sure") || !strings.Contains(got[1], "smoker is no (0) and cigarettes is 9") {
		t.Errorf("the start is flagged, or a non-smoker's cigarettes give %q", got[1])
	}
	if got[2] != "true" {
		t.Error("the field with the focus is under the answer")
	}
}
