package workspace_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/store"
	"logitlab/model/testkit"
)

// do carries out each action to the end of its jobs.
func (s *desk) do(actions ...func()) {
	s.t.Helper()
	for _, act := range actions {
		act()
		s.deliver(10_000)
	}
	testkit.Check(s.t, errors.Join(s.errors...))
}

func (s *desk) trainOn(features ...string) {
	s.t.Helper()
	s.do(func() { s.EditSpec(func(spec *model.Spec) { spec.Features = features }) }, s.Train)
}

// deskWithTable returns a workspace on a table, and a path beside that to save to.
func deskWithTable(t *testing.T) (s *desk, table, saved string) {
	s, table = newDesk(t), testkit.File(t, "t.csv", testkit.MadeUp(1, 300, 2, 1))
	t.Cleanup(s.Close)
	s.do(func() { s.Open(table) })
	return s, table, filepath.Join(filepath.Dir(table), "work.logit")
}

func (s *desk) saveTo(path string) func() { return func() { s.Save(path, func() {}) } }

func (s *desk) deliverUntil(done func() bool) {
	for !done() {
		s.deliver(1)
	}
}

func loaded(t *testing.T, path string) *store.Project {
	t.Helper()
	project, err := store.Load(path)
	testkit.Check(t, err)
	return project
}

func TestEveryModelIsThereTheNextDayWithOrWithoutItsTable(t *testing.T) {
	s, table, saved := deskWithTable(t)
	s.trainOn("x1")
	first := s.Model()
	s.trainOn("x1", "x2")
	s.trainOn("group")
	s.trainOn("x2")
	testkit.Check(t, s.NameModel(1, " Crude "))
	s.do(func() { s.RemoveModel(3) }, func() { s.RemoveModel(4) }, s.saveTo(saved), s.CloseWork)
	for _, hasTable := range []bool{true, false} {
		s.do(func() { s.Open(saved) })
		if len(s.Tried) != 3 || s.Result.Number != 4 || s.IsUnsaved() {
			t.Fatalf("%d models came back; unsaved: %v", len(s.Tried), s.IsUnsaved())
		}
		s.do(func() { s.BringBack(1) })
		r := s.Result
		same := slices.Equal(r.Model.Weights, first.Weights) && slices.Equal(s.Settings.Spec.Features, []string{"x1"})
		whole := r.At(0.5).OnHeldOut != nil && len(r.Costs) > 1 && s.Tried[0].Called == "Crude"
		if !same || !whole || (r.Fit != nil) != hasTable || len(s.Tried) != 3 {
			t.Errorf("with its table (%v), model 1 is the same (%v) and whole (%v)", hasTable, same, whole)
		}
		testkit.Check(t, os.RemoveAll(table))
	}
}

func TestModelsOutliveAChangeInTheirTable(t *testing.T) {
	s, table, _ := deskWithTable(t)
	s.trainOn("x1")
	old := s.Model()
	testkit.Check(t, store.WriteBytes(table, []byte(testkit.MadeUp(2, 300, 2, 1))))
	s.do(s.Reload, s.Train, func() { s.BringBack(1) })
	if len(s.Tried) != 2 || s.Model() != old || !s.IsStale() || s.Tried[0].SameRows(s.Tried[1].Tried) {
		t.Errorf("there are %d models; stale: %v", len(s.Tried), s.IsStale())
	}
}

func TestFiguresThatArriveAfterASaveAreUnsavedWork(t *testing.T) {
	s, _, saved := deskWithTable(t)
	s.Train()
	s.deliverUntil(func() bool { return s.Result != nil })
	s.do(s.saveTo(saved))
	if loaded(t, saved).Models[0].Results.OnHeldOut != nil || !s.IsUnsaved() {
		t.Error("the held-out figures would be lost in silence")
	}
	s.do(s.saveTo(saved), s.CloseWork)
	s.Open(saved)
	s.deliverUntil(func() bool { return s.Result != nil && s.Result.Fit != nil })
	s.do(s.saveTo(saved))
	if loaded(t, saved).Models[0].Results.OnHeldOut == nil || s.IsUnsaved() {
		t.Error("saving while the rows were being restored lost the held-out figures")
	}
}

