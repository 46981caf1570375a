package table

import (
	"slices"
	"strings"
)

// Reason says why a line did not become a row.
type Reason string

// The reasons for skipping a line.
const (
	SkippedTitle    Reason = "title"
	SkippedHeading  Reason = "further header"
	SkippedRepeat   Reason = "repeated header"
	SkippedBlank    Reason = "blank"
	SkippedTotal    Reason = "total"
	SkippedNote     Reason = "note"
	SkippedOverlong Reason = "overlong"
)

// standing is how a record compares with a row of data.
type standing int

const (
	ordinary standing = iota
	// sparse is data, unless it follows the start of a footer.
	sparse
	// footing is data, unless no ordinary row follows: then it starts the footer.
	footing
	// skipped has a Reason, and the header's own line is ignored.
	skipped
	ignored
)

// classify tells data from everything else that people leave in a table.
func (l *Layout) classify(r record, afterBlank bool) (standing, Reason) {
	first := firstFilled(r.cells)
	switch {
	case r.line == l.HeaderLine, r.line == 1 && l.declared:
		return ignored, ""
	case first < 0:
		return skipped, SkippedBlank
	case r.line < l.FirstLine && l.HeaderLine != NoHeader && r.line >= l.headings[0].line:
		return skipped, SkippedHeading
	case r.line < l.FirstLine:
		return skipped, SkippedTitle
	case l.endLine > 0 && r.line >= l.endLine:
		if summaryWords(r.cells[first]) != notSummary {
			return skipped, SkippedTotal
		}
		return skipped, SkippedNote
	case l.repeatsHeading(r, first):
		return skipped, SkippedRepeat
	case len(r.cells) > len(l.Names) && firstFilled(r.cells[len(l.Names):]) >= 0:
		if r.isComment() {
			return skipped, SkippedNote
		}
		return skipped, SkippedOverlong
	case l.keepRows || len(l.Names) == 1:
		return ordinary, ""
	}
	return l.classifyBody(r, first, afterBlank)
}

func (l *Layout) classifyBody(r record, first int, afterBlank bool) (standing, Reason) {
	p, lead := l.profile, r.cells[first]
	summary, half := summaryWords(lead), min(len(r.cells), p.filled/2+1)
	filled := countFilled(r.cells[:half])
	if 2*filled <= p.filled || summary != notSummary || lead[0] == '#' {
		filled += countFilled(r.cells[half:])
	}
	if summary == notSummary && 2*filled > p.filled && len(r.cells) > 1 && lead[0] != '#' {
		return ordinary, ""
	}
	column, like := p.columns[first], p.compare(r)
	misfit := like.words+like.astray > 0
	if summary != notSummary && column.seen[wordKey(lead)] <= 2 || summary == total && filled < p.filled {
		if column.numeric() || column.empty() || summary == total && filled < p.filled && like.known <= 1 {
			return skipped, SkippedTotal
		}
		return footing, ""
	}
	switch {
	case r.isComment() && (like.numbers == 0 || len(r.cells) != len(l.Names)):
		return skipped, SkippedNote
	case filled == 1 && misfit && (p.filled > 2 || len(r.cells) == 1):
		return skipped, SkippedNote
	case 2*filled > p.filled && len(r.cells) > 1:
		return ordinary, ""
	case misfit || afterBlank && like.known == 0 && !isQuantity(lead) || like.numbers+like.known == 0 && readsLikeNote(r, lead):
		return footing, ""
	}
	return sparse, ""
}

func readsLikeNote(r record, lead string) bool {
	return len(r.cells) == 1 || strings.Contains(lead, ":") || strings.Count(lead, " ") >= 3 || strings.HasPrefix(lead, "*")
}

func (l *Layout) repeatsHeading(r record, first int) bool {
	return slices.ContainsFunc(l.headings, func(heading record) bool {
		// Comparing one letter first spares nearly every row the full comparison.
		name, cell := strings.TrimLeft(heading.cell(first), " "), r.cells[first]
		if cell[0] == ' ' || cell[0] >= 0x80 {
			cell = strings.TrimLeft(cell, " \ufeff")
		}
		if name == "" || cell == "" || name[0]|0x20 != cell[0]|0x20 && name[0] < 0x80 {
			return false
		}
		for at := range max(len(r.cells), len(heading.cells)) {
			if !strings.EqualFold(Clean(r.cell(at)), Clean(heading.cell(at))) {
				return false
			}
		}
		return true
	})
}

type summary int

const (
	notSummary summary = iota
	total
	// statistic words, such as Average, are as likely to be a level as a summary.
	statistic
)

var summaries = func() map[string]summary {
	words := map[string]summary{}
	for _, word := range strings.Split("total,totals,grand total,subtotal,sub-total,sub total,sum,totale,totaal,totalt,total général,total general,"+
		"gesamt,summe,gesamtsumme,insgesamt,gesamtergebnis,zwischensumme,somme,suma,soma,summa,razem,celkem,toplam,итого,всего,合计,总计,合計,총계,합계", ",") {
		words[word] = total
	}
	for _, word := range strings.Split("mean,average,avg,median,sd,std,stdev,min,max,minimum,maximum,count,overall,mittelwert,moyenne,promedio,среднее,平均", ",") {
		words[word] = statistic
	}
	return words
}()

func summaryWords(cell string) summary {
	if len(cell) > 32 || cell[0] <= '9' && cell[0] > ' ' {
		return notSummary
	}
	word, _, _ := strings.Cut(cell, "(")
	return summaries[strings.ToLower(strings.Trim(word, " :*."))]
}
