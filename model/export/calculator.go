package export

import (
	"fmt"
	html "html/template"
	"io"
	"strconv"
	"strings"

	"logitlab/model/phrase"
	"logitlab/model/store"
	"logitlab/model/table"
)

// javascript writes the body of a function of the inputs x and the weights w. It holds no users' text.
type javascript struct {
	*store.Document
	body strings.Builder
}

// calculatorModel is what calculator.js knows as Model.
type calculatorModel struct {
	Fields     []calculatorField `json:"fields"`
	Classes    []string          `json:"classes"`
	Weights    []float64         `json:"weights"`
	Covariance []float64         `json:"covariance"`
}

type calculatorField struct {
	Name     string     `json:"name"`
	Kind     table.Kind `json:"kind"`
	Levels   []string   `json:"levels"`
	Typical  string     `json:"typical"`
	YesNo    bool       `json:"yesNo"`
	Fill     *float64   `json:"fill"`
	FillText string     `json:"fillText"`
	Missing  []float64  `json:"missing"`
	Range    []float64  `json:"range"`
}

// maxIntervalWeights keeps the page small and quick; a larger model's calculator gives no interval.
const maxIntervalWeights = 400

func writeCalculator(out io.Writer, d *store.Document) error {
	m, j := d.Model, &javascript{Document: d}
	a := describe(m, j)
	data := calculatorModel{Weights: m.Weights}
	if m.HasOneProbability() && len(m.Weights) <= maxIntervalWeights {
		data.Covariance = m.Covariance
	}
	for class := range m.Classes {
		data.Classes = append(data.Classes, m.ClassName(class))
	}
	for _, r := range readingsOf(m.Schema) {
		field := calculatorField{
			Name:    r.Caption(),
			Kind:    r.Kind,
			Levels:  r.Levels,
			Typical: r.Format(r.Typical()),
			Fill:    r.Fill,
			Missing: r.missingNumbers,
		}
		if m.Training != nil && r.Kind == table.Number {
			field.Range = []float64{r.Min, r.Max}
			field.YesNo = r.Whole && r.Min == 0 && r.Max == 1
		}
		if r.Fill != nil {
			field.FillText = r.Format(*r.Fill)
		}
		data.Fields = append(data.Fields, field)
	}
	compute := fmt.Sprintf("(x, w) => {\n%s  return { score: %s, probability: %s, prediction: %s, shares: [%s] };\n}",
		j.body.String(), a.scores[0], a.values[0], a.values[1], strings.Join(a.values[2:], ", "))
	page, err := html.New("").Parse(template("calculator.html"))
	if err != nil {
		return err
	}
	return page.Execute(out, map[string]any{"Title": d.Study().Title(), "Program": d.Program, "About": aboutCalculator(d), "Model": data,
		"Compute": html.JS(compute), "Script": html.JS(template("calculator.js")), "Style": html.CSS(template("calculator.css"))})
}

func aboutCalculator(d *store.Document) string {
	var parts []string
	if training := d.Model.Training; training != nil {
		parts = append(parts, "A logistic regression fitted to "+phrase.Counted(training.RowsUsed, "row")+".")
	}
	if held := d.Results.OnHeldOut; held != nil {
		parts = append(parts, "Its AUC by "+held.Basis+" is "+held.AUC.Fixed(2)+".")
	}
	if d.Model.HasOneProbability() {
		parts = append(parts, "It predicts "+d.Model.ClassName(1)+" from a probability of "+phrase.Number(100*d.Cutoff)+"% up.")
	}
	return strings.Join(parts, " ")
}

func (j *javascript) define(names, values []string) []string {
	for i, value := range values {
		fmt.Fprintf(&j.body, "  const %s = %s;\n", names[i], strings.ReplaceAll(value, plus, "\n    + "))
	}
	return names
}

func (j *javascript) number(input int) string { return fmt.Sprintf("x[%d]", input) }

func (j *javascript) weight(position int) string { return fmt.Sprintf("w[%d]", position) }

func (j *javascript) levelWeight(first int, categories []int) string {
	offset, _ := levelOffset(j.Model, categories, j.number)
	return fmt.Sprintf("w[%d + %s]", first, offset)
}

func (j *javascript) constant(value float64) string { return literal(value) }

func (j *javascript) cutoff() string { return literal(j.Cutoff) }

func (j *javascript) class(position int) string { return strconv.Itoa(position) }

func (j *javascript) exp(argument string) string { return "Math.exp(" + argument + ")" }

func (j *javascript) log(argument string) string {
	return fmt.Sprintf("(%[1]s > 0 ? Math.log(%[1]s) : NaN)", argument)
}

func (j *javascript) greatest(values []string) string {
	return "Math.max(" + strings.Join(values, ", ") + ")"
}

func (j *javascript) firstMet(tests, results []string) (text string) {
	for i, test := range tests {
		text += test + " ? " + results[i] + " : "
	}
	return text + "-1"
}
