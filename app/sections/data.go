package sections

import (
	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
)

func data(s Source) Content {
	content := Content{Title: "Data"}
	if s.Fit != nil {
		table := s.Fit.Dataset.Table
		content.Paragraphs = []string{table.Name + ". How it was read: " + table.Account + "."}
	}
	for _, step := range s.Settings.Steps {
		content.Items = append(content.Items, step.Describe())
	}
	if training := s.Model.Training; training != nil {
		content.Paragraphs = append(content.Paragraphs, training.Describe()+".")
	}
	return content
}

func methods(s Source) Content {
	return Content{Title: "Methods", Paragraphs: []string{s.Methods(s.Settings.Cutoff, s.Program)}}
}

func byOutcome(s Source) Content {
	if s.Model.Training == nil {
		return Content{}
	}
	classes := sheet.NewTable("Cases by outcome", "Class", "Cases")
	for class, total := range s.Model.Training.ClassTotals {
		classes.Add(sheet.Text(s.Model.ClassName(class)), sheet.Number(model.Figure(total), phrase.Count(total)))
	}
	return tabled(classes)
}
