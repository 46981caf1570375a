package model_test

import (
	"encoding/json"
	"fmt"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/diff/fd"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/kernel"
	"logitlab/model/phrase"
	"logitlab/model/testkit"
)

// eachResponse tries a model of each kind, with the prediction for one case.
func eachResponse(t *testing.T, try func(t *testing.T, m *model.Model, p *model.Predictions)) {
	data := testkit.Table(t, testkit.MadeUp(1, 300, 3, 1))
	for _, name := range []string{"plain", "multinomial", "ordinal"} {
		m := testkit.Fit(t, data, everyKind()[name]).Model
		t.Run(name, func(t *testing.T) { try(t, m, m.PredictCases(model.Case{0.5, 2, -1, 2})) })
	}
}

func scoresOf(p *model.Predictions) (scores []float64) {
	for _, column := range p.Scores {
		scores = append(scores, column[0])
	}
	return scores
}

// Expected values: central differences of the link, by gonum's fd package.
func TestAResponsesSlopesAreThoseOfItsLink(t *testing.T) {
	eachResponse(t, func(t *testing.T, m *model.Model, p *model.Predictions) {
		for class := range m.Classes {
			logOdds := func(at []float64) float64 {
				moved, scores := m.NewPredictions(1), slices.Collect(slices.Chunk(at[:m.Scores()], 1))
				m.Response().Link(moved.Probabilities, scores, at[m.Scores():])
				return kernel.Logit(moved.Probability(0, class))
			}
			at := slices.Concat(scoresOf(p), m.Thresholds())
			want := fd.Gradient(nil, logOdds, at, &fd.Settings{Formula: fd.Central})
			byScore, byThreshold := m.Response().Slopes(p, 0, class, m.Thresholds())
			for i, got := range slices.Concat(byScore, byThreshold) {
				testkit.Near(t, fmt.Sprint("class ", class, ", slope ", i), got, want[i], 1e-8)
			}
		}
	})
}

// calculator is a language whose formulas are worked out at once, as Go constants.
type calculator struct{ design.Speller }

func valueOf(formula string) float64 {
	result, err := types.Eval(token.NewFileSet(), nil, token.NoPos, formula)
	if err != nil {
		return math.NaN()
	}
	value, _ := constant.Float64Val(result.Value)
	return value
}

func (calculator) Constant(value float64) string { return fmt.Sprintf("(%.17e)", value) }

func (c calculator) Exp(argument string) string { return c.Constant(math.Exp(valueOf(argument))) }

func (calculator) Greatest(values []string) string { return "max(" + strings.Join(values, ", ") + ")" }

func (c calculator) Define(_ string, formulas ...string) (values []string) {
	for _, formula := range formulas {
		values = append(values, c.Constant(valueOf(formula)))
	}
	return values
}

func (c calculator) constants(values []float64) (written []string) {
	for _, value := range values {
		written = append(written, c.Constant(value))
	}
	return written
}

func TestAResponseSpellsWhatItPredicts(t *testing.T) {
	eachResponse(t, func(t *testing.T, m *model.Model, p *model.Predictions) {
		var c calculator
		spelt := m.Response().Spell(c, c.constants(scoresOf(p)), c.constants(m.Thresholds()))
		for k, column := range p.Probabilities {
			testkit.Near(t, "a probability", valueOf(spelt[k]), column[0], 1e-14)
		}
	})
}

func TestAResponsesWorkingEndsInItsPrediction(t *testing.T) {
	eachResponse(t, func(t *testing.T, m *model.Model, p *model.Predictions) {
		worked := model.Worked{Scores: scoresOf(p), Thresholds: m.Thresholds(), Predicted: p.Class(0, 0.5), Cutoff: 0.5}
		for class := range m.Classes {
			worked.Probabilities = append(worked.Probabilities, p.Probability(0, class))
		}
		var text string
		for _, step := range m.Response().Working(m.Outcome, worked) {
			for _, row := range step.Rows {
				text += "\n" + strings.Join(row, " ")
			}
			text += "\n" + strings.Join(step.Lines, "\n")
		}
		if !strings.Contains(text, " "+phrase.Number(worked.Probabilities[1])+"\n") {
			t.Errorf("a probability of %v is not in\n%s", worked.Probabilities[1], text)
		}
		if !strings.HasSuffix(text, " "+m.ClassName(worked.Predicted)) {
			t.Errorf("%s does not end\n%s", m.ClassName(worked.Predicted), text)
		}
	})
}

func TestCoefficientsTimesReportedValuesGiveTheScore(t *testing.T) {
	eachResponse(t, func(t *testing.T, m *model.Model, p *model.Predictions) {
		values, score := m.ReportedValues(model.Case{0.5, 2, -1, 2}), 0.0
		for _, c := range m.Coefficients() {
			if c.Score == 0 && !c.IsThreshold() {
				score += c.Estimate * values[c.Slot]
			}
		}
		testkit.Near(t, "the score", score, p.Scores[0][0]+m.ScoreShift(), 1e-12)
	})
}

func TestAFigureThatDoesNotExistIsNullOrBlank(t *testing.T) {
	text, err := json.Marshal([]model.Figure{0.123456, model.NoFigure(), model.Figure(math.Inf(1))})
	testkit.Check(t, err)
	var back []model.Figure
	testkit.Check(t, json.Unmarshal(text, &back))
	blank, err := back[1].MarshalCSV()
	testkit.Check(t, err)
	got := fmt.Sprint(string(text), back[0], " ", back[0].Exact(), " ", back[0].Fixed(2), " ", back[0].Percent(), blank)
	if want := "[0.123456,null,null]0.1235 0.123456 0.12 12.3%"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAHoldOutTakesItsShareOfEachClass(t *testing.T) {
	all := design.Observations{Rows: design.Rows{To: 3}, Classes: []int32{0, 0, 1}, Weights: []float64{900, 5100, 40}}
	fold := model.HoldOut(all, 2, 0.25, 1)[0]
	held, rest := fold.HeldOut(), fold.Rest()
	if got := fmt.Sprint(held.ClassTotals(2), rest.ClassTotals(2)); got != "[1500 10] [4500 30]" {
		t.Errorf("the classes are split into %s", got)
	}
	testkit.Near(t, "the share of the first row", held.Weights[0]/900, 0.25, 0.05)
}
