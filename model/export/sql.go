package export

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"logitlab/model/store"
	"logitlab/model/table"
)

// sql nests a SELECT for each stage of the arithmetic. A NULL runs through all of it, so a row that cannot be scored gets NULL.
type sql struct {
	*store.Document
	spark    bool
	readings []reading
	// from is the stage so far, as something to select from.
	from   string
	stages int
}

func sqlQuery(d *store.Document, tableName string, spark bool) string {
	s := &sql{Document: d, spark: spark, readings: readingsOf(d.Model.Schema)}
	s.from = strings.Join(mapped(strings.Split(cmp.Or(tableName, "data"), "."), s.identifier), ".")
	a := describe(d.Model, s)
	return fmt.Sprintf("-- %s\n-- Written by %s. A row with a missing value or an unseen level gets NULL.\n-- The columns named logitlab_... hold the working.\n%s;\n",
		remark(d.Study().Title()), remark(d.Program), s.selecting(mapped(a.names, s.identifier), a.values))
}

func (s *sql) selecting(names, values []string) string {
	text := "SELECT t.*"
	for i, name := range names {
		text += ",\n  " + strings.ReplaceAll(values[i], plus, "\n    + ") + " AS " + name
	}
	return strings.ReplaceAll(text, lineBreak, "\n") + "\nFROM " + s.from + " AS t"
}

// lineBreak stands for a line break in users' text until the layout is done. No table's text holds it.
const lineBreak = "\x00"

func (s *sql) identifier(name string) string {
	quote := `"`
	if s.spark {
		quote = "`"
	}
	return quote + strings.NewReplacer(quote, quote+quote, "\n", lineBreak, lineBreak, "").Replace(name) + quote
}

func (s *sql) text(value string) string {
	if s.spark {
		return "'" + strings.NewReplacer(`\`, `\\`, "'", `\'`, "\n", `\n`, "${", `$\{`, lineBreak, "").Replace(value) + "'"
	}
	return "'" + strings.NewReplacer("'", "''", "\n", lineBreak, lineBreak, "").Replace(value) + "'"
}

func (s *sql) define(names, values []string) []string {
	names = mapped(names, func(name string) string { return "logitlab_" + name })
	defined := names
	if s.stages++; !s.Model.HasOneProbability() && !s.spark {
		// Planners paste a stage's formulas into each later use, which grows without bound with the classes. A window function stops that.
		names, values = append(slices.Clone(names), "logitlab_stage"+strconv.Itoa(s.stages)), append(slices.Clone(values), "ROW_NUMBER() OVER ()")
	}
	s.from = "(\n" + s.selecting(names, values) + "\n)"
	return defined
}

func (s *sql) cell(input int) string {
	kind := map[bool]string{false: "VARCHAR", true: "STRING"}[s.spark]
	return "TRIM(CAST(t." + s.identifier(cmp.Or(s.readings[input].Heading, s.readings[input].SourceName())) + " AS " + kind + "))"
}

// asNumber checks the text before it casts, since SQLite would take a blank or NA for 0.
func (s *sql) asNumber(text string) string {
	if s.spark {
		return "TRY_CAST(" + text + " AS DOUBLE)"
	}
	return fmt.Sprintf("CASE WHEN LTRIM(%[1]s, '0123456789+-.eE') = '' AND LTRIM(%[1]s, '+-.eE') <> '' THEN CAST(%[1]s AS DOUBLE PRECISION) END", text)
}

// asDays counts days since 1970 from text such as 2024-12-31 23:59:59, since databases share no date functions.
func (s *sql) asDays(text string) string {
	part := func(from, length int) string {
		return s.asNumber(fmt.Sprintf("SUBSTR(%s, %d, %d)", text, from, length))
	}
	months := "(" + part(1, 4) + " * 12 + " + part(6, 2) + " - 3)"
	year := "FLOOR(" + months + " / 12)"
	return fmt.Sprintf("(%[1]s * 365 + FLOOR(%[1]s / 4E0) - FLOOR(%[1]s / 100E0) + FLOOR(%[1]s / 400E0) + FLOOR((153 * (%[2]s - 12 * %[1]s) + 2) / 5) + %[3]s - 719469"+
		" + COALESCE(%[4]s / 24, 0) + COALESCE(%[5]s / 1440, 0) + COALESCE(%[6]s / 86400, 0))", year, months, part(9, 2), part(12, 2), part(15, 2), part(18, 9))
}

func (s *sql) number(input int) string {
	r, value := s.readings[input], s.asNumber(s.cell(input))
	if s.spark {
		value = "NANVL(" + value + ", NULL)"
	}
	if r.Kind == table.Date {
		value = s.asDays(s.cell(input))
	}
	for _, code := range r.missingNumbers {
		value = "NULLIF(" + value + ", " + s.constant(code) + ")"
	}
	if r.Fill != nil {
		value = "COALESCE(" + value + ", " + s.constant(*r.Fill) + ")"
	}
	return value
}

func (s *sql) levelWeight(first int, categories []int) string {
	if len(categories) == 0 {
		return s.weight(first)
	}
	last := len(categories) - 1
	r, cell := s.readings[categories[last]], s.cell(categories[last])
	_, step := levelOffset(s.Model, categories[:last], strconv.Itoa)
	weight := func(level int) string { return s.levelWeight(first+level*step, categories[:last]) }
	key, spell := cell, s.text
	if r.numbers != nil {
		key, spell = s.asNumber(cell), func(label string) string { return s.constant(r.numbers[label]) }
	} else if r.caseless {
		key, spell = "LOWER("+cell+")", func(label string) string { return "LOWER(" + s.text(label) + ")" }
	}
	text := "CASE " + key
	for i, label := range r.spellings {
		text += "\n      WHEN " + spell(label) + " THEN " + weight(r.levels[i])
	}
	if r.MissingLevel {
		text += fmt.Sprintf("\n      ELSE CASE WHEN LOWER(COALESCE(%s, '')) IN (%s) THEN %s END", cell, strings.Join(mapped(r.missingSpellings(), s.text), ", "), weight(r.missingLevel()))
	}
	return text + " END"
}

func (s *sql) weight(position int) string { return s.constant(s.Model.Weights[position]) }

// constant has an exponent, which makes it a floating-point number rather than a fixed decimal.
func (s *sql) constant(value float64) string {
	text := strings.ToUpper(strconv.FormatFloat(value, 'g', -1, 64))
	if !strings.Contains(text, "E") {
		text += "E0"
	}
	if value < 0 {
		return "(" + text + ")"
	}
	return text
}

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
		tests = append(tests, strings.Join(mapped(rivals, func(rival string) string { return value + " >= " + rival }), " AND "))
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
