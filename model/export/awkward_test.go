package export_test

import (
	"strings"
	"time"

	"logitlab/model/cell"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/table"
)

// This is the one table of awkward cells. Every column below is trained with and without filling, and is then given
// its own cells, the missing cells and the strays. An export must give scoring's answer for each, or none.

// awkwardColumn is a way in which a column may have been trained.
type awkwardColumn struct {
	name string
	// trained holds the cells of training. Every export must answer for them, and for the required ones.
	trained  []string
	required []any
	// inPython must be answered by the Python function, and inWorkbook by the workbook.
	inPython, inWorkbook []any
	// optional need no answer.
	optional []any

	options read.ColumnOptions
	// missingRange is put into the model, since only an SPSS file declares one.
	missingRange *[2]float64
	step         *prepare.Step
	// feature is the column that the step makes, and asCategory uses numbers as levels.
	feature    string
	asCategory bool
	// hasOther makes the second level stand for any new one.
	hasOther bool
}

// A cell is text, or is stored: as nil, a bool, an int, a float64, a time.Time or one of these.
type (
	day time.Time
	// percent and clock are a workbook's: 0.35 shown as 35%, and 0.0625 shown as 1:30.
	percent float64
	clock   float64
)

func split(cells string) []string { return strings.Split(cells, "|") }

// texts returns the cells between bars, and then some stored ones.
func texts(cells string, stored ...any) []any {
	var all []any
	for _, text := range split(cells) {
		all = append(all, text)
	}
	return append(all, stored...)
}

var (
	aDay     = day(time.Date(2024, 2, 29, 0, 0, 0, 0, time.UTC))
	aMorning = time.Date(2024, 3, 5, 10, 30, 15, 0, time.UTC)
)

// missingCells must be answered wherever scoring answers.
var missingCells = texts("| |NA|na|N/A|n.a.|NaN|null|NULL|?|.|-|--|#N/A|#DIV/0!|.a|<NA>|\\N|—", nil)

// strayCells need no answer.
var strayCells = texts(
	"abc|none|unknown|13,302|5%|10-20|1-3|28.11.2023|1,5|1.5|1,234|1.234|0,123|0.123|1,234.5|1.234,5|1,23,456|"+
		"1,2.4|1,,234|12,34|1234,567|1,2345|1.2.3|1,234,|1,234.|5,|5.|,5|.5|1 234|1 23|1'234|--5|+-5|5-|5+|(5)|(5|"+
		"- 5|−5|５|٥|1_000|0x10|1e|e5|1e5|1E+2|1e-2|1e5.5|1e--5|1,234e3|1.234e3|1e308|-1e308|1e999|1e-999|1e-320|"+
		"1e99|1e-99|inf|-Infinity|1d5|5f|+|e|1/2|$|$5|$1,234|$1.234|$1,5|€5|5€|"+
		"5 %|%5|5%%|$5%|<|<1|<=1|>2|<<1|<-1|<abc|"+
		"1<|5 kg|5kg|5 years|1e1 years|5% years|years|1:30|1:75|25:00:61|1:3|:30|1h 30m|1g|1|0|2|01|1.0|99|99.0|-9|"+
		"123456789012345678901234567890123456789012345|yes|no|Y|TRUE|false|ja|x|yEs|2024-01-05|2024-1-5|2023-02-29|"+
		"2024-13-01|2024-00-10|2024-04-31|2024-01-00|0024-01-05|20240105|2024-01|2024+01+05|01/02/2024|13/01/2024|"+
		"01/13/2024|1/2/24|1-2-24|01.02.24|1.2.2024|31/02/2024|01/02-2024|2024-01-05 24:00|2024-01-05 10:60|"+
		"2024-01-05 10|2024-01-05x|2024-01-05T|2024-01-05 10:30:00+99|2024-01-05T10:30:00+01|2024-W01-5|5 Foo 2024|"+
		"\t5|5\n|5\u00a0|\u200b5|\x1c5|N A|NA5|nA|\tNA|(missing)|*|~|a'b|\"|=1+1|9\\|mAlE|Male ",
	"na|nan", "|", true, false, 0, 1, 2, -9, 99, 1.0, 2.0, 0.5, 1.234, 12.345, 1e-7, 1e300,
	aDay, aMorning, percent(0.35), clock(0.25))

