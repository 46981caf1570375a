package model

import (
	"errors"
	"math"
	"slices"
	"strconv"
)

// Option is a setting of a fit that names no column. Its flag, its control and its check all follow from it.
type Option struct {
	// Key is its flag, which Help describes.
	Key, Help string
	// Title labels its control, and Noun names it in an error.
	Title, Noun string
	// Only is where it applies, or nil for everywhere.
	Only  *Condition
	Value OptionValue
}

// Applies reports whether the option has any effect on a spec.
func (o Option) Applies(s Spec) bool { return o.Only == nil || o.Only.Holds(s.inForce()) }

// Told says what the option is set to, such as "Penalty: Ridge". It is empty at the default.
func (o Option) Told(s Spec) string {
	if value := o.Value.told(s); value != "" {
		return o.Title + ": " + value
	}
	return ""
}

// Condition is something that other options decide.
type Condition struct {
	Holds func(Spec) bool
	// Flags says which flags make it hold.
	Flags string
}

var (
	// A flexible model makes these choices for itself.
	unlessFlexible = &Condition{Holds: func(s Spec) bool { return !s.Flexible }, Flags: "a model without --flexible"}

	withDescent     = &Condition{Holds: Spec.Descends, Flags: "--solver batch, mini-batch or stochastic"}
	withMiniBatches = &Condition{
		Holds: func(s Spec) bool { return s.Solver == MiniBatch },
		Flags: "--solver mini-batch",
	}
	withShrinkage = &Condition{
		Holds: func(s Spec) bool { return s.Penalty.Shrinks() },
		Flags: "--penalty ridge, lasso or elastic-net",
	}
	withChosenLambda = &Condition{
		Holds: func(s Spec) bool { return s.Penalty.Shrinks() && s.Lambda == 0 },
		Flags: "--penalty ridge, lasso or elastic-net, and no --lambda",
	}
	// Selection that is already on stays in view without a likelihood, so that it can be turned off.
	withLikelihood = &Condition{
		Holds: func(s Spec) bool {
			hasLikelihood := !s.Flexible && !s.Penalty.Shrinks() && s.SurveyWeights == ""
			return hasLikelihood || s.Select != ""
		},
		Flags: unlessFlexible.Flags,
	}
	withSelection  = &Condition{Holds: Spec.Selects, Flags: "--select backward or forward"}
	withElasticNet = &Condition{
		Holds: func(s Spec) bool { return s.Penalty == ElasticNet },
		Flags: "--penalty elastic-net",
	}
)

// The defaults and limits that fitting needs too.
const (
	DefaultIterations = 10_000
	DefaultBatchSize  = 32
	DefaultTolerance  = 1e-6
	DefaultMix        = 0.5
	MaxIterations     = 1_000_000_000
	maxDegree         = 10
)

// Options lists every option. The window and the command line show them a group at a time.
var Options = slices.Concat(SolverOptions, TermOptions, SelectionOptions, PenaltyOptions, RowOptions, ChanceOptions)

// SolverOptions say how the weights are found.
var SolverOptions = []Option{
	{
		Key:   "solver",
		Help:  "auto, or gradient descent: batch, mini-batch or stochastic",
		Title: "Solver",
		Noun:  "the solver",
		Only:  unlessFlexible,
		Value: ChoiceValue{
			Choices: []Choice{
				{string(Auto), "Exact (automatic)"},
				{string(Batch), "Batch descent"},
				{string(MiniBatch), "Mini-batch descent"},
				{string(Stochastic), "Stochastic descent"},
			},
			Get: func(s Spec) string { return string(s.Solver) },
			Set: setSolver,
		},
	},
	{
		Key:   "learning-rate",
		Help:  "for gradient descent (default: chosen as it goes)",
		Title: "Learning rate",
		Noun:  "the learning rate",
		Only:  withDescent,
		Value: NumberValue{Field: func(s *Spec) any { return &s.LearningRate }, Most: 1e9, Automatic: "automatic"},
	},
	{
		Key:   "iterations",
		Help:  "the most passes of gradient descent over the rows",
		Title: "Iterations",
		Noun:  "the number of iterations",
		Only:  withDescent,
		Value: NumberValue{
			Field:   func(s *Spec) any { return &s.Iterations },
			Most:    MaxIterations,
			Default: DefaultIterations,
		},
	},
	{
		Key:   "batch-size",
		Help:  "rows in a mini-batch",
		Title: "Batch size",
		Noun:  "the batch size",
		Only:  withMiniBatches,
		Value: NumberValue{
			Field:   func(s *Spec) any { return &s.BatchSize },
			Most:    math.MaxInt32,
			Default: DefaultBatchSize,
		},
	},
	{
		Key:   "tolerance",
		Help:  "the gradient at which descent stops",
		Title: "Tolerance",
		Noun:  "the tolerance",
		Only:  withDescent,
		Value: NumberValue{Field: func(s *Spec) any { return &s.Tolerance }, Most: 1, Default: DefaultTolerance},
	},
	{
		Key:   "no-scale",
		Help:  "descend on the raw columns",
		Title: "Scale the columns first",
		Only:  withDescent,
		Value: SwitchValue{Field: func(s *Spec) *bool { return &s.NoScale }, Inverted: true},
	},
}

