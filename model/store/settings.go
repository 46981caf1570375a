package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/describe"
	"logitlab/model/effect"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/study"
)

// Settings is every choice that the user made, from reading the table to the cut-off.
type Settings struct {
	Import     read.Options      `json:"import"`
	Steps      []prepare.Step    `json:"preparation,omitempty"`
	Spec       model.Spec        `json:"spec"`
	Validation assess.Validation `json:"validation"`
	Cutoff     float64           `json:"cutoff"`
	// Tuned tells that the cut-off was chosen from the model's held-out rows, which makes their figures optimistic.
	Tuned bool `json:"cutoff_tuned,omitempty"`
	// Goal, if set, chooses the cut-off of each model.
	Goal assess.Goal `json:"cutoff_goal,omitzero"`

	// The rest say how results are told, and change no model.

	// Per holds, by a number column's name, the step that its effect is told for.
	Per map[string]float64 `json:"per,omitempty"`
	// Table1 says what the table by outcome shows.
	Table1 describe.Options `json:"table_by_outcome,omitzero"`
	// Cover introduces the calculator.
	Cover Cover `json:"calculator,omitzero"`
}

// Clone returns a copy whose spec and steps can be changed freely.
func (s Settings) Clone() Settings {
	s.Spec = s.Spec.Clone()
	s.Steps = slices.Clone(s.Steps)
	s.Per = maps.Clone(s.Per)
	return s
}

// WithCutoffOf returns the settings with another's cut-off, and the way in which that was chosen.
func (s Settings) WithCutoffOf(other Settings) Settings {
	s.Cutoff = other.Cutoff
	s.Tuned = other.Tuned
	s.Goal = other.Goal
	return s
}

// ToldAs returns the settings with another's ways of telling the results.
func (s Settings) ToldAs(other Settings) Settings {
	s.Per = other.Per
	s.Table1 = other.Table1
	s.Cover = other.Cover
	return s
}

// TunedTo returns the settings with the cut-off that meets their goal best in a study.
// They stay as they are if there is no goal, or no rows to meet it on.
func (s Settings) TunedTo(figures *study.Study) Settings {
	if s.Goal.Aim != "" && figures.Headline() != nil && figures.Model.HasOneProbability() {
		s.Cutoff = figures.Headline().ByClass[0].Best(s.Goal)
		s.Tuned = true
	}
	return s
}

// Same compares choices as they would be saved, so that an empty list equals none.
func Same(a, b any) bool {
	text := func(value any) []byte {
		encoded, _ := json.Marshal(value) // settings hold only text and finite numbers
		return bytes.ReplaceAll(encoded, []byte(`"features":[]`), []byte(`"features":null`))
	}
	return bytes.Equal(text(a), text(b))
}

// SameTable reports that other settings read and prepare a file in the same way.
func (s Settings) SameTable(other Settings) bool {
	noSteps := len(s.Steps)+len(other.Steps) == 0
	return Same(s.Import, other.Import) && (noSteps || Same(s.Steps, other.Steps))
}

// SameModel reports that other settings make the same model of a file.
func (s Settings) SameModel(other Settings) bool {
	return s.SameTable(other) && Same(s.Spec, other.Spec)
}

func (s Settings) check() error {
	for _, step := range s.Per {
		if err := effect.CheckStep(step); err != nil {
			return err
		}
	}
	return cmp.Or(s.Import.Validate(), s.Validation.Check(), model.CheckCutoff(s.Cutoff), s.Goal.Check())
}
