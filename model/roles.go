package model

import (
	"fmt"

	"logitlab/model/design"
	"logitlab/model/table"
)

// Role is a part that a column can play besides being the target or a feature.
type Role struct {
	// Key names the role in files, and is its flag.
	Key string
	// Help describes the flag. Title labels the control, and None is its choice of no column.
	Help, Title, None string
	// Noun marks the column in the grid.
	Noun string
	// Column points to where a spec names the role's column.
	Column func(*Spec) *string
	// Accepts reports whether a column can play the role, and Needs says in words what that takes.
	Accepts func(*table.Column) bool
	Needs   string
	// Method is a sentence for a methods paragraph, with %s for the column. It may be empty.
	Method string
	// excludes reports a row that is left out for its cell.
	excludes func(column *table.Column, row int) bool
	// apply puts a column into the observations.
	apply func(seen *design.Observations, column *table.Column, rows design.Rows)
}

const needsCounts = "cannot serve as counts: that takes a column of numbers, none below 0, other than the target"

// The roles.
var (
	FrequencyWeights = &Role{
		Key:      "weights",
		Help:     "a `COLUMN` that counts the cases in each row; if some count is not whole, survey weights",
		Title:    "Row counts",
		None:     "One case a row",
		Noun:     "counts",
		Column:   func(s *Spec) *string { return &s.Weights },
		Accepts:  isAmount,
		Needs:    needsCounts,
		Method:   "Each row counted as many individuals as its value of %s.",
		excludes: countsForNobody,
		apply:    applyWeights,
	}
	SurveyWeights = &Role{
		Key:      "survey-weights",
		Help:     "a `COLUMN` of sampling weights, which get sandwich errors",
		Title:    "Survey",
		None:     "No survey weights",
		Noun:     "weights",
		Column:   func(s *Spec) *string { return &s.SurveyWeights },
		Accepts:  isAmount,
		Needs:    "cannot serve as weights: that takes a column of numbers, none below 0, other than the target",
		Method:   "Rows were weighted by the sampling weights in %s.",
		excludes: countsForNobody,
		apply:    applySurveyWeights,
	}
	// Trials decides the classes, so the observations have taken it in before any role is applied.
	Trials = &Role{
		Key:      "trials",
		Help:     "the target counts events out of this `COLUMN`",
		Title:    "Out of (trials)",
		None:     "Not used",
		Noun:     "counts",
		Column:   func(s *Spec) *string { return &s.Trials },
		Accepts:  isAmount,
		Needs:    needsCounts,
		excludes: countsForNobody,
		apply:    leaveObservations,
	}
	// Offset becomes the model's last term, so that whatever scores a row reads it like any other input.
	Offset = &Role{
		Key:      "offset",
		Help:     "a `COLUMN` that is added to the score with a weight of 1",
		Title:    "Offset",
		None:     "No offset",
		Noun:     "offset",
		Column:   func(s *Spec) *string { return &s.Offset },
		Accepts:  func(column *table.Column) bool { return column.Kind == table.Number },
		Needs:    "cannot serve as an offset: that takes a column of numbers other than the target",
		Method:   "The model included %s as an offset, with its coefficient fixed at 1.",
		excludes: (*table.Column).IsMissing,
		apply:    leaveObservations,
	}
)

// Roles lists every role, for the flags, the window, files and fitting alike.
var Roles = []*Role{FrequencyWeights, SurveyWeights, Trials, Offset}

func leaveObservations(*design.Observations, *table.Column, design.Rows) {}

func isAmount(column *table.Column) bool { return column.Kind == table.Number && column.Min >= 0 }

func countsForNobody(column *table.Column, row int) bool { return !(column.Numbers[row] > 0) }

func applyWeights(seen *design.Observations, column *table.Column, _ design.Rows) {
	weigh(seen, func(row int) float64 { return column.Numbers[row] })
}

// applySurveyWeights scales the weights to a mean of 1, so that totals stay those of the sample.
func applySurveyWeights(seen *design.Observations, column *table.Column, rows design.Rows) {
	mean := 0.0
	for i := range rows.Len() {
		mean += column.Numbers[rows.At(i)] / float64(rows.Len())
	}
	seen.Trials = seen.Weights
	weigh(seen, func(row int) float64 { return column.Numbers[row] / mean })
	seen.Units = make([]int32, seen.Len())
	for i := range seen.Units {
		seen.Units[i] = int32(seen.Rows.At(i))
	}
}

func weigh(seen *design.Observations, factor func(row int) float64) {
	weights := make([]float64, seen.Len())
	for i := range weights {
		weights[i] = seen.Weight(i) * factor(seen.Rows.At(i))
	}
	seen.Weights = weights
}

// RoleColumns lists the columns that the spec gives a role.
func (s Spec) RoleColumns() []string {
	var names []string
	for _, role := range Roles {
		if name := *role.Column(&s); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// RoleOf returns the role that the spec gives a column, or nil.
func (s Spec) RoleOf(column string) *Role {
	for _, role := range Roles {
		if column != "" && *role.Column(&s) == column {
			return role
		}
	}
	return nil
}

// casting is the column that plays each role in a table.
type casting map[*Role]*table.Column

// cast finds the columns that some names give roles.
func cast(finder *columnFinder, nameOf func(*Role) string) casting {
	c := casting{}
	for _, role := range Roles {
		if column := finder.find(nameOf(role)); column != nil {
			c[role] = column
		}
	}
	return c
}

func (c casting) check(target *table.Column) error {
	for _, role := range Roles {
		if column := c[role]; column != nil && (column == target || !role.Accepts(column)) {
			return fmt.Errorf("%s %s", column.Name, role.Needs)
		}
	}
	if c[FrequencyWeights] != nil && c[SurveyWeights] != nil {
		return fmt.Errorf("choose either %s as counts or %s as survey weights, not both",
			c[FrequencyWeights].Name, c[SurveyWeights].Name)
	}
	return nil
}

// settle makes survey weights of weights that cannot be counts.
func (c casting) settle() {
	if column := c[FrequencyWeights]; column != nil && !column.Whole {
		c[SurveyWeights] = column
		delete(c, FrequencyWeights)
	}
}

func (c casting) excludes(row int) bool {
	for role, column := range c {
		if role.excludes(column, row) {
			return true
		}
	}
	return false
}

func (c casting) apply(seen *design.Observations, rows design.Rows) {
	for _, role := range Roles {
		if column := c[role]; column != nil {
			role.apply(seen, column, rows)
		}
	}
}

// Player is the column that plays a role in a model.
type Player struct{ Name, Title string }

func (c casting) players() map[*Role]Player {
	players := map[*Role]Player{}
	for role, column := range c {
		players[role] = Player{Name: column.Name, Title: column.Title()}
	}
	return players
}

// IsSampled reports a model whose rows have sampling weights. Its cost is then no likelihood.
func (m *Model) IsSampled() bool {
	_, has := m.Roles[SurveyWeights]
	return has
}
