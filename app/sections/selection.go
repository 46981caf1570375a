package sections

import "logitlab/model/study"

func wasSelected(s *study.Study) bool { return s.Model.WasSelected() }

func selection(s Source) Content {
	if !wasSelected(s.Study) {
		return Content{}
	}
	return noted(s.SelectionTable(), s.SelectionNote())
}
