// Package report writes a study as one self-contained HTML page.
package report

import (
	"bytes"
	"context"
	_ "embed" // for the page
	"encoding/base64"
	"html/template"
	"io"

	"logitlab/model"
	"logitlab/model/checkup"
	"logitlab/model/explain"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
	"logitlab/model/store"
	"logitlab/model/study"
	"logitlab/plotting"
)

//go:embed report.html
var page string

type section struct {
	Title      string
	Paragraphs []string
	Items      []string
	Tables     []*sheet.Table
	Pictures   []picture
}

type picture struct {
	Caption string
	// Source holds an SVG as an image, where nothing in it can run.
	Source template.URL
}

// writer keeps the first failure, so that the sections read as a list.
type writer struct {
	*study.Study
	store.Settings
	err error
}

// Write writes the report of a study. One that was opened without its table has fewer plots.
func Write(ctx context.Context, out io.Writer, program string, s *study.Study, settings store.Settings) error {
	layout, err := template.New("").Parse(page)
	if err != nil {
		return err
	}
	var cloud *explain.Cloud
	if s.Fit != nil {
		if cloud, err = explain.CloudOfFit(ctx, s.Fit); err != nil {
			return err
		}
	}
	w := &writer{Study: s, Settings: settings}
	sections := []section{w.data(), {Title: "Methods", Paragraphs: []string{s.Methods(settings.Cutoff, program)}}, w.checkUp(), w.effects(), w.performance(), w.picture(cloud)}
	if w.err != nil {
		return w.err
	}
	return layout.Execute(out, map[string]any{"Title": s.Title(), "Program": program, "Sections": sections})
}

func (w *writer) draw(into *section, caption string, figure plotting.Figure, height float64) {
	var svg bytes.Buffer
	paper := plotting.ForPaper(nil)
	if height > 0 {
		paper.Height = height
	}
	if err := paper.WriteSVG(&svg, figure); err != nil {
		w.err = err
	}
	into.Pictures = append(into.Pictures, picture{caption, template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(svg.Bytes()))})
}

func (w *writer) data() section {
	s := section{Title: "Data"}
	if w.Fit != nil {
		t := w.Fit.Dataset.Table
		s.Paragraphs = []string{t.Name + ". How it was read: " + t.Account + "."}
	}
	for _, step := range w.Steps {
		s.Items = append(s.Items, step.Describe())
	}
	if training := w.Model.Training; training != nil {
		classes := sheet.NewTable("", "Class", "Cases")
		for class, total := range training.ClassTotals {
			classes.Add(sheet.Text(w.Model.ClassName(class)), sheet.Number(model.Figure(total), phrase.Count(total)))
		}
		s.Paragraphs, s.Tables = append(s.Paragraphs, training.Describe()+"."), []*sheet.Table{classes}
	}
	return s
}

func (w *writer) checkUp() section {
	s := section{Title: "Check-up"}
	for _, finding := range w.Findings {
		s.Items = append(s.Items, finding.Title+". "+finding.Message)
	}
	if s.Items == nil && w.Model.Training != nil {
		s.Paragraphs = []string{checkup.AllClear}
	}
	return s
}

func (w *writer) effects() section {
	results, forest := w.At(w.Cutoff), plotting.NewForest(w.Coefficients)
	s := section{Title: "What each feature does", Paragraphs: []string{w.Caveat()}, Items: results.Sentences(),
		Tables: []*sheet.Table{results.CoefficientTable(), results.TermTable(), results.EffectTable(), results.GoodnessTable()}}
	w.draw(&s, "Odds ratios", forest, forest.Height())
	return s
}

func (w *writer) performance() section {
	s, results := section{Title: "How well it predicts"}, w.At(w.Cutoff)
	headline := results.HeadlineSummary()
	if headline == nil {
		return s
	}
	s.Paragraphs = []string{w.Basis(w.Cutoff, w.Tuned)}
	s.Tables = []*sheet.Table{study.MetricTable(results.OnHeldOut, results.OnTraining), study.ConfusionTable(w.Model.Classes, headline)}
	s.Tables[0].Title = ""
	if assessment := w.Headline(); assessment != nil {
		for _, curve := range plotting.Curves[:4] {
			w.draw(&s, string(curve)+" ("+assessment.Basis+")", plotting.Evaluation{Assessment: assessment, Curve: curve, Cutoff: w.Cutoff}, 0)
		}
	}
	return s
}

func (w *writer) picture(cloud *explain.Cloud) section {
	m := w.Model
	s := section{Title: "The model", Paragraphs: m.Equation(60)}
	w.draw(&s, "Decision boundary", plotting.Boundary{Model: m, Cloud: cloud, Case: m.Typical(), Unmarked: true, Cutoff: w.Cutoff, View: plotting.DefaultView(m, cloud), Band: true}, 0)
	if w.Fit == nil {
		return s
	}
	w.draw(&s, "Cost during training: "+w.Outcome(), plotting.Cost{Run: plotting.Run{Steps: w.Fit.Trace}, Marked: -1}, 0)
	if path := w.Fit.Path; path != nil {
		w.draw(&s, "Choosing the penalty", plotting.Validation{LambdaPath: path}, 0)
		w.draw(&s, "Weights along the penalty's path", plotting.Path{LambdaPath: path}, 0)
	}
	return s
}
