package ui

import (
	"fmt"
	"math"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/phrase"
	"logitlab/widgets"
)

// NumberField takes a setting from 0 to some limit. Left empty, it gives 0, which stands for the default.
type NumberField struct {
	*widgets.Field
	// Whole refuses decimals, which also settles 10,000 as ten thousand.
	Whole bool
	// Problem says what is wrong with the text.
	Problem error
	most    float64
}

// NewNumberField returns a field that reports its value when the user has finished typing.
// It calls onProblem when its Problem may have changed. Without a placeholder it cannot be left empty.
func NewNumberField(placeholder string, most float64, onValue func(float64), onProblem func()) *NumberField {
	f := &NumberField{Field: widgets.NewField(placeholder, nil), most: most}
	f.OnTyped = func(text string) {
		if _, err := f.parse(text); f.Problem != nil && err == nil {
			f.Problem = nil
			onProblem()
		}
	}
	f.OnDone = func(text string) {
		value, err := f.parse(text)
		f.Problem = err
		if err == nil {
			onValue(value)
		}
		onProblem()
	}
	return f
}

func (f *NumberField) parse(text string) (float64, error) {
	if strings.TrimSpace(text) == "" && f.PlaceHolder != "" {
		return 0, nil
	}
	value, err := cell.TypedNumber(text)
	if readings := cell.ParseTyped(text); f.Whole && len(readings) == 2 {
		value, err = readings[1], nil
	}
	switch {
	case err != nil:
		return 0, err
	case value < 0 || value > f.most:
		return 0, fmt.Errorf("%s is not from 0 to %s", phrase.Quoted(text), phrase.Count(f.most))
	case f.Whole && value != math.Trunc(value):
		return 0, fmt.Errorf("%s is not a whole number", phrase.Quoted(text))
	}
	return value, nil
}

// FollowText shows the setting, unless the field holds a mistake that the user has yet to put right.
func (f *NumberField) FollowText(text string) {
	if f.Problem == nil {
		f.Follow(text)
	}
}
