package modeltab

import (
	"cmp"
	"slices"
	"strings"

	"logitlab/app/ui"
	"logitlab/model/explain"
	"logitlab/model/phrase"
	"logitlab/widgets"
)

// answerBox is the form's answer. Its height never changes, so that the fields below stay under the pointer.
type answerBox struct {
	ui.Pane
	probability, class, interval, verdict *widgets.Text
	gauge                                 *widgets.Bar
	// notice warns of values outside the training data. The form places it.
	notice *widgets.Text
}

func newAnswerBox() *answerBox {
	b := &answerBox{
		probability: widgets.NewHeading(""),
		class:       widgets.NewHeading(""),
		interval:    widgets.NewText(""),
		verdict:     widgets.NewText(""),
		gauge:       widgets.NewBar(),
		notice:      widgets.NewNote(""),
	}
	b.probability.Points = 26
	b.probability.Whole = true
	b.class.Points = 15
	b.interval.Points = 12
	b.interval.Tone = widgets.Muted
	b.notice.Lines = 3
	b.Root = widgets.Tight(widgets.Row(ui.SecondGrows, b.probability, b.class), b.gauge, b.interval, b.verdict)
	return b
}

func (b *answerBox) showProblem(text string) {
	b.probability.SetToned(phrase.None, widgets.Muted)
	b.class.Set("")
	b.interval.Set("")
	b.verdict.Set("No prediction yet")
	b.gauge.Set(widgets.NoTick)
	b.notice.SetToned(text, widgets.Error)
}

func (b *answerBox) show(a explain.Answer, cloud *explain.Cloud) {
	if !a.Usable() {
		b.showProblem("These values are too large to work with.")
		return
	}
	m, tone := a.Model, widgets.ClassTone(a.Named)
	b.probability.SetToned(phrase.Probability(a.Probability), tone)
	b.class.Set(m.ClassName(a.Named))
	low, high, hasInterval := a.Interval()
	if hasInterval {
		b.interval.Set("95% interval " + phrase.Probability(low) + " to " + phrase.Probability(high))
	} else {
		b.interval.Set("")
		high = 0
	}
	b.notice.SetToned(outside(a, cloud), widgets.Warning)
	if !m.HasOneProbability() {
		b.showClasses(a)
		return
	}
	b.verdict.Set("Predicted: " + m.ClassName(a.Predicted) + " (cut-off " + phrase.Number(a.Cutoff) + ")")
	b.gauge.Set(a.Cutoff, widgets.Span{To: high, Tone: tone, Faint: true}, widgets.Span{To: a.Probability, Tone: tone})
}

// showClasses shares the gauge out among the classes, and names the runners-up.
func (b *answerBox) showClasses(a explain.Answer) {
	var spans []widgets.Span
	var others []int
	total := 0.0
	for class := range a.Model.Classes {
		spans = append(spans, widgets.Span{From: total, To: total + a.Of(class), Tone: widgets.ClassTone(class)})
		total += a.Of(class)
		if class != a.Predicted {
			others = append(others, class)
		}
	}
	slices.SortStableFunc(others, func(x, y int) int { return cmp.Compare(a.Of(y), a.Of(x)) })
	var parts []string
	for _, class := range others[:min(len(others), 2)] {
		parts = append(parts, a.Model.Classes[class]+" ("+phrase.Probability(a.Of(class))+")")
	}
	b.gauge.Set(widgets.NoTick, spans...)
	b.verdict.Set("Next: " + strings.Join(parts, ", "))
}

func outside(a explain.Answer, cloud *explain.Cloud) string {
	for input, value := range a.Case {
		if notice := explain.Outside(a.Model, input, value); notice != "" {
			return notice
		}
	}
	if cloud != nil && a.Model.Training != nil && cloud.IsUnusual(a.Case) {
		return "No training row is like this combination of values, so the answer is less sure."
	}
	return ""
}
