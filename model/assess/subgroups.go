package assess

import (
	"context"
	"fmt"
	"slices"

	"logitlab/model/design"
	"logitlab/model/table"
)

// Grouping is an assessment's rows split by the values of a column.
type Grouping struct {
	// Column is its name, and Title what to call it.
	Column, Title string
	// Levels names each of Groups. The rows without a value come last.
	Levels []string
	Groups []*Assessment
	// Problem says why there are no groups.
	Problem string
}

// Subgroups is a grouping's figures at one cut-off.
type Subgroups struct {
	Column  string     `json:"column"`
	Title   string     `json:"title"`
	Groups  []Subgroup `json:"groups,omitempty"`
	Problem string     `json:"problem,omitempty"`
}

// Subgroup is the figures of the rows that have one value.
type Subgroup struct {
	Level string `json:"level"`
	// Cases counts each class's individuals without any sampling weights.
	Cases   []float64 `json:"cases"`
	Figures Summary   `json:"figures"`
}

// SubgroupColumn finds a column that can split the rows of a model of some target. It is always quick.
func SubgroupColumn(t *table.Table, name, target string) (*table.Column, error) {
	column, err := t.Column(name)
	if err != nil {
		return nil, err
	}
	return column, CanSplit(column, target)
}

// CanSplit tells why a column gives no subgroups for a model of some target, or nil.
func CanSplit(column *table.Column, target string) error {
	switch values := len(column.FewLevels()); {
	case column.Name == target:
		return fmt.Errorf("%s is the target, so each of its groups has only one class", column.Name)
	case column.Missing == column.Len():
		return fmt.Errorf("%s has no values to make subgroups of", column.Name)
	case values == 0 || values > table.FewValues:
		return fmt.Errorf("%s has more than %d values, which is too many for subgroups", column.Name, table.FewValues)
	}
	return nil
}

// By returns a held-out assessment with its rows split by a column of their table, or with no name by none.
// A column that cannot split them is no error, but the grouping's Problem.
func (a *Assessment) By(ctx context.Context, name string) (*Assessment, error) {
	split := *a
	split.Grouping = nil
	if name == "" {
		return &split, nil
	}
	column, err := SubgroupColumn(a.table, name, a.Target)
	if err != nil {
		split.Grouping = &Grouping{Column: name, Title: name, Problem: err.Error()}
	} else if split.Grouping, err = a.groupBy(ctx, column); err != nil {
		return nil, err
	}
	return &split, nil
}

func (a *Assessment) groupBy(ctx context.Context, column *table.Column) (*Grouping, error) {
	values := column.Categories()
	levels := append(slices.Clone(values.Levels), design.MissingLabel)
	positions := make([][]int32, len(levels))
	for i := range a.scored.Classes {
		level := int(values.Codes[a.scored.Rows.At(i)])
		if level == table.NoLevel {
			level = len(levels) - 1
		}
		positions[level] = append(positions[level], int32(i))
	}
	g := &Grouping{Column: column.Name, Title: column.Title()}
	for level, members := range positions {
		if len(members) == 0 {
			continue
		}
		part := Scored{a.scored.Pick(members), a.NewPredictions(len(members))}
		for class, probabilities := range a.scored.Probabilities {
			for i, at := range members {
				part.Probabilities[class][i] = probabilities[at]
			}
		}
		group, err := Assess(ctx, a.Outcome, a.Basis, part)
		if err != nil {
			return nil, err
		}
		g.Levels = append(g.Levels, levels[level])
		g.Groups = append(g.Groups, group)
	}
	return g, nil
}

func (g *Grouping) summary(cutoff float64) *Subgroups {
	if g == nil {
		return nil
	}
	s := &Subgroups{Column: g.Column, Title: g.Title, Problem: g.Problem}
	for i, group := range g.Groups {
		s.Groups = append(s.Groups, Subgroup{Level: g.Levels[i], Cases: group.Cases, Figures: *group.Summary(cutoff)})
	}
	return s
}
