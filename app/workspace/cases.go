package workspace

import (
	"maps"
	"slices"
	"strconv"

	"logitlab/model"
	"logitlab/model/explain"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
)

// Values holds a form's answers by the names of its questions, so that they outlive the model that they were for.
type Values map[string]string

// For returns the case that a model makes of the answers.
func (v Values) For(m *model.Model) model.Case { return m.NewForm().Read(v).Case }

func (w *Workspace) entry() model.Entry { return w.Model().NewForm().Read(w.Typed) }

// SetValues replaces the form's answers. With none, it is as it was at the start.
func (w *Workspace) SetValues(values Values) {
	w.Typed = values
	w.OnChange()
}

// SetCase fills the form so that it gives a case of the current model.
func (w *Workspace) SetCase(c model.Case) { w.SetValues(w.entry().Toward(c).Answers()) }

// SetValue changes the answer to one question.
func (w *Workspace) SetValue(question, text string) {
	typed := Values{}
	maps.Copy(typed, w.Typed)
	typed[question] = text
	w.SetValues(typed)
}

// SetCaseToRow fills the form from a row of the table, and names the questions that the row cannot answer.
func (w *Workspace) SetCaseToRow(row int) (lacking []string) {
	answers, lacking := w.Model().NewForm().AnswersIn(w.Table, row)
	w.SetValues(answers)
	return lacking
}

// Keep sets the form's case aside, to compare with others.
func (w *Workspace) Keep() {
	w.Kept = append(w.Kept, w.entry().Answers())
	w.OnChange()
}

// Forget removes a kept case.
func (w *Workspace) Forget(position int) {
	w.Kept = slices.Delete(slices.Clone(w.Kept), position, position+1)
	w.OnChange()
}

// KeptTable lists the kept cases with the current model's answers.
func (w *Workspace) KeptTable() *sheet.Table {
	form := w.Model().NewForm()
	t := sheet.NewTable("Kept cases", "Case", "Prediction", "Probability", "Of", "95% from", "95% to")
	for i := range form.Questions {
		t.Header = append(t.Header, form.Questions[i].Name)
	}
	for number, kept := range w.Kept {
		entry := form.Read(kept)
		row := append([]sheet.Cell{sheet.Text(strconv.Itoa(number + 1))}, w.answerCells(entry)...)
		for i := range form.Questions {
			cell := sheet.Text(entry.Text(i))
			cell.Numeric = form.Questions[i].Kind.Numeric()
			row = append(row, cell)
		}
		t.Add(row...)
	}
	return t.WithoutEmptyColumns()
}

// answerCells holds the prediction, a probability with its class, and the interval.
func (w *Workspace) answerCells(entry model.Entry) []sheet.Cell {
	cells := make([]sheet.Cell, 5)
	answer := explain.OfEntry(entry, w.Settings.Cutoff)
	if !answer.Usable() {
		return cells
	}
	probability := func(p float64) sheet.Cell { return sheet.Number(model.Figure(p), phrase.Probability(p)) }
	cells[0] = sheet.Text(entry.Model.Classes[answer.Predicted])
	cells[1] = probability(answer.Probability)
	cells[2] = sheet.Text(entry.Model.Classes[answer.Named])
	if low, high, ok := answer.Interval(); ok {
		cells[3] = probability(low)
		cells[4] = probability(high)
	}
	return cells
}
