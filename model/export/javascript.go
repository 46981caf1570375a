package export

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"logitlab/model/store"
)

// javascript writes the body of a function of the inputs x and the weights w. It holds no users' text.
type javascript struct {
	*store.Document
	body strings.Builder
}

func (j *javascript) define(names, values []string) []string {
	for i, value := range values {
		fmt.Fprintf(&j.body, "  const %s = %s;\n", names[i], strings.ReplaceAll(value, plus, "\n    + "))
	}
	return names
}

func (j *javascript) number(input int) string { return fmt.Sprintf("x[%d]", input) }

func (j *javascript) weight(position int) string { return fmt.Sprintf("w[%d]", position) }

func (j *javascript) levelWeight(first int, categories []int) string {
	offset, _ := levelOffset(j.Model, categories, j.number)
	return fmt.Sprintf("w[%d + %s]", first, offset)
}

func (j *javascript) constant(value float64) string { return literal(value) }

func (j *javascript) cutoff() string { return literal(j.Cutoff) }

func (j *javascript) class(position int) string { return strconv.Itoa(position) }

func (j *javascript) exp(argument string) string { return "Math.exp(" + argument + ")" }

func (j *javascript) log(argument string) string {
	return fmt.Sprintf("(%[1]s > 0 ? Math.log(%[1]s) : NaN)", argument)
}

func (j *javascript) greatest(values []string) string {
	return "Math.max(" + strings.Join(values, ", ") + ")"
}

func (j *javascript) firstMet(tests, results []string) (text string) {
	for i, test := range tests {
		text += test + " ? " + results[i] + " : "
	}
	return text + "-1"
}

// The rest of a formulaLanguage.

func (j *javascript) none() string { return "NaN" }

func (j *javascript) isNone(value string) string { return call("Number.isNaN", value) }

var javascriptFunctions = map[string]string{"ln": "log", "power": "pow"}

func (j *javascript) function(name string, arguments ...string) string {
	return call("Math."+cmp.Or(javascriptFunctions[name], name), arguments...)
}

func (j *javascript) choice(tests, results []string) string {
	return "(" + j.firstMet(append(tests, "true"), append(results, j.none())) + ")"
}

func (j *javascript) defineNumbers(names, values []string) []string { return j.define(names, values) }
