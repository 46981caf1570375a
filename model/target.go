package model

import (
	"errors"
	"fmt"
	"slices"

	"logitlab/model/cell"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// MaxClasses is the most classes that are predicted all at once.
const MaxClasses = table.FewValues

// ContinuousError tells that a target is a measurement, and needs a threshold to become classes.
type ContinuousError struct{ Column string }

func (e *ContinuousError) Error() string {
	return e.Column + " is a measurement rather than a set of classes; split it at a threshold to predict high against low"
}

// IsContinuous reports a column of numbers that are not classes.
func IsContinuous(column *table.Column) bool {
	values := len(column.Values)
	return column.Kind.Numeric() && column.Missing < column.Len() &&
		(values == 0 || values > 10 && (!column.Whole || values > 20 || 3*values > column.Len()) && 50*values > column.Len() || values > 20 && !column.Whole)
}

func (o *outline) checkTarget(spec Spec) error {
	target, classes := o.target, o.target.FewLevels()
	if err := o.roles.check(target); err != nil {
		return err
	}
	hasTrials := o.roles[Trials] != nil
	switch {
	case target.Missing == target.Len():
		return fmt.Errorf("%s has no values to predict", target.Name)
	case hasTrials && (target.Kind != table.Number || target.Min < 0 || !target.Whole):
		return fmt.Errorf("with trials, %s must hold whole counts of events", target.Name)
	case hasTrials && spec.Ordinal:
		return errors.New("events out of trials have no order of classes")
	case hasTrials:
		return nil
	case IsContinuous(target):
		return &ContinuousError{target.Name}
	case target.Kind == table.Text:
		return fmt.Errorf("%s is text that differs in most rows, so it has no classes to predict", target.Name)
	case len(classes) < 2:
		return fmt.Errorf("%s is %s in every row, so there is nothing to tell apart", target.Name, classes[0])
	case spec.Positive != "" && spec.Ordinal:
		return errors.New("choose either one class to predict or an order of classes, not both")
	case spec.Positive != "":
		_, err := findClass(target.Name, classes, spec.Positive)
		return err
	case len(classes) > MaxClasses:
		return fmt.Errorf("%s has %s, more than the limit of %d; choose one to predict against the rest", target.Name, phrase.Counted(len(classes), "class"), MaxClasses)
	case spec.Penalty == FirthPenalty && len(classes) > 2:
		return errors.New("the Firth penalty is for two classes; choose one class to predict, or a ridge penalty")
	case spec.Ordinal:
		_, err := orderClasses(target, classes, spec.Order)
		return err
	}
	return nil
}

func findClass(target string, classes []string, name string) (int, error) {
	at := cell.NewMatcher(classes).Find(name)
	if at < 0 {
		return 0, fmt.Errorf("%s has no class %s; its classes are %s", target, phrase.Quoted(name), phrase.List(classes))
	}
	return at, nil
}

// orderClasses returns the classes from lowest to highest. Names in the order that do not occur are passed over.
func orderClasses(target *table.Column, classes, order []string) ([]string, error) {
	if len(order) == 0 && (target.Kind.Numeric() || target.Coded) {
		return classes, nil
	}
	var ordered []string
	matcher := cell.NewMatcher(classes)
	for _, name := range order {
		if at := matcher.Find(name); at >= 0 && !slices.Contains(ordered, classes[at]) {
			ordered = append(ordered, classes[at])
		}
	}
	if len(ordered) < len(classes) {
		return nil, fmt.Errorf("give the order of all the classes of %s, from lowest to highest: it has %s", target.Name, phrase.List(classes))
	}
	return ordered, nil
}

// classify sets the outcome's kind and classes from the labels that occur in the rows used.
func (o *Outcome) classify(spec Spec, target *table.Column, labels []string) (err error) {
	if len(labels) < 2 {
		return fmt.Errorf(
			"%s is %s in every row that can be used, so there is nothing to tell apart", target.Name, labels[0])
	}
	o.Kind, o.Classes = Multinomial, labels
	if spec.Ordinal {
		o.Kind = Ordinal
		if o.Classes, err = orderClasses(target, labels, spec.Order); err != nil {
			return err
		}
	}
	switch {
	case spec.Positive != "":
		return o.singleOut(spec.Positive)
	case len(labels) > 2 && spec.Ordinal:
		return nil
	case len(labels) > 2:
		return o.putFirst(spec.References[target.Name])
	case spec.Ordinal:
		return o.singleOut(o.Classes[1])
	}
	return o.singleOut(target.Event(labels))
}

// putFirst makes a class, if one is named, the base that the others are compared with.
func (o *Outcome) putFirst(base string) error {
	if base == "" {
		return nil
	}
	at, err := findClass("among the rows that can be used, "+o.Target, o.Classes, base)
	if err != nil {
		return err
	}
	o.Classes = slices.Concat(o.Classes[at:at+1], o.Classes[:at], o.Classes[at+1:])
	return nil
}

// singleOut makes the outcome one class against the other, or against the rest.
func (o *Outcome) singleOut(positive string) error {
	at, err := findClass("among the rows that can be used, "+o.Target, o.Classes, positive)
	if err != nil {
		return err
	}
	o.Kind = Binary
	o.AgainstRest = len(o.Classes) > 2
	negative := "not " + o.Classes[at]
	if !o.AgainstRest {
		negative = o.Classes[1-at]
	}
	o.Classes = []string{negative, o.Classes[at]}
	return nil
}
