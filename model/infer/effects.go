package infer

import (
	"context"
	"fmt"
	"math"
	"slices"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/kernel"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Effect is what one change in one feature does.
type Effect struct {
	Feature string `json:"feature" csv:"feature"`
	// Change reads "+10" for a number, or "B vs A" for a category.
	Change string `json:"change" csv:"change"`
	Class  string `json:"class" csv:"class"`
	// Points is the average marginal effect on the class's probability, in percentage points.
	Points   model.Figure `json:"percentage_points" csv:"percentage_points"`
	Sentence string       `json:"sentence" csv:"sentence"`
}

// Unit returns the round step, near a number's spread, in which its effect is told.
func Unit(input *design.Input) float64 {
	if input.SD == 0 || input.Whole && input.SD < 5 {
		return 1
	}
	return math.Pow10(int(math.Floor(math.Log10(input.SD) + 0.1)))
}

// Effects returns the effect of each number and each level, averaged over the training rows.
// Where rows times effects pass 100 million, it averages over a sample of the rows.
func Effects(ctx context.Context, fit *model.Fit, progress func(float64)) ([]Effect, error) {
	data := fit.Problem.Data
	seen := data.Sample(max(5000, 100_000_000/(len(data.Slots)*len(fit.Classes))*2))
	base, err := fit.Predict(ctx, data.Frame, seen.Rows, model.WantScores)
	if err != nil {
		return nil, err
	}
	byInput := make([][]Effect, len(fit.Inputs))
	err = kernel.Each(ctx, len(byInput), func(_, input int) (err error) {
		byInput[input], err = newVariation(fit, input, seen, base).effects(ctx)
		progress(float64(input) / float64(len(byInput)))
		return err
	})
	return slices.Concat(byInput...), err
}

// variation changes one input in every row. Only the terms that contain it are scored again.
type variation struct {
	*model.Fit
	input int
	seen  design.Observations
	base  *model.Predictions
	// part holds those terms, and weights their weights for each score.
	part    *design.Transform
	weights [][]float64
}

func newVariation(fit *model.Fit, input int, seen design.Observations, base *model.Predictions) *variation {
	v := &variation{Fit: fit, input: input, seen: seen, base: base, weights: slices.Repeat([][]float64{{0}}, fit.Scores())}
	schema, centres := design.Schema{Inputs: fit.Inputs}, []float64{0}
	for _, term := range fit.Terms {
		if slices.Contains(term, input) {
			schema.Terms = append(schema.Terms, term)
		}
	}
	for i, slot := range fit.Transform().Slots {
		if i > 0 && slices.Contains(fit.Terms[slot.Term], input) {
			centres = append(centres, fit.Centres[i])
			for k := range v.weights {
				v.weights[k] = append(v.weights[k], fit.Weights[k*len(fit.Centres)+i])
			}
		}
	}
	v.part = design.NewTransform(schema)
	v.part.Centres = centres
	return v
}

// means returns each class's mean probability under each of so many settings of the input.
func (v *variation) means(ctx context.Context, settings int, set func(setting int, value float64) float64) ([][]float64, error) {
	const rows = kernel.MaxBlock
	block, probabilities, source := v.part.NewBlock(rows), v.NewPredictions(rows), v.Problem.Data.Frame
	frame, own := make(design.Frame, len(v.Inputs)), make([]float64, rows)
	involved := slices.Compact(slices.Sorted(slices.Values(slices.Concat(v.part.Terms...))))
	rest, scores, means := model.Columns(v.Scores(), rows), model.Columns(v.Scores(), rows), model.Columns(settings, len(probabilities.Probabilities))
	store := func(input, row int, value float64) {
		frame[input].Numbers[row], frame[input].Codes[row] = value, int32(value)
	}
	for _, input := range involved {
		frame[input] = design.Values{Numbers: make([]float64, rows), Codes: make([]int32, rows)}
	}
	total, ones := 0.0, slices.Repeat([]float64{1}, rows)
	for from := 0; from < v.seen.Len() && ctx.Err() == nil; from += rows {
		part := v.seen.Part(from, rows)
		n, weights := part.Len(), part.Weights
		if weights == nil {
			weights = ones[:n]
		}
		for _, input := range involved {
			for i := range n {
				store(input, i, v.part.Value(source, input, part.Rows.At(i)))
			}
		}
		copy(own, frame[v.input].Numbers)
		block.Load(frame, design.Rows{To: n})
		for k := range rest {
			block.Scores(rest[k], v.weights[k])
			kernel.AddScaled(rest[k][:n], -1, v.base.Scores[k][from:])
		}
		for setting := range settings {
			for i := range n {
				store(v.input, i, set(setting, own[i]))
			}
			block.Load(frame, design.Rows{To: n})
			for k := range scores {
				scores[k] = scores[k][:n]
				block.Scores(scores[k], v.weights[k])
				kernel.AddScaled(scores[k], -1, rest[k])
			}
			v.Link(scores, probabilities, 0)
			for class, column := range probabilities.Probabilities {
				means[setting][class] += kernel.Dot(weights, column)
			}
		}
		total += kernel.Dot(weights, ones)
	}
	for _, mean := range means {
		kernel.Standardise(mean, mean, 0, 1/total)
	}
	return means, ctx.Err()
}

func (v *variation) effects(ctx context.Context) ([]Effect, error) {
	input := &v.Inputs[v.input]
	if input.IsCategory() {
		means, err := v.means(ctx, len(input.Levels), func(level int, _ float64) float64 { return float64(level) })
		var effects []Effect
		for level, name := range input.Levels {
			if reference := input.Levels[input.Reference]; level != input.Reference && err == nil {
				subject := fmt.Sprintf("%s %s, rather than %s,", input.Name, name, reference)
				effects = append(effects, v.describe(name+" vs "+reference, subject, 1+level, 1, means[level], means[input.Reference], 1)...)
			}
		}
		return effects, err
	}
	unit, step := Unit(input), 1e-4*input.SD
	means, err := v.means(ctx, 2, func(side int, value float64) float64 { return value + float64(2*side-1)*step })
	if err != nil || step == 0 {
		return nil, err
	}
	amount := phrase.Number(unit) + " more"
	if input.Kind == table.Date {
		amount = phrase.Counted(unit, "day") + " later"
	}
	subject := "Each " + amount + " in " + input.Name
	if input.Whole && input.Min == 0 && input.Max == 1 && unit == 1 {
		subject = input.Name + " 1, rather than 0,"
	}
	return v.describe("+"+phrase.Number(unit), subject, 1, unit, means[1], means[0], unit/(2*step)), nil
}

// describe words one change for each class. The slot is the change's own among the input's terms.
func (v *variation) describe(change, subject string, slot int, unit float64, after, before []float64, factor float64) []Effect {
	first := slices.IndexFunc(v.Transform().Slots, func(s design.Slot) bool { return s.Term == v.input })
	var effects []Effect
	for i := range after {
		class, points := i+len(v.Classes)-len(after), 100*factor*(after[i]-before[i])
		effect := Effect{Feature: v.Inputs[v.input].Name, Change: change, Class: v.Classes[class], Points: model.Figure(points)}
		ratio := func(score int) string { return phrase.Digits(math.Exp(unit*v.weights[score][slot]), 3) }
		switch {
		case len(v.part.Terms) > 1:
			effect.Sentence = fmt.Sprintf("%s changes the probability of %s by %+.1f points on average; how much depends on the case.", subject, v.ClassName(class), points)
		case !v.Estimated[first+slot-1]:
			continue
		case v.Kind == model.Binary && v.weights[0][slot] == 0:
			effect.Sentence = subject + " has no effect: the penalty took it out."
		case v.Kind == model.Binary:
			effect.Sentence = fmt.Sprintf("%s multiplies the odds of %s by %s.", subject, v.ClassName(class), ratio(0))
		case v.Kind == model.Multinomial && class > 0:
			effect.Sentence = fmt.Sprintf("%s multiplies the odds of %s against %s by %s.", subject, v.ClassName(class), v.ClassName(0), ratio(class-1))
		case v.Kind == model.Ordinal && class == len(v.Classes)-1:
			effect.Sentence = fmt.Sprintf("%s multiplies the odds of a higher %s by %s.", subject, v.Target, ratio(0))
		}
		effects = append(effects, effect)
	}
	return effects
}
