package app

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/table"
	"logitlab/widgets"
)

// weightsDialog takes a model as given weights, such as a published equation.
type weightsDialog struct {
	intercept, negative, positive *widgets.Field
	// rows holds each feature's name, weight, and the two ends of its range.
	rows [][4]*widgets.Field
	list *fyne.Container
}

var weightShares = []float32{2, 1, 1, 1}

func (w *Window) askWeights() {
	v := &weightsDialog{intercept: widgets.NewField("0", nil), negative: widgets.NewField("no", nil), positive: widgets.NewField("yes", nil), list: widgets.Column(nil)}
	if m := w.Work.Model(); m != nil && m.Training == nil {
		v.fillFrom(m)
	}
	for len(v.rows) < 3 {
		v.addRow()
	}
	scroll := widgets.Scrolling(v.list)
	add := widgets.NewQuietButton("Add a feature", theme.ContentAddIcon(), func() {
		v.addRow()
		widgets.Arrange(scroll)
		scroll.ScrollToBottom()
		w.Canvas().Focus(v.rows[len(v.rows)-1][0])
	})
	w.showDialog("Type in given weights", 560, widgets.Column([]float32{0, 0, 0, 1},
		widgets.NewNote("Score = intercept + weight × value, summed over the features. A range says where to draw a feature. Name features as a table's columns to draw and score its rows."),
		widgets.Row([]float32{1, 1, 1}, widgets.Above("Class to predict", v.positive), widgets.Above("The other class", v.negative), widgets.Above("Intercept", v.intercept)),
		widgets.Row(weightShares, widgets.NewLabel("Feature"), widgets.NewLabel("Weight"), widgets.NewLabel("Range from"), widgets.NewLabel("to")),
		widgets.Sized(0, 170, scroll), widgets.Row(nil, add)), cancel, choice{"Use these weights", func() error {
		m, err := v.define()
		if err == nil {
			w.Work.Define(m)
		}
		return err
	}})
	w.Canvas().Focus(v.positive)
}

func (v *weightsDialog) addRow(texts ...string) {
	var row [4]*widgets.Field
	for i, hint := range []string{"name", "", "optional", "optional"} {
		if row[i] = widgets.NewField(hint, nil); texts != nil {
			row[i].Set(texts[i])
		}
	}
	v.rows = append(v.rows, row)
	v.list.Add(widgets.Row(weightShares, row[0], row[1], row[2], row[3]))
}

func (v *weightsDialog) fillFrom(m *model.Model) {
	v.negative.Set(m.Classes[0])
	v.positive.Set(m.Classes[1])
	for _, c := range m.Coefficients() {
		if c.Term < 0 {
			v.intercept.Set(phrase.Exact(c.Estimate))
		} else {
			input := m.Inputs[m.Terms[c.Term][0].Input]
			v.addRow(input.Name, phrase.Exact(c.Estimate), phrase.Exact(input.Min), phrase.Exact(input.Max))
		}
	}
}

func textOf(field *widgets.Field) string {
	if text := strings.TrimSpace(field.Text); text != "" {
		return text
	}
	return field.PlaceHolder
}

func (v *weightsDialog) define() (*model.Model, error) {
	intercept, err := table.Number.Parse(textOf(v.intercept))
	if err != nil {
		return nil, fmt.Errorf("the intercept: %w", err)
	}
	var weights []model.GivenWeight
	for _, row := range v.rows {
		if !slices.ContainsFunc(row[:], func(field *widgets.Field) bool { return field.Text != "" }) {
			continue
		}
		given := model.GivenWeight{Name: row[0].Text}
		for i, number := range []*float64{&given.Weight, &given.From, &given.To} {
			if text := row[i+1].Text; i == 0 || strings.TrimSpace(text) != "" {
				if *number, err = table.Number.Parse(text); err != nil {
					return nil, fmt.Errorf("the %s of %s: %w", []string{"weight", "range", "range"}[i], given.Name, err)
				}
			}
		}
		weights = append(weights, given)
	}
	return model.Define(intercept, weights, []string{textOf(v.negative), textOf(v.positive)})
}
