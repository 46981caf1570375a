package describe

import (
	"cmp"
	"context"
	"maps"
	"math/rand/v2"
	"slices"

	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
	"logitlab/model/table"
)

// Gaps tells where a table lacks values that a model needs. It counts rows, whatever their weights.
type Gaps struct {
	rows int
	// Columns holds those with missing values, the worst first.
	Columns []Gap `json:"columns"`
	// Patterns holds the commonest, and OtherRows counts the rows of all the rest.
	Patterns  []Pattern `json:"patterns"`
	OtherRows int       `json:"other_rows"`

	otherPatterns int
}

// Gap is the missing values of one column.
type Gap struct {
	Name string `json:"name"`
	Rows int    `json:"rows"`
	// Alone counts the rows that miss nothing else.
	Alone int `json:"alone"`

	title string
}

// Pattern is the rows that miss just the same columns.
type Pattern struct {
	Columns []string `json:"columns"`
	Rows    int      `json:"rows"`

	titles []string
}

// FindGaps looks at every row of a cohort's table, in the columns that a model needs.
func FindGaps(ctx context.Context, c *model.Cohort) (*Gaps, error) {
	var columns []*table.Column
	listed := map[string]bool{} // a feature may also have a role
	for _, column := range slices.Concat(c.Needed, c.Features) {
		if column.Missing > 0 && !listed[column.Name] {
			listed[column.Name] = true
			columns = append(columns, column)
		}
	}
	slices.SortStableFunc(columns, func(a, b *table.Column) int { return b.Missing - a.Missing })
	g := &Gaps{rows: c.Table.Rows, Columns: []Gap{}, Patterns: []Pattern{}}
	if len(columns) == 0 {
		return g, nil
	}
	// A row's signature is the sum of a random key for each column that it misses, which any number of columns fit in.
	random := rand.New(rand.NewPCG(1, 1))
	keys := make([]uint64, len(columns))
	signatures := make([]uint64, g.rows)
	for i, column := range columns {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		keys[i] = random.Uint64()
		for row := range signatures {
			signatures[row] += keys[i] * uint64(oneIf(column.IsMissing(row)))
		}
	}
	found := map[uint64]tally{}
	for row, signature := range slices.Backward(signatures) {
		found[signature] = tally{rows: found[signature].rows + 1, firstRow: row}
	}
	for i, column := range columns {
		gap := Gap{Name: column.Name, Rows: column.Missing, Alone: found[keys[i]].rows, title: column.Title()}
		g.Columns = append(g.Columns, gap)
	}
	g.listPatterns(slices.Collect(maps.Values(found)), columns)
	return g, nil
}

// tally counts the rows of one pattern.
type tally struct{ rows, firstRow int }

func (g *Gaps) listPatterns(found []tally, columns []*table.Column) {
	const most = 30
	slices.SortFunc(found, func(a, b tally) int { return cmp.Or(b.rows-a.rows, a.firstRow-b.firstRow) })
	g.OtherRows = g.rows
	for _, one := range found[:min(most, len(found))] {
		pattern := Pattern{Columns: []string{}, Rows: one.rows}
		for _, column := range columns {
			if column.IsMissing(one.firstRow) {
				pattern.Columns = append(pattern.Columns, column.Name)
				pattern.titles = append(pattern.titles, column.Title())
			}
		}
		g.Patterns = append(g.Patterns, pattern)
		g.OtherRows -= one.rows
	}
	g.otherPatterns = len(found) - len(g.Patterns)
}

func (g *Gaps) share(rows int) sheet.Cell { return shareCell(rows, float64(rows)/float64(g.rows)) }

// AloneNote explains the last column of the table by column.
const AloneNote = "“Only this” counts the rows that miss nothing else."

// ByColumn returns each column's missing values.
func (g *Gaps) ByColumn() *sheet.Table {
	t := sheet.NewTable("Missing, by column", "Column", "Rows", "Only this")
	for _, gap := range g.Columns {
		t.Add(sheet.Text(gap.title), g.share(gap.Rows), countCell(gap.Alone))
	}
	return t
}

// ByPattern returns the sets of columns that are missing together.
func (g *Gaps) ByPattern() *sheet.Table {
	t := sheet.NewTable("Missing, by pattern", "Missing", "Rows")
	for _, pattern := range g.Patterns {
		t.Add(sheet.Text(cmp.Or(phrase.List(pattern.titles), "(nothing)")), g.share(pattern.Rows))
	}
	if g.otherPatterns > 0 {
		t.Add(sheet.Text("("+phrase.Counted(g.otherPatterns, "other pattern")+")"), g.share(g.OtherRows))
	}
	return t
}
