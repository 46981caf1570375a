package model

import (
	"logitlab/model/cell"
	"logitlab/model/phrase"
)

// Outcome is what a model predicts.
type Outcome struct {
	Kind   Kind   `json:"kind"`
	Target string `json:"target"`
	// TargetLabel says in words what the target is, and may be empty.
	TargetLabel string `json:"target_label,omitempty"`
	// Classes holds the negative class and then the positive one; or the reference class first; or the lowest first.
	Classes []string `json:"classes"`
	// AgainstRest tells that the negative class is no label of the target, but stands for all the others.
	AgainstRest bool `json:"against_rest,omitempty"`
}

// Response returns the response of the outcome's kind.
func (o Outcome) Response() Response { return responses[o.Kind] }

// Traits returns what the outcome's response can offer.
func (o Outcome) Traits() Traits { return o.Response().Traits() }

// HasOneProbability reports a model of two classes, which has a cut-off.
func (o Outcome) HasOneProbability() bool { return o.Traits().OneProbability }

// Positive is the class whose probability a binary model gives.
func (o Outcome) Positive() string { return o.Classes[len(o.Classes)-1] }

// Scores is the number of weighted sums that the model takes of a row.
func (o Outcome) Scores() int {
	scores, _ := o.Response().Size(len(o.Classes))
	return scores
}

// ScoreClass returns the class that a score belongs to, or nothing if there is one score for all.
func (o Outcome) ScoreClass(score int) string {
	if o.Traits().ScorePerClass {
		return o.Classes[1+score]
	}
	return ""
}

// TargetTitle is what to call the target in a sentence.
func (o Outcome) TargetTitle() string {
	if o.TargetLabel != "" {
		return o.TargetLabel
	}
	return o.Target
}

// TargetMention is TargetTitle for the middle of a sentence.
func (o Outcome) TargetMention() string { return phrase.Mention(o.TargetLabel, o.Target) }

// IsCondition reports a target whose label names what its cases have or lack, and whose classes only say which.
func (o Outcome) IsCondition() bool {
	if len(o.Classes) != 2 || !phrase.NamesACondition(o.TargetLabel) {
		return false
	}
	return isYes(o.Classes[0]) && isNo(o.Classes[1]) || isNo(o.Classes[0]) && isYes(o.Classes[1])
}

func isYes(class string) bool { return class == "1" || cell.IsYes(class) }

func isNo(class string) bool { return class == "0" || cell.IsNo(class) }

// ClassName names a class so that it makes sense alone: "Yes", but "admit = 1", or by its label "low birth weight".
func (o Outcome) ClassName(class int) string {
	name := o.Classes[class]
	if o.IsCondition() && isYes(name) {
		return o.TargetMention()
	}
	if o.IsCondition() {
		return "not " + o.TargetMention()
	}
	if cell.ParseTyped(name) != nil && o.Target != "" {
		return o.TargetTitle() + " = " + name
	}
	return name
}
