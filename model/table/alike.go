package table

import (
	"slices"
	"strings"
	"unicode"

	"logitlab/model/cell"
)

// NearDuplicates returns groups of levels that seem to mean the same, such as
// male and male., or Y and Yes, each with its commonest level first.
func (c *Column) NearDuplicates() [][]string {
	if c.Kind != Category {
		return nil
	}
	keyOf := likenessKey(c.Levels)
	groups := map[string][]int{}
	var keys []string
	for i, level := range c.Levels {
		letters := strings.Map(dropPunctuation, level)
		if !strings.ContainsFunc(letters, unicode.IsLetter) || strings.ContainsFunc(letters, unicode.IsDigit) {
			continue
		}
		key := keyOf(letters)
		groups[key] = append(groups[key], i)
		if len(groups[key]) == 2 {
			keys = append(keys, key)
		}
	}
	near := make([][]string, len(keys))
	for i, key := range keys {
		slices.SortStableFunc(groups[key], func(a, b int) int { return c.Counts[b] - c.Counts[a] })
		for _, level := range groups[key] {
			near[i] = append(near[i], c.Levels[level])
		}
	}
	return near
}

func dropPunctuation(r rune) rune {
	if strings.ContainsRune(" ._,;:!*&'\"`~^", r) {
		return -1
	}
	return r
}

// likenessKey returns the function that is the same for levels that look alike.
func likenessKey(levels []string) func(string) string {
	allAre := func(is func(string) bool) bool {
		return !slices.ContainsFunc(levels, func(level string) bool { return !is(level) })
	}
	switch {
	case allAre(cell.IsYesOrNo):
		return func(level string) string {
			if cell.IsYes(level) {
				return cell.Yes
			}
			return cell.No
		}
	case allAre(cell.IsSex):
		return func(level string) string { return strings.ToLower(level[:1]) }
	}
	return cell.WordKey
}

// The most answers that a question lists.
const mostAnswers = 40

// ListedAnswers returns the answers of a column whose cells list several, such as "1,3" or "Car; Bike".
func (c *Column) ListedAnswers() []cell.Listed {
	if c.Kind.Numeric() || c.Split {
		return nil
	}
	for _, mark := range []string{";", "|", ","} {
		answers := answersAmong(c.Levels, mark)
		if answers == nil {
			continue
		}
		listed := make([]cell.Listed, len(answers))
		for i, answer := range answers {
			listed[i] = cell.Listed{Answer: answer, Mark: mark}
		}
		return listed
	}
	return nil
}

// answersAmong asks that most parts recur in other company, which those of "Bern, BE" do not.
func answersAmong(levels []string, mark string) []string {
	uses, lists := map[string]int{}, 0
	var answers []string
	for _, level := range levels {
		parts := cell.Answers(level, mark)
		if len(parts) > 1 {
			lists++
		}
		for _, part := range parts {
			key := strings.ToLower(part)
			if uses[key] == 0 {
				answers = append(answers, part)
			}
			uses[key]++
		}
		if len(answers) > mostAnswers {
			return nil
		}
	}
	recurring := 0
	for _, count := range uses {
		if count > 1 {
			recurring++
		}
	}
	if lists == 0 || 2*recurring <= len(answers) {
		return nil
	}
	cell.SortLevels(answers)
	return answers
}
