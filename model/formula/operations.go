package formula

import (
	"math"
	"strings"

	"logitlab/model/table"
)

// Speller writes operations in the language of an export. All languages write + - * / < <= > >= and brackets alike.
type Speller interface {
	Constant(value float64) string
	// None is the lack of a value. Arithmetic passes it on, and no comparison with it holds.
	None() string
	IsNone(value string) string
	// Call takes abs, exp, ln, sqrt, floor or power. Their arguments always have a finite result.
	Call(function string, arguments ...string) string
	// FirstMet takes tests and results in turn. It is the result of the first test that holds, or else None.
	FirstMet(testsAndResults ...string) string
}

// The operations that have numbers of their own.
const (
	// opConstant is its one number, and without one is missing.
	opConstant = "constant"
	// opSum adds or subtracts each step that it uses, by the sign of its number.
	opSum = "sum"
	// opPick is the number at a level's position.
	opPick     = "pick"
	mostPicked = table.FewValues
)

const (
	opLoad     = "load"
	opTimes    = "times"
	opOver     = "over"
	opPower    = "power"
	opExp      = "exp"
	opLog      = "log"
	opSqrt     = "sqrt"
	opAbs      = "abs"
	opFloor    = "floor"
	opRound    = "round"
	opLeast    = "min"
	opGreatest = "max"
	opAbove    = "above"
	opAtMost   = "at-most"
	opDiffers  = "differs"
	opEqual    = "equal"
	opChoose   = "if"
	opGiven    = "given"
	opIsBlank  = "is-blank"
)

// No operation overflows or underflows, which some databases make an error of: a result beyond largest is missing,
// and one below its reciprocal is 0. Nor does the last digit decide anything, since programs differ in it.
const (
	largest    = 1e100
	logLargest = 230
	// closeness is the share of their size by which two numbers may differ and be equal, as 0.1 + 0.2 and 0.3 are.
	closeness = 1e-14
	// nudge makes 2.675 * 100 round up, as people expect.
	nudge = 1e-9
	// allWhole is the size from which no number is worth rounding.
	allWhole = 1e15
)

// operation takes up to three values, of which any may be missing. Missing is NaN here, and None in an export.
type operation struct {
	takes int
	apply func(x, y, z float64) float64
	spell func(s Speller, x, y, z string) string
}

var operations = map[string]operation{
	opLoad: unary(bounded, spellBounded),
	opTimes: binary(
		func(x, y float64) float64 { return bounded(x * y) },
		func(s Speller, x, y string) string { return spellBounded(s, x+" * "+y) }),
	opOver: binary(
		func(x, y float64) float64 { return bounded(x / y) },
		func(s Speller, x, y string) string { return s.FirstMet(abs(s, y)+" > 0", spellBounded(s, x+" / "+y)) }),
	opPower: binary(power, spellPower),
	opExp: unary(
		func(x float64) float64 { return ofSize(x, math.Exp(x)) },
		func(s Speller, x string) string { return spellOfSize(s, x, s.Call("exp", x)) }),
	opLog: unary(
		func(x float64) float64 { return bounded(math.Log(x)) },
		func(s Speller, x string) string { return s.FirstMet(x+" > 0", s.Call("ln", abs(s, x))) }),
	opSqrt: unary(math.Sqrt,
		func(s Speller, x string) string { return s.FirstMet(x+" >= 0", s.Call("sqrt", abs(s, x))) }),
	opAbs: unary(math.Abs, abs),
	opFloor: unary(
		func(x float64) float64 { return unlessWhole(x, math.Floor(x+nudge)) },
		func(s Speller, x string) string {
			return s.FirstMet(isLarge(s, x), x, abs(s, x)+" >= 0", s.Call("floor", x+" + "+s.Constant(nudge)))
		}),
	opRound: unary(
		func(x float64) float64 {
			return unlessWhole(x, math.Copysign(math.Floor(math.Abs(x)+(0.5+nudge)), x))
		},
		func(s Speller, x string) string {
			size := s.Call("floor", abs(s, x)+" + "+s.Constant(0.5+nudge))
			return s.FirstMet(isLarge(s, x), x, x+" >= 0", size, x+" < 0", "0 - "+size)
		}),
	opLeast: binary(
		func(x, y float64) float64 { return min(x, y) },
		func(s Speller, x, y string) string { return s.FirstMet(x+" <= "+y, x, x+" > "+y, y) }),
	opGreatest: binary(
		func(x, y float64) float64 { return max(x, y) },
		func(s Speller, x, y string) string { return s.FirstMet(x+" <= "+y, y, x+" > "+y, x) }),
	opAbove:   comparison{ifApart: 1}.operation(),
	opAtMost:  comparison{ifApart: 0}.operation(),
	opDiffers: comparison{ifApart: 1, eitherWay: true}.operation(),
	opEqual:   comparison{ifApart: 0, eitherWay: true}.operation(),
	opChoose: {
		takes: 3,
		apply: choose,
		spell: func(s Speller, test, x, y string) string { return s.FirstMet(test+" > 0", x, test+" <= 0", y) },
	},
	opGiven: binary(
		func(x, needed float64) float64 { return choose(math.Abs(needed), x, x) },
		func(s Speller, x, needed string) string { return s.FirstMet(abs(s, needed)+" >= 0", x) }),
	opIsBlank: unary(
		func(x float64) float64 {
			if math.IsNaN(x) {
				return 1
			}
			return 0
		},
		func(s Speller, x string) string {
			return s.FirstMet(s.IsNone(x), s.Constant(1), abs(s, x)+" >= 0", s.Constant(0))
		}),
}

