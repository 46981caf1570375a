package layout_test

import (
	"fmt"
	"strings"
	"testing"

	"logitlab/model/format"
	"logitlab/model/layout"
	"logitlab/model/testkit"
)

// Expected values in this file: what a person sees in each grid.

// outline gives the line of the names, the first line of data, and the columns.
func outline(t *testing.T, text string, choices layout.Choices) string {
	t.Helper()
	l, _ := verdicts(t, text, choices)
	return fmt.Sprint(l.HeaderLine, " ", l.FirstLine, ": ", describe(l))
}

func checkOutlines(t *testing.T, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		if got := outline(t, c[0], layout.Choices{}); !strings.HasPrefix(got+".", c[1]) {
			t.Errorf("%q has %s, want %s", c[0], got, c[1])
		}
	}
}

const (
	pairs   = "31|1.5\n45|20\n28|3.25\n52|4\n"
	triples = "31|1.5|7\n45|20|2\n28|3.25|9\n52|4|4\n"
	fours   = "31|1.5|7|2\n45|20|2|8\n28|3.25|9|1\n52|4|4|6\n"
	words   = "red|big|yes\nblue|small|no\nred|small|yes\nblue|big|no\nred|big|no\nblue|small|yes\n"
	none    = "-1 1: "
)

func TestAHeaderIsToldFromAFirstRowOfData(t *testing.T) {
	checkOutlines(t, [][2]string{
		{pairs, none}, {triples, none}, {words, none}, {rows, none},
		{"age|2\n" + pairs, "1 2: age, 2."},
		{"age\n31\n45\n28", "1 2: age."},
		{"31\n45\n28", none},
		{"hue|size|sold\n" + words, "1 2: hue, size, sold."},
		{"hue|size|yes\n" + words, "1 2: hue, size, yes."},
		{"hue|big|yes\n" + words, "1 2: hue, big, yes."},
		{"p0|c|30|2\n" + rows, none},
		{"name|town\nAnn|Bern\nBo|Chur\nCy|Sion", "1 2: name, town."},
		{"<1|<1\n" + pairs, none},
		{"NA|3\n" + pairs, none},
		{"0:30|1:10:00\n0:45|1:20:00\n0:50|2:00:00", none},
		{"2024-01-02|7 kg\n2024-01-03|8 kg\n2024-01-04|9 kg", none},
		{"7 kg|2\n8 kg|5", none},
		{"7 days|2\n8 kg|5\n9 kg|1\n6 kg|3", "1 2: 7 days, 2."},
		{"3 kg|2\n8 kg|5\n9|1\n6|3\n5|3", "1 2: 3 kg, 2."},
	})
}

func TestNumbersAreNamesOnlyIfTheyCountUp(t *testing.T) {
	const lands = "Peru|5|3\nChad|4|4\nMali|9|1\n"
	checkOutlines(t, [][2]string{
		{"0|1|2\n" + triples, "1 2: 0, 1, 2."},
		{"1|2|3\n" + triples, "1 2: 1, 2, 3."},
		{"1900|1901|1902\n" + triples, "1 2: "},
		{"2098|2099|2100\n" + triples, "1 2: "},
		{"land|2010|2020\n" + lands, "1 2: "},
		{"2|3|4\n" + triples, none}, {"0|1\n" + pairs, none}, {"0|2|4\n" + triples, none},
		{"0|1|3\n" + triples, none}, {"1899|1900|1901\n" + triples, none}, {"2099|2100|2101\n" + triples, none},
		{"2000|2010|2020\n" + triples, none}, {"Togo|2020|2020\n" + lands, none}, {"Togo|2020|2010\n" + lands, none},
		{"0|1|2|0.5\n" + fours, none}, {"0|1|2\n1|2|3\n" + triples, none}, {"Togo|2020\nPeru|5\nChad|4", none},
	})
}

