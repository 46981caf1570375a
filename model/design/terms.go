package design

import (
	"fmt"
	"slices"

	"logitlab/model/phrase"
)

// MaxWeights is the most weights that a model may have. Fitting needs their square in memory several times over.
const MaxWeights = 5000

// TermsOf returns each factor by itself, then all products of those that are not coded
// up to the degree, then the interactions and the products that they contain.
func TermsOf(factors []*Factor, degree int, interactions []Term) ([]Term, error) {
	var terms, products []Term
	var numbers []*Factor
	for _, factor := range factors {
		terms = append(terms, Term{factor})
		if !factor.IsCoded() {
			numbers = append(numbers, factor)
			products = append(products, Term{factor})
		}
	}
	for power := 2; power <= degree && len(products) > 0; power++ {
		var next []Term
		for _, product := range products {
			for _, factor := range numbers[slices.Index(numbers, product[len(product)-1]):] {
				next = append(next, append(slices.Clone(product), factor))
			}
			if len(terms)+len(next) > MaxWeights {
				return nil, tooManyTerms(degree, len(numbers))
			}
		}
		terms = append(terms, next...)
		products = next
	}
	for _, interaction := range interactions {
		terms = withInteraction(terms, interaction)
	}
	return terms, nil
}

func tooManyTerms(degree, numbers int) error {
	return fmt.Errorf("degree %d on %s makes more than the limit of %s; lower the degree or use fewer features",
		degree, phrase.Counted(numbers, "number"), phrase.Counted(MaxWeights, "term"))
}

func withInteraction(terms []Term, interaction Term) []Term {
	isSame := func(term Term) bool { return len(term) == len(interaction) && term.Contains(interaction) }
	if slices.ContainsFunc(terms, isSame) {
		return terms
	}
	for skip := len(interaction) - 1; skip >= 0; skip-- {
		terms = withInteraction(terms, interaction.without(skip))
	}
	return append(terms, interaction)
}
