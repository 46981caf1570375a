package layout

import (
	"fmt"
	"slices"
	"strconv"

	"logitlab/model/cell"
	"logitlab/model/format"
)

// header says which rows of a file's head name the columns: names is the position
// of the row of names, or -1, within the block of rows from top up to data.
type header struct {
	top, names, data int
	tool             tool
}

// A header is looked for this far down, and is followed by a run of data this long.
const (
	headerSearch = 150
	dataRun      = 3
)

type headerFinder struct {
	rows    []format.Row
	choices Choices
	profile profile
	likes   []likeness
}

func findHeader(rows []format.Row, width int, choices Choices) (header, error) {
	if found, ok := surveyHeader(rows); ok && slices.Contains([]int{0, rows[found.names].Line}, choices.HeaderLine) {
		return found, nil
	}
	f := headerFinder{rows: rows, choices: choices, profile: profileOf(rows, width)}
	for _, row := range rows[:min(len(rows), headerSearch+2*dataRun)] {
		f.likes = append(f.likes, f.profile.compare(row))
	}
	if choices.HeaderLine > 0 {
		return f.chosenHeader()
	}
	if at := f.clearHeader(); at >= 0 && choices.HeaderLine != NoHeader {
		return f.block(at), nil
	}
	first := f.firstWideRow()
	if choices.HeaderLine == NoHeader || f.isData(first) {
		first = f.withSparseRowsAbove(first)
		return header{top: first, names: -1, data: first}, nil
	}
	return header{top: first, names: first, data: f.endOfBlock(first)}, nil
}

func (f headerFinder) chosenHeader() (header, error) {
	at := slices.IndexFunc(f.rows, func(row format.Row) bool { return row.Line == f.choices.HeaderLine })
	if at < 0 {
		return header{}, fmt.Errorf("line %d cannot be the header: it is empty, or past the first %d rows",
			f.choices.HeaderLine, format.HeadRows)
	}
	return header{top: at, names: at, data: f.endOfBlock(at)}, nil
}

func (f headerFinder) firstWideRow() int {
	first := max(0, slices.IndexFunc(f.likes, func(like likeness) bool { return f.profile.wide(like.filled) }))
	for first+1 < len(f.likes) && f.rows[first].IsComment() {
		first++
	}
	return first
}

// withSparseRowsAbove moves the start of the data up over rows that have few cells, but familiar ones.
func (f headerFinder) withSparseRowsAbove(first int) int {
	for first > 0 && f.hasFullWidth(first-1) && f.likes[first-1].familiar() > 0 {
		first--
	}
	return first
}

func (f headerFinder) hasFullWidth(at int) bool {
	return len(f.rows[at].Texts) == len(f.profile.columns)
}

// clearHeader returns the first wide row of words that leads into data, or -1.
func (f headerFinder) clearHeader() int {
	dataAbove := 0
	for at, like := range f.likes[:min(len(f.likes), headerSearch)] {
		switch {
		case f.isTitle(at):
		case like.heading() && f.leadsIntoData(at):
			if dataAbove > 0 && f.followsData(at) {
				return -1 // a dirty row among rows of data
			}
			return at
		case !like.heading() && like.filled >= f.profile.filled:
			dataAbove++
		}
		if dataAbove >= dataRun {
			break
		}
	}
	return -1
}

func (f headerFinder) isTitle(at int) bool {
	narrow := !f.profile.wide(f.likes[at].filled) && !f.groupsColumns(at)
	return narrow || f.rows[at].IsComment() && !f.hasFullWidth(at)
}

func (f headerFinder) followsData(at int) bool {
	above := f.likes[at-1]
	return f.adjoins(at) && !above.heading() && above.filled >= f.likes[at].filled
}

// adjoins reports that no blank line stands above a row.
func (f headerFinder) adjoins(at int) bool { return f.rows[at].Line <= f.rows[at-1].Line+1 }

// groupsColumns reports a row of several names spread over the columns, such as a survey's questions.
func (f headerFinder) groupsColumns(at int) bool {
	texts := f.rows[at].Texts
	return f.likes[at].filled >= 2 && f.hasFullWidth(at) && cell.CountFilled(texts[min(2, len(texts)):]) > 0
}

func (f headerFinder) leadsIntoData(at int) bool {
	below := f.likes[min(f.endOfBlock(at), len(f.likes)):]
	below = below[:min(dataRun, len(below))]
	rows := 0
	for i, like := range below {
		widerHeading := like.heading() && like.filled > f.likes[at].filled
		if widerHeading && (i == 0 || like.words > 1) {
			return false
		}
		if like.familiar() > 0 || like.heading() && f.choices.Scoring || f.profile.numericColumns() == 0 {
			rows++
		}
	}
	return 2*rows > len(below)
}

// block chooses the row of names among the heading rows from a position: the one with the most different names.
func (f headerFinder) block(at int) header {
	found := header{top: at, names: at, data: f.endOfBlock(at)}
	most := 0
	for row := at; row < found.data; row++ {
		if row > at && f.rows[row].IsComment() {
			continue
		}
		texts := f.rows[row].Texts
		names := differentNames(texts)
		// Over two columns, a line such as "Study,Pilot" is as wide as the header below it.
		belowDetails := names == most && names <= 2 && !slices.ContainsFunc(texts, unitSpelling.MatchString)
		if names > most || belowDetails {
			found.names, most = row, names
		}
	}
	return found
}

func differentNames(texts []string) int {
	return cell.CountFilled(slices.Compact(slices.Sorted(slices.Values(texts))))
}

// isData reports whether a file's first wide row is data, so that it has no header.
func (f headerFinder) isData(at int) bool {
	like := f.likes[at]
	if like.words > 0 || like.familiar() == 0 || like.numbers == 0 && like.novel > 0 {
		return false
	}
	besideWord := like.novel > 0 || like.numbers < like.filled-like.known
	counting := func(row format.Row) bool { return countsUp(row.Texts, besideWord) }
	return !counting(f.rows[at]) || slices.ContainsFunc(f.rows[at+1:], counting)
}

// countsUp recognises numbers used as names: 0, 1, 2, or years beside a word.
func countsUp(texts []string, besideWord bool) bool {
	var numbers []int
	for _, text := range texts {
		if n, err := strconv.Atoi(cell.Clean(text)); err == nil {
			numbers = append(numbers, n)
		} else if cell.IsNumber(text) {
			return false
		}
	}
	if len(numbers) < 2 {
		return false
	}
	step := numbers[1] - numbers[0]
	for i, n := range numbers[1:] {
		if n-numbers[i] != step {
			return false
		}
	}
	years := numbers[0] >= 1900 && numbers[len(numbers)-1] <= 2100
	oneByOne := step == 1 && len(numbers) >= 3
	return years && step > 0 && besideWord || oneByOne && (years || numbers[0] <= 1)
}
