package prepare_test

import (
	"fmt"
	"slices"
	"testing"

	"logitlab/model/format"
	"logitlab/model/prepare"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// Expected values: the outcome that each public table is known for. The cells are made up.
func TestWellKnownTablesGetTheirOutcomeOrNone(t *testing.T) {
	for _, c := range [][3]string{
		{"bank", "age,default=yes/no,balance,loan=yes/no,duration,deposit=yes/no", ""},
		{"credit", "default=yes/no,student=yes/no,balance", "default"},
		{"german", "status=1/2/3/4,duration,amount,credit_risk=0/1", "credit_risk"},
		{"loans", "age,rate,loan_status=0/1,share,default_on_file=Y/N,length", ""},
		{"hotel_bookings", "hotel=city/resort,is_canceled=0/1,lead", ""},
		{"airline", "age,Class=eco/plus/business,delay,satisfaction=high/low", ""},
		{"store", "sales,mode=a/b/c,Category=a/b/c/d,profit", ""},
		{"train", "age,heart_disease=0/1,bmi,stroke=0/1", "stroke"},
		{"train", "age,stroke=0/1,bmi,side=l/r,x", ""},
		{"train", "age,tone=a/b,bmi,risk=a/b/c", ""},
		{"lung cancer", "age,cough=1/2,LUNG_CANCER=YES/NO,x", "LUNG_CANCER"},
		{"kyphosis", "Kyphosis=absent/present,x,Start=1/2/3,z", "Kyphosis"},
		{"redcap", "age,tone=a/b/c,form_complete=0/2", ""},
		{"fires", "x,tone=a/b/c,y1,state2=1.5/2.5,Fire=fire/not fire,z", ""},
		{"t", "x,Outcome=0/1,z,sold=0/1", "Outcome"},
		{"t", "x,digit=0/1/2/3/4/5/6/7/8/9", "digit"},
		{"t", "x,count=0/1/2/3/4/5/6/7/8/9/10", ""},
		{"t", "x,share=0.5/1.5", ""},
		{"t", "a=y/n,b=y/n,c=y/n,d=y/n,party=l/m/r", "party"},
		{"t", "a=y/n,party=l/m/r,b=y/n,c=y/n,d=y/n", ""},
		{"t", "party=l/m/r,a=y/n,b=y/n,c=y/n", ""},
		{"t", "x,a=y/n,z,b=y/n,c=y/n", "c"},
	} {
		if got := prepare.SuggestTarget(testkit.Read(t, c[0]+".csv", madeUp(c[1])).Table); got != c[2] {
			t.Errorf("among %s it suggests %q, want %q", c[1], got, c[2])
		}
	}
}

func TestAMadeTargetIsSuggestedWithoutItsSource(t *testing.T) {
	step := prepare.Step{Action: prepare.Derive, Column: "a", Test: prepare.Above, Values: []string{"0"}, Name: "up"}
	second := step
	second.Name = "up too"
	data, err := prepare.Apply(t.Context(), testkit.Table(t, madeUp("a,b,Outcome=0/1")), step, second)
	testkit.Check(t, err)
	features := prepare.SuggestFeatures(data, "up", "none")
	if target := prepare.SuggestTarget(data); target != "up too" || !slices.Equal(features, []string{"b", "Outcome"}) {
		t.Errorf("it suggests %s from %s", target, features)
	}
}

func TestReasonsHaveTheirThresholds(t *testing.T) {
	counting := func(row int) any { return row }
	levels := func(count int) func(int) any {
		return func(row int) any { return fmt.Sprint("w", row%count) }
	}
	for i, c := range []struct {
		name     string
		rows, at int
		value    func(row int) any
		want     string
	}{
		{"n", 15, 0, counting, "row number"}, {"n", 14, 0, counting, ""},
		{"n", 100, 1, counting, "row number"}, {"n", 99, 1, counting, ""},
		{"n", 15, 0, func(row int) any { return row + 2 }, "row number"},
		{"n", 15, 0, func(row int) any { return row + 3 }, ""},
		{"n", 15, 0, func(row int) any { return row - 1 }, ""},
		{"n", 16, 0, func(row int) any { return row + row/3 }, "row number"},
		{"n", 16, 0, func(row int) any { return row + row/2 }, ""},
		{"key", 20, 1, func(row int) any { return 7 * max(1, row) }, "ID"},
		{"key", 20, 1, func(row int) any { return 7 * max(2, row) }, ""},
		{"id", 20, 1, func(row int) any { return row % 2 }, ""},
		{"n", 15, 1, func(row int) any { return 1e8 + 7*row }, "ID"},
		{"n", 14, 1, func(row int) any { return 1e8 + 7*row }, ""},
		{"n", 20, 1, func(row int) any { return 17e11 + 7*row }, ""},
		{"n", 104, 1, levels(21), "many levels"}, {"n", 105, 1, levels(21), ""}, {"n", 50, 1, levels(20), ""},
		{"n", 50, 1, levels(50), "free text"}, {"code", 50, 1, levels(50), "ID"},
		{"n", 4, 1, func(row int) any { return []any{"", "", 1, 5}[row] }, ""},
		{"n", 5, 1, func(row int) any { return []any{"", "", "", 1, 5}[row] }, "mostly empty"},
	} {
		names := []string{"a", "b", "c"}
		names[c.at] = c.name
		text := fmt.Sprintf("%s,%s,%s\n", names[0], names[1], names[2])
		for row := range c.rows {
			cells := []any{0.5, 0.5, 0.5}
			cells[c.at] = c.value(row)
			text += fmt.Sprintf("%v,%v,%v\n", cells...)
		}
		data := testkit.Table(t, text)
		if got := prepare.Unsuitable(data, data.Columns[c.at]); got != c.want {
			t.Errorf("case %d is left out as %q, want %q", i, got, c.want)
		}
	}
}

func TestStepsSayWhatTheyDo(t *testing.T) {
	for want, step := range map[string]prepare.Step{
		"Leave out row 7":               {Action: prepare.Exclude, Rows: []int{7}},
		"Leave out 2 rows":              {Action: prepare.Exclude, Rows: []int{7, 8}},
		"Label a":                       {Action: prepare.Label, Labels: []prepare.Labelling{{Column: "a"}}},
		"Label 2 columns":               {Action: prepare.Label, Labels: []prepare.Labelling{{Column: "a"}, {}}},
		"Rename a to b":                 {Action: prepare.Rename, Column: "a", Name: "b"},
		"In a, merge x and y into x":    {Action: prepare.Merge, Column: "a", Values: []string{"x", "y"}, Name: "x"},
		"Split a into yes/no columns":   {Action: prepare.Split, Column: "a"},
		"Keep rows where a has a value": {Action: prepare.Filter, Column: "a", Test: prepare.Present},
	} {
		if got := step.Describe(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestEachComparisonKeepsItsRows(t *testing.T) {
	data := testkit.Table(t, "n,w\n1,a\n2,b\n3,\n,a\n")
	for condition, want := range map[string]string{
		"n>=2": "[1 2]", "n>2": "[2]", "n<=2": "[0 1]", "n<2": "[0]", "n=1|3": "[0 2]", "n!=2": "[0 2 3]",
		"w=a": "[0 3]", "w!=a": "[1 2]",
	} {
		step, err := prepare.ParseCondition(prepare.Filter, condition)
		testkit.Check(t, err)
		kept, err := prepare.Apply(t.Context(), data, step)
		testkit.Check(t, err)
		if got := fmt.Sprint(kept.SourceRows); got != want {
			t.Errorf("%s keeps %s", condition, got)
		}
	}
	_, err := prepare.ParseCondition(prepare.Filter, ">2")
	testkit.Refuses(t, err, "is not a condition")
	_, err = prepare.Apply(t.Context(), data,
		prepare.Step{Action: prepare.Filter, Column: "n", Test: prepare.Above, Values: []string{"1", "2"}})
	testkit.Refuses(t, err, "not a comparison with one value")
}

func TestLevelsAreNamedInTheUsualNotations(t *testing.T) {
	for _, text := range []string{"1=a, 2=b", "1: a, 2: b", "1, a | 2, b", "1=a\n2=b"} {
		names, err := prepare.ParseLevelNames(text)
		testkit.Check(t, err)
		if got := fmt.Sprint(names); got != "[{1 a} {2 b}]" {
			t.Errorf("%q gives %s", text, got)
		}
	}
	names, err := prepare.ParseLevelNames("1=a, or b")
	testkit.Check(t, err)
	if !slices.Equal(names, []table.LevelName{{Value: "1", Name: "a, or b"}}) {
		t.Errorf("got %s", names)
	}
	_, err = prepare.ParseLevelNames("=a")
	testkit.Refuses(t, err, "does not name a level")
	for line, cause := range map[string]string{
		"a b, c d e f": "has 2 labels", "a b": "has 2 labels", "a": "has 1 label",
	} {
		_, err := prepare.LabelsFromLine(testkit.Table(t, "1,5,3\n4,2,6\n"), line)
		testkit.Refuses(t, err, cause)
	}
}

func TestSplitColumnsKeepTheQuestion(t *testing.T) {
	question := "Own?"
	data, err := prepare.Apply(t.Context(), testkit.Table(t, "q\tx\nCar;Bus\t1\nCar\t2\nBus\t3\n"),
		prepare.Step{Action: prepare.Label, Labels: []prepare.Labelling{{Column: "q", Label: &question}}},
		prepare.Step{Action: prepare.Split, Column: "q"})
	testkit.Check(t, err)
	if got := data.Columns[1].Title(); got != "Bus – Own?" {
		t.Errorf("got %s", got)
	}
}

func TestACodebookMayGiveAColumnInSeveralRows(t *testing.T) {
	const text = "column,label,unit,value\nb,,kg,\na,Age,,\na,One,,1\nb,Mass,,\n"
	data := testkit.Table(t, "a,b\n1,5\n4,2\n")
	book, err := prepare.ReadCodebook(t.Context(), format.FromBytes("book.csv", []byte(text)), data)
	testkit.Check(t, err)
	data, err = prepare.Apply(t.Context(), data, book.Step,
		prepare.Step{Action: prepare.Derive, Column: "a", Test: prepare.Above, Values: []string{"2"}, Name: "old"})
	testkit.Check(t, err)
	if got := data.Columns[1].Caption(); got != "Mass (kg)" || len(book.Step.Labels) != 2 {
		t.Errorf("got %s from %d labellings", got, len(book.Step.Labels))
	}
	_, err = prepare.LabelsFromLine(data, "x,y") // a made column needs no label
	testkit.Check(t, err)
	if got := prepare.SuggestTarget(testkit.Read(t, "flu.csv", madeUp("a,flu=0/1,b=0/1,c")).Table); got != "flu" {
		t.Errorf("it suggests %q", got)
	}
}
