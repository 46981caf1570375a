package study

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math"
	"slices"
	"strconv"
	"strings"

	"logitlab/model"
	"logitlab/model/infer"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
)

// Tried is what is kept of a model for comparing it with others. It holds no rows.
type Tried struct {
	Number int
	// Name is made of its terms. Called is the name that the user gave it, if any.
	Name, Called      string
	Rows              int
	AUC, LogLoss, AIC model.Figure
	History

	basis       string
	isCorrected bool
	method      model.Method
	kind        model.Kind
	// family is the same for two models only if one could be the other with fewer terms.
	family string
	// terms identifies each term, labels names it, and how says how the weights were found.
	terms, labels []string
	how           string
	weights       int
	logLikelihood float64
}

// Record returns what is needed to compare a study's model with others.
func (s *Study) Record() Tried {
	m, none := s.Model, model.NoFigure()
	t := Tried{AUC: none, LogLoss: none, AIC: none, History: s.History, how: s.Method()}
	t.method, t.kind, t.weights = m.Method, m.Kind, m.EstimatedWeights()
	t.family = familyOf(m)
	if m.Training != nil {
		t.Rows = m.Training.RowsUsed
	}
	if s.Goodness != nil {
		t.AIC = s.AIC
		t.logLikelihood = float64(s.LogLikelihood)
	}
	if held := s.At(model.DefaultCutoff).OnHeldOut; held != nil {
		t.AUC, t.LogLoss, t.basis = held.AUC, held.LogLoss, held.Basis
		t.isCorrected = held.Samples > 0
	}
	for _, term := range m.Terms {
		var factors []string
		for _, factor := range term {
			in := &m.Inputs[factor.Input]
			read := fmt.Sprintf("%q%q%q", in.SourceName(), in.Levels, in.MissingCodes)
			factors = append(factors, fmt.Sprintf("%s%#v", read, factor.Basis))
		}
		slices.Sort(factors)
		t.terms, t.labels = append(t.terms, strings.Join(factors, "")), append(t.labels, m.Readable(term, nil))
	}
	t.Name = strings.Join(t.labels, " + ")
	if !m.HasOneProbability() {
		t.Name = phrase.Capital(string(m.Kind)) + ": " + t.Name
	}
	if m.Method != model.MaximumLikelihood {
		t.Name += ", " + t.how
	}
	return t
}

func familyOf(m *model.Model) string {
	parts := []string{string(m.Kind)}
	if m.Traits().Ordered {
		parts = append(parts, m.Classes...)
	}
	for _, role := range model.Roles {
		parts = append(parts, m.Roles[role].Name)
	}
	return fmt.Sprintf("%q", parts)
}

func fingerprint(fit *model.Fit) uint64 {
	seen, names := fit.Dataset.Observations, fnv.New64a()
	t, classes := fit.Dataset.Table, slices.Sorted(slices.Values(fit.Classes))
	_, _ = fmt.Fprintf(names, "%q%q%d%s", fit.Target, classes, t.RowsRead, t.Checksum) // a hash cannot fail
	sum := names.Sum64()
	// Swapping the two classes changes no figure, so classes count from the first one seen.
	canSwap, places := fit.HasOneProbability(), fit.ClassPlaces()
	for i, class := range seen.Classes {
		class = places[class]
		if canSwap {
			class ^= seen.Classes[0]
		}
		row := uint64(t.RowNumber(seen.Rows.At(i)))
		sum = (sum ^ row<<8 ^ uint64(class) ^ math.Float64bits(seen.Weight(i))) * 0x9e3779b97f4a7c15
		sum ^= sum >> 29
	}
	return sum
}

// after names a model by how it differs from the one before, where that is shorter than its own name.
func (t Tried) after(before Tried) string {
	name := "No. " + strconv.Itoa(before.Number)
	addLacking := func(sign string, labels, others []string) {
		for _, label := range labels {
			if len(name) < len(t.Name) && !slices.Contains(others, label) {
				name += sign + label
			}
		}
	}
	unchanged := name
	addLacking(" + ", t.labels, before.labels)
	addLacking(" − ", before.labels, t.labels)
	if t.kind != before.kind {
		name += ", " + string(t.kind)
	}
	if t.how != before.how {
		name += ", " + t.how
	}
	if name == unchanged || len(name) >= len(t.Name) {
		return t.Name
	}
	return name
}

