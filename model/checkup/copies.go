package checkup

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Rows that agree in all that describes them are twins. A table with few, discrete columns has many, and more
// still if those columns go together. Copies differ from such twins in that their outcomes agree too.

// repeats finds rows that are not separate cases: copies, or else rows that a column groups.
func repeats(ctx context.Context, fit *model.Fit) ([]Finding, error) {
	if fit.Dataset.Spec.Trials != "" {
		return nil, nil
	}
	found, err := copies(ctx, fit)
	if found != nil || err != nil {
		return found, err
	}
	return groups(ctx, fit)
}

func copies(ctx context.Context, fit *model.Fit) ([]Finding, error) {
	all := fit.Problem.Data.Observations
	columns := describing(fit)
	v := varietyOf(all, columns)
	if v.coincidence*float64(all.Len()) > 1 {
		return nil, nil
	}
	sample := sampleByKey(all, v.telling...)
	found, err := twinsAmong(ctx, fit, sample, columns)
	if err != nil || !found.areCopies(v, all.Len()) {
		return nil, err
	}
	target, _ := fit.Dataset.Table.Column(fit.Target)
	firsts := firstsOf(keysOf(all, append(columns, target)...))
	copied := repeatsIn(firsts)
	if len(copied) == 0 {
		return nil, nil
	}
	const message = "%s (%s) repeat an earlier row, far more than chance would give: row %s is the same as row %s. " +
		"Copies count as fresh evidence, so p-values and held-out figures look better than they are. " +
		"Unless they really are separate cases, keep one of each."
	return []Finding{{
		Kind:    "repeated",
		Columns: []string{},
		Title:   "Many rows are copies",
		Message: fmt.Sprintf(message,
			phrase.Counted(len(copied), "row"), phrase.Percent(float64(len(copied))/float64(all.Len())),
			phrase.Count(rowNumber(fit, copied[0])), phrase.Count(rowNumber(fit, firsts[copied[0]]))),
		Remedies: leaveOutRows(fit, "Leave out the copies", copied),
	}}, nil
}

// variety is how well some columns tell rows apart.
type variety struct {
	// coincidence is the chance that two rows agree in all of them, were they independent.
	coincidence float64
	// fine counts those in which two rows seldom agree.
	fine int
	// telling holds the finest few, which are enough to draw a sample by.
	telling []*table.Column
}

func varietyOf(all design.Observations, columns []*table.Column) variety {
	const enoughRows, seldom, enoughToDraw = 1000, 0.05, 1e-5
	const enoughColumns = 100
	seen := all.Sample(enoughRows)
	columns = columns[:min(len(columns), enoughColumns)]
	agreement := map[*table.Column]float64{}
	for _, column := range columns {
		agreement[column] = agreementIn(keysOf(seen, column))
	}
	finestFirst := slices.Clone(columns)
	slices.SortStableFunc(finestFirst, func(a, b *table.Column) int { return cmp.Compare(agreement[a], agreement[b]) })
	v := variety{coincidence: 1}
	for _, column := range finestFirst {
		if v.coincidence > enoughToDraw {
			v.telling = append(v.telling, column)
		}
		if agreement[column] < seldom {
			v.fine++
		}
		v.coincidence *= agreement[column]
	}
	return v
}

// agreementIn returns the share of all pairs of keys that are equal. It sorts the keys.
func agreementIn(keys []uint64) float64 {
	slices.Sort(keys)
	pairs, run := 0, 0
	for i := 1; i < len(keys); i++ {
		run++
		if keys[i] != keys[i-1] {
			run = 0
		}
		pairs += run
	}
	return float64(2*pairs) / float64(len(keys)*(len(keys)-1))
}

// twins counts, among some rows, those that have an earlier twin.
type twins struct {
	rows, count float64
	// originals is the number of different rows that have twins.
	originals float64
	// differing is how many have another outcome than the first of their kind, and expected how many the model expects.
	differing, expected float64
}

func twinsAmong(ctx context.Context, fit *model.Fit, seen design.Observations, columns []*table.Column) (twins, error) {
	firsts := firstsOf(keysOf(seen, columns...))
	later := repeatsIn(firsts)
	t := twins{rows: float64(seen.Len()), count: float64(len(later))}
	if later == nil {
		return t, nil
	}
	predictions, err := fit.Predict(ctx, fit.Problem.Data.Frame, seen.Pick(later).Rows, 0)
	if err != nil {
		return t, err
	}
	originals := map[int32]bool{}
	for i, at := range later {
		originals[firsts[at]] = true
		class := seen.Classes[firsts[at]]
		t.expected += 1 - predictions.Probability(i, int(class))
		if seen.Classes[at] != class {
			t.differing++
		}
	}
	t.originals = float64(len(originals))
	return t, nil
}

// areCopies judges the twins in a sample that was drawn by key from so many rows.
func (t twins) areCopies(v variety, allRows int) bool {
	const leastShare, leastOriginals, manyFine, leastExpected = 0.05, 5, 3, 8
	byChance := v.coincidence * t.rows * float64(allRows) / 2
	areMany := t.count >= leastShare*t.rows && t.originals >= math.Max(leastOriginals, 2*byChance)
	outcomesAgree := t.differing <= t.expected/5
	// Where the model is nearly always right, agreeing outcomes show nothing, but agreeing measurements do.
	isTelling := t.expected >= leastExpected || v.fine >= manyFine
	return areMany && outcomesAgree && isTelling
}
