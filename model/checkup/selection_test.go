package checkup_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"logitlab/model"
	"logitlab/model/checkup"
	"logitlab/model/testkit"
)

func TestRowsLostToADroppedFeatureAreStillPointedOut(t *testing.T) {
	data := testkit.Drawn(t, 1, "x,gappy,y", 400, func(row int, random *rand.Rand) []any {
		x := random.NormFloat64()
		cells := []any{x, random.NormFloat64(), testkit.Grade(random, x, 2)}
		if row%3 == 0 {
			cells[1] = ""
		}
		return cells
	})
	spec := model.Spec{Target: "y", Features: []string{"x", "gappy"}, Select: model.Backward, Criterion: model.BIC}
	s := testkit.Study(t, data, spec)
	at := slices.IndexFunc(s.Findings, func(f checkup.Finding) bool { return f.Kind == "missing" })
	if len(s.Model.Inputs) != 1 || at < 0 || s.Findings[at].Remedies[1].Label != "Leave out gappy" {
		t.Errorf("with %d inputs, found %+v", len(s.Model.Inputs), s.Findings)
	}
}

func TestASelectionOfNothingIsPointedOut(t *testing.T) {
	spec := model.Spec{Target: "y", Features: testkit.Numbers(2), Select: model.Forward, Criterion: model.BIC}
	s := testkit.Study(t, testkit.Table(t, testkit.MadeUp(1, 300, 2, 0)), spec)
	if !slices.ContainsFunc(s.Findings, func(f checkup.Finding) bool { return f.Kind == "nothing-selected" }) {
		t.Errorf("found %+v", s.Findings)
	}
}
