package checkup

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/read"
	"logitlab/model/table"
)

// missingCodes finds numbers such as 99 on a scale of 1 to 5, which stand for no answer.
func missingCodes(fit *model.Fit) []Finding {
	finding := Finding{Kind: "missing-code", Title: "A number may stand for a missing value"}
	var sightings []string
	var edits []func(read.Options) read.Options
	for _, name := range append([]string{fit.Target}, fit.Dataset.Spec.Features...) {
		column, err := fit.Dataset.Table.Column(name)
		if err != nil {
			continue
		}
		found := codesIn(column)
		if found.codes == nil {
			continue
		}
		finding.Columns = append(finding.Columns, column.Name)
		sightings = append(sightings, fmt.Sprintf("%s is %s in %s, and otherwise from %s to %s",
			column.Title(), strings.Join(found.codes, " or "), phrase.Counted(found.rows, "row"),
			phrase.Number(found.low), phrase.Number(found.high)))
		edits = append(edits, func(o read.Options) read.Options {
			return o.WithMissing(column.SourceName(), found.codes...)
		})
	}
	if edits == nil {
		return nil
	}
	finding.Message = strings.Join(sightings, "; ") + ". If that means no answer, it should not count as a value."
	finding.Remedies = []Remedy{{Label: "Treat as missing", Reading: func(o read.Options) read.Options {
		for _, edit := range edits {
			o = edit(o)
		}
		return o
	}}}
	return []Finding{finding}
}

// likelyCodes is the codes in a column, with their number of rows and the range of its other values.
type likelyCodes struct {
	codes     []string
	rows      int
	low, high float64
}

// codeSpelling matches 9, 99, 98, 997, 88, 777, 999.9, -1, -9, -999 and their like.
var codeSpelling = regexp.MustCompile(`^(-?(9{1,6}[6789]|8{2,4}|7{2,4}|9{2,6}\.9{1,2})|[789]|-[1-9])$`)

func looksLikeCode(value float64) bool { return codeSpelling.MatchString(phrase.Exact(value)) }

func codesIn(column *table.Column) likelyCodes {
	endsInCode := looksLikeCode(column.Min) || column.Max >= 9 && looksLikeCode(column.Max)
	if column.Kind != table.Number || !endsInCode {
		return likelyCodes{}
	}
	counts := map[float64]int{}
	rest := likelyCodes{low: math.Inf(1), high: math.Inf(-1)}
	for _, x := range column.Numbers {
		if standsWhereCodesDo(x, column) && (counts[x] > 0 || looksLikeCode(x)) {
			counts[x]++
		} else if !math.IsNaN(x) {
			rest.low, rest.high = min(rest.low, x), max(rest.high, x)
		}
	}
	for _, code := range slices.Sorted(maps.Keys(counts)) {
		if rest.standsApart(code, counts[code], len(column.Values)) {
			rest.codes = append(rest.codes, phrase.Exact(code))
			rest.rows += counts[code]
		}
	}
	// A code for most of the rows, such as -1 for never, is a class of its own.
	if 2*rest.rows > column.Len() {
		return likelyCodes{}
	}
	return rest
}

// standsWhereCodesDo allows for runs such as 97, 98 and 99; 7, 8 and 9; or -9, -8 and -7.
func standsWhereCodesDo(x float64, column *table.Column) bool {
	if x != math.Floor(x) {
		return x == column.Max || x == column.Min
	}
	return x < 0 || x >= 77 || x >= 7 && column.Max == 9
}

// standsApart reports a value that is no part of the scale of the others. Values counts those, if they are few.
func (c likelyCodes) standsApart(code float64, rows, values int) bool {
	span := c.high - c.low
	switch {
	case !(span > 0):
		return false
	case code < -9 || code > 9:
		return code-c.high > span || c.low-code > span || code < -9 && c.low >= 0
	case code > 0:
		return rows > 1 && c.high <= 5 && c.low >= 0 && values > 0 && values <= 9
	}
	// A scale such as -1, 0, 1 runs on without a gap. A measurement that is never negative does not reach -1.
	return rows > 1 && c.low >= 0 && (c.low-code > 1 && code < -2 || c.low >= 1 && values != 3 || span > 20)
}
