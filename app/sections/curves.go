package sections

import (
	"slices"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/effect"
	"logitlab/model/phrase"
	"logitlab/model/study"
	"logitlab/plotting"
)

// view is an input to draw along, and another to split by or effect.NoInput.
type view struct{ along, split int }

// ranked returns the inputs that the model uses, the strongest first.
func ranked(s Source, probe *effect.Probe) []int {
	place := map[string]int{}
	for i, importance := range s.Importance {
		place[importance.Feature] = i
	}
	var inputs []int
	for input := range s.Model.Inputs {
		if probe.Uses(input) {
			inputs = append(inputs, input)
		}
	}
	placeOf := func(input int) int { return place[s.Model.Inputs[input].Name] }
	slices.SortStableFunc(inputs, func(a, b int) int { return placeOf(a) - placeOf(b) })
	return inputs
}

// pairs returns a view of each product of two inputs. It runs along a number, if there is one.
func pairs(s Source, probe *effect.Probe) []view {
	var views []view
	for _, term := range s.Model.FittedTerms() {
		if len(term) != 2 || term[0].Input == term[1].Input {
			continue
		}
		pair := view{term[0].Input, term[1].Input}
		if probe.IsContinuous(pair.split) && !probe.IsContinuous(pair.along) {
			pair = view{pair.split, pair.along}
		}
		if !slices.Contains(views, pair) {
			views = append(views, pair)
		}
	}
	return views
}

func (v view) name(s Source) string {
	var names []string
	for _, input := range []int{v.along, v.split} {
		if input != effect.NoInput {
			names = append(names, s.Model.Inputs[input].Mention())
		}
	}
	return phrase.List(names)
}

func hasShapes(s *study.Study) bool {
	return s.Model.Method == model.Flexible || slices.ContainsFunc(s.Model.FittedTerms(), func(term design.Term) bool {
		isShaped := !term[0].IsPlain() && !s.Model.Inputs[term[0].Input].IsCategory()
		return len(term) > 1 || isShaped
	})
}

func shapes(s Source) Content {
	probe := s.Probe()
	if probe == nil {
		return Content{}
	}
	var views, plain []view
	for _, input := range ranked(s, probe) {
		if probe.IsShaped(input) {
			views = append(views, view{input, effect.NoInput})
		} else if s.Model.Method == model.Flexible {
			plain = append(plain, view{input, effect.NoInput})
		}
	}
	if s.Medium != Paper { // which draws its pairs as probabilities
		views = append(views, pairs(s, probe)...)
	}
	views = append(views, plain...)
	if views == nil {
		return Content{}
	}
	plot := func(v view, score int) Plot {
		odds, _ := s.Model.Response().Odds(s.Model.Outcome, score)
		return Plot{
			Title:  "Odds ratio for " + odds + ", by " + v.name(s),
			Name:   "shape",
			Figure: plotting.NewRatioEffect(probe, v.along, v.split, score),
		}
	}
	content := Content{Title: "Shapes"}
	if s.Medium != Window {
		for _, v := range first(views, s.Medium) {
			for score := range min(s.Model.Scores(), mostClassesDrawn) {
				content.Plots = append(content.Plots, plot(v, score))
			}
		}
		return content
	}
	shown, classes := Choice{Label: "Show"}, Choice{Label: "Class"}
	for _, v := range views {
		shown.Options = append(shown.Options, v.name(s))
	}
	for score := range s.Model.Scores() {
		classes.Options = append(classes.Options, s.Model.ScoreClass(score))
	}
	content.Gallery = &Gallery{
		Choices: []Choice{shown, classes},
		Plot:    func(chosen []int) Plot { return plot(views[chosen[0]], chosen[1]) },
	}
	content.Note = "The odds at each value over those at the reference value. Any other partners are at typical values."
	return content
}

const mostClassesDrawn = 4

// first returns as many views as a written medium has room for.
func first(views []view, medium Medium) []view {
	most := 8
	if medium == Paper {
		most = 3
	}
	return views[:min(most, len(views))]
}

func effectPlots(s Source) Content {
	probe := s.Probe()
	if !canAverage(s.Study) || probe == nil {
		return Content{}
	}
	inputs := ranked(s, probe)
	if s.Medium == Window {
		return Content{
			Title:   "Effect plots",
			Gallery: effectGallery(s, probe, inputs),
			Note:    "The mean probability if every case had that value, and kept its other features.",
		}
	}
	views := pairs(s, probe)
	if s.Medium == Report {
		for _, input := range inputs[:min(4, len(inputs))] {
			views = append(views, view{input, effect.NoInput})
		}
	}
	content := Content{Title: "Effect plots"}
	for _, v := range first(views, s.Medium) {
		content.Plots = append(content.Plots, effectPlot(s, probe, v, len(s.Model.Classes)-1))
	}
	return content
}

func effectPlot(s Source, probe *effect.Probe, v view, class int) Plot {
	title := "Predicted probability of " + s.Model.ClassName(class) + " by " + v.name(s)
	if s.Medium != Window {
		title += ", averaged over the other predictors"
	}
	return Plot{Title: title, Name: "effect", Figure: plotting.NewProbabilityEffect(probe, v.along, v.split, class)}
}

func effectGallery(s Source, probe *effect.Probe, inputs []int) *Gallery {
	features := Choice{Label: "Feature"}
	for _, input := range inputs {
		features.Options = append(features.Options, s.Model.Inputs[input].Title())
	}
	groups := Choice{Label: "By", Options: []string{"Nothing"}}
	if len(inputs) > 1 {
		groups.Options = append(groups.Options, features.Options...)
	}
	splits := append([]int{effect.NoInput}, inputs...)
	classes := Choice{Label: "Class", Options: s.Model.Classes}
	if s.Model.HasOneProbability() {
		classes.Options = classes.Options[1:]
	}
	plot := func(chosen []int) Plot {
		v := view{inputs[chosen[0]], splits[chosen[1]]}
		if v.split == v.along {
			v.split = effect.NoInput
		}
		return effectPlot(s, probe, v, len(s.Model.Classes)-len(classes.Options)+chosen[2])
	}
	return &Gallery{Choices: []Choice{features, groups, classes}, Plot: plot}
}
