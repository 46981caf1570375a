package prompts

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"logitlab/app/ui"
	"logitlab/model"
	"logitlab/model/cell"
	"logitlab/model/phrase"
	"logitlab/widgets"
)

// weightsForm takes a model as given weights, such as a published equation.
type weightsForm struct {
	intercept, negative, positive *widgets.Field
	rows                          []weightRow
	list                          *fyne.Container
}

// weightRow is a feature's name, its weight, and the two ends of its range.
type weightRow struct{ name, weight, from, to *widgets.Field }

var weightShares = []float32{2, 1, 1, 1}

const weightsNote = "Score = intercept + weight × value, summed over the features. A range says where to draw a " +
	"feature. Name features as a table's columns to draw and score its rows."

// Weights asks for the weights of a model that is not trained here.
func Weights(kit *ui.Kit) {
	f := &weightsForm{
		intercept: widgets.NewField("0", nil),
		negative:  widgets.NewField("no", nil),
		positive:  widgets.NewField("yes", nil),
		list:      widgets.Column(nil),
	}
	if m := kit.Work.Model(); m != nil && m.Training == nil {
		f.fillFrom(m)
	}
	for len(f.rows) < 3 {
		f.addRow()
	}
	scroll := widgets.Scrolling(f.list)
	add := widgets.NewQuietButton("Add a feature", theme.ContentAddIcon(), func() {
		row := f.addRow()
		widgets.Arrange(scroll)
		scroll.ScrollToBottom()
		kit.Focus(row.name)
	})
	classes := widgets.Row([]float32{1, 1, 1},
		widgets.Above("Class to predict", f.positive),
		widgets.Above("The other class", f.negative),
		widgets.Above("Intercept", f.intercept))
	headings := widgets.Row(weightShares)
	for _, heading := range []string{"Feature", "Weight", "Range from", "to"} {
		headings.Add(widgets.NewLabel(heading))
	}
	body := widgets.Column(ui.FourthGrows,
		widgets.NewNote(weightsNote), classes, headings, widgets.Sized(0, 170, scroll), widgets.Row(nil, add))
	use := ui.Choice{Label: "Use these weights", Action: func() error {
		m, err := f.define()
		if err == nil {
			kit.Work.Define(m)
		}
		return err
	}}
	kit.ShowDialog("Type in given weights", 560, body, ui.Cancel, use)
	kit.Focus(f.positive)
}

func (f *weightsForm) addRow() weightRow {
	row := weightRow{
		name:   widgets.NewField("name", nil),
		weight: widgets.NewField("", nil),
		from:   widgets.NewField("optional", nil),
		to:     widgets.NewField("optional", nil),
	}
	f.rows = append(f.rows, row)
	f.list.Add(widgets.Row(weightShares, row.name, row.weight, row.from, row.to))
	return row
}

func (f *weightsForm) fillFrom(m *model.Model) {
	f.negative.Set(m.Classes[0])
	f.positive.Set(m.Classes[1])
	for _, c := range m.Coefficients() {
		if c.Term < 0 {
			f.intercept.Set(phrase.Exact(c.Estimate))
			continue
		}
		input, row := m.Inputs[m.Terms[c.Term][0].Input], f.addRow()
		row.name.Set(input.Name)
		row.weight.Set(phrase.Exact(c.Estimate))
		row.from.Set(phrase.Exact(input.Min))
		row.to.Set(phrase.Exact(input.Max))
	}
}

func textOf(field *widgets.Field) string {
	return cmp.Or(strings.TrimSpace(field.Text), field.PlaceHolder)
}

func (f *weightsForm) define() (*model.Model, error) {
	intercept, err := cell.TypedNumber(textOf(f.intercept))
	if err != nil {
		return nil, fmt.Errorf("the intercept: %w", err)
	}
	var weights []model.GivenWeight
	for _, row := range f.rows {
		if row.name.Text+row.weight.Text+row.from.Text+row.to.Text == "" {
			continue
		}
		given, err := row.given()
		if err != nil {
			return nil, err
		}
		weights = append(weights, given)
	}
	return model.Define(intercept, weights, []string{textOf(f.negative), textOf(f.positive)})
}

func (r weightRow) given() (model.GivenWeight, error) {
	weight, err := cell.TypedNumber(r.weight.Text)
	if err != nil {
		return model.GivenWeight{}, fmt.Errorf("the weight of %s: %w", r.name.Text, err)
	}
	from, fromErr := cell.TypedNumber(cmp.Or(strings.TrimSpace(r.from.Text), "0"))
	to, toErr := cell.TypedNumber(cmp.Or(strings.TrimSpace(r.to.Text), "0"))
	if err := cmp.Or(fromErr, toErr); err != nil {
		return model.GivenWeight{}, fmt.Errorf("the range of %s: %w", r.name.Text, err)
	}
	return model.GivenWeight{Name: r.name.Text, Weight: weight, From: from, To: to}, nil
}
