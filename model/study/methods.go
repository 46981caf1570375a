package study

import (
	"fmt"
	"slices"
	"strings"

	"logitlab/model"
	"logitlab/model/describe"
	"logitlab/model/design"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
)

// Setting is what a methods paragraph tells besides the study.
type Setting struct {
	Program string
	Steps   []prepare.Step
	// Table1 is nil where the rows are not at hand.
	Table1 *describe.Characteristics
	Cutoff float64
	// Tuned tells that the cut-off was chosen from the model's own rows.
	Tuned bool
}

// Methods returns the paragraphs of a paper's methods: on the data, on the model, and on its performance.
func (s *Study) Methods(setting Setting) []string {
	if s.Model.Training == nil {
		return []string{
			"Probabilities were computed from a logistic equation with given weights, using " + setting.Program + ".",
		}
	}
	m := midSentence(s.Model)
	data := slices.Concat(selection(m, setting.Steps), weighting(m), []string{outcome(m, setting.Table1)})
	if setting.Table1 != nil {
		data = append(data, setting.Table1.Methods()...)
	}
	fit := slices.Concat([]string{s.fitting(m)}, adjustments(m), predictors(m), s.EffectMethods(), s.inference())
	performance := s.ValidationMethods()
	if m.HasOneProbability() {
		performance = append(performance, classification(setting))
	}
	performance = append(performance, "All analyses were performed using "+setting.Program+".")
	return []string{strings.Join(data, " "), strings.Join(fit, " "), strings.Join(performance, " ")}
}

// midSentence returns a model whose labels are as they stand inside a sentence.
func midSentence(m *model.Model) *model.Model {
	told := *m
	told.TargetLabel = phrase.MidSentence(m.TargetLabel)
	told.Inputs = slices.Clone(m.Inputs)
	for i, in := range told.Inputs {
		told.Inputs[i].Label = phrase.MidSentence(in.Label)
	}
	return &told
}

func (s *Study) fitting(m *model.Model) string {
	name := strings.ToLower(m.Traits().Name) + " logistic regression model"
	if m.Traits().ScorePerClass {
		name += ", with " + m.ClassName(0) + " as the reference category,"
	}
	if m.Method == model.Penalised {
		return "We fitted a " + name + " with " + s.Method() + "."
	}
	return "We fitted a " + name + " by " + s.Method() + "."
}

// adjustments tells, a sentence each, how the fit differs from a plain one of the rows as they stand.
func adjustments(m *model.Model) (text []string) {
	if m.Training.Separation != nil && m.Method != model.MaximumLikelihood && m.Method != model.GradientDescent {
		text = append(text, "The penalty was applied because the classes were separated.")
	}
	if m.Training.TermsOutnumberRows {
		text = append(text, "The penalty was applied because there were more terms than rows.")
	}
	if filled := m.Training.Filled; len(filled) > 0 {
		text = append(text, "Missing values of "+columnCounts(filled, "and")+" were filled in: numbers by the median, "+
			"and categories by a level of their own or, where they were very few, by the commonest level.")
	}
	if dropped, _ := m.Redundant(); dropped != nil {
		text = append(text, "Redundant terms were dropped: "+series(dropped, "and")+".")
	}
	return text
}

// predictors names the features, then the shapes that they take, then their products.
func predictors(m *model.Model) []string {
	var single, shapes, powers, products []string
	for _, term := range m.Terms {
		isPower := !slices.ContainsFunc(term, func(f *design.Factor) bool { return f != term[0] })
		switch {
		case len(term) == 1:
			single = append(single, predictor(m, term))
			shapes = append(shapes, shape(&m.Inputs[term[0].Input], term[0].Basis)...)
		case isPower:
			powers = append(powers, m.Readable(term, nil))
		default:
			products = append(products, m.Readable(term, nil))
		}
	}
	text := []string{agreeing(single, "The predictor was %s.", "The predictors were %s.")}
	if single == nil {
		text = []string{"The model had no predictors."}
	}
	text = append(text, shapes...)
	if powers != nil {
		text = append(text, agreeing(powers,
			"The model also included the polynomial term %s.", "The model also included the polynomial terms %s."))
	}
	if products != nil {
		text = append(text, agreeing(products,
			"We included the interaction %s.", "We included the interactions %s."))
	}
	return text
}

func predictor(m *model.Model, term design.Term) string {
	basis, coded := term[0].Basis.(design.CodeBasis)
	if !coded {
		return m.Caption(term, nil)
	}
	in := &m.Inputs[term[0].Input]
	return in.Title() + " (reference: " + basis.Part(in, basis.Reference(in)) + ")"
}

// shape tells, in a sentence or none, what the name of an input's term does not.
func shape(in *design.Input, basis design.Basis) []string {
	switch b := basis.(type) {
	case design.Spline:
		return []string{splining(in, b)}
	case design.Bins:
		return []string{binning(in, b)}
	}
	if in.IsCategory() && slices.Contains(in.Levels, design.OtherLabel) {
		return []string{"Rare levels of " + in.Title() + " were pooled."}
	}
	return nil
}

func splining(in *design.Input, spline design.Spline) string {
	knots := make([]string, len(spline.Knots))
	for i, knot := range spline.Knots {
		knots[i] = in.Format(in.Rounded(knot))
	}
	places := strings.TrimSpace(series(knots, "and") + " " + in.Unit)
	return "We modelled " + in.Title() + " by a restricted cubic spline with knots at " + places + "."
}

func binning(in *design.Input, bins design.Bins) string {
	parts := make([]string, bins.Width(in))
	for code := range parts {
		parts[code] = bins.Part(in, code)
	}
	text := "We grouped " + in.Caption() + " as " + strings.Join(parts, "; ")
	if bins.FromTarget {
		text += ", at cut-points chosen from the outcome"
	}
	return text + "."
}

// inference says what kind the intervals and p-values are, or why there are none.
func (s *Study) inference() []string {
	m := s.Model
	text := "We report 95% Wald confidence intervals and two-sided p-values"
	switch {
	case m.Training.Lambda > 0:
		return []string{"Since the estimates are penalised, no confidence intervals or p-values are reported."}
	case m.Covariance == nil:
		return []string{s.Caveat()}
	case s.Sandwich:
		text += ", from sandwich standard errors that allow for the sampling weights"
	case s.Profiled:
		text = "We report 95% profile-likelihood confidence intervals and penalised likelihood-ratio p-values"
	}
	if len(m.Training.Filled) > 0 {
		text += "; the intervals are too narrow, since filled-in values were treated as if they had been measured"
	}
	return []string{text + "."}
}

func classification(setting Setting) string {
	text := "For classification, a predicted probability of " + phrase.Number(setting.Cutoff) +
		" or more counted as predicting an event"
	if setting.Tuned {
		text += "; this threshold was chosen on the same data, so the figures at it are optimistic"
	}
	return text + "."
}

// agreeing puts a list into the wording for one item, or that for several.
func agreeing(items []string, one, several string) string {
	if len(items) == 1 {
		return fmt.Sprintf(one, items[0])
	}
	return fmt.Sprintf(several, series(items, "and"))
}

// series is phrase.List for a paper, which names far more items before it counts the rest.
func series(items []string, conjunction string) string {
	const most = 50
	if len(items) > most+1 {
		items = append(items[:most:most], phrase.Count(len(items)-most)+" more")
	}
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}