func unary(apply func(x float64) float64, spell func(s Speller, x string) string) operation {
	return operation{
		takes: 1,
		apply: func(x, _, _ float64) float64 { return apply(x) },
		spell: func(s Speller, x, _, _ string) string { return spell(s, x) },
	}
}

func binary(apply func(x, y float64) float64, spell func(s Speller, x, y string) string) operation {
	return operation{
		takes: 2,
		apply: func(x, y, _ float64) float64 { return apply(x, y) },
		spell: func(s Speller, x, y, _ string) string { return spell(s, x, y) },
	}
}

func abs(s Speller, x string) string { return s.Call("abs", x) }

func bounded(x float64) float64 {
	switch size := math.Abs(x); {
	case size < 1/largest:
		return 0
	case size <= largest:
		return x
	}
	return math.NaN()
}

func spellBounded(s Speller, x string) string {
	size := abs(s, x)
	return s.FirstMet(size+" < "+s.Constant(1/largest), s.Constant(0), size+" <= "+s.Constant(largest), x)
}

// ofSize bounds a value by the logarithm of its size, which can be known before the value is worked out.
func ofSize(logarithm, value float64) float64 {
	switch {
	case logarithm < -logLargest:
		return 0
	case logarithm <= logLargest:
		return value
	}
	return math.NaN()
}

func spellOfSize(s Speller, logarithm, value string) string {
	return s.FirstMet(
		logarithm+" < "+s.Constant(-logLargest), s.Constant(0),
		logarithm+" <= "+s.Constant(logLargest), value)
}

func power(x, y float64) float64 {
	switch {
	case x == 0 && y >= 0:
		return math.Pow(x, y)
	case x > 0, x < 0 && y == math.Floor(y):
		return ofSize(y*math.Log(math.Abs(x)), math.Pow(x, y))
	}
	return math.NaN()
}

func spellPower(s Speller, x, y string) string {
	value := spellOfSize(s, y+" * "+s.Call("ln", abs(s, x)), s.Call("power", x, y))
	return s.FirstMet(
		s.IsNone(x+" + "+y), s.None(),
		abs(s, x)+" <= 0", s.FirstMet(y+" > 0", s.Constant(0), y+" >= 0", s.Constant(1)),
		x+" > 0", value,
		y+" <= "+s.Call("floor", y), value)
}

func unlessWhole(x, rounded float64) float64 {
	if math.Abs(x) >= allWhole {
		return x
	}
	return rounded
}

func isLarge(s Speller, x string) string { return abs(s, x) + " >= " + s.Constant(allWhole) }

func choose(test, x, y float64) float64 {
	switch {
	case test > 0:
		return x
	case test <= 0:
		return y
	}
	return math.NaN()
}

// comparison asks whether one number lies apart from another: above it, or either way.
type comparison struct {
	ifApart   float64
	eitherWay bool
}

func (c comparison) operation() operation { return binary(c.apply, c.spell) }

func (c comparison) apply(x, y float64) float64 {
	distance := x - y
	if c.eitherWay {
		distance = math.Abs(distance)
	}
	return choose(distance-closeness*(math.Abs(x)+math.Abs(y)), c.ifApart, 1-c.ifApart)
}

func (c comparison) spell(s Speller, x, y string) string {
	distance := x + " - " + y
	if c.eitherWay {
		distance = abs(s, distance)
	}
	margin := s.Constant(closeness) + " * (" + abs(s, x) + " + " + abs(s, y) + ")"
	return s.FirstMet(distance+" > "+margin, s.Constant(c.ifApart), distance+" <= "+margin, s.Constant(1-c.ifApart))
}

// Loads reports a step that uses an operand rather than other steps. A missing operand must be beyond 1e100 or None.
func Loads(step table.Operation) bool { return step.Name == opLoad }

// Spell writes a step, given how to refer to what it uses. Those must be cheap to repeat, and bind more tightly
// than any operator. A step that uses nothing is such itself.
func Spell(s Speller, step table.Operation, used []string) string {
	switch step.Name {
	case opConstant:
		if len(step.Numbers) == 0 {
			return s.None()
		}
		return s.Constant(step.Numbers[0])
	case opSum:
		return spellSum(used, step.Numbers)
	case opPick:
		var branches []string
		for level, number := range step.Numbers {
			branches = append(branches, used[0]+" < "+s.Constant(float64(level+1)), s.Constant(number))
		}
		return s.FirstMet(branches...)
	}
	var all [3]string
	copy(all[:], used)
	return operations[step.Name].spell(s, all[0], all[1], all[2])
}

func spellSum(terms []string, signs []float64) string {
	text := "0"
	for i, term := range terms {
		if signs[i] < 0 {
			text += " - " + term
		} else {
			text += " + " + term
		}
	}
	return strings.TrimPrefix(text, "0 + ")
}
