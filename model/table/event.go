package table

import (
	"maps"
	"slices"
	"strings"

	"logitlab/model/cell"
)

// Event returns which of two of the column's classes, in its own order, people expect to be predicted.
// Where their names do not tell, the spellings that they were named for may. Otherwise it is the later.
func (c *Column) Event(classes []string) string {
	first, second := classes[0], classes[len(classes)-1]
	lead := eventLead(first, second)
	if lead == 0 && c.named {
		lead = eventLead(c.Lineage.SpellingOf(first), c.Lineage.SpellingOf(second))
	}
	if lead > 0 {
		return first
	}
	return second
}

// SpellingOf returns how the file spells a level: the one that it was named for, or the first of those merged in it.
func (l *Lineage) SpellingOf(level string) string {
	names := slices.Collect(maps.Values(l.Merged))
	var spellings []string
	for spelling, name := range l.Merged {
		if name == level && spelling != "" {
			spellings = append(spellings, spelling)
		}
	}
	if spellings == nil {
		return level
	}
	// A code goes before the names that it has had since.
	cell.SortLevels(spellings)
	own := slices.IndexFunc(spellings, func(spelling string) bool { return !slices.Contains(names, spelling) })
	return spellings[max(0, own)]
}

// eventLead is positive if the first label sounds more like the event, negative if the second does, and else 0.
func eventLead(first, second string) int {
	switch {
	case negates(second, first):
		return 1
	case negates(first, second):
		return -1
	}
	return eventSense(first) - eventSense(second)
}

var (
	eventWords = cell.WordSet(
		"case,cases,abnormal,agree,event,present,dead,died,deceased,death,disease,diseased,sick,ill,infected",
		"affected,malignant,fraud,fraudulent,spam,default,defaulted,churn,churned,detected,reactive")
	baselineWords = cell.WordSet(
		"control,controls,normal,disagree,absent,alive,living,healthy,unaffected,benign,legit,legitimate,ham",
		"retained,stayed,censored,none")
)

func eventSense(label string) int {
	switch word := strings.ToLower(label); {
	case cell.IsYes(word) || eventWords[word]:
		return 1
	case cell.IsNo(word) || baselineWords[word]:
		return -1
	}
	return 0
}

func negates(label, other string) bool {
	prefix, found := strings.CutSuffix(strings.ToLower(label), strings.ToLower(other))
	return found && slices.Contains([]string{"not", "no", "non"}, strings.TrimRight(prefix, " -_"))
}
