package export

import (
	"slices"
	"strconv"
	"strings"

	"logitlab/model"
	"logitlab/model/phrase"
)

// language spells the parts of a model's arithmetic. All of them write + - * / and brackets alike.
type language interface {
	// number is the value of a number input.
	number(input int) string
	weight(position int) string
	// levelWeight picks among the weights from a position on by the levels of some categories, the first varying fastest.
	levelWeight(first int, categories []int) string
	constant(value float64) string
	cutoff() string
	class(position int) string
	// exp must not fail for any argument, which is always cheap to repeat.
	exp(argument string) string
	greatest(values []string) string
	// firstMet is the result of the first test that holds. Unless an input is missing, one always does.
	firstMet(tests, results []string) string
	// define names some values, which use only earlier ones, and returns how to refer to them.
	define(names, values []string) []string
}

// answer is how a language refers to what a model predicts.
type answer struct {
	scores []string
	// names and values hold probability, prediction and, with three or more classes, each class's probability.
	names, values []string
}

// describe spells out the arithmetic of a model.
func describe(m *model.Model, l language) answer {
	one, scores := l.constant(1), defineScores(m, l)
	sigmoid := func(negated string) string { return one + " / (" + one + " + " + l.exp(negated) + ")" }
	a := answer{scores: scores, names: []string{"probability", "prediction"}}
	var shares []string
	switch m.Kind {
	case model.Binary:
		p := defineOne(l, "probability", sigmoid("-"+scores[0]))
		a.values = []string{p, l.firstMet([]string{p + " >= " + l.cutoff(), p + " >= 0"}, []string{l.class(1), l.class(0)})}
		return a
	case model.Multinomial:
		scores = slices.Concat([]string{l.constant(0)}, scores)
		top := defineOne(l, "top", l.greatest(scores))
		powers := defineAll(l, "power", mapped(scores, func(score string) string { return l.exp(score + " - " + top) }))
		total := defineOne(l, "total", strings.Join(powers, " + "))
		shares = mapped(powers, func(power string) string { return power + " / " + total })
	case model.Ordinal:
		var upTo []string
		for k := range m.Thresholds() {
			upTo = append(upTo, sigmoid(scores[0]+" - "+l.weight(len(m.Centres)+k)))
		}
		upTo = slices.Concat([]string{l.constant(0)}, defineAll(l, "up_to", upTo), []string{one})
		for k := range m.Classes {
			shares = append(shares, upTo[k+1]+" - "+upTo[k])
		}
	}
	shares = defineAll(l, "share", shares)
	best := defineOne(l, "probability", l.greatest(shares))
	var tests, classes []string
	for k, share := range shares {
		tests, classes, a.names = append(tests, share+" >= "+best), append(classes, l.class(k)), append(a.names, "probability_"+m.Classes[k])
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
		if names[i] = stem; len(names) > 1 {
			names[i] += "_" + strconv.Itoa(i+1)
		}
	}
	return l.define(names, values)
}

// termsPerSum keeps a formula within Excel's length and SQLite's depth.
const termsPerSum = 40

// plus starts each term of a sum on a new line. A language may indent or remove the break.
const plus = "\n+ "

// defineScores sums long scores in parts. All the parts share one stage, since SQLite nests only a dozen or so.
func defineScores(m *model.Model, l language) []string {
	var parts []string
	for k := range m.Scores() {
		for terms := range slices.Chunk(scoreTerms(m, l, k*len(m.Centres)), termsPerSum) {
			parts = append(parts, strings.Join(terms, plus))
		}
	}
	if each := len(parts) / m.Scores(); each > 1 {
		parts = mapped(slices.Collect(slices.Chunk(defineAll(l, "part", parts), each)), func(own []string) string { return strings.Join(own, plus) })
	}
	return defineAll(l, "score", parts)
}

func scoreTerms(m *model.Model, l language, first int) []string {
	terms, slot := []string{l.weight(first)}, 1
	for _, term := range m.Terms {
		var numbers []string
		var categories []int
		for _, input := range term {
			if m.Inputs[input].IsCategory() {
				categories = append(categories, input)
			} else {
				numbers = append(numbers, l.number(input))
			}
		}
		switch {
		case categories != nil:
			terms = append(terms, strings.Join(append([]string{l.levelWeight(first+slot, categories)}, numbers...), " * "))
		case m.Centres[slot] != 0:
			terms = append(terms, l.weight(first+slot)+" * ("+strings.Join(numbers, " * ")+" - "+l.constant(m.Centres[slot])+")")
		default:
			terms = append(terms, l.weight(first+slot)+" * "+strings.Join(numbers, " * "))
		}
		slot += int(m.Width(term))
	}
	return terms
}

// levelOffset writes the position of a combination of levels among its term's weights, and counts those.
func levelOffset(m *model.Model, categories []int, level func(input int) string) (offset string, width int) {
	var parts []string
	width = 1
	for _, input := range categories {
		if parts = append(parts, level(input)); width > 1 {
			parts[len(parts)-1] += " * " + strconv.Itoa(width)
		}
		width *= len(m.Inputs[input].Levels)
	}
	return strings.Join(parts, " + "), width
}

// literal writes a number that can stand on either side of any operator.
func literal(value float64) string {
	if value < 0 {
		return "(" + phrase.Exact(value) + ")"
	}
	return phrase.Exact(value)
}