func TestTheHeaderIsFoundBelowWhateverStandsAboveIt(t *testing.T) {
	const found = "name, town, age, cost."
	checkOutlines(t, [][2]string{
		{"Ward 4|||\n" + names + rows, "2 3: " + found},
		{"Ward|4\nYear|2024\nRows|6\n" + names + rows, "4 5: " + found},
		{"Ward|North||\n" + names + rows, "2 3: " + found},
		{"Made by|the|clinic\n\n" + names + rows, "3 4: " + found},
		{"Made by|the|clinic|\n\n" + names + rows, "3 4: " + found},
		{"# a|b|c\n# d|e|f\n" + names + rows, "3 4: " + found},
		{"Ward|a|4|2024\n\n" + names + rows, "3 4: " + found},
		{"Ward|a|4|\n" + names + rows, "2 3: " + found},
		{"Ward|a|4|1\nYear|b|2|2\n\n" + names + rows, "4 5: " + found},
		{strings.Repeat("Title\n", 149) + names + strings.Repeat(rows, 40), "150 151: " + found},
		{"Ward|a|4|1\nYear|b|2|2\nRows|a|6|0\n\n" + names + rows, none},
		{"p0|a|30|2\nx|y|lost|lost\n" + rows, none},
		{"# made today\n" + rows, "-1 2: "},
		{"# a|b|c\n" + rows, "-1 2: "},
		{"Ward 4\n" + rows, "-1 2: "},
		{"Ward 4|||\n" + rows, "-1 2: "},
		{"||30|\n||31|\n" + rows, none},
		{"Colours\nhue|size|sold\n" + words, "2 3: hue, size, sold."},
		{"Study|Pilot\nage|cost\n" + pairs, "2 3: age, cost."},
		{"age|cost\n(years)|(EUR)\n" + pairs, "1 3: age in years, cost in EUR."},
		{"age|cost|n\nAge|Cost|Count\n" + triples, "1 3: age, cost, n."},
	})
}

func TestSeveralRowsMakeOneSetOfNames(t *testing.T) {
	checkOutlines(t, [][2]string{
		{"Before||After|\na|b|a|b\n" + fours, "2 3: Before a, Before b, After a, After b."},
		{"Before|Before|After|After\na|b|a|b\n" + fours, "2 3: Before a, Before b, After a, After b."},
		{"Left|Left|Right|Right\na|b|a|c\n" + fours, "2 3: Left a, b, Right a, c."},
		{"Left|Left|Right|Right\nb|a|c|a\n" + fours, "2 3: b, Left a, c, Right a."},
		{"Pay|Age|Eyes|\nn|n|left|right\n" + fours, "1 3: Pay, Age, Eyes, right."},
		{"Eyes|||Pay|Age\nleft|mid|right|n|n\n1|5|3|4|9\n2|7|1|4|4", "2 3: left, mid, right, Pay, Age."},
		{"id||Eyes|\n|pay|left|right\n" + fours, "2 3: id, pay, left, right."},
		{"a|b|c|d\nkg|-||%\n" + fours, "1 3: a in kg, b, c, d in %."},
		{"a|b|c|d\n-|||\n" + fours, "1 3: a, b, c, d."},
		{"a|b|c|d\n-|7||\n" + fours, "1 2: a, b, c, d."},
		{"a|b|c|d\nkg|NA||%\n" + fours, "1 2: "},
		{"a|b|c|d\nlost|||\n" + fours, "1 2: "},
		{"a|b|c|d\nlost|lost||\n" + fours, "1 3: "},
		{"a|b|c|d\n\nkg|kg|kg|kg\n" + fours, "1 3: a, b, c, d."},
		{"a|b\nAge at entry|Paid\nyears|EUR\n" + pairs, "2 4: "},
		{"a|b|c\nAge at entry|Paid|All told\nAge of each|x|y\nyears|EUR|-\n" + triples,
			"1 5: a (Age at entry) in years, b in EUR, c (All told)."},
		{"a|b|c\nkg|kg|kg", "1 2: "},
		{"a|b|c\nIts hue|Its size|Was sold\n" + words, "1 3: a (Its hue), b (Its size), c (Was sold)."},
		{"a|b|c\ngreen|huge|\n" + words, "1 2: "},
		{"a|b|c\ngreen|huge|yes\n" + words, "1 2: "},
		{names + "p0|a|spoilt|spoilt\n" + rows + rows, "1 2: "},
		{"a|a_2|a|a\n" + fours, "1 2: a, a_2, a_3, a_4."},
		{"|column1|b\n" + triples, "1 2: column1_2, column1, b."},
		{"# of kids|b\n" + pairs, "1 2: # of kids, b."},
	})
}

