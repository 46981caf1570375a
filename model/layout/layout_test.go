package layout_test

import (
	"fmt"
	"strings"
	"testing"

	"logitlab/model/format"
	"logitlab/model/layout"
	"logitlab/model/testkit"
)

// gridOf splits text at line breaks and at bars. Empty lines are not rows.
func gridOf(text string) format.Facts {
	facts := format.Facts{Separator: format.Pipe}
	for at, line := range strings.Split(text, "\n") {
		if line != "" {
			facts.Head = append(facts.Head, format.Row{Line: at + 1, Texts: strings.Split(line, "|")})
		}
	}
	return facts
}

// verdicts says what each row is, as "header", "data", "sparse", "footing" or its reason for being skipped.
func verdicts(t *testing.T, text string, choices layout.Choices) (*layout.Layout, []string) {
	t.Helper()
	facts := gridOf(text)
	l, err := layout.Of(facts, choices)
	testkit.Check(t, err)
	words := map[layout.Standing]string{
		layout.Ordinary: "data", layout.Sparse: "sparse", layout.Footing: "footing", layout.Header: "header",
		layout.Namesake: "namesake",
	}
	var found []string
	for at, row := range facts.Head {
		verdict := l.Judge(row, at > 0 && row.Line > facts.Head[at-1].Line+1)
		found = append(found, words[verdict.Standing]+string(verdict.Reason))
	}
	return l, found
}

const (
	names = "name|town|age|cost\n"
	rows  = "p1|a|31|1.5\np2|b|45|20\np3|a|28|3.25\np4|b|52|4\np5|a|40|2\np6|b|33|7\n"
)

func TestALastRowIsSkippedOnlyOnGoodEvidence(t *testing.T) {
	for last, want := range map[string][2]string{
		"p7|a|30|2":                     {"data", "data"},
		"p7||30|":                       {"sparse", "sparse"},
		"|||":                           {"blank", "blank"},
		"NAME|town|age|cost":            {"repeated header", "repeated header"},
		"p7|a|30|2|9":                   {"overlong", "overlong"},
		"# a|b|c|d|e":                   {"note", "note"},
		"# exported today":              {"note", "note"},
		"Total|||37.75":                 {"total", "total"},
		"||Mean|6.3":                    {"total", "total"},
		"Total|a|229|37.75":             {"footing", "data"},
		"Max|a|30|2":                    {"namesake", "data"},
		"Max||52|20":                    {"footing", "data"},
		"Mean|a|30|2":                   {"footing", "data"},
		"Zed|||":                        {"footing", "sparse"},
		"Zed||unknown|":                 {"footing", "sparse"},
		"||forty|":                      {"note", "sparse"},
		"||ages are in whole years|":    {"note", "note"},
		"Source:|the clinic|its books|": {"footing", "footing"},
		"* rounded|||":                  {"footing", "footing"},
		"\nThanks|||":                   {"footing", "footing"},
	} {
		for i, scoring := range []bool{false, true} {
			_, found := verdicts(t, names+rows+last, layout.Choices{Scoring: scoring})
			if got := found[len(found)-1]; got != want[i] {
				t.Errorf("%q is %s, want %s (scoring: %v)", last, got, want[i], scoring)
			}
		}
	}
}

func TestAFirstRowIsSkippedOnlyOnGoodEvidence(t *testing.T) {
	const skipped = "further header"
	for first, want := range map[string][2]string{
		"||(years)|[EUR]":              {skipped, skipped},
		"||-|-":                        {skipped, skipped},
		"Who|Where|Age in years|Paid":  {skipped, "data"},
		"Who|Where|Age at entry|Price": {skipped, skipped}, // a label that the model knows
		"Dee|c|unknown|n/a":            {"data", "data"},
		"Dee|c|<1|<1":                  {"data", "data"},
		"Dee|c|forty|3":                {"data", "data"},
	} {
		for i, scoring := range []bool{false, true} {
			choices := layout.Choices{Scoring: scoring, Known: []string{"Age at entry"}}
			_, found := verdicts(t, names+first+"\n"+rows, choices)
			if found[0] != "header" || found[1] != want[i] {
				t.Errorf("%q is %s, want %s (scoring: %v)", first, found[1], want[i], scoring)
			}
		}
	}
}

