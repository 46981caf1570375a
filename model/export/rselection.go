package export

import (
	"context"
	"strings"

	"logitlab/model"
)

// writeCandidates writes the features that the model had to choose from, and any selection among them.
func (r *rWriter) writeCandidates(ctx context.Context) (err error) {
	if !r.Model.WasSelected() {
		r.writeFeatures(r.Model)
		return nil
	}
	candidates := &model.Model{Outcome: r.Model.Outcome, Roles: r.Model.Roles}
	candidates.Training = &model.Training{Usage: r.Model.Training.Usage}
	if candidates.Schema, err = model.Candidates(ctx, r.table, r.Spec); err != nil {
		return err
	}
	r.writeFeatures(candidates)
	r.writeSelection(candidates)
	return nil
}

// writeSelection has R's step choose among the terms of a model that holds all the candidates.
func (r *rWriter) writeSelection(candidates *model.Model) {
	selection := r.Model.Training.Selection
	r.line("\n# The selection ----\n")
	every, _ := r.writeTerms(candidates)
	least := []string{"1"}
	names := r.factorNames(candidates)
	for _, term := range candidates.Terms {
		if r.Spec.Keeps(&candidates.Schema, term) {
			least = append(least, rTerm(candidates, term, names))
		}
	}
	r.line("scope <- list(lower = .y ~ %s, upper = %s)", strings.Join(least, " + "), every)
	start := "scope$upper"
	if selection.Direction == model.Forward {
		start = "scope$lower"
	}
	price := "2"
	if selection.Criterion == model.BIC {
		price = "log(sum(d$.n))"
	}
	r.line("try({ # the fit below does not depend on this")
	r.line("  first <- "+firstFit(candidates.Traits()), start)
	r.line("  selected <- step(first, scope, direction = %q, k = %s, trace = 0)", selection.Direction, price)
	r.line("  print(selected$anova)\n})")
	if r.Spec.Degree > 1 {
		r.line(`message("R does not know that a power needs its lower powers, so its steps may differ.")`)
	}
	r.line("cat(\"Logitlab kept:\\n\")\nprint(%s)\n", rStrings(selection.Kept))
}

// firstFit is R code for a model that step can update, with %s for the formula.
func firstFit(traits model.Traits) string {
	switch {
	case traits.ScorePerClass:
		return "nnet::multinom(%s, d, weights = .n, maxit = 10000, reltol = 1e-16, MaxNWts = 100000, trace = FALSE)"
	case traits.Ordered:
		return "MASS::polr(%s, d, weights = .n, control = list(reltol = 1e-16, maxit = 10000))"
	}
	return "glm(%s, binomial, d, weights = .n, control = list(maxit = 100))"
}