func TestRowNamesAreFoundOnlyWhereTheyNeverRepeat(t *testing.T) {
	many := ""
	for row := range 11 {
		many += fmt.Sprintf("r%d|%d|2\n", row, row)
	}
	checkOutlines(t, [][2]string{
		{"x|y\n" + triples, "1 2: rownames, x, y."},
		{"x|y\n" + many + "last|3|\n", "1 2: rownames, x, y."},
		{"x|y\n1|5|3\n1|6|4\n2|8|1", "1 2: x, y, column3."},
		{"x|y\n1.5|5|3\n2.5|6|4\n3.5|8|1", "1 2: x, y, column3."},
		{"x|y\n1|5|\n2|6|\n3|8|", "1 2: x, y, column3."},
	})
	for text, cause := range map[string]string{
		"x|y\n1|5|3\n2|6|\n3|8|1|4\n4|7|1":                   "line 2 has 3 cells but the header on line 1 has 2 names",
		"x|y|z\n1|5|3|4|1\n2|6|1|1|1":                        "line 2 has 5 cells",
		"x|y\n1|5|3\n1|6|\n3|8|1":                            "line 2 has 3 cells",
		"x|y\n" + many[len("r0|0|2\nr1|1|2\n"):] + "last|3|": "line 2 has 3 cells",
	} {
		_, err := layout.Of(gridOf(text), layout.Choices{})
		testkit.Refuses(t, err, cause)
	}
	if advice := layout.QuotingAdvice(""); !strings.Contains(advice, "give those columns names") {
		t.Errorf("the advice for a sheet is %s", advice)
	}
}

func TestSurveysAreKnownInAllTheirForms(t *testing.T) {
	const (
		codes     = "StartDate|Finished|Q1\n"
		questions = "Start Date|Finished|Your age?\n"
		ids       = `{"ImportId":"a"}|{"ImportId":"b"}|{"ImportId":"c"}` + "\n"
		described = "StartDate (Start Date)*, Finished*, Q1 (Your age?)."
	)
	for _, c := range []struct {
		text, want string
		isSurvey   bool
	}{
		{codes + questions + ids + triples, "1 4: " + described, true},
		{"Export\n" + codes + questions + ids + triples, "2 5: " + described, true},
		{codes + questions + triples, "1 3: " + described, true},
		{"Q1|Q2|Q3\nA?|B?|C?\n" + ids + triples, "1 4: Q1 (A?), Q2 (B?), Q3 (C?).", true},
		{"V1|V8|V9\nResponseID|StartDate|Age?\n" + triples, "1 3: V1 (ResponseID)*, V8 (StartDate)*, V9 (Age?).", true},
		{"ResponseId|Status|Progress|Finished\n" + fours, "1 2: ResponseId*, Status*, Progress*, Finished*.", true},
		{"Respondent ID|Age?\n|Response\n" + pairs, "1 3: Respondent ID*, Age?.", true},
		{"Respondent ID|Own?|\n|Car|Status\n" + triples,
			"1 3: Respondent ID*, Car (Car – Own?), Status (Status – Own?).", true},
		{"ResponseId|Status|Progress|Q1\n" + fours, "1 2: ResponseId, Status, Progress, Q1.", false},
		{"StartDate|EndDate|Status|LastName\n" + fours, "1 2: StartDate, EndDate, Status, LastName.", false},
		{codes + codes + triples, "1 3: StartDate, Finished, Q1.", false},
		{"Status|a|b\nFinished|2|3\n" + triples, "1 2: Status, a, b.", false},
		{"id|Age?\n|Response\n" + pairs, "1 3: id, Age?.", false},
		{"Status|a|\n7|3|4\n" + triples, "1 2: Status, a, column3.", false},
		{"Status|a|b\n|3|4\n" + triples, "1 2: Status, a, b.", false},
		{"Status|a|\n|2024-01-02|4\n" + triples, "1 2: Status, a, column3.", false},
		{"Status|a|b\n{x}|3|4\n{y}|3|5\n" + triples, "1 2: Status, a, b.", false},
	} {
		l, _ := verdicts(t, c.text, layout.Choices{})
		if got := outline(t, c.text, layout.Choices{}) + "."; got != c.want || l.Survey != c.isSurvey {
			t.Errorf("%q has %s (a survey: %v), want %s", c.text, got, l.Survey, c.want)
		}
	}
	if got := outline(t, codes+questions+triples, layout.Choices{HeaderLine: 2}); got[:9] != "2 3: Star" {
		t.Errorf("with a chosen header it has %s", got)
	}
}

