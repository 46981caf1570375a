package sections_test

import (
	"path/filepath"
	"strings"
	"testing"

	"logitlab/app/sections"
	"logitlab/model"
	"logitlab/model/describe"
	"logitlab/model/prepare"
	"logitlab/model/store"
	"logitlab/model/study"
	"logitlab/model/testkit"
)

// told returns all the text of a report's sections on the data.
func told(t *testing.T, s *study.Study, settings store.Settings) string {
	source, err := sections.Gather(t.Context(), sections.Report, "Logitlab 9", s, settings)
	testkit.Check(t, err)
	_, contents := filled(source)
	var text []string
	for _, name := range []string{"data", "methods", "by-outcome"} {
		content := contents[name]
		text = append(text, content.Lines()...)
		text = append(text, content.Bullets()...)
		for _, table := range content.Tables {
			text = append(text, table.AsItReads())
		}
		text = append(text, content.Note)
	}
	return strings.Join(text, "\n")
}

func TestAReportDescribesTheModelsRowsWithOrWithoutTheTable(t *testing.T) {
	rows := strings.Repeat("A,1,yes\nA,2,no\nA,3,no\nB,1,no\nB,2,yes\nB,,yes\nC,1,no\n", 10)
	settings := store.Settings{
		Steps:  []prepare.Step{{Action: prepare.Filter, Column: "town", Test: prepare.IsNot, Values: []string{"C"}}},
		Spec:   model.Spec{Target: "y", Features: []string{"town", "dose"}},
		Table1: describe.Options{Tests: true},
		Cutoff: 0.5,
	}
	data, err := prepare.Apply(t.Context(), testkit.Table(t, "town,dose,y\n"+rows), settings.Steps...)
	testkit.Check(t, err)
	s := testkit.Study(t, data, settings.Spec)
	always := []string{
		"Keep rows where town is not C", "50 rows used", "Kept if town was not C\t10\t60",
		"70 records", "town was not C (10 excluded)", "20 events (40.0%)", "using Logitlab 9",
	}
	holds := func(text string, parts ...string) {
		t.Helper()
		for _, part := range append(parts, always...) {
			if !strings.Contains(text, part) {
				t.Errorf("%q is not in:\n%s", part, text)
			}
		}
	}
	holds(told(t, s, settings), "Overall (n = 50)", "B\t20 (40.0%)\t10 (33.3%)\t10 (50.0%)", "and by Welch's t test")

	path := filepath.Join(t.TempDir(), "m.logit")
	testkit.Check(t, store.NewProject(store.NewDocument("Logitlab 9", nil, settings, s)).Save(path))
	opened, err := store.LoadModel(path, "")
	testkit.Check(t, err)
	holds(told(t, opened.Study(), opened.Settings), "no\t30\nyes\t20")
}
