package design

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"logitlab/model/phrase"
)

// Basis is the shape in which an input enters a model. Each is also a NumberBasis or a CodeBasis, and never changes.
// Its exported fields are its parameters, which are saved as JSON. A new one calls Register from its own file.
type Basis interface {
	// Key names the kind of basis in settings and files.
	Key() string
	// Learn returns the basis with whatever it takes from the training rows, such as knots.
	Learn(ctx context.Context, from Evidence) (Basis, error)
	// Check refuses an input that the basis does not suit, and parameters that Learn could not have given.
	Check(in *Input) error
	// Width is the number of columns or codes. Before learning, it is the most that there may be.
	Width(in *Input) int
	// Name writes the basis of something, such as log(age).
	Name(of string) string
	// Part tells one column or code from the others, and is empty for a lone column.
	Part(in *Input, column int) string
}

// NumberBasis turns a number into one or more columns of numbers.
type NumberBasis interface {
	Basis
	// Values returns one column for the numbers x. It may write over buffer, which is as long and may be x itself.
	Values(buffer, x []float64, column int) []float64
	// Spell writes one column as a formula of x, which can stand on either side of any operator.
	Spell(s Speller, x string, column int) string
}

// CodeBasis puts each value in one of several groups, each with a weight of its own.
type CodeBasis interface {
	Basis
	// Reference is the code whose weight is held at zero.
	Reference(in *Input) int
	// Code returns the group of a value.
	Code(x float64) int
	// SpellTest writes a test that x has a code, given that it has none of the earlier ones.
	SpellTest(s Speller, x string, code int) string
}

// Speller writes formulas in the language of an export. All languages write + - * / < >= and brackets alike.
type Speller interface {
	Constant(value float64) string
	// Log is the natural logarithm, and gives no answer unless its argument is above zero.
	Log(argument string) string
	Greatest(values []string) string
	// FirstMet is the result of the first test that holds. Unless an input is missing, one always must.
	FirstMet(tests, results []string) string
}

// Evidence is what a basis may learn from: one input in the training rows.
type Evidence struct {
	Input *Input
	Observations
	cells []float64
}

// Numbers returns a new list of each observation's number, filled in if need be.
func (e Evidence) Numbers() []float64 {
	numbers := make([]float64, e.Len())
	copy(numbers, e.Input.filled(e.cells, e.Rows, numbers))
	return numbers
}

// filled returns the numbers of some rows, in the buffer if they had to be gathered or filled in.
func (in *Input) filled(cells []float64, rows Rows, buffer []float64) []float64 {
	numbers := take(cells, rows, buffer)
	if in.Fill == nil {
		return numbers
	}
	for i, x := range numbers {
		if math.IsNaN(x) {
			x = *in.Fill
		}
		buffer[i] = x
	}
	return buffer[:len(numbers)]
}

// Shape is a basis as settings and files hold it.
type Shape struct {
	Key        string          `json:"basis"`
	Parameters json.RawMessage `json:"parameters,omitempty"`
}

// ErrUnknownShape tells that no basis has a shape's key.
var ErrUnknownShape = errors.New("there is no shape")

var readers = map[string]func(parameters []byte) (Basis, error){}

// Register makes a kind of basis known by its key. It is for init functions.
func Register[B Basis]() {
	var zero B
	readers[zero.Key()] = func(parameters []byte) (Basis, error) {
		var basis B
		if len(parameters) == 0 {
			return basis, nil
		}
		err := json.Unmarshal(parameters, &basis)
		return basis, err
	}
}

// Basis returns the basis that a shape describes.
func (s Shape) Basis() (Basis, error) {
	read, known := readers[s.Key]
	if !known {
		return nil, fmt.Errorf("%w called %s", ErrUnknownShape, phrase.Quoted(s.Key))
	}
	return read(s.Parameters)
}

// ShapeOf describes a basis.
func ShapeOf(basis Basis) (Shape, error) {
	parameters, err := json.Marshal(basis)
	if string(parameters) == "{}" {
		parameters = nil
	}
	return Shape{Key: basis.Key(), Parameters: parameters}, err
}
