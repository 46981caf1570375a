package export

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"logitlab/model/phrase"
)

// rScorer is R as a language that scores whole columns, for a model whose fit R cannot repeat.
type rScorer struct {
	*rWriter
	rSpeller
}

// writeScoring works out each row's probability from the model's weights.
func (r *rWriter) writeScoring() {
	r.line("\n# The model ----\n")
	r.line("# R has no function that finds these shapes, so this applies the weights that Logitlab found.")
	var lines []string
	for weights := range slices.Chunk(mapped(r.Model.Weights, phrase.Exact), 5) {
		lines = append(lines, strings.Join(weights, ", "))
	}
	r.line("w <- c(\n  %s\n)", strings.Join(lines, ",\n  "))
	a := describe(r.Model, &rScorer{rWriter: r})
	if r.Model.HasOneProbability() {
		r.line("probability <- %s", a.values[0])
	} else {
		byClass := a.values[len(a.values)-len(r.Model.Classes):]
		r.line("probability <- cbind(%s)", strings.Join(byClass, ", "))
		r.line("colnames(probability) <- %s", rStrings(r.Model.Classes))
	}
	r.line("print(summary(probability))")
}

// number gives a category's position among its levels, which the script keeps with the reference first.
func (r *rScorer) number(input int) string {
	in := &r.Model.Inputs[input]
	x := "d$" + r.variable(in.Name)
	if !in.IsCategory() {
		return x
	}
	if in.Reference == 0 {
		return "(as.integer(" + x + ") - 1)"
	}
	return "(match(" + x + ", " + rStrings(in.Levels) + ") - 1)"
}

func (r *rScorer) weight(position int) string { return "w[" + strconv.Itoa(position+1) + "]" }

func (r *rScorer) levelWeight(first int, categories []int) string {
	offset, _ := levelOffset(r.Model, categories, r.number)
	return fmt.Sprintf("w[%d + %s]", first+1, offset)
}

func (r *rScorer) constant(value float64) string { return r.Constant(value) }

func (r *rScorer) cutoff() string { return r.Constant(r.Cutoff) }

func (r *rScorer) class(position int) string { return rString(r.Model.Classes[position]) }

func (r *rScorer) exp(argument string) string { return "exp(pmin(700, " + argument + "))" }

func (r *rScorer) log(argument string) string { return r.Log(argument) }

func (r *rScorer) greatest(values []string) string { return r.Greatest(values) }

func (r *rScorer) firstMet(tests, results []string) string { return r.FirstMet(tests, results) }

// define ends each line of a sum with its plus, since R would otherwise take the line as finished.
func (r *rScorer) define(names, values []string) []string {
	for i, name := range names {
		r.line("%s <- %s", name, strings.ReplaceAll(values[i], plus, " +\n  "))
	}
	return names
}
