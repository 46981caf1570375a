package store

import "logitlab/model"

type savedSelection struct {
	Direction string `json:"direction"`
	Criterion string `json:"criterion"`
	// Start is apart from the steps, so that no file can lack it.
	Start   savedSelectionStep   `json:"start"`
	Steps   []savedSelectionStep `json:"steps"`
	Kept    []string             `json:"kept"`
	Dropped []string             `json:"dropped"`
}

type savedSelectionStep struct {
	Term     string  `json:"term,omitempty"`
	Label    string  `json:"label,omitempty"`
	Weights  int     `json:"weights"`
	Deviance float64 `json:"deviance"`
	Value    float64 `json:"value"`
}

func saveSelection(selection *model.Selection) *savedSelection {
	if selection == nil {
		return nil
	}
	s := &savedSelection{
		Direction: string(selection.Direction),
		Criterion: string(selection.Criterion),
		Start:     savedSelectionStep(selection.Steps[0]),
		Kept:      selection.Kept,
		Dropped:   selection.Dropped,
	}
	for _, step := range selection.Steps[1:] {
		s.Steps = append(s.Steps, savedSelectionStep(step))
	}
	return s
}

func (s *savedSelection) restore() *model.Selection {
	if s == nil {
		return nil
	}
	selection := &model.Selection{
		Direction: model.Direction(s.Direction),
		Criterion: model.Criterion(s.Criterion),
		Steps:     []model.SelectionStep{model.SelectionStep(s.Start)},
		Kept:      s.Kept,
		Dropped:   s.Dropped,
	}
	for _, step := range s.Steps {
		selection.Steps = append(selection.Steps, model.SelectionStep(step))
	}
	return selection
}