// TermOptions say which terms the features make.
var TermOptions = []Option{
	{
		Key:   "degree",
		Help:  "all products of the numeric features up to this degree",
		Title: "Boundary",
		Noun:  "the degree",
		Only:  unlessFlexible,
		Value: NumberValue{Field: func(s *Spec) any { return &s.Degree }, Most: maxDegree, Menu: degreeMenu()},
	},
}

// SelectionOptions say how terms are chosen step by step.
var SelectionOptions = []Option{
	{
		Key:   "select",
		Help:  "drop or add features one at a time: backward or forward",
		Title: "Selection",
		Noun:  "the selection",
		Only:  withLikelihood,
		Value: ChoiceValue{
			Choices: []Choice{
				{"", "Use every feature"},
				{string(Backward), "Backward"},
				{string(Forward), "Forward"},
			},
			Get: func(s Spec) string { return string(s.Select) },
			Set: func(s *Spec, word string) { s.Select = Direction(word) },
		},
	},
	{
		Key:   "criterion",
		Help:  "what selection lowers: aic, or bic for fewer features",
		Title: "Judged by",
		Noun:  "the criterion",
		Only:  withSelection,
		Value: ChoiceValue{
			Choices: []Choice{{string(AIC), "AIC"}, {string(BIC), "BIC (keeps fewer)"}},
			Get:     func(s Spec) string { return string(s.Criterion) },
			Set:     setCriterion,
		},
	},
}

// PenaltyOptions say what holds the weights back.
var PenaltyOptions = []Option{
	{
		Key:   "penalty",
		Help:  "none, ridge, lasso, elastic-net or firth (default: none, unless the classes are separated)",
		Title: "Penalty",
		Noun:  "the penalty",
		Only:  unlessFlexible,
		Value: ChoiceValue{
			Choices: []Choice{
				{"", "Only if needed"},
				{string(NoPenalty), "Never"},
				{string(Ridge), "Ridge"},
				{string(Lasso), "Lasso"},
				{string(ElasticNet), "Elastic net"},
				{string(FirthPenalty), "Firth"},
			},
			Get: func(s Spec) string { return string(s.Penalty) },
			Set: func(s *Spec, word string) { s.Penalty = Penalty(word) },
		},
	},
	{
		Key:   "lambda",
		Help:  "the penalty's strength (default: by 10-fold cross-validation)",
		Title: "Lambda",
		Noun:  "lambda",
		Only:  withShrinkage,
		Value: NumberValue{Field: func(s *Spec) any { return &s.Lambda }, Most: 1e9, Automatic: "by cross-validation"},
	},
	{
		Key:   "lambda-1se",
		Help:  "take the strongest penalty whose cross-validated cost is within one standard error of the lowest",
		Title: "Simplest within 1 standard error",
		Only:  withChosenLambda,
		Value: SwitchValue{Field: func(s *Spec) *bool { return &s.OneError }},
	},
	{
		Key:   "mix",
		Help:  "the lasso's share of an elastic net",
		Title: "Lasso share",
		Noun:  "the mix",
		Only:  withElasticNet,
		Value: NumberValue{Field: func(s *Spec) any { return &s.Mix }, Most: 1, AllowsZero: true, Default: DefaultMix},
	},
}

// RowOptions say which rows count.
var RowOptions = []Option{
	{
		Key:   "missing",
		Help:  "drop the rows that miss a feature, or fill them in",
		Title: "Missing cells",
		Noun:  "the rule for missing cells",
		Only:  unlessFlexible,
		Value: ChoiceValue{
			Choices: []Choice{{"drop", "Leave the row out"}, {"fill", "Fill them in"}},
			Get:     missingRule,
			Set:     func(s *Spec, word string) { s.Fill = word == "fill" },
		},
	},
}

// ChanceOptions settle what is random.
var ChanceOptions = []Option{
	{
		Key:   "seed",
		Help:  "for folds and shuffling",
		Title: "Seed",
		Noun:  "the seed",
		Value: NumberValue{Field: func(s *Spec) any { return &s.Seed }, Most: math.MaxUint64, AllowsZero: true},
	},
}

// setSolver keeps the default as the zero value, so that choosing it changes no spec.
func setSolver(s *Spec, word string) {
	s.Solver = Solver(word)
	if s.Solver == Auto {
		s.Solver = ""
	}
}

func setCriterion(s *Spec, word string) {
	s.Criterion = Criterion(word)
	if s.Criterion == AIC {
		s.Criterion = ""
	}
}

func missingRule(s Spec) string {
	if s.Fill {
		return "fill"
	}
	return "drop"
}

func degreeMenu() []NamedNumber {
	menu := []NamedNumber{{0, "Straight"}}
	for degree := 2; degree <= maxDegree; degree++ {
		menu = append(menu, NamedNumber{float64(degree), "Curved, degree " + strconv.Itoa(degree)})
	}
	return menu
}

// checkSettings refuses an option that is out of range, and options that cannot go together.
func (s Spec) checkSettings() error {
	for _, option := range Options {
		if err := option.Value.check(option.Noun, s); err != nil {
			return err
		}
	}
	if s.Descends() && (s.Penalty == FirthPenalty || s.LassoShare() > 0) {
		return errors.New("gradient descent takes a ridge penalty or none; " +
			"choose the automatic solver for this penalty")
	}
	return nil
}
