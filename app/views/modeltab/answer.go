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
	lead, probability, class, interval, verdict *widgets.Text
	gauge                                       *widgets.Bar
	// notice says why there is no answer, or why it is less sure, or else what the probability means.
	notice *widgets.Text
}

func newAnswerBox() *answerBox {
	b := &answerBox{
		lead:        widgets.NewText(""),
		probability: widgets.NewHeading(""),
		class:       widgets.NewHeading(""),
		interval:    widgets.NewText(""),
		verdict:     widgets.NewText(""),
		gauge:       widgets.NewBar(),
		notice:      widgets.NewNote(""),
	}
	b.lead.Lines = 3
	b.probability.Points = 26
	b.probability.Whole = true
	b.class.Points = 15
	b.interval.Points = 12
	b.interval.Tone = widgets.Muted
	b.verdict.Points = 12
	b.notice.Lines = 3
	headline := widgets.Row(ui.SecondGrows, b.probability, b.class)
	b.Root = widgets.Tight(b.lead, headline, b.gauge, b.interval, b.verdict, widgets.Sized(0, 48, b.notice))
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
	if problem := a.Entry().Problem; problem != nil {
		b.showProblem(phrase.Sentence(problem))
		return
	}
	if !a.Usable() {
		b.showProblem("These values are too large to work with.")
		return
	}
	m, tone := a.Model, widgets.ClassTone(a.Named)
	b.lead.Set("The " + explain.Chance(m, a.Named))
	b.probability.SetToned(phrase.Probability(a.Probability), tone)
	b.class.Set(explain.Verdict(m, a.Named))
	low, high, hasInterval := a.Interval()
	if hasInterval {
		b.interval.Set("95% interval " + phrase.Probability(low) + " to " + phrase.Probability(high))
	} else {
		b.interval.Set("")
		high = 0
	}
	if text := caution(a, cloud); text != "" {
		b.notice.SetToned("Less sure. "+text, widgets.Warning)
	} else {
		b.notice.SetToned(explain.Frequency(a.Probability), widgets.Muted)
	}
	if !m.HasOneProbability() {
		b.showClasses(a)
		return
	}
	b.verdict.Set(explain.Prediction(m, a.Predicted, a.Cutoff))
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

func caution(a explain.Answer, cloud *explain.Cloud) string {
	if cautions := a.Entry().Cautions(); cautions != nil {
		return cautions[0]
	}
	if a.Model.Training != nil && cloud.IsUnusual(a.Case) {
		return "No training row is like this combination of values."
	}
	return ""
}
