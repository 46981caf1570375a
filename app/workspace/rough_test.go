package workspace_test

import (
	"context"
	"io"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"logitlab/app/workspace"
	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/export"
	"logitlab/model/format"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/store"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// desk is a workspace whose goroutine is the test's.
type desk struct {
	*workspace.Workspace
	t      *testing.T
	queue  chan func()
	errors []error
}

func newDesk(t *testing.T) *desk {
	s := &desk{t: t, queue: make(chan func(), 1<<16)}
	s.Workspace = workspace.New("Logitlab", func(f func()) { s.queue <- f })
	s.OnError = func(err error) { s.errors = append(s.errors, err) }
	return s
}

// deliver runs up to so many results, while jobs are running.
func (s *desk) deliver(most int) {
	for ; most > 0 && !s.IsIdle(); most-- {
		select {
		case f := <-s.queue:
			f()
		case <-time.After(time.Minute):
			s.t.Fatal("a job hangs")
		}
	}
}

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func (s *desk) randomActions(random *rand.Rand, files []string, folder string) []func() {
	withColumn := func(use func(*table.Column)) func() {
		return func() {
			if s.Table != nil {
				use(oneOf(random, s.Table.Columns...))
			}
		}
	}
	saved := filepath.Join(folder, "work.logit")
	return []func(){
		func() { s.Open(oneOf(random, append(files, saved)...)) }, func() { s.OpenSample(&workspace.Samples[oneOf(random, 0, 3, 4, 6)]) },
		s.Train, s.Train, s.Train, s.Undo, s.Redo, s.Reload, s.Finish, func() { oneOf(random, s.CloseWork, s.Train, s.Train)() },
		func() {
			s.Cancel(oneOf(random, workspace.Loading, workspace.Training, workspace.Studying, workspace.Scoring))
		},
		withColumn(func(c *table.Column) {
			s.SetTarget(oneOf(random, c.Name, s.Table.Columns[len(s.Table.Columns)-1].Name))
		}),
		withColumn(func(c *table.Column) { s.SetFeatures(random.IntN(3) > 0, c.Name) }),
		withColumn(func(c *table.Column) { s.Sort(c, true) }),
		withColumn(func(c *table.Column) {
			s.Prepare(oneOf(random, prepare.Step{Action: prepare.Rename, Column: c.Name, Name: c.Name + "'"}, prepare.Step{Action: prepare.Exclude, Rows: []int{1 + random.IntN(50)}}))
		}),
		func() {
			s.EditSpec(func(spec *model.Spec) {
				spec.Solver, spec.Iterations, spec.Fill, spec.Penalty, spec.Lambda = oneOf(random, "", "", model.MiniBatch), 20, random.IntN(2) == 0, oneOf(random, "", model.Ridge), 0.1
			})
		},
		func() { s.Edit(func(settings *store.Settings) { settings.Validation.Folds = 2 + random.IntN(2) }) },
		func() { s.SetCutoff(random.Float64(), false) },
		func() { s.ChooseCutoff(assess.Goal{Aim: assess.Youden}) },
		func() { s.RemoveModel(random.IntN(4)) },
		func() { _ = s.NameModel(random.IntN(4), oneOf(random, "main", "other", "")) }, // a taken name is refused
		func() { s.Score(format.FromFile(oneOf(random, files...)), read.Options{}) },
		func() { s.Export(filepath.Join(folder, "model.py"), export.Python) },
		func() {
			if !s.IsEmpty() {
				s.Save(saved, func() {})
			}
		},
		func() {
			if len(s.Tried) > 0 {
				s.BringBack(oneOf(random, s.Tried...).Number)
			}
		},
	}
}

// checkResults fails if anything shown as current belongs to other data or settings.
func (s *desk) checkResults() {
	r := s.Result
	if s.Order != nil && s.Order.Place(s.Table.Rows-1) < 0 || s.Scored != nil && (r == nil || s.Scored.Model != r.Model) {
		s.t.Fatal("the order or the scores belong to other work")
	}
	if (r == nil) != (s.CurrentAttempt() < 0) || r == nil && len(s.Tried) > 0 {
		s.t.Fatal("the current model is not among those tried")
	}
	if r == nil || r.Fit == nil || s.IsStale() {
		return
	}
	spec, trained := s.Settings.Spec, r.Fit.Dataset.Table
	inputs := make([]string, len(r.Model.Inputs))
	for i, input := range r.Model.Inputs {
		inputs[i] = input.Name
	}
	if trained.Checksum != s.Table.Checksum || trained.Rows != s.Table.Rows || r.Model.Target != spec.Target || !slices.Equal(inputs, spec.Features) || r.Cloud.Model != r.Model {
		s.t.Fatalf("a model of %s on %v from %s is shown for %+v on %s",
			r.Model.Target, inputs, trained.Name, spec, s.Table.Name)
	}
}

func TestThousandsOfRandomActions(t *testing.T) {
	files := []string{testkit.File(t, "a.csv", testkit.MadeUp(1, 80, 2, 1)), testkit.File(t, "b.csv", testkit.MadeUp(2, 300, 2, 1)), testkit.File(t, "broken.csv", "a,b\n\"1\n")}
	current := 0
	for seed := range uint64(20) {
		s, random, folder := newDesk(t), rand.New(rand.NewPCG(seed, 0)), t.TempDir()
		_, err := s.KeepRecoveryIn(filepath.Join(folder, "recovery"))
		testkit.Check(t, err)
		s.OnChange = s.checkResults
		actions := s.randomActions(random, files, folder)
		for range 250 {
			oneOf(random, actions...)()
			if s.deliver(oneOf(random, 0, 0, 1, 2, 20)); s.Result != nil && !s.IsStale() {
				current++
			}
		}
		s.Train()
		s.Close()
		for _, err := range s.errors {
			if strings.Contains(err.Error(), "fault inside") {
				t.Errorf("seed %d: %v", seed, err)
			}
		}
	}
	if current < 500 {
		t.Errorf("a current model was there to check only %d times", current)
	}
}

func TestAPanicInAJobBecomesAnErrorAndLosesNoWork(t *testing.T) {
	s := newDesk(t)
	defer s.Close()
	s.OpenSample(&workspace.Samples[0])
	s.deliver(1000)
	s.Train()
	s.Write(filepath.Join(t.TempDir(), "out"), func(context.Context, io.Writer) error { panic("a slip") })
	if s.deliver(1000); len(s.errors) != 1 || !strings.Contains(s.errors[0].Error(), "a slip") || s.Model() == nil {
		t.Errorf("got the errors %v", s.errors)
	}
}

func TestReloadKeepsTheChoices(t *testing.T) {
	s, path := newDesk(t), testkit.File(t, "t.csv", testkit.MadeUp(1, 50, 3, 1))
	defer s.Close()
	for _, act := range []func(){func() { s.Open(path) }, func() { s.SetFeatures(false, "x2", "grade", "count") },
		func() { s.Prepare(prepare.Step{Action: prepare.Rename, Column: "x1", Name: "age"}) }, s.Train,
		func() { testkit.Check(t, store.WriteBytes(path, []byte(testkit.MadeUp(1, 70, 3, 1)))) }, s.Reload} {
		act()
		s.deliver(1000)
	}
	if features := s.Settings.Spec.Features; s.Table.Rows != 70 || !slices.Equal(features, []string{"age", "x3", "group"}) || !s.IsStale() {
		t.Errorf("%d rows, with the features %v", s.Table.Rows, features)
	}
}