// SameRows reports whether two models learned the same target from the same individuals.
func (t Tried) SameRows(other Tried) bool {
	return t.Individuals == other.Individuals && t.Individuals != 0
}

func (t Tried) comparableAIC(other Tried) bool {
	return t.SameRows(other) && (t.method == model.Firth) == (other.method == model.Firth)
}

// judgement is how one model compares with another.
type judgement struct {
	words string
	// test is set for nested models.
	test *infer.Test
}

func (j judgement) brief() string {
	if j.test == nil {
		return j.words
	}
	return fmt.Sprintf("%s (p %s)", j.words, phrase.PValue(float64(j.test.P)))
}

func (j judgement) full() string {
	if j.test == nil {
		return j.words
	}
	p := phrase.PValue(float64(j.test.P))
	return fmt.Sprintf("%s (likelihood ratio %s, %d df, p %s)", j.words, j.test.Chi2.Fixed(2), j.test.DF, p)
}

// Against says how this model compares with another, or why it cannot be compared.
func (t Tried) Against(current Tried) string { return t.judge(current).full() }

func (t Tried) judge(current Tried) judgement {
	switch {
	case !t.SameRows(current):
		return judgement{words: "Not comparable: other rows or target"}
	case t.isNestedIn(current):
		return testNested(t, current, "The current one fits better")
	case current.isNestedIn(t):
		return testNested(current, t, "This one fits better")
	case t.basis != current.basis && t.basis != "" && current.basis != "":
		return judgement{words: "Same rows, but validated by " + t.basis}
	}
	return judgement{words: "Same rows: compare the held-out figures"}
}

// isNestedIn reports a plain likelihood fit that is a larger one with some terms left out.
func (t Tried) isNestedIn(larger Tried) bool {
	isPlain := func(fit Tried) bool { return fit.AIC.Exists() && fit.method != model.Firth }
	if !isPlain(t) || !isPlain(larger) || t.family != larger.family || t.weights >= larger.weights {
		return false
	}
	return !slices.ContainsFunc(t.terms, func(term string) bool { return !slices.Contains(larger.terms, term) })
}

func testNested(smaller, larger Tried, ifClear string) judgement {
	test := infer.LikelihoodRatio(larger.logLikelihood-smaller.logLikelihood, larger.weights-smaller.weights)
	if test.P < 0.05 {
		return judgement{words: ifClear, test: &test}
	}
	return judgement{words: "No clear difference", test: &test}
}

// ComparisonTable lists models side by side, each set against the current one where that is fair.
func ComparisonTable(tried []Tried, current int) *sheet.Table {
	header := []string{"No.", "Model", "Rows", "AUC", "Log-loss", "AIC", "Against the current model"}
	t := sheet.NewTable("Models tried (AUC and log-loss are held out)", header...)
	for i, other := range tried {
		name, aic, against := other.Name, other.AIC, judgement{words: "(current)"}
		if i > 0 {
			name = other.after(tried[i-1])
		}
		if i != current && current >= 0 {
			against = other.judge(tried[current])
			if !other.comparableAIC(tried[current]) {
				aic = model.NoFigure()
			}
		}
		if other.isCorrected {
			t.Title = "Models tried (AUC and log-loss are validated)"
		}
		t.Add(
			sheet.Text(strconv.Itoa(other.Number)),
			sheet.Cell{Shown: phrase.Line(cmp.Or(other.Called, name), 30), Exact: cmp.Or(other.Called, other.Name)},
			count(float64(other.Rows)),
			fixed(other.AUC, 3),
			fixed(other.LogLoss, 4),
			fixed(aic, 1),
			sheet.Cell{Shown: against.brief(), Exact: against.full()})
	}
	return t
}
