package explain

import (
	"math"
	"slices"

	"logitlab/model"
	"logitlab/model/cell"
	"logitlab/model/phrase"
)

// These word an answer for someone who never saw the data, in the window and in the calculator alike.

// Chance says what a class's probability is of: "chance that smoker is yes".
func Chance(m *model.Model, class int) string {
	if _, hasTrials := m.Roles[model.Trials]; hasTrials || m.Target == "" {
		return "chance of " + m.Classes[class]
	}
	if m.IsCondition() {
		return "chance of " + m.ClassName(class)
	}
	name := m.Classes[class]
	if slices.Equal(m.Classes, []string{"0", "1"}) {
		name = Verdict(m, class) + " (" + name + ")"
	}
	return "chance that " + m.TargetTitle() + " is " + name
}

// Verdict names a class as an answer. Of two codes, the one that Chance tells of is yes.
func Verdict(m *model.Model, class int) string {
	switch {
	case !m.HasOneProbability() || m.Target == "" || !cell.IsNumber(m.Positive()):
		return m.ClassName(class)
	case class == 1:
		return cell.Yes
	}
	return cell.No
}

// Prediction gives the predicted class, and with two classes the cut-off behind it.
func Prediction(m *model.Model, class int, cutoff float64) string {
	text := "Predicted: " + Verdict(m, class)
	if !m.HasOneProbability() {
		return text
	}
	return text + " (cut-off " + phrase.Number(100*cutoff) + "%)"
}

// Frequency puts a probability as a count of cases.
func Frequency(probability float64) string {
	switch count := math.Round(100 * probability); count {
	case 0:
		return "Fewer than 1 in 100 cases like this one."
	case 100:
		return "More than 99 in 100 cases like this one."
	default:
		return "About " + phrase.Count(count) + " in 100 cases like this one."
	}
}
