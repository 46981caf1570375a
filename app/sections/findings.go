package sections

import "logitlab/model/phrase"

func summary(s Source) Content {
	return Content{Title: "What was found", Items: s.Summary(s.Settings.Cutoff)}
}

func abstract(s Source) Content {
	if text := s.Abstract(); text != "" {
		return Content{Title: "Results", Paragraphs: []string{text}}
	}
	return Content{}
}

func checkUp(s Source) Content {
	content := Content{Title: "Check-up", Findings: s.Findings}
	if len(s.Findings) == 0 && s.Model.Training != nil {
		content.AllClear = s.AllClear()
	}
	return content
}

func plainWords(s Source) Content {
	const most = 100
	sentences := s.Sentences()
	content := Content{Title: "In plain words, other things being equal", Items: sentences[:min(most, len(sentences))]}
	if len(sentences) > most {
		content.Note = "The table of odds ratios has the other " + phrase.Count(len(sentences)-most) + "."
	}
	return content
}

// Heading is the title of a written report.
func (s Source) Heading() string {
	if s.Medium != Paper || s.Model.Training == nil {
		return s.Title()
	}
	if s.Model.HasOneProbability() {
		return "Predictors of " + s.OddsOf()
	}
	return "Predictors of " + s.Model.TargetMention()
}
