package workspace

import (
	"cmp"
	"context"
	"slices"

	"logitlab/model"
	"logitlab/model/checkup"
	"logitlab/model/jobs"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/store"
	"logitlab/model/table"
)

const undoDepth = 200

// Edit changes the settings, undoably. A change to the reading or the preparation takes effect once
// the new table is ready, and not at all if that fails.
func (w *Workspace) Edit(edit func(*store.Settings)) { w.editThen(edit, func() {}) }

func (w *Workspace) editThen(edit func(*store.Settings), then func()) {
	next := w.Settings.Clone()
	if w.pending != nil {
		next = w.pending.Clone()
	}
	edit(&next)
	if w.Table == nil {
		return
	}
	if w.pending == nil && store.Same(next, w.Settings) {
		then()
		return
	}
	w.adopt(next, false, func() {
		w.undo, w.redo = append(w.undo[max(0, len(w.undo)-undoDepth):], w.before), nil
		then()
	})
}

// EditSpec changes what goes into the next fit.
func (w *Workspace) EditSpec(edit func(*model.Spec)) {
	w.Edit(func(s *store.Settings) { edit(&s.Spec) })
}

// SetImport reads the table in another way. The changes made to one sheet do not carry over to another.
func (w *Workspace) SetImport(options read.Options) {
	w.Edit(func(s *store.Settings) {
		if options.Sheet != s.Import.Sheet {
			s.Steps = nil
		}
		s.Import = options
	})
}

// adopt makes settings the current ones, with the table that they describe.
func (w *Workspace) adopt(next store.Settings, reread bool, then func()) {
	commit := func(file *read.File, prepared *table.Table) {
		w.before = w.Settings
		next = next.WithCutoffOf(w.Settings)
		next.Cover = w.Settings.Cover
		if prepared != w.Table {
			w.stop(Training, Sorting)
			w.Order = nil
			next.Spec = reconciled(prepared, next.Spec)
			defer w.drawOverTable()
		}
		w.File, w.Table, w.Settings = file, prepared, next
		w.revalidate()
		then()
	}
	if w.pending != nil {
		w.stop(Loading)
	}
	if !reread && next.SameTable(w.Settings) {
		commit(w.File, w.Table)
		w.changed()
		return
	}
	open := w.File
	job := w.start(Loading, "Reading "+open.Name, func(ctx context.Context, job *jobs.Job) (func(), error) {
		file, prepared, err := tableFor(ctx, open, next, reread, job.Advance)
		return func() { commit(file, prepared) }, err
	})
	w.pending, job.OnEnded = &next, func() { w.pending = nil }
	w.changed()
}

// tableFor reads a table again if its options differ, and prepares it.
func tableFor(
	ctx context.Context, file *read.File, s store.Settings, reread bool, progress read.Progress,
) (_ *read.File, prepared *table.Table, err error) {
	if reread || !store.Same(file.Options, s.Import) {
		file, err = read.Table(ctx, file.Source, s.Import, progress)
		if err != nil {
			return nil, nil, err
		}
	}
	prepared, err = prepare.Apply(ctx, file.Table, s.Steps...)
	return file, prepared, err
}

// reconciled drops the choices that a changed table has made meaningless.
func reconciled(t *table.Table, spec model.Spec) model.Spec {
	columns := map[string]*table.Column{}
	for _, column := range t.Columns {
		columns[column.Name] = column
	}
	had := spec
	spec = spec.Renamed(func(name string) string {
		if columns[name] != nil {
			return name
		} else if column, err := t.Column(name); err == nil {
			return column.Name
		}
		return ""
	})
	spec.DropUnsuitedShapes(t)
	// A chosen level is followed to the name that it has been given since.
	levelNow := func(name, level string) string {
		if columns[name] == nil {
			return ""
		}
		return columns[name].LevelNow(level)
	}
	for name, level := range spec.References {
		spec.References[name] = levelNow(name, level)
		hasLevels := !columns[name].Kind.Numeric() || slices.Contains(spec.Categorical, name) || name == spec.Target
		if spec.References[name] == "" || !hasLevels {
			delete(spec.References, name)
		}
	}
	spec.Positive = levelNow(spec.Target, spec.Positive)
	for i, class := range spec.Order {
		spec.Order[i] = cmp.Or(levelNow(spec.Target, class), class)
	}
	if had.Target != "" && spec.Target == "" || len(had.Features) > 0 && len(spec.Features) == 0 {
		spec = suggested(t, spec)
		spec.DropFeatures(spec.Target)
	}
	return spec
}

// Undo takes back the last change to the settings.
func (w *Workspace) Undo() { w.travel(&w.undo, &w.redo) }

// Redo makes the last undone change again.
func (w *Workspace) Redo() { w.travel(&w.redo, &w.undo) }

func (w *Workspace) travel(from, to *[]store.Settings) {
	if w.pending != nil {
		w.Cancel(Loading)
	} else if last := len(*from) - 1; last >= 0 {
		w.adopt((*from)[last], false, func() { *from, *to = (*from)[:last], append(*to, w.before) })
	}
}

// SetTarget chooses the column to predict. Features that were left as suggested are suggested afresh.
func (w *Workspace) SetTarget(name string) {
	w.EditSpec(func(spec *model.Spec) {
		if name == spec.Target {
			return
		}
		if slices.Equal(spec.Features, prepare.SuggestFeatures(w.Table, append(spec.RoleColumns(), spec.Target)...)) {
			spec.Features = prepare.SuggestFeatures(w.Table, append(spec.RoleColumns(), name)...)
		}
		retarget(spec, name)
	})
}

func retarget(spec *model.Spec, name string) {
	spec.Target, spec.Positive, spec.Ordinal, spec.Order = name, "", false, nil
	spec.DropFeatures(name)
}

// SetFeatures ticks or unticks columns. Features stay in the table's order.
func (w *Workspace) SetFeatures(ticked bool, names ...string) {
	w.EditSpec(func(spec *model.Spec) {
		if !ticked {
			spec.DropFeatures(names...)
			return
		}
		wanted := map[string]bool{}
		for _, name := range slices.Concat(spec.Features, names) {
			wanted[name] = name != spec.Target
		}
		spec.Features = slices.DeleteFunc(w.Table.Names(), func(name string) bool { return !wanted[name] })
	})
}

// Remedy answers a finding, and trains again.
func (w *Workspace) Remedy(remedy checkup.Remedy) {
	w.editThen(func(s *store.Settings) {
		addSteps(s, remedy.Steps)
		if remedy.Reading != nil {
			s.Import = remedy.Reading(s.Import)
		}
		if remedy.Edit != nil {
			remedy.Edit(&s.Spec)
		}
	}, w.Train)
}
