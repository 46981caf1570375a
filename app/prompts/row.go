package prompts

import (
	"errors"

	"logitlab/app/ui"
	"logitlab/model/cell"
	"logitlab/model/phrase"
)

// RowNumber asks for a row of the open table by the number that the grid shows.
func RowNumber(kit *ui.Kit, title, verb string, use func(row int)) {
	kit.AskText(title, "Row number", "", verb, func(text string) error {
		t, number := kit.Work.Table, 0.0
		if readings := cell.ParseTyped(text); readings != nil {
			number = readings[len(readings)-1] // 1,234 is a row in the thousands
		}
		last := t.RowNumber(t.Rows - 1)
		if number < 1 || number > float64(last) {
			return errors.New("type a row number from 1 to " + phrase.Count(last))
		}
		// The dialog must close first, or the grid could not take the keyboard.
		kit.CloseTopDialog()
		use(t.RowAt(int(number)))
		return nil
	})
}
