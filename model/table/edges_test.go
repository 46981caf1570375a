package table_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"logitlab/model/table"
	"logitlab/model/testkit"
)

// Expected values in this file are counted from the cells in each test.

func TestBinsAndDifferentValuesAreCounted(t *testing.T) {
	if got := fmt.Sprint(numbers(10, 11, 12.4, 12.5, 17, 20, math.NaN()).Histogram(4)); got != "[3 1 1 1]" {
		t.Errorf("got %s", got)
	}
	if got := fmt.Sprint(numbers(3, 3).Histogram(2), table.CountCodes([]int32{1, -1, 1}, 2)); got != "[2 0] [0 2]" {
		t.Errorf("got %s", got)
	}
	var many []float64
	for x := range 60 {
		many = append(many, float64(x))
	}
	text := table.NewText("t", []int32{0, 1, 2, table.NoLevel}, []string{"a", "b", "a"})
	for want, column := range map[int]*table.Column{60: numbers(many...), 3: numbers(1, 2, 3), 2: text} {
		if !column.HasMoreValuesThan(want-1) || column.HasMoreValuesThan(want) {
			t.Errorf("a column does not have %d values", want)
		}
	}
	if numbers(math.NaN()).HasMoreValuesThan(0) || text.Missing != 1 || text.Categories().Counts[0] != 2 {
		t.Error("missing cells are no values")
	}
}

func TestRowsAreFoundByTheirNumbers(t *testing.T) {
	whole, part := table.Table{Rows: 3}, table.Table{Rows: 3, SourceRows: []int32{0, 4, 5}}
	for number, want := range map[int][2]int{-3: {0, 0}, 1: {0, 0}, 2: {1, 1}, 5: {2, 1}, 6: {2, 2}, 99: {2, 2}} {
		if got := [2]int{whole.RowAt(number), part.RowAt(number)}; got != want {
			t.Errorf("row %d is at %d", number, got)
		}
	}
}

func TestAnExactNameGoesBeforeOthersLikeIt(t *testing.T) {
	for name, want := range map[string]int{"age": 1, " age ": 1, "Age": 0, "AGE": -1, "x  y": 2, "none": -1} {
		if got, err := table.Find([]string{"Age", "age", "x  y"}, name); got != want || (err != nil) != (want < 0) {
			t.Errorf("%q is at %d: %v", name, got, err)
		}
	}
}

func TestOnlyAYesBesideANoTakesOtherAnswers(t *testing.T) {
	for levels, want := range map[string]string{
		"no,yes": "1 0", "ja,nein": "0 1", "1,0": "0 1", "0,1": "1 0", "maybe,yes": "-1 -1", "maybe,no": "-1 -1",
		"1,2": "-1 -1", "0,2": "-1 -1", "no,yes,maybe": "-1 -1",
	} {
		finder := new(table.Lineage).Finder(strings.Split(levels, ","))
		if got := fmt.Sprint(finder.ByCell("true"), finder.ByCell("false")); got != want {
			t.Errorf("among %s, true and false are %s", levels, got)
		}
	}
	box := table.Lineage{Merged: map[string]string{"": "no", "x": "yes"}}
	if !box.IsTickBox() || new(table.Lineage).IsTickBox() {
		t.Error("a box is known by its blank")
	}
}

func TestNamesFindTheirValues(t *testing.T) {
	scale := named(t, numbers(1, 2), "1.0", "Low", "3.0", "High", "2", "", "", "Blank")
	if got := fmt.Sprint(scale.Kind, " ", scale.Lineage.Merged); got != "number map[1:Low 3:High]" {
		t.Errorf("got %s", got)
	}
	if got := scale.LevelNow("1") + scale.LevelNow("2") + scale.LevelNow("3"); got != "Low2" {
		t.Errorf("got %s", got)
	}
	merged := named(t, numbers(1, 2, 3), "1", "Zero").Merged([]string{"2"}, "A")
	if got := fmt.Sprint(merged.Levels); got != "[Zero A 3]" {
		t.Errorf("merging reorders named levels to %s", got)
	}
	var codes []float64
	var pairs []string
	for code := range 60 {
		codes = append(codes, float64(code))
		pairs = append(pairs, fmt.Sprint(code), fmt.Sprint("Land ", code))
	}
	if named(t, numbers(codes...), pairs...).Kind != table.Category ||
		named(t, numbers(codes...), pairs[2:]...).Kind != table.Number {
		t.Error("many codes are a category once all have names")
	}
	_, err := numbers(1, 2).Named([]table.LevelName{{Value: "1", Name: "2"}})
	testkit.Refuses(t, err, "two levels")
}

func TestListsNeedAnswersThatRecur(t *testing.T) {
	for cells, want := range map[string]int{
		"a;b|a|b": 2, "a;b|a": 0, "a;b|a;c|b": 3, "a;b|a;c|b;d": 0, "a;|a|b;|b": 0, "a, b|A|b": 2,
	} {
		if got := categories(cells).ListedAnswers(); len(got) != want {
			t.Errorf("%s list %v", cells, got)
		}
	}
	if got := fmt.Sprint(categories("Y|Yes|Yes|N|No|No").NearDuplicates()); got != "[[No N] [Yes Y]]" {
		t.Errorf("got %s", got)
	}
}
