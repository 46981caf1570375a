package describe

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Group is the individuals of one level, or one range of numbers.
type Group struct {
	Label string `json:"label"`
	// Counts holds the individuals of each class, or with sampling weights their weight.
	Counts []float64 `json:"counts"`
	// Cases is Counts without any sampling weights.
	Cases []float64 `json:"cases"`
	// Missing marks the group that has no value.
	Missing bool `json:"missing,omitempty"`

	// squares is the sum of the individuals' squared sampling weights.
	squares float64
}

// Total adds up the counts.
func (g Group) Total() float64 { return floats.Sum(g.Counts) }

// Size is the number of cases.
func (g Group) Size() float64 { return floats.Sum(g.Cases) }

// worth is Kish's effective size: the number of unweighted cases that would tell as much.
func (g Group) worth() float64 { return g.Total() * g.Total() / g.squares }

// Rate returns the share of a class, with Wilson's 95% interval.
func (g Group) Rate(class int) (share, low, high float64) {
	share = g.Counts[class] / g.Total()
	low, high = model.Wilson(share, g.worth())
	return share, low, high
}

// pool makes one group of several.
func pool(label string, classes int, groups []Group) Group {
	all := Group{Label: label, Counts: make([]float64, classes), Cases: make([]float64, classes)}
	for _, group := range groups {
		floats.Add(all.Counts, group.Counts)
		floats.Add(all.Cases, group.Cases)
		all.squares += group.squares
	}
	return all
}

// Commonest returns at most so many groups in their own order, of which one stands for all the rarer levels.
// The missing values come on top of that.
func Commonest(groups []Group, most int) []Group {
	levels := withValues(groups)
	if len(levels) <= most {
		return groups
	}
	order := make([]int, len(levels))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(levels[b].Total(), levels[a].Total()) })
	common := order[:most-1]
	var kept, rare []Group
	for i, level := range levels {
		if slices.Contains(common, i) {
			kept = append(kept, level)
		} else {
			rare = append(rare, level)
		}
	}
	others := pool("("+phrase.Counted(len(rare), "other level")+")", len(rare[0].Counts), rare)
	return slices.Concat(kept, []Group{others}, groups[len(levels):])
}

// withValues leaves out the group of missing values, which is the last if there is one.
func withValues(groups []Group) []Group {
	if last := len(groups) - 1; last >= 0 && groups[last].Missing {
		return groups[:last]
	}
	return groups
}

// classesOf counts the cohort's classes, of which there is one without a target.
func classesOf(c *model.Cohort) int { return max(1, len(c.Classes)) }

// byLevel groups a cohort by a category.
func byLevel(c *model.Cohort, column *table.Column) []Group {
	return groupBy(c, column.Levels, func(row int) int { return int(column.Codes[row]) })
}

// byRange groups a cohort by ranges of a number, each of which includes its lower edge.
func byRange(c *model.Cohort, column *table.Column, cuts []float64) []Group {
	labels := make([]string, len(cuts)+1)
	for i := range labels {
		labels[i] = design.Bins{Cuts: cuts}.Part(&design.Input{Kind: column.Kind}, i)
	}
	return groupBy(c, labels, func(row int) int {
		x := column.Numbers[row]
		if math.IsNaN(x) {
			return table.NoLevel
		}
		// Among so few cuts, counting them all is quicker than a search, whose branches cannot be foreseen.
		passed := 0
		for _, cut := range cuts {
			passed += oneIf(x >= cut)
		}
		return passed
	})
}

func oneIf(met bool) int {
	if met {
		return 1
	}
	return 0
}

// groupBy returns the groups that have somebody in them, with the missing values last.
func groupBy(c *model.Cohort, labels []string, groupOf func(row int) int) []Group {
	seen := c.Observations
	classes := classesOf(c)
	sampled := c.IsSampled()
	groups := make([]Group, 1+len(labels))
	for i, label := range slices.Concat([]string{design.MissingLabel}, labels) {
		groups[i] = Group{Label: label, Counts: make([]float64, classes), Missing: i == 0}
		groups[i].Cases = groups[i].Counts
		if sampled {
			groups[i].Cases = make([]float64, classes)
		}
	}
	for i, class := range seen.Classes {
		group := &groups[1+groupOf(seen.Rows.At(i))]
		weight := seen.Weight(i)
		group.Counts[class] += weight
		if sampled {
			group.Cases[class] += seen.Counted(i)
			group.squares += weight * weight
		} else {
			group.squares += weight
		}
	}
	groups = append(groups[1:], groups[0])
	return slices.DeleteFunc(groups, func(g Group) bool { return g.Total() == 0 })
}

// everyone makes one group of the whole cohort.
func everyone(c *model.Cohort) Group {
	return groupBy(c, []string{"Overall"}, func(int) int { return 0 })[0]
}