func withStep(action prepare.Action, names ...table.LevelName) *prepare.Step {
	step := &prepare.Step{Action: action, Column: "x"}
	if names != nil {
		step.Labels = []prepare.Labelling{{Column: "x", Label: new("A \"label\"\n*/ --"), Levels: names}}
	}
	return step
}

func naming(pairs string) *prepare.Step {
	names, _ := prepare.ParseLevelNames(pairs) // a wrong one fails the step
	return withStep(prepare.Label, names...)
}

var awkwardColumns = []awkwardColumn{
	{
		name:     "towns that take new ones",
		trained:  split("New York|Köln|Нижний Новгород|ΟΔΟΣ|7|$8|e"),
		required: texts("Paris|São Paulo|Новгород|12|it's", 12),
		inPython: texts("東京"),
		optional: texts("NEW york|New  York|New\u00a0York|Ｎew York|Ko\u0308ln|" +
			"НИЖНИЙ новгород|οδος|07|7,0|USD 7|7%|E|8"),
		options:  read.ColumnOptions{Missing: []string{"Refused", "99.0"}},
		hasOther: true,
	},
	{name: "ranks that take new ones", trained: split("E1|E2|O1"), required: texts("E5|07"), hasOther: true},
	{name: "answers that take new ones", trained: split("yes|no"), required: texts("maybe|2"), hasOther: true},
	{
		name:       "codes that take new ones",
		trained:    split("1|2|3"),
		required:   texts("4|4.0|2.5", 7),
		optional:   texts("<99|<2|99.00"),
		options:    read.ColumnOptions{Missing: []string{"99"}},
		asCategory: true,
		hasOther:   true,
	},
	{
		name:       "points",
		trained:    split("0.5|1.25|-3.75|7|12.125"),
		required:   texts("1.234| 2.5 |+3|.5|5.|007|1e1|2.5E-1|5%|$5|-$2.5|£3|4 €|<1|> 2|≤0.5|<=3", 3, 1.234, 1e-7),
		inPython:   texts("1,5|(2.5)|−2|1,234.5|\t5|5\u00a0%"),
		inWorkbook: []any{percent(0.035)},
	},
	{name: "whole", trained: split("1|2|3|5|8"), required: texts("4|4.0|2.5|1.234", 4, 4.0)},
	{
		name:     "commas",
		trained:  split("0,5|1,25|-3,75|7|12,125"),
		required: texts("1,234|,5|2.5|1,5e1|2,5 %|2,5\u00a0%|3,5 €|<0,5", 3, 2.5, 1.234),
	},
	{name: "both marks", trained: split("0,5|1.25|3,75|7.5|2"), required: texts("1,234|1.234", 1.234)},
	{
		name:     "grouped",
		trained:  split("1,200.50|950.25|13,302|7,000.00|-2,500.5"),
		required: texts("1,234|1.234|$1,234.50|-$1,234|1,234,567|1'234.5|1 234", 1234, 1.234),
		optional: texts("0,234|1,234.5,678|1,234 567|1234,567.5|1-,234"),
	},
	{name: "grouped whole", trained: split("1,200|950|13,302|7,000|1,000,000"), required: texts("1,234|12", 1234)},
	{
		name:     "grouped by points",
		trained:  split("1.200,50|950,25|13.302|7.000,00|-2.500,5"),
		required: texts("1.234|1,234|1.234.567|1.234,50 €|1 234,5|1\u202f234,5", 1234, 1.234, 950.25),
	},
	{name: "whole by points", trained: split("1.200|950|13.302|7.000|1.000.000"), required: texts("1.234", 1.234)},
	{name: "dollars", trained: split("$1,200|$950|$13,302|$7,000|-$20"), required: texts("1,234|$1,234", 1200)},
	{
		name:       "percents",
		trained:    split("29.6%|35%|5%|80.25%|-2%"),
		required:   texts("35|35 %", 35),
		inWorkbook: []any{percent(0.35), percent(0.296)},
	},
	{
		name:     "years",
		trained:  split("71 years|1 year|35 years|50 years|18 years"),
		required: texts("40|40years|40.5 years|40 years old|<18 years", 40),
		optional: texts("40 yrs|40 Years|40 months|40 years 2|forty years| years"),
	},
	{name: "unit and limit", trained: split("<0,5 mg/L|1,5 mg/L|2 mg/L|>9 mg/L|3,25 mg/L"), optional: texts("2 mg/l")},
	{name: "limits", trained: split("<1|2.5|4|>20|7"), required: texts("<0.5|>= 30")},
	{
		name:    "halved limits",
		trained: split("<1|2.5|4|>20|7"), required: texts("<=3|≥3|≤3"),
		options: read.ColumnOptions{Limits: cell.HalfLimit},
	},
	{name: "missing limits", trained: split("<1|2.5|4|>20|7"), options: read.ColumnOptions{Limits: cell.MissingLimit}},
	{
		name:    "missing codes",
		trained: split("1.5|2|99|4|-9|7|refused|<2"), required: texts("<99|98|99.0|REFUSED", 99, 99.0),
		options: read.ColumnOptions{Missing: split("99|-9|refused|<2")},
	},
	{
		name:    "a missing range",
		trained: split("1.5|2|4|7"), required: texts("-9|-1|-2.5|-10|<-5", -8, -8.0), missingRange: &[2]float64{-9, -1},
	},
	{
		name:    "levels with a missing range",
		trained: split("1|2|4"), required: texts("-9|-1", -8), optional: texts("-2.5|-10|<-5|-5%"), asCategory: true,
		missingRange: &[2]float64{-9, -1},
	},
	{
		name:     "hours and minutes",
		trained:  split("1:30|0:45|12:05|2:10|3:59|0:05|1:01|4:20|5:15|6:00|7:30|8:45|9:10"),
		required: texts("01:30|100:00|1:30:30|90", 90),
		inPython: texts("1h 30m|2 h|1:30.5"),
		optional: []any{clock(0.0625), clock(1.5)},
	},
	{name: "minutes and seconds", trained: split("59:30|1:02:10|45:05|1:10:00|38:59"), required: texts("1:30")},
	{name: "zero or one", trained: split("0|1"), required: texts("yes|No|TRUE|false|1.0|0.5", true, false, 1, 0.0)},
	{
		name:    "dates",
		trained: split("2024-01-05|2023-11-28|2024-02-29|2022-07-01|2024-12-31"),
		required: texts("2024/1/5|2000-02-29|1969-12-31|2024-01-05 10:30|2024-01-05 9:05:01|2024-01-05T10:30:15|"+
			"2024-01-05T10:30:15Z|2024-01-05 10:30:15.75|2024-01-05T23:30:15-05:30|2024-01-05 10:30:15+02:00",
			aDay, aMorning),
		inPython: texts("5 Jan 2024|05-JAN-24|January 5, 2024|5 March 2024|2024-01-05 1:30 PM|2024-01-05 12:05:09 AM"),
		optional: texts("1900-02-29|2024-01-05 10:30:15+02|2024-01-05 13:30 PM|5 January 24|5 Sept 2024|5 1 2024"),
	},
	{
		name:     "day first",
		trained:  split("25/01/2024|03/02/2024|28/11/2023|01/07/2022|9/3/2024"),
		required: texts("01/02/2024|1/2/24|01/02/69|01/02/68|28.11.2023|01-02-2024|2024-01-05|1/2/2024 9:30", aDay),
	},
	{
		name:     "month first",
		trained:  split("01/25/24|02/03/24|11/28/23|07/01/22|3/9/24"),
		required: texts("01/02/2024|12-31-2023|2024-01-05|1/2/2024 14:30:00", aDay, aMorning),
	},
	{
		name:    "dates with a code",
		trained: split("28.11.2023|01.02.2024|31.12.9999|15.06.2022|03.03.2023"), optional: texts("9999-12-31"),
		options: read.ColumnOptions{Missing: split("31.12.9999")},
	},
	{
		name:     "words",
		trained:  split("Male|Female|not  known|São Paulo|1-3|Другое|a*|male"),
		required: texts("MALE| female |Not Known|SÃO PAULO|другое"),
		inPython: texts("Sa\u0303o Paulo|not\tknown"),
		optional: texts("Mal|ab|A*|Ｍale"),
	},
	{
		name:    "cased codes",
		trained: split("Aa|aa|AA|b|Na|2|3+"), required: texts("2.0", 2, 2.0), optional: texts("aA|B|NA"),
	},
	{name: "regions", trained: split("NA|EU|APAC"), required: texts("apac"), optional: texts("eu|Na")},
	{
		name:    "yes or no",
		trained: split("Yes|No"), required: texts("yes|NO|y|True|FALSE|1|0|1.0", true, false, 1, 0, 1.0),
	},
	{name: "true or false", trained: split("TRUE|FALSE"), required: texts("yes|no|1|0", true, false, 1, 0)},
	{name: "ja oder nein", trained: split("ja|nein|k.A."), options: read.ColumnOptions{Missing: split("k.A.")}},
	{name: "tick box", trained: split("Checked|"), required: texts("checked|yes|no|1|0", true, false, nil)},
	{
		name:    "numbers as levels",
		trained: split("1|2|3|10|2.5|99"), required: texts("2.0|02|2.50|1e1", 2, 2.0, 2.5, 99), asCategory: true,
		options: read.ColumnOptions{Missing: split("99")},
	},
	{name: "0 and 1 as levels", trained: split("0|1"), required: texts("yes|false", true, false), asCategory: true},
	{name: "commas as levels", trained: split("0,5|1,5|2"), required: texts("0,50|1.5", 1.5), asCategory: true},
	{
		name:    "dates as levels",
		trained: split("25/01/2024|29/02/2024|01/03/2024"), required: texts("2024-01-25", aDay), asCategory: true,
	},
	{
		name:    "named codes",
		trained: split("1|2|3"), required: texts("White|black|2.0", 1, 3.0), optional: texts("4|Rare"),
		step: naming("1=White;2=Black;3=Other;4=Rare"),
	},
	{name: "1 is no", trained: split("1|2"), required: texts("yes|No|true", 1, 2), step: naming("1=No;2=Yes")},
	{name: "shifted codes", trained: split("0|1|2"), required: []any{0, 1, 2}, step: naming("0=1;1=2;2=3")},
	{
		name:    "merged",
		trained: split("red|green|blue|teal"), required: texts("Cold|TEAL"),
		step: &prepare.Step{Action: prepare.Merge, Column: "x", Values: split("blue|teal"), Name: "cold"},
	},
	{
		name:    "listed codes",
		trained: split("1,3|2|1|1,2,3|3,11|2,3|11"), required: texts("3, 1|1 ,2|21|4", 1, 2),
		inPython: texts("3,\t1"), optional: texts("3,  1|1.0,2|1;3|,"),
		step: withStep(prepare.Split), feature: "x: 1",
	},
	{
		name:    "listed words",
		trained: split("Car; Vélo|Bus|Vélo|Car; Bus|Bus; Vélo; Car|Car"), required: texts("VÉLO;car|Vélos|Tram"),
		inPython: texts("Car;\u00a0Vélo|Ve\u0301lo"),
		step:     withStep(prepare.Split), feature: "x: Vélo",
	},
}
