package export

import (
	"fmt"
	"strconv"
	"strings"

	"logitlab/model/table"
)

// rFormulas spells formulas for whole columns of d. NA is its lack of a value.
type rFormulas struct{ *rWriter }

func (r rFormulas) constant(value float64) string { return literal(value) }

func (r rFormulas) none() string { return "NA_real_" }

func (r rFormulas) isNone(value string) string { return call("is.na", value) }

func (r rFormulas) function(name string, arguments ...string) string {
	switch name {
	case "power":
		return "(" + strings.Join(arguments, "^") + ")"
	case "ln":
		name = "log"
	}
	return call(name, arguments...)
}

// choice gives each test a value for every row, which one of constants would lack.
func (r rFormulas) choice(tests, results []string) string {
	forEveryRow := func(test string) string { return call("rep_len", test, "nrow(d)") }
	return rSpeller{}.FirstMet(mapped(tests, forEveryRow), results)
}

func (r rFormulas) defineNumbers(names, values []string) []string {
	for i, name := range names {
		r.line("%s <- %s", name, values[i])
	}
	return names
}

// writeFormula works a column out as Logitlab does, checks that it has the same values, and returns its variable.
func (r *rWriter) writeFormula(column *table.Column) string {
	if !r.hasFormulas {
		r.hasFormulas = true
		r.line("%s\n\n%s", firstMetInR, template("formulas.R"))
	}
	f, w := column.Lineage.Formula, &working{formulaSpeller: formulaSpeller{rFormulas{r}}}
	var operands []*piece
	for i := range f.Operands {
		name := "operand_" + strconv.Itoa(i+1)
		r.line("%s <- %s", name, r.operand(&f.Operands[i]))
		operands = append(operands, referringTo(name))
	}
	result := w.addFormula(f, operands)
	w.defineAll("step_")
	if f.Labels == nil {
		r.line("x <- %s", result.name)
	} else {
		r.line("x <- %s[%s + 1]", rStrings(f.Labels), result.name)
	}
	r.writeCheck(column)
	made := "d$" + r.newVariable(column.Name)
	r.line("%s <- x", made)
	return made
}

func (r *rWriter) operand(o *table.Operand) string {
	cells := "d$" + r.variable(o.Name)
	switch {
	case o.Sought != nil:
		isWhole := strings.ToUpper(strconv.FormatBool(o.Sought.Whole))
		return fmt.Sprintf("has_text(%s, %s, whole = %s)", cells, rString(o.Sought.Text), isWhole)
	case o.Kind == table.Category:
		return fmt.Sprintf("match(%s, %s) - 1", cells, rStrings(o.Levels))
	}
	return cells
}
