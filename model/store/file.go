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
	"strings"
)

// The marks of a model file.
const (
	Extension  = ".logit"
	formatName = "logitlab-model"
	// Version rises with any change that an older program would misread.
	Version = 3
	// MaxBytes is more than the largest model needs.
	MaxBytes = 1 << 30
)

// Save writes the project. Paths in it become relative, so that its folder can be moved.
func (p *Project) Save(path string) error {
	folder, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return err
	}
	text, err := p.withPaths(func(path string) string { return relativeTo(folder, path) }).encode()
	if err != nil {
		return err
	}
	if len(text) > MaxBytes {
		return fmt.Errorf("these models take more than the limit of %d GB in one file; remove some", MaxBytes>>30)
	}
	return WriteFile(path, func(out io.Writer) error {
		_, err := out.Write(text)
		return err
	}, p.Sources()...)
}

func relativeTo(folder, path string) string {
	absolute, _ := filepath.Abs(path) // the folder's was found in the same way
	if relative, err := filepath.Rel(folder, absolute); err == nil {
		return filepath.ToSlash(relative)
	}
	return filepath.ToSlash(absolute)
}

// plainList matches the start of a list of numbers or truth values that indenting has spread over many lines.
var plainList = regexp.MustCompile(`\[\n +[-0-9tf]`)

// encode writes JSON for people to read too, with each list of numbers on one line.
func (p *Project) encode() ([]byte, error) {
	saved, err := saveProject(p)
	if err != nil {
		return nil, err
	}
	var indented, text bytes.Buffer
	encoder := json.NewEncoder(&indented)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	if err := encoder.Encode(saved); err != nil {
		return nil, err
	}
	rest := indented.Bytes()
	for found := plainList.FindIndex(rest); found != nil; found = plainList.FindIndex(rest) {
		end := found[0] + bytes.IndexByte(rest[found[0]:], ']')
		text.Write(rest[:found[0]])
		for item := range bytes.FieldsSeq(rest[found[0]:end]) {
			text.Write(item)
			text.WriteByte(' ')
		}
		rest = rest[end:]
	}
	text.Write(rest)
	return text.Bytes(), nil
}

// IsProject reports a path that names a model file, by its extension or by how it starts.
func IsProject(path string) bool {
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

// Load reads a model file of any version.
func Load(path string) (*Project, error) {
	name := filepath.Base(path)
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, fmt.Errorf("there is no model file at %s", path)
	case !info.Mode().IsRegular() || info.Size() > MaxBytes || !IsProject(path):
		return nil, fmt.Errorf("%s is not a Logitlab model file", name)
	}
	text, err := readUpTo(path, MaxBytes)
	if err != nil {
		return nil, err
	}
	p, err := Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s %w", name, err)
	}
	folder, err := filepath.Abs(filepath.Dir(path))
	return p.withPaths(func(path string) string {
		path = filepath.FromSlash(path)
		if filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(folder, path)
	}), err
}

// LoadModel reads one model of a file; see Project.Find.
func LoadModel(path, name string) (*Document, error) {
	p, err := Load(path)
	if err != nil {
		return nil, err
	}
	return p.Find(name)
}
