package study

import (
	"logitlab/model/infer"
	"logitlab/model/sheet"
)

// BrantTable returns the test of proportional odds, for the whole model and for each term.
func (r Results) BrantTable() *sheet.Table {
	t := sheet.NewTable("Is each effect the same at every threshold? (Brant's test)", "Term", "df", "Chi-squared", "p")
	if r.ProportionalOdds == nil || r.ProportionalOdds.NotTested != "" {
		return t
	}
	add := func(name sheet.Cell, test infer.Test) {
		t.Add(name, count(float64(test.DF)), fixed(test.Chi2, 2), pValue(test.P))
	}
	add(sheet.Text("All terms together"), r.ProportionalOdds.Test)
	for _, term := range r.ProportionalOdds.Terms {
		add(labelled(term.Label, term.Term), term.Test)
	}
	return t
}

// BrantVerdict says what the test of proportional odds found, or why there is none.
func (r Results) BrantVerdict() string {
	switch test := r.ProportionalOdds; {
	case test == nil:
		return ""
	case test.NotTested != "":
		return "Proportional odds were not tested: " + test.NotTested + "."
	case test.P < 0.05:
		return "The effects differ between thresholds (Brant's test, " + pIs(test.P) + "), so each odds ratio is " +
			"an average over them. A model of all the classes without an order may fit better."
	default:
		return "Nothing shows that the effects differ between thresholds (Brant's test, " + pIs(test.P) + ")."
	}
}
