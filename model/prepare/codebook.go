package prepare

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gocarina/gocsv"

	"logitlab/model/format"
	"logitlab/model/phrase"
	"logitlab/model/read"
	"logitlab/model/table"
)

// Codebook is what a codebook says about a table.
type Codebook struct {
	Step Step
	// Absent lists the codebook's columns that the table lacks.
	Absent []string
}

// entry is a row of a codebook. Its headings are compared in lower case, with only their letters.
// A row names all of a column's levels at once, or one Value; a row without a Column continues the one above.
type entry struct {
	Column string `csv:"column,variable,name,field,variablename,columnname,fieldname,var,variablefieldname"`
	Label  string `csv:"label,description,variablelabel,fieldlabel,question,title"`
	Unit   string `csv:"unit,units"`
	Levels string `csv:"levels,values,valuelabels,codes,coding,choices,choicescalculationsorsliderlabels"`
	Value  string `csv:"value,code,level"`
	Name   string `csv:"valuelabel,valuename,levelname,meaning"`
}

// ReadCodebook reads labels, units and names of levels for a table's columns.
func ReadCodebook(ctx context.Context, source *format.Source, t *table.Table) (Codebook, error) {
	rows, err := read.Texts(ctx, source)
	if err != nil {
		return Codebook{}, fmt.Errorf("the codebook cannot be read: %w", err)
	}
	for at, heading := range rows[0] {
		rows[0][at] = strings.Join(phrase.WordsIn(heading), "")
	}
	var entries []entry
	if err := gocsv.UnmarshalCSV(&records{rows}, &entries); err != nil {
		return Codebook{}, fmt.Errorf("the codebook cannot be read: %w", err)
	}
	book, name := Codebook{Step: Step{Action: Label}}, ""
	for _, e := range entries {
		name = cmp.Or(e.Column, name)
		if at, err := table.Find(t.Names(), name); err == nil {
			book.add(t.Columns[at].Name, e)
		} else if name != "" && !slices.Contains(book.Absent, name) {
			book.Absent = append(book.Absent, name)
		}
	}
	if book.Step.Labels == nil {
		return book, fmt.Errorf("%s says nothing about this table's columns, %s; a codebook has the headings column "+
			"and label, and may have unit and levels", source.Name, phrase.List(t.Names()))
	}
	return book, nil
}

func (b *Codebook) add(column string, e entry) {
	// Where the cell names no levels, as in "18 to 99", it describes the values for people.
	levels, _ := ParseLevelNames(e.Levels)
	if e.Value != "" && e.Name == "" { // then the label is the value's
		e.Name, e.Label = e.Label, ""
	}
	if e.Value != "" {
		levels = append(levels, table.LevelName{Value: e.Value, Name: e.Name})
	}
	if e.Label == "" && e.Unit == "" && levels == nil {
		return
	}
	at := slices.IndexFunc(b.Step.Labels, func(l Labelling) bool { return l.Column == column })
	if at < 0 {
		at = len(b.Step.Labels)
		b.Step.Labels = append(b.Step.Labels, Labelling{Column: column})
	}
	labelling := &b.Step.Labels[at]
	labelling.Levels = append(labelling.Levels, levels...)
	if e.Label != "" {
		labelling.Label = &e.Label
	}
	if e.Unit != "" {
		labelling.Unit = &e.Unit
	}
}

// records hands rows to gocsv.
type records struct{ rows [][]string }

func (r *records) ReadAll() ([][]string, error) { return r.rows, nil }

// Read is there for gocsv's interface, which asks for all the rows at once.
func (r *records) Read() ([]string, error) { return nil, errors.ErrUnsupported }
