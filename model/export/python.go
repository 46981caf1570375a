package export

import (
	"fmt"
	"strconv"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/phrase"
	"logitlab/model/store"
)

// python writes the body of a function. Go's quoted strings are also Python's.
type python struct {
	*store.Document
	body strings.Builder
}

func pythonModule(d *store.Document) string {
	p := &python{Document: d}
	for i, r := range readingsOf(d.Model.Schema) {
		fmt.Fprintf(&p.body, "    %s = %s\n", p.number(i), pythonReading(r))
	}
	a := describe(d.Model, p)
	p.body.WriteString("    return {\n")
	for i, name := range a.names {
		fmt.Fprintf(&p.body, "        %q: %s,\n", name, a.values[i])
	}
	runtime, _, _ := strings.Cut(template("predict.py"), "# The model follows.")
	return fmt.Sprintf("%s# %s\n# Written by %s.\nCUTOFF = %s\nMISSING = [%s]\n\n\ndef _compute(row: Row) -> dict[str, object]:\n%s    }\n",
		runtime, remark(d.Study().Title()), remark(d.Program), phrase.Exact(d.Cutoff), strings.Join(mapped(cell.MissingSpellings(), strconv.Quote), ", "), p.body.String())
}

func pythonReading(r reading) string {
	if !r.IsCategory() {
		fill := "None"
		if r.Fill != nil {
			fill = phrase.Exact(*r.Fill)
		}
		return fmt.Sprintf("_%s(row, %q, %s, [%s])", r.Kind, r.SourceName(), fill, strings.Join(mapped(r.missingNumbers, phrase.Exact), ", "))
	}
	levels := make([]string, len(r.levels))
	for i, level := range r.levels {
		levels[i] = fmt.Sprintf("%q: %d", r.spellings[i], level)
	}
	missing := "None"
	if r.MissingLevel {
		missing = strconv.Itoa(r.missingLevel())
	}
	return fmt.Sprintf("_level(row, %q, {%s}, %s, [%s])", r.SourceName(), strings.Join(levels, ", "), missing,
		strings.Join(mapped(mapped(r.MissingCodes, strings.ToLower), strconv.Quote), ", "))
}

func (p *python) define(names, values []string) []string {
	for i, value := range values {
		if strings.Contains(value, plus) {
			value = "(\n        " + strings.ReplaceAll(value, plus, "\n        + ") + "\n    )"
		}
		fmt.Fprintf(&p.body, "    %s = %s\n", names[i], value)
	}
	return names
}

func (p *python) number(input int) string { return "x" + strconv.Itoa(input+1) }

func (p *python) weight(position int) string { return literal(p.Model.Weights[position]) }

func (p *python) levelWeight(first int, categories []int) string {
	offset, width := levelOffset(p.Model, categories, p.number)
	return "[" + strings.Join(mapped(p.Model.Weights[first:first+width], phrase.Exact), ", ") + "][" + offset + "]"
}

func (p *python) constant(value float64) string { return literal(value) }

func (p *python) cutoff() string { return "CUTOFF" }

func (p *python) class(position int) string { return strconv.Quote(p.Model.Classes[position]) }

func (p *python) exp(argument string) string { return "math.exp(min(700, " + argument + "))" }

func (p *python) log(argument string) string { return "_log(" + argument + ")" }

func (p *python) greatest(values []string) string { return "max(" + strings.Join(values, ", ") + ")" }

func (p *python) firstMet(tests, results []string) string {
	text := results[len(results)-1]
	for i := len(results) - 2; i >= 0; i-- {
		text = results[i] + " if " + tests[i] + " else " + text
	}
	return text
}
