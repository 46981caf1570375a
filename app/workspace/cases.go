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

// Values is a case by the names of its inputs, so that it outlives the model that it was typed for.
type Values map[string]string

// For returns the case for a model, with typical values for any that it lacks.
func (v Values) For(m *model.Model) model.Case {
	values := m.Typical()
	for i := range m.Inputs {
		input := &m.Inputs[i]
		if text, typed := v[input.Name]; !typed {
			continue
		} else if level := slices.Index(input.Levels, text); level >= 0 {
			values[i] = float64(level)
		} else if number, err := input.Kind.Parse(text); err == nil && !input.IsCategory() {
			values[i] = number
		} else if input.OtherLevel != nil {
			values[i] = float64(*input.OtherLevel)
		}
	}
	return values
}

func valuesOf(m *model.Model, c model.Case) Values {
	values := Values{}
	for i, value := range c {
		values[m.Inputs[i].Name] = m.Inputs[i].Format(value)
	}
	return values
}

// SetCase fills the form with a case of the current model. A nil case restores the typical values.
func (w *Workspace) SetCase(c model.Case) {
	w.Typed = valuesOf(w.Model(), c)
	w.OnChange()
}

// SetValue changes one input of the form.
func (w *Workspace) SetValue(input int, value float64) {
	typed, in := Values{}, &w.Model().Inputs[input]
	maps.Copy(typed, w.Typed)
	typed[in.Name], w.Typed = in.Format(value), typed
	w.OnChange()
}

// SetCaseToRow fills the form from a row of the table, and names the inputs for which that row has no usable value.
func (w *Workspace) SetCaseToRow(row int) (lacking []string) {
	values, lacking := w.Model().CaseOfRow(w.Table, row)
	w.SetCase(values)
	return lacking
}

// Keep sets the form's case aside, to compare with others.
func (w *Workspace) Keep() {
	w.Kept = append(w.Kept, valuesOf(w.Model(), w.Typed.For(w.Model())))
	w.OnChange()
}

// Forget removes a kept case.
func (w *Workspace) Forget(position int) {
	w.Kept = slices.Delete(slices.Clone(w.Kept), position, position+1)
	w.OnChange()
}

// KeptTable lists the kept cases with the current model's answers.
func (w *Workspace) KeptTable() *sheet.Table {
	m := w.Model()
	t := sheet.NewTable("Kept cases", "Case", "Prediction", "Probability", "Of", "95% from", "95% to")
	for _, input := range m.Inputs {
		t.Header = append(t.Header, input.Name)
	}
	probability := func(p float64) sheet.Cell { return sheet.Number(model.Figure(p), phrase.Probability(p)) }
	for i, kept := range w.Kept {
		answer := explain.Of(m, kept.For(m), w.Settings.Cutoff)
		row := []sheet.Cell{sheet.Text(strconv.Itoa(i + 1)), sheet.Text(m.Classes[answer.Predicted]), probability(answer.Probability), sheet.Text(m.Classes[answer.Named]), {}, {}}
		if low, high, ok := answer.Interval(); ok {
			row[4], row[5] = probability(low), probability(high)
		}
		for input, value := range answer.Case {
			cell := sheet.Text(m.Inputs[input].Format(value))
			cell.Numeric = !m.Inputs[input].IsCategory()
			row = append(row, cell)
		}
		t.Add(row...)
	}
	return t.WithoutEmptyColumns()
}
