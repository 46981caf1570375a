package export

import (
	"fmt"
	"slices"
	"strings"

	"logitlab/model/store"
	"logitlab/model/table"
)

// thisRow stands for the row number in a formula. Formulas hold no users' text: they refer to cells that do.
const thisRow = "{row}"

// excel writes each named value as a column of formulas on the working sheet. #N/A is its lack of an answer.
type excel struct {
	*store.Document
	names, formulas []string
	// inputs holds how to refer to each input's value, and feature names the one that is being read.
	inputs  []string
	feature string
	// levels holds the rows of the levels sheet, and places the cells there of single texts.
	levels [][]any
	places map[string]string
}

func (e *excel) addColumn(name, formula string) string {
	e.names = append(e.names, name)
	e.formulas = append(e.formulas, formula)
	return columnName(len(e.formulas)-1) + thisRow
}

// list adds rows of a spelling and its value to the levels sheet, and returns the range of each.
func (e *excel) list(rows [][]any) (spellings, values string) {
	from := len(e.levels) + 1
	for _, row := range rows {
		e.levels = append(e.levels, append([]any{e.feature}, row...))
	}
	column := func(name string) string {
		return fmt.Sprintf("%[1]s!$%[2]s$%[3]d:$%[2]s$%[4]d", levelsSheet, name, from, len(e.levels))
	}
	return column("B"), column("C")
}

// spelt writes any cell as text, in the way that scoring spells a workbook's cells.
func (e *excel) spelt(r *reading, cell string) string {
	return e.cases(e.trim(cell),
		branch{call("ISERROR", cell), `"#N/A"`},
		branch{call("ISLOGICAL", cell), call("IF", cell, `"TRUE"`, `"FALSE"`)},
		branch{call("ISNUMBER", cell), e.speltNumber(r, cell)})
}

// speltNumber tells percents, dates and times by their formats. It gives no answer where it cannot.
func (e *excel) speltNumber(r *reading, cell string) string {
	format := e.keep("format", formatOf(r, cell))
	kind := call("LEFT", format)
	digits := func(number string) string { return e.replace(number+`&""`, `","`, `"."`) }
	isPercent, isDate := kind+`="P"`, e.mayBeDate(r, cell, format)
	isFigure := e.oneOf(kind, `"F"`, `","`, `"C"`, `"S"`)
	switch {
	case r.parsed == table.Date:
		return e.cases(e.speltDate(r, cell), branch{call("OR", isFigure, isPercent), e.none()})
	case r.Clock != "": // a long time such as 25:00 has the same code as a general number
		isTime := e.oneOf(format, `"D6"`, `"D7"`, `"D8"`, `"D9"`)
		return e.cases(e.none(), branch{isTime, digits(cell + "*1440")}, branch{isFigure, digits(cell)})
	case r.Listed != nil: // 1,3 may have been taken for a decimal
		return e.cases(digits(cell), branch{call("OR", isDate, isPercent, cell+"<>"+e.floor(cell)), e.none()})
	case r.StoredPercents:
		return e.cases(digits(cell), branch{isDate, e.none()})
	}
	return e.cases(digits(cell), branch{isDate, e.none()}, branch{isPercent, digits(cell+"*100") + `&"%"`})
}

// formatOf is the code of a cell's format. Where a spreadsheet cannot tell, only a column of percents gets no answer.
func formatOf(r *reading, cell string) string {
	format := call("CELL", `"format"`, cell)
	if r.Unit == "%" {
		return format
	}
	return call("IFERROR", format, `"G"`)
}

// mayBeDate tests for a date or a time. Excel's code for those starts with D, and it has G for a general number.
// LibreOffice has F for a general number, and G both for them and for a number in a cell of the Text format.
func (e *excel) mayBeDate(r *reading, cell, format string) string {
	tests := []string{format + `="G"`, formatOf(r, e.cutoff()) + `<>"G"`}
	if !r.hasPlainCells() {
		tests = append(tests, call("OR", cell+">=10000", e.all(cell+">0", cell+"<1")))
	}
	return call("OR", call("LEFT", format)+`="D"`, e.all(tests...))
}

// speltDate takes a number for a date only near those of training, since formats of dates cannot all be told.
func (e *excel) speltDate(r *reading, cell string) string {
	const margin, firstSure = 25_000, "61" // spreadsheets differ on the days before March 1900
	two := func(function string) string { return call("TEXT", call(function, cell), `"00"`) }
	date := e.join(call("YEAR", cell), `"-"`, two("MONTH"), `"-"`, two("DAY"))
	time := e.join(`" "`, two("HOUR"), `":"`, two("MINUTE"), `":"`, two("SECOND"))
	tests := []string{cell + ">=" + firstSure}
	if !r.IsCategory() {
		days := cell + "-DATE(1970,1,1)"
		tests = append(tests, days+">="+e.constant(r.Min-margin), days+"<="+e.constant(r.Max+margin))
	}
	return e.cases(e.none(), branch{e.all(tests...), e.join(date, call("IF", cell+"="+e.floor(cell), `""`, time))})
}

// The parts of a textLanguage.

func (e *excel) keep(name, formula string) string { return e.addColumn(e.feature+": "+name, formula) }

func (e *excel) quoted(value string) string { return `"` + value + `"` }

func (e *excel) text(value string) string {
	if e.places[value] == "" {
		e.list([][]any{{value}})
		e.places[value] = fmt.Sprintf("%s!$B$%d", levelsSheet, len(e.levels))
	}
	return e.places[value]
}

func (e *excel) none() string { return "NA()" }

