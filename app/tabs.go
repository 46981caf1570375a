package app

import (
	"slices"

	"logitlab/app/workspace"
	"logitlab/model"
	"logitlab/model/format"
	"logitlab/model/phrase"
	"logitlab/model/score"
	"logitlab/model/table"
)

const (
	tabData     = "Data"
	tabExplore  = "Explore"
	tabModel    = "Model"
	tabResults  = "Results"
	tabEvaluate = "Evaluate"
	tabScored   = "Scored"
)

var usualTabs = []string{tabData, tabExplore, tabModel, tabResults, tabEvaluate}

// news is what the window turns to when it changes.
type news struct {
	source *format.Source
	model  *model.Model
	scored *score.Result
	tried  []workspace.Attempt
}

func (n news) hasTried(m *model.Model) bool {
	return slices.ContainsFunc(n.tried, func(a workspace.Attempt) bool { return a.Saved.Model == m })
}

// followNews turns to the tab of whatever has just been opened or scored.
func (w *Window) followNews() {
	was, now := w.seen, news{model: w.Work.Model(), scored: w.Work.Scored, tried: w.Work.Tried}
	if w.Work.Table != nil {
		now.source = w.Work.File.Source
	}
	w.seen = now
	names := usualTabs
	if now.scored != nil {
		names = append(slices.Clone(names), tabScored)
	}
	selected := w.tabFor(was, now)
	if !slices.Contains(names, selected) {
		selected = tabModel
	}
	if now.source != was.source || now.model != was.model && (now.source == nil || now.model == nil) {
		w.forgetWork()
	}
	w.tabs.Set(names, selected)
}

func (w *Window) tabFor(was, now news) string {
	newTable := now.source != was.source
	switch {
	case now.scored != nil && now.scored != was.scored:
		return tabScored
	case newTable && now.model == nil:
		return tabData
	case now.model == nil || now.model == was.model:
		return w.tabs.Selected
	case !newTable && was.hasTried(now.model): // it is brought back, in the middle of a comparison
		return w.tabs.Selected
	}
	cameFromFile := newTable || now.source == nil || w.Work.Result.Fit == nil
	isFirst := was.model == nil && w.isBeforeModel()
	if cameFromFile || isFirst {
		return tabModel
	}
	return w.tabs.Selected
}

// isBeforeModel reports a tab that shows nothing of a model, and so gives way to one.
func (w *Window) isBeforeModel() bool {
	return w.tabs.Selected == tabData || w.tabs.Selected == tabExplore
}

// forgetWork closes the dialogs about work that is gone, and lets hidden tabs release its rows.
func (w *Window) forgetWork() {
	w.kit.ForgetDialogs()
	w.status.Notify("")
	w.sidebar.StartAfresh()
	w.sidebar.Refresh()
	w.explore.Forget()
	for name, page := range w.pages {
		if name != tabExplore { // it would start work that nobody may look at
			page.Refresh()
		}
	}
}

// Train starts training, unless something stands in its way.
func (w *Window) Train() {
	w.kit.FinishTyping()
	if w.sidebar.Obstacle() != nil {
		return
	}
	w.Work.Train()
	if w.isBeforeModel() {
		w.tabs.Select(tabModel)
	}
}

// ShowColumn turns to a column of the table.
func (w *Window) ShowColumn(name string) {
	w.tabs.Select(tabData)
	w.data.GoTo(-1, name)
}

// ShowRowOf turns to a row of the table that a model was trained on, if the open table still has it.
func (w *Window) ShowRowOf(t *table.Table, row int) {
	now, number := w.Work.Table, t.RowNumber(row)
	if now == nil || now.Checksum != t.Checksum || now.RowNumber(now.RowAt(number)) != number {
		w.status.Notify("That row is no longer in the table.")
		return
	}
	w.tabs.Select(tabData)
	w.data.GoTo(now.RowAt(number), w.Work.Settings.Spec.Target)
}

func (w *Window) askRow() {
	w.tabs.Select(tabData)
	w.data.AskRow()
}

// PredictRow puts a row of the table in the form.
func (w *Window) PredictRow(row int) {
	if w.Work.Table == nil || row >= w.Work.Table.Rows {
		return
	}
	notice := "The form holds row " + phrase.Count(w.Work.Table.RowNumber(row))
	if lacking := w.Work.SetCaseToRow(row); lacking != nil {
		notice += ", with typical values for its missing " + phrase.List(lacking)
	}
	w.tabs.Select(tabModel)
	w.status.Notify(notice)
}

func (w *Window) showFindings() {
	w.tabs.Select(tabResults)
	w.results.ScrollToTop()
}
