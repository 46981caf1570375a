package formula

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"

	"logitlab/model/phrase"
)

// parsed is a formula's tree. The parser sees only marks and made-up names, never the user's text,
// so none of its own keywords, functions or escapes can be reached.
type parsed struct {
	text  string
	words []word
	// starts holds where each word starts in what the parser was given.
	starts []int
	root   ast.Node
}

func parse(text string, names []string) (*parsed, error) {
	words, err := split(text, names)
	if err != nil {
		return nil, err
	}
	if len(words) == 0 {
		return nil, &Mistake{Words: "the formula is empty"}
	}
	p := &parsed{text: text, words: words}
	if err := p.checkOrder(); err != nil {
		return nil, err
	}
	var source strings.Builder
	for i, w := range words {
		p.starts = append(p.starts, source.Len())
		if w.sort == aMark {
			source.WriteString(w.value + " ")
		} else {
			source.WriteString("w" + strconv.Itoa(i) + " ")
		}
	}
	tree, err := parser.Parse(source.String())
	if err == nil {
		p.root = tree.Node
		return p, nil
	}
	w := words[len(words)-1]
	if located, is := errors.AsType[*file.Error](err); is {
		w = p.wordAt(located.Location)
	}
	if w.value == "," {
		return nil, mistakeAt(text, w, "a comma stands only between a function's values; "+commaInNumber)
	}
	return nil, mistakeAt(text, w, "a value is missing beside "+p.quoted(w))
}

// checkOrder finds the mistakes that can be named better than the parser would.
func (p *parsed) checkOrder() error {
	var open []word
	for i, w := range p.words {
		isMark := w.sort == aMark
		startsValue := !isMark || w.value == "("
		switch {
		case startsValue && i > 0 && p.words[i-1].endsValue():
			return p.missingOperator(p.words[i-1], w)
		case isMark && w.value == "(":
			open = append(open, w)
		case isMark && w.value == ")" && len(open) == 0:
			return mistakeAt(p.text, w, "this bracket closes none")
		case isMark && w.value == ")":
			open = open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		return mistakeAt(p.text, open[len(open)-1], "this bracket is never closed")
	}
	return nil
}

func (p *parsed) missingOperator(before, after word) error {
	switch strings.ToLower(before.value) {
	case "not":
		return mistakeAt(p.text, before, noNegation)
	case "if":
		return mistakeAt(p.text, before, "write it as "+functions["if"].usage)
	}
	words := "something such as + or * is missing between " + p.quoted(before) + " and " + p.quoted(after)
	return mistakeAt(p.text, word{from: before.from, to: after.to}, words)
}

func (p *parsed) wordAt(place file.Location) word {
	at, isStart := slices.BinarySearch(p.starts, place.From)
	if !isStart {
		at--
	}
	return p.words[max(0, at)]
}

func (p *parsed) quoted(w word) string {
	if w.sort == aText {
		return phrase.Quoted(w.value)
	}
	return phrase.Quoted(p.text[w.from:w.to])
}
