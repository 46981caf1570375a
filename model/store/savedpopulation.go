package store

import "logitlab/model"

type savedPopulation struct {
	Start []float64  `json:"start"`
	Gaps  []savedGap `json:"gaps,omitempty"`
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
	s := &savedPopulation{Start: p.Start}
	for _, gap := range p.Gaps {
		s.Gaps = append(s.Gaps, savedGap(gap))
	}
	return s
}

func (s *savedPopulation) restore(m *model.Model) (*model.Population, error) {
	if s == nil {
		return nil, nil
	}
	var gaps []model.Gap
	for _, gap := range s.Gaps {
		gaps = append(gaps, model.Gap(gap))
	}
	return m.NewForm().NewPopulation(s.Start, gaps)
}
