package model

import (
	"fmt"
	"slices"

	"logitlab/model/phrase"
)

// OptionValue is what an option takes: a NumberValue, a ChoiceValue or a SwitchValue.
type OptionValue interface {
	// check refuses a spec whose value is out of range, which it calls by a noun.
	check(noun string, s Spec) error
	// told writes a spec's value, and is empty at the default.
	told(s Spec) string
}

// NumberValue is a number from 0 to Most.
type NumberValue struct {
	// Field points into a spec. It returns an *int, a *uint64 or a *float64, in which 0 stands for the default,
	// or a **float64, in which nil does.
	Field func(*Spec) any
	Most  float64
	// AllowsZero tells that 0 can be asked for, and is no mere stand-in for the default.
	AllowsZero bool
	// Default is used when no number is given, unless Automatic says how one is found.
	Default   float64
	Automatic string
	// Menu, if set, has the numbers that the window offers in place of a field to type in.
	Menu []NamedNumber
}

// NamedNumber is a number that is offered under a label.
type NamedNumber struct {
	Number float64
	Label  string
}

// Get returns a spec's number, and whether it has one of its own.
func (n NumberValue) Get(s Spec) (number float64, given bool) {
	switch field := n.Field(&s).(type) {
	case *int:
		number = float64(*field)
	case *uint64:
		number = float64(*field)
	case *float64:
		number = *field
	case **float64:
		if *field != nil {
			return **field, true
		}
	}
	return number, number != 0
}

// Set gives a spec its number.
func (n NumberValue) Set(s *Spec, number float64) {
	switch field := n.Field(s).(type) {
	case *int:
		*field = int(number)
	case *uint64:
		*field = uint64(number)
	case *float64:
		*field = number
	case **float64:
		*field = &number
	}
}

// IsWhole reports a number that has no decimals.
func (n NumberValue) IsWhole() bool {
	switch n.Field(&Spec{}).(type) {
	case *int, *uint64:
		return true
	}
	return false
}

// CanBeUnset reports whether setting 0 brings back the default.
func (n NumberValue) CanBeUnset() bool { return !n.AllowsZero || n.Default == 0 }

func (n NumberValue) check(noun string, s Spec) error {
	if number, _ := n.Get(s); !(number >= 0 && number <= n.Most) {
		return fmt.Errorf("%s must be a number from 0 to %s", noun, phrase.Count(n.Most))
	}
	return nil
}

func (n NumberValue) told(s Spec) string {
	number, given := n.Get(s)
	if !given {
		return ""
	}
	for _, named := range n.Menu {
		if named.Number == number {
			return named.Label
		}
	}
	return phrase.Exact(number)
}

// ChoiceValue is one of a few choices, of which the first is the default.
type ChoiceValue struct {
	Choices []Choice
	// Get and Set deal in the choices' words.
	Get func(Spec) string
	Set func(*Spec, string)
}

// Choice has a word for the command line and a label for the window. A default may have no word.
type Choice struct{ Word, Label string }

// Words lists the words that can be typed.
func (c ChoiceValue) Words() []string {
	var words []string
	for _, choice := range c.Choices {
		if choice.Word != "" {
			words = append(words, choice.Word)
		}
	}
	return words
}

// Chosen returns the position of a spec's choice. An unknown one counts as the default.
func (c ChoiceValue) Chosen(s Spec) int {
	word := c.Get(s)
	return max(0, slices.IndexFunc(c.Choices, func(choice Choice) bool { return choice.Word == word }))
}

func (c ChoiceValue) check(noun string, s Spec) error {
	return phrase.OneOf(noun, c.Get(s), c.Words()...)
}

func (c ChoiceValue) told(s Spec) string {
	if at := c.Chosen(s); at > 0 {
		return c.Choices[at].Label
	}
	return ""
}

// SwitchValue is off unless its flag is given.
type SwitchValue struct {
	Field func(*Spec) *bool
	// Inverted tells that the window's box is ticked while the switch is off.
	Inverted bool
}

func (SwitchValue) check(string, Spec) error { return nil }

func (v SwitchValue) told(s Spec) string {
	switch {
	case !*v.Field(&s):
		return ""
	case v.Inverted:
		return "no"
	}
	return "yes"
}
