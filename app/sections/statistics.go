package sections

import (
	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/plotting"
)

func coefficients(s Source) Content {
	if s.Model.Method == model.Flexible {
		const note = "A flexible model's weights mean nothing one by one. Its shapes show them."
		return Content{Title: "Weights", Note: note}
	}
	return noted(s.CoefficientTable(), s.CoefficientNote())
}

func tests(s Source) Content { return tabled(s.TermTable()) }

func goodness(s Source) Content { return tabled(s.At(s.Settings.Cutoff).GoodnessTable()) }

func proportionalOdds(s Source) Content {
	if table := s.BrantTable(); len(table.Rows) > 0 {
		return noted(table, s.BrantVerdict())
	}
	return Content{Title: "Proportional odds", Note: s.BrantVerdict()}
}

func rows(s Source) Content {
	if s.Diagnostics == nil {
		return Content{}
	}
	measures := []plotting.Measure{plotting.Residuals}
	if s.Diagnostics.Leverages != nil {
		measures = append(measures, plotting.Leverage, plotting.Cooks)
	}
	plot := func(chosen []int) Plot {
		measure := measures[chosen[0]]
		figure := plotting.Rows{Fit: s.Fit, Diagnostics: s.Diagnostics, Measure: measure}
		return Plot{Title: string(measure), Name: string(measure), Figure: figure}
	}
	return Content{
		Title:   "Each row",
		Gallery: &Gallery{Choices: []Choice{{"Show", phrase.Strings(measures)}}, Plot: plot},
		Note:    "Each point is a training row. Click one to see it in the table.",
	}
}
