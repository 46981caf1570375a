package workspace_test

import (
	"os"
	"slices"
	"testing"

	"logitlab/app/workspace"
	"logitlab/model/formula"
	"logitlab/model/store"
	"logitlab/model/testkit"
)

func (s *desk) addFormula(name, text string, use workspace.FormulaUse) {
	s.t.Helper()
	compiled, err := formula.Compile(text, s.Table)
	testkit.Check(s.t, err)
	s.do(func() { s.AddFormula(name, compiled, use) })
}

func TestAFormulaIsOneChangeThatCanBeUndone(t *testing.T) {
	s, _, _ := deskWithTable(t)
	s.trainOn("x1", "x2", "group")
	s.addFormula("both", "x1 + x2", workspace.InPlace)
	s.addFormula("near", "abs(both) < 2", workspace.AsFilter)
	if got := s.Settings.Spec.Features; !slices.Equal(got, []string{"group", "both"}) || s.Table.Rows == 300 {
		t.Errorf("the features are %q, in %d rows", got, s.Table.Rows)
	}
	s.do(s.Undo)
	both, err := s.Table.Column("both")
	testkit.Check(t, err)
	s.do(func() { s.ChangeFormula(both, "gap", "x1 - x2") })
	if got := s.Settings.Spec.Features; !slices.Equal(got, []string{"group", "gap"}) || s.Table.Rows != 300 {
		t.Errorf("the features are then %q, in %d rows", got, s.Table.Rows)
	}
	s.do(func() { s.RemoveStep(0) })
	if len(s.Settings.Steps) > 0 || !slices.Equal(s.Settings.Spec.Features, []string{"group"}) {
		t.Errorf("removing it leaves %+v", s.Settings)
	}
}

func TestAFormulaAndTheCalculatorsTitleWorkWithoutTheTable(t *testing.T) {
	s, table, saved := deskWithTable(t)
	s.addFormula("both", "x1 + x2", workspace.AsFeature)
	s.trainOn("both")
	s.do(s.saveTo(saved), s.CloseWork)
	testkit.Check(t, os.Remove(table))
	s.do(func() { s.Open(saved) }, func() { s.SetCover(store.Cover{Title: "Sums"}) })
	if !s.IsUnsaved() {
		t.Error("a new title leaves nothing to save")
	}
	s.do(s.saveTo(saved), func() { s.SetValue("x1", "1.5") }, func() { s.SetValue("x2", "2") }, s.Keep)
	d, err := store.LoadModel(saved, "")
	testkit.Check(t, err)
	if got := s.Kept[0].For(d.Model); got[0] != 3.5 || d.Cover.Title != "Sums" {
		t.Errorf("the case is %v, and the title %q", got, d.Cover.Title)
	}
}
