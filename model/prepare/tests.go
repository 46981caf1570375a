package prepare

import (
	"fmt"
	"slices"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Test compares a cell with a step's values. A missing cell meets only IsNot.
type Test string

// The tests. Is and IsNot take any number of values; the orderings take one number or date.
const (
	AtLeast Test = ">="
	AtMost  Test = "<="
	IsNot   Test = "!="
	Above   Test = ">"
	Below   Test = "<"
	Is      Test = "="
	Present Test = "present"
)

var testWords = map[Test]string{
	AtLeast: "is at least", AtMost: "is at most", Above: "is above", Below: "is below",
	Is: "is", IsNot: "is not", Present: "has a value",
}

// Words returns the test as it reads in a sentence.
func (t Test) Words() string { return testWords[t] }

// Condition says what a step's test asks.
func (s Step) Condition() string {
	return strings.TrimSpace(s.Column + " " + s.Test.Words() + " " + strings.Join(s.Values, " or "))
}

// ParseCondition reads a condition such as age>=18 or region=EU|APAC.
func ParseCondition(action Action, text string) (Step, error) {
	at := strings.IndexAny(text, "<>=!")
	for _, test := range []Test{AtLeast, AtMost, IsNot, Above, Below, Is} {
		if at > 0 && strings.HasPrefix(text[at:], string(test)) {
			values := strings.Split(strings.TrimSpace(text[at+len(test):]), "|")
			return Step{Action: action, Column: strings.TrimSpace(text[:at]), Test: test, Values: values}, nil
		}
	}
	return Step{}, fmt.Errorf("%s is not a condition such as age>=18 or region=EU|APAC", phrase.Quoted(text))
}

func (s Step) meets(column *table.Column) ([]bool, error) {
	if column.Doubt != nil {
		return nil, column.Doubt
	}
	met := make([]bool, column.Len())
	switch {
	case s.Test == Present:
		for row := range met {
			met[row] = !column.IsMissing(row)
		}
	case column.Kind.Numeric():
		test, err := s.numberTest(column.Kind)
		if err != nil {
			return nil, err
		}
		for row, x := range column.Numbers {
			met[row] = test(x)
		}
	case s.Test == Is || s.Test == IsNot:
		levels := column.Categories()
		chosen := append([]bool{false}, levels.Chosen(s.Values)...)
		if !slices.Contains(chosen, true) {
			const lacks = "%s has no value %s; it has %s"
			return nil, fmt.Errorf(lacks, column.Name, phrase.List(s.Values), phrase.List(levels.Levels))
		}
		for row, code := range levels.Codes {
			met[row] = chosen[code+1] == (s.Test == Is)
		}
	default:
		return nil, fmt.Errorf("%s does not hold numbers, so its values have no order to compare by", column.Name)
	}
	return met, nil
}

func (s Step) numberTest(kind table.Kind) (func(float64) bool, error) {
	var values []float64
	for _, text := range s.Values {
		value, err := kind.Parse(text)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	if s.Test == Is || s.Test == IsNot {
		return func(x float64) bool { return slices.Contains(values, x) == (s.Test == Is) }, nil
	}
	if len(values) == 1 {
		switch bound := values[0]; s.Test {
		case AtLeast:
			return func(x float64) bool { return x >= bound }, nil
		case AtMost:
			return func(x float64) bool { return x <= bound }, nil
		case Above:
			return func(x float64) bool { return x > bound }, nil
		case Below:
			return func(x float64) bool { return x < bound }, nil
		}
	}
	return nil, fmt.Errorf("%s is not a comparison with one value", phrase.Quoted(s.Condition()))
}

// DerivedName is the usual name for the column that a Derive step makes.
func (s Step) DerivedName() string {
	return cell.Clean(s.Column + " " + strings.TrimPrefix(s.Test.Words(), "is ") + " " + strings.Join(s.Values, " or "))
}
