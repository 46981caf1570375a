package workbook

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/nfp"
)

// look is what a number format makes of a number.
type look struct {
	shows shown
	// digits is the length to which a code is padded with zeros.
	digits int
}

type shown uint8

const (
	asNumber shown = iota
	asPercent
	asCode
	asDate
	// asClock is a time of day, and asElapsed a time that runs on past 24 hours.
	asClock
	asElapsed
	// asDateOrClock is a built-in format that is a date in Japan or Korea, and a time in China.
	asDateOrClock
)

// maxFormatBytes is well past the 255 characters that Excel allows. Parsing takes quadratic time.
const maxFormatBytes = 1024

// style is an xf element, or one that offers a program's own and an xf to fall back on.
type style struct {
	Format   int    `xml:"numFmtId,attr"`
	Fallback *style `xml:"Fallback>xf"`
}

// readLooks returns the look of each style.
func readLooks(ctx context.Context, parts archive, key string) ([]look, error) {
	var styles struct {
		Formats []struct {
			ID   int    `xml:"numFmtId,attr"`
			Code string `xml:"formatCode,attr"`
		} `xml:"numFmts>numFmt"`
		Cells struct {
			Styles []style `xml:",any"`
		} `xml:"cellXfs"`
	}
	if parts[key] != nil {
		if err := parts.decode(ctx, key, &styles); err != nil {
			return nil, err
		}
	}
	custom := map[int]look{}
	for _, f := range styles.Formats {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if len(f.Code) > maxFormatBytes {
			return nil, damage("a number format is too long")
		}
		custom[f.ID] = customLook(f.Code)
	}
	// A cell that names no style has the first, even where none is listed.
	looks := make([]look, max(1, len(styles.Cells.Styles)))
	for i, s := range styles.Cells.Styles {
		if s.Fallback != nil {
			s = *s.Fallback
		}
		found, isCustom := custom[s.Format]
		if !isCustom {
			found = look{shows: builtIn(s.Format)}
		}
		looks[i] = found
	}
	return looks, nil
}

// builtIn follows ECMA-376, part 1, 18.8.30. From 27 to 36 and 50 to 58 the formats are East Asian,
// and from 59 they are Thai.
func builtIn(id int) shown {
	switch id {
	case 9, 10, 67, 68:
		return asPercent
	case 14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58, 71, 72, 73, 74, 77, 81:
		return asDate
	case 34, 35, 52, 53, 55, 56:
		return asDateOrClock
	case 18, 19, 20, 21, 32, 33, 45, 47, 75, 76, 78, 80:
		return asClock
	case 46, 79:
		return asElapsed
	}
	return asNumber
}

// literals matches quoted text and escapes. They are blanked, since nfp finds digits and sections inside quotes.
var literals = regexp.MustCompile(`"[^"]*"|\\.`)

// customLook goes by the first section that shows the number, so that all of a format's cells are
// on one scale: under 0%;-0%;"none", zero is a percent too.
func customLook(code string) look {
	parser := nfp.NumberFormatParser()
	for _, section := range parser.Parse(literals.ReplaceAllString(code, `\ `)) {
		var found symbols
		for _, token := range section.Items {
			found.add(token)
			found.written += strings.ToLower(token.TValue)
		}
		if found.digits || found.calendar != "" {
			return found.look()
		}
	}
	return look{}
}

// symbols sums up a section of a number format.
type symbols struct {
	digits, percent, elapsed bool
	// calendar holds the codes for the parts of dates and times, in lower case, each with a space after it.
	calendar string
	// written is the section so far, in lower case.
	written string
	// zeros counts the digits that are always shown, and decorated tells that there is more to see.
	zeros     int
	decorated bool
}

func (s *symbols) add(token nfp.Token) {
	switch token.TType {
	case nfp.TokenTypeColor, nfp.TokenTypeAlignment, nfp.TokenTypeCondition, nfp.TokenTypeCurrencyLanguage:
		return
	case nfp.TokenTypeZeroPlaceHolder:
		decimalsOfSeconds := strings.HasSuffix(s.written, "s.") || strings.HasSuffix(s.written, "s,")
		s.digits = s.digits || !decimalsOfSeconds
		s.zeros += len(token.TValue)
		return
	case nfp.TokenTypeHashPlaceHolder, nfp.TokenTypeDigitalPlaceHolder, nfp.TokenTypeGeneral:
		s.digits = true
	case nfp.TokenTypePercent:
		s.percent = true
	case nfp.TokenTypeElapsedDateTimes:
		s.elapsed = true
		s.calendar += strings.ToLower(token.TValue) + " "
	case nfp.TokenTypeDateTimes:
		if !slices.Contains(nfp.AmPm, strings.ToUpper(token.TValue)) {
			s.calendar += strings.ToLower(token.TValue) + " "
		}
	}
	s.decorated = true
}

func (s *symbols) look() look {
	switch {
	case s.digits && s.percent:
		return look{shows: asPercent}
	case s.zeros > 1 && !s.decorated:
		return look{shows: asCode, digits: s.zeros}
	case s.elapsed:
		return look{shows: asElapsed}
	case s.digits || s.calendar == "g ":
		// A lone g is from G/標準, the Japanese name of General.
		return look{shows: asNumber}
	case s.isClock():
		return look{shows: asClock}
	}
	return look{shows: asDate}
}

// isClock tells a time from a date. An m is the minute beside hours or seconds, and otherwise the month.
func (s *symbols) isClock() bool {
	onlyTime := strings.Trim(s.calendar, "hms ") == "" && !strings.Contains(s.calendar, "mmm")
	return onlyTime && strings.ContainsAny(s.calendar, "hs")
}
