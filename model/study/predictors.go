package study

import (
	"cmp"
	"slices"
	"strings"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/prepare"
)

// predictors names the features, then the shapes that they take, then their products.
func predictors(m *model.Model) []string {
	if m.Method == model.Flexible {
		return append(namePredictors(inputCaptions(m)), pairs(m)...)
	}
	var single, shapes, powers, products []string
	for _, term := range m.FittedTerms() {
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
	text := append(namePredictors(single), shapes...)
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

func namePredictors(names []string) []string {
	if len(names) == 0 {
		return nil
	}
	return []string{agreeing(names, "The predictor was %s.", "The predictors were %s.")}
}

func inputCaptions(m *model.Model) (captions []string) {
	for i, in := range m.Inputs {
		if !m.IsOffset(i) {
			captions = append(captions, in.Caption())
		}
	}
	return captions
}

// pairs names the pairs of predictors that a flexible fit kept.
func pairs(m *model.Model) []string {
	var names []string
	for _, term := range m.FittedTerms() {
		if len(term) != 2 {
			continue
		}
		inputs := term.Inputs()
		name := m.Inputs[slices.Min(inputs)].Title() + " × " + m.Inputs[slices.Max(inputs)].Title()
		if !slices.Contains(names, name) { // one pair may take several terms
			names = append(names, name)
		}
	}
	if names == nil {
		return []string{"No pair was kept."}
	}
	return []string{agreeing(names, "The pair %s was kept.", "The pairs %s were kept.")}
}

// formulas tells how each computed column was made, since a target, a filter or another formula may rest on any.
func formulas(m *model.Model, steps []prepare.Step) (text []string) {
	titles := map[int]string{prepare.FormulaStep(steps, m.Target): m.TargetTitle()}
	for _, in := range m.Inputs {
		titles[prepare.FormulaStep(steps, in.Name)] = in.Title()
	}
	for at, step := range steps {
		if step.Action == prepare.Compute {
			text = append(text, "We computed "+cmp.Or(titles[at], step.Name)+" as "+step.Formula+".")
		}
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
