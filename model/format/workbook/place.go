package workbook

import "strconv"

// place is where a cell stands. A1 is column 0 of line 1.
type place struct {
	column, line int
}

const letters = 26

func (p place) String() string {
	name := strconv.Itoa(p.line)
	for n := p.column + 1; n > 0; n = (n - 1) / letters {
		name = string(rune('A'+(n-1)%letters)) + name
	}
	return name
}

// parsePlace reads a reference such as B12.
func parsePlace(reference []byte) (place, bool) {
	const mostLetters, lowerCaseBit = 4, 0x20
	column := 0
	for i, b := range reference {
		letter := b | lowerCaseBit
		if letter < 'a' || letter > 'z' {
			line, ok := parseWhole(reference[i:])
			hasColumn := i > 0 && i <= mostLetters
			return place{column: column - 1, line: line}, ok && hasColumn && line > 0
		}
		column = column*letters + int(letter-'a') + 1
	}
	return place{}, false
}

// parseWhole reads up to nine digits. It is called twice for each cell, and strconv would want a string.
func parseWhole(digits []byte) (int, bool) {
	number := 0
	for _, b := range digits {
		if b < '0' || b > '9' {
			return 0, false
		}
		number = number*10 + int(b-'0')
	}
	return number, len(digits) > 0 && len(digits) <= 9
}
