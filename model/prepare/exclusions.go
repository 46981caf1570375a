package prepare

import (
	"cmp"
	"slices"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Exclusions tells the steps that leave rows out, by the labels of the table that all the steps made.
// Lost holds the number of rows that each step left out.
func Exclusions(made *table.Table, steps []Step, lost []int) []table.Exclusion {
	var all []table.Exclusion
	for i, step := range steps {
		last := len(all) - 1
		switch {
		case step.Action == Filter:
			column := step.columnAfter(made, steps[i+1:])
			all = append(all, table.Exclusion{Kept: step.kept(column), Rows: lost[i]})
		case step.Action != Exclude:
		case last >= 0 && all[last].Kept == "":
			all[last].Rows += lost[i]
		default:
			all = append(all, table.Exclusion{Rows: lost[i]})
		}
	}
	return all
}

// columnAfter follows a step's column through later changes of its name. One that is gone keeps only its name.
func (s Step) columnAfter(made *table.Table, later []Step) *table.Column {
	name := s.Column
	for _, step := range later {
		if step.Action == Rename && step.Column == name {
			name = cell.Clean(step.Name)
		}
	}
	column, err := made.Column(name)
	if err != nil {
		return &table.Column{Name: name}
	}
	return column
}

var pastWords = map[Test]string{
	AtLeast: "was at least", AtMost: "was at most", Above: "was above", Below: "was below",
	Is: "was", IsNot: "was not", Present: "was recorded",
}

var pastDateWords = map[Test]string{
	AtLeast: "was on or after", AtMost: "was on or before", Above: "was after", Below: "was before",
}

// kept says what was true of the rows that met a filter.
func (s Step) kept(column *table.Column) string {
	title := phrase.Mention(column.Lineage.Label, column.Name)
	verb := pastWords[s.Test]
	if column.Kind == table.Date {
		verb = cmp.Or(pastDateWords[s.Test], verb)
	}
	if s.Test == Present {
		return title + " " + verb
	}
	values := slices.Clone(s.Values)
	if s.Test == Is || s.Test == IsNot {
		for i, value := range values {
			values[i] = column.Lineage.NameOf(value)
		}
	}
	words := title + " " + verb + " " + strings.Join(values, " or ")
	return strings.TrimSpace(words + " " + column.Lineage.Unit)
}
