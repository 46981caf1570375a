// Package layout finds the table in a grid of cells: which rows name the columns, which are data,
// and which are titles, totals and notes. A row is passed over only on good evidence.
package layout

import (
	"errors"
	"fmt"
	"slices"

	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/phrase"
)

// NoHeader is the HeaderLine of a file whose columns have no names.
const NoHeader = -1

// Choices overrules the guesses.
type Choices struct {
	// HeaderLine is the line that holds the names, from 1, or NoHeader. With 0 it is looked for.
	HeaderLine int
	// KeepRows keeps the rows that look like totals or notes.
	KeepRows bool
	// Scoring keeps every row that might be data, since each is owed an answer.
	Scoring bool
	// Known holds names and labels that the columns are known to have.
	Known []string
}

// Column is what the rows above the data say about a position in a row.
type Column struct {
	// Name is the column's own. Typed is its cell in the row of names, as it stands there.
	Name, Typed string
	// Named tells that the file gave the name.
	Named       bool
	Label, Unit string
	// Bookkeeping marks what a survey tool records about a response, rather than an answer.
	Bookkeeping bool
}

// Layout is where a file's table lies.
type Layout struct {
	// HeaderLine is the line of the names, NoHeader, or 0 for a file that declares its columns.
	HeaderLine int
	// FirstLine is where the rows of data start.
	FirstLine int
	// Columns has an entry for every position in a row, including unnamed, empty columns.
	Columns []Column
	// Survey marks the export of a survey tool.
	Survey bool

	choices  Choices
	headings []format.Row
	profile  profile
	// endLine, if set, is where the rows of data end.
	endLine int
}

// ErrEmpty refuses a file with nothing in it.
var ErrEmpty = errors.New("the file is empty")

// Of works out a file's layout.
func Of(facts format.Facts, choices Choices) (*Layout, error) {
	if facts.Variables != nil {
		return declared(facts.Variables), nil
	}
	rows := facts.Head
	if len(rows) == 0 {
		return nil, ErrEmpty
	}
	for _, row := range rows {
		row.Spell()
	}
	width, _ := format.UsualWidth(rows)
	if err := format.CheckShape(1, width); err != nil {
		return nil, err
	}
	found, err := findHeader(rows, width, choices)
	if err != nil {
		return nil, err
	}
	data := rows[found.data:]
	if len(data) == 0 {
		return nil, fmt.Errorf("the file has a header on line %d but no rows below it", rows[found.names].Line)
	}
	l := &Layout{HeaderLine: NoHeader, FirstLine: data[0].Line, Survey: found.tool != noTool, choices: choices}
	if found.names >= 0 {
		header := rows[found.names]
		if err := checkWidth(header, data, width, facts.Separator); err != nil {
			return nil, err
		}
		l.HeaderLine = header.Line
		l.headings = rows[found.top:found.data]
		width = max(width, len(header.Texts))
	}
	if err := format.CheckShape(1, width); err != nil {
		return nil, err
	}
	l.Columns = columnsOf(rows, found, width, choices.Known)
	l.markSurvey()
	l.profile = profileOf(data, width)
	return l, nil
}

func declared(variables []format.Variable) *Layout {
	l := &Layout{FirstLine: 1}
	for _, variable := range variables {
		column := Column{Name: cell.Clean(variable.Name), Label: cell.Clean(variable.Label)}
		l.Columns = append(l.Columns, column)
	}
	makeNamesUnique(l.Columns)
	l.markSurvey()
	return l
}

// IsDeclared reports a file that declares its columns, so that every row is data.
func (l *Layout) IsDeclared() bool { return l.HeaderLine == 0 }

// Names lists the columns' names.
func (l *Layout) Names() []string {
	names := make([]string, len(l.Columns))
	for at, column := range l.Columns {
		names[at] = column.Name
	}
	return names
}

// HasOnlyNumbers reports a column in which the file's first rows of data hold nothing but plain numbers.
func (l *Layout) HasOnlyNumbers(at int) bool {
	return !l.IsDeclared() && l.profile.columns[at].others == 0
}

// EndAt makes the rows from a line on the footer. It reports false if the rows are all to be kept.
func (l *Layout) EndAt(line int) bool {
	if l.choices.KeepRows || l.IsDeclared() {
		return false
	}
	l.endLine = line
	return true
}

// checkWidth refuses rows that outrun the header unevenly, as when decimal commas are also the separator.
func checkWidth(header format.Row, data []format.Row, width int, separator format.Separator) error {
	named := len(header.Texts)
	long := slices.DeleteFunc(slices.Clone(data), func(row format.Row) bool {
		return cell.CountFilled(row.Texts[min(len(row.Texts), named):]) == 0
	})
	if width <= named || len(long) == 0 {
		return nil
	}
	even := !slices.ContainsFunc(long, func(row format.Row) bool { return len(row.Texts) != width })
	nearlyAll := len(long) == len(data) || hasRowNames(data, width) && 10*len(long) > 9*len(data)
	if even && nearlyAll && width == named+1 {
		return nil
	}
	return fmt.Errorf("line %d has %s but the header on line %d has %s; %s", long[0].Line,
		phrase.Counted(len(long[0].Texts), "cell"), header.Line, phrase.Counted(named, "name"),
		QuotingAdvice(separator))
}

// QuotingAdvice says what to do about rows with too many cells.
func QuotingAdvice(separator format.Separator) string {
	if separator == "" {
		return "give those columns names, or clear their cells"
	}
	return "a cell that holds a " + string(separator) + " needs quotation marks around it"
}
