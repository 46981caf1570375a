package read

import (
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/table"
)

// Stream reads a file's rows without keeping them, for scoring. It keeps every row that might be data.
type Stream struct {
	*reader
	// Kept holds the positions of the columns, less those that have neither a name nor a value.
	Kept []int
	// Decimal is the mark that most of the file's numbers use.
	Decimal cell.Decimal
	// hasUnnamed marks the columns in which some code has no name.
	hasUnnamed []bool
}

// OpenStream looks at a source, and starts from how some of its columns were read in training.
func OpenStream(
	ctx context.Context, source *format.Source, options Options, trained []Trained, progress Progress,
) (*Stream, error) {
	r, err := open(ctx, source, request{options: options, trained: trained, scoring: true}, progress)
	return &Stream{reader: r}, err
}

// Settle reads the file once, to find its footer and how each column is to be read.
// It returns a table.Doubt if a column from training has two readings.
func (s *Stream) Settle(ctx context.Context, progress Progress) error {
	g, err := s.gather(ctx, false, progress)
	if err != nil {
		return err
	}
	var points, commas int
	for at, c := range s.columns {
		found := g.columns[at]
		s.hasUnnamed = append(s.hasUnnamed, found.named == nil)
		if c.doubt != nil && c.trained != nil {
			return c.doubt
		}
		if c.Named || found.used || found.words+found.tally.count()+found.dateTally.count > 0 {
			s.Kept = append(s.Kept, at)
		}
		points += found.tally.forms[cell.PointStyle]
		commas += found.tally.forms[cell.CommaStyle]
		if c.plan.Decimal == cell.DecimalComma && c.doubt == nil {
			commas += found.tally.forms[cell.UnsureComma]
		}
	}
	s.Decimal = cell.DecimalPoint
	if commas > points || s.Options.Decimal == cell.DecimalComma {
		s.Decimal = cell.DecimalComma
	}
	return nil
}

// Each passes every row of a settled stream, overlong ones included, to workers that run side by side.
func (s *Stream) Each(ctx context.Context, progress Progress, newWorker func() Worker) error {
	_, err := s.scan(ctx, true, progress.Part(0, 1), newWorker)
	return err
}

// Cells reads the cells of one column of a settled stream, on one goroutine.
type Cells struct {
	at     int
	column *column
	reader *cellReader
	names  map[string]string
	// thousands is the form whose mark is no decimal one here.
	thousands cell.Form
}

// Cells returns a reader for the column at a position.
func (s *Stream) Cells(at int) *Cells {
	c := s.columns[at]
	reader := newCellReader(c.plan)
	thousands := reader.Decimal.ThousandsForm()
	return &Cells{at: at, column: c, reader: reader, names: c.declaredNames(), thousands: thousands}
}

func (c *column) declaredNames() map[string]string {
	if c.declared == nil || c.declared.Levels == nil {
		return nil
	}
	names := map[string]string{}
	for _, level := range c.declared.Levels {
		names[level.Value] = cell.Clean(level.Name)
	}
	return names
}

// NamesToShow returns the names of a column's codes if all of them have one, as a table of the file would show them.
// It leaves out the missing ones, and gives none where a name could be taken for a code.
func (s *Stream) NamesToShow(at int) map[string]string {
	c := s.columns[at]
	names, reader := c.declaredNames(), c.plan.NewReader()
	namesLookLikeCodes := slices.ContainsFunc(slices.Collect(maps.Values(names)), cell.IsNumber)
	if c.plan.mode != asNumbers || s.hasUnnamed[at] || namesLookLikeCodes {
		return nil
	}
	maps.DeleteFunc(names, func(code, _ string) bool { return reader.Declares(code) })
	return names
}

// Names holds the names that the file gives to the column's values.
func (c *Cells) Names() map[string]string { return c.names }

// Value reads a row's number or date, which is NaN unless it is Present. In any other column it reads nothing.
func (c *Cells) Value(row *format.Row) (float64, cell.Status) {
	switch c.column.plan.mode {
	case asNumbers:
		if row.Values == nil {
			if value, form := cell.Plain(row.Texts[c.at]); c.takesAsItIs(value, form) {
				return value, cell.Present
			}
		}
		number, status := c.reader.number(row, c.at)
		return number.Value, status
	case asDates:
		found, status := c.reader.date(row, c.at)
		return found.in(c.reader.Dates), status
	}
	return math.NaN(), cell.Unreadable
}

// takesAsItIs reports a plain number that needs no more reading.
func (c *Cells) takesAsItIs(value float64, form cell.Form) bool {
	isSettled := form != cell.NotNumber && form != c.thousands
	return isSettled && !c.reader.DeclaresNumber(value)
}

// Spelling returns a cell as a level is spelt, given what Value read in it.
func (c *Cells) Spelling(row *format.Row, value float64, status cell.Status) string {
	if status == cell.Present {
		return c.Kind().Format(value)
	}
	return c.reader.label(row, c.at)
}

// Kind is Number or Date for a column that is read as one, and otherwise Category.
func (c *Cells) Kind() table.Kind {
	switch c.column.plan.mode {
	case asNumbers:
		return table.Number
	case asDates:
		return table.Date
	}
	return table.Category
}

// IsMissing reports a usual or declared spelling of a missing value.
func (c *Cells) IsMissing(text string) bool { return c.reader.IsMissing(text) }

// Typed returns the value that a spreadsheet should hold for a cell of text. It is Text where anything else
// would change or lose what the cell says.
func (c *Cells) Typed(text string) format.Value {
	switch {
	case strings.EqualFold(text, "true"):
		return format.Value{Type: format.Truth, Number: 1}
	case strings.EqualFold(text, "false"):
		return format.Value{Type: format.Truth}
	case c.column.doubt != nil:
	case c.Kind() == table.Date:
		if days, status := c.reader.Date(text); status == cell.Present {
			return format.Value{Type: format.Date, Number: days}
		}
	case c.Kind() == table.Number:
		if value, plain := cell.PlainNumber(text, c.reader.Decimal); plain {
			return format.Value{Type: format.Number, Number: value}
		}
	}
	return format.Value{}
}
