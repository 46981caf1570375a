// Package model fits logistic regressions: a Spec and a table go in, and an
// immutable Model comes out, which makes every prediction shown anywhere.
package model

import (
	"errors"
	"maps"
	"slices"

	"logitlab/model/design"
)

// Spec is every choice that goes into a fit. Its zero values are the defaults.
type Spec struct {
	Target string `json:"target"`
	// Positive is the class to predict against the rest. Without it, three or more classes are all predicted.
	Positive string   `json:"positive,omitempty"`
	Features []string `json:"features"`
	// Categorical lists the number columns to treat as categories.
	Categorical  []string          `json:"categorical,omitempty"`
	References   map[string]string `json:"references,omitempty"`
	Interactions [][]string        `json:"interactions,omitempty"`
	Degree       int               `json:"degree,omitempty"`
	// Fill keeps rows that miss a feature, which are otherwise left out.
	Fill bool `json:"fill,omitempty"`
	// Shapes holds, by a column's name, the basis that it takes in place of a straight line or plain levels.
	Shapes map[string]design.Shape `json:"shapes,omitempty"`
	// Flexible has the shapes and pairs found from the rows. It sets aside those above, the penalty and the solver.
	Flexible bool `json:"flexible,omitempty"`

	// Select, if set, chooses among the terms step by step. Keep lists the features that it never drops.
	Select    Direction `json:"select,omitempty"`
	Criterion Criterion `json:"criterion,omitempty"`
	Keep      []string  `json:"keep,omitempty"`

	// These name the columns that play each of the Roles.
	Weights       string `json:"weights,omitempty"`
	SurveyWeights string `json:"survey_weights,omitempty"`
	Trials        string `json:"trials,omitempty"`
	Offset        string `json:"offset,omitempty"`

	Ordinal bool     `json:"ordinal,omitempty"`
	Order   []string `json:"order,omitempty"`

	Penalty Penalty `json:"penalty,omitempty"`
	// Lambda is chosen by cross-validation when it is 0.
	Lambda float64  `json:"lambda,omitempty"`
	Mix    *float64 `json:"mix,omitempty"`
	// OneError has cross-validation choose the largest lambda whose cost is within a standard error of the lowest.
	OneError bool `json:"lambda_1se,omitempty"`

	Solver Solver `json:"solver,omitempty"`
	// LearningRate is chosen as the run goes when it is 0.
	LearningRate float64 `json:"learning_rate,omitempty"`
	Iterations   int     `json:"iterations,omitempty"`
	BatchSize    int     `json:"batch_size,omitempty"`
	Tolerance    float64 `json:"tolerance,omitempty"`
	NoScale      bool    `json:"no_scale,omitempty"`
	Seed         uint64  `json:"seed,omitempty"`
}

// Solver is the way that weights are found.
type Solver string

// The solvers. All but Auto are gradient descent.
const (
	Auto       Solver = "auto"
	Batch      Solver = "batch"
	MiniBatch  Solver = "mini-batch"
	Stochastic Solver = "stochastic"
)

// Penalty is what is added to the cost to hold the weights back.
type Penalty string

// The penalties. With none chosen, one is added only where no finite weights are best; NoPenalty forbids even that.
const (
	NoPenalty    Penalty = "none"
	Ridge        Penalty = "ridge"
	Lasso        Penalty = "lasso"
	ElasticNet   Penalty = "elastic-net"
	FirthPenalty Penalty = "firth"
)

// Shrinks reports a penalty that has a lambda.
func (p Penalty) Shrinks() bool { return p == Ridge || p == Lasso || p == ElasticNet }

// DefaultCutoff is the probability from which a row is positive, unless another is chosen.
const DefaultCutoff = 0.5

// Descends reports whether the solver is gradient descent.
func (s Spec) Descends() bool { return s.Solver != "" && s.Solver != Auto }

// LassoShare is the part of the penalty that is lasso.
func (s Spec) LassoShare() float64 {
	switch {
	case s.Penalty == Lasso:
		return 1
	case s.Penalty != ElasticNet:
		return 0
	case s.Mix != nil:
		return *s.Mix
	}
	return DefaultMix
}

// Clone returns a copy that shares nothing that can be changed.
func (s Spec) Clone() Spec {
	s.Features, s.Categorical, s.Order = slices.Clone(s.Features), slices.Clone(s.Categorical), slices.Clone(s.Order)
	s.References, s.Interactions = maps.Clone(s.References), slices.Clone(s.Interactions)
	s.Shapes = maps.Clone(s.Shapes)
	s.Keep = slices.Clone(s.Keep)
	for i, interaction := range s.Interactions {
		s.Interactions[i] = slices.Clone(interaction)
	}
	return s
}

// Renamed returns the spec with each column's name passed through rename. Columns renamed to nothing are dropped.
func (s Spec) Renamed(rename func(string) string) Spec {
	s = s.Clone()
	all := func(names []string) []string {
		for i, name := range names {
			names[i] = rename(name)
		}
		return slices.DeleteFunc(names, func(name string) bool { return name == "" })
	}
	single := []*string{&s.Target}
	for _, role := range Roles {
		single = append(single, role.Column(&s))
	}
	for _, name := range single {
		if *name != "" {
			*name = rename(*name)
		}
	}
	s.Features, s.Categorical = all(s.Features), all(s.Categorical)
	s.Keep = all(s.Keep)
	losesColumn := func(names []string) bool { return len(all(names)) < len(names) }
	s.Interactions = slices.DeleteFunc(s.Interactions, losesColumn)
	s.References = renamedKeys(s.References, rename)
	s.Shapes = renamedKeys(s.Shapes, rename)
	return s
}

func renamedKeys[V any](byName map[string]V, rename func(string) string) map[string]V {
	renamed := map[string]V{}
	for name, value := range byName {
		renamed[rename(name)] = value
	}
	delete(renamed, "")
	if len(renamed) == 0 {
		return nil
	}
	return renamed
}

// SetReference chooses a category's reference level.
func (s *Spec) SetReference(column, level string) {
	if column == "" {
		return
	}
	if s.References == nil {
		s.References = map[string]string{}
	}
	s.References[column] = level
}

// Offers reports a column that is a feature or in an interaction, whether or not selection keeps it.
func (s Spec) Offers(name string) bool {
	return slices.Contains(s.Features, name) || slices.Contains(slices.Concat(s.Interactions...), name)
}

// DropFeatures takes columns out of the features, with the interactions that use them.
func (s *Spec) DropFeatures(names ...string) {
	dropped := func(name string) bool { return slices.Contains(names, name) }
	s.Features = slices.DeleteFunc(s.Features, dropped)
	s.Keep = slices.DeleteFunc(s.Keep, dropped)
	usesDropped := func(names []string) bool { return slices.ContainsFunc(names, dropped) }
	s.Interactions = slices.DeleteFunc(s.Interactions, usesDropped)
}

// CheckCutoff refuses a cut-off that is no probability.
func CheckCutoff(cutoff float64) error {
	if !(cutoff >= 0 && cutoff <= 1) {
		return errors.New("the cut-off must be a number from 0 to 1")
	}
	return nil
}
