//go:build exports

package report_test

import (
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"logitlab/app/report"
	"logitlab/model"
	"logitlab/model/testkit"
)

// phone holds a page in a frame of a phone's width, and puts in its own title what is out of sight there.
const phone = `<meta charset="utf-8"><title></title><iframe style="width: 375px; border: 0" srcdoc="%s" onload="
const all = query => [...this.contentDocument.querySelectorAll(query)];
const cells = all('td').filter(cell => cell.getBoundingClientRect().right > 375);
const shows = image => image.offsetWidth > 0 && image.naturalWidth > 0 && image.naturalWidth < 375;
const figures = all('figure').filter(figure => [...figure.querySelectorAll('img')].filter(shows).length != 1);
document.title = 'lost: ' + [...cells, ...figures].map(lost => lost.textContent).join('|');
"></iframe>`

func TestAPhoneShowsEveryFigureAndEveryPlot(t *testing.T) {
	const name = "The town in which the mother lived at the time of her first visit"
	data := testkit.Table(t, strings.Replace(towns, "Town", name, 1))
	var page strings.Builder
	s := testkit.Study(t, data, model.Spec{Target: "answer", Features: []string{name}})
	testkit.Check(t, report.Write(t.Context(), &page, "Logitlab", s, settings))
	folder := t.TempDir()
	path := filepath.Join(folder, "phone.html")
	testkit.Check(t, os.WriteFile(path, fmt.Appendf(nil, phone, html.EscapeString(page.String())), 0o600))
	flags := []string{"--headless", "--user-data-dir=" + folder, "--dump-dom", "file://" + filepath.ToSlash(path)}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // Chromium does not start as root otherwise
	}
	dumped, err := exec.CommandContext(t.Context(), "chromium", flags...).Output()
	testkit.Check(t, err)
	if title := regexp.MustCompile(`<title>[^<]*`).Find(dumped); string(title) != "<title>lost: " {
		t.Errorf("%s", title)
	}
}
