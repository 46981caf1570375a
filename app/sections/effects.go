package sections

import (
	"fmt"

	"logitlab/model/effect"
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
	if len(ratios) == 0 {
		return Content{}
	}
	title := "Odds ratios for " + s.OddsOf()
	if s.Adjusts() {
		title = "Adjusted odds ratios for " + s.OddsOf()
	}
	if s.Model.Covariance != nil {
		title += ", with 95% confidence intervals"
	}
	pages := [][]effect.OddsRatio{ratios}
	if s.Medium == Paper {
		pages = forestPages(ratios)
	}
	if len(pages) > mostForests {
		pages = [][]effect.OddsRatio{s.Ratios()}
		title += ", for the strongest predictors"
	}
	content := Content{Title: "Forest plot"}
	for i, page := range pages {
		plot := Plot{Title: title, Name: "odds ratios", Figure: plotting.NewForest(page)}
		if len(pages) > 1 {
			plot.Title += fmt.Sprintf(" (part %d of %d)", i+1, len(pages))
		}
		content.Plots = append(content.Plots, plot)
	}
	return content
}

const mostForests = 3

// forestPages shares out whole features among as many forest plots as they need.
func forestPages(ratios []effect.OddsRatio) [][]effect.OddsRatio {
	var pages [][]effect.OddsRatio
	room := 0
	for _, feature := range effect.ByFeature(ratios) {
		lines := len(study.RatioLines(feature))
		if lines > room {
			pages = append(pages, nil)
			room = plotting.ForestLines
		}
		room -= lines
		pages[len(pages)-1] = append(pages[len(pages)-1], feature...)
	}
	return pages
}

func importance(s Source) Content {
	if len(s.Importance) == 0 {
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
