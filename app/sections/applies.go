package sections

import (
	"logitlab/model/study"
)

func wasTrained(s *study.Study) bool { return s.Model.Training != nil }

func hasRows(s *study.Study) bool { return s.Fit != nil }

func hasFeatures(s *study.Study) bool { return !s.Model.SelectedNothing() }

func canAverage(s *study.Study) bool { return hasRows(s) && hasFeatures(s) }

func wasRanked(s *study.Study) bool { return canAverage(s) || len(s.Importance) > 0 }

func hasRisks(s *study.Study) bool { return canAverage(s) || len(s.Effects) > 0 }

func hasPath(s *study.Study) bool { return hasRows(s) && s.Fit.Path != nil }

func hasTests(s *study.Study) bool { return len(s.Terms) > 0 }

func isOrdered(s *study.Study) bool { return wasTrained(s) && s.Model.Traits().Ordered }
