package sections

import (
	"logitlab/plotting"
)

func equation(s Source) Content {
	m := s.Model
	mostTerms := m.TermsOnAPage()
	if s.Medium == Text {
		mostTerms = max(3, 48/len(m.Classes))
	}
	return Content{
		Title:      "Equation, with rounded weights",
		Formulas:   m.Equation(mostTerms),
		Unabridged: func() []string { return m.Equation(len(m.Weights)) },
	}
}

func boundaryAndCost(s Source) Content {
	boundary := plotting.Boundary{
		Model:    s.Model,
		Cloud:    s.Cloud,
		Case:     s.Model.Typical(),
		Unmarked: true,
		Cutoff:   s.Settings.Cutoff,
		View:     plotting.DefaultView(s.Model, s.Cloud),
		Band:     true,
	}
	plots := []Plot{{Title: "Decision boundary", Name: "boundary", Figure: boundary}}
	if s.Fit != nil {
		cost := plotting.Cost{Run: plotting.Run{Steps: s.Fit.Trace}, Marked: -1}
		plots = append(plots, Plot{Title: "Cost during training: " + s.Outcome(), Name: "cost", Figure: cost})
	}
	return Content{Title: "The model", Plots: plots}
}
