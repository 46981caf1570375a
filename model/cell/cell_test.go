package cell_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"logitlab/model/cell"
	"logitlab/model/testkit"
)

// outcome spells what a reader made of a cell.
func outcome(value float64, status cell.Status) string {
	switch status {
	case cell.Missing:
		return "missing"
	case cell.Unreadable:
		return "unreadable"
	}
	return strconv.FormatFloat(value, 'g', 12, 64)
}

// Expected values: what each spelling means to a person, worked out by hand.
func TestNumbersAreReadByTheirColumnsReading(t *testing.T) {
	for _, c := range []struct {
		reading cell.Reading
		cells   map[string]string
	}{
		{cell.Reading{}, map[string]string{
			"1,234": "1234", "1.234": "1.234", "1,5": "1.5", "1,234,567": "1234567", "12,34,567": "1234567",
			"1.234.567": "1234567", "1 234,5": "1234.5", "1'000": "1000", "(45.50)": "-45.5", "−2%": "-2",
			"$1,200": "1200", "-kr 5": "-5", "'12": "12", "1,500e1": "15", "2E3": "2000", "１２": "12", ".5": "0.5",
			"0.1234567890123456": "0.123456789012", "-1.2500000000000e-300": "-1.25e-300",
			"<1": "1", "> 200": "200", "≤0,5": "0.5", "": "missing", " n/a ": "missing", ".a": "missing",
			"10-20": "unreadable", "1,23,4": "unreadable", "5 kg": "unreadable", "--5": "unreadable",
			"1e999": "unreadable", "$5%": "unreadable",
			"1.2,3.4": "unreadable", "3+": "unreadable", "1:30": "unreadable",
		}},
		{cell.Reading{Decimal: cell.DecimalComma}, map[string]string{
			"1,234": "1.234", "1.234": "1234", "$1,200": "1200",
		}},
		{cell.Reading{Decimal: cell.DecimalBoth}, map[string]string{"1,234": "1.234", "1.234": "1.234"}},
		{cell.Reading{Suffix: "years"}, map[string]string{
			"71 years": "71", "1 Year": "1", "3yrs": "3", "40 years old": "40", "<1 year": "1", "71": "71",
			"6 months": "unreadable", "10+ years": "unreadable", "5% years": "unreadable",
		}},
		{cell.Reading{Suffix: "kg/m2"}, map[string]string{"24.5kg/m2": "24.5", "24 kg/m3": "unreadable"}},
		{cell.Reading{Limits: cell.HalfLimit}, map[string]string{"<1": "0.5", ">200": "200", "1": "1"}},
		{cell.Reading{Limits: cell.MissingLimit}, map[string]string{"<1": "missing", ">200": "missing", "1": "1"}},
		{cell.Reading{MissingCodes: []string{"99", "Refused"}, MissingRange: &[2]float64{-9, -1}}, map[string]string{
			"99.0": "missing", "refused": "missing", "-9": "missing",
			"-1": "missing", "-10": "-10", "0": "0", ">99": "99",
		}},
		{cell.Reading{Clock: cell.HoursMinutes}, map[string]string{
			"1:30": "90", "1:30:30": "90.5", "1:30.6": "1.51", "1h 30m": "90", "PT2H": "120", "1 day, 2 hours": "1560",
			"90s": "1.5", "12:15 AM": "15", "1:00 pm": "780",
			"13:00 PM": "unreadable", "1:75": "unreadable", "45": "45",
		}},
		{cell.Reading{Clock: cell.MinutesSeconds}, map[string]string{"59:30": "59.5", "1:02:30": "62.5"}},
	} {
		reader := c.reading.NewReader()
		for text, want := range c.cells {
			number, status := reader.Number(text)
			got := outcome(number.Value, status)
			if got != want || math.IsNaN(number.Value) != (status != cell.Present) {
				t.Errorf("%+v reads %q as %s, want %s", c.reading, text, got, want)
			}
		}
	}
}

func TestCodesHaveNoUnit(t *testing.T) {
	for _, text := range []string{"4G", "2nd", "<=50K", "5 million", "9 am", "18 or older", "5 ft10", "A1", "12 E3"} {
		if measure := cell.ParseMeasure(text, cell.DecimalPoint); measure.Form != cell.NotNumber {
			t.Errorf("%s is read as %+v", text, measure)
		}
	}
}

// Expected values: the numbers as they were before x/text wrote them.
func TestAnyNumberInAnyLocaleReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	marks := map[string]cell.Decimal{"en": "point", "en-IN": "point", "de-CH": "point", "de": "comma", "fr": "comma"}
	for tag, decimal := range marks {
		reader, printer := cell.Reading{Decimal: decimal}.NewReader(), message.NewPrinter(language.MustParse(tag))
		for range 500 {
			decimals := random.IntN(5)
			want := math.Round(random.NormFloat64()*math.Pow10(random.IntN(11))) / math.Pow10(decimals)
			text := printer.Sprintf("%."+strconv.Itoa(decimals)+"f", want)
			if got, _ := reader.Number(text); got.Value != want {
				t.Fatalf("%s in %s is read as %v", text, tag, got.Value)
			}
		}
	}
}

// Expected values: the dates as they were before package time wrote them.
func TestAnyDateInAnySpellingReadsBack(t *testing.T) {
	layouts := map[cell.DateOrder][]string{
		cell.DayFirst:   {"02/01/2006", "2.1.2006", "2-1-2006 15:04", "02/01/06", "2 Jan 2006"},
		cell.MonthFirst: {"1/2/2006 3:04 PM", "01-02-2006", "January 2, 2006", "2006-01-02T15:04:05"},
	}
	random := rand.New(rand.NewPCG(2, 2))
	for order, spellings := range layouts {
		reader := cell.Reading{Dates: order}.NewReader()
		for range 500 {
			days := float64(random.IntN(20_000))
			text := time.Unix(int64(days)*86400, 0).UTC().Format(spellings[random.IntN(len(spellings))])
			if got, status := reader.Date(text); got != days || status != cell.Present || !cell.IsDate(text) {
				t.Fatalf("%s is read as %v, want %v", text, got, days)
			}
		}
	}
}

