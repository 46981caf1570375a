package export

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/phrase"
)

// rSpeller writes formulas of whole columns.
type rSpeller struct{}

func (rSpeller) Constant(value float64) string { return literal(value) }

func (rSpeller) Log(argument string) string { return "log(" + argument + ")" }

func (rSpeller) Greatest(values []string) string { return "pmax(" + strings.Join(values, ", ") + ")" }

func (rSpeller) FirstMet(tests, results []string) string {
	return "first_met(list(" + strings.Join(tests, ", ") + "), list(" + strings.Join(results, ", ") + "))"
}

// firstMetInR stands in for nested calls of ifelse, of which R reads no more than 50.
const firstMetInR = `first_met <- function(tests, results) {
  Reduce(function(i, rest) ifelse(tests[[i]], results[[i]], rest), seq_along(tests), NA, right = TRUE)
}`

// writeTerms returns the formula, and the numbers of its terms that have no coded factor.
func (r *rWriter) writeTerms(m *model.Model) (formula string, numberTerms []string) {
	centre := needsCentring(m)
	if centre {
		r.line("# Numbers are centred before they are multiplied, as in Logitlab. That changes no")
		r.line("# probability, but the weights of the lower terms are not those that it reports.")
	}
	names := r.factorNames(m)
	for _, factor := range design.FactorsOf(m.Terms) {
		if hasOwnVariable(factor, centre) {
			x := "d$" + r.variable(m.Inputs[factor.Input].Name)
			r.line("d$%s <- %s", names[factor], rFactor(m, factor, x, centre))
		}
	}
	var terms []string
	for _, term := range m.FittedTerms() {
		// R refuses a factor of one level, which adds nothing.
		if slices.ContainsFunc(term, func(f *design.Factor) bool { return f.IsCoded() && m.WidthOf(f) == 1 }) {
			continue
		}
		terms = append(terms, rTerm(m, term, names))
		if !slices.ContainsFunc(term, (*design.Factor).IsCoded) {
			numberTerms = append(numberTerms, strconv.Itoa(len(terms)))
		}
	}
	if m.HasOffset() {
		terms = append(terms, rTerm(m, m.Terms[len(m.Terms)-1], names))
	}
	return ".y ~ " + cmp.Or(strings.Join(terms, " + "), "1"), numberTerms
}

func hasOwnVariable(factor *design.Factor, centre bool) bool {
	return !factor.IsPlain() && !factor.IsOffset() || centre && factor.Origins != nil
}

// factorNames returns what stands for each of a model's factors in a formula.
func (r *rWriter) factorNames(m *model.Model) map[*design.Factor]string {
	centre := needsCentring(m)
	names := map[*design.Factor]string{}
	for i, factor := range design.FactorsOf(m.Terms) {
		name := r.variable(m.Inputs[factor.Input].Name)
		if factor.IsOffset() {
			name = "offset(" + name + ")"
		} else if hasOwnVariable(factor, centre) {
			name = "." + name + "_" + strconv.Itoa(i+1)
		}
		names[factor] = name
	}
	return names
}

// needsCentring reports a fit that R cannot repeat on the numbers as they stand: one whose
// steps depend on the centring, or one whose products are too much alike to be told apart.
func needsCentring(m *model.Model) bool {
	const mostAlike = 1e5
	for _, term := range m.Terms {
		alike := 1.0
		for _, factor := range term {
			if factor.Origins == nil {
				continue
			}
			if m.Method == model.GradientDescent {
				return true
			}
			in := &m.Inputs[factor.Input]
			alike *= max(1, math.Abs(in.Mean)/in.SD)
		}
		if alike > mostAlike {
			return true
		}
	}
	return false
}

// rFactor writes a factor's codes as an R factor, or its columns as a vector or a matrix.
func rFactor(m *model.Model, factor *design.Factor, x string, centre bool) string {
	var tests, columns []string
	if basis, coded := factor.Basis.(design.CodeBasis); coded {
		in := &m.Inputs[factor.Input]
		for code := range basis.Width(in) {
			tests = append(tests, basis.SpellTest(rSpeller{}, x, code))
			columns = append(columns, rString(basis.Part(in, code)))
		}
		levels := rVector(referenceFirst(columns, basis.Reference(in)))
		return "factor(" + rSpeller{}.FirstMet(tests, columns) + ", levels = " + levels + ")"
	}
	for column := range m.WidthOf(factor) {
		text := factor.Basis.(design.NumberBasis).Spell(rSpeller{}, x, column)
		if centre && factor.Origins != nil {
			text += " - " + literal(factor.Origins[column])
		}
		columns = append(columns, text)
	}
	if len(columns) == 1 {
		return columns[0]
	}
	return "cbind(" + strings.Join(columns, ", ") + ")"
}

func referenceFirst(levels []string, reference int) []string {
	return slices.Concat(levels[reference:reference+1], levels[:reference], levels[reference+1:])
}

// rTerm writes a term of a formula. R drops a variable that repeats, so a power is wrapped in I().
func rTerm(m *model.Model, term design.Term, names map[*design.Factor]string) string {
	var numbers, matrices, codes []string
	for position, factor := range term {
		switch name := names[factor]; {
		case factor.IsCoded():
			codes = append(codes, name)
		case m.WidthOf(factor) == 1:
			numbers = append(numbers, name)
		case slices.Contains(matrices, name):
			matrices = append(matrices, "I("+name+" + 0 * "+phrase.Count(position)+")")
		default:
			matrices = append(matrices, name)
		}
	}
	if len(slices.Compact(slices.Clone(numbers))) < len(numbers) {
		numbers = []string{"I(" + strings.Join(numbers, " * ") + ")"}
	}
	return strings.Join(slices.Concat(numbers, matrices, codes), ":")
}
