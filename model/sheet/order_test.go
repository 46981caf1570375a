package sheet_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"logitlab/model/sheet"
	"logitlab/model/testkit"
)

func ratios() *sheet.Table {
	t := sheet.NewTable("Ratios", "Feature", "Events/N", "Ratio")
	t.Add(sheet.Text("weight"), sheet.Cell{}, sheet.Composite("10.2 (9–11)", "10.21 (9.1–11.1)"))
	t.Add(sheet.Text("Town"), sheet.Cell{}, sheet.Cell{})
	t.Add(sheet.Under("north"), sheet.Composite("3/12", "3/12"), sheet.Text("Reference"))
	t.Add(sheet.Under("1-5"), sheet.Composite("23/96", "23/96"), sheet.Composite("30 (2–40)", "3e+01 (2–40)"))
	t.Add(sheet.Under("=east"), sheet.Cell{}, sheet.Composite("-0.5 (-1 to 0)", "-0.51 (-1 to 0)"))
	t.Add(sheet.Text(`"=1"`), sheet.Cell{}, sheet.Cell{})
	t.Add(sheet.Text("age\tnow"), sheet.Cell{}, sheet.Composite("9.5 (9–10)", "9.52 (9–10)"))
	return t
}

func TestRowsSortByValueUnderTheirParents(t *testing.T) {
	for _, c := range []struct {
		column     int
		descending bool
		want       []int
	}{
		{2, false, []int{1, 4, 3, 2, 6, 0, 5}},
		{2, true, []int{1, 3, 4, 2, 0, 6, 5}},
		{0, false, []int{5, 6, 1, 3, 4, 2, 0}},
	} {
		if got := ratios().Order(c.column, c.descending); !slices.Equal(got, c.want) {
			t.Errorf("by column %d, descending %v, the order is %v", c.column, c.descending, got)
		}
	}
}

func TestSortingLosesNoRowAndNoParent(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		table, parent := sheet.NewTable("", "Parent", "Value"), ""
		for i := range 1 + random.IntN(12) {
			value := strconv.Itoa(random.IntN(9))[:random.IntN(2)]
			if i > 0 && random.IntN(2) == 0 {
				table.Add(sheet.Under(parent), sheet.Composite(value, value))
				continue
			}
			parent = strconv.Itoa(i)
			table.Add(sheet.Text(parent), sheet.Composite(value, value))
		}
		order := table.Order(1, random.IntN(2) == 0)
		for _, row := range table.Reordered(order).Rows {
			if row[0].Indented && row[0].Shown != parent {
				t.Fatalf("a child of %s is under %s", row[0].Shown, parent)
			}
			parent = row[0].Shown
		}
		slices.Sort(order)
		if len(slices.Compact(order)) != len(table.Rows) {
			t.Fatalf("%d rows became %v", len(table.Rows), order)
		}
	}
}

func TestATableAsItReadsHoldsNoDateAndNoFormula(t *testing.T) {
	want := strings.Join([]string{
		"Feature\tEvents/N\tRatio",
		"weight\t\t10.2 (9–11)",
		"Town\t\t",
		"\u2003north\t3∕12\tReference",
		"\u20031–5\t23/96\t30 (2–40)",
		"\u2003'=east\t\t−0.5 (-1 to 0)",
		"'\"=1\"\t\t",
		"age now\t\t9.5 (9–10)",
	}, "\n")
	if got := ratios().AsItReads(); got != want {
		t.Errorf("it reads\n%s", got)
	}
}

func TestInFullPrecisionARowNamesItsParent(t *testing.T) {
	var text strings.Builder
	testkit.Check(t, ratios().Write(&text, ','))
	if !strings.Contains(text.String(), "\nTown: north,'3/12,Reference\nTown: 1-5,23/96,3e+01 (2–40)\n") {
		t.Errorf("it is written\n%s", text.String())
	}
}
