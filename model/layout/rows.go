package layout

import (
	"slices"
	"strings"
	"unicode/utf8"

	"logitlab/model/cell"
	"logitlab/model/format"
)

// Reason says why a line did not become a row.
type Reason string

// The reasons for skipping a line.
const (
	Title         Reason = "title"
	FurtherHeader Reason = "further header"
	Repeat        Reason = "repeated header"
	Blank         Reason = "blank"
	Total         Reason = "total"
	Note          Reason = "note"
	Overlong      Reason = "overlong"
)

// Standing is how a row compares with a row of data.
type Standing int

// The standings.
const (
	Ordinary Standing = iota
	// Sparse is data, unless it follows the start of a footer.
	Sparse
	// Footing is data, unless no ordinary row follows: then it starts the footer.
	Footing
	// Namesake is like Footing, but is data if it is the last row: Max may be a person.
	Namesake
	// Skipped has a Reason.
	Skipped
	// Header is the row of names itself.
	Header
)

// Verdict is what a row is.
type Verdict struct {
	Standing Standing
	Reason   Reason
}

func skip(reason Reason) Verdict { return Verdict{Standing: Skipped, Reason: reason} }

// Judge tells data from everything else that people leave in a table. It spells the row's typed cells.
func (l *Layout) Judge(row format.Row, afterBlank bool) Verdict {
	if l.IsDeclared() {
		return Verdict{}
	}
	row.Spell()
	first := row.FirstFilled()
	switch {
	case row.Line == l.HeaderLine:
		return Verdict{Standing: Header}
	case first < 0:
		return skip(Blank)
	case row.Line < l.FirstLine:
		return l.judgeAbove(row)
	case l.endLine > 0 && row.Line >= l.endLine:
		return judgeBelow(row.Texts[first])
	case l.repeatsHeading(row, first):
		return skip(Repeat)
	case l.isOverlong(row) && row.IsComment():
		return skip(Note)
	case l.isOverlong(row):
		return skip(Overlong)
	case l.choices.KeepRows || len(l.Columns) == 1 || l.isPlainlyData(row, row.Texts[first]):
		return Verdict{}
	}
	return l.judgeOddRow(row, first, afterBlank)
}

func (l *Layout) judgeAbove(row format.Row) Verdict {
	if l.HeaderLine != NoHeader && row.Line >= l.headings[0].Line {
		return skip(FurtherHeader)
	}
	return skip(Title)
}

func judgeBelow(lead string) Verdict {
	if word := leadWordOf(lead); word == totalWord || word == statisticWord {
		return skip(Total)
	}
	return skip(Note)
}

func (l *Layout) isOverlong(row format.Row) bool {
	return len(row.Texts) > len(l.Columns) && cell.CountFilled(row.Texts[len(l.Columns):]) > 0
}

// isPlainlyData is quick, and true of nearly every row: one that starts like any other and is over half full.
func (l *Layout) isPlainlyData(row format.Row, lead string) bool {
	half := l.profile.filled/2 + 1
	if len(row.Texts) < max(2, half) || lead[0] == '#' || leadWordOf(lead) != otherWord {
		return false
	}
	filled := 0
	for _, text := range row.Texts {
		if !cell.IsBlank(text) {
			filled++
		}
		if filled == half {
			return true
		}
	}
	return false
}

func (l *Layout) repeatsHeading(row format.Row, first int) bool {
	return slices.ContainsFunc(l.headings, func(heading format.Row) bool {
		if first >= len(heading.Texts) || startDifferently(heading.Texts[first], row.Texts[first]) {
			return false
		}
		for at := range max(len(row.Texts), len(heading.Texts)) {
			if !strings.EqualFold(cell.Clean(row.Text(at)), cell.Clean(heading.Text(at))) {
				return false
			}
		}
		return true
	})
}

// startDifferently compares one letter, which spares nearly every row the full comparison.
func startDifferently(name, text string) bool {
	name = strings.TrimLeft(name, " ")
	if text[0] == ' ' || text[0] >= utf8.RuneSelf {
		text = strings.TrimLeft(text, " \ufeff")
	}
	if name == "" || text == "" {
		return true
	}
	const caseBit = 0x20
	return name[0] < utf8.RuneSelf && name[0]|caseBit != text[0]|caseBit
}
