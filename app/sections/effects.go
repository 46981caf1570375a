package sections

import (
	"logitlab/model/study"
	"logitlab/plotting"
)

// ordered returns the study with its features as the medium lists them: in a paper, as in the table by outcome.
func ordered(s Source) *study.Study {
	if s.Medium == Paper {
		return s.InOwnOrder()
	}
	return s.Study
}

func oddsRatios(s Source) Content {
	table := ordered(s).RatioTable()
	if s.Medium == Paper {
		table.Header[0] = "Predictor"
	}
	return noted(table, s.RatioNote())
}

func forest(s Source) Content {
	ratios := ordered(s).Ratios()
	if ratios == nil {
		return Content{}
	}
	title := "Odds ratios for " + s.OddsOf()
	if s.Adjusts() {
		title = "Adjusted odds ratios for " + s.OddsOf()
	}
	if s.Model.Covariance != nil {
		title += ", with 95% confidence intervals"
	}
	plot := Plot{Title: title, Name: "odds ratios", Figure: plotting.NewForest(ratios)}
	return Content{Title: "Forest plot", Plots: []Plot{plot}}
}

func importance(s Source) Content {
	if s.Importance == nil {
		return Content{}
	}
	plot := Plot{Title: "How much each feature matters", Name: "importance", Figure: plotting.Importance(s.Importance)}
	return Content{
		Title: "What matters most",
		Plots: []Plot{plot},
		Note:  "A bar is how far a case's probability moves, on average, if it takes that feature from another case.",
	}
}

func risks(s Source) Content {
	note := "Averages over the training rows (marginal effects). " +
		"For a step they follow from the mean slope, in which rises and falls cancel. " +
		"Risk ratios do not hold where cases and controls were sampled apart."
	return noted(s.EffectTable(), note)
}