func TestOddRowsInOtherTables(t *testing.T) {
	const sizes = "size|n|x\nTotal|1|2\nTotal|3|4\nTotal|5|1\nPart|2|2\n"
	for _, c := range [][3]string{
		{"a|b\n" + pairs, "lost|", "footing"},
		{"a|b\n" + pairs, "lost", "note"},
		{"a|b\n" + pairs, "7", "sparse"},
		{"a|b\n" + pairs, "7|", "sparse"},
		{"a|b|c\n" + triples, "lost||", "note"},
		{"a|b|c\n" + triples, "7||3", "data"},
		{"a|b|c\n" + triples, "\n7||", "sparse"},
		{"a|b|c\n" + triples, "\nNA||", "footing"},
		{"a|b|c\n" + triples, "NA||", "footing"},
		{"a|b|c\n" + triples, "Sum (all):|1|2", "total"},
		{"a|b|c\n" + triples, " Mean|1|2", "total"},
		{"a|b|c\n" + triples, "# 7|1|2", "data"},
		{"a|b|c\n" + triples, "# see|the|notes", "note"},
		{"a|b|c\n" + triples, "# page|2", "note"},
		{"a|b|c\n" + triples, "7|1|2|| ", "data"},
		{"a|b|c\n" + triples, " A|B |c", "repeated header"},
		{"a|b|c\n" + triples, "\ufeffa|b|c", "repeated header"},
		{"a|b|c\n" + triples, "a|b|d", "data"},
		{" é|b|c\n" + triples, "É|b|c", "repeated header"},
		{"|b|c\n" + triples, "|b|c", "repeated header"},
		{"a|b|c\n" + triples, "|||x", "overlong"},
		{"a\n1\n2\n3\n", "Total", "data"},
		{sizes, "Total|7|7", "data"},
		{"k|n|x\nMean|1|2\nb|3|4\nc|5|1\n", "Mean|7|7", "footing"},
		{names + rows, "Total|a||37.75", "total"},
		{names + rows, "Note|a|30|2", "data"},
		{names + rows, "\n|a||", "sparse"},
		{names + rows, "p7|a||", "sparse"},
		{names + rows, "p7||30|2", "data"},
	} {
		if _, found := verdicts(t, c[0]+c[1], layout.Choices{}); found[len(found)-1] != c[2] {
			t.Errorf("%q below %q is %s, want %s", c[1], c[0], found[len(found)-1], c[2])
		}
	}
	for last, want := range map[string]string{
		"all of it rounded|||": "footing", "Ann Mary Lee|||": "sparse", "Key: none|||": "footing", "Zed": "footing",
		"\nNA|||": "sparse", "\n|a||": "sparse", "\n||30|": "sparse",
	} {
		if _, found := verdicts(t, names+rows+last, layout.Choices{Scoring: true}); found[len(found)-1] != want {
			t.Errorf("in scoring, %q is %s, want %s", last, found[len(found)-1], want)
		}
	}
}

