package prepare

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Labelling says what to call a column and its levels. What is nil stays as it is.
type Labelling struct {
	Column string            `json:"column"`
	Label  *string           `json:"label,omitempty"`
	Unit   *string           `json:"unit,omitempty"`
	Levels []table.LevelName `json:"levels,omitempty"`
}

func label(t *table.Table, labels []Labelling) error {
	for _, labelling := range labels {
		column, err := t.Column(labelling.Column)
		if err != nil {
			return err
		}
		labelled, err := labelling.applyTo(column)
		if err != nil {
			return err
		}
		t.Columns[slices.Index(t.Columns, column)] = labelled
	}
	return nil
}

func (l Labelling) applyTo(column *table.Column) (_ *table.Column, err error) {
	labelled := column.Copy()
	if len(l.Levels) > 0 {
		labelled, err = column.Named(l.Levels)
		if err != nil {
			return nil, err
		}
	}
	if l.Label != nil {
		labelled.Lineage.Label = cell.Clean(*l.Label)
	}
	if l.Unit != nil {
		labelled.Lineage.Unit = cell.Clean(*l.Unit)
	}
	return labelled, nil
}

// LabelsFromLine labels a table's columns from one line of text, such as the header that its file lacks.
func LabelsFromLine(t *table.Table, line string) (Step, error) {
	columns := slices.DeleteFunc(slices.Clone(t.Columns), func(c *table.Column) bool {
		return c.Derived || c.Lineage.Listed != nil || c.Lineage.Formula != nil
	})
	labels := splitLine(strings.TrimSpace(line), len(columns))
	if len(labels) != len(columns) {
		return Step{}, fmt.Errorf("that line has %s, but the table has %s; put a comma or a tab between them",
			phrase.Counted(len(labels), "label"), phrase.Counted(len(columns), "column"))
	}
	step := Step{Action: Label}
	for i, column := range columns {
		step.Labels = append(step.Labels, Labelling{Column: column.Name, Label: &labels[i]})
	}
	return step, nil
}

// splitLine returns the parts at the separator that gives so many, or else at the one that gives the most.
func splitLine(line string, wanted int) (most []string) {
	for _, separator := range "\t;|, " {
		reader := csv.NewReader(strings.NewReader(strings.ReplaceAll(line, "\n", string(separator))))
		reader.Comma = separator
		reader.LazyQuotes = true
		reader.TrimLeadingSpace = separator != '\t'
		parts, _ := reader.Read() // an empty line has none
		if len(parts) == wanted {
			return parts
		}
		if len(parts) > len(most) && (separator != ' ' || len(most) < 2) {
			most = parts
		}
	}
	return most
}

// ParseLevelNames reads names for levels, such as "1=White; 2=Black" or "1, White | 2, Black".
func ParseLevelNames(text string) ([]table.LevelName, error) {
	between := ","
	for _, mark := range []string{";", "|", "\n"} {
		if strings.Contains(text, mark) {
			between = mark
		}
	}
	if between == "," && strings.Count(text, "=")+strings.Count(text, ":") < 2 {
		between = "\n"
	}
	var names []table.LevelName
	for _, pair := range cell.Answers(text, between) {
		at := strings.Index(pair, "=")
		if at < 0 {
			at = strings.IndexAny(pair, ":,")
		}
		if at < 1 {
			return nil, fmt.Errorf("%s does not name a level, as 1=White does", phrase.Quoted(pair))
		}
		names = append(names, table.LevelName{Value: cell.Clean(pair[:at]), Name: cell.Clean(pair[at+1:])})
	}
	return names, nil
}
