package formula

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/ast"

	"logitlab/model/cell"
	"logitlab/model/table"
)

// compiler turns a formula's tree into steps. It goes on after a mistake, and keeps the first.
type compiler struct {
	*parsed
	table   *table.Table
	mistake *Mistake
	made    Compiled
	// terms remembers each part of the tree, since 1 < x < 2 has x twice.
	terms map[ast.Node]term
	// needed holds a step that loads each column, and asked the columns that ISBLANK asks about.
	needed map[*table.Column]*step
	asked  map[*table.Column]bool
	// chooses tells that the formula has an IF.
	chooses bool
}

// step is an operation before the steps are put in order.
type step struct {
	name    string
	uses    []*step
	numbers []float64
	operand int
}

func newCompiler(p *parsed, t *table.Table) *compiler {
	return &compiler{
		parsed: p,
		table:  t,
		made:   Compiled{Formula: &table.Formula{Text: strings.TrimSpace(p.text)}, Kind: table.Number},
		terms:  map[ast.Node]term{},
		needed: map[*table.Column]*step{},
		asked:  map[*table.Column]bool{},
	}
}

// fail returns a term that stands in for the one that is wrong.
func (c *compiler) fail(at word, format string, args ...any) term {
	if c.mistake == nil {
		c.mistake = mistakeAt(c.text, at, fmt.Sprintf(format, args...))
	}
	return term{sort: blank, step: constant(math.NaN()), at: at}
}

func (c *compiler) compile() *Compiled {
	result := c.termOf(c.root)
	sort := c.commonSort(result)
	last := c.as(sort, result)
	switch sort {
	case truth:
		c.made.Labels = []string{cell.No, cell.Yes}
	case number, blank:
		c.made.Labels = nil
	case date:
		c.made.Labels = nil
		c.made.Kind = table.Date
	}
	if c.made.Labels != nil {
		c.made.Kind = table.Category
	}
	if c.made.Operands == nil {
		c.fail(word{to: len(c.text)}, "the formula uses no column, so it would be the same in every row")
		return nil
	}
	o := ordering{formula: c.made.Formula, placed: map[*step]int{}, twins: map[string]int{}}
	o.place(c.givenAll(last))
	return &c.made
}

// givenAll makes the result missing where any column is that the formula does not ask about,
// even if IF passes that one over.
func (c *compiler) givenAll(result *step) *step {
	var loads []*step
	for _, column := range c.table.Columns {
		if load := c.needed[column]; load != nil && !c.asked[column] {
			loads = append(loads, load)
		}
	}
	if loads == nil || !c.chooses {
		return result
	}
	return newStep(opGiven, result, total(loads))
}

// ordering lists each different step once, after those that it uses.
type ordering struct {
	formula *table.Formula
	placed  map[*step]int
	twins   map[string]int
}

func (o *ordering) place(s *step) int {
	if at, known := o.placed[s]; known {
		return at
	}
	op := table.Operation{Name: s.name, Numbers: s.numbers}
	for _, used := range s.uses {
		op.Uses = append(op.Uses, o.place(used))
	}
	if s.name == opLoad {
		op.Uses = []int{s.operand}
	}
	key := fmt.Sprint(op)
	if _, known := o.twins[key]; !known {
		o.twins[key] = len(o.formula.Steps)
		o.formula.Steps = append(o.formula.Steps, op)
	}
	o.placed[s] = o.twins[key]
	return o.placed[s]
}

func constant(value float64) *step {
	if math.IsNaN(bounded(value)) {
		return &step{name: opConstant}
	}
	return &step{name: opConstant, numbers: []float64{bounded(value)}}
}

// value is a constant's number, and NaN for any other step.
func (s *step) value() float64 {
	if s.name != opConstant || s.numbers == nil {
		return math.NaN()
	}
	return s.numbers[0]
}

func newStep(name string, uses ...*step) *step { return folded(&step{name: name, uses: uses}) }

// folded works out a step of constants at once. A database would do so too, and make an error of 1/0.
func folded(s *step) *step {
	op := table.Operation{Name: s.name, Numbers: s.numbers}
	var values [][]float64
	for i, used := range s.uses {
		if used.name != opConstant {
			return s
		}
		op.Uses = append(op.Uses, i)
		values = append(values, []float64{used.value()})
	}
	result := make([]float64, 1)
	apply(op, values, result)
	return constant(result[0])
}

// sum carries on a sum that is its first term, so that a long one is a single step.
func sum(first *step, sign float64, second *step) *step {
	if first.name != opSum {
		first = &step{uses: []*step{first}, numbers: []float64{1}}
	}
	uses, signs := append(slices.Clip(first.uses), second), append(slices.Clip(first.numbers), sign)
	return folded(&step{name: opSum, uses: uses, numbers: signs})
}

func total(steps []*step) *step {
	result := steps[0]
	for _, next := range steps[1:] {
		result = sum(result, 1, next)
	}
	return result
}

func (c *compiler) termOf(node ast.Node) term {
	if known, has := c.terms[node]; has {
		return known
	}
	at := c.wordAt(node.Location())
	var t term
	switch n := node.(type) {
	case *ast.IdentifierNode:
		t = c.wordTerm(at)
	case *ast.UnaryNode:
		t = c.operate(n.Operator, at, term{sort: number, step: constant(0)}, c.termOf(n.Node))
	case *ast.BinaryNode:
		t = c.binaryTerm(n, at)
	case *ast.CallNode:
		at = c.wordAt(n.Callee.Location())
		t = c.call(at, c.termsOf(n.Arguments))
	default:
		t = c.fail(at, "%s cannot stand here", c.quoted(at))
	}
	t.at = at
	c.terms[node] = t
	return t
}

func (c *compiler) termsOf(nodes []ast.Node) []term {
	terms := make([]term, len(nodes))
	for i, node := range nodes {
		terms[i] = c.termOf(node)
	}
	return terms
}

func (c *compiler) wordTerm(w word) term {
	switch {
	case w.sort == aColumn:
		return c.columnTerm(w)
	case w.sort == aText && w.value == "":
		return term{sort: blank, step: constant(math.NaN())}
	case w.sort == aText:
		return term{sort: quotation, text: w.value}
	case w.value == "true":
		return term{sort: truth, step: constant(1), text: w.value}
	case w.value == "false":
		return term{sort: truth, step: constant(0), text: w.value}
	}
	value, err := strconv.ParseFloat(w.value, 64)
	if err != nil || value > largest {
		return c.fail(w, "%s is too large to compute with", c.quoted(w))
	}
	return term{sort: number, step: constant(value), text: w.value}
}

func (c *compiler) binaryTerm(n *ast.BinaryNode, at word) term {
	switch n.Operator {
	case "and", "&&": // the parser's own, for 1 < x < 2
		return c.all(c.termsOf(chain(n)))
	case "or":
		return c.any(c.termsOf(chain(n)))
	}
	return c.operate(n.Operator, at, c.termOf(n.Left), c.termOf(n.Right))
}

// chain lists the parts of a run of one operator.
func chain(n *ast.BinaryNode) []ast.Node {
	if left, is := n.Left.(*ast.BinaryNode); is && left.Operator == n.Operator {
		return append(chain(left), n.Right)
	}
	return []ast.Node{n.Left, n.Right}
}
