// Package store reads and writes the .logit file, and writes any file safely.
package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/study"
)

// The marks of a model file.
const (
	Extension  = ".logit"
	formatName = "logitlab-model"
	// Version rises with any change that an older program would misread.
	Version = 2
	// MaxBytes is more than the largest model needs.
	MaxBytes = 1 << 30
)

// Settings is every choice that the user made, from reading the table to the cut-off.
type Settings struct {
	Import     read.Options      `json:"import"`
	Steps      []prepare.Step    `json:"preparation,omitempty"`
	Spec       model.Spec        `json:"spec"`
	Validation assess.Validation `json:"validation"`
	Cutoff     float64           `json:"cutoff"`
	// Tuned tells that the cut-off was chosen from the held-out rows, which makes their figures optimistic.
	Tuned bool `json:"cutoff_tuned,omitempty"`
}

// Clone returns a copy whose spec and steps can be changed freely.
func (s Settings) Clone() Settings {
	s.Spec, s.Steps = s.Spec.Clone(), slices.Clone(s.Steps)
	return s
}

// Document is the contents of a .logit file.
type Document struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	// Program names the release that wrote the file.
	Program string     `json:"program"`
	Table   *TableLink `json:"table,omitempty"`
	// Settings are the ones that the model was trained with.
	Settings
	// Pending holds the settings as they stood at saving, if they had changed since.
	Pending *Settings `json:"pending,omitempty"`
	// Model and Results are nil if nothing had been trained.
	Model   *model.Model   `json:"-"`
	Results *study.Results `json:"-"`
}

// savedDocument is a document as its file holds it.
type savedDocument struct {
	*Document
	Model   *savedModel    `json:"model,omitempty"`
	Results *study.Results `json:"results,omitempty"`
}

func (d *Document) saved() (saved savedDocument, err error) {
	saved = savedDocument{Document: d, Results: d.Results}
	if d.Model != nil {
		saved.Model, err = saveModel(d.Model)
	}
	return saved, err
}

// NewDocument returns the document of a study, which may be nil.
func NewDocument(program string, link *TableLink, settings Settings, s *study.Study) *Document {
	d := &Document{Format: formatName, Version: Version, Program: program, Table: link, Settings: settings}
	if s != nil {
		results := s.At(settings.Cutoff)
		d.Model, d.Results = s.Model, &results
	}
	return d
}

// Study returns the saved study, or nil if there is none.
func (d *Document) Study() *study.Study {
	if d.Model == nil {
		return nil
	}
	return &study.Study{Model: d.Model, Spec: d.Spec, Results: *d.Results}
}

// Sources lists the files that the document was made from, which must never be overwritten.
func (d *Document) Sources() []string {
	if d.Table == nil {
		return nil
	}
	return []string{d.Table.Path, d.Validation.TestFile}
}

// withPaths returns a copy in which each path has been converted.
func (d Document) withPaths(convert func(string) string) *Document {
	paths := []*string{&d.Validation.TestFile}
	if d.Table != nil {
		d.Table = new(*d.Table)
		paths = append(paths, &d.Table.Path)
	}
	if d.Pending != nil {
		d.Pending = new(*d.Pending)
		paths = append(paths, &d.Pending.Validation.TestFile)
	}
	for _, path := range paths {
		if *path != "" {
			*path = convert(*path)
		}
	}
	return &d
}

// plainLists matches a list of numbers or truth values that indenting has spread over many lines.
var plainLists = regexp.MustCompile(`\[\n[-+0-9.eE,\n truefals]+\]`)

// Save writes the document.
func (d *Document) Save(path string) error {
	folder, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return err
	}
	saved, err := d.withPaths(func(path string) string {
		absolute, _ := filepath.Abs(path)
		if relative, err := filepath.Rel(folder, absolute); err == nil {
			return filepath.ToSlash(relative)
		}
		return filepath.ToSlash(absolute)
	}).saved()
	if err != nil {
		return err
	}
	return WriteFile(path, func(out io.Writer) error {
		var text bytes.Buffer
		encoder := json.NewEncoder(&text)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", " ")
		err := encoder.Encode(saved)
		if err == nil {
			_, err = out.Write(plainLists.ReplaceAllFunc(text.Bytes(), func(list []byte) []byte { return bytes.Join(bytes.Fields(list), []byte(" ")) }))
		}
		return err
	}, d.Sources()...)
}

// IsDocument reports a path that names a model file, by its extension or by how it starts.
func IsDocument(path string) bool {
	if strings.EqualFold(filepath.Ext(path), Extension) {
		return true
	}
	if !IsFile(path) {
		return false
	}
	start, _ := readUpTo(path, 64)
	return bytes.Contains(start, []byte(formatName))
}

func readUpTo(path string, limit int64) (text []byte, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	return io.ReadAll(io.LimitReader(file, limit))
}

// Load reads a model file.
func Load(path string) (*Document, error) {
	name := filepath.Base(path)
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, fmt.Errorf("there is no model file at %s", path)
	case !info.Mode().IsRegular() || info.Size() > MaxBytes || !IsDocument(path):
		return nil, fmt.Errorf("%s is not a Logitlab model file", name)
	}
	text, err := readUpTo(path, MaxBytes)
	if err != nil {
		return nil, err
	}
	d, err := Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s %w", name, err)
	}
	folder, err := filepath.Abs(filepath.Dir(path))
	return d.withPaths(func(path string) string {
		if path = filepath.FromSlash(path); filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(folder, path)
	}), err
}
