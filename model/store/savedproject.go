package store

import (
	"errors"
	"fmt"
	"slices"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/solve"
	"logitlab/model/study"
)

type savedProject struct {
	marks
	Table    *TableLink   `json:"table,omitempty"`
	Settings Settings     `json:"settings"`
	Current  int          `json:"current,omitempty"`
	Models   []savedEntry `json:"models"`
}

type savedEntry struct {
	Number   int            `json:"number"`
	Name     string         `json:"name,omitempty"`
	Table    *TableLink     `json:"table,omitempty"`
	Settings Settings       `json:"settings"`
	Model    *savedModel    `json:"model"`
	Results  *study.Results `json:"results"`
	Complete bool           `json:"complete,omitempty"`
	// Individuals is text, since other readers of JSON would round so large a number.
	Individuals uint64 `json:"individuals,omitempty,string"`
	// Costs holds the cost at each of the Iterations.
	Iterations []int          `json:"iterations,omitempty"`
	Costs      []model.Figure `json:"costs,omitempty"`
}

func saveProject(p *Project) (savedProject, error) {
	saved := savedProject{Table: p.Table, Settings: p.Settings, Current: p.Current, Models: []savedEntry{}}
	saved.marks = marks{Format: formatName, Version: Version, Program: p.Program}
	for _, d := range p.Models {
		weights, err := saveModel(d.Model)
		if err != nil {
			return saved, err
		}
		entry := savedEntry{
			Number:      d.Number,
			Name:        d.Name,
			Table:       d.Table,
			Settings:    d.Settings,
			Model:       weights,
			Results:     d.Results,
			Complete:    d.History.Complete,
			Individuals: d.History.Individuals,
		}
		for _, step := range d.History.Costs {
			entry.Iterations = append(entry.Iterations, step.Iteration)
			entry.Costs = append(entry.Costs, model.Figure(step.Loss))
		}
		saved.Models = append(saved.Models, entry)
	}
	return saved, nil
}

func (s *savedProject) restore() (*Project, error) {
	p := &Project{Program: s.Program, Table: s.Table, Settings: s.Settings, Current: s.Current}
	if err := s.Settings.check(); err != nil {
		return nil, err
	}
	if len(s.Models) == 0 && s.Table == nil {
		return nil, errors.New("it has neither a table nor a model")
	}
	numbers := map[int]bool{}
	for _, entry := range s.Models {
		d, err := entry.restore(s.Program)
		if err != nil {
			return nil, err
		}
		if d.Number < 1 || numbers[d.Number] {
			return nil, fmt.Errorf("the number %d does not identify one model", d.Number)
		}
		numbers[d.Number] = true
		p.Models = append(p.Models, d)
	}
	if len(p.Models) > 0 && !numbers[p.Current] {
		return nil, errors.New("its current model is not among its models")
	}
	return p, nil
}

func (e *savedEntry) restore(program string) (*Document, error) {
	if e.Model == nil || e.Results == nil {
		return nil, errors.New("a model or its results are missing")
	}
	if len(e.Iterations) != len(e.Costs) || !slices.IsSorted(e.Iterations) {
		return nil, errors.New("the costs do not match the iterations")
	}
	if err := e.Settings.check(); err != nil {
		return nil, err
	}
	m, err := e.Model.restore()
	if err != nil {
		return nil, err
	}
	d := &Document{Program: program, Number: e.Number, Name: e.Name, Table: e.Table, Settings: e.Settings}
	d.Model = m
	d.Results = e.Results
	d.History = study.History{Complete: e.Complete, Individuals: e.Individuals}
	for i, iteration := range e.Iterations {
		d.History.Costs = append(d.History.Costs, solve.Step{Iteration: iteration, Loss: float64(e.Costs[i])})
	}
	return d, checkResults(m, e.Results)
}

func checkResults(m *model.Model, results *study.Results) error {
	isOtherSize := func(row []float64) bool { return len(row) != len(m.Classes) }
	for _, summary := range []*assess.Summary{results.OnTraining, results.OnHeldOut} {
		if summary == nil {
			continue
		}
		if len(summary.Matrix) != len(m.Classes) || slices.ContainsFunc(summary.Matrix, isOtherSize) {
			return errors.New("a confusion matrix does not match the classes")
		}
	}
	if len(results.Coefficients) != len(m.Coefficients()) {
		return errors.New("the table of coefficients does not match the weights")
	}
	return nil
}
