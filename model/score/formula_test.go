package score_test

import (
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/prepare"
)

func computing(name, text string) prepare.Step {
	return prepare.Step{Action: prepare.Compute, Name: name, Formula: text}
}

func TestFormulasAreWorkedOutFromCellsReadAsInTraining(t *testing.T) {
	feature := model.Spec{Features: []string{"f"}}
	filling := model.Spec{Features: []string{"f"}, Fill: true}
	rename := prepare.Step{Action: prepare.Rename, Column: "v", Name: "w"}
	merge := prepare.Step{Action: prepare.Merge, Column: "v", Values: []string{"north", "south"}, Name: "all"}
	for _, c := range []struct {
		model       *model.Model
		cells, want string
	}{
		{
			modelOf(t, twoGroups("0,5", "2"), feature, computing("g", "1 / v"), rename, computing("f", "g > 1")),
			"0,125|1,500|0|NA|abc",
			"0.25|0.75|f cannot be worked out|v is missing|v is “abc”, which is not a number",
		},
		{
			modelOf(t, twoGroups("1", "3"), filling, computing("f", "sqrt(v^2)")),
			"3|NA|abc",
			"0.75|0.50 f cannot be worked out, so it counts as 2|v is “abc”, which is not a number",
		},
		{
			modelOf(t, twoGroups("north", "south"), feature, computing("f", `v = "south"`), merge),
			"North|SOUTH|west",
			"0.25|0.75|0.25 v is “west”, a level that the model has not seen",
		},
		{
			modelOf(t, twoGroups("1", "3"), feature, computing("f", `IF(v < 2, "few", IF(v < 4, "some", "many"))`)),
			"2|4",
			"0.75|f is “many”, a level that the model has not seen",
		},
	} {
		// A column of the formula's name is no part of it.
		file := "v;f\n" + strings.ReplaceAll(c.cells, "|", ";7\n") + ";7\n"
		got := answers(scored(t, c.model, file))
		if c.cells[0] == '0' { // the first is far outside training
			got[0], _, _ = strings.Cut(got[0], " ")
		}
		if strings.Join(got, "|") != c.want {
			t.Errorf("%s gives %q, want %q", c.cells, got, c.want)
		}
	}
}

func TestABlankWithAWeightOfItsOwnIsNotSaidToCountAsANumber(t *testing.T) {
	rows := strings.Repeat("1,no\n2,no\n3,no\n4,no\n2,yes\nNA,yes\nNA,yes\nNA,yes\nNA,no\n", 40)
	m := modelOf(t, "v,y\n"+rows, model.Spec{Flexible: true})
	got := answers(scored(t, m, "v,y\n2,no\nNA,no\n"))[1] + " " + m.NewForm().Questions[0].IfBlank
	if !strings.HasSuffix(got, "v is missing, which has a weight of its own It may be left blank.") {
		t.Errorf("a blank is told as %q", got)
	}
}
