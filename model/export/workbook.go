package export

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"logitlab/model/store"
	"logitlab/model/table"
)

// The sheets: where people type, the formulas behind each row there, the weights, and each category's spellings.
const (
	predictSheet = "Predict"
	workingSheet = "Working"
	modelSheet   = "Model"
	levelsSheet  = "Levels"
)

// thisRow stands for the row number in a formula. Formulas hold no users' text: they refer to cells that do.
const thisRow = "{row}"

// excel writes each named value as a column of formulas on the working sheet.
type excel struct {
	*store.Document
	names, formulas []string
	levels          [][]any
}

func columnName(position int) string {
	name, _ := excelize.ColumnNumberToName(position + 1) // a model has fewer inputs than a sheet has columns
	return name
}

func writeWorkbook(out io.Writer, d *store.Document) (err error) {
	e, readings := &excel{Document: d, levels: [][]any{{"Feature", "Spelling", "Level"}}}, readingsOf(d.Model.Schema)
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	faults := []error{book.SetSheetName(book.GetSheetName(0), predictSheet), book.SetCalcProps(&excelize.CalcPropsOptions{FullCalcOnLoad: new(true)})}
	var header, typical []any
	for i, r := range readings {
		firstLevel := len(e.levels) + 1
		e.define([]string{r.Name}, []string{e.read(r, fmt.Sprint(predictSheet, "!", columnName(i), thisRow))})
		var value any = r.Typical()
		if r.Kind != table.Number {
			value = r.Format(r.Typical())
		}
		if header, typical = append(header, r.SourceName()), append(typical, value); r.IsCategory() {
			choices := excelize.NewDataValidation(true)
			choices.SetSqref(fmt.Sprintf("%[1]s2:%[1]s%d", columnName(i), excelize.TotalRows))
			choices.SetSqrefDropList(fmt.Sprintf("%s!$B$%d:$B$%d", levelsSheet, firstLevel, firstLevel+len(r.spellings)-1))
			faults = append(faults, book.AddDataValidation(predictSheet, choices))
		}
	}
	a := describe(d.Model, e)
	results := e.define(a.names, a.values)
	faults = append(faults, fillSheet(book, predictSheet, [][]any{append(header, cells(a.names)...), typical}), fillSheet(book, modelSheet, e.modelRows()),
		fillSheet(book, levelsSheet, e.levels), fillSheet(book, workingSheet, [][]any{cells(e.names)}))
	for row := range max(20, min(1000, 50_000/len(e.formulas))) {
		set := func(sheet string, column int, formula string) {
			number := strconv.Itoa(row + 2)
			faults = append(faults, book.SetCellFormula(sheet, columnName(column)+number, strings.ReplaceAll(formula, thisRow, number)))
		}
		for column, formula := range e.formulas {
			set(workingSheet, column, formula)
		}
		for i, result := range results {
			set(predictSheet, len(readings)+i, fmt.Sprintf(`IF(COUNTA(A%[1]s:%[2]s%[1]s)=0,"",IFERROR(%[3]s!%[4]s,"?"))`, thisRow, columnName(len(readings)-1), workingSheet, result))
		}
	}
	if err := errors.Join(faults...); err != nil {
		return err
	}
	return book.Write(out)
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
	bold, styleErr := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}, Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"E3EDFA"}}})
	faults := []error{sheetErr, styleErr, book.SetColWidth(sheet, "A", columnName(len(rows[0])-1), 20)}
	for i := range rows {
		faults = append(faults, book.SetSheetRow(sheet, fmt.Sprint("A", i+1), &rows[i]))
	}
	return errors.Join(append(faults, book.SetCellStyle(sheet, "A1", columnName(len(rows[0])-1)+"1", bold),
		book.SetPanes(sheet, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))...)
}

