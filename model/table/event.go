package table

import (
	"slices"
	"strings"
)

// Event returns which of two of the column's classes, in its own order, people expect to be predicted.
func (c *Column) Event(classes []string) string {
	first, second := classes[0], classes[len(classes)-1]
	if IsYes(first) && !IsYes(second) || IsNo(second) && !IsNo(first) || negates(second, first) {
		return first
	}
	return second
}

func negates(label, other string) bool {
	label, other = strings.ToLower(label), strings.ToLower(other)
	prefix, found := strings.CutSuffix(label, other)
	return found && slices.Contains([]string{"not", "no", "non"}, strings.TrimRight(prefix, " -_"))
}