func TestTheColumnsAreNamedFromTheRowsAboveTheData(t *testing.T) {
	const survey = `Status|Q1|Q2` + "\nResponse Type|How old are you?|Will you renew?\n" +
		`{"ImportId":"status"}|{"ImportId":"QID1"}|{"ImportId":"QID2"}` + "\nweb|40|Yes\nweb|50|No"
	const boxes = "Respondent ID|Own?||Want?||Renew?\n|Car|Bike|Car|Boat|Response\n1|Car|||Boat|Yes\n2||Bike|Car||No"
	for text, want := range map[string]string{
		"Survey of 2024\n\n" + names + rows:                              "3: name, town, age, cost",
		"Study|Pilot\nage|cost\n31|1.5\n45|2\n28|3":                      "2: age, cost",
		names + "||(years)|EUR\n" + rows:                                 "1: name, town, age in years, cost in EUR",
		names + "Who|Where|Age at entry|Paid\n" + rows:                   "1: name, town, age (Age at entry), cost",
		"id|Before|Before|After|After\n|a|b|a|b\n1|2|3|4|5\n6|7|8|9|1\n": "1: id, Before a, Before b, After a, After b",
		"a|a||# c\n1|2|3|4\n5|6|7|8":                                     "1: a, a_2, column3, # c",
		"x|y\nr1|1|2\nr2|3|4":                                            "1: rownames, x, y",
		"# x|y\n1.5|2\n3|4":                                              "1: x, y",
		"0|1|2\n5|3|9\n4|4|1":                                            "1: 0, 1, 2",
		"land|2020|2021\nPeru|5|3\nChad|4|4":                             "1: land, 2020, 2021",
		"id|30 days|>65\n1|5|0\n2|7|1":                                   "1: id, 30 days, >65",
		"age|y\n48 years|a\n50 years|b\n1 year|a":                        "1: age, y",
		"|a||\n" + rows:                                                  "-1: column1, column2, column3, column4",

		survey: "1: Status (Response Type)*, Q1 (How old are you?), Q2 (Will you renew?)",

		boxes: "1: Respondent ID*, Own? Car (Car – Own?), Bike (Bike – Own?), " +
			"Want? Car (Car – Want?), Boat (Boat – Want?), Renew?",
	} {
		l, _ := verdicts(t, text, layout.Choices{})
		if got := fmt.Sprint(l.HeaderLine, ": ", describe(l)); got != want {
			t.Errorf("%q has %s, want %s", text, got, want)
		}
	}
}

func describe(l *layout.Layout) string {
	parts := l.Names()
	for at, column := range l.Columns {
		if column.Label != "" {
			parts[at] += " (" + column.Label + ")"
		}
		if column.Unit != "" {
			parts[at] += " in " + column.Unit
		}
		if column.Bookkeeping {
			parts[at] += "*"
		}
	}
	return strings.Join(parts, ", ")
}

func TestChoicesOverruleTheRules(t *testing.T) {
	text := "Ward 4\n" + names + rows + "Total|||37.75"
	if l, found := verdicts(t, text, layout.Choices{HeaderLine: 3, KeepRows: true}); l.Names()[0] != "p1" ||
		found[1] != "title" || found[len(found)-1] != "data" || l.EndAt(5) {
		t.Errorf("got %s and %s", l.Names(), found)
	}
	l, found := verdicts(t, text, layout.Choices{HeaderLine: layout.NoHeader})
	if l.FirstLine != 2 || found[0] != "title" || !l.EndAt(8) {
		t.Errorf("the data start on line %d: %s", l.FirstLine, found)
	}
	if verdict := l.Judge(gridOf(text).Head[7], false); verdict.Reason != layout.Note {
		t.Errorf("a row of the footer is %+v", verdict)
	}
}

func TestDeclaredColumnsHaveOnlyData(t *testing.T) {
	declared := format.Facts{Variables: []format.Variable{{Name: "a", Label: "Age"}, {Name: "a"}}}
	l, err := layout.Of(declared, layout.Choices{})
	testkit.Check(t, err)
	verdict := l.Judge(format.Row{Line: 1, Texts: []string{"Total", ""}}, true)
	if verdict.Standing != layout.Ordinary ||
		describe(l) != "a (Age), a_2" || l.HasOnlyNumbers(0) {
		t.Errorf("got %+v for %s", verdict, describe(l))
	}
}

func TestGridsWithoutATableAreRefused(t *testing.T) {
	for cause, text := range map[string]string{
		"empty": "", "no rows below it": "age|sex",
		"a pipe needs quotation marks": "a|b|c\n1|5|2|5|1\n2|5|3|5|0\n1|2|1\n3|5|4|5|1",
	} {
		_, err := layout.Of(gridOf(text), layout.Choices{})
		testkit.Refuses(t, err, cause)
	}
	_, err := layout.Of(gridOf(names+rows), layout.Choices{HeaderLine: 99})
	testkit.Refuses(t, err, "line 99 cannot be the header")
}
