package workbook

import (
	"fmt"

	"logitlab/model/phrase"
)

// notes tells of what is read otherwise than a spreadsheet would show it.
func (s *sheet) notes() []string {
	var notes []string
	if s.hiddenRows > 0 {
		notes = append(notes, hiddenNote(s.hiddenRows, "row"))
	}
	if columns := s.hiddenColumns(); columns > 0 {
		notes = append(notes, hiddenNote(columns, "column"))
	}
	if s.unsaved > 0 {
		notes = append(notes, s.unsavedNote())
	}
	return notes
}

func hiddenNote(count int, noun string) string {
	verb := "are"
	if count == 1 {
		verb = "is"
	}
	return fmt.Sprintf("%s %s hidden in the sheet, and %s read all the same.", phrase.Counted(count, noun), verb, verb)
}

// hiddenColumns counts only those that hold something.
func (s *sheet) hiddenColumns() int {
	count, until := 0, 0
	for column, used := range s.used {
		until = max(until, s.hiddenUntil[column])
		if used && column < until {
			count++
		}
	}
	return count
}

func (s *sheet) unsavedNote() string {
	const remedy = "Open the workbook in a spreadsheet program, recalculate it and save it again."
	if s.unsaved == 1 {
		return fmt.Sprintf("1 formula, in %s, has no saved value and is read as missing. %s", s.firstUnsaved, remedy)
	}
	return fmt.Sprintf("%s, the first in %s, have no saved values and are read as missing. %s",
		phrase.Counted(s.unsaved, "formula"), s.firstUnsaved, remedy)
}
