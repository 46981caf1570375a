package plotting

import (
	"cmp"
	"slices"

	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Histogram shows how a column's values spread: numbers in bins, or the commonest levels.
type Histogram struct{ Column *table.Column }

// mostNamedBins is how many whole numbers may each have a named bar.
const mostNamedBins = 10

func (h Histogram) chart(Palette) chart {
	column := h.Column
	if !column.Kind.Numeric() {
		return h.levels()
	}
	bins, values := 24, Range{Min: column.Min, Max: column.Max}.usable()
	if span := column.Max - column.Min; column.Whole && span < 40 {
		bins, values = int(span)+1, Range{Min: column.Min - 0.5, Max: column.Max + 0.5}
	}
	counts := column.Histogram(bins)
	x := axis{Range: values.padded(), whole: column.Whole, dates: column.Kind == table.Date}
	if bins <= mostNamedBins && !x.dates {
		names := make([]string, bins)
		for bin := range names {
			names[bin] = phrase.Exact(column.Min + float64(bin))
		}
		x = levelAxis("", names)
		values = x.Range
	}
	edge := func(bin int, inset float64) float64 { return values.At((float64(bin) + inset) / float64(bins)) }
	return chart{
		x: x,
		y: axis{Range: Range{Max: 1.05 * float64(slices.Max(counts))}, label: "Rows", whole: true},
		draw: func(p *pen) {
			for bin, count := range counts {
				p.box(Faded(p.Accent, 0.8), edge(bin, 0.06), 0, edge(bin, 0.94), float64(count))
			}
		},
	}
}

func (h Histogram) levels() (c chart) {
	const most = 8
	column := h.Column
	order := make([]int, len(column.Counts))
	for i := range order {
		order[i] = i
	}
	if len(order) > most {
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(column.Counts[b], column.Counts[a]) })
		order, c.note = order[:most], "The commonest "+phrase.Count(most)
	}
	slices.Reverse(order)
	labels, largest := []string{}, 1
	for _, level := range order {
		labels, largest = append(labels, column.Levels[level]), max(largest, column.Counts[level])
	}
	c.x, c.y = axis{Range: Range{Max: 1.05 * float64(largest)}, label: "Rows", whole: true}, levelAxis("", labels)
	c.draw = func(p *pen) {
		for i, level := range order {
			p.box(Faded(p.Accent, 0.8), 0, float64(i)-0.36, float64(column.Counts[level]), float64(i)+0.36)
		}
	}
	return c
}
