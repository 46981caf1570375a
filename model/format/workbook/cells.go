package workbook

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"logitlab/model/format"
)

// storage is the way in which a cell's XML holds its value.
type storage uint8

const (
	storedNumber storage = iota
	storedShared
	storedText
	storedTruth
	storedISO
)

// rawCell is a cell as its XML has it.
type rawCell struct {
	storage  storage
	style    int
	spelling []byte
	formula  bool
	// hasValue tells an empty value from none.
	hasValue bool
}

// readCell reads the next cell of a row. Unless the row is numbered, the cell's reference numbers it.
func (r *sheetReader) readCell(numbered bool) {
	raw := rawCell{spelling: r.spelling[:0]}
	r.readCellAttributes(&raw, numbered)
	for r.xml.child() {
		switch string(r.xml.name) {
		case "v":
			raw.hasValue = true
			raw.spelling = r.xml.appendText(raw.spelling[:0])
			if raw.storage == storedText {
				raw.spelling = decodeText(r.xml, raw.spelling)
			}
		case "is":
			raw.hasValue = true
			raw.storage = storedText
			raw.spelling = appendRichText(r.xml, raw.spelling[:0])
		case "f":
			raw.formula = true
			r.xml.skip()
		default:
			r.xml.skipExtension()
		}
	}
	r.spelling = raw.spelling
	if r.xml.err != nil || raw.formula && !r.countFormula(&raw) {
		return
	}
	if trimmed := bytes.TrimSpace(raw.spelling); len(trimmed) > 0 {
		r.keepCell(&raw, trimmed)
	}
}

func (r *sheetReader) readCellAttributes(raw *rawCell, numbered bool) {
	r.at.column++
	for r.xml.attribute() {
		ok := true
		switch string(r.xml.name) {
		case "r":
			r.moveTo(r.xml.value, numbered)
		case "s":
			raw.style, ok = parseWhole(r.xml.value)
		case "t":
			raw.storage, ok = parseStorage(r.xml.value)
		}
		if !ok && len(r.xml.value) > 0 {
			r.xml.fail(damagef("cell %s is garbled", r.at))
		}
	}
}

func (r *sheetReader) moveTo(reference []byte, numbered bool) {
	at, ok := parsePlace(reference)
	inOtherRow := numbered && at.line != r.at.line
	switch {
	case !ok:
		r.xml.fail(damagef("a cell of row %d is garbled", r.at.line))
	case inOtherRow || at.column < r.at.column:
		r.xml.fail(damagef("cell %s is out of order", at))
	default:
		r.at = at
	}
}

func parseStorage(name []byte) (storage, bool) {
	switch string(name) {
	case "s":
		return storedShared, true
	case "str", "inlineStr", "e":
		return storedText, true
	case "b":
		return storedTruth, true
	case "d":
		return storedISO, true
	}
	return storedNumber, string(name) == "n"
}

// countFormula reports whether a formula has a saved value. Only one that gives text can have an empty one.
func (r *sheetReader) countFormula(raw *rawCell) bool {
	isZero := raw.storage == storedNumber && string(raw.spelling) == "0"
	saved := len(raw.spelling) > 0 || raw.hasValue && raw.storage == storedText
	switch {
	case !saved || isZero && r.zeroIsUnsaved:
		if r.sheet.unsaved == 0 {
			r.sheet.firstUnsaved = r.at
		}
		r.sheet.unsaved++
		return false
	case isZero:
		r.zeroFormulas++
	default:
		r.otherFormulas++
	}
	return true
}

// keepCell stores a cell whose spelling, without the spaces around it, is trimmed.
func (r *sheetReader) keepCell(raw *rawCell, trimmed []byte) {
	if raw.storage == storedShared {
		r.keepShared(trimmed)
		return
	}
	if raw.style >= len(r.book.looks) && raw.storage != storedText {
		r.xml.fail(damagef("cell %s has a style that the workbook lacks", r.at))
		return
	}
	value, text := r.interpret(raw, trimmed)
	if value.Type == format.Text && !utf8.Valid(text) {
		r.xml.fail(errMalformed)
	}
	r.text = append(r.text, text...)
	r.store(storedCell{number: value.Number, kind: value.Type}, len(text))
}

// interpret returns a cell's value and text. What cannot be read as its cell claims is left as text.
func (r *sheetReader) interpret(raw *rawCell, trimmed []byte) (format.Value, []byte) {
	switch raw.storage {
	case storedNumber:
		return r.book.numberCell(trimmed, r.book.looks[raw.style])
	case storedISO:
		if value, ok := r.book.isoCell(string(trimmed), r.book.looks[raw.style]); ok {
			return value, nil
		}
	case storedTruth:
		switch strings.ToLower(string(trimmed)) {
		case "1", "true":
			return format.Value{Type: format.Truth, Number: 1}, nil
		case "0", "false":
			return format.Value{Type: format.Truth}, nil
		}
	}
	return format.Value{}, raw.spelling
}

func (r *sheetReader) keepShared(spelling []byte) {
	index, ok := parseWhole(spelling)
	if !ok || index >= len(r.book.shared.ends) {
		r.xml.fail(damagef("cell %s refers to a text that the workbook lacks", r.at))
		return
	}
	if text := r.book.shared.at(index); text != "" {
		r.store(storedCell{number: float64(index), shared: true}, len(text))
	}
}

func (r *sheetReader) store(cell storedCell, textBytes int) {
	column := r.at.column
	if column >= format.MaxColumns {
		r.xml.fail(format.CheckShape(1, column+1))
		return
	}
	if missing := column + 1 - len(r.sheet.used); missing > 0 {
		r.sheet.used = append(r.sheet.used, make([]bool, missing)...)
	}
	r.sheet.used[column] = true
	r.sheet.textBytes += textBytes
	cell.textEnd = uint32(len(r.text))
	cell.column = uint16(column)
	r.cells = append(r.cells, cell)
}