func TestADateWithTwoReadingsNeedsAnOrder(t *testing.T) {
	reader := cell.Reading{MissingCodes: []string{"1900-01-01"}}.NewReader()
	for text, want := range map[string]string{
		"01/02/1970": "unreadable", "02.01.1970": "1",
		"1970-01-02 12:00": "1.5", "1900-01-01": "missing", "NA": "missing",
	} {
		if got := outcome(reader.Date(text)); got != want {
			t.Errorf("%s is read as %s, want %s", text, got, want)
		}
	}
	for text, want := range map[string]byte{
		"1/2/2024": '/', "28.11.2023": '.', "2024-01-02": 0, "2-Jan-2024": 0, "1-": 0,
	} {
		if got := cell.OrderMark(text); got != want {
			t.Errorf("%s has the mark %q", text, got)
		}
	}
}

func TestDatesAndDurationsAreWrittenInFull(t *testing.T) {
	got := []string{cell.FormatDate(365), cell.FormatDate(0.75), cell.FormatDuration(90.5), cell.FormatDuration(-0.01)}
	if want := "[1971-01-01 1970-01-01 18:00:00 1:30:30 -0:00:00.600]"; fmt.Sprint(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTypedValuesWithTwoReadingsAreRefused(t *testing.T) {
	_, err := cell.TypedNumber("1,234")
	testkit.Refuses(t, err, "type 1.234 or 1234")
	_, err = cell.TypedNumber("many")
	testkit.Refuses(t, err, "is not a number")
	_, err = cell.TypedDate("01/02/2024")
	testkit.Refuses(t, err, "such as 2024-12-31")
	if value, err := cell.TypedNumber("0,5"); value != 0.5 || err != nil {
		t.Errorf("got %v and %v", value, err)
	}
}

func TestOnlyPlainNumbersBecomeASpreadsheetsNumbers(t *testing.T) {
	for text, want := range map[string]bool{
		"12": true, "-0.5": true, "1e-05": true, "1.5E3": true, "123456789012345": true,
		"4111111111111111": false, "12E3": false, "007": false, "+4917": false, "5%": false, "1-3": false, "5-": false,
	} {
		if _, got := cell.PlainNumber(text, cell.DecimalPoint); got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

func TestLevelsMatchAsPeopleRetypeThem(t *testing.T) {
	matcher := cell.NewMatcher([]string{"north", "AA", "Aa", "2", "Y", "café"})
	for text, want := range map[string]int{
		" NORTH": 0, "AA": 1, "Aa": 2, "aa": -1, "2.0": 3, "02": 3, "y": 4, "cafe\u0301": 5, "ｎｏｒｔｈ": 0, "south": -1,
	} {
		if got := matcher.Find(text); got != want {
			t.Errorf("%q finds %d, want %d", text, got, want)
		}
	}
	for labels, want := range map[string]int{"Y,y,N": 2, "T,t": 2, "male,Male,MALE": 1, "AaBb,aabb,AABB": 3} {
		keys := slices.Sorted(slices.Values(cell.LevelKeys(strings.Split(labels, ","))))
		if got := len(slices.Compact(keys)); got != want {
			t.Errorf("%s make %d levels, want %d", labels, got, want)
		}
	}
}

// Expected order: R's sort in an English locale, after the numbers by value.
func TestLevelsSortByValueAndThenIgnoringCase(t *testing.T) {
	levels := []string{"b", "10", "A", "a", "9", "-1"}
	cell.SortLevels(levels)
	if got := strings.Join(levels, " "); got != "-1 9 10 a A b" {
		t.Errorf("got %s", got)
	}
}

func TestAMissingSpellingCanBeAValue(t *testing.T) {
	for labels, want := range map[string]bool{
		"NA,EU,APAC": true, "NA,AF,OC": true, "NA,DE,FR": true, "NA,AG,GG": false, "NA,male": false, "-,+": true,
		"-,yes": false, "Na,K": true, "Na,yes": false, ".c,.go": true,
		".a,north": false, ".a,.5": false, "null,x": false,
	} {
		all := strings.Split(labels, ",")
		got := cell.IsValueBeside(all[0], all)
		if got != want || !slices.Contains(cell.MissingSpellings(), cell.Key(all[0])) {
			t.Errorf("%s: got %v", labels, got)
		}
	}
}

func TestAnswers(t *testing.T) {
	for text, want := range map[string]string{
		"TRUE": "yes", " ja": "yes", "1.0": "yes", "Unchecked": "no", "0": "no", "2": "",
	} {
		if got, _ := cell.AnswerOf(text); got != want {
			t.Errorf("%q is %q", text, got)
		}
	}
	for text, want := range map[string]string{"1": "yes", "3, 1": "yes", "11,21": "no"} {
		if got := (cell.Listed{Answer: "1", Mark: ","}).In(text); got != want {
			t.Errorf("%q lists 1: %s", text, got)
		}
	}
}

func TestAReadingFromOutsideIsChecked(t *testing.T) {
	testkit.Check(t, (&cell.Reading{Decimal: cell.DecimalBoth, Limits: cell.HalfLimit}).Check())
	testkit.Refuses(t, (&cell.Reading{Dates: "year-first"}).Check(), "the date order")
	testkit.Refuses(t, (&cell.Reading{Listed: &cell.Listed{}}).Check(), "needs a mark")
}
