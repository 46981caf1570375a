package cli

import (
	"logitlab/model"
	"logitlab/model/checkup"
	"logitlab/model/phrase"
	"logitlab/model/solve"
	"logitlab/model/store"
	"logitlab/model/study"
)

type fitOutput struct {
	model.Outcome
	Positive  string       `json:"positive,omitempty"`
	Features  []string     `json:"features"`
	Method    model.Method `json:"method"`
	Converged bool         `json:"converged"`
	*model.Training
	Cutoff float64 `json:"cutoff"`
	Tuned  bool    `json:"cutoff_tuned,omitempty"`
	study.Results
	Caveat  string  `json:"caveat"`
	Seconds seconds `json:"seconds"`
}

func newFitOutput(s *study.Study, settings store.Settings, took seconds) fitOutput {
	m := s.Model
	out := fitOutput{Outcome: m.Outcome, Features: s.Spec.Features, Method: m.Method, Converged: m.Training.Status == solve.Converged, Training: m.Training,
		Cutoff: settings.Cutoff, Tuned: settings.Tuned, Results: s.At(settings.Cutoff), Caveat: s.Caveat(), Seconds: took}
	if m.HasOneProbability() {
		out.Positive = m.Positive()
	}
	return out
}

func fitPage(s *study.Study, settings store.Settings) *page {
	var out page
	results := s.At(settings.Cutoff)
	out.lines(s.Title(), s.Model.Training.Describe(), phrase.Capital(s.Method())+", "+s.Outcome()+"; cost "+phrase.Fixed(s.Model.Training.Cost, 6))
	out.table(results.CoefficientTable())
	out.lines(s.Caveat())
	out.lines(results.Sentences()...)
	if results.OnTraining != nil {
		out.table(results.TermTable())
		out.table(results.GoodnessTable())
		out.table(study.MetricTable(results.OnHeldOut, results.OnTraining))
		out.table(study.ConfusionTable(s.Model.Classes, s.Headline().Summary(settings.Cutoff)))
		out.lines(s.Basis(settings.Cutoff, settings.Tuned))
	}
	lines := []string{"Check-up"}
	for _, finding := range results.Findings {
		lines = append(lines, "  * "+finding.Title+". "+finding.Message)
	}
	if len(results.Findings) == 0 {
		lines = append(lines, "  "+checkup.AllClear)
	}
	out.lines(lines...)
	return &out
}
