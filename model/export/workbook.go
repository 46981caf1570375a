package export

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"logitlab/model/cell"
	"logitlab/model/store"
)

// The sheets: where people type, the formulas behind each row there, the weights, and each input's spellings.
const (
	predictSheet = "Predict"
	workingSheet = "Working"
	modelSheet   = "Model"
	levelsSheet  = "Levels"
)

// entry is a column in which people type. Answers that were split from one column share one.
type entry struct {
	*reading
	// choices is the range of a category's levels, if it has a list.
	choices string
}

func columnName(position int) string {
	name, _ := excelize.ColumnNumberToName(position + 1) // a model has fewer inputs than a sheet has columns
	return name
}

func writeWorkbook(out io.Writer, d *store.Document) (err error) {
	e := &excel{Document: d, levels: [][]any{{"Feature", "Spelling", "Value"}}, places: map[string]string{}}
	variables := d.Model.Variables()
	readings := readingsOf(d.Model, variables)
	entries := e.readInputs(readings)
	for _, c := range describeFormulas(readings, variables.Computed(), e, e.number) {
		e.inputs[c.variable] = e.addColumn(readings[c.variable].about(), c.value.name)
	}
	a := describe(d.Model, e)
	results := e.define(a.names, a.values)
	var header, typical []any
	for _, column := range entries {
		header = append(header, column.SourceName())
		typical = append(typical, column.typicalCell())
	}
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	err = errors.Join(
		book.SetSheetName(book.GetSheetName(0), predictSheet),
		book.SetCalcProps(&excelize.CalcPropsOptions{FullCalcOnLoad: new(true)}),
		prepareEntries(book, entries),
		fillSheet(book, predictSheet, [][]any{append(header, cells(a.names)...), typical}),
		fillSheet(book, modelSheet, e.modelRows()),
		fillSheet(book, levelsSheet, e.levels),
		fillSheet(book, workingSheet, [][]any{cells(e.names)}),
		e.writeFormulas(book, len(entries), results))
	if err != nil {
		return err
	}
	return book.Write(out)
}

// mostReadInFull is the number of inputs whose working is sure to fit across a sheet.
const mostReadInFull = 2000

// readInputs writes the formulas that read each input, and returns the columns that they read.
func (e *excel) readInputs(readings []reading) []entry {
	var entries []entry
	alphabet := alphabetOf(readings)
	for i := range readings {
		r := &readings[i]
		if !r.isRead() {
			e.inputs = append(e.inputs, e.constant(r.standIn()))
			continue
		}
		e.feature = r.Title()
		at := slices.IndexFunc(entries, func(other entry) bool { return other.SourceName() == r.SourceName() })
		if at < 0 {
			at = len(entries)
			entries = append(entries, entry{reading: r, choices: e.listChoices(r)})
		}
		source := predictSheet + "!" + columnName(at) + thisRow
		formula := cellFormula{
			textLanguage: e,
			reading:      r,
			cell:         e.keep("cell", e.spelt(r, source)),
			isText:       "ISTEXT(" + source + ")",
			plainOnly:    len(readings) > mostReadInFull && r.hasPlainCells(),
			alphabet:     alphabet,
		}
		e.inputs = append(e.inputs, e.addColumn(r.Caption(), formula.value()))
	}
	if entries == nil { // a row needs some cell to tell that it is there
		return []entry{{reading: &readings[0]}}
	}
	return entries
}

func (e *excel) listChoices(r *reading) string {
	if r.Listed != nil || r.Sought != nil {
		return ""
	}
	var rows [][]any
	for level := range r.Levels {
		if text, found := r.cellFor(level); found && text != "" {
			rows = append(rows, []any{text})
		}
	}
	if rows == nil {
		return ""
	}
	choices, _ := e.list(rows)
	return choices
}

