package model_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/prepare"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// withFormulas has weight both as a feature and in a formula, and a town whose levels are merged after one.
func withFormulas(t *testing.T, fill bool) (*table.Table, *model.Fit) {
	data := testkit.Drawn(t, 1, "weight,height,town,name,y", 400, func(row int, r *rand.Rand) []any {
		name := []string{"Dr ", "Ms "}[r.IntN(2)] + "Person " + strconv.Itoa(row)
		return []any{50 + r.IntN(51), 150 + r.IntN(51), []string{"A", "B", "C"}[r.IntN(3)], name, r.IntN(2)}
	})
	var steps []prepare.Step
	for _, text := range []string{"m=height / 100", "bmi=weight / m^2", `inB=town = "B"`, `dr=name contains "dr "`} {
		step, err := prepare.ParseFormula(text)
		testkit.Check(t, err)
		steps = append(steps, step)
	}
	data, err := prepare.Apply(t.Context(), data, append(steps,
		prepare.Step{Action: prepare.Merge, Column: "town", Values: []string{"B", "C"}, Name: "Away"},
		prepare.Step{Action: prepare.Filter, Column: "height", Test: prepare.AtLeast, Values: []string{"160"}},
		prepare.Step{Action: prepare.Label, Labels: []prepare.Labelling{{Column: "height", Unit: new("cm")}}})...)
	testkit.Check(t, err)
	features := []string{"weight", "bmi", "town", "inB", "dr"}
	return data, testkit.Fit(t, data, model.Spec{Target: "y", Features: features, Fill: fill})
}

func TestTheFormAsksOnceForEachColumnBehindTheFormulas(t *testing.T) {
	_, fit := withFormulas(t, false)
	form := fit.NewForm()
	var asked []string
	for _, q := range form.Questions {
		asked = append(asked, q.Caption())
	}
	got := slices.Concat(asked, []string{form.Questions[1].Hint()}, form.Questions[2].Labels())
	if hint := form.Questions[3].Hint(); !strings.Contains(hint, "searched for “dr") {
		t.Errorf("free text has the hint %q", hint)
	}
	if want := "weight|height (cm)|town|name|160 to 200 cm|A|B|C"; strings.Join(got, "|") != want {
		t.Errorf("got %q, want %s", got, want)
	}
	e := form.Read(map[string]string{"weight": "81", "height": "180", "town": "B", "name": "DR Who"})
	if got := strings.Join(e.WorkedOut(), "; "); got != "bmi is 25; inB is yes; dr is yes" || e.Case[2] != 1 {
		t.Errorf("it works out that %s, in the case %v", got, e.Case)
	}
	testkit.Refuses(t, form.Read(map[string]string{"height": "0"}).Problem, "no result for bmi")
	extreme := form.Read(map[string]string{"weight": "50", "height": "200.0"}).Cautions()
	if len(extreme) != 1 || !strings.HasPrefix(extreme[0], "bmi is outside the data") {
		t.Errorf("the lightest and tallest has the cautions %q", extreme)
	}
}

func TestARowGivesTheSameCaseInTrainingInATestFileAndInTheForm(t *testing.T) {
	data, fit := withFormulas(t, false)
	frame, rows, err := fit.Bind(data)
	testkit.Check(t, err)
	form := fit.NewForm()
	for row := range rows.Len() {
		answers, lacking := form.AnswersIn(data, row)
		for input, value := range form.Read(answers).Case {
			want := fit.Transform().Value(fit.Problem.Data.Frame, input, row)
			if bound := fit.Transform().Value(frame, input, row); value != want || bound != want || lacking != nil {
				t.Fatalf("input %d of row %d is %v and %v, want %v", input, row, value, bound, want)
			}
		}
	}
	if rows.Len() != data.Rows {
		t.Errorf("%d rows of %d can be scored", rows.Len(), data.Rows)
	}
}

func TestABlankBehindAFormulaSaysWhatIsFilledIn(t *testing.T) {
	_, fit := withFormulas(t, true)
	form := fit.NewForm()
	if words := form.Questions[0].IfBlank; !strings.Contains(words, "weight counts as") ||
		!strings.Contains(words, " and bmi counts as") {
		t.Errorf("a blank weight says %q", words)
	}
	e := form.Read(map[string]string{"height": ""})
	if e.Case[1] != *fit.Inputs[1].Fill || !strings.HasPrefix(e.Cautions()[0], "bmi cannot be worked out") {
		t.Errorf("a blank height gives %v, with the cautions %q", e.Case, e.Cautions())
	}
}

func TestAskingForAFormulasValueChangesAColumnBehindIt(t *testing.T) {
	_, fit := withFormulas(t, false)
	e := fit.NewForm().Read(nil)
	wanted := slices.Clone(e.Case)
	wanted[0], wanted[1] = 90, 25
	got := e.Toward(wanted)
	if got.Text(0) != "90" || got.Text(1) != "190" || math.Abs(got.Case[1]-25) > 0.1 {
		t.Errorf("the answers are %v", got.Answers())
	}
}
