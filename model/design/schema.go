// Package design turns columns into model terms. One Transform serves both
// training and prediction, a block of rows at a time.
package design

import (
	"slices"
	"strconv"
	"strings"
)

// Schema is a model's inputs and the terms made of them.
type Schema struct {
	Inputs []Input
	Terms  []Term
}

// Width is the number of slots that a term takes: one for each combination of its factors' columns and codes.
func (s *Schema) Width(term Term) float64 {
	width := 1.0
	for _, factor := range term {
		width *= float64(s.WidthOf(factor))
	}
	return width
}

// WidthOf is the number of a factor's columns or codes.
func (s *Schema) WidthOf(f *Factor) int { return f.Basis.Width(&s.Inputs[f.Input]) }

// InProduct reports whether an input is multiplied by another or by itself.
func (s *Schema) InProduct(input int) bool {
	return slices.ContainsFunc(s.Terms, func(term Term) bool { return len(term) > 1 && term.Uses(input) })
}

// TermName returns a term's key, such as age, age^2 or lwt:race.
func (s *Schema) TermName(term Term) string { return s.write(term, nil, asKey) }

// Readable writes a term as a textbook would, by its inputs' titles: Age² × [Race = 2].
// Parts holds a column or code for each factor, and may be nil.
func (s *Schema) Readable(term Term, parts []int) string { return s.write(term, parts, asTitle) }

// Caption writes a term for a row of a table. A lone number has its unit, and a lone level its reference.
func (s *Schema) Caption(term Term, parts []int) string {
	if len(term) > 1 {
		return s.Readable(term, parts)
	}
	in := &s.Inputs[term[0].Input]
	basis, coded := term[0].Basis.(CodeBasis)
	if !coded || parts == nil {
		return s.write(term, parts, asCaption)
	}
	return basis.Name(in.Caption()) + ": " + basis.Part(in, parts[0]) + " vs " + basis.Part(in, basis.Reference(in))
}

// Unlabelled returns the schema with inputs that go by their names alone.
func (s Schema) Unlabelled() *Schema {
	s.Inputs = slices.Clone(s.Inputs)
	for i := range s.Inputs {
		s.Inputs[i].Label = ""
		s.Inputs[i].Unit = ""
	}
	return &s
}

// notation is a way of writing terms.
type notation struct {
	input func(*Input) string
	level func(name, level string) string
	power func(digits string) string
	times string
}

var (
	asKey = notation{
		input: func(in *Input) string { return in.Name },
		level: func(name, level string) string { return name + "=" + level },
		power: func(digits string) string { return "^" + digits },
		times: ":",
	}
	asTitle   = notation{input: (*Input).Title, level: bracketed, power: superscripts.Replace, times: " × "}
	asCaption = notation{input: (*Input).Caption, level: bracketed, power: superscripts.Replace, times: " × "}

	superscripts = strings.NewReplacer(
		"0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹")
)

func bracketed(name, level string) string { return "[" + name + " = " + level + "]" }

func (s *Schema) write(term Term, parts []int, n notation) string {
	var written []string
	for i := 0; i < len(term); {
		factor := term[i]
		in := &s.Inputs[factor.Input]
		text := factor.Basis.Name(n.input(in))
		if parts != nil && factor.IsCoded() {
			text = n.level(text, factor.Basis.Part(in, parts[i]))
		} else if parts != nil {
			text += factor.Basis.Part(in, parts[i])
		}
		power := powerAt(term, parts, i)
		if power > 1 {
			text += n.power(strconv.Itoa(power))
		}
		written = append(written, text)
		i += power
	}
	return strings.Join(written, n.times)
}

// powerAt counts how often the factor at a position stands there in a row, with the same part.
func powerAt(term Term, parts []int, at int) int {
	next := at + 1
	for next < len(term) && term[next] == term[at] && (parts == nil || parts[next] == parts[at]) {
		next++
	}
	return next - at
}
