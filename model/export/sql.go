package export

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"logitlab/model/store"
)

// sql has a SELECT for each stage of reading and of the arithmetic.
// A NULL runs through all of it, so a row that cannot be scored gets NULL.
type sql struct {
	*store.Document
	*dialect
	// stages holds the columns that each stage adds, and inputs how to refer to each input's value.
	stages [][]string
	inputs []string
}

func sqlQuery(d *store.Document, tableName string, spelling *dialect) string {
	s := &sql{Document: d, dialect: spelling}
	variables := d.Model.Variables()
	readings := readingsOf(d.Model, variables)
	s.readInputs(readings, false)
	// A third of the columns are left for the table itself and the arithmetic.
	isWide := len(slices.Concat(s.stages...)) > 2*s.mostColumns/3
	if isWide {
		s.readInputs(readings, true)
	}
	for _, c := range describeFormulas(readings, variables.Computed(), sqlFormulas{s}, s.number) {
		s.inputs[c.variable] = c.value.name
	}
	a := describe(d.Model, s)
	from := strings.Join(mapped(strings.Split(cmp.Or(tableName, "data"), "."), s.identifier), ".")
	var stages []string
	for i, columns := range s.stages {
		name := "logitlab_stage" + strconv.Itoa(i+1)
		stages = append(stages, fmt.Sprintf("%s %s (\n%s\n)", name, s.stage, selecting(columns, from)))
		from = name
	}
	results := named(mapped(a.names, s.identifier), a.values)
	query := "WITH " + strings.Join(stages, ", ") + "\n" + selecting(results, from) + ";\n"
	return s.heading(readings, isWide) + strings.ReplaceAll(query, lineBreak, "\n")
}

func (s *sql) heading(readings []reading, isWide bool) string {
	lines := []string{
		remark(s.Study().Title()),
		"Written by " + remark(s.Program) + " for " + s.databases + ".",
		"A row gets NULL if a value is missing, cannot be read, or is a level for which the model has no weight.",
		"The columns named logitlab_... hold the working.",
	}
	if isWide {
		lines = append(lines, "With so many inputs, a number with a limit, a currency or a percent sign is not read.")
	}
	for _, r := range readings {
		if r.isNeeded() && r.about() != "" {
			lines = append(lines, "Column "+r.about())
		}
	}
	return "-- " + strings.Join(distinct(lines), "\n-- ") + "\n"
}

func selecting(columns []string, from string) string {
	return "SELECT t.*," + indented("\n"+strings.Join(columns, ",\n")) + "\nFROM " + from + " AS t"
}

func named(names, values []string) []string {
	columns := make([]string, len(names))
	for i, name := range names {
		columns[i] = strings.ReplaceAll(values[i], plus, indented(plus)) + " AS " + name
	}
	return columns
}

// sqlInput keeps the working of one input, a column to a stage.
type sqlInput struct {
	*sql
	name string
	kept int
	// inline repeats the formulas instead, where there is no room for their columns.
	inline bool
}

func (in *sqlInput) keep(name, formula string) string {
	if in.inline {
		return formula
	}
	return in.add(in.name+"_"+name+strconv.Itoa(in.kept+1), formula)
}

func (in *sqlInput) add(name, formula string) string {
	if in.kept == len(in.stages) {
		in.stages = append(in.stages, nil)
	}
	in.stages[in.kept] = append(in.stages[in.kept], formula+" AS "+name)
	in.kept++
	return name
}

func (s *sql) readInputs(readings []reading, isWide bool) {
	s.stages, s.inputs = nil, nil
	alphabet := alphabetOf(readings)
	for i := range readings {
		r := &readings[i]
		if !r.isRead() {
			s.inputs = append(s.inputs, s.constant(r.standIn()))
			continue
		}
		in := &sqlInput{sql: s, name: "logitlab_x" + strconv.Itoa(i+1), inline: isWide && r.hasPlainCells()}
		column := "t." + s.identifier(cmp.Or(r.Heading, r.SourceName()))
		formula := cellFormula{
			textLanguage: in,
			reading:      r,
			cell:         in.keep("cell", s.trim(call("COALESCE", s.toText(column), "''"))),
			isText:       s.isText(column),
			plainOnly:    in.inline,
			alphabet:     alphabet,
		}
		value := s.toNumber(formula.value())
		if !in.inline {
			value = in.add(in.name, value)
		}
		s.inputs = append(s.inputs, value)
	}
}

func (s *sql) define(names, values []string) []string {
	names = mapped(names, func(name string) string { return "logitlab_" + name })
	s.stages = append(s.stages, named(names, values))
	return names
}

func (s *sql) number(input int) string { return s.inputs[input] }

func (s *sql) levelWeight(first int, categories []int) string {
	if len(categories) == 0 {
		return s.weight(first)
	}
	last, others := categories[len(categories)-1], categories[:len(categories)-1]
	_, step := levelOffset(s.Model, others, strconv.Itoa)
	text := ""
	for level := range s.Model.Inputs[last].Levels {
		text += fmt.Sprintf("\nWHEN %d THEN %s", level, s.levelWeight(first+level*step, others))
	}
	return "CASE " + s.number(last) + indented(indented(text)) + " END"
}

func (s *sql) weight(position int) string { return s.constant(s.Model.Weights[position]) }

func (s *sql) cutoff() string { return s.constant(s.Cutoff) }

func (s *sql) class(position int) string { return s.text(s.Model.Classes[position]) }

// exp clamps its argument, since PostgreSQL makes an error of both overflow and underflow.
func (s *sql) exp(argument string) string {
	return fmt.Sprintf("EXP(CASE WHEN %[1]s > 300 THEN 300 WHEN %[1]s < -300 THEN -300 ELSE %[1]s END)", argument)
}

func (s *sql) log(argument string) string {
	return fmt.Sprintf("LN(CASE WHEN %[1]s > 0 THEN %[1]s END)", argument)
}

func (s *sql) greatest(values []string) string {
	var tests []string
	for i, value := range values {
		rivals := values[min(i+1, len(values)-1):]
		tests = append(tests, s.all(mapped(rivals, func(rival string) string { return value + " >= " + rival })...))
	}
	return s.firstMet(tests, values)
}

func (s *sql) firstMet(tests, results []string) string {
	text := "CASE"
	for i, test := range tests {
		text += " WHEN " + test + " THEN " + results[i]
	}
	return text + " END"
}

// sqlFormulas is a formulaLanguage.
type sqlFormulas struct{ *sql }

// none has a type, without which PostgreSQL cannot tell which function or operator is meant.
func (s sqlFormulas) none() string { return s.toNumber("NULL") }

func (s sqlFormulas) isNone(value string) string { return "(" + value + ") IS NULL" }

func (s sqlFormulas) function(name string, arguments ...string) string {
	return call(strings.ToUpper(name), arguments...)
}

func (s sqlFormulas) choice(tests, results []string) string { return s.firstMet(tests, results) }

// defineNumbers says the type, since PostgreSQL would take a choice among constants for a fixed decimal.
func (s sqlFormulas) defineNumbers(names, values []string) []string {
	return s.define(names, mapped(values, s.toNumber))
}
