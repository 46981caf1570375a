package testkit

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"logitlab/model/table"
)

// Drawn returns a table whose rows a function draws, from a seeded source. The header has commas between its names.
func Drawn(t testing.TB, seed uint64, header string, rows int, draw func(row int, r *rand.Rand) []any) *table.Table {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 7))
	lines := []string{header}
	for row := range rows {
		var cells []string
		for _, value := range draw(row, random) {
			cells = append(cells, fmt.Sprint(value))
		}
		lines = append(lines, strings.Join(cells, ","))
	}
	return Table(t, strings.Join(lines, "\n")+"\n")
}

// Grade draws one of so many ordered classes, from 0 up, by the proportional-odds model of a score.
func Grade(random *rand.Rand, score float64, classes int) int {
	luck := random.Float64()
	score += math.Log(luck / (1 - luck))
	return int(min(max(math.Floor(score+float64(classes)/2), 0), float64(classes-1)))
}

// Label gives a column of a test's own table a label and a unit.
func Label(t testing.TB, data *table.Table, name, label, unit string) {
	t.Helper()
	column, err := data.Column(name)
	Check(t, err)
	column.Lineage.Label = label
	column.Lineage.Unit = unit
}
