package checkup

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/kernel"
	"logitlab/model/phrase"
)

// canShowGiveaways reports enough rows, and enough outside the commonest class, that luck seldom sorts them all.
func canShowGiveaways(training *model.Training) bool {
	return training.RowsUsed >= 20 && floats.Sum(training.ClassTotals)-slices.Max(training.ClassTotals) >= 10
}

// findGiveaways returns the columns that by themselves get the class right in all but one case in fifty.
func findGiveaways(ctx context.Context, fit *model.Fit) ([]string, error) {
	if !canShowGiveaways(fit.Training) {
		return nil, nil
	}
	seen := balancedSample(fit)
	totals := seen.ClassTotals(len(fit.Classes))
	guessing := floats.Sum(totals) - slices.Max(totals)
	names := make([]string, len(fit.Inputs))
	err := kernel.Each(ctx, len(names), func(_, input int) error {
		mistakes, err := mistakesAlone(ctx, fit, input, seen, floats.Sum(totals)/float64(seen.Len()))
		if mistakes <= guessing/50 {
			names[input] = fit.Inputs[input].Name
		}
		return err
	})
	return slices.DeleteFunc(names, func(name string) bool { return name == "" }), err
}

// balancedSample takes up to about a thousand observations of each class, so that a rare one is seen too.
func balancedSample(fit *model.Fit) design.Observations {
	data := fit.Problem.Data
	counts := design.Observations{Classes: data.Classes}.ClassTotals(len(fit.Classes))
	strides, waits := make([]int, len(counts)), make([]int, len(counts))
	for class, count := range counts {
		strides[class] = int(count) / 1000
	}
	var positions []int32
	for i, class := range data.Classes {
		if waits[class]--; waits[class] < 0 {
			positions, waits[class] = append(positions, int32(i)), strides[class]
		}
	}
	return data.Pick(positions)
}

// mistakesAlone counts the individuals that a rule on one input must get wrong:
// a class for each level, or a stretch of numbers for each class.
func mistakesAlone(ctx context.Context, fit *model.Fit, input int, seen design.Observations, meanWeight float64) (float64, error) {
	values := make([]float64, seen.Len())
	for i := range values {
		values[i] = fit.Transform().Value(fit.Problem.Data.Frame, input, seen.Rows.At(i))
	}
	order, err := kernel.Order(ctx, values)
	group, mistakes, groups, changes, last := make([]float64, len(fit.Classes)), 0.0, 0, 0, -1
	for i, at := range order {
		if group[seen.Classes[at]] += seen.Weight(int(at)); i+1 < len(order) && values[order[i+1]] == values[at] {
			continue
		}
		commonest := floats.MaxIdx(group)
		if mistakes, groups = mistakes+floats.Sum(group)-group[commonest], groups+1; commonest != last {
			changes, last = changes+1, commonest
		}
		clear(group)
	}
	if !fit.Inputs[input].IsCategory() {
		return mistakes + meanWeight*float64(max(0, changes-len(group)))/2, err
	}
	if 5*groups > seen.Len() {
		return math.Inf(1), err // so many levels fit anything
	}
	return mistakes, err
}

func leaks(fit *model.Fit, giveaways []string) []Finding {
	if len(giveaways) == 0 {
		return nil
	}
	subject := titles(fit, giveaways...) + " alone tells"
	if len(giveaways) > 1 {
		subject = "Each of " + titles(fit, giveaways...) + " alone tells"
	}
	return []Finding{{Kind: "leak", Columns: giveaways, Title: "A column gives the answer away",
		Message: subject + " " + fit.TargetTitle() + " almost without error. " +
			"If it is recorded after the outcome or derived from it, the model is of no use for new cases.",
		Remedies: leaveOut(fit, giveaways...)}}
}

func separation(ctx context.Context, fit *model.Fit, giveaways []string) []Finding {
	found := fit.Training.Separation
	if found == nil {
		return nil
	}
	finding := Finding{Kind: "separation", Columns: found.Columns, Title: "The classes are separated in part"}
	if found.Complete {
		finding.Title = "The classes are perfectly separated"
	}
	levels, columns := oneSidedLevels(ctx, fit)
	switch {
	case found.Complete && len(giveaways) > 0:
		finding.Columns = giveaways
		finding.Message = "With " + titles(fit, giveaways...) + ", every row's class can be told without error"
	case found.Complete:
		finding.Message = "A boundary through " + titles(fit, found.Columns...) + " puts every row on its own side"
	case len(levels) > 0:
		finding.Columns = slices.Compact(slices.Sorted(slices.Values(slices.Concat(columns, found.Columns))))
		finding.Message = "Some class never occurs among the rows with " + phrase.List(levels)
	default:
		finding.Message = "With " + titles(fit, found.Columns...) + ", some rows' class can be told without error"
	}
	finding.Message += ", so the plain fit has no finite weights. "
	finding.Remedies = leaveOut(fit, finding.Columns...)
	if len(finding.Columns) > 3 {
		finding.Remedies = nil
	}
	useDefault := Remedy{Label: "Use the automatic fit", Edit: func(s *model.Spec) { s.Solver, s.Penalty = "", "" }}
	switch fit.Method {
	case model.Firth:
		finding.Message += "Firth's penalised fit, which has, is used instead."
	case model.Penalised:
		finding.Message += "A weak ridge penalty (lambda " + phrase.Digits(fit.Training.Lambda, 3) + ") keeps them finite; it gives no p-values."
	case model.GradientDescent:
		finding.Message += "That is why the cost never quite stops falling: each iteration makes the weights larger and the boundary steeper."
		finding.Remedies = append(finding.Remedies, useDefault)
	default:
		finding.Message += "The weights shown are only where the search stopped."
		finding.Remedies = append(finding.Remedies, useDefault)
	}
	return []Finding{finding}
}

// oneSidedLevels names the levels that cause separation by themselves, and their columns.
func oneSidedLevels(ctx context.Context, fit *model.Fit) (levels, columns []string) {
	data := fit.Problem.Data
	for at, input := range fit.Inputs {
		if !input.IsCategory() || ctx.Err() != nil {
			continue
		}
		counts := model.Columns(len(input.Levels), len(fit.Classes))
		for i, class := range data.Classes {
			counts[data.Frame[at].Level(data.Rows.At(i))][class]++
		}
		for level, byClass := range counts {
			total := floats.Sum(byClass)
			atOneEnd := byClass[0] == total || byClass[len(byClass)-1] == total
			lacksAClass := fit.Traits().ScorePerClass && slices.Contains(byClass, 0)
			if total > 0 && (atOneEnd || lacksAClass) {
				levels = append(levels, input.Title()+" = "+input.Levels[level])
				columns = append(columns, input.Name)
			}
		}
	}
	return levels, columns
}
