package cell

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Measure is a number with what a laboratory or a person writes around it: "<0.5 mg/L".
type Measure struct {
	Number
	// Unit is as it was written, and empty if there is none.
	Unit string
}

var bounds = []struct {
	sign  string
	bound int8
}{{"<=", -1}, {">=", 1}, {"<", -1}, {">", 1}, {"≤", -1}, {"≥", 1}, {"＜", -1}, {"＞", 1}}

// ParseMeasure reads a number that may have a bound before it and a unit after it.
func ParseMeasure(text string, decimal Decimal) Measure {
	if number := bareNumber(text, decimal); number.Form != NotNumber {
		return Measure{Number: number}
	}
	if len(text) > 60 || !strings.ContainsAny(text, "0123456789") {
		return Measure{}
	}
	text, bound := cutBound(Clean(text))
	measure := Measure{Number: bareNumber(text, decimal)}
	if measure.Form == NotNumber {
		text, measure.Unit = cutUnit(text)
		measure.Number = bareNumber(text, decimal)
	}
	if measure.Form == NotNumber || measure.Percent && measure.Unit != "" {
		return Measure{}
	}
	measure.Bound = bound
	return measure
}

func cutBound(text string) (rest string, bound int8) {
	for _, b := range bounds {
		if rest, found := strings.CutPrefix(text, b.sign); found {
			return strings.TrimSpace(rest), b.bound
		}
	}
	return text, 0
}

// attachedUnits may follow a number without a space. Other letters there make a code, such as 4G, 2nd or 50K.
var attachedUnits = WordSet(
	"y,yr,yrs,yo,year,years,mo,month,months,wk,wks,week,weeks,day,days,h,hr,hrs,hour,hours,min,mins,s,sec,secs,ms",
	"kg,Kg,KG,g,mg,mcg,ug,lb,lbs,oz,km,m,cm,mm,in,ft,mi,ml,mL,dl,dL,l,cc,mmHg,mmhg,bpm,kcal,kW,kWh,hp,mph,kph",
	"sqft,m2,KB,MB,GB,TB,Hz")

// multipliers change a number's size, and are no units.
var multipliers = WordSet("k,thousand,million,mio,mn,billion,bn,lakh,crore,万,千,億,亿,am,pm")

// cutUnit returns text without the one word that follows its number, or as it is.
func cutUnit(text string) (number, unit string) {
	at := strings.IndexFunc(text, func(r rune) bool { return unicode.IsLetter(r) || r == '°' || r == '℃' })
	if at <= 0 {
		return text, ""
	}
	unit = strings.TrimSuffix(text[at:], " old")
	spaced := text[at-1] == ' '
	compound := strings.Contains(unit, "/") || !isASCII(unit)
	oneWord := !strings.ContainsAny(unit, " ,;:+-()")
	if !oneWord || multipliers[strings.ToLower(unit)] || endsInCount(unit) {
		return text, ""
	}
	if spaced || compound || attachedUnits[unit] {
		return strings.TrimSpace(text[:at]), unit
	}
	return text, ""
}

// endsInCount tells "5 ft10" and "3年2月" from a unit with a power, such as kg/m2.
func endsInCount(unit string) bool {
	if strings.HasSuffix(unit, "m2") || strings.HasSuffix(unit, "m3") {
		return false
	}
	return strings.ContainsAny(unit, "0123456789")
}

var sameUnits = map[string]string{
	"y": "year", "yr": "year", "yo": "year", "mo": "month", "wk": "week", "d": "day", "h": "hour", "hr": "hour",
	"min": "minute", "s": "second", "sec": "second", "jahre": "jahr", "tage": "tag", "monate": "monat",
	"anni": "anno", "mese": "mes", "года": "год", "лет": "год", "дня": "день", "дней": "день", "feet": "ft",
}

// UnitKey is the same for the spellings of one unit, such as years, Year and yrs.
func UnitKey(unit string) string {
	key := strings.TrimSuffix(strings.ToLower(unit), ".")
	if utf8.RuneCountInString(key) > 2 {
		key = strings.TrimSuffix(key, "s")
	}
	if same, known := sameUnits[key]; known {
		return same
	}
	return key
}
