package explain

import "strings"

// Working is Steps as lines of text.
func (a Answer) Working() (lines []string) {
	for _, step := range a.Steps() {
		lines = append(lines, step.Title)
		for _, row := range step.Rows {
			lines = append(lines, strings.Join(row, "  "))
		}
		lines = append(lines, step.Lines...)
	}
	return lines
}
