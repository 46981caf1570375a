package export

import (
	"slices"
	"strconv"
	"strings"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/phrase"
)

// language spells the parts of a model's arithmetic. All of them write + - * / and brackets alike.
type language interface {
	// number is the value of a number input.
	number(input int) string
	weight(position int) string
	// levelWeight picks among the weights from a position on by some categories' levels, the first varying fastest.
	levelWeight(first int, categories []int) string
	constant(value float64) string
	cutoff() string
	class(position int) string
	// exp must not fail for any argument, which is always cheap to repeat.
	exp(argument string) string
	// log gives no answer unless its argument is above zero.
	log(argument string) string
	greatest(values []string) string
	// firstMet is the result of the first test that holds. Unless an input is missing, one always does.
	firstMet(tests, results []string) string
	// define names some values, which use only earlier ones, and returns how to refer to them.
	define(names, values []string) []string
}

// speller offers a language to the bases and responses, which spell their own formulas.
type speller struct{ language }

func (s speller) Constant(value float64) string { return s.constant(value) }

func (s speller) Exp(argument string) string { return s.exp(argument) }

func (s speller) Log(argument string) string { return s.log(argument) }

func (s speller) Greatest(values []string) string { return s.greatest(values) }

func (s speller) FirstMet(tests, results []string) string { return s.firstMet(tests, results) }

func (s speller) Define(stem string, values ...string) []string {
	return defineAll(s.language, stem, values)
}

// answer is how a language refers to what a model predicts.
type answer struct {
	scores []string
	// names and values hold probability, prediction and, with three or more classes, each class's probability.
	names, values []string
}

// describe spells out the arithmetic of a model.
func describe(m *model.Model, l language) answer {
	a := answer{scores: defineScores(m, l), names: []string{"probability", "prediction"}}
	var thresholds []string
	for k := range m.Thresholds() {
		thresholds = append(thresholds, l.weight(m.Scores()*len(m.Centres)+k))
	}
	shares := m.Response().Spell(speller{l}, a.scores, thresholds)
	if m.HasOneProbability() {
		tests := []string{shares[0] + " >= " + l.cutoff(), shares[0] + " >= 0"}
		a.values = []string{shares[0], l.firstMet(tests, []string{l.class(1), l.class(0)})}
		return a
	}
	best := defineOne(l, "probability", l.greatest(shares))
	var tests, classes []string
	for k, share := range shares {
		tests = append(tests, share+" >= "+best)
		classes = append(classes, l.class(k))
		a.names = append(a.names, "probability_"+m.Classes[k])
	}
	a.values = slices.Concat([]string{best, l.firstMet(tests, classes)}, shares)
	return a
}

func defineOne(l language, name, value string) string {
	return l.define([]string{name}, []string{value})[0]
}

func defineAll(l language, stem string, values []string) []string {
	names := make([]string, len(values))
	for i := range names {
		names[i] = stem
		if len(names) > 1 {
			names[i] += "_" + strconv.Itoa(i+1)
		}
	}
	return l.define(names, values)
}

// These keep a sum within SQLite's depth and Excel's length.
const termsPerSum, lettersPerSum = 40, 7000

// plus starts each term of a sum on a new line. A language may indent or remove the break.
const plus = "\n+ "

// defineScores sums long scores in parts. All the parts share one stage, since SQLite nests only a dozen or so.
func defineScores(m *model.Model, l language) []string {
	var parts []string
	counts := make([]int, m.Scores())
	for k := range counts {
		own := sums(scoreTerms(m, l, k*len(m.Centres)))
		counts[k] = len(own)
		parts = append(parts, own...)
	}
	if len(parts) == len(counts) {
		return defineAll(l, "score", parts)
	}
	names := defineAll(l, "part", parts)
	var scores []string
	for _, count := range counts {
		scores = append(scores, strings.Join(names[:count], plus))
		names = names[count:]
	}
	return defineAll(l, "score", scores)
}

// sums adds terms up in as few parts as the limits allow.
func sums(terms []string) []string {
	var parts []string
	count := 0
	for _, term := range terms {
		last := len(parts) - 1
		if last < 0 || count == termsPerSum || len(parts[last])+len(term) > lettersPerSum {
			parts = append(parts, term)
			count = 1
			continue
		}
		parts[last] += plus + term
		count++
	}
	return parts
}

func scoreTerms(m *model.Model, l language, first int) []string {
	var terms []string
	for _, product := range m.Transform().Products {
		var numbers []string
		for _, number := range product.Numbers {
			value := number.Basis.(design.NumberBasis).Spell(speller{l}, l.number(number.Input), number.Column)
			numbers = append(numbers, less(l, value, number.Origin))
		}
		term := codedWeight(m, l, first+product.Slot, product.Coded)
		if numbers != nil {
			term += " * " + less(l, strings.Join(numbers, " * "), m.Centres[product.Slot])
		}
		terms = append(terms, term)
	}
	return terms
}

func less(l language, value string, amount float64) string {
	if amount == 0 {
		return value
	}
	return "(" + value + " - " + l.constant(amount) + ")"
}

// codedWeight picks among the weights from a position on by some coded factors, of which the categories come first.
func codedWeight(m *model.Model, l language, first int, coded design.Term) string {
	if len(coded) == 0 {
		return l.weight(first)
	}
	last, others := coded[len(coded)-1], coded[:len(coded)-1]
	if last.IsLevels() {
		return l.levelWeight(first, coded.Inputs())
	}
	var tests, weights []string
	for code := range m.WidthOf(last) {
		tests = append(tests, last.Basis.(design.CodeBasis).SpellTest(speller{l}, l.number(last.Input), code))
		weights = append(weights, codedWeight(m, l, first+code*int(m.Width(others)), others))
	}
	return "(" + l.firstMet(tests, weights) + ")"
}

// levelOffset writes the position of a combination of levels among its term's weights, and counts those.
func levelOffset(m *model.Model, categories []int, level func(input int) string) (offset string, width int) {
	var parts []string
	width = 1
	for _, input := range categories {
		parts = append(parts, level(input))
		if width > 1 {
			parts[len(parts)-1] += " * " + strconv.Itoa(width)
		}
		width *= len(m.Inputs[input].Levels)
	}
	return strings.Join(parts, " + "), width
}

// centredNames says what each slot's weight multiplies.
func centredNames(m *model.Model) []string {
	var names []string
	for _, product := range m.Transform().Products {
		remark := ""
		if slices.ContainsFunc(product.Numbers, func(number design.Column) bool { return number.Origin != 0 }) {
			remark = ", of centred numbers"
		}
		if centre := m.Centres[product.Slot]; centre != 0 {
			remark += ", less " + phrase.Number(centre)
		}
		for _, slot := range m.Transform().Slots[product.Slot:][:product.Width] {
			names = append(names, slot.Name+remark)
		}
	}
	return names
}

// literal writes a number that can stand on either side of any operator.
func literal(value float64) string {
	if value < 0 {
		return "(" + phrase.Exact(value) + ")"
	}
	return phrase.Exact(value)
}
