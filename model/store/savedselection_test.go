package store_test

import (
	"path/filepath"
	"reflect"
	"testing"

	"logitlab/model"
	"logitlab/model/store"
	"logitlab/model/testkit"
)

func TestASelectionAndAnOffsetAreSaved(t *testing.T) {
	spec := model.Spec{Target: "y", Features: testkit.Numbers(8), Select: model.Backward, Offset: "count"}
	s := testkit.Study(t, testkit.Table(t, testkit.MadeUp(1, 200, 8, 1)), spec)
	path := filepath.Join(t.TempDir(), "m.logit")
	testkit.Check(t, store.NewProject(store.NewDocument("Logitlab", nil, store.Settings{Spec: spec}, s)).Save(path))
	d, err := store.LoadModel(path, "")
	testkit.Check(t, err)
	if !reflect.DeepEqual(d.Model, s.Model) || len(d.Model.Training.Selection.Steps) < 2 || !d.Model.HasOffset() {
		t.Errorf("got  %+v\nwant %+v", d.Model, s.Model)
	}
}