func (e *excel) join(texts ...string) string { return strings.Join(texts, "&") }

func (e *excel) mid(text, from, count string) string { return call("MID", text, from, count) }

func (e *excel) length(text string) string { return call("LEN", text) }

func (e *excel) replace(text, old, with string) string { return call("SUBSTITUTE", text, old, with) }

func (e *excel) lower(text string) string { return call("LOWER", text) }

func (e *excel) trim(text string) string { return call("TRIM", text) }

// toNumber does not depend on the computer's decimal mark, as VALUE does.
func (e *excel) toNumber(text string) string { return call("_xlfn.NUMBERVALUE", text, `"."`, `","`) }

func (e *excel) floor(number string) string { return call("INT", number) }

func (e *excel) all(tests ...string) string { return call("AND", tests...) }

func (e *excel) oneOf(text string, choices ...string) string {
	if len(choices) == 1 {
		return call("EXACT", text, choices[0])
	}
	// The text is worked out once. No choice holds a bar, and text with one is made to fit none.
	wanted := e.join(`"|"`, e.replace(text, `"|"`, `"||"`), `"|"`)
	known := `"|` + strings.ReplaceAll(strings.Join(choices, "|"), `"`, "") + `|"`
	return e.length(e.replace(known, wanted, `""`)) + "<" + e.length(known)
}

func (e *excel) among(text string, words []string) string {
	var rows [][]any
	for _, spelling := range words {
		rows = append(rows, []any{spelling})
	}
	spellings, _ := e.list(rows)
	return "SUMPRODUCT(" + call("EXACT", spellings, text) + "*1)>0"
}

func (e *excel) onlyHas(text, characters string) string {
	const longest = "255"
	each := e.mid(text, "ROW("+levelsSheet+"!$A$1:$A$"+longest+")", "1")
	foreign := fmt.Sprintf(`SUMPRODUCT((%[1]s<>"")*ISERROR(FIND(%[1]s,%[2]s)))`, each, characters)
	return e.all(e.length(text)+"<="+longest, foreign+"=0")
}

func (e *excel) isPlain(text string) string {
	var outlines []string
	for _, outline := range []string{"9", "9.9", ".9", "9.", "9e9", "9.9e9"} {
		outlines = append(outlines, outline, "-"+outline)
	}
	f := cellFormula{textLanguage: e}
	shape := f.replaced(f.shape(text), "+", "-", "E", "e", "e-9", "e9", "e999", "?")
	return f.is(f.outline(shape), outlines...)
}

func (e *excel) cases(otherwise string, branches ...branch) string {
	for _, b := range slices.Backward(branches) {
		otherwise = call("IF", b.test, b.result, otherwise)
	}
	return otherwise
}

func (e *excel) lookUp(text string, words []word, otherwise string) string {
	var rows [][]any
	for _, w := range words {
		rows = append(rows, []any{w.text, w.value})
	}
	spellings, values := e.list(rows)
	// MATCH would ignore case, and take * and ? in a cell for wildcards.
	return e.matched(call("EXACT", spellings, text), values, otherwise)
}

func (e *excel) levelOf(number string, codes []code, otherwise string) string {
	var rows [][]any
	for _, c := range codes {
		rows = append(rows, []any{c.number, c.level})
	}
	numbers, levels := e.list(rows)
	return e.matched("("+numbers+"="+number+")", levels, otherwise)
}

// matched is the one value that a list of tests picks.
func (e *excel) matched(tests, values, otherwise string) string {
	return e.cases(otherwise, branch{"SUMPRODUCT(" + tests + "*1)=1", "SUMPRODUCT(" + tests + "*" + values + ")"})
}

// The parts of a language.

func (e *excel) define(names, values []string) (cells []string) {
	for i, value := range values {
		cells = append(cells, e.addColumn(names[i], strings.NewReplacer("\n", "", " ", "").Replace(value)))
	}
	return cells
}

func (e *excel) number(input int) string { return e.inputs[input] }

func (e *excel) weight(position int) string { return modelCell(1 + len(e.Model.Classes) + position) }

func (e *excel) levelWeight(first int, categories []int) string {
	offset, width := levelOffset(e.Model, categories, e.number)
	last := strings.TrimPrefix(e.weight(first+width-1), modelSheet+"!")
	return fmt.Sprintf("INDEX(%s:%s,1+%s)", e.weight(first), last, offset)
}

func (e *excel) constant(value float64) string { return strings.ToUpper(literal(value)) }

func (e *excel) cutoff() string { return modelCell(0) }

func (e *excel) class(position int) string { return modelCell(1 + position) }

func (e *excel) exp(argument string) string { return "EXP(MAX(-700,MIN(700," + argument + ")))" }

func (e *excel) log(argument string) string { return "LN(" + argument + ")" }

func (e *excel) greatest(values []string) string { return "MAX(" + strings.Join(values, ",") + ")" }

func (e *excel) firstMet(tests, results []string) string {
	var branches []branch
	for i, test := range tests {
		branches = append(branches, branch{test, results[i]})
	}
	return e.cases(e.none(), branches...)
}

// The rest of a formulaLanguage.

func (e *excel) isNone(value string) string { return call("ISERROR", value) }

func (e *excel) function(name string, arguments ...string) string {
	if name == "floor" {
		name = "int"
	}
	return call(strings.ToUpper(name), arguments...)
}

func (e *excel) choice(tests, results []string) string { return e.firstMet(tests, results) }

func (e *excel) defineNumbers(names, values []string) []string { return e.define(names, values) }
