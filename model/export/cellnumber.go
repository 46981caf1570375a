package export

import (
	"strconv"
	"unicode/utf8"

	"logitlab/model/cell"
)

// longestNumber is within the bytes that scoring allows a number with a limit or a unit.
const longestNumber = 40

func (f *cellFormula) numberValue() string {
	if f.plainOnly {
		return f.cases(f.none(), branch{f.isPlain(f.cell), f.byRules(f.toNumber(f.cell), f.cell)})
	}
	plain := f.plainNumber()
	parsed := f.toNumber(f.cases(f.none(), branch{f.isPlain(plain), plain}))
	if f.Clock != "" {
		parsed = f.minutes(parsed)
	}
	return f.byRules(f.keep("number", parsed), plain)
}

// byRules applies the rules for size, limits and declared codes to the cell's number, which was read from plain text.
func (f *cellFormula) byRules(number, plain string) string {
	size := "ABS(" + number + ")"
	branches := []branch{
		{size + " > " + f.constant(f.largest), f.none()},
		{f.all(size+" > 0", size+" < "+f.constant(1/f.largest)), f.none()},
	}
	branches = append(branches, f.limitBranches(number)...)
	missing := f.orNone(f.missingValue())
	if f.IsCategory() { // scoring knows a category's codes only as bare numbers
		missing = f.cases(f.none(), branch{f.oneOf(f.cell, plain), missing})
	}
	for _, code := range f.missingNumbers {
		branches = append(branches, branch{number + " = " + f.constant(code), missing})
	}
	if ends := f.MissingRange; ends != nil {
		within := f.all(number+" >= "+f.constant(ends[0]), number+" <= "+f.constant(ends[1]))
		branches = append(branches, branch{within, missing})
	}
	return f.cases(f.parsedValue(number), branches...)
}

// limitBranches covers the values such as <1, which are never declared codes.
func (f *cellFormula) limitBranches(number string) []branch {
	first := f.part(f.cell, 0, 1)
	isBeyond := f.is(first, "<", "≤", ">", "≥")
	atLimit := branch{isBeyond, f.parsedValue(number)}
	switch {
	case f.IsCategory() && (f.Limits == cell.MissingLimit || f.OtherLevel != nil):
		return []branch{{isBeyond, f.none()}}
	case f.Limits == cell.MissingLimit:
		isRead := "ABS(" + number + ") >= 0"
		return []branch{{f.all(isBeyond, isRead), f.orNone(f.missingValue())}}
	case f.Limits == cell.HalfLimit:
		return []branch{{f.is(first, "<", "≤"), f.parsedValue(number + " / 2")}, atLimit}
	case f.cells.DeclaresNumbers():
		return []branch{atLimit}
	}
	return nil
}

// plainNumber writes the cell without its unit, signs and thousands marks, and with a decimal point.
// What comes out may still be no number.
func (f *cellFormula) plainNumber() string {
	text := f.cell
	if f.hasCommas() || f.Grouped {
		text = f.keep("spaced", f.replaced(text, "\u00a0", " ", "\u202f", " "))
	}
	if f.Suffix != "" {
		text = f.keep("bare", f.withoutUnit(text))
	}
	text = f.keep("digits", f.withoutSigns(text))
	if f.hasCommas() || f.Grouped {
		text = f.keep("plain", f.withoutMarks(text))
	}
	return text
}

func (f *cellFormula) withoutUnit(text string) string {
	var branches []branch
	for _, ending := range f.unitEndings() {
		size := utf8.RuneCountInString(ending)
		rest := f.withoutLast(text, size)
		isBare := f.onlyHas(rest, f.quoted("0123456789.,' +-<>=≤≥"))
		result := f.cases(text, branch{isBare, f.trim(rest)})
		branches = append(branches, branch{f.oneOf(f.last(text, size), f.text(ending)), result})
	}
	return f.cases(text, branches...)
}

// withoutSigns takes off one limit, currency or percent sign. After $ or £, scoring takes no comma for decimals.
func (f *cellFormula) withoutSigns(text string) string {
	leading, negative := []string{"<", ">", "≤", "≥", "€"}, []string{"-€"}
	if !f.hasCommas() {
		leading = append(leading, "$", "£")
		negative = append(negative, "-$", "-£")
	}
	return f.trim(f.cases(text,
		branch{f.length(text) + " > " + strconv.Itoa(longestNumber), f.quoted("")},
		branch{f.is(f.part(text, 0, 2), "<=", ">="), f.after(text, 2)},
		branch{f.is(f.part(text, 0, 1), leading...), f.after(text, 1)},
		branch{f.is(f.part(text, 0, 2), negative...), f.join(f.quoted("-"), f.after(text, 2))},
		branch{f.is(f.last(text, 1), "%", "€"), f.withoutLast(text, 1)}))
}

func (f *cellFormula) withoutMarks(text string) string {
	shape := f.keep("shape", f.replaced(f.shape(text), "+", "-"))
	unread := f.quoted("")
	branches := []branch{{f.is(f.last(text, 1), ","), unread}}
	for _, mark := range []string{".", ",", " ", "'"} {
		test := f.isGrouped(text, shape, mark)
		if mark == "." && f.Decimal == cell.DecimalComma {
			test = f.all(test, f.isText)
		}
		isSpacer := mark == " " || mark == "'"
		switch {
		case isSpacer && !f.Grouped:
		case isSpacer, f.meaningOf(mark) == marksThousands:
			branches = append(branches, branch{test, f.replaced(text, mark, "", ",", ".")})
		case f.meaningOf(mark) == unsettled:
			branches = append(branches, branch{test, unread})
		}
	}
	return f.cases(f.replaced(text, ",", "."), branches...)
}

// isGrouped tests for one to three digits, then groups of three after a mark, and then perhaps decimals.
func (f *cellFormula) isGrouped(text, shape, mark string) string {
	groups := f.replaced(shape, "9999"+mark, "?", mark+"999", "g", "ggg", "g", "gg", "g", "gg", "g")
	outlines := []string{"9g", "-9g"}
	for _, decimal := range []string{".", ","} {
		if decimal != mark {
			outlines = append(outlines, "9g"+decimal+"9", "-9g"+decimal+"9")
		}
	}
	first := f.part(f.replaced(text, "-", "", "+", ""), 0, 1)
	return f.all(f.is(f.outline(groups), outlines...), first+" <> "+f.quoted("0"))
}

// outline shortens each run of some thirty digits or fewer in a shape to one.
func (f *cellFormula) outline(shape string) string {
	return f.replaced(shape, "99999", "9", "999", "9", "99", "9", "99", "9")
}

// last takes so many characters from the end. Of a shorter text it takes fewer.
func (f *cellFormula) last(text string, count int) string {
	from := "ABS(" + f.length(text) + " - " + strconv.Itoa(count) + ") + 1"
	return f.mid(text, from, strconv.Itoa(count))
}

func (f *cellFormula) withoutLast(text string, count int) string {
	return f.mid(text, "1", f.length(text)+" - "+strconv.Itoa(count))
}
