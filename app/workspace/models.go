package workspace

import (
	"slices"

	"gonum.org/v1/gonum/floats/scalar"

	"logitlab/model"
	"logitlab/model/cell"
	"logitlab/model/store"
	"logitlab/model/study"
)

// Attempt is a model that was tried, as it is saved and as it is compared with others.
type Attempt struct {
	study.Tried
	Saved *store.Document
}

func attemptOf(d *store.Document) Attempt { return Attempt{Tried: d.Record(), Saved: d} }

func resultOf(d *store.Document) *Result {
	return &Result{Study: d.Study(), Settings: d.Settings, Link: d.Table, Number: d.Number}
}

// CurrentAttempt returns the current model's position among those tried, or -1.
func (w *Workspace) CurrentAttempt() int {
	if w.Result == nil {
		return -1
	}
	return w.attemptAt(w.Result.Number)
}

func (w *Workspace) attemptAt(number int) int {
	return slices.IndexFunc(w.Tried, func(a Attempt) bool { return a.Number == number })
}

// Document returns the current model as it would be saved, or nil.
func (w *Workspace) Document() *store.Document {
	r := w.Result
	if r == nil {
		return nil
	}
	figures := r.Study
	if r.earlier != nil {
		figures = r.earlier
	}
	d := store.NewDocument(w.Program, r.Link, r.Settings.WithCutoffOf(w.Settings).ToldAs(w.Settings), figures)
	d.Model = r.Model
	d.Number = r.Number
	if at := w.CurrentAttempt(); at >= 0 {
		d.Name = w.Tried[at].Saved.Name
	}
	return d
}

// Project returns what a file of the work holds.
func (w *Workspace) Project() *store.Project {
	p := &store.Project{Program: w.Program, Table: w.link, Settings: w.Settings}
	if w.File != nil {
		p.Table = store.LinkTo(w.File)
	}
	for _, attempt := range w.Tried {
		p.Models = append(p.Models, attempt.Saved)
	}
	if at := w.CurrentAttempt(); at >= 0 {
		p.Models[at] = w.Document()
		p.Current = w.Result.Number
	}
	return p
}

// record brings the current model's entry among those tried up to date.
func (w *Workspace) record() {
	if w.Result == nil {
		return
	}
	attempt := attemptOf(w.Document())
	w.Tried = slices.Clone(w.Tried)
	if at := w.CurrentAttempt(); at >= 0 {
		w.Tried[at] = attempt
	} else {
		w.Tried = append(w.Tried, attempt)
	}
}

// accept makes a new model the current one. One that was tried before keeps its number and its name.
func (w *Workspace) accept(r *Result) {
	w.record()
	at := slices.IndexFunc(w.Tried, func(a Attempt) bool { return r.repeats(a.Saved) })
	r.Number = w.Project().NextNumber()
	if at >= 0 {
		old := w.Tried[at].Saved
		r.Number = old.Number
		if old.History.Complete && old.Validation == r.Settings.Validation {
			r.earlier = old.Study()
		}
	}
	if r.earlier == nil {
		w.revision++
	}
	w.show(r)
	w.record()
}

// repeats reports that a result is a saved model again: the same weights from the same table and settings.
func (r *Result) repeats(old *store.Document) bool {
	if r.Model.Training == nil || old.Model.Training == nil {
		return false
	}
	sameTable := old.Table != nil && (old.Table.Checksum == "" || old.Table.Checksum == r.Link.Checksum)
	return sameTable && old.SameModel(r.Settings) && sameCoefficients(r.Model, old.Model)
}

// sameCoefficients compares in the columns' own units, since weights depend on how a release centres its terms.
func sameCoefficients(a, b *model.Model) bool {
	return slices.EqualFunc(a.Coefficients(), b.Coefficients(), func(x, y model.Coefficient) bool {
		return scalar.EqualWithinAbsOrRel(x.Estimate, y.Estimate, 1e-9, 1e-9)
	})
}

// show makes a result the current one, and drops what belonged to the last.
func (w *Workspace) show(r *Result) {
	w.stop(Scoring, Contesting, Studying, choosing, drawing)
	switch old := w.Result; {
	case old == nil || old.Number == r.Number:
	case old.Model.Target != r.Model.Target || !slices.Equal(old.Model.Classes, r.Model.Classes):
		w.Settings = w.Settings.WithCutoffOf(store.Settings{Cutoff: model.DefaultCutoff})
	default:
		w.Settings.Tuned = false // it was tuned for another model
	}
	w.Result = r
	w.Scored = nil
}

// Define makes a model of given weights the current one. It takes the place of the current one if that is given too.
func (w *Workspace) Define(m *model.Model) {
	w.stop(Training)
	r := &Result{Study: study.Given(m)}
	if old := w.Result; old != nil && old.Model.Training == nil {
		r.Number = old.Number
		w.revision++
		w.show(r)
		w.record()
	} else {
		w.accept(r)
	}
	w.drawOverTable()
	w.changed()
}

// BringBack makes a tried model the current one, with its settings. Its rows follow if its table is open.
func (w *Workspace) BringBack(number int) {
	at := w.attemptAt(number)
	if at < 0 {
		return
	}
	w.stop(Training)
	w.record()
	saved := w.Tried[at].Saved
	r := resultOf(saved)
	w.show(r)
	w.Settings = w.Settings.WithCutoffOf(saved.Settings)
	w.revision++
	switch {
	case saved.Model.Training == nil:
		w.drawOverTable()
	case w.Table == nil:
		w.Settings = saved.Clone()
	default:
		w.editThen(func(s *store.Settings) { *s = saved.Clone() }, func() {
			if w.Result == r {
				w.restoreRows()
			}
		})
	}
	w.changed()
}

// NameModel gives a tried model a name, or with an empty one lets its terms name it again.
func (w *Workspace) NameModel(number int, name string) error {
	name = cell.Clean(name)
	at := w.attemptAt(number)
	if err := w.Project().CheckName(number, name); err != nil || at < 0 {
		return err
	}
	named := *w.Tried[at].Saved
	named.Name = name
	w.Tried = slices.Clone(w.Tried)
	w.Tried[at] = attemptOf(&named)
	w.revision++
	w.changed()
	return nil
}

// RemoveModel forgets a tried model other than the current one.
func (w *Workspace) RemoveModel(number int) {
	if at := w.attemptAt(number); at >= 0 && at != w.CurrentAttempt() {
		w.Tried = slices.Delete(slices.Clone(w.Tried), at, at+1)
		w.revision++
		w.changed()
	}
}
