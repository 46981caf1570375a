package sections

import (
	"logitlab/plotting"
)

func penalty(s Source) Content {
	if s.Fit == nil || s.Fit.Path == nil {
		return Content{}
	}
	return Content{Title: "The penalty", Plots: []Plot{
		{Title: "Choosing the penalty", Name: "validation", Figure: plotting.Validation{LambdaPath: s.Fit.Path}},
		{Title: "Weights as the penalty grows", Name: "path", Figure: plotting.Path{LambdaPath: s.Fit.Path}},
	}}
}