func TestTheLastSaveIsTheOneThatStays(t *testing.T) {
	s, _, saved := deskWithTable(t)
	s.trainOn("x1")
	for percent := 1; percent <= 30; percent++ {
		s.SetCutoff(float64(percent)/100, false)
		s.saveTo(saved)()
	}
	s.do(func() {})
	if cutoff := loaded(t, saved).Cutoff; cutoff != 0.3 || s.IsUnsaved() {
		t.Errorf("the file has the cut-off %v", cutoff)
	}
}

// Expected values: the definition of sensitivity, in each model's own held-out rows.
func TestAGoalForTheCutoffIsMetByEachModel(t *testing.T) {
	s, _, saved := deskWithTable(t)
	s.trainOn("x1", "x2")
	s.do(func() { s.ChooseCutoff(assess.Goal{Aim: assess.Sensitivity, Share: 0.9}) })
	first := s.Settings.Cutoff
	s.do(s.saveTo(saved), s.CloseWork, func() { s.Open(saved) })
	s.trainOn("group")
	found := s.Result.HeldOut.ByClass[0].At(s.Settings.Cutoff).Sensitivity()
	if found < 0.9 || s.Settings.Cutoff == first || !s.Settings.Tuned {
		t.Errorf("the cut-off %v finds %v", s.Settings.Cutoff, found)
	}
	s.do(func() { s.SetCutoff(0.3, true) })
	s.trainOn("x2")
	if s.Settings.Cutoff != 0.3 || s.Settings.Tuned {
		t.Errorf("a dragged cut-off became %v; tuned: %v", s.Settings.Cutoff, s.Settings.Tuned)
	}
	if s.do(func() { s.BringBack(1) }); s.Settings.Cutoff != first {
		t.Errorf("model 1 came back with the cut-off %v", s.Settings.Cutoff)
	}
}

func TestRecoveredWorkKeepsItsFileName(t *testing.T) {
	s, _, saved := deskWithTable(t)
	folder, crashed := t.TempDir(), t.TempDir()
	_, err := s.KeepRecoveryIn(folder)
	testkit.Check(t, err)
	s.do(s.Train, s.saveTo(saved))
	s.trainOn("x1")
	for kept := []string(nil); len(kept) == 0 || len(loaded(t, kept[0]).Models) < 2 || !s.IsIdle(); {
		(<-s.queue)()
		s.deliver(100)
		kept, _ = filepath.Glob(filepath.Join(folder, "*", "*.logit"))
	}
	testkit.Check(t, os.CopyFS(crashed, os.DirFS(folder)))
	next := newDesk(t)
	defer next.Close()
	left, err := next.KeepRecoveryIn(crashed)
	testkit.Check(t, err)
	next.do(func() { next.Recover(left) })
	if next.Path != saved || len(next.Tried) != 2 || !next.IsUnsaved() {
		t.Errorf("%d models came back as %q", len(next.Tried), next.Path)
	}
}

func TestGivenWeightsAreKeptBesideTrainedModels(t *testing.T) {
	s, _, _ := deskWithTable(t)
	for _, weight := range []float64{1, 2} {
		given, err := model.Define(0, []model.GivenWeight{{Name: "x1", Weight: weight}}, nil)
		testkit.Check(t, err)
		s.do(func() { s.Define(given) })
	}
	s.do(s.Train, func() { s.BringBack(1) })
	if len(s.Tried) != 2 || s.Model().Weights[1] != 2 || s.Result.Cloud == nil {
		t.Errorf("of %d models, the first has the weights %v", len(s.Tried), s.Model().Weights)
	}
}

// Release 1.0 centred products in another way, so its weights differ from today's where its coefficients do not.
func TestAnOlderModelWithProductsGetsItsRowsBack(t *testing.T) {
	s := newDesk(t)
	t.Cleanup(s.Close)
	s.do(func() { s.Open("../../model/store/testdata/v1/firth.logit") })
	if s.Result.Fit == nil {
		t.Error("the model is shown without its rows")
	}
}
