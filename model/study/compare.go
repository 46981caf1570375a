package study

import (
	"fmt"
	"hash/fnv"
	"math"
	"slices"
	"strconv"
	"strings"

	"logitlab/model"
	"logitlab/model/infer"
	"logitlab/model/phrase"
)

// Tried is what is kept of a model for comparing it with others. It holds no rows.
type Tried struct {
	Number int
	// Name is made of its terms. Called is the name that the user gave it, if any.
	Name, Called      string
	Rows              int
	AUC, LogLoss, AIC model.Figure
	History

	basis  string
	method model.Method
	kind   model.Kind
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
	if m.Training != nil {
		t.Rows = m.Training.RowsUsed
	}
	if s.Goodness != nil {
		t.AIC = s.AIC
		t.logLikelihood = float64(s.LogLikelihood)
	}
	if held := s.At(model.DefaultCutoff).OnHeldOut; held != nil {
		t.AUC, t.LogLoss, t.basis = held.AUC, held.LogLoss, held.Basis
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
	if m.Method != model.MaximumLikelihood {
		t.Name += ", " + t.how
	}
	return t
}

func fingerprint(fit *model.Fit) uint64 {
	seen, names := fit.Dataset.Observations, fnv.New64a()
	t, classes := fit.Dataset.Table, slices.Sorted(slices.Values(fit.Classes))
	_, _ = fmt.Fprintf(names, "%q%q%d%s", fit.Target, classes, t.RowsRead, t.Checksum) // a hash cannot fail
	sum := names.Sum64()
	// Swapping the two classes changes no figure, so classes count from the first one seen.
	canSwap := fit.HasOneProbability()
	for i, class := range seen.Classes {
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
	for _, side := range []struct {
		sign       string
		has, lacks []string
	}{{" + ", t.labels, before.labels}, {" − ", before.labels, t.labels}} {
		for _, label := range side.has {
			if len(name) < len(t.Name) && !slices.Contains(side.lacks, label) {
				name += side.sign + label
			}
		}
	}
	if t.how != before.how {
		name += ", " + t.how
	}
	if len(name) >= len(t.Name) || t.how == before.how && slices.Equal(t.labels, before.labels) {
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

// Against says how this model compares with another, or why it cannot be compared.
func (t Tried) Against(current Tried) string {
	if !t.SameRows(current) {
		return "Not comparable: other rows or target"
	}
	smaller, larger, which := t, current, "the current one"
	if t.weights > current.weights {
		smaller, larger, which = current, t, "this one"
	}
	nested := smaller.weights < larger.weights && t.kind == current.kind &&
		!slices.ContainsFunc(smaller.terms, func(term string) bool { return !slices.Contains(larger.terms, term) })
	switch {
	case nested && t.AIC.Exists() && current.AIC.Exists() && t.method != model.Firth && current.method != model.Firth:
		test := infer.LikelihoodRatio(larger.logLikelihood-smaller.logLikelihood, larger.weights-smaller.weights)
		verdict := "No clear difference"
		if test.P < 0.05 {
			verdict = phrase.Capital(which) + " fits better"
		}
		return fmt.Sprintf("%s (likelihood ratio %s, %d df, p %s)", verdict, test.Chi2.Fixed(2), test.DF, phrase.PValue(float64(test.P)))
	case t.basis != current.basis && t.basis != "" && current.basis != "":
		return "Same rows, but validated by " + t.basis
	}
	return "Same rows: compare the held-out figures"
}
