package explain_test

import (
	"slices"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/explain"
	"logitlab/model/prepare"
	"logitlab/model/testkit"
)

func TestAnAnswerNamesWhatItsChanceIsOf(t *testing.T) {
	data := testkit.Table(t, "x,low,pet,grade\n1,0,cat,1\n2,1,dog,2\n3,0,cat,3\n4,1,dog,1\n1,1,dog,3\n4,0,cat,2\n")
	modelOf := func(target string) *model.Model {
		return testkit.Fit(t, data, model.Spec{Target: target, Features: []string{"x"}}).Model
	}
	labelled := modelOf("low")
	labelled.TargetLabel = "Low birth weight"
	for m, want := range map[*model.Model]string{
		modelOf("low"):   "chance that low is yes (1)|Predicted: no (cut-off 25%)",
		labelled:         "chance of low birth weight|Predicted: no (cut-off 25%)",
		modelOf("pet"):   "chance that pet is dog|Predicted: cat (cut-off 25%)",
		modelOf("grade"): "chance that grade is 2|Predicted: grade = 1",
		given(t):         "chance of ill|Predicted: well (cut-off 25%)",
	} {
		if got := explain.Chance(m, 1) + "|" + explain.Prediction(m, 0, 0.25); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	for p, want := range map[float64]string{0.004: "Fewer than 1 ", 0.109: "About 11 ", 0.996: "More than 99 "} {
		if got := explain.Frequency(p); !strings.HasPrefix(got, want) {
			t.Errorf("%v is put as %q", p, got)
		}
	}
}

func TestAFormulasPartGoesToTheAnswersThatWereChanged(t *testing.T) {
	step := prepare.Step{Action: prepare.Compute, Name: "sum", Formula: "x1 + x2"}
	data, err := prepare.Apply(t.Context(), testkit.Table(t, testkit.MadeUp(1, 300, 2, 1)), step)
	testkit.Check(t, err)
	form := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"sum"}}).NewForm()
	entry := form.Read(map[string]string{"x2": "3"})
	reasons := explain.OfEntry(entry, 0.5).Reasons()
	parts := reasons.ByQuestion(entry)
	testkit.Near(t, "the part of x1", parts[0], 0, 0)
	testkit.Near(t, "the part of x2", parts[1], reasons.Score-reasons.Typical, 1e-12)
	if order := explain.QuestionsByImportance(form); !slices.Equal(order, []int{0, 1}) {
		t.Errorf("the questions are in the order %v", order)
	}
}
