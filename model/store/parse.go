package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"logitlab/model/phrase"
)

// marks is what every version of the file starts with.
type marks struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Program string `json:"program"`
}

// Parse reads a model file's text. Its errors continue a sentence that starts with the file's name.
func Parse(text []byte) (*Project, error) {
	text = bytes.TrimPrefix(text, []byte("\ufeff"))
	var saved savedProject
	// A field of an unexpected type does not stop the decoder, so a newer file still tells its version.
	err := json.Unmarshal(text, &saved)
	program := phrase.Line(saved.Program, 40)
	var p *Project
	switch {
	case !bytes.Contains(text[:min(len(text), 1024)], []byte(formatName)) && saved.Format != formatName:
		return nil, errors.New("is not a Logitlab model file")
	case saved.Version > Version:
		return nil, fmt.Errorf("was saved by a newer release (%s); update Logitlab to open it", program)
	case err != nil:
	case saved.Format != formatName || saved.Version < 1:
		err = errors.New("its format and version are missing")
	case saved.Version == 1:
		p, err = parseVersion1(text)
	default:
		p, err = saved.restore()
	}
	if errors.Is(err, errNewer) {
		return nil, fmt.Errorf("was saved by %s, and %w; update Logitlab to open it", program, err)
	}
	if err != nil {
		return nil, fmt.Errorf("is damaged: %w", err)
	}
	return p, nil
}
