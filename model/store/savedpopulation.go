package store

import (
	"logitlab/model"
	"logitlab/model/table"
)

type savedPopulation struct {
	Start    []float64      `json:"start"`
	Gaps     []savedGap     `json:"gaps,omitempty"`
	Operands []savedOperand `json:"operands,omitempty"`
	Target   *table.Operand `json:"target,omitempty"`
}

type savedOperand struct {
	Question int     `json:"question"`
	Label    string  `json:"label"`
	Unit     string  `json:"unit,omitempty"`
	Min      float64 `json:"min,omitempty"`
	Max      float64 `json:"max,omitempty"`
}

type savedGap struct {
	First  int     `json:"first"`
	Second int     `json:"second"`
	Choice int     `json:"choice"`
	Slope  float64 `json:"slope,omitempty"`
	Low    float64 `json:"low"`
	High   float64 `json:"high"`
}

func savePopulation(p *model.Population) *savedPopulation {
	if p == nil {
		return nil
	}
	s := &savedPopulation{Start: p.Start, Target: p.Target}
	for _, gap := range p.Gaps {
		s.Gaps = append(s.Gaps, savedGap(gap))
	}
	for _, operand := range p.Operands {
		s.Operands = append(s.Operands, savedOperand(operand))
	}
	return s
}

func (s *savedPopulation) restore(m *model.Model) (*model.Population, error) {
	if s == nil {
		return nil, nil
	}
	p := model.Population{Start: s.Start, Target: s.Target}
	for _, gap := range s.Gaps {
		p.Gaps = append(p.Gaps, model.Gap(gap))
	}
	for _, operand := range s.Operands {
		p.Operands = append(p.Operands, model.SeenOperand(operand))
	}
	return m.NewForm().Adopt(p)
}
