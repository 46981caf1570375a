package cell_test

import (
	"fmt"
	"strings"
	"testing"

	"logitlab/model/cell"
)

// Expected values in this file: what each spelling means to a person.

func TestASpellingTellsAboutItsColumn(t *testing.T) {
	type n = cell.Number
	for text, want := range map[string]n{
		"7": {Value: 7, Form: cell.PlainWhole}, "0": {Form: cell.PlainWhole}, "07": {Value: 7, Form: cell.PaddedPair},
		"007": {Value: 7, Form: cell.PaddedWhole}, "9007199254740992": {Value: 1 << 53, Form: cell.PlainWhole},
		"9007199254740994": {Value: 1<<53 + 2, Form: cell.LongWhole},
		"1.5":              {Value: 1.5, Form: cell.PointStyle}, "1,5": {Value: 1.5, Form: cell.CommaStyle},
		"0,125": {Value: 0.125, Form: cell.CommaStyle}, ",125": {Value: 0.125, Form: cell.CommaStyle},
		"123.125": {Value: 123.125, Form: cell.UnsurePoint}, "1234.125": {Value: 1234.125, Form: cell.PointStyle},
		"1,125":  {Value: 1125, Form: cell.UnsureComma, Grouped: true},
		"$1,125": {Value: 1125, Form: cell.PointStyle, Grouped: true}, "$1.125": {Value: 1.125, Form: cell.PointStyle},
		"€1.125": {Value: 1.125, Form: cell.UnsurePoint}, "1.125$": {Value: 1.125, Form: cell.UnsurePoint},
		"1.000.000":             {Value: 1e6, Form: cell.CommaStyle, Grouped: true},
		"1’000,5":               {Value: 1000.5, Form: cell.CommaStyle, Grouped: true},
		"123 000":               {Value: 123000, Form: cell.PlainWhole, Grouped: true},
		"0,2500000000000000":    {Value: 0.25, Form: cell.CommaStyle},
		"-2.50000000000000e-01": {Value: -0.25, Form: cell.PointStyle},
		"-1000000000000000":     {Value: -1e15, Form: cell.PlainWhole},
		"1,250e1":               {Value: 12.5, Form: cell.CommaStyle}, "1.250e1": {Value: 12.5, Form: cell.PointStyle},
		"5.": {Value: 5, Form: cell.PointStyle}, "+5": {Value: 5, Form: cell.PlainWhole},
		"kr.5": {Value: 5, Form: cell.PlainWhole}, "$.5": {Value: 0.5, Form: cell.PointStyle},
		"–5": {Value: -5, Form: cell.PlainWhole}, "‒5": {Value: -5, Form: cell.PlainWhole},
		"‐5": {Value: -5, Form: cell.PlainWhole}, "5%": {Value: 5, Form: cell.PlainWhole, Percent: true},
		"1234,567,890": {}, "01,234,567": {}, "123,45,678": {}, "1,234,56": {}, "1.23.456": {}, ",1,234": {}, "--5": {},
		"(5": {}, "5)": {}, "1.5000_0000_0000_0": {}, "5% kg": {}, "1,2 3": {}, "kg": {}, "٣": {},
	} {
		if got := cell.ParseMeasure(text, cell.DecimalPoint).Number; got != want {
			t.Errorf("%s is %+v, want %+v", text, got, want)
		}
	}
	for signs, want := range map[string]int8{"< <= ≤ ＜": -1, "> >= ≥ ＞": 1} {
		for sign := range strings.FieldsSeq(signs) {
			if got := cell.ParseMeasure(sign+" 5 kg/m2", cell.DecimalPoint); got.Bound != want || got.Unit != "kg/m2" {
				t.Errorf("%s gives %+v", sign, got)
			}
		}
	}
	for _, pair := range [][2]string{{"yrs", "Year"}, {"s", "secs."}, {"lbs", "lb"}} {
		if cell.UnitKey(pair[0]) != cell.UnitKey(pair[1]) || cell.UnitKey("ms") == cell.UnitKey("m") {
			t.Errorf("%s are one unit, and ms and m two", pair)
		}
	}
}

func TestDurationsInTheirSpellings(t *testing.T) {
	for text, want := range map[string]string{
		"2:10": "130", "2:10:30": "130.5", "2:10:29,4": "130.49", "2:10.2": "2.17", "2:10:30 am": "130.5",
		"2:10:30 PM": "850.5", "12:10 pm": "730", "1:10 am": "70", "2d 3h 4m 30s": "3064.5", "PT2H": "120",
		"2 days 03:04:30": "3064.5", "1 day, 3:04:30": "1624.5", "0:10 am": "none", "89M": "none", "3D": "none",
		"soon": "none", "": "none",
	} {
		minutes, form := cell.ParseDuration(text, cell.HoursMinutes)
		got := fmt.Sprintf("%.9g", minutes)
		if form == cell.NotDuration {
			got = "none"
		}
		if got != want {
			t.Errorf("%s is %s, want %s", text, got, want)
		}
	}
	for minutes, want := range map[float64]string{
		0: "0:00:00", 0.5: "0:00:30", -61.5: "-1:01:30", 1e-3: "0:00:00.060",
	} {
		if got := cell.FormatDuration(minutes); got != want {
			t.Errorf("%v is written %s", minutes, got)
		}
	}
}

func TestDatesAsToolsWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"2024/09/18 4:30:00 PM EST": "2024-09-18 16:30:00", "2024/09/18 4:30:00 PM GMT+1": "2024-09-18 16:30:00",
		"18/09/2024 4:30 pm": "2024-09-18 16:30:00", "18SEP2024:16:30:00": "2024-09-18 16:30:00",
		"18/Sep/2024": "2024-09-18", "18. 9. 2024": "2024-09-18", "1/2/24": "2024-02-01", "1000-01-02": "1000-01-02",
	} {
		days, ok := (&cell.DateReader{Order: cell.DayFirst}).Read(text)
		if got := cell.FormatDate(days); !ok || got != want || !cell.IsDate(text) {
			t.Errorf("%s is %s, want %s", text, got, want)
		}
	}
	for _, text := range []string{"0999-01-02", "1/2", "someday", "13/13/2024"} {
		if cell.IsDate(text) {
			t.Errorf("%s is taken for a date", text)
		}
	}
}

func TestCleaningAndBlanks(t *testing.T) {
	for text, want := range map[string]string{
		"a b": "a b", " a": "a", "a ": "a", "a  b": "a b", "a\tb": "a b",
		"a\u200b\x00b\x1a": "a b", "\ufeff \u00a0": "",
		"": "", " ": "", "é": "é", "!": "!",
	} {
		if got := cell.Clean(text); got != want || cell.IsBlank(text) != (want == "") {
			t.Errorf("%q is cleaned to %q, and blank: %v", text, got, cell.IsBlank(text))
		}
	}
	if got := cell.CountFilled([]string{"a", " ", "", "0"}); got != 2 {
		t.Errorf("%d cells are filled", got)
	}
}

func TestCaseMattersOnlyWhereItMayCarryMeaning(t *testing.T) {
	for labels, want := range map[string]string{
		"Red,RED": "red,red", "Aa,AA": "Aa,AA", "No,NO,maybe": "no,no,maybe", "T,t": "T,t", "T,t,F,NA": "t,t,f,na",
		"T,t,F,G": "T,t,F,G", "AaBb,Aabb": "AaBb,Aabb", "ＲＥＤ,red": "red,red",
	} {
		if got := strings.Join(cell.LevelKeys(strings.Split(labels, ",")), ","); got != want {
			t.Errorf("%s have the keys %s", labels, got)
		}
	}
	if cell.WordKey("Red") != "red" || cell.WordKey("Y") != "Y" {
		t.Error("only a word loses its case")
	}
	matcher := cell.NewMatcher([]string{"AaBb", "Y", "12345678901234567890", "Red", "RED"})
	for text, want := range map[string]int{"aabb": -1, "y": 1, "12345678901234567891": -1, "red": -1, " RED": 4} {
		if got := matcher.Find(text); got != want {
			t.Errorf("%s is level %d, want %d", text, got, want)
		}
	}
	levels := []string{"b", "inf", "", "9", "10", "-1"}
	cell.SortLevels(levels)
	if got := strings.Join(levels, ","); got != "-1,9,10,,b,inf" {
		t.Errorf("got %s", got)
	}
}

func TestNAIsAPlaceOnlyAmongPlaces(t *testing.T) {
	for others, want := range map[string]bool{
		"NA,ZA,KE": true, "NA,ZA": false, "NA,za,ke": false, "NA,ZAF,KEN": false, "NA,AG,GT,AT": false, "NA,OC": true,
		"NA": false, "NA,OC,x": false, "NA,ZA,KE,US,FR,DE,IT,ES,PT,NL,other": true, "NA,ZA,KE,US,other": false,
	} {
		if got := cell.IsValueBeside("NA", strings.Split(others, ",")); got != want {
			t.Errorf("among %s: %v", others, got)
		}
	}
}

func TestDeclaredCodesAreMissingInAnySpelling(t *testing.T) {
	reader := cell.Reading{MissingCodes: []string{"9", "Refused", "<1"}}.NewReader()
	ranged := cell.Reading{MissingRange: &[2]float64{-2, -1}}.NewReader()
	for text, want := range map[string][2]bool{
		"9,0": {true, false}, " refused": {true, false}, "-2": {false, true}, "-1": {false, true}, "0": {}, "x": {},
	} {
		if got := [2]bool{reader.Declares(text), ranged.Declares(text)}; got != want {
			t.Errorf("%s is declared: %v", text, got)
		}
	}
	if _, status := reader.Number("<1"); status != cell.Missing {
		t.Error("a declared limit is missing")
	}
}
