package store

import (
	"logitlab/model"
	"logitlab/model/solve"
	"logitlab/model/table"
)

type savedTraining struct {
	RowsUsed           int              `json:"rows_used"`
	RowsDropped        int              `json:"rows_dropped"`
	LeftOut            []savedRows      `json:"left_out,omitempty"`
	Filled             []savedRows      `json:"filled,omitempty"`
	Exclusions         []savedExclusion `json:"exclusions,omitempty"`
	ClassTotals        []float64        `json:"class_totals"`
	Cost               float64          `json:"cost"`
	NullCost           float64          `json:"null_cost"`
	Iterations         int              `json:"iterations"`
	Status             string           `json:"status"`
	Separation         *savedSeparation `json:"separation,omitempty"`
	TermsOutnumberRows bool             `json:"terms_outnumber_rows,omitempty"`
	Lambda             float64          `json:"lambda,omitempty"`
	Mix                float64          `json:"mix,omitempty"`
	ValidatedCost      float64          `json:"cv_cost,omitempty"`
	Selection          *savedSelection  `json:"selection,omitempty"`
}

type savedRows struct {
	Column string `json:"column"`
	Label  string `json:"label,omitempty"`
	Rows   int    `json:"rows"`
	Zeros  int    `json:"zeros,omitempty"`
}

type savedExclusion struct {
	Kept string `json:"kept"`
	Rows int    `json:"rows"`
}

type savedSeparation struct {
	Columns  []string `json:"columns"`
	Complete bool     `json:"complete"`
}

func saveTraining(t *model.Training) *savedTraining {
	if t == nil {
		return nil
	}
	s := &savedTraining{
		RowsUsed:           t.RowsUsed,
		RowsDropped:        t.RowsDropped,
		ClassTotals:        t.ClassTotals,
		Cost:               t.Cost,
		NullCost:           t.NullCost,
		Iterations:         t.Iterations,
		Status:             string(t.Status),
		Separation:         (*savedSeparation)(t.Separation),
		TermsOutnumberRows: t.TermsOutnumberRows,
		Lambda:             t.Lambda,
		Mix:                t.Mix,
		ValidatedCost:      t.ValidatedCost,
		Selection:          saveSelection(t.Selection),
	}
	for _, rows := range t.LeftOut {
		s.LeftOut = append(s.LeftOut, savedRows(rows))
	}
	for _, rows := range t.Filled {
		s.Filled = append(s.Filled, savedRows(rows))
	}
	for _, rows := range t.Exclusions {
		s.Exclusions = append(s.Exclusions, savedExclusion(rows))
	}
	return s
}

func (s *savedTraining) restore() *model.Training {
	if s == nil {
		return nil
	}
	t := &model.Training{
		Usage:              model.Usage{RowsUsed: s.RowsUsed, RowsDropped: s.RowsDropped},
		ClassTotals:        s.ClassTotals,
		Cost:               s.Cost,
		NullCost:           s.NullCost,
		Iterations:         s.Iterations,
		Status:             solve.Status(s.Status),
		Separation:         (*model.Separation)(s.Separation),
		TermsOutnumberRows: s.TermsOutnumberRows,
		Lambda:             s.Lambda,
		Mix:                s.Mix,
		ValidatedCost:      s.ValidatedCost,
		Selection:          s.Selection.restore(),
	}
	for _, rows := range s.LeftOut {
		t.LeftOut = append(t.LeftOut, model.ColumnRows(rows))
	}
	for _, rows := range s.Filled {
		t.Filled = append(t.Filled, model.ColumnRows(rows))
	}
	for _, rows := range s.Exclusions {
		t.Exclusions = append(t.Exclusions, table.Exclusion(rows))
	}
	return t
}