// modelRows lists the cut-off, the classes and the weights, in the order that modelCell counts on.
func (e *excel) modelRows() [][]any {
	m := e.Model
	rows := [][]any{{e.Study().Title(), "Value", "Type or paste rows on the Predict sheet. A ? there means a missing value or an unseen level. For more rows, fill down both Predict and Working."}, {"Cut-off", e.Cutoff}}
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

// spellings lists a category's spellings on the levels sheet, and returns the formula of a cell's level from 1, or 0.
func (e *excel) spellings(r reading, spellings []string, levels []int, key string, caseless bool) string {
	from := len(e.levels) + 1
	for i, spelling := range spellings {
		e.levels = append(e.levels, []any{r.Name, spelling, levels[i] + 1})
	}
	column := func(name string) string {
		return fmt.Sprintf("%[1]s!$%[2]s$%[3]d:$%[2]s$%[4]d", levelsSheet, name, from, len(e.levels))
	}
	known := column("B")
	if caseless {
		known, key = "LOWER("+known+")", "LOWER("+key+")"
	}
	// MATCH would take * and ? in a cell for wildcards.
	return "SUMPRODUCT(EXACT(" + known + "," + key + ")*" + column("C") + ")"
}

func (e *excel) read(r reading, cell string) string {
	text := "TRIM(" + cell + ")"
	if r.IsCategory() {
		level := e.spellings(r, r.spellings, r.levels, text, r.caseless)
		if missing := r.missingSpellings(); r.MissingLevel {
			missing = slices.Compact(slices.Sorted(slices.Values(missing)))
			level = fmt.Sprintf("IF(%[1]s>0,%[1]s,%[2]s)", level, e.spellings(r, missing, slices.Repeat([]int{r.missingLevel()}, len(missing)), text, true))
		}
		return fmt.Sprintf("IF(%[1]s>0,%[1]s-1,NA())", level)
	}
	value := fmt.Sprintf(`IF(ISNUMBER(%s),%[1]s,IF(%[2]s="",NA(),VALUE(%[2]s)))`, cell, text)
	if r.Kind == table.Date {
		value += "-DATE(1970,1,1)"
	}
	if r.missingNumbers != nil {
		value = fmt.Sprintf("IF(OR(%s),NA(),%s)", strings.Join(mapped(r.missingNumbers, func(code float64) string { return value + "=" + literal(code) }), ","), value)
	}
	if r.Fill != nil {
		value = "IFERROR(" + value + "," + literal(*r.Fill) + ")"
	}
	return value
}

func (e *excel) define(names, values []string) (cells []string) {
	for i, value := range values {
		cells = append(cells, columnName(len(e.formulas))+thisRow)
		e.names, e.formulas = append(e.names, names[i]), append(e.formulas, strings.NewReplacer("\n", "", " ", "").Replace(value))
	}
	return cells
}

func (e *excel) number(input int) string { return columnName(input) + thisRow }

func (e *excel) weight(position int) string { return modelCell(1 + len(e.Model.Classes) + position) }

func (e *excel) levelWeight(first int, categories []int) string {
	offset, width := levelOffset(e.Model, categories, e.number)
	return fmt.Sprintf("INDEX(%s:%s,1+%s)", e.weight(first), strings.TrimPrefix(e.weight(first+width-1), modelSheet+"!"), offset)
}

func (e *excel) constant(value float64) string { return strings.ToUpper(literal(value)) }

func (e *excel) cutoff() string { return modelCell(0) }

func (e *excel) class(position int) string { return modelCell(1 + position) }

func (e *excel) exp(argument string) string { return "EXP(MAX(-700,MIN(700," + argument + ")))" }

func (e *excel) log(argument string) string { return "LN(" + argument + ")" }

func (e *excel) greatest(values []string) string { return "MAX(" + strings.Join(values, ",") + ")" }

func (e *excel) firstMet(tests, results []string) (text string) {
	for i, test := range tests {
		text += "IF(" + test + "," + results[i] + ","
	}
	return text + "NA()" + strings.Repeat(")", len(tests))
}
