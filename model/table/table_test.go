package table_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"logitlab/model/table"
	"logitlab/model/testkit"
)

// categories makes a column of cells with bars between them.
func categories(cells string) *table.Column {
	labels := strings.Split(cells, "|")
	codes := make([]int32, len(labels))
	for row := range codes {
		codes[row] = int32(row)
	}
	return table.NewCategories("c", codes, labels)
}

func numbers(values ...float64) *table.Column { return table.NewNumbers("n", table.Number, values) }

func named(t *testing.T, column *table.Column, pairs ...string) *table.Column {
	t.Helper()
	var names []table.LevelName
	for pair := range slices.Chunk(pairs, 2) {
		names = append(names, table.LevelName{Value: pair[0], Name: pair[1]})
	}
	column, err := column.Named(names)
	testkit.Check(t, err)
	return column
}

func cellsOf(column *table.Column) string {
	cells := make([]string, column.Len())
	for row := range cells {
		cells[row] = column.Cell(row)
	}
	return fmt.Sprint(column.Kind, " ", column.FewLevels(), " ", strings.Join(cells, "|"))
}

func TestNamingKeepsTheOrderOfLevels(t *testing.T) {
	race := named(t, numbers(2, 1, 3, math.NaN()), "1", "White", "2.0", "Black", "3", "Other", "4", "Unused")
	for _, c := range []struct {
		column *table.Column
		want   string
	}{
		{race, "category [White Black Other] Black|White|Other|"},
		{race.Take([]int32{0, 1}), "category [White Black] Black|White"},
		{named(t, race, "1", "Zed"), "category [Zed Black Other] Black|Zed|Other|"},
		{race.Merged([]string{"2", "Other"}, "Any"), "category [White Any] Any|White|Any|"},
		{named(t, numbers(1, 2, 5), "1", "low", "5", "high"), "number [low 2 high] 1|2|5"},
		{named(t, categories("a|b"), "A", "unmatched", "a", "z"), "category [z b] z|b"},
		{categories("a|b|c").Merged([]string{"a", "b"}, "z"), "category [c z] z|z|c"},
		{table.NewText("t", []int32{1, table.NoLevel, 0}, []string{"y", "x"}).Categories(), "category [x y] x||y"},
	} {
		if got := cellsOf(c.column); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
	if !race.Coded || race.Lineage.ReadAs != table.Number || race.LevelNow("3") != "Other" || race.LevelNow("4") != "" {
		t.Errorf("the codes are forgotten: %+v", race.Lineage)
	}
	_, err := race.Named([]table.LevelName{{Value: "1", Name: "Black"}})
	testkit.Refuses(t, err, "two levels of n would be called “Black”")
}

func TestCellsFindTheirLevels(t *testing.T) {
	shifted := named(t, numbers(0, 1, 2), "0", "1", "1", "2", "2", "3")
	coded := named(t, numbers(1, 2), "1", "No", "2", "Yes")
	for _, c := range []struct {
		column     *table.Column
		text, cell string
		name       string
	}{
		{categories("FALSE|TRUE"), "1", "TRUE", "TRUE"},
		{categories("no|yes"), "false", "no", "no"},
		{categories("no|yes"), "2", "", ""},
		{categories("no|yes|maybe"), "1", "", ""},
		{categories("no|never"), "0", "", ""},
		{numbers(0, 1).Categories(), "yes", "1", "1"},
		{coded, "1", "No", "No"},
		{coded, "0", "", ""},
		{coded, "true", "Yes", "Yes"},
		{shifted, "1", "2", "1"},
		{categories("a|b|c").Merged([]string{"a", "b"}, "b").Merged([]string{"b", "c"}, "d"), "a", "d", "d"},
	} {
		levels := append([]string{""}, c.column.Levels...)
		finder := c.column.Lineage.Finder(c.column.Levels)
		byCell, byName := levels[1+finder.ByCell(c.text)], levels[1+finder.ByName(c.text)]
		if byCell != c.cell || byName != c.name {
			t.Errorf("among %s, %s is the cell of %q and the name of %q", c.column.Levels, c.text, byCell, byName)
		}
	}
}

func TestTheEventIsWhatPeopleExpect(t *testing.T) {
	for cells, want := range map[string]string{
		"0|1": "1", "no|yes": "yes", "ja|nein": "ja", "Checked|Unchecked": "Checked", "Case|Control": "Case",
		"Abnormal|Normal": "Abnormal", "Agree|Disagree": "Agree",
		"fire|not fire": "fire", "non-smoker|smoker": "smoker",
		"alive|dead": "dead", "cat|dog": "dog", "cancer|healthy": "cancer", "Died|Survived": "Died",
	} {
		if column := categories(cells); column.Event(column.Levels) != want {
			t.Errorf("of %s it is not %s", cells, want)
		}
	}
	for want, column := range map[string]*table.Column{
		"Poorly": named(t, categories("Case|Control"), "Case", "Poorly", "Control", "Well"),
		"Yes":    named(t, numbers(1, 2), "1", "Yes", "2", "No"),
		"Away":   named(t, numbers(0, 1), "0", "Home", "1", "Away"),
	} {
		if got := column.Event(column.Levels); got != want {
			t.Errorf("of %s it is %s", column.Levels, got)
		}
	}
}

func TestLookAlikesAndListsAreNoticed(t *testing.T) {
	for cells, want := range map[string]string{
		"male|male.|male|female": "[[male male.]]", "M|m|M|F": "[[M m]]",
		"Y|Yes|Yes|No": "[[Yes Y]]", "AA|Aa|a1|a.1": "[]",
	} {
		if got := fmt.Sprint(categories(cells).NearDuplicates()); got != want {
			t.Errorf("%s has the look-alikes %s", cells, got)
		}
	}
	for cells, want := range map[string]string{
		"1|2,10|1,2|10": "[{1 ,} {2 ,} {10 ,}]", "Car; Bike|Bike|Car": "[{Bike ;} {Car ;}]",
		"Bern, BE|Basel, BS|Thun, BE": "[]", "a|b": "[]",
	} {
		if got := fmt.Sprint(categories(cells).ListedAnswers()); got != want {
			t.Errorf("%s lists %s", cells, got)
		}
	}
}

func TestColumnsAreFoundByNameOrLabel(t *testing.T) {
	age := numbers(1).Renamed("Age")
	age.Lineage.Label, age.Lineage.Unit = "Age at entry", "years"
	data := &table.Table{Columns: []*table.Column{age, numbers(1).Renamed("ab"), numbers(1).Renamed("AB")}}
	for _, name := range []string{"Age", " age", "age at entry"} {
		if found, err := data.Column(name); found != age {
			t.Errorf("%q: %v", name, err)
		}
	}
	_, err := data.Column("Ab")
	testkit.Refuses(t, err, "could mean any of the columns ab and AB")
	_, err = data.Column("")
	testkit.Refuses(t, err, "the columns are Age, ab and AB")
	for want, heading := range []string{"N", "age", "Age at entry"} {
		names := append(slices.Repeat([]string{"other"}, want), heading)
		if got, err := age.Lineage.Locate(age.Name, names); got != want {
			t.Errorf("among %s it is at %d: %v", names, got, err)
		}
	}
	if got, err := new(table.Lineage).Locate("body_mass", []string{"body", "Body Mass"}); got != 1 {
		t.Errorf("a retyped heading is at %d: %v", got, err)
	}
	if age.Caption() != "Age at entry (years)" || age.Title() != "Age at entry" || age.SourceName() != "n" {
		t.Errorf("it is called %s", age.Caption())
	}
}

func TestRowsKeepTheirNumbers(t *testing.T) {
	data := &table.Table{Rows: 3, SourceRows: []int32{1, 4, 5}}
	got := []int{data.RowNumber(1), data.RowAt(5), data.RowAt(3), data.RowAt(99), (&table.Table{Rows: 3}).RowAt(2)}
	if !slices.Equal(got, []int{5, 1, 1, 2, 1}) {
		t.Errorf("got %v", got)
	}
	column := numbers(math.NaN(), 1, math.NaN())
	column.Unreadable = []table.Cell{{Row: 0, Text: "a"}, {Row: 2, Text: "b"}}
	if text, _ := column.Take([]int32{1, 2}).UnreadableAt(1); text != "b" {
		t.Errorf("the unreadable cell is %q", text)
	}
}

// Expected values: counted directly.
func TestSummariesCountRightly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for kinds := 2; kinds < 2*table.FewValues; kinds++ {
		values := []float64{math.NaN()}
		for i := range 3 * kinds {
			values = append(values, float64(i%kinds))
		}
		random.Shuffle(len(values), func(i, j int) { values[i], values[j] = values[j], values[i] })
		column := numbers(values...)
		few := len(column.Values) == kinds && slices.IsSorted(column.Values)
		if few != (kinds <= table.FewValues) || column.Missing != 1 || !column.Whole {
			t.Fatalf("%d kinds give %+v", kinds, column.Summary)
		}
		for _, c := range []*table.Column{column, column.Categories()} {
			if !c.HasMoreValuesThan(kinds-1) || c.HasMoreValuesThan(kinds) {
				t.Fatalf("the %s does not have just %d values", c.Kind, kinds)
			}
		}
		if got := column.Histogram(2); kinds%2 == 0 && got[0] != got[1] || got[0]+got[1] != 3*kinds {
			t.Fatalf("%d kinds fall in %v", kinds, got)
		}
	}
}
