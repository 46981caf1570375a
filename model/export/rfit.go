package export

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/phrase"
	"logitlab/model/solve"
	"logitlab/model/store"
	"logitlab/model/table"
)

func rScript(ctx context.Context, d *store.Document, options Options) (string, error) {
	if d.Model.Method == model.Given {
		return "", errors.New("an R script repeats a fit, and this model's weights were given rather than fitted; " +
			"choose another format")
	}
	r := &rWriter{Document: d, variables: map[string]string{}, taken: map[string]bool{}}
	job := "repeats the fit"
	if d.Model.Method == model.Flexible {
		job = "applies the model"
	}
	r.line("# %s", remark(d.Study().Title()))
	r.line("# Written by %s. It reads the table, %s, and leaves", remark(d.Program), job)
	r.line("# each row's probability in `probability`.\n\n%s", template("reading.R"))
	if d.Spec.Flexible || len(d.Spec.Shapes) > 0 {
		r.line("%s\n", firstMetInR)
	}
	r.line("# The table ----\n")
	if err := r.readTable(ctx, options); err != nil {
		return "", err
	}
	for _, step := range d.Steps {
		if err := r.writeStep(ctx, step); err != nil {
			return "", err
		}
	}
	r.writeOutcome()
	if err := r.writeCandidates(ctx); err != nil {
		return "", err
	}
	if d.Model.Method == model.Flexible {
		r.writeScoring()
		return r.String(), nil
	}
	formula, numberTerms := r.writeTerms(d.Model)
	if !d.Model.HasOneProbability() || d.Model.Method != model.MaximumLikelihood {
		r.line("\n%s", template("fitting.R"))
	}
	r.line("\n# The fit ----\n\nformula <- terms(%s, keep.order = TRUE)", formula)
	r.writeFit(numberTerms)
	return r.String(), nil
}

// writeOutcome makes .y the class and .n the number of individuals that each row stands for.
func (r *rWriter) writeOutcome() {
	m, target, counts := r.Model, r.variable(r.Spec.Target), "1"
	for _, role := range []*model.Role{model.FrequencyWeights, model.SurveyWeights} {
		if weights, has := m.Roles[role]; has {
			counts = "d$" + r.variable(weights.Name)
		}
	}
	column, _ := r.table.Column(r.Spec.Target) // the model was trained on it
	switch {
	case r.Spec.Trials != "":
		trials := r.variable(r.Spec.Trials)
		r.line("d$.y <- d$%s / d$%s\nd$.n <- %s * d$%[2]s", target, trials, counts)
		return
	case m.HasOneProbability():
		r.line("d$.y <- as.numeric(d$%s == %s)", target, rLevels(column, m.Classes[1:]))
	default:
		r.line("d$.y <- factor(d$%s, levels = %s, labels = %s)", target, rLevels(column, m.Classes), rStrings(m.Classes))
	}
	r.line("d$.n <- %s", counts)
}

// rLevels writes levels as the column's variable holds them: as text, or as numbers.
func rLevels(column *table.Column, levels []string) string {
	return rVector(mapped(levels, func(level string) string {
		if value, err := column.Kind.Parse(level); err == nil && column.Kind.Numeric() {
			return phrase.Exact(value)
		}
		return rString(level)
	}))
}

// writeFeatures makes a variable of each of a model's inputs, and keeps the rows that have them all.
func (r *rWriter) writeFeatures(m *model.Model) {
	var variables []string
	for _, input := range m.Inputs {
		variable := r.variable(input.Name)
		column, _ := r.table.Column(input.Name) // the model was trained on it
		variables = append(variables, variable)
		if input.Fill != nil {
			r.line("d$%[1]s[is.na(d$%[1]s)] <- %s # the median", variable, phrase.Exact(*input.Fill))
		} else if input.IsCategory() {
			r.writeLevels(&input, column, "d$"+variable)
		}
	}
	r.line("d <- d[complete.cases(d[%s]) & d$.n > 0, ]", rStrings(append([]string{".y", ".n"}, variables...)))
	r.line("stopifnot(\"R and Logitlab use different rows\" = nrow(d) == %d)", m.Training.RowsUsed)
	if weights, has := m.Roles[model.SurveyWeights]; has {
		r.line("d$.n <- d$.n / mean(d$%s) # sampling weights, with a mean of 1", r.variable(weights.Name))
	}
}

