package app

import (
	"fmt"
	"math"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/phrase"
	"logitlab/model/table"
	"logitlab/widgets"
)

// numberField takes a setting from 0 to some limit. Left empty, it gives 0, which stands for the default.
type numberField struct {
	*widgets.Field
	// whole refuses decimals, which also settles 10,000 as ten thousand.
	whole bool
	// problem says what is wrong with the text, and onProblem is told when that may have changed.
	problem   error
	onProblem func()
}

// newNumberField returns a field that reports its value when the user has finished typing. Without a placeholder it cannot be left empty.
func newNumberField(placeholder string, most float64, onValue func(float64), onProblem func()) *numberField {
	f := &numberField{Field: widgets.NewField(placeholder, nil), onProblem: onProblem}
	f.OnTyped = func(text string) {
		if _, err := f.parse(text, most); f.problem != nil && err == nil {
			f.problem = nil
			f.onProblem()
		}
	}
	f.OnDone = func(text string) {
		var value float64
		if value, f.problem = f.parse(text, most); f.problem == nil {
			onValue(value)
		}
		f.onProblem()
	}
	return f
}

func (f *numberField) parse(text string, most float64) (value float64, err error) {
	if strings.TrimSpace(text) == "" && f.PlaceHolder != "" {
		return 0, nil
	}
	if readings := cell.ParseTyped(text); f.whole && len(readings) == 2 {
		value = readings[1]
	} else if value, err = table.Number.Parse(text); err != nil {
		return 0, err
	}
	switch {
	case value < 0 || value > most:
		return 0, fmt.Errorf("%s is not from 0 to %s", phrase.Quoted(text), phrase.Count(most))
	case f.whole && value != math.Trunc(value):
		return 0, fmt.Errorf("%s is not a whole number", phrase.Quoted(text))
	}
	return value, nil
}

// follow shows the setting, unless the field holds a mistake that the user has yet to put right.
func (f *numberField) follow(text string) {
	if f.problem == nil {
		f.Follow(text)
	}
}

func (f *numberField) followNumber(value float64) {
	if value == 0 {
		f.follow("")
	} else {
		f.follow(phrase.Exact(value))
	}
}
