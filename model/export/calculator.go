package export

import (
	"fmt"
	html "html/template"
	"io"
	"math"
	"slices"
	"strings"

	"logitlab/model"
	"logitlab/model/cell"
	"logitlab/model/explain"
	"logitlab/model/phrase"
	"logitlab/model/store"
	"logitlab/model/table"
)

// calculatorModel is what calculator.js knows as Model.
type calculatorModel struct {
	Fields     []calculatorField   `json:"fields"`
	Formulas   []calculatorFormula `json:"formulas"`
	Gaps       []model.Gap         `json:"gaps"`
	GapCaution string              `json:"gapCaution"`
	Classes    []calculatorClass   `json:"classes"`
	Weights    []float64           `json:"weights"`
	Covariance []float64           `json:"covariance"`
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
	// Free text has something sought for each of its reads, and is missing if it is one of the words.
	Sought       []*table.Sought `json:"sought"`
	MissingWords []string        `json:"missingWords"`
}

// calculatorFormula is an input that is worked out.
type calculatorFormula struct {
	At      int        `json:"at"`
	Title   string     `json:"title"`
	Unit    string     `json:"unit"`
	Kind    table.Kind `json:"kind"`
	Levels  []string   `json:"levels"`
	Range   [2]float64 `json:"range"`
	Outside string     `json:"outside"`
	Filled  string     `json:"filled"`
	Lacking string     `json:"lacking"`
}

type calculatorChoice struct {
	Text   string    `json:"text"`
	Label  string    `json:"label"`
	Values []float64 `json:"values"`
}

// maxIntervalWeights keeps the page small and quick; a larger model's calculator gives no interval.
const maxIntervalWeights = 400

func writeCalculator(out io.Writer, d *store.Document) error {
	form := d.Model.NewForm()
	j, data := &javascript{Document: d}, newCalculatorModel(d, form)
	var results []string
	for _, c := range describeFormulas(readingsOf(d.Model, form.Variables), form.Variables.Computed(), j, j.number) {
		if v := &form.Variables[c.variable]; !v.IsOperand {
			fmt.Fprintf(&j.body, "  %s = %s;\n", j.number(c.variable), c.value.name)
			results = append(results, c.result.name)
			data.Formulas = append(data.Formulas, newCalculatorFormula(v, c.variable))
		}
	}
	a := describe(d.Model, j)
	const function = "(x, w) => {\n%s  return { score: %s, probability: %s, prediction: %s,\n" +
		"    shares: [%s], results: [%s] };\n}"
	compute := fmt.Sprintf(function, j.body.String(),
		a.scores[0], a.values[0], a.values[1], strings.Join(a.values[2:], ", "), strings.Join(results, ", "))
	page, err := html.New("").Parse(template("calculator.html"))
	if err != nil {
		return err
	}
	return page.Execute(out, map[string]any{
		"Cover":   d.Cover.For(d.Model),
		"Program": d.Program,
		"About":   aboutCalculator(d),
		"Model":   data,
		"Compute": html.JS(compute),
		"Script":  html.JS(template("calculator.js")),
		"Style":   html.CSS(template("calculator.css")),
	})
}

func newCalculatorModel(d *store.Document, form *model.Form) calculatorModel {
	m := d.Model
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
		Blanks:   withBlanks(q.Blanks),
		IfBlank:  q.IfBlank,
		Positive: form.MustBePositive(q),
	}
	if q.Kind == table.Text {
		field.Hint = q.Hint()
		field.MissingWords = append(cell.MissingSpellings(), mapped(q.MissingCodes, cell.Key)...)
		for _, read := range q.Reads {
			field.Sought = append(field.Sought, form.Variables[read].Sought)
		}
		return field
	}
	for _, choice := range q.Choices {
		choice.Values = withBlanks(choice.Values)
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
		field.Outside = model.OutsideCaution(&q.Input)
	}
	return field
}

func withBlanks(values []float64) []float64 {
	values = slices.Clone(values)
	for i, value := range values {
		if math.IsNaN(value) {
			values[i] = blankOperand
		}
	}
	return values
}

func newCalculatorFormula(v *model.Variable, at int) calculatorFormula {
	f := calculatorFormula{
		At:      at,
		Title:   v.Title(),
		Unit:    v.Unit,
		Kind:    v.Kind,
		Levels:  v.Levels,
		Range:   [2]float64{v.Min, v.Max},
		Filled:  v.FilledCaution(),
		Lacking: phrase.Sentence(v.Lack()),
	}
	if !v.IsCategory() {
		f.Outside = model.OutsideCaution(v.Input)
	}
	return f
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
