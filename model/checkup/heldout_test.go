package checkup_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/checkup"
	"logitlab/model/jobs"
	"logitlab/model/study"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

func kindsOf(findings []checkup.Finding) (kinds []string) {
	for _, finding := range findings {
		kinds = append(kinds, finding.Kind)
	}
	return kinds
}

func TestNoiseIsNoBetterThanChance(t *testing.T) {
	for seed, rows := range []int{120, 300, 2000, 20_000} {
		data := withEffects(t, uint64(seed), rows, 0, 0, 0, 0)
		kinds := kindsOf(testkit.Study(t, data, suggested(data)).Findings)
		if !slices.Equal(kinds, []string{"chance"}) {
			t.Errorf("%d rows have %v", rows, kinds)
		}
	}
	three := testkit.Drawn(t, 1, "x,y", 600, func(_ int, r *rand.Rand) []any { return []any{measured(r), r.IntN(3)} })
	expect(t, three, onlyX, "chance", "the AUC is 0.")
}

func TestACurvedBoundaryIsOfferedForAPatternThatALineMisses(t *testing.T) {
	data := testkit.Drawn(t, 1, "a,b,y", 400, func(_ int, r *rand.Rand) []any {
		a, b := measured(r), measured(r)
		return []any{a, b, testkit.Grade(r, 3*a*b, 2)}
	})
	cure(t, data, suggested(data), expect(t, data, suggested(data), "chance", "95% interval"))
}

func TestProbabilitiesThatAreTooSureOrTooCautiousAreFound(t *testing.T) {
	data := withEffects(t, 1, 110, append(make([]float64, 21), 1.5, 1, 1)...)
	cure(t, data, suggested(data), expect(t, data, suggested(data), "calibration", "high probabilities are too high"))

	data = withEffects(t, 1, 500, 1, 1)
	heavy := suggested(data)
	heavy.Penalty, heavy.Lambda = model.Ridge, 1
	cure(t, data, heavy, expect(t, data, heavy, "calibration", "too near the average"))
}

func TestHeldOutFindingsFollowTheValidation(t *testing.T) {
	data := withEffects(t, 1, 1000, 2, 2)
	finish := func(s *study.Study, test *table.Table) *study.Study {
		plan := study.Plan{Validation: assess.Validation{TestFile: "test"}}
		plan.ReadTest = func(context.Context, string) (*table.Table, error) { return test, nil }
		s, err := s.Unvalidated().Finish(t.Context(), plan, new(jobs.Meter), nil)
		testkit.Check(t, err)
		return s
	}
	s := finish(testkit.Study(t, data, suggested(data)), withEffects(t, 2, 1000, 0.7, 0.7))
	if len(s.Findings) != 1 || !strings.Contains(s.Findings[0].Message, "unlike the training rows") {
		t.Errorf("found %+v", s.Findings)
	}
	if s = finish(s, withEffects(t, 2, 1000, 2, 2)); len(s.Findings) > 0 {
		t.Errorf("found %+v", s.Findings)
	}
}

func TestTheGravestFindingComesFirstWithoutItsSymptoms(t *testing.T) {
	early := []checkup.Finding{{Kind: "rare-level"}, {Kind: "leak"}}
	late := []checkup.Finding{{Kind: "dominant"}, {Kind: "repeated"}}
	if kinds := kindsOf(checkup.Ranked(early, late)); !slices.Equal(kinds, []string{"leak", "repeated", "rare-level"}) {
		t.Errorf("got %v", kinds)
	}
}

func TestTheAllClearOfAFewCountedRowsClaimsNoGiveAwaysOrCopies(t *testing.T) {
	data := testkit.Table(t, "x,n,y\n1,50,10\n2,50,20\n3,50,30\n")
	text := testkit.Study(t, data, model.Spec{Target: "y", Features: []string{"x"}, Trials: "n"}).AllClear()
	if strings.Contains(text, "give-away") || strings.Contains(text, "copied") {
		t.Error(text)
	}
}

func TestTheAllClearClaimsOnlyWhatWasChecked(t *testing.T) {
	data := withEffects(t, 1, 500, 1, 1, 1, 1)
	whole := testkit.Study(t, data, suggested(data))
	quick, err := study.Begin(t.Context(), whole.Fit)
	testkit.Check(t, err)
	ridge := suggested(data)
	ridge.Penalty, ridge.Lambda = model.Ridge, 0.01
	claims := []string{"give-away", "separation", "copied rows", "drive the fit", "outweighs", "beats chance"}
	for s, want := range map[*study.Study][]string{
		whole:                         claims,
		quick:                         {"give-away", "separation", "copied rows"},
		study.Given(whole.Model):      {"give-away", "separation"},
		testkit.Study(t, data, ridge): {"give-away", "copied rows", "beats chance"},
	} {
		for _, claim := range claims {
			if strings.Contains(s.AllClear(), claim) != slices.Contains(want, claim) {
				t.Errorf("%q should claim just %q", s.AllClear(), want)
			}
		}
	}
}