// writeLevels makes a variable a factor with an input's levels.
func (r *rWriter) writeLevels(input *design.Input, column *table.Column, x string) {
	levels := referenceFirst(input.Levels, input.Reference)
	if input.OtherLevel != nil {
		r.writePooling(input, column, x)
	}
	if input.FillLevel != nil && column.Missing > 0 {
		commonest := rLevels(column, input.Levels[*input.FillLevel:][:1])
		r.line("%[1]s[is.na(%[1]s)] <- %s # the commonest level", x, commonest)
	}
	values := rLevels(column, levels)
	if input.MissingLevel {
		values = strings.Replace(values, rString(design.MissingLabel), "NA", 1)
	}
	r.line("%[1]s <- factor(%[1]s, levels = %s, labels = %s, exclude = NULL)", x, values, rStrings(levels))
}

// writePooling replaces each of a column's levels that the input lacks by the one that stands for it.
func (r *rWriter) writePooling(input *design.Input, column *table.Column, x string) {
	finder := input.Finder()
	pooled := make([][]string, len(input.Levels))
	for _, label := range column.Categories().Levels {
		level := finder.ByCell(column.Lineage.SpellingOf(label))
		if level < 0 {
			level = *input.OtherLevel
		}
		if !slices.Contains(input.Levels, label) {
			pooled[level] = append(pooled[level], label)
		}
	}
	for level, rare := range pooled {
		if rare != nil {
			into := rLevels(column, input.Levels[level:level+1])
			r.line("%[1]s[%[1]s %%in%% %s] <- %s # rare levels", x, rLevels(column, rare), into)
		}
	}
}

func (r *rWriter) writeFit(numberTerms []string) {
	m, training := r.Model, r.Model.Training
	penalty := fmt.Sprintf("lambda = %s, mix = %s", phrase.Exact(training.Lambda), phrase.Exact(training.Mix))
	if r.Spec.Descends() && training.Status != solve.Converged {
		if r.Spec.NoScale {
			numberTerms = nil
		}
		isTextbook := r.Spec.Solver == model.Batch && r.Spec.LearningRate > 0 && training.Lambda == 0
		scalesAlike := r.Spec.NoScale || r.Spec.Interactions == nil
		if m.HasOneProbability() && isTextbook && scalesAlike {
			r.line("fit <- descend(formula, d, rate = %s, iterations = %d, scaled_terms = %s)\nprint(fit$weights)\nprobability <- fit$probability",
				phrase.Exact(r.Spec.LearningRate), training.Iterations, rVector(numberTerms))
			return
		}
		r.line(`message("Logitlab's gradient descent stopped early. This is the optimum that it was heading for.")`)
	}
	switch {
	case training.Lambda > 0:
		r.line(m.Traits().RPenalisedFit, penalty)
	case m.Method == model.Firth:
		r.line("fit <- firth(formula, d)\nprint(fit$weights)\nprobability <- fit$probability")
	case m.IsSampled() && m.HasOneProbability():
		r.line("%s", surveyFit)
	default:
		r.line("%s", m.Traits().RFit)
		if m.IsSampled() {
			r.line(`message("These standard errors take the weights for counts. Logitlab's allow for sampling.")`)
		}
	}
	r.line("cat(\"Logitlab's weights:\\n\")\nprint(%s)", rVector(mapped(m.Coefficients(), func(c model.Coefficient) string {
		return rString(strings.TrimSpace(c.Class+" "+c.Name)) + " = " + phrase.Exact(c.Estimate)
	})))
}

// surveyFit starts from glm's weights, so that svyglm's steps give the last digits.
const surveyFit = `formula <- formula(formula)
start <- coef(glm(formula, quasibinomial, d, weights = .n, control = list(maxit = 100)))
sampling <- survey::svydesign(ids = ~1, weights = ~.n, data = d)
fit <- survey::svyglm(formula, sampling, family = quasibinomial, start = replace(start, is.na(start), 0))
print(summary(fit, df.resid = Inf))
probability <- fitted(fit)`
