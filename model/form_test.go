package model_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// clinic is drawn so that only smokers smoke, only women are pregnant, and the two pressures go together.
func clinic(t *testing.T, seed uint64, rows int) (*table.Table, *model.Form) {
	const header = "cigarettes,smoker,sex,pregnant,upper,lower,y"
	data := testkit.Drawn(t, seed, header, rows, func(_ int, r *rand.Rand) []any {
		cigarettes, smoker, sex, pregnant := 0, 0, "man", "no"
		if r.Float64() < 0.4 {
			cigarettes, smoker = 5+r.IntN(30), 1
		}
		if r.Float64() < 0.45 {
			sex, pregnant = "woman", []string{"no", "yes"}[r.IntN(2)]
		}
		upper := 130 + 20*r.NormFloat64()
		return []any{cigarettes, smoker, sex, pregnant, upper, 0.6*upper + 4*r.NormFloat64(), r.IntN(2)}
	})
	return data, testkit.Fit(t, data, model.Spec{Target: "y", Features: data.Names()[:6]}).NewForm()
}

func filled(t *testing.T, form *model.Form, answers ...string) model.Entry {
	t.Helper()
	places := make([]float64, len(answers))
	for i, text := range answers {
		var err error
		places[i], err = form.Questions[i].Place(text)
		testkit.Check(t, err)
	}
	return form.Fill(places)
}

func TestTheStartCouldExistButIsNoRow(t *testing.T) {
	for seed := range uint64(10) {
		data, form := clinic(t, seed, 300)
		start := form.Fill(form.Start())
		if start.Text(0) != "0" || start.Text(1) != "0" || start.Cautions() != nil {
			t.Errorf("the start is %v, with the cautions %q", start.Case, start.Cautions())
		}
		if !slices.Equal(start.Case, form.Model.Typical()) {
			t.Errorf("the form starts at %v, but the typical case is %v", start.Case, form.Model.Typical())
		}
		for row := range data.Rows {
			answers, _ := form.AnswersIn(data, row)
			entry := form.Read(answers)
			if entry.Cautions() != nil || entry.Case[4] == start.Case[4] {
				t.Fatalf("row %d is in the start, or has the cautions %q", row+1, entry.Cautions())
			}
		}
	}
}

func TestWhatTheDataLacksIsFlagged(t *testing.T) {
	_, form := clinic(t, 1, 600)
	for answers, want := range map[string]string{
		"9 1 woman yes 130 78": "",
		"9 0 man no 130 78":    "smoker is no (0) and cigarettes is 9.",
		"0 1 man no 130 78":    "smoker is yes (1) and cigarettes is 0.",
		"0 0 man yes 130 78":   "sex is man and pregnant is yes.",
		"0 0 man no 100 100":   "upper is 100 and lower is 100.",
		"90 0 man no 130 78":   "cigarettes is outside the data, which runs from 0 to 34.",
	} {
		got := filled(t, form, strings.Fields(answers)...).Cautions()
		if len(got) != min(1, len(want)) || want != "" && !strings.HasSuffix(got[0], want) {
			t.Errorf("%s gives %q, want %q", answers, got, want)
		}
	}
}

func TestUnrelatedColumnsHaveNoGaps(t *testing.T) {
	for seed := range uint64(10) {
		data := testkit.Drawn(t, seed, "a,b,c,d,y", 500, func(_ int, r *rand.Rand) []any {
			return []any{r.ExpFloat64(), r.IntN(2), []string{"p", "q", "r"}[r.IntN(3)], r.NormFloat64(), r.IntN(2)}
		})
		fit := testkit.Fit(t, data, model.Spec{Target: "y", Features: data.Names()[:4]})
		if gaps := fit.NewForm().Gaps(); len(gaps) > 0 {
			t.Errorf("seed %d gives %+v", seed, gaps)
		}
	}
}

func TestEachQuestionSaysWhatItTakes(t *testing.T) {
	data := testkit.Table(t, "dose,ill,town,y\n1,0,A,no\n2,1,A,yes\n9,1,B,no\n,0,B,yes\n2,,,no\n4,0,A,yes\n")
	spec := model.Spec{Target: "y", Features: data.Names()[:3], Fill: true, Penalty: model.Ridge, Lambda: 1}
	spec.Shapes = testkit.Shapes(map[string]design.Basis{"dose": design.Log{}})
	m := testkit.Fit(t, data, spec).Model
	m.Inputs[2].OtherLevel = new(1)
	form := m.NewForm()
	got := slices.Concat([]string{form.Questions[0].IfBlank}, form.Questions[1].Labels(), form.Questions[2].Labels())
	want := []string{
		"If left blank, it counts as 2.", "no (0)", "yes (1)", "Not known (counts as 0)",
		"A", "B", "Something else (counts as B)", "Not known (counts as A)",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if e := filled(t, form, "", "", "Z"); !slices.Equal(e.Case, model.Case{2, 0, 1}) || !math.IsNaN(e.Places[0]) {
		t.Errorf("blanks and a new town give %v", e.Case)
	}
	testkit.Refuses(t, filled(t, form, "0", "1", "A").Problem, "dose must be above 0")
	_, err := form.Questions[1].Place("0.5")
	testkit.Refuses(t, err, "not among the choices")
	_, strict := clinic(t, 1, 100)
	_, err = strict.Questions[0].Place(" ")
	testkit.Refuses(t, err, "a value is needed")
}
