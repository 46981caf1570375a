package sections_test

import (
	"slices"
	"strings"
	"testing"

	"logitlab/app/sections"
	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/testkit"
)

func titlesOf(plots []sections.Plot) (titles []string) {
	for _, plot := range plots {
		titles = append(titles, plot.Title)
	}
	return titles
}

func TestEachCurveAndPairIsDrawn(t *testing.T) {
	spec := model.Spec{Target: "grade", Interactions: [][]string{{"group", "x2"}}}
	spec.SetShape("x1", design.Spline{})
	s := madeUp(t, spec)
	_, window := filled(sourceOf(s, sections.Window))
	shapes := window["shapes"].Gallery
	if got := shapes.Choices[0].Options; !slices.Equal(got, []string{"x1", "x2 and group"}) {
		t.Errorf("the shapes are %q", got)
	}
	if got := shapes.Plot([]int{1, 1}).Title; got != "Odds ratio for grade = 3 against grade = 1, by x2 and group" {
		t.Errorf("got %s", got)
	}
	effects := window["effect-plots"].Gallery
	if got := effects.Plot([]int{0, 1, 1}).Title; got != "Predicted probability of grade = 2 by x1" {
		t.Errorf("a feature split by itself gives %s", got)
	}
	_, paper := filled(sourceOf(s, sections.Paper))
	want := []string{
		"Odds ratio for grade = 2 against grade = 1, by x1",
		"Odds ratio for grade = 3 against grade = 1, by x1",
		"Predicted probability of grade = 3 by x2 and group, averaged over the other predictors",
	}
	if got := titlesOf(slices.Concat(paper["shapes"].Plots, paper["effect-plots"].Plots)); !slices.Equal(got, want) {
		t.Errorf("the paper has %q", got)
	}
}

func TestTheWindowListsJustTheSectionsThatWillBeFilled(t *testing.T) {
	noise := model.Spec{Target: "count", Positive: "1", Select: model.Forward, Criterion: model.BIC}
	for _, spec := range []model.Spec{
		noise,
		{Target: "y"}, {Target: "y", Degree: 2}, {Target: "y", Penalty: model.Lasso}, {Target: "grade", Ordinal: true},
	} {
		source := sourceOf(madeUp(t, spec), sections.Window)
		for _, section := range sections.For(sections.Window) {
			if section.AppliesTo(source.Study) == section.Fill(source).IsEmpty() {
				t.Errorf("%s is listed wrongly for %+v", section.Name, spec)
			}
		}
	}
}

func TestAPapersForestGoesOnInAnotherFigure(t *testing.T) {
	for numbers, want := range map[int]string{30: "intervals", 50: "(part 2 of 2)", 120: "the strongest predictors"} {
		data := testkit.Table(t, testkit.MadeUp(1, 1500, numbers, 0.5))
		s := testkit.Study(t, data, model.Spec{Target: "y", Features: testkit.Numbers(numbers)})
		_, paper := filled(sourceOf(s, sections.Paper))
		if titles := titlesOf(paper["forest"].Plots); !strings.HasSuffix(titles[len(titles)-1], want) {
			t.Errorf("%d features give %q", numbers, titles)
		}
	}
}
