// Package store reads and writes the .logit file, and writes any file safely.
package store

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"logitlab/model/phrase"
)

// Project is the contents of a .logit file: every model tried, and the table and settings as they stood at saving.
type Project struct {
	// Program names the release that wrote the file.
	Program string
	Table   *TableLink
	Settings
	// Models holds the oldest first. Current is the number of the one in use, and 0 if there is none.
	Models  []*Document
	Current int
}

// NewProject returns a project of one model.
func NewProject(d *Document) *Project { return new(Project).With(d) }

// With returns the project with a model as its current one. That takes the place of the model with its name,
// or if it has none, of an unnamed one with its settings.
func (p Project) With(d *Document) *Project {
	added := *d
	at := slices.IndexFunc(p.Models, func(other *Document) bool {
		return strings.EqualFold(other.Name, d.Name) && (d.Name != "" || other.SameModel(d.Settings))
	})
	p.Models = slices.Clone(p.Models)
	if at >= 0 {
		added.Number = p.Models[at].Number
		p.Models[at] = &added
	} else {
		added.Number = p.NextNumber()
		p.Models = append(p.Models, &added)
	}
	p.Program = d.Program
	p.Table = d.Table
	p.Settings = d.Settings
	p.Current = added.Number
	return &p
}

// NextNumber is the number for a further model.
func (p *Project) NextNumber() int {
	last := 0
	for _, d := range p.Models {
		last = max(last, d.Number)
	}
	return last + 1
}

// ErrNoModels is the answer of a project that holds only settings.
var ErrNoModels = errors.New("the file holds settings but no trained model")

// Find returns the model with a name or a number, and for an empty name the current one.
func (p *Project) Find(name string) (*Document, error) {
	if len(p.Models) == 0 {
		return nil, ErrNoModels
	}
	wanted := strings.TrimSpace(name)
	if wanted == "" {
		wanted = strconv.Itoa(p.Current)
	}
	var known []string
	for _, d := range p.Models {
		number := strconv.Itoa(d.Number)
		if wanted == number || strings.EqualFold(wanted, d.Name) {
			return d, nil
		}
		if d.Name != "" {
			number += " (" + d.Name + ")"
		}
		known = append(known, number)
	}
	return nil, fmt.Errorf("there is no model %s; the models are %s", phrase.Quoted(wanted), phrase.List(known))
}

// CheckName refuses a name for the model with a number, if that would not tell it from the others.
func (p *Project) CheckName(number int, name string) error {
	if _, err := strconv.Atoi(name); err == nil {
		return errors.New("a model's name needs a word in it, since each has a number already")
	}
	if other, err := p.Find(name); name != "" && err == nil && other.Number != number {
		return fmt.Errorf("model %d is called %s already", other.Number, phrase.Quoted(name))
	}
	return nil
}

// Sources lists the files that the project was made from, which must never be overwritten.
func (p *Project) Sources() []string {
	sources := sourcesOf(p.Table, p.Settings)
	for _, d := range p.Models {
		sources = append(sources, d.Sources()...)
	}
	return sources
}

// withPaths returns a copy in which each path has been converted.
func (p Project) withPaths(convert func(string) string) *Project {
	convertIn := func(link *TableLink, settings *Settings) *TableLink {
		if settings.Validation.TestFile != "" {
			settings.Validation.TestFile = convert(settings.Validation.TestFile)
		}
		if link == nil || link.Path == "" {
			return link
		}
		return &TableLink{Name: link.Name, Path: convert(link.Path), Checksum: link.Checksum}
	}
	p.Table = convertIn(p.Table, &p.Settings)
	p.Models = slices.Clone(p.Models)
	for i, d := range p.Models {
		converted := *d
		converted.Table = convertIn(d.Table, &converted.Settings)
		p.Models[i] = &converted
	}
	return &p
}

// MovedTo returns the project with its table in another place, also for the models that were trained on it.
func (p Project) MovedTo(link *TableLink) *Project {
	p.Table = link
	p.Models = slices.Clone(p.Models)
	for i, d := range p.Models {
		if d.Table != nil && d.Table.Checksum == link.Checksum {
			moved := *d
			moved.Table = link
			p.Models[i] = &moved
		}
	}
	return &p
}
