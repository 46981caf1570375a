package design

import (
	"fmt"
	"slices"

	"logitlab/model/phrase"
	"logitlab/model/table"
)

// MaxWeights is the most weights that a model may have. Fitting needs their square in memory several times over.
const MaxWeights = 5000

// TermsOf returns each column by itself, then all products of the numeric ones
// up to the degree, then the interactions and the products that they contain.
func TermsOf(columns []*table.Column, degree int, interactions []Term) ([]Term, error) {
	var terms, products []Term
	var numeric []int
	for i, column := range columns {
		if terms = append(terms, Term{i}); column.Kind.Numeric() {
			numeric, products = append(numeric, i), append(products, Term{i})
		}
	}
	for power := 2; power <= degree && len(products) > 0; power++ {
		var next []Term
		for _, product := range products {
			for _, input := range numeric[slices.Index(numeric, product[len(product)-1]):] {
				next = append(next, append(slices.Clone(product), input))
			}
			if len(terms)+len(next) > MaxWeights {
				return nil, fmt.Errorf("degree %d on %s makes more than the limit of %s; lower the degree or use fewer features",
					degree, phrase.Counted(len(numeric), "number"), phrase.Counted(MaxWeights, "term"))
			}
		}
		terms, products = append(terms, next...), next
	}
	for _, interaction := range interactions {
		terms = withInteraction(terms, interaction)
	}
	return terms, nil
}

func withInteraction(terms []Term, interaction Term) []Term {
	if slices.ContainsFunc(terms, func(term Term) bool { return len(term) == len(interaction) && term.Contains(interaction) }) {
		return terms
	}
	for skip := len(interaction) - 1; skip >= 0; skip-- {
		terms = withInteraction(terms, slices.Delete(slices.Clone(interaction), skip, skip+1))
	}
	return append(terms, interaction)
}
