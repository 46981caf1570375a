package store

import (
	"errors"
	"fmt"
	"slices"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/formula"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// The structs here are the file's own, so that the live ones can change without changing the format.
// A basis or a role is saved by its key, and a release that does not know a key refuses the file.
// So new ones need no new version; nor do inputs that no term uses, such as an offset.

type savedModel struct {
	Kind        string       `json:"kind"`
	Target      string       `json:"target"`
	TargetLabel string       `json:"target_label,omitempty"`
	Classes     []string     `json:"classes"`
	AgainstRest bool         `json:"against_rest,omitempty"`
	Method      string       `json:"method"`
	Roles       []savedRole  `json:"roles,omitempty"`
	Inputs      []savedInput `json:"inputs"`
	// Each term lists positions among the factors.
	Factors    []savedFactor    `json:"factors"`
	Terms      [][]int          `json:"terms"`
	Centres    []float64        `json:"centres"`
	Weights    []float64        `json:"weights"`
	Estimated  []bool           `json:"estimated"`
	Covariance []float64        `json:"covariance,omitempty"`
	Training   *savedTraining   `json:"training,omitempty"`
	Population *savedPopulation `json:"population,omitempty"`
}

type savedRole struct {
	Role   string `json:"role"`
	Column string `json:"column"`
	Title  string `json:"title"`
}

// savedInput converts to and from design.Input for as long as their fields agree, which the compiler checks.
type savedInput struct {
	Name string     `json:"name"`
	Kind table.Kind `json:"kind"`
	table.Lineage
	Levels       []string  `json:"levels,omitempty"`
	Counts       []float64 `json:"counts,omitempty"`
	Reference    int       `json:"reference,omitempty"`
	MissingLevel bool      `json:"missing_level,omitempty"`
	FillLevel    *int      `json:"fill_level,omitempty"`
	OtherLevel   *int      `json:"other_level,omitempty"`
	Min          float64   `json:"min,omitempty"`
	Max          float64   `json:"max,omitempty"`
	Mean         float64   `json:"mean,omitempty"`
	SD           float64   `json:"sd,omitempty"`
	Whole        bool      `json:"whole,omitempty"`
	Fill         *float64  `json:"fill,omitempty"`
}

type savedFactor struct {
	Input int `json:"input"`
	design.Shape
	Origins []float64 `json:"origins,omitempty"`
}

// saveModel returns a model as a file holds it.
func saveModel(m *model.Model) (*savedModel, error) {
	s := &savedModel{
		Kind:        string(m.Kind),
		Target:      m.Target,
		TargetLabel: m.TargetLabel,
		Classes:     m.Classes,
		AgainstRest: m.AgainstRest,
		Method:      string(m.Method),
		Centres:     m.Centres,
		Weights:     m.Weights,
		Estimated:   m.Estimated,
		Covariance:  m.Covariance,
		Training:    saveTraining(m.Training),
		Population:  savePopulation(m.Population),
	}
	for _, role := range model.Roles {
		if player, has := m.Roles[role]; has {
			s.Roles = append(s.Roles, savedRole{Role: role.Key, Column: player.Name, Title: player.Title})
		}
	}
	for _, input := range m.Inputs {
		s.Inputs = append(s.Inputs, savedInput(input))
	}
	return s, s.saveTerms(m.Terms)
}

func (s *savedModel) saveTerms(terms []design.Term) error {
	positions := map[*design.Factor]int{}
	for position, factor := range design.FactorsOf(terms) {
		shape, err := design.ShapeOf(factor.Basis)
		if err != nil {
			return err
		}
		positions[factor] = position
		s.Factors = append(s.Factors, savedFactor{Input: factor.Input, Shape: shape, Origins: factor.Origins})
	}
	s.Terms = make([][]int, len(terms))
	for t, term := range terms {
		for _, factor := range term {
			s.Terms[t] = append(s.Terms[t], positions[factor])
		}
	}
	return nil
}

// errNewer marks a part of a file that only a later release can use.
var errNewer = errors.New("it needs a newer release")

// restore returns the model, checked and ready to predict.
func (s *savedModel) restore() (m *model.Model, err error) {
	m = &model.Model{
		Outcome: model.Outcome{
			Kind:        model.Kind(s.Kind),
			Target:      s.Target,
			TargetLabel: s.TargetLabel,
			Classes:     s.Classes,
			AgainstRest: s.AgainstRest,
		},
		Method:     model.Method(s.Method),
		Roles:      map[*model.Role]model.Player{},
		Centres:    s.Centres,
		Weights:    s.Weights,
		Estimated:  s.Estimated,
		Covariance: s.Covariance,
		Training:   s.Training.restore(),
	}
	for _, saved := range s.Roles {
		at := slices.IndexFunc(model.Roles, func(role *model.Role) bool { return role.Key == saved.Role })
		if at < 0 {
			return nil, fmt.Errorf("%w for the role %s", errNewer, phrase.Quoted(saved.Role))
		}
		m.Roles[model.Roles[at]] = model.Player{Name: saved.Column, Title: saved.Title}
	}
	for _, input := range s.Inputs {
		if err := input.check(); err != nil {
			return nil, err
		}
		m.Inputs = append(m.Inputs, design.Input(input))
	}
	if m.Terms, err = s.restoreTerms(); err != nil {
		return nil, err
	}
	if err := m.Restore(); err != nil {
		return nil, err
	}
	m.Population, err = s.Population.restore(m)
	return m, err
}

func (in *savedInput) check() error {
	switch other := in.OtherLevel; {
	case other != nil && (*other < 0 || *other >= len(in.Levels)):
		return fmt.Errorf("the level that %s gives to new values is not among its levels", in.Name)
	case in.Sought != nil:
		return fmt.Errorf("the description of %s is not usable", in.Name)
	case in.Formula != nil:
		return formula.Check(in.Formula)
	}
	return nil
}

func (s *savedModel) restoreTerms() ([]design.Term, error) {
	factors := make([]*design.Factor, len(s.Factors))
	for i, saved := range s.Factors {
		basis, err := saved.Basis()
		if errors.Is(err, design.ErrUnknownShape) {
			return nil, fmt.Errorf("%w for the shape %s", errNewer, phrase.Quoted(saved.Key))
		}
		if err != nil {
			return nil, err
		}
		factors[i] = &design.Factor{Input: saved.Input, Basis: basis, Origins: saved.Origins}
	}
	terms := make([]design.Term, len(s.Terms))
	for t, positions := range s.Terms {
		for _, position := range positions {
			if position < 0 || position >= len(factors) {
				return nil, errors.New("a term refers to a factor that is not there")
			}
			terms[t] = append(terms[t], factors[position])
		}
	}
	return terms, nil
}

// fromVersion1 adds what version 1 left unsaid. Its terms listed inputs, which were multiplied as they stood.
func (s *savedModel) fromVersion1(spec model.Spec) {
	s.Factors = nil
	for i, input := range s.Inputs {
		plain := design.PlainFactor(i, input.Kind == table.Category)
		s.Factors = append(s.Factors, savedFactor{Input: i, Shape: design.Shape{Key: plain.Basis.Key()}})
	}
	for _, role := range model.Roles {
		if column := *role.Column(&spec); column != "" {
			s.Roles = append(s.Roles, savedRole{Role: role.Key, Column: column, Title: column})
		}
	}
	s.AgainstRest = spec.Positive != "" && len(s.Classes) == 2 && s.Classes[0] == "not "+s.Classes[1]
}
