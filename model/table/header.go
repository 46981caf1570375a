package table

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
)

// heading says which of a head's records name the columns: names is the
// position of the row of names, or -1, within the block of rows from top up to data.
type heading struct{ top, names, data int }

// A header is looked for this far down, and is followed by a run of data this long.
const (
	headerSearch = 150
	dataRun      = 3
)

type headerFinder struct {
	records []record
	profile profile
	likes   []likeness
}

func findHeading(records []record, p profile, chosenLine int) (heading, error) {
	f := headerFinder{records: records, profile: p}
	for _, r := range records[:min(len(records), headerSearch+2*dataRun)] {
		f.likes = append(f.likes, p.compare(r))
	}
	if chosenLine > 0 {
		at := slices.IndexFunc(records, func(r record) bool { return r.line == chosenLine })
		if at < 0 {
			return heading{}, fmt.Errorf("line %d cannot be the header: it is empty, or past the first %d rows", chosenLine, headRecords)
		}
		return heading{at, at, f.endOfBlock(at)}, nil
	}
	if at := f.clearHeader(); at >= 0 && chosenLine != NoHeader {
		return f.block(at), nil
	}
	first := max(0, slices.IndexFunc(f.likes, func(l likeness) bool { return p.wide(l.filled) }))
	for first+1 < len(f.likes) && records[first].isComment() {
		first++
	}
	if chosenLine == NoHeader || f.isData(first) {
		// A sparse first row is still data, unless it holds a word where a number belongs.
		for first > 0 && len(records[first-1].cells) == len(p.columns) && f.likes[first-1].numbers+f.likes[first-1].known > 0 {
			first--
		}
		return heading{first, -1, first}, nil
	}
	return heading{first, first, f.endOfBlock(first)}, nil
}

// clearHeader returns the first wide row of words that leads into data, or -1.
func (f headerFinder) clearHeader() int {
	dataAbove := 0
	for at, like := range f.likes[:min(len(f.likes), headerSearch)] {
		r := f.records[at]
		switch {
		case !f.profile.wide(like.filled) && !f.groupsColumns(at), r.isComment() && len(r.cells) != len(f.profile.columns):
		case like.heading() && f.leadsIntoData(at):
			if dataAbove > 0 && at > 0 && !f.likes[at-1].heading() && f.likes[at-1].filled >= like.filled && r.line == f.records[at-1].line+1 {
				return -1 // a dirty row among rows of data
			}
			return at
		case !like.heading() && like.filled >= f.profile.filled:
			if dataAbove++; dataAbove >= dataRun {
				return -1
			}
		}
	}
	return -1
}

// groupsColumns reports a row of several names spread over the columns, such as a survey's questions.
func (f headerFinder) groupsColumns(at int) bool {
	r := f.records[at]
	return f.likes[at].filled >= 2 && len(r.cells) == len(f.profile.columns) && countFilled(r.cells[min(2, len(r.cells)):]) > 0
}

func (f headerFinder) leadsIntoData(at int) bool {
	data := f.endOfBlock(at)
	if data < len(f.likes) && f.likes[data].heading() && f.likes[data].filled > f.likes[at].filled {
		return false
	}
	rows := 0
	for _, like := range f.likes[min(data, len(f.likes)):min(data+dataRun, len(f.likes))] {
		if like.filled > f.likes[at].filled && like.heading() && like.words > 1 {
			return false
		}
		if like.numbers+like.known > 0 || !f.profile.hasNumbers() {
			rows++
		}
	}
	return rows > 0 && 2*rows > min(dataRun, len(f.likes)-data)
}

// endOfBlock passes over the rows of units or further names below a header.
func (f headerFinder) endOfBlock(at int) int {
	end := at + 1
	for end < len(f.likes)-1 && end < at+4 && f.records[end].line <= f.records[end-1].line+1 && f.continuesHeader(end) {
		end++
	}
	return end
}

func (f headerFinder) continuesHeader(at int) bool {
	like := f.likes[at]
	if f.profile.hasNumbers() {
		return like.heading() && like.words+like.dashes > 0
	}
	return like.known == 0 && like.novel >= 3
}

var unitSpelling = regexp.MustCompile(`(?i)^\s*([(\[].*|.*[%/°$€£].*|-|[kmcµn]?[gmls]|y(ea)?rs?|days?|months?|)\s*$`)

// block chooses the row of names among the heading rows that start at a position: the one with the most different names.
func (f headerFinder) block(at int) heading {
	found := heading{top: at, names: at, data: f.endOfBlock(at)}
	most := 0
	for row := at; row < found.data; row++ {
		cells := f.records[row].cells
		names := countFilled(slices.Compact(slices.Sorted(slices.Values(cells))))
		// Over two columns, a line such as "Study,Pilot" is as wide as the header below it.
		belowDetails := names == most && names <= 2 && !slices.ContainsFunc(cells, unitSpelling.MatchString)
		if names > most || belowDetails {
			found.names, most = row, names
		}
	}
	return found
}

// isData reports whether a file's first wide row is data, so that it has no header.
func (f headerFinder) isData(at int) bool {
	like := f.likes[at]
	if like.words > 0 || like.numbers+like.known == 0 || like.numbers == 0 && like.novel > 0 {
		return false
	}
	counting := func(r record) bool { return countsUp(r.cells, like.novel > 0 || like.numbers < like.filled-like.known) }
	return !counting(f.records[at]) || slices.ContainsFunc(f.records[at+1:], counting)
}

// countsUp recognises numbers used as names: 0, 1, 2, or years beside a word.
func countsUp(cells []string, besideWord bool) bool {
	var numbers []int
	for _, cell := range cells {
		if n, err := strconv.Atoi(Clean(cell)); err == nil {
			numbers = append(numbers, n)
		} else if IsNumber(cell) {
			return false
		}
	}
	if len(numbers) < 2 {
		return false
	}
	years, step := numbers[0] >= 1900 && numbers[len(numbers)-1] <= 2100, numbers[1]-numbers[0]
	for i, n := range numbers[1:] {
		if n-numbers[i] != step {
			return false
		}
	}
	return years && step > 0 && besideWord || step == 1 && len(numbers) >= 3 && (years || numbers[0] <= 1)
}