func (column entry) typicalCell() any {
	switch {
	case column.Listed != nil:
		return column.Listed.Answer
	case column.Sought != nil:
		return "other"
	case column.IsCategory():
		text, _ := column.cellFor(int(column.Typical()))
		return text
	case column.hasPlainCells():
		return column.Typical()
	}
	text := column.Format(column.Typical())
	if column.Decimal == cell.DecimalComma {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

// prepareEntries gives each column its list, a note with its label, and its format. That is Text wherever
// a spreadsheet would read what is typed in its own way, as when it makes a date of the level 1-3.
func prepareEntries(book *excelize.File, entries []entry) error {
	const textFormat = 49
	asText, err := book.NewStyle(&excelize.Style{NumFmt: textFormat})
	faults := []error{err}
	for at, column := range entries {
		name := columnName(at)
		if !column.hasPlainCells() {
			faults = append(faults, book.SetColStyle(predictSheet, name, asText))
		}
		if column.Listed == nil && column.about() != "" {
			note := excelize.Comment{Cell: name + "1", Author: "Logitlab", Text: remark(column.Caption())}
			faults = append(faults, book.AddComment(predictSheet, note))
		}
		if column.choices != "" {
			list := excelize.NewDataValidation(true)
			list.SetSqref(fmt.Sprintf("%[1]s2:%[1]s%d", name, excelize.TotalRows))
			list.SetSqrefDropList(column.choices)
			faults = append(faults, book.AddDataValidation(predictSheet, list))
		}
	}
	return errors.Join(faults...)
}

// writeFormulas fills as many rows as keep the workbook quick to open.
func (e *excel) writeFormulas(book *excelize.File, entries int, results []string) error {
	const fewestRows, mostRows, mostFormulas = 20, 1000, 100_000
	isEmpty := fmt.Sprintf("COUNTA(A%[1]s:%[2]s%[1]s)=0", thisRow, columnName(entries-1))
	var faults []error
	for row := range max(fewestRows, min(mostRows, mostFormulas/len(e.formulas))) {
		number := strconv.Itoa(row + 2)
		set := func(sheet string, column int, formula string) {
			formula = strings.ReplaceAll(formula, thisRow, number)
			faults = append(faults, book.SetCellFormula(sheet, columnName(column)+number, formula))
		}
		for column, formula := range e.formulas {
			set(workingSheet, column, formula)
		}
		for i, result := range results {
			set(predictSheet, entries+i, fmt.Sprintf(`IF(%s,"",IFERROR(%s!%s,"?"))`, isEmpty, workingSheet, result))
		}
	}
	return errors.Join(faults...)
}

func cells(texts []string) []any {
	values := make([]any, len(texts))
	for i, text := range texts {
		values[i] = text
	}
	return values
}

// fillSheet writes rows under a bold header that stays in view. Strings become text cells, never formulas.
func fillSheet(book *excelize.File, sheet string, rows [][]any) error {
	_, sheetErr := book.NewSheet(sheet)
	shade := excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"E3EDFA"}}
	bold, styleErr := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}, Fill: shade})
	last := columnName(len(rows[0]) - 1)
	faults := []error{sheetErr, styleErr, book.SetColWidth(sheet, "A", last, 20)}
	for i := range rows {
		faults = append(faults, book.SetSheetRow(sheet, fmt.Sprint("A", i+1), &rows[i]))
	}
	panes := &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}
	return errors.Join(append(faults, book.SetCellStyle(sheet, "A1", last+"1", bold), book.SetPanes(sheet, panes))...)
}

const workbookAdvice = "Type or paste rows on the Predict sheet. A ? there means that a value is missing, " +
	"cannot be read, or is an unseen level. For more rows, fill down both Predict and Working."

// modelRows lists the cut-off, the classes and the weights, in the order that modelCell counts on.
func (e *excel) modelRows() [][]any {
	m := e.Model
	rows := [][]any{{e.Study().Title(), "Value", workbookAdvice}, {"Cut-off", e.Cutoff}}
	for _, class := range m.Classes {
		rows = append(rows, []any{"Class", class})
	}
	slotNames := centredNames(m)
	for i, weight := range m.Weights {
		name := slotNames[i%len(m.Centres)]
		if i >= m.Scores()*len(m.Centres) {
			name = "Threshold of the centred score"
		} else if class := m.ScoreClass(i / len(m.Centres)); class != "" {
			name = class + ": " + name
		}
		rows = append(rows, []any{name, weight})
	}
	return rows
}

func modelCell(position int) string { return fmt.Sprintf("%s!$B$%d", modelSheet, position+2) }
