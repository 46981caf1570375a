package format

import (
	"slices"
	"strconv"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/phrase"
)

// Text returns a cell as text, and a blank for a position past the end of a short row.
// A typed cell is spelt so that reading the text gives its value again.
func (r Row) Text(at int) string {
	switch {
	case at >= len(r.Texts):
		return ""
	case r.Type(at) == Text:
		return r.Texts[at]
	}
	return r.Values[at].String()
}

// Type returns a cell's type.
func (r Row) Type(at int) Type {
	if at >= len(r.Values) {
		return Text
	}
	return r.Values[at].Type
}

// String spells a typed value.
func (v Value) String() string {
	switch v.Type {
	case Percent:
		return phrase.Exact(v.Number) + "%"
	case Date:
		return cell.FormatDate(v.Number)
	case Duration:
		return cell.FormatDuration(v.Number)
	case Truth:
		if v.Number == 0 {
			return "FALSE"
		}
		return "TRUE"
	}
	return phrase.Exact(v.Number)
}

// Parse is the inverse of Value.String.
func (t Type) Parse(text string) Value {
	value := Value{Type: t}
	switch t {
	case Number, Percent:
		value.Number, _ = strconv.ParseFloat(strings.TrimSuffix(text, "%"), 64)
	case Date:
		days, err := cell.TypedDate(text)
		if err != nil {
			return Value{}
		}
		value.Number = days
	case Duration:
		minutes, form := cell.ParseDuration(text, cell.HoursMinutes)
		if form == cell.NotDuration {
			return Value{}
		}
		value.Number = minutes
	case Truth:
		if text == "TRUE" {
			value.Number = 1
		}
	}
	return value
}

// Spell gives every typed cell a text, for the rules that tell data from headers and notes.
func (r Row) Spell() {
	for at, value := range r.Values {
		if value.Type != Text && r.Texts[at] == "" {
			r.Texts[at] = value.String()
		}
	}
}

// Clone returns a row that can be kept.
func (r Row) Clone() Row {
	r.Texts = slices.Clone(r.Texts)
	r.Values = slices.Clone(r.Values)
	return r
}

// FirstFilled returns the position of the first text that is not blank, or -1.
func (r Row) FirstFilled() int {
	return slices.IndexFunc(r.Texts, func(text string) bool { return !cell.IsBlank(text) })
}

// IsComment reports a line such as "# exported today", or the fence around a table copied from a chat.
func (r Row) IsComment() bool {
	first := r.Texts[0]
	for _, start := range []string{"# ", "##", "//", "```"} {
		if strings.HasPrefix(first, start) {
			return true
		}
	}
	return strings.HasPrefix(first, "#") && len(r.Texts) == 1
}

// UsualWidth returns the commonest number of cells above one, and how many rows have it.
func UsualWidth(rows []Row) (width, count int) {
	counts := map[int]int{}
	width = 1
	for _, row := range rows {
		cells := len(row.Texts)
		if cells < 2 || row.IsComment() {
			continue
		}
		counts[cells]++
		if counts[cells] >= count {
			width, count = cells, counts[cells]
		}
	}
	return width, count
}
