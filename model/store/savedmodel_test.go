package store_test

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/store"
	"logitlab/model/testkit"
)

// savedWithEverything saves a model that has shapes, centred products, a role, filling and labels.
func savedWithEverything(t *testing.T) (*model.Model, string) {
	data := testkit.Table(t, testkit.MadeUp(1, 300, 3, 1)+"1,,1,,1,1,no\n1,1,1,east,0,1,no\n")
	testkit.Label(t, data, "x1", "Dose", "mg")
	testkit.Label(t, data, "grade", "Severity", "")
	spec := model.Spec{Target: "grade", Positive: "3", Features: testkit.Numbers(3, "group"), Degree: 2}
	spec.Fill, spec.SurveyWeights = true, "count"
	spec.Shapes = testkit.Shapes(map[string]design.Basis{"x3": design.Bins{Cuts: []float64{2}}})
	s, path := testkit.Study(t, data, spec), filepath.Join(t.TempDir(), "m.logit")
	d := store.NewDocument("Logitlab", nil, store.Settings{Spec: spec}, s)
	testkit.Check(t, store.NewProject(d).Save(path))
	return s.Model, path
}

func TestAModelComesBackAsItWasSaved(t *testing.T) {
	want, path := savedWithEverything(t)
	d, err := store.LoadModel(path, "")
	testkit.Check(t, err)
	if !reflect.DeepEqual(d.Model, want) {
		t.Errorf("got  %+v\nwant %+v", d.Model, want)
	}
}

func TestADamagedFormulaIsRefused(t *testing.T) {
	good := string(contents(t, "testdata/v3/formulas.logit"))
	for was, is := range map[string]string{
		`"operation": "over"`: `"operation": "run"`,
		`"uses": [ 0 ]`:       `"uses": [ 99 ]`,
		`"question": `:        `"question": 9`,
	} {
		_, err := store.Parse([]byte(strings.ReplaceAll(good, was, is)))
		testkit.Refuses(t, err, "is damaged")
	}
}

func TestAnUnknownShapeOrRoleAsksForANewerRelease(t *testing.T) {
	_, path := savedWithEverything(t)
	good := string(contents(t, path))
	for _, c := range []struct{ was, is, cause string }{
		{`"basis": "bins"`, `"basis": "wavelet"`, "a newer release for the shape “wavelet”"},
		{`"role": "survey-weights"`, `"role": "strata"`, "a newer release for the role “strata”"},
		{`"fill_level":`, `"other_level": 9, "fill_level":`, "gives to new values is not among its levels"},
		{`"start": [`, `"start": [ 1,`, "does not match its inputs"},
		{`"input": 1`, `"input": 7`, "is damaged"},
		{`"origins": [`, `"origins": [ 1,`, "is damaged"},
		{`[ 0, 1 ]`, `[ 0, 9 ]`, "is damaged"},
	} {
		_, err := store.Parse([]byte(strings.ReplaceAll(good, c.was, c.is)))
		testkit.Refuses(t, err, c.cause)
	}
}
