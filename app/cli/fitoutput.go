package cli

import (
	"logitlab/app/sections"
	"logitlab/model"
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
	Removed []string `json:"removed,omitempty"`
	Cutoff  float64  `json:"cutoff"`
	Tuned   bool     `json:"cutoff_tuned,omitempty"`
	study.Results
	Caveat  string  `json:"caveat"`
	Seconds seconds `json:"seconds"`
}

func newFitOutput(s *study.Study, settings store.Settings, took seconds) fitOutput {
	m := s.Model
	out := fitOutput{
		Outcome:   m.Outcome,
		Features:  s.Spec.Features,
		Method:    m.Method,
		Converged: m.Training.Status == solve.Converged,
		Training:  m.Training,
		Removed:   m.Removed(),
		Cutoff:    settings.Cutoff,
		Tuned:     settings.Tuned,
		Results:   s.At(settings.Cutoff),
		Caveat:    s.Caveat(),
		Seconds:   took,
	}
	if m.HasOneProbability() {
		out.Positive = m.Positive()
	}
	return out
}

// fitPage returns a study as text. The check-up comes last, where a terminal leaves it in view.
func fitPage(s *study.Study, settings store.Settings, quick bool) *page {
	var out page
	training := s.Model.Training
	ending := s.Outcome() + "; cost " + phrase.Fixed(training.Cost, 6)
	out.lines(s.Title(), training.Describe(), phrase.Capital(s.Method())+", "+ending)

	source := sections.Source{Study: s, Settings: settings, Medium: sections.Text}
	var checkUps []sections.Content
	for _, section := range sections.For(sections.Text) {
		if quick && !section.Essential {
			continue
		}
		if content := section.Fill(source); content.IsCheckUp() {
			checkUps = append(checkUps, content)
		} else {
			out.section(content)
		}
	}
	for _, content := range checkUps {
		out.section(content)
	}
	return &out
}
