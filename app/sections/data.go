package sections

import (
	"logitlab/model"
	"logitlab/model/describe"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
	"logitlab/model/study"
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
	training := s.Model.Training
	if training == nil {
		return content
	}
	content.Paragraphs = append(content.Paragraphs, training.Describe()+".")
	if training.Exclusions != nil {
		content.Tables = []*sheet.Table{describe.Flow(training.Usage)}
		content.Note = describe.FlowNote(training.Usage)
	}
	return content
}

func methods(s Source) Content {
	paragraphs := s.Methods(study.Setting{
		Program: s.Program,
		Steps:   s.Settings.Steps,
		Table1:  s.Table1,
		Cutoff:  s.Settings.Cutoff,
		Tuned:   s.Settings.Tuned,
	})
	return Content{Title: "Methods", Paragraphs: paragraphs}
}

func byOutcome(s Source) Content {
	if s.Table1 != nil {
		content := tabled(s.Table1.Table())
		content.Note = s.Table1.Note()
		return content
	}
	if s.Model.Training == nil {
		return Content{}
	}
	classes := sheet.NewTable("Cases by outcome", "Class", "Cases")
	for class, total := range s.Model.Training.ClassTotals {
		classes.Add(sheet.Text(s.Model.ClassName(class)), sheet.Number(model.Figure(total), phrase.Count(total)))
	}
	if s.Model.IsSampled() {
		classes.Header[1] = "Weighted cases"
	}
	return tabled(classes)
}
