package sections_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"logitlab/app/sections"
	"logitlab/model"
	"logitlab/model/checkup"
	"logitlab/model/jobs"
	"logitlab/model/prepare"
	"logitlab/model/store"
	"logitlab/model/study"
	"logitlab/model/testkit"
)

func madeUp(t *testing.T, spec model.Spec) *study.Study {
	spec.Features = testkit.Numbers(2, "group")
	return testkit.Study(t, testkit.Table(t, testkit.MadeUp(1, 400, 2, 1)), spec)
}

func sourceOf(s *study.Study, medium sections.Medium) sections.Source {
	return sections.Source{Study: s, Settings: store.Settings{Cutoff: 0.5}, Medium: medium}
}

// filled returns the names of the sections that hold something, in order, and their contents.
func filled(source sections.Source) (string, map[string]sections.Content) {
	var names []string
	contents := map[string]sections.Content{}
	for _, section := range sections.For(source.Medium) {
		if content := section.Fill(source); !content.IsEmpty() {
			names = append(names, section.Name)
			contents[section.Name] = content
		}
	}
	return strings.Join(names, " "), contents
}

func TestEachMediumShowsTheSectionsThatApply(t *testing.T) {
	plain := madeUp(t, model.Spec{Target: "y"})
	ridge := madeUp(t, model.Spec{Target: "y", Penalty: model.Ridge})
	given := *plain.Model
	given.Method = model.Given
	given.Training = nil
	typedIn := sourceOf(study.Given(&given), sections.Window)
	const effects = "odds-ratios forest importance effect-plots effects"
	const statistics = "coefficients tests fit"
	for want, source := range map[string]sections.Source{
		"summary check-up " + effects + " words " + statistics + " rows equation": sourceOf(plain, sections.Window),
		"summary odds-ratios forest words coefficients equation":                  typedIn,
		"methods results odds-ratios forest performance":                          sourceOf(plain, sections.Paper),
		"summary check-up data methods " + effects + " " + statistics + " performance equation model": sourceOf(
			plain, sections.Report),
	} {
		got, contents := filled(source)
		if got = strings.Replace(got, " by-outcome", "", 1); got != want {
			t.Errorf("got %s, not %s", got, want)
		}
		for name, content := range contents {
			if content.Title == "" {
				t.Errorf("%s has no title", name)
			}
		}
	}
	if _, contents := filled(sourceOf(ridge, sections.Window)); len(contents["penalty"].Plots) != 2 {
		t.Error("a cross-validated penalty lacks its two plots")
	}
}

func TestTheCheckUpListsFindingsOrSaysThatThereAreNone(t *testing.T) {
	s := *madeUp(t, model.Spec{Target: "y"})
	s.Findings = nil
	_, contents := filled(sourceOf(&s, sections.Text))
	if got := contents["check-up"]; len(got.Lines()) != 1 || !strings.HasPrefix(got.Lines()[0], "Nothing to check") {
		t.Errorf("got %+v", got)
	}
	s.Findings = []checkup.Finding{{Title: "Few events", Message: "Find more."}}
	_, contents = filled(sourceOf(&s, sections.Text))
	got := contents["check-up"]
	if !got.IsCheckUp() || got.Lines() != nil || !slices.Equal(got.Bullets(), []string{"Few events. Find more."}) {
		t.Errorf("got %+v", got)
	}
}

func TestSectionsFollowTheSettings(t *testing.T) {
	source := sourceOf(madeUp(t, model.Spec{Target: "y"}), sections.Report)
	step := prepare.Step{Name: "x1"}
	source.Settings = store.Settings{Cutoff: 0.25, Tuned: true, Steps: []prepare.Step{step}}
	source.Program = "Logitlab 9"
	_, contents := filled(source)
	for text, part := range map[string]string{
		contents["performance"].Note: "The cut-off is 0.25. It was tuned",
	} {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in %q", part, text)
		}
	}
}

