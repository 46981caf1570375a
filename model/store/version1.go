package store

import (
	"encoding/json"

	"logitlab/model/study"
)

// version1 is a file of that version, which holds at most one model.
type version1 struct {
	marks
	Table *TableLink `json:"table"`
	// Settings are the ones that the model was trained with, and Pending those at saving, if they had changed.
	Settings
	Pending *Settings      `json:"pending"`
	Model   *savedModel    `json:"model"`
	Results *study.Results `json:"results"`
}

func parseVersion1(text []byte) (*Project, error) {
	var old version1
	if err := json.Unmarshal(text, &old); err != nil {
		return nil, err
	}
	saved := savedProject{marks: old.marks, Table: old.Table, Settings: old.Settings}
	if old.Pending != nil {
		saved.Settings = *old.Pending
	}
	if old.Model != nil {
		old.Model.fromVersion1(old.Spec)
	}
	if old.Model != nil || old.Results != nil {
		entry := savedEntry{Number: 1, Table: old.Table, Settings: old.Settings, Model: old.Model, Results: old.Results}
		// Nothing recorded whether the last stages had run, so validation stands for them.
		entry.Complete = old.Results != nil && (old.Results.OnHeldOut != nil || old.Results.NotValidated != "")
		saved.Models = []savedEntry{entry}
		saved.Current = 1
	}
	p, err := saved.restore()
	if err != nil {
		return nil, err
	}
	only := &Document{Table: p.Table}
	if len(p.Models) > 0 {
		only = p.Models[0]
	}
	only.migrateReadings(&p.Settings)
	return p, nil
}
