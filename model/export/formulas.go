package export

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"logitlab/model/formula"
	"logitlab/model/table"
)

// A formula is missing where an operand is, and may then be filled in. An operand that an export cannot read must
// give no answer instead. So the first has the value blankOperand, and only the second has none.
const blankOperand = -1e200

// formulaLanguage spells what formulas need besides the arithmetic of a model.
type formulaLanguage interface {
	constant(value float64) string
	none() string
	isNone(value string) string
	// function takes the names of formula.Speller's Call.
	function(name string, arguments ...string) string
	// choice is the result of the first test that holds, or else none. It can stand beside any operator.
	choice(tests, results []string) string
	// defineNumbers is define for values that may be none.
	defineNumbers(names, values []string) []string
}

// formulaSpeller offers a language to the operations, which spell themselves.
type formulaSpeller struct{ formulaLanguage }

func (s formulaSpeller) Constant(value float64) string { return s.constant(value) }

func (s formulaSpeller) None() string { return s.none() }

func (s formulaSpeller) IsNone(value string) string { return s.isNone(value) }

func (s formulaSpeller) Call(name string, arguments ...string) string {
	return s.function(name, arguments...)
}

func (s formulaSpeller) FirstMet(testsAndResults ...string) string {
	var tests, results []string
	for pair := range slices.Chunk(testsAndResults, 2) {
		tests = append(tests, pair[0])
		results = append(results, pair[1])
	}
	return s.choice(tests, results)
}

// piece is a value in the working of formulas.
type piece struct {
	// name is how to refer to it. It is set once the pieces of its stage have been defined.
	name  string
	stage int
	uses  []*piece
	spell func(used []string) string
}

// working gathers pieces, so that all those of one stage can be defined together. A database nests only so many.
type working struct {
	formulaSpeller
	stages [][]*piece
}

func (w *working) add(spell func(used []string) string, uses ...*piece) *piece {
	p := &piece{uses: uses, spell: spell}
	for _, used := range uses {
		p.stage = max(p.stage, used.stage+1)
	}
	for len(w.stages) <= p.stage {
		w.stages = append(w.stages, nil)
	}
	w.stages[p.stage] = append(w.stages[p.stage], p)
	return p
}

func referringTo(name string) *piece { return &piece{name: name, stage: -1} }

// addFormula returns a formula's result, which is none where it is missing.
func (w *working) addFormula(f *table.Formula, operands []*piece) *piece {
	var pieces []*piece
	for _, step := range f.Steps {
		spell := func(used []string) string { return formula.Spell(w, step, used) }
		from := pieces
		if formula.Loads(step) {
			from = operands
		}
		var uses []*piece
		for _, at := range step.Uses {
			uses = append(uses, from[at])
		}
		if uses == nil {
			pieces = append(pieces, referringTo(spell(nil)))
		} else {
			pieces = append(pieces, w.add(spell, uses...))
		}
	}
	return pieces[len(pieces)-1]
}

// defineAll names the pieces from a stem.
func (w *working) defineAll(stem string) {
	count := 0
	for _, stage := range w.stages {
		var names, values []string
		for _, p := range stage {
			count++
			names = append(names, stem+strconv.Itoa(count))
			values = append(values, p.spell(mapped(p.uses, func(used *piece) string { return used.name })))
		}
		for i, name := range w.defineNumbers(names, values) {
			stage[i].name = name
		}
	}
}

// computed is how a language refers to a variable that has a formula.
type computed struct {
	variable int
	// result is the formula's own, and value what the model makes of it.
	result, value *piece
}

// describeFormulas spells out the variables that have formulas. Number tells how to refer to those that are read.
func describeFormulas(readings []reading, order []int, l formulaLanguage, number func(int) string) []computed {
	w := &working{formulaSpeller: formulaSpeller{l}}
	var all []computed
	values := map[int]*piece{}
	for _, at := range order {
		r := &readings[at]
		var operands []*piece
		for _, operand := range r.binding.Operands {
			if values[operand] == nil {
				values[operand] = referringTo(number(operand))
			}
			operands = append(operands, values[operand])
		}
		result := w.addFormula(r.Formula, operands)
		values[at] = w.addValue(r, result, operands)
		all = append(all, computed{variable: at, result: result, value: values[at]})
	}
	w.defineAll("step_")
	return all
}

// addValue does to a formula's result what scoring does.
func (w *working) addValue(r *reading, result *piece, operands []*piece) *piece {
	value := result
	if r.IsCategory() {
		value = w.addLevel(r, result)
	}
	return w.add(func(used []string) string {
		size := w.function("abs", used[1])
		branches := []string{
			w.isNone(strings.Join(used[2:], " + ")), w.none(),
			w.isNone(used[0]), w.orNone(r.missingValue()),
		}
		if !r.IsCategory() && !r.binding.IsOperand { // so that no product of terms overflows
			branches = append(branches, size+" <= 0", used[1], size+" < "+w.constant(1/r.largest), w.none())
			return w.FirstMet(append(branches, size+" <= "+w.constant(r.largest), used[1])...)
		}
		return w.FirstMet(append(branches, size+" >= 0", used[1])...)
	}, append([]*piece{result, value}, operands...)...)
}

// codesAtOnce is within the depth to which a spreadsheet nests IF.
const codesAtOnce = 50

// addLevel looks a result up among a category's codes.
func (w *working) addLevel(r *reading, result *piece) *piece {
	level := referringTo(w.none())
	if other, has := r.otherValue(); has {
		level = referringTo(w.constant(other))
	}
	for codes := range slices.Chunk(r.resultCodes(), codesAtOnce) {
		level = w.add(func(used []string) string {
			var branches []string
			for _, c := range codes {
				distance := w.function("abs", used[0]+" - "+w.constant(c.number))
				branches = append(branches, distance+" <= 0", w.orNone(c.level))
			}
			return w.FirstMet(append(branches, w.function("abs", used[0])+" >= 0", used[1])...)
		}, result, level)
	}
	return level
}

// resultCodes pairs the results that a formula may have with their levels.
func (r *reading) resultCodes() []code {
	if r.Formula.Labels == nil {
		return r.codes()
	}
	var codes []code
	for position := range r.Formula.Labels {
		codes = append(codes, code{float64(position), portable(r.binding.Result(float64(position)))})
	}
	return codes
}

func (w *working) orNone(value float64) string {
	if math.IsNaN(value) {
		return w.none()
	}
	return w.constant(value)
}
