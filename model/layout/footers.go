package layout

import (
	"strings"

	"logitlab/model/cell"
	"logitlab/model/format"
)

// oddRow is a row that is not plainly data, beside what the rules need to know about it.
type oddRow struct {
	format.Row
	likeness
	layout *Layout
	// lead is the first cell that is not blank, and column describes its column.
	lead       string
	word       leadWord
	column     columnProfile
	afterBlank bool
}

// footerRules are tried in order. A row that meets none is Sparse.
var footerRules = []struct {
	applies func(oddRow) bool
	verdict Verdict
	// unsure marks a rule that may take data for a footer, and so is not used in scoring.
	unsure bool
}{
	{applies: oddRow.isTotalOutOfPlace, verdict: skip(Total)},
	{applies: oddRow.isTotalWithGaps, verdict: skip(Total)},
	{applies: oddRow.mayNameAPerson, verdict: Verdict{Standing: Namesake}, unsure: true},
	{applies: oddRow.startsLikeASummary, verdict: Verdict{Standing: Footing}, unsure: true},
	{applies: oddRow.isComment, verdict: skip(Note)},
	{applies: oddRow.isLoneSentenceOutOfPlace, verdict: skip(Note)},
	{applies: oddRow.isLoneWordOutOfPlace, verdict: skip(Note), unsure: true},
	{applies: oddRow.announcesANote, verdict: Verdict{Standing: Footing}},
	{applies: oddRow.isOverHalfFull, verdict: Verdict{Standing: Ordinary}},
	{applies: oddRow.isProse, verdict: Verdict{Standing: Footing}},
	{applies: oddRow.isSetApart, verdict: Verdict{Standing: Footing}},
	{applies: oddRow.hasWordsOutOfPlace, verdict: Verdict{Standing: Footing}, unsure: true},
	{applies: oddRow.hasNothingFamiliar, verdict: Verdict{Standing: Footing}, unsure: true},
}

func (l *Layout) judgeOddRow(row format.Row, first int, afterBlank bool) Verdict {
	odd := oddRow{
		Row:        row,
		likeness:   l.profile.compare(row),
		layout:     l,
		lead:       row.Texts[first],
		word:       leadWordOf(row.Texts[first]),
		column:     l.profile.columns[first],
		afterBlank: afterBlank,
	}
	for _, rule := range footerRules {
		trusted := !rule.unsure || !l.choices.Scoring
		if trusted && rule.applies(odd) {
			return rule.verdict
		}
	}
	return Verdict{Standing: Sparse}
}

// startsLikeASummary reports a word such as Total or Mean that is not one of its column's levels.
func (r oddRow) startsLikeASummary() bool {
	isSummary := r.word == totalWord || r.word == statisticWord
	return isSummary && r.column.seen[cell.Key(r.lead)] <= 2
}

var givenNames = cell.WordSet("Max,Min,Soma,Suma")

func (r oddRow) mayNameAPerson() bool {
	return r.startsLikeASummary() && givenNames[r.lead] && r.filled >= r.layout.profile.filled
}

func (r oddRow) isTotalOutOfPlace() bool {
	return r.startsLikeASummary() && (r.column.numeric() || r.column.empty())
}

// isTotalWithGaps reports a total that leaves blank what cannot be added up.
func (r oddRow) isTotalWithGaps() bool {
	return r.word == totalWord && r.filled < r.layout.profile.filled && r.known <= 1
}

func (r oddRow) isComment() bool {
	return r.IsComment() && (r.numbers == 0 || len(r.Texts) != len(r.layout.Columns))
}

func (r oddRow) hasWordsOutOfPlace() bool { return r.words+r.astray > 0 }

func (r oddRow) isLoneWordOutOfPlace() bool {
	couldBeARow := r.layout.profile.filled <= 2 && len(r.Texts) > 1
	return r.filled == 1 && r.hasWordsOutOfPlace() && !couldBeARow
}

func (r oddRow) isLoneSentenceOutOfPlace() bool { return r.isLoneWordOutOfPlace() && r.isProse() }

// announcesANote reports a row such as "Source:,the clinic".
func (r oddRow) announcesANote() bool { return r.word == noteWord && r.familiar() == 0 }

func (r oddRow) isOverHalfFull() bool {
	return 2*r.filled > r.layout.profile.filled && len(r.Texts) > 1
}

func (r oddRow) hasNothingFamiliar() bool { return r.familiar() == 0 }

func (r oddRow) isProse() bool {
	isSentence := strings.Contains(r.lead, ":") || strings.Count(r.lead, " ") >= 3 || strings.HasPrefix(r.lead, "*")
	return r.hasNothingFamiliar() && (isSentence || len(r.Texts) == 1 && r.filled < r.layout.profile.filled)
}

// isSetApart reports words below a blank line.
func (r oddRow) isSetApart() bool {
	return r.afterBlank && r.known == 0 && !r.column.isQuantity(r.lead) && !cell.SpellsMissing(r.lead)
}

// leadWord is what the first cell of a row says about it.
type leadWord int

const (
	otherWord leadWord = iota
	totalWord
	// A statisticWord, such as Average, is as likely to be a level as a summary.
	statisticWord
	noteWord
)

var leadWords = func() map[string]leadWord {
	kinds := map[leadWord]map[string]bool{
		totalWord: cell.WordSet(
			"total,totals,grand total,subtotal,sub-total,sub total,sum,totale,totaal,totalt,total général",
			"total general,gesamt,summe,gesamtsumme,insgesamt,gesamtergebnis,zwischensumme,somme,suma,soma,summa",
			"razem,celkem,toplam,итого,всего,合计,总计,合計,총계,합계"),
		statisticWord: cell.WordSet(
			"mean,average,avg,median,sd,std,stdev,min,max,minimum,maximum,count,overall",
			"mittelwert,moyenne,promedio,среднее,平均"),
		noteWord: cell.WordSet(
			"note,notes,nb,source,sources,legend,comment,comments,remark,remarks,footnote,abbreviations",
			"quelle,anmerkung,hinweis,nota,notas,fuente,fonte,remarque,источник,примечание,注,备注,来源"),
	}
	words := map[string]leadWord{}
	for kind, set := range kinds {
		for word := range set {
			words[word] = kind
		}
	}
	return words
}()

func leadWordOf(lead string) leadWord {
	startsLikeANumber := lead[0] > ' ' && lead[0] <= '9'
	if len(lead) > 32 || startsLikeANumber {
		return otherWord
	}
	word, _, _ := strings.Cut(lead, "(")
	return leadWords[strings.ToLower(strings.Trim(word, " :*."))]
}
