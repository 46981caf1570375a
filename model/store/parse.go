package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/phrase"
)

// Parse reads a model file's text. Its errors continue a sentence that starts with the file's name.
func Parse(text []byte) (*Document, error) {
	text = bytes.TrimPrefix(text, []byte("\ufeff"))
	var d Document
	saved := savedDocument{Document: &d}
	// A field of an unexpected type does not stop the decoder, so a newer file still tells its version.
	err := json.Unmarshal(text, &saved)
	switch {
	case !bytes.Contains(text[:min(len(text), 1024)], []byte(formatName)) && d.Format != formatName:
		return nil, errors.New("is not a Logitlab model file")
	case d.Version > Version:
		return nil, fmt.Errorf("was saved by a newer release (%s); update Logitlab to open it", phrase.Line(d.Program, 40))
	case err == nil:
		err = saved.restore()
	}
	if errors.Is(err, errNewer) {
		return nil, fmt.Errorf("was saved by %s, and %w; update Logitlab to open it", phrase.Line(d.Program, 40), err)
	}
	if err != nil {
		return nil, fmt.Errorf("is damaged: %w", err)
	}
	if d.Version == 1 {
		d.migrateReadings()
	}
	d.Version = Version
	return &d, nil
}

// restore fills in the document from its saved parts, in the current version.
func (s savedDocument) restore() (err error) {
	d := s.Document
	if d.Format != formatName || d.Version < 1 {
		return errors.New("its format and version are missing")
	}
	if s.Model != nil {
		if d.Version == 1 {
			s.Model.fromVersion1(d.Spec)
		}
		if d.Model, err = s.Model.restore(); err != nil {
			return err
		}
	}
	d.Results = s.Results
	return d.check()
}

func (s *Settings) check() error {
	if s == nil {
		return nil
	}
	return cmp.Or(s.Import.Validate(), s.Validation.Check(), model.CheckCutoff(s.Cutoff))
}

func (d *Document) check() error {
	if err := cmp.Or(d.Settings.check(), d.Pending.check()); err != nil {
		return err
	}
	if d.Model == nil && d.Results == nil && d.Table != nil {
		return nil
	}
	if d.Model == nil || d.Results == nil {
		return errors.New("the model or its results are missing")
	}
	classes := len(d.Model.Classes)
	for _, summary := range []*assess.Summary{d.Results.OnTraining, d.Results.OnHeldOut} {
		if summary != nil && (len(summary.Matrix) != classes || slices.ContainsFunc(summary.Matrix, func(row []float64) bool { return len(row) != classes })) {
			return errors.New("a confusion matrix does not match the classes")
		}
	}
	if len(d.Results.Coefficients) != len(d.Model.Coefficients()) {
		return errors.New("the table of coefficients does not match the weights")
	}
	return nil
}