func TestScoringFindsTheHeaderAboveRowsOfWords(t *testing.T) {
	text := "Ward 4\n" + names + "p|c|lost|lost\nq|d|lost|lost\n" + rows
	if got := outline(t, text, layout.Choices{Scoring: true}); got != "2 3: name, town, age, cost" {
		t.Errorf("got %s", got)
	}
}

func TestWhatALayoutTellsItsReader(t *testing.T) {
	l, found := verdicts(t, "Ward 4\n name |town|age|\n"+rows+"Total|a|229|37", layout.Choices{})
	if l.Columns[0].Typed != " name " || !l.Columns[0].Named || l.Columns[3].Named || found[0] != "title" {
		t.Errorf("got %+v and %s", l.Columns, found)
	}
	if l.HasOnlyNumbers(0) || !l.HasOnlyNumbers(2) || l.IsDeclared() || !l.EndAt(9) {
		t.Error("only the age holds numbers")
	}
	for line, want := range map[string]layout.Reason{"Total": layout.Total, "mean": layout.Total, "Bye": layout.Note} {
		if got := l.Judge(format.Row{Line: 9, Texts: []string{line, "a", "1", "1"}}, false); got.Reason != want {
			t.Errorf("%s in the footer is %+v", line, got)
		}
	}
	declared, err := layout.Of(format.Facts{Variables: []format.Variable{{Name: "a", Label: "A"}}}, layout.Choices{})
	testkit.Check(t, err)
	if declared.FirstLine != 1 || declared.EndAt(2) || describe(declared) != "a" {
		t.Errorf("got %+v", declared)
	}
	wide := strings.Repeat("1|", format.MaxColumns)
	_, err = layout.Of(gridOf(wide+"\n"+wide), layout.Choices{})
	testkit.Refuses(t, err, "20,001 columns")
}

func TestASurveysColumnsGoByTheNamesThatAModelKnows(t *testing.T) {
	const text = "Respondent ID|Rate||Own?||Age?|Sex?\n|Price|Speed|Car|Bike|Response|Response\n1|2|3|4|5|6|7"
	known := []string{"Rate", "Own? Bike", "Car", "Own?", "Response", "Sex? Response"}
	l, _ := verdicts(t, text, layout.Choices{Known: known})
	if got := strings.Join(l.Names(), "|"); got != "Respondent ID|Rate|Speed|Car|Own? Bike|Age?|Sex? Response" {
		t.Errorf("got %s", got)
	}
}

func TestWhatCountsAsAColumnOfLevels(t *testing.T) {
	checkOutlines(t, [][2]string{
		// A new word is a sign of a header only above words that repeat.
		{"a|b\nx|u\nx|u\n", "1 2: a, b."},
		{names + "p0|c||\n" + rows, "1 2: "},
		{"k|n\nx|1\nk|n\ny|2\nk|n\nx|3\ny|4\nx|5", "1 2: k, n."},
		{"k|j|n\nx|u|1\nk|j|n\ny|v|2\nk|j|n\nx|u|3\ny|v|4\nx|v|5", "1 2: k, j, n."},
		{"a|b\n" + strings.Repeat("# one|two|three\n", 2) + pairs, "1 4: a, b."},
		{"5 kg|2\nNA|5\n9 kg|1", none},
		{"Status|a|\n||\n" + triples, "1 2: Status, a, column3."},
	})
	if got := outline(t, triples, layout.Choices{HeaderLine: 1}); got != "1 2: 31, 1.5, 7" {
		t.Errorf("the first line, once chosen, gives %s", got)
	}
	// Levels that other rows have make a row of words data; names that happen to recur do not.
	for towns, want := range map[string]string{
		"a b c a b c": "sparse", "a b c d e a": "footing", "a b c d a b": "sparse",
	} {
		text := ""
		for town := range strings.FieldsSeq(towns) {
			text += "1|2|3|" + town + "\n"
		}
		if _, found := verdicts(t, text+"|||a", layout.Choices{}); found[len(found)-1] != want {
			t.Errorf("below %s, a lone a is %s", towns, found[len(found)-1])
		}
	}
}
