package store

import (
	"logitlab/model"
	"logitlab/model/study"
)

// Document is one model with its results, and with the settings and the table that it came from.
// It holds no data rows, and is all that scoring and the exports need.
type Document struct {
	// Program names the release that wrote it.
	Program string
	// Number identifies it among a project's models, from 1. Name is the user's, and may be empty.
	Number int
	Name   string
	Table  *TableLink
	Settings
	Model   *model.Model
	Results *study.Results
	History study.History
}

// NewDocument returns the document of a study.
func NewDocument(program string, link *TableLink, settings Settings, s *study.Study) *Document {
	return &Document{
		Program:  program,
		Table:    link,
		Settings: settings,
		Model:    s.Model,
		Results:  new(s.At(settings.Cutoff)),
		History:  s.History,
	}
}

// Study returns the saved study.
func (d *Document) Study() *study.Study {
	return &study.Study{Model: d.Model, Spec: d.Spec, Results: *d.Results, History: d.History}
}

// Record returns what is needed to compare the model with others.
func (d *Document) Record() study.Tried {
	tried := d.Study().Record()
	tried.Number = d.Number
	tried.Called = d.Name
	return tried
}

// Sources lists the files that the document was made from, which must never be overwritten.
func (d *Document) Sources() []string { return sourcesOf(d.Table, d.Settings) }

func sourcesOf(link *TableLink, settings Settings) []string {
	if link == nil {
		return nil
	}
	return []string{link.Path, settings.Validation.TestFile}
}
