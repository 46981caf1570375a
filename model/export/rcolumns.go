package export

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// readColumn writes the reading of a whole column of the file, and returns the variable that holds it.
// R is told which cells are unreadable and how levels are spelt, so it has nothing to judge. It then checks
// its values against a digest of Logitlab's, and stops rather than fit others.
func (r *rWriter) readColumn(column *table.Column) string {
	at := slices.Index(r.read.Layout.Names(), column.Name)
	r.line("x <- cells[[%d]]", at+1)
	r.spellTypedCells(r.seen[at].types, column)
	if column.Unreadable != nil {
		var rows []int
		for _, unread := range column.Unreadable {
			rows = append(rows, unread.Row+1)
		}
		r.line("x[%s] <- NA # these cannot be read", rRuns(rows))
	}
	lineage := &column.Lineage
	if lineage.MissingCodes != nil && column.Kind != table.Category {
		r.line("x <- without(x, %s)", rStrings(lineage.MissingCodes))
	}
	switch column.Kind {
	case table.Number:
		r.line("x <- %s", call("as_number", rNumberReading(&lineage.Reading)...))
	case table.Date:
		r.line("x <- as_days(x, order = %q)", cmp.Or(lineage.Dates, cell.DayFirst))
	case table.Category:
		spellings, levels := spellingsOf(column, r.seen[at].spellings)
		r.line("x <- as_level(x,\n  spellings = %s,\n  levels = %s)", rStrings(spellings), rStrings(levels))
	default:
		r.line("x <- without(cleaned(x), %s)", rStrings(cell.MissingSpellings()))
	}
	r.writeCheck(column)
	return "x"
}

// rTypes names the types of a sheet's cells that R must spell as they are shown.
var rTypes = map[format.Type]string{
	format.Number: "number", format.Percent: "percent", format.Date: "date", format.Duration: "duration",
}

func (r *rWriter) spellTypedCells(types []typedRun, column *table.Column) {
	mark := "."
	if column.Lineage.Decimal == cell.DecimalComma {
		mark = ","
	}
	lines := map[string][]string{}
	for _, next := range types {
		kind := next.kind
		if column.Lineage.StoredPercents && (kind == format.Percent || kind == format.Duration) {
			kind = format.Number
		}
		if name := rTypes[kind]; name != "" && (kind != format.Number || mark == ",") {
			lines[name] = append(lines[name], next.String())
		}
	}
	for _, name := range slices.Sorted(maps.Keys(lines)) {
		r.line("x <- as_shown(x, %q, rownames(cells) %%in%% %s, mark = %q)", name, rVector(lines[name]), mark)
	}
}

func rNumberReading(reading *cell.Reading) []string {
	arguments := []string{"x", fmt.Sprintf("decimal = %q", cmp.Or(reading.Decimal, cell.DecimalPoint))}
	if reading.Clock != "" {
		arguments = append(arguments, fmt.Sprintf("clock = %q", reading.Clock))
	}
	if reading.Limits != "" {
		arguments = append(arguments, fmt.Sprintf("limits = %q", reading.Limits))
	}
	if codes := reading.MissingNumbers(); codes != nil {
		arguments = append(arguments, "codes = "+rVector(mapped(codes, phrase.Exact)))
	}
	if ends := reading.MissingRange; ends != nil {
		arguments = append(arguments, "range = "+rVector(mapped(ends[:], phrase.Exact)))
	}
	return arguments
}

// spellingsOf pairs each of a category's cells that is not missing with its level.
func spellingsOf(column *table.Column, seen map[string]bool) (spellings, levels []string) {
	lineage := &column.Lineage
	finder, reader := lineage.Finder(column.Levels), lineage.NewReader()
	trimmed := func(text string) string { return strings.Trim(strings.ReplaceAll(text, "\r", ""), " \t\n") }
	for _, text := range distinct(mapped(slices.Sorted(maps.Keys(seen)), trimmed)) {
		spelt := text
		if lineage.IsTickBox() && reader.IsMissing(text) {
			spelt = ""
		} else if number, status := reader.Number(text); status == cell.Present && lineage.ReadAs == table.Number {
			spelt = phrase.Exact(number.Value)
		}
		level := finder.ByCell(spelt)
		if level < 0 || reader.Declares(spelt) {
			continue
		}
		// NA may be missing beside the level Na.
		if !cell.SpellsMissing(spelt) || lineage.IsTickBox() || slices.Contains(column.Levels, cell.Clean(text)) {
			spellings = append(spellings, text)
			levels = append(levels, column.Levels[level])
		}
	}
	return spellings, levels
}

// writeCheck weights the rows from 1 to 7 in turn, so that values in the wrong rows are noticed too.
func (r *rWriter) writeCheck(column *table.Column) {
	const cycle = 7
	terms := make([]float64, column.Len())
	for row := range terms {
		value := 1.0
		switch {
		case column.IsMissing(row):
			continue
		case column.Kind.Numeric():
			value = column.Numbers[row]
		case column.Kind == table.Category:
			value = float64(column.Codes[row] + 1)
		}
		terms[row] = value * float64(row%cycle+1)
	}
	values := "x"
	switch column.Kind {
	case table.Category:
		values = "match(x, " + rStrings(column.Levels) + ")"
	case table.Text:
		values = "ifelse(is.na(x), NA, 1)"
	}
	r.line("check(%s, %s, missing = %d, digest = %s)",
		values, rString(column.Name), column.Missing, phrase.Exact(floats.SumCompensated(terms)))
}