func TestRowsOfferLeverageOnlyWhereThereIsOne(t *testing.T) {
	for target, want := range map[string]int{"y": 3, "grade": 1} {
		_, contents := filled(sourceOf(madeUp(t, model.Spec{Target: target}), sections.Window))
		if got := len(contents["rows"].Gallery.Choices[0].Options); got != want {
			t.Errorf("%s has %d plots of its rows, not %d", target, got, want)
		}
	}
}

func TestALongEquationIsCutOnlyInText(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 400, 30, 1))
	s := study.Given(testkit.Fit(t, data, model.Spec{Target: "y", Features: testkit.Numbers(30)}).Model)
	hasLast := func(lines []string) bool { return strings.Contains(strings.Join(lines, " "), "x30") }
	for _, medium := range []sections.Medium{sections.Text, sections.Window, sections.Report} {
		_, contents := filled(sourceOf(s, medium))
		equation := contents["equation"]
		if hasLast(equation.Formulas) == (medium == sections.Text) || !hasLast(equation.Unabridged()) {
			t.Errorf("medium %v has %q", medium, equation.Formulas)
		}
	}
}

// stages returns a study as it stands after each of its stages.
func stages(t *testing.T, spec model.Spec) []*study.Study {
	spec.Target = "y"
	spec.Features = testkit.Numbers(2)
	data := testkit.Table(t, testkit.MadeUp(2, 80, 2, 3)+"-9,9,east,1,1,yes\n")
	first, err := study.Begin(t.Context(), testkit.Fit(t, data, spec))
	testkit.Check(t, err)
	all := []*study.Study{first}
	_, err = first.Finish(t.Context(), study.Plan{}, new(jobs.Meter), func(s *study.Study) { all = append(all, s) })
	testkit.Check(t, err)
	return all
}

// shown is what can be compared of a content.
func shown(c sections.Content) []any {
	return []any{c.Title, c.Lines(), c.Bullets(), c.Tables, c.Note, len(c.Plots)}
}

func TestAStampChangesWhenItsSectionDoes(t *testing.T) {
	studies := slices.Concat(
		stages(t, model.Spec{Penalty: model.FirthPenalty}),
		stages(t, model.Spec{}),
		stages(t, model.Spec{Penalty: model.Lasso}),
	)
	for _, section := range sections.For(sections.Window) {
		for i := 1; i < len(studies); i++ {
			before := sourceOf(studies[i-1], sections.Window)
			after := sourceOf(studies[i], sections.Window)
			changed := !reflect.DeepEqual(shown(section.Fill(before)), shown(section.Fill(after)))
			if changed && section.Stamp(before) == section.Stamp(after) {
				t.Errorf("%s changed at stage %d under the same stamp", section.Name, i)
			}
		}
	}
}

func TestCostlySectionsKeepTheirStampsThroughTheStages(t *testing.T) {
	studies := stages(t, model.Spec{})
	first := sourceOf(studies[0], sections.Window)
	last := sourceOf(studies[len(studies)-1], sections.Window)
	for _, section := range sections.For(sections.Window) {
		isCostly := slices.Contains([]string{"coefficients", "penalty", "equation"}, section.Name)
		if isCostly && section.Stamp(first) != section.Stamp(last) {
			t.Errorf("%s would be set again", section.Name)
		}
	}
}

func TestTheCutoffChangesOnlyTheStampsOfSectionsThatShowIt(t *testing.T) {
	before := sourceOf(madeUp(t, model.Spec{Target: "y"}), sections.Text)
	after := before
	after.Settings.Cutoff = 0.8
	for _, section := range sections.For(sections.Text) {
		if section.Fill(before).IsEmpty() {
			continue
		}
		changed := !reflect.DeepEqual(shown(section.Fill(before)), shown(section.Fill(after)))
		if restamped := section.Stamp(before) != section.Stamp(after); restamped != changed {
			t.Errorf("%s: its content changed is %v, and its stamp %v", section.Name, changed, restamped)
		}
	}
}
