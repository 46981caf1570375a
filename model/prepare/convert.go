package prepare

import (
	"slices"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/table"
)

// Origin reports whether a step made or changed a column. If so, it returns the column that the
// step started from, and the part of the step that concerns it.
func (s Step) Origin(column string) (from string, own Step, made bool) {
	switch s.Action {
	case Rename, Derive:
		return s.Column, s, cell.Clean(s.Name) == column
	case Merge:
		return column, s, strings.EqualFold(s.Column, column)
	case Label:
		s.Labels = slices.DeleteFunc(slices.Clone(s.Labels), func(l Labelling) bool {
			return !strings.EqualFold(l.Column, column)
		})
		return column, s, len(s.Labels) > 0
	}
	return column, s, false
}

// Converter returns what a step from Origin makes of one cell of its column, and nothing for one that it cannot read.
func (s Step) Converter() func(text string) string {
	switch s.Action {
	case Derive:
		return s.answerer()
	case Merge:
		return replacer(s.Values, slices.Repeat([]string{s.Name}, len(s.Values)))
	}
	var values, names []string
	for _, labelling := range s.Labels {
		for _, level := range labelling.Levels {
			values = append(values, level.Value)
			names = append(names, level.Name)
		}
	}
	return replacer(values, names)
}

func replacer(values, names []string) func(string) string {
	matcher := cell.NewMatcher(values)
	return func(text string) string {
		if at := matcher.Find(text); at >= 0 {
			return names[at]
		}
		return text
	}
}

func (s Step) answerer() func(string) string {
	matcher := cell.NewMatcher(s.Values)
	test, testErr := s.numberTest(table.Number)
	return func(text string) string {
		met := (matcher.Find(text) >= 0) != (s.Test == IsNot)
		if s.Test != Is && s.Test != IsNot {
			value, err := cell.TypedNumber(text)
			if testErr != nil || err != nil {
				return ""
			}
			met = test(value)
		}
		if met {
			return cell.Yes
		}
		return cell.No
	}
}
