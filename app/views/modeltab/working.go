package modeltab

import (
	"strings"

	"fyne.io/fyne/v2"

	"logitlab/model"
	"logitlab/widgets"
)

// showWorking fills a column with the steps of a prediction.
func showWorking(column *fyne.Container, steps []model.WorkingStep) {
	column.Objects = nil
	for _, step := range steps {
		title := widgets.NewHeading(step.Title)
		title.Points = 12
		title.Lines = 3
		parts := widgets.Tight(title)
		if step.Rows != nil {
			parts.Objects = append(parts.Objects, widgets.NewLedger(step.Rows))
		}
		if step.Lines != nil {
			words := widgets.NewNote(strings.Join(step.Lines, "\n"))
			words.Tone = widgets.Ink
			parts.Objects = append(parts.Objects, words)
		}
		column.Objects = append(column.Objects, parts)
	}
	column.Refresh()
}
