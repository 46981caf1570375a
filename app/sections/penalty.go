package sections

import (
	"logitlab/model/study"
	"logitlab/plotting"
)

func tellsOfPenalty(s *study.Study) bool { return hasPath(s) || s.Removals() != "" }

func penalty(s Source) Content {
	const title = "The penalty"
	switch {
	case !tellsOfPenalty(s.Study):
		return Content{}
	case !hasPath(s.Study):
		return Content{Title: title, Paragraphs: []string{s.Removals()}}
	}
	return Content{Title: title, Note: s.Removals(), Plots: []Plot{
		{Title: "Choosing the penalty", Name: "validation", Figure: plotting.Validation{LambdaPath: s.Fit.Path}},
		{Title: "Weights as the penalty grows", Name: "path", Figure: plotting.Path{LambdaPath: s.Fit.Path}},
	}}
}
