// Package sections is the one list of what is told about a model. The window's Results tab, the command line and
// the report each render it in their own way.
package sections

import (
	"slices"

	"logitlab/model/checkup"
	"logitlab/model/sheet"
	"logitlab/model/study"
	"logitlab/plotting"
)

// Medium is a place where results are shown.
type Medium int

// The media. Text leaves out plots.
const (
	Window Medium = iota
	Text
	Report
	// Paper is the Word file, which holds what a manuscript needs.
	Paper
)

// Section is one part of the results.
type Section struct {
	// Name tells it from the others, and goes into the names of the tables saved from it.
	Name string
	// Label and Blurb stand for it in the window's list. Without them, it is on the tab's first page.
	Label, Blurb string
	// Fill returns what it holds, which is empty where it does not apply. The window calls it on its own
	// goroutine, so it only arranges what the study has worked out.
	Fill func(Source) Content
	// Essential keeps it in the text of a quick fit.
	Essential bool
	// only lists the media that show it, if not all do.
	only []Medium
	// applies tells whether the window lists it for a study, and does not change as the figures come in.
	applies func(*study.Study) bool
	// stamp names what the section depends on, which spares the window work. Without it, the section follows
	// every change of the study or the cut-off.
	stamp func(Source) any
}

// For returns the sections that a medium shows, in order.
func For(medium Medium) []Section {
	var shown []Section
	for _, section := range all {
		if section.only == nil || slices.Contains(section.only, medium) {
			shown = append(shown, section)
		}
	}
	return shown
}

// AppliesTo reports whether a study has the section, or will have it once its figures are in.
func (s Section) AppliesTo(figures *study.Study) bool { return s.applies == nil || s.applies(figures) }

// Stamp returns a comparable value that changes whenever what the window shows of the section does.
func (s Section) Stamp(source Source) any {
	if s.stamp != nil {
		return s.stamp(source)
	}
	return [...]any{source.Study, source.Settings.Cutoff, source.Settings.Tuned}
}

// Content is what a section holds, in the order in which it is shown. Any part may be absent.
type Content struct {
	Title string
	// Findings are things to check. AllClear is said when there are none.
	Findings []checkup.Finding
	AllClear string

	Paragraphs []string
	// Formulas are shown a line each. Unabridged, if set, gives them in full, to be copied.
	Formulas   []string
	Unabridged func() []string
	Items      []string

	// Tables all have rows.
	Tables []*sheet.Table
	// Note is small print under the tables.
	Note string

	Plots []Plot
	// Gallery is for the window, which shows one of its plots at a time.
	Gallery *Gallery
}

// Gallery is a plot for each combination of some choices.
type Gallery struct {
	Choices []Choice
	// Plot takes the position of the option chosen in each.
	Plot func(chosen []int) Plot
}

// Choice is a named list of options, of which the first is chosen to begin with.
type Choice struct {
	Label   string
	Options []string
}

// Plot is a figure under a title.
type Plot struct {
	Title string
	// Name goes into the names of the pictures saved from it.
	Name   string
	Figure plotting.Figure
}

// IsCheckUp reports a content that gives findings, or says that there are none.
func (c Content) IsCheckUp() bool { return len(c.Findings) > 0 || c.AllClear != "" }

// IsEmpty reports a content with nothing to show.
func (c Content) IsEmpty() bool {
	parts := len(c.Paragraphs) + len(c.Formulas) + len(c.Items) + len(c.Tables) + len(c.Plots)
	return parts == 0 && c.Gallery == nil && c.Note == "" && !c.IsCheckUp()
}

// Lines returns the running text, for a medium that has one kind of it.
func (c Content) Lines() []string {
	var lines []string
	if c.AllClear != "" {
		lines = append(lines, c.AllClear)
	}
	return slices.Concat(lines, c.Paragraphs, c.Formulas)
}

// Bullets returns the findings and the items, for a medium that has one kind of list.
func (c Content) Bullets() []string {
	var bullets []string
	for _, finding := range c.Findings {
		bullets = append(bullets, finding.Title+". "+finding.Message)
	}
	return append(bullets, c.Items...)
}
