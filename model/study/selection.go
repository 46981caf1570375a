package study

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
)

var criterionNames = map[model.Criterion]string{
	model.AIC: "Akaike's information criterion (AIC)",
	model.BIC: "the Bayesian information criterion (BIC)",
}

// SelectionMethods tells, for a methods paragraph, how terms were chosen or removed. It is empty if none were.
func (s *Study) SelectionMethods() []string {
	if removed := s.Removals(); removed != "" {
		return []string{removed}
	}
	if !s.Model.WasSelected() {
		return nil
	}
	selection := s.Model.Training.Selection
	offered := phrase.Counted(len(selection.Kept)+len(selection.Dropped), "candidate term")
	text := []string{fmt.Sprintf("We chose among %s by %s stepwise selection on %s.",
		offered, selection.Direction, criterionNames[selection.Criterion])}
	if keep := s.Spec.Keep; len(keep) > 0 {
		text = append(text, "Every model included "+series(s.titles(keep), "and")+".")
	}
	text = append(text, s.selectionResult())
	if s.Model.Method == model.Firth || s.Model.Method == model.Penalised {
		text = append(text, "Models were compared by their ordinary likelihood, without the penalty.")
	}
	return text
}

func (s *Study) selectionResult() string {
	selection := s.Model.Training.Selection
	var moved []string
	for _, step := range selection.Steps[1:] {
		moved = append(moved, step.Label)
	}
	verb := "added"
	if selection.Direction == model.Backward {
		verb = "dropped"
	}
	switch {
	case s.Model.SelectedNothing():
		return "No term earned its place, so the model has no predictors."
	case moved == nil:
		return "No term was " + verb + "."
	}
	return "This " + verb + " " + series(moved, "and") + "."
}

// titles returns what to call some of the model's inputs.
func (s *Study) titles(names []string) (titles []string) {
	for _, in := range s.Model.Inputs {
		if slices.Contains(names, in.Name) {
			titles = append(titles, in.Title())
		}
	}
	return titles
}

// Removals says which features a lasso or an elastic net left without weight. It is empty for other models.
func (s *Study) Removals() string {
	m := s.Model
	if m.Training == nil || m.Training.Mix == 0 {
		return ""
	}
	removed := s.titles(m.Removed())
	if removed == nil {
		return "The penalty removed no feature."
	}
	return "The penalty removed " + phrase.Counted(len(removed), "feature") + ": " + series(removed, "and") + "."
}

// SelectionTable returns the path of a model's selection, a row for each step.
func (s *Study) SelectionTable() *sheet.Table {
	selection := s.Model.Training.Selection
	criterion := strings.ToUpper(string(selection.Criterion))
	title := phrase.Capital(string(selection.Direction)) + " selection by " + criterion
	t := sheet.NewTable(title, "Step", "Weights", "Deviance", criterion, "Change")
	start, verb := "Start with every term", "Drop "
	if selection.Direction == model.Forward {
		verb = "Add "
		start = "Start with " + cmp.Or(phrase.List(s.titles(s.Spec.Keep)), "no feature")
	}
	for i, step := range selection.Steps {
		what, change := sheet.Text(start), sheet.Cell{}
		if i > 0 {
			what = labelled(verb+step.Label, verb+step.Term)
			change = fixed(model.Figure(step.Value-selection.Steps[i-1].Value), 2)
		}
		if i > 0 && step.Weights == selection.Steps[i-1].Weights {
			what.Shown += " (redundant)"
			change = fixed(0, 2)
		}
		deviance := fixed(model.Figure(step.Deviance), 2)
		t.Add(what, count(float64(step.Weights)), deviance, fixed(model.Figure(step.Value), 2), change)
	}
	return t.WithoutEmptyColumns()
}

// SelectionNote is the small print under the SelectionTable.
func (s *Study) SelectionNote() string {
	selection := s.Model.Training.Selection
	criterion := strings.ToUpper(string(selection.Criterion))
	note := "Each step lowers the " + criterion + " most, and no further step would lower it. "
	switch {
	case s.Model.SelectedNothing():
		return note + s.selectionResult()
	case selection.Direction == model.Backward:
		note += "Kept: " + phrase.List(selection.Kept) + ". "
	case len(selection.Dropped) > 0:
		note += "Not added: " + phrase.List(selection.Dropped) + ". "
	}
	return note + "Other rows might well give other terms, so the p-values of those chosen are optimistic."
}
