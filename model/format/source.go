package format

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Source is where a table's bytes are kept. It can be read any number of times.
type Source struct {
	Name string
	// Path is empty for a table that is not a file.
	Path string
	data []byte
}

// FromFile returns the source at a path.
func FromFile(path string) *Source {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return &Source{Name: filepath.Base(path), Path: path}
}

// FromBytes returns a source held in memory, such as a pasted table.
func FromBytes(name string, data []byte) *Source { return &Source{Name: name, data: data} }

// Bytes returns the contents of a source held in memory, and nil for a file.
func (s *Source) Bytes() []byte { return s.data }

// Stored is a source's bytes as they are stored, open for reading in any order.
type Stored struct {
	*io.SectionReader
	io.Closer
}

// Open opens the source's bytes.
func (s *Source) Open() (*Stored, error) {
	if s.Path == "" {
		all := io.NewSectionReader(bytes.NewReader(s.data), 0, int64(len(s.data)))
		return &Stored{SectionReader: all, Closer: io.NopCloser(all)}, nil
	}
	info, err := os.Stat(s.Path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("there is no file at %s", s.Path)
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, fmt.Errorf("%s is a folder, not a table", s.Name)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s can be read only once; save it as a file first", s.Name)
	case info.Size() > MaxBytes:
		return nil, ErrTooLarge
	}
	file, err := os.Open(s.Path)
	if err != nil {
		return nil, err
	}
	return &Stored{SectionReader: io.NewSectionReader(file, 0, info.Size()), Closer: file}, nil
}
