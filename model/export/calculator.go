package export

import (
	"fmt"
	html "html/template"
	"io"
	"strings"

	"logitlab/model"
	"logitlab/model/explain"
	"logitlab/model/phrase"
	"logitlab/model/store"
	"logitlab/model/table"
)

// calculatorModel is what calculator.js knows as Model.
type calculatorModel struct {
	Fields     []calculatorField `json:"fields"`
	Gaps       []model.Gap       `json:"gaps"`
	GapCaution string            `json:"gapCaution"`
	Classes    []calculatorClass `json:"classes"`
	Weights    []float64         `json:"weights"`
	Covariance []float64         `json:"covariance"`
}

type calculatorClass struct {
	Name       string `json:"name"`
	Chance     string `json:"chance"`
	Prediction string `json:"prediction"`
}

type calculatorField struct {
	Caption  string             `json:"caption"`
	Title    string             `json:"title"`
	Unit     string             `json:"unit"`
	Kind     table.Kind         `json:"kind"`
	Start    string             `json:"start"`
	Hint     string             `json:"hint"`
	Reads    []int              `json:"reads"`
	Choices  []calculatorChoice `json:"choices"`
	Blanks   []float64          `json:"blanks"`
	IfBlank  string             `json:"ifBlank"`
	Missing  [][2]float64       `json:"missing"`
	Positive bool               `json:"positive"`
	Range    []float64          `json:"range"`
	Outside  string             `json:"outside"`
}

type calculatorChoice struct {
	Text   string    `json:"text"`
	Label  string    `json:"label"`
	Values []float64 `json:"values"`
}

// maxIntervalWeights keeps the page small and quick; a larger model's calculator gives no interval.
const maxIntervalWeights = 400

func writeCalculator(out io.Writer, d *store.Document) error {
	j := &javascript{Document: d}
	a := describe(d.Model, j)
	const function = "(x, w) => {\n%s  return { score: %s, probability: %s, prediction: %s, shares: [%s] };\n}"
	compute := fmt.Sprintf(function,
		j.body.String(), a.scores[0], a.values[0], a.values[1], strings.Join(a.values[2:], ", "))
	page, err := html.New("").Parse(template("calculator.html"))
	if err != nil {
		return err
	}
	return page.Execute(out, map[string]any{
		"Cover":   d.Cover.For(d.Model),
		"Program": d.Program,
		"About":   aboutCalculator(d),
		"Model":   newCalculatorModel(d),
		"Compute": html.JS(compute),
		"Script":  html.JS(template("calculator.js")),
		"Style":   html.CSS(template("calculator.css")),
	})
}

func newCalculatorModel(d *store.Document) calculatorModel {
	m, form := d.Model, d.Model.NewForm()
	data := calculatorModel{Weights: m.Weights, Gaps: form.Gaps(), GapCaution: model.GapCaution}
	if m.HasOneProbability() && len(m.Weights) <= maxIntervalWeights {
		data.Covariance = m.Covariance
	}
	for class := range m.Classes {
		data.Classes = append(data.Classes, calculatorClass{
			Name:       m.Classes[class],
			Chance:     explain.Chance(m, class),
			Prediction: explain.Prediction(m, class, d.Cutoff),
		})
	}
	start := form.Fill(form.Start())
	for i := range form.Questions {
		field := newCalculatorField(form, &form.Questions[i])
		field.Start = start.Text(i)
		data.Fields = append(data.Fields, field)
	}
	return data
}

func newCalculatorField(form *model.Form, q *model.Question) calculatorField {
	field := calculatorField{
		Caption:  q.Caption(),
		Title:    q.Title(),
		Unit:     q.Unit,
		Kind:     q.Kind,
		Reads:    q.Reads,
		Blanks:   q.Blanks,
		IfBlank:  q.IfBlank,
		Positive: form.MustBePositive(q),
	}
	for _, choice := range q.Choices {
		field.Choices = append(field.Choices, calculatorChoice(choice))
	}
	for _, code := range q.MissingNumbers() {
		field.Missing = append(field.Missing, [2]float64{code, code})
	}
	if q.MissingRange != nil {
		field.Missing = append(field.Missing, *q.MissingRange)
	}
	if form.Model.Training != nil && q.Kind.Numeric() {
		field.Range = []float64{q.Min, q.Max}
		field.Hint = q.Hint()
		field.Outside = q.OutsideCaution()
	}
	return field
}

func aboutCalculator(d *store.Document) string {
	training := d.Model.Training
	if training == nil {
		return "A logistic regression with given weights."
	}
	text := "A logistic regression fitted to " + phrase.Counted(training.RowsUsed, "row") + "."
	if held := d.Results.OnHeldOut; held != nil {
		text += " Its AUC by " + held.Basis + " is " + held.AUC.Fixed(2) + ", where 0.5 is guessing and 1 is perfect."
	}
	return text
}
