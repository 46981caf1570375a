package export

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"logitlab/model/phrase"
	"logitlab/model/store"
	"logitlab/model/table"
)

// python writes the body of a function. Go's quoted strings are also Python's.
type python struct {
	*store.Document
	body strings.Builder
}

func pythonModule(d *store.Document) string {
	p := &python{Document: d}
	var module strings.Builder
	runtime, _, _ := strings.Cut(template("predict.py"), "# The model follows.")
	fmt.Fprintf(&module, "%s# Model: %s\n# Written by %s.\n", runtime, remark(d.Study().Title()), remark(d.Program))
	fmt.Fprintf(&module, "CUTOFF = %s\n", phrase.Exact(d.Cutoff))
	variables := d.Model.Variables()
	readings := readingsOf(d.Model, variables)
	for i := range readings {
		p.read(&module, &readings[i], p.number(i))
	}
	for _, c := range describeFormulas(readings, variables.Computed(), p, p.number) {
		r := &readings[c.variable]
		value := fmt.Sprintf("_found(%s, %q)", c.value.name, r.Name)
		if r.IsCategory() {
			value = call("int", value)
		}
		if !r.binding.IsOperand {
			fmt.Fprintf(&p.body, "    %s = %s\n", p.number(c.variable), value)
		}
	}
	a := describe(d.Model, p)
	fmt.Fprintf(&module, "\n\ndef _compute(row: Row) -> dict[str, object]:\n%s    return {\n", p.body.String())
	for i, name := range a.names {
		fmt.Fprintf(&module, "        %q: %s,\n", name, a.values[i])
	}
	return module.String() + "    }\n"
}

// read describes a variable's column in the module, and reads it in the function's body.
func (p *python) read(module *strings.Builder, r *reading, variable string) {
	if !r.isNeeded() {
		fmt.Fprintf(&p.body, "    %s = %s  # no prediction depends on it\n", variable, phrase.Exact(r.standIn()))
		return
	}
	if r.about() != "" {
		fmt.Fprintf(module, "# Column %s\n", r.about())
	}
	if !r.isRead() {
		return
	}
	name, method := strings.ToUpper(variable), "value"
	if r.IsCategory() && !r.binding.IsOperand {
		method = "level"
	}
	fmt.Fprintf(module, "%s = _Input(\n    %s,\n)\n", name, strings.Join(pythonFields(r), ",\n    "))
	fmt.Fprintf(&p.body, "    %s = %s.%s(row)\n", variable, name, method)
}

// pythonFields writes the fields of an _Input that differ from their defaults.
func pythonFields(r *reading) []string {
	var fields []string
	set := func(name, value string) {
		if value != `""` && value != "[]" && value != "{}" && value != "None" {
			fields = append(fields, name+"="+value)
		}
	}
	words := r.vocabulary()
	set("name", strconv.Quote(r.SourceName()))
	set("exact", pythonWords(words.exact))
	set("caseless", pythonWords(words.caseless))
	set("refused", pythonList(words.refused, strconv.Quote))
	switch {
	case r.Listed != nil:
		yes, no := r.listedValues()
		set("listed", fmt.Sprintf("(%q, %q, %s, %s)", r.Listed.Answer, r.Listed.Mark, orNone(yes), orNone(no)))
	case r.parsed == table.Date:
		set("kind", `"date"`)
		set("order", strconv.Quote(string(r.Dates)))
		set("declared", pythonList(r.missingDates(), phrase.Exact))
	case r.parsed == table.Number:
		set("kind", `"number"`)
		set("marks", fmt.Sprintf(`{".": %q, ",": %q}`, r.meaningOf("."), r.meaningOf(",")))
		set("units", pythonList(r.unitEndings(), strconv.Quote))
		set("clock", strconv.Quote(string(r.Clock)))
		set("limits", strconv.Quote(string(r.Limits)))
		set("declared", pythonList(r.missingNumbers, phrase.Exact))
		set("fill", orNone(r.missingValue()))
		set("largest", phrase.Exact(r.largest))
	}
	if r.MissingRange != nil {
		set("declared_range", pythonList(r.MissingRange[:], phrase.Exact))
	}
	if other, has := r.otherValue(); has {
		set("other", phrase.Exact(other))
	}
	if r.takesNewText() && r.Sought != nil {
		set("sought", strconv.Quote(r.Sought.Text))
		set("whole", capitalised(strconv.FormatBool(r.Sought.Whole)))
	}
	if r.takesNewText() {
		set("known", pythonList(r.knownWords(), strconv.Quote))
		set("kind", `"text"`)
		if r.knowsNumbers() {
			set("knows_numbers", "True")
		}
	}
	if r.IsCategory() && r.parsed.Numeric() {
		pairs := mapped(r.codes(), func(c code) string { return phrase.Exact(c.number) + ": " + phrase.Exact(c.level) })
		fields = append(fields, "levels={"+strings.Join(pairs, ", ")+"}")
	}
	return fields
}

func pythonWords(words []word) string {
	pairs := mapped(words, func(w word) string { return strconv.Quote(w.text) + ": " + phrase.Exact(w.value) })
	return "{" + strings.Join(pairs, ", ") + "}"
}

func pythonList[T any](values []T, write func(T) string) string {
	return "[" + strings.Join(mapped(values, write), ", ") + "]"
}

func orNone(value float64) string {
	if math.IsNaN(value) {
		return "None"
	}
	return phrase.Exact(value)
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

// The rest of a formulaLanguage.

func (p *python) none() string { return "math.nan" }

func (p *python) isNone(value string) string { return call("math.isnan", value) }

var pythonFunctions = map[string]string{"abs": "fabs", "ln": "log", "power": "pow"}

func (p *python) function(name string, arguments ...string) string {
	return call("math."+cmp.Or(pythonFunctions[name], name), arguments...)
}

func (p *python) choice(tests, results []string) string {
	return "(" + p.firstMet(append(tests, ""), append(results, p.none())) + ")"
}

// defineNumbers makes each a float, since Python's whole numbers have no bounds.
func (p *python) defineNumbers(names, values []string) []string {
	return p.define(names, mapped(values, func(value string) string { return call("float", value) }))
}
