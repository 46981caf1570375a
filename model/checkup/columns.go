package checkup

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"logitlab/model"
	"logitlab/model/infer"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/table"
)

func identifiers(fit *model.Fit) []Finding {
	var names []string
	for _, input := range fit.Inputs {
		column, _ := fit.Dataset.Table.Column(input.Name)
		if reason := prepare.Unsuitable(fit.Dataset.Table, column); reason == prepare.ReasonID || reason == prepare.ReasonRowNumber || column.Kind == table.Text {
			names = append(names, input.Name)
		}
	}
	if names == nil {
		return nil
	}
	return []Finding{{Kind: "id", Columns: names, Title: "An ID is used as a feature",
		Message: "The values of " + titles(fit, names...) + " name rows rather than describe them, " +
			"so what the model learns there says nothing about new cases.",
		Remedies: leaveOut(fit, names...)}}
}

func lookAlikes(fit *model.Fit) []Finding {
	target, _ := fit.Dataset.Table.Column(fit.Target)
	finding := Finding{Kind: "look-alike", Title: "Some levels look like typing slips"}
	var examples []string
	var steps []prepare.Step
	for _, column := range append([]*table.Column{target}, fit.Dataset.Plan.Columns...) {
		for _, group := range column.NearDuplicates() {
			finding.Columns = append(finding.Columns, column.Name)
			example := phrase.Quoted(group[1]) + " beside " + phrase.Quoted(group[0]) + " in " + column.Title()
			examples = append(examples, example)
			steps = append(steps, prepare.Step{Action: prepare.Merge, Column: column.Name, Values: group, Name: group[0]})
		}
	}
	if steps == nil {
		return nil
	}
	finding.Columns, finding.Message = slices.Compact(finding.Columns), "These count as different levels: "+phrase.List(examples)+"."
	finding.Remedies = []Remedy{{Label: "Merge them", Steps: steps}}
	return []Finding{finding}
}

func redundancy(fit *model.Fit) []Finding {
	terms, columns := fit.Redundant()
	if terms == nil {
		return nil
	}
	counts := map[string]bool{}
	for _, c := range fit.Coefficients() {
		if c.Term >= 0 {
			for _, factor := range fit.Terms[c.Term] {
				counts[fit.Inputs[factor.Input].Name] = true
			}
		}
	}
	useless := slices.DeleteFunc(slices.Clone(columns), func(name string) bool { return counts[name] })
	return []Finding{{Kind: "redundant", Columns: columns, Title: phrase.Counted(len(terms), "redundant term") + " dropped",
		Message:  "Constant, or fixed by other terms: " + phrase.List(terms) + ". Dropping them changes no prediction.",
		Remedies: leaveOut(fit, useless...)}}
}

func inflation(fit *model.Fit, terms []infer.Term) []Finding {
	const highVIF = 10
	type inflated struct {
		name string
		vif  float64
	}
	var high []inflated
	for t, term := range terms {
		input := fit.Terms[t][0].Input
		vif := math.Pow(float64(term.VIF), float64(fit.Scores())/float64(term.DF))
		// A product always overlaps with its factors.
		if term.VIF.Exists() && vif > highVIF && !fit.InProduct(input) {
			high = append(high, inflated{fit.Inputs[input].Name, vif})
		}
	}
	if high == nil {
		return nil
	}
	slices.SortStableFunc(high, func(a, b inflated) int { return cmp.Compare(b.vif, a.vif) })
	names := make([]string, len(high))
	for i, term := range high {
		names[i] = term.name
	}
	return []Finding{{Kind: "collinear", Columns: names, Title: "Features overlap strongly",
		Message: fmt.Sprintf("Other features nearly fix the value of %s (VIF up to %s). Predictions are fine, but these weights are unstable and hard to read one by one.",
			titles(fit, names...), phrase.Digits(high[0].vif, 2)),
		Remedies: append(leaveOut(fit, names[0]), useRidge)}}
}

func casesByLevel(fit *model.Fit, input int) []float64 {
	in, data := &fit.Inputs[input], fit.Problem.Data
	if !in.IsCategory() || !fit.IsSampled() || fit.Dataset.Spec.Trials != "" {
		return in.Counts
	}
	levelOf := func(i int) int { return data.Frame[input].Level(data.Rows.At(i)) }
	return casesOf(data.Observations, len(in.Levels), levelOf)
}

func rareLevels(fit *model.Fit) []Finding {
	const fewCases = 5
	finding := Finding{Kind: "rare-level", Title: "Some levels are very rare"}
	var named []string
	var steps []prepare.Step
	for at, input := range fit.Inputs {
		var rare []string
		for level, count := range casesByLevel(fit, at) {
			if count < fewCases && (!input.MissingLevel || level < len(input.Levels)-1) {
				rare = append(rare, input.Levels[level])
				named = append(named, input.Title()+" = "+input.Levels[level]+" ("+phrase.Count(count)+")")
			}
		}
		if rare == nil {
			continue
		}
		finding.Columns = append(finding.Columns, input.Name)
		step := prepare.Step{Action: prepare.Merge, Column: input.Name, Values: rare, Name: "other"}
		if len(rare) == 1 {
			step.Name = input.Levels[int(input.Typical())]
		}
		if len(rare) < len(input.Levels) && len(input.Levels) > 2 {
			steps = append(steps, step)
		}
	}
	if named == nil {
		return nil
	}
	finding.Message = fmt.Sprintf("With under %d cases, the weights of %s are little more than guesses.", fewCases, phrase.List(named))
	if finding.Remedies = leaveOut(fit, finding.Columns...); steps != nil {
		finding.Message += " Merging pools a column's rare levels, or joins a single one to the commonest."
		finding.Remedies = append([]Remedy{{Label: "Merge rare levels", Steps: steps}}, finding.Remedies...)
	}
	return []Finding{finding}
}
