package read_test

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/read"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// Expected values in this file: the rules that docs/import.md states, on each side of their thresholds.

// counting returns so many cells, each of the pattern with its number from 1, and each followed by a bar.
func counting(cells int, pattern string) string {
	var text strings.Builder
	for i := range cells {
		fmt.Fprintf(&text, pattern+"|", i+1)
	}
	return text.String()
}

func times(cells int, text string) string { return strings.Repeat(text+"|", cells) }

// kindOf gives a column's kind and its numbers of missing and unreadable cells.
func kindOf(c *table.Column) string {
	return fmt.Sprint(c.Kind, " ", c.Missing, " ", len(c.Unreadable))
}

func TestAKindNeedsEnoughEvidenceWhereverItStands(t *testing.T) {
	days := counting(18, "%d Jan 2024")
	for _, c := range [][3]string{
		{"v", counting(36, "%d") + "a|b|c|d", "number 4 4"},
		{"v", counting(35, "%d") + "a|b|c|d", "text 0 0"},
		{"v", "1|2|3|a", "number 1 1"},
		{"v", "1|2|1|a|b", "category 0 0"},
		{"v", "1|1|a", "category 0 0"},
		{"v", counting(11, "%d") + times(9, "ND") + "a|b", "number 11 11"},
		{"v", counting(11, "%d") + times(10, "ND") + "a|b", "category 0 0"},
		{"v", counting(11, "%d") + "a|a|b|c|d", "category 0 0"},
		{"v", counting(10, "%d") + "a|b", "text 0 0"},
		{"v", times(40, "1|2") + "3+|3+", "number 2 2"},
		{"v", times(40, "1|2") + "3+|3+|3+", "category 0 0"},
		{"v", times(75, "1|2") + "3+|3+|3+", "number 3 3"},
		{"v", "1|2|3|4|>5|>5|>5", "category 0 0"},
		{"v", "1|2|3|4|5|>6|>6|>6", "number 0 0"},
		{"v", "1|2|>5|>5", "number 0 0"},
		{"v", "1.5|2|>5|>5|>5", "number 0 0"},
		{"v", times(19, "12") + "007", "category 0 0"},
		{"v", times(20, "12") + "007", "number 0 0"},
		{"v", "01|02|01", "number 0 0"},
		{"site code", "01|02|01", "category 0 0"},
		{"site code", "1|2|1", "number 0 0"},
		{"v", "007|1.5|007", "number 0 0"},
		{"v", days + "soon|later", "date 2 2"},
		{"v", days + "soon|later|never", "text 0 0"},
		{"v", counting(3, "%d Jan 2024") + "soon", "date 1 1"},
		{"v", counting(2, "%d Jan 2024") + "soon", "text 0 0"},
		{"v", counting(6, "%d Jan 2024") + "soon|later", "text 0 0"},
		{"v", times(3, "25/01/2024") + "01/25/2024", "date 1 1"},
		{"v", times(3, "01/25/2024") + "25/01/2024", "date 1 1"},
		{"v", times(2, "25/01/2024|01/25/2024") + "NA", "category 1 0"},
		{"v", counting(21, "w%d") + times(20, "w1") + "NA", "text 1 0"},
		{"v", counting(21, "w%d") + times(21, "w1") + "NA", "category 1 0"},
		{"v", counting(20, "w%d") + "w1", "category 0 0"},
		{"v", "north|south", "category 0 0"},
		{"v", "north|south|east", "text 0 0"},
		{"v", counting(1500, "w%d") + "NA", "text 1 0"},
		{"v", times(3, strings.TrimSuffix(counting(1500, "w%d"), "|")) + "NA", "category 1 0"},
		{"v", "1 kg|2 kg|3 kg|4|5", "number 0 0"},
		{"v", "1 kg|2 kg|3|3", "category 0 0"},
		{"v", "1 kg|2 kg|a|a", "category 0 0"},
		{"v", "1 lb|2 kg|3 kg|4 kgs|5 kg", "number 1 1"},
		{"v", "1:30|2:15|3|4|3", "category 0 0"},
		{"v", "89M|32M|89M", "category 0 0"},
		{"Your age", "41|52|33|27|60 years|70 yrs", "number 0 0"},
		{"age in months", "41|52|33|27|2 years", "number 1 1"},
		{"wage", "41|52|33|27|60 years", "number 1 1"},
		{"v", counting(10, "%d:20") + counting(10, "%d:20") + "NA", "category 1 0"},
		{"v", counting(11, "%d:20") + counting(11, "%d:20") + "NA", "number 1 0"},
	} {
		if got := kindOf(columnOf(t, c[0], c[1], read.ColumnOptions{})); got != c[2] {
			t.Errorf("%s of %.90s is %s, want %s", c[0], c[1], got, c[2])
		}
		// Below the head, the first guess is wrong and the cells are gathered in another way.
		late := columnOf(t, c[0], times(format.HeadRows, "")+c[1], read.ColumnOptions{}).Copy()
		late.Missing -= format.HeadRows
		if got := kindOf(late); got != c[2] {
			t.Errorf("%s of %.90s is %s below the head, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestAHeadThatMisleadsIsOverruled(t *testing.T) {
	for _, c := range [][3]string{
		{"5 Jan 2024", "north", "category 0 0"},
		{"7", "north", "category 0 0"},
		{"01/02/2024", "01/25/2024", "date 0 0"},
	} {
		got := columnOf(t, "v", times(500, c[0])+times(500, c[1])+c[1], read.ColumnOptions{})
		if kindOf(got) != c[2] || got.Kind == table.Date && got.Cell(0) != "2024-01-02" {
			t.Errorf("%s and then %s make %s, starting with %s", c[0], c[1], kindOf(got), got.Cell(0))
		}
	}
}

func TestClocksAndUnits(t *testing.T) {
	for _, c := range [][3]string{
		{"17:09:30|11:44|8:05", "number 1029.5|704|485", "minutes: [Times are counted in minutes, so 1:30 is 90.]"},
		{"1:02:30|48:00|59:30", "number 62.5|48|59.5", "minutes: [Times are counted in minutes, so 1:30 is 1.5.]"},
		{"1 days 02:00:00|0 days 00:30:00", "number 1560|30",
			"minutes: [Times are counted in minutes, so 1:30 is 90.]"},
		{"1 year|2 years|3 years|4 yrs", "number 1|2|3|4", "years: []"},
		{"5 lb|1 kg|2 Kg|3 Kg|4 Kg", "number |1|2|3|4", "Kg: []"},
		{"5 min|10 min|20 min", "number 5|10|20", "min: []"},
		{"5%|7%", "number 5|7", "%: []"},
		{"5%|7", "number 5|7", "%: [Only 1 of its numbers have a percent sign. All are read as shown, so 35% is 35.]"},
		{"<1|2|7", "number 1|2|7", ": [Beyond a limit, such as <1: 1 value, counted as the limit.]"},
		{"male|Male|Male|NA|?", "category Male|Male|Male||",
			": [Read as missing: ? and NA Read as one level: male as Male]"},
		{"Male|male", "category male|male", ": [Read as one level: Male as male]"},
		{"+|-|+", "category +|-|+", ": [Read as a value, not as missing: -]"},
		{"25/01/2024|26/01/2024", "date 2024-01-25|2024-01-26", ": [Dates are read day first.]"},
		{"2024-01-25|2024-01-26", "date 2024-01-25|2024-01-26", ": []"},
	} {
		got := columnOf(t, "v", c[0], read.ColumnOptions{})
		if notes := fmt.Sprint(got.Lineage.Unit, ": ", read.NotesOn(got)); cellsOf(got) != c[1] || notes != c[2] {
			t.Errorf("%s gives %s in %s", c[0], cellsOf(got), notes)
		}
	}
}

// firstOf gives the first cell of a file, or the two readings that it asks about.
func firstOf(t *testing.T, separator, cells, beside string) string {
	text := "v" + separator + "w\n"
	for one := range strings.SplitSeq(cells, "|") {
		text += strconv.Quote(one) + separator + strconv.Quote(beside) + "\n"
	}
	column := testkit.Table(t, text).Columns[0]
	if column.Doubt != nil {
		answers := column.Doubt.Answers
		return fmt.Sprint(answers[0].Reading, " by ", answers[0].Decimal, ", ",
			answers[1].Reading, " by ", answers[1].Decimal)
	}
	return fmt.Sprint(column.Kind, " ", column.Cell(0))
}

func TestADecimalMarkComesFromTheColumnAndThenTheFile(t *testing.T) {
	const (
		asksOfComma = "1234 (thousands) by point, 1.234 (decimals) by comma"
		asksOfPoint = "1234 (thousands) by comma, 1.234 (decimals) by point"
	)
	for _, c := range [][4]string{
		{",", "1.234|7", "x", "number 1.234"}, {",", "1,234|7", "x", asksOfComma},
		{",", "1,234|7", "0.5", "number 1234"}, {",", "1,234|7", "0,25", "number 1.234"},
		{",", "1.234|7", "0,25", asksOfPoint}, {";", "1.234|7", "0,25", "number 1234"},
		{";", "1.234|7", "0.25", "number 1.234"}, {";", "1,234|7", "x", asksOfComma},
		{";", "1.234|2.345", "x", asksOfPoint}, {"\t", "1.234|2.345", "x", "number 1.234"},
		{"\t", "1.234|7", "x", asksOfPoint}, {";", "1,234|0.5", "0,25", "number 1234"},
		{";", "1,234|" + times(9, "0.5") + "0,5", "x", "number 1.234"},
		{";", "1,234|" + times(10, "0.5") + "0,5", "x", "1234 (thousands) by point, 1.234 (decimals) by both"},
		{";", "1.234|" + times(10, "0,5") + "0.5", "x", "1234 (thousands) by comma, 1.234 (decimals) by both"},
		// Lists of ticked answers.
		{",", "1,3|2", "x", "category 1,3"}, {";", "1,3|2", "x", "number 1.3"}, {";", "1,3|2", "0.5", "category 1,3"},
		{",", "1,3|2", "0,25", "number 1.3"}, {",", "1,3|2,0", "x", "number 1.3"}, {",", "1,3|2,2", "x", "number 1.3"},
		{",", "1,3|2.5", "x", "number 1.3"}, {",", "1,3|100", "x", "number 1.3"}, {",", "1,3|-1", "x", "number 1.3"},
		{",", "1,3|0", "x", "category 1,3"}, {",", "1,3|0,4", "x", "number 1.3"}, {",", "1,3|1,05", "x", "number 1.3"},
		{",", "2,10|3", "x", "category 2,10"}, {",", "1,29|3", "x", "category 1,29"},
		{",", "1,31|3", "x", "number 1.31"},
		{";", "1,2|1,3|1,4|2,3|2,4", "x", "number 1.2"}, {";", "1,2|1,3|1,4|2,3|2,4|3,4", "x", "category 1,2"},
		{";", "3,1|2|4|1|3|1,2,3", "x", "category 3,1"}, {";", "1,234|1,3", "x", "number 1.234"},
	} {
		if got := firstOf(t, c[0], c[1], c[2]); got != c[3] {
			t.Errorf("%s beside %s, between %q, gives %s, want %s", c[1], c[2], c[0], got, c[3])
		}
	}
	data := testkit.Table(t, "a;b;c\n1.234,5;0.5;0.25\n")
	if got := data.Columns[0].Lineage; !got.Grouped || !got.AgainstFile || data.Columns[1].Lineage.Grouped ||
		data.Columns[1].Lineage.AgainstFile || data.Account != "Semicolons, decimal points and commas" {
		t.Errorf("%s: %+v", data.Account, got)
	}
}

// rowsKept counts the rows that are read into a table, and those that are handed on for scoring.
func rowsKept(t *testing.T, text string) [2]int {
	stream, err := read.OpenStream(t.Context(), format.FromBytes("t.csv", []byte(text)), read.Options{}, nil, nil)
	testkit.Check(t, err)
	testkit.Check(t, stream.Settle(t.Context(), nil))
	streamed := 0
	testkit.Check(t, stream.Each(t.Context(), nil, func() read.Worker { return &counter{all: &streamed} }))
	return [2]int{testkit.Table(t, text).Rows, streamed}
}

type counter struct {
	all   *int
	batch int
}

func (c *counter) Add(format.Row) { c.batch++ }

func (c *counter) Flush() error {
	*c.all += c.batch
	c.batch = 0
	return nil
}

func TestFootersEndTheData(t *testing.T) {
	const start = "k,a,b,c\nAl,1,10,5\nBo,2,20,\nCy,3,30,1\nDi,4,40,1\n"
	for end, want := range map[string][2]int{
		"All,10,100,7": {4, 4}, "All,10,100,": {4, 4}, ",10,,": {4, 4}, "All,10,,": {4, 4}, ",10,100,3": {4, 4},
		"All,10,100,3": {5, 5}, "All,10,99,": {5, 5}, ",10,99,3": {5, 5}, "All,0,0,0": {5, 5}, "Ed,,,": {4, 5},
		"Max,3,9,2": {5, 5}, "Min,1,10,1\nMax,4,40,5": {4, 6}, "Max,3,9,2\nEd,1,1,1": {6, 6}, "Mean,2,25,2": {4, 5},
		"\nThanks,,,": {4, 4}, ",,,\nThanks,,,": {4, 4}, "Thanks,,,\nEd,1,1,1": {6, 6}, "\nThanks,,,\n,7,,": {4, 4},
		"# page 2\n,7,,": {4, 4}, "Total,,9,\n,7,,": {4, 4}, "Ed,1,1,1,1": {4, 5},
	} {
		if got := rowsKept(t, start+end); got != want {
			t.Errorf("with %q there are %d rows, want %d", end, got, want)
		}
	}
	for text, want := range map[string]int{
		"a,b\n1,10\n2,20\n3,30": 3, "a,b\n1,10\n2,20\n3,30\n6,60": 3, "a,k\n1,p\n2,q\n3,r\n6,s": 4,
		"a,k\n1,p\n2,q\n3,r\n6,": 3, "a,b\n0,0\n1,10\n2,20\n3,30": 4,
	} {
		if got := rowsKept(t, text); got != [2]int{want, want} {
			t.Errorf("%q has %d rows, want %d", text, got, want)
		}
	}
}

func TestRemarksPointAtTheirRowsInALargeFile(t *testing.T) {
	block := strings.Repeat("1.5,a long label to fill a batch,2024-01-02\n", 10_000)
	text := "v,w,d\n" + block + "\n,,\n\nlost,b,never\n" + block + "v,w,d\n1,b,,9\n" + block + "gone,b,\n\nThanks,,\n"
	file := testkit.Read(t, "t.csv", text)
	var got []string
	for remarks := file.Remarks(file.Table); len(got) < remarks.Len(); {
		remark := remarks.At(len(got))
		got = append(got, fmt.Sprint(remark.Row, " ", remark.Where, ": ", remark.What))
	}
	want := []string{
		"10000 Lines 10,002 to 10,004: Skipped (blank)",
		"20001 Line 20,006: Skipped (repeated header): v,w,d",
		"20001 Line 20,007: Skipped (more cells than columns): 1,b,,9",
		"30001 Line 30,009: Skipped (blank)",
		"30001 Line 30,010: Skipped (note): Thanks",
		"10000 v, row 10,001: “lost” is not a number, and counts as missing",
		"30001 v, row 30,002: “gone” is not a number, and counts as missing",
		"10000 d, row 10,001: “never” is not a date, and counts as missing",
	}
	if !slices.Equal(got, want) || file.Rows != 30_002 || file.Columns[1].Cell(30_001) != "b" {
		t.Errorf("%d rows with the remarks %q", file.Rows, got)
	}
	if got := rowsKept(t, text); got != [2]int{30_002, 30_003} {
		t.Errorf("got %d rows", got)
	}
}

func TestTooManyOverlongRowsAreRefused(t *testing.T) {
	good := "a,b\n" + strings.Repeat("1,2\n", 39) + "3,4,5\n6,7,8\n"
	_, err := open(t, good, read.Options{})
	testkit.Refuses(t, err, "2 rows, the first on line 41, have more cells than the table's 2 columns")
	_, err = open(t, good+"1,2\n", read.Options{})
	testkit.Check(t, err)
}

func TestBoxesAreKnownByTheirCellsTheirNamesOrTheirSurvey(t *testing.T) {
	const survey = "Respondent ID,Own?,,,,,\n,Car,Bike,Boat,Age,Other,Mass\n" +
		"1,1,,Ship,45,,1.5\n2,,2,Ship,45,Van,\n3,1,2,,,,1.5\n"
	want := "Respondent ID number 1|2|3; Car category yes|no|yes; Bike category no|yes|yes; " +
		"Boat category yes|yes|no; Age number 45|45|; Other category |Van|; Mass number 1.5||1.5"
	training := testkit.Read(t, "s.csv", survey)
	if got := spelled(training.Table); got != want {
		t.Errorf("got %s", got)
	}
	for text, want := range map[string]string{
		"Bike,x\n2,1\n2,1": "category yes|yes", "Bike,x\n,1\n,1": "category no|no",
		"Bike,x\nno,1\nno,1":  "category no|no",
		"Bike,x\nyes,1\nno,1": "category yes|no",
	} {
		later, err := training.TableLike(t.Context(), format.FromBytes("t.csv", []byte(text)))
		testkit.Check(t, err)
		if got := cellsOf(later.Columns[0]); got != want {
			t.Errorf("%q gives %s", text, got)
		}
	}
	for name, want := range map[string]int{"Own a Car": 0, "car": 0, "Cars": 1} {
		if got := columnOf(t, name, "Car||Car", read.ColumnOptions{}); got.Missing != want {
			t.Errorf("%s is %s", name, cellsOf(got))
		}
	}
	for cells, options := range map[string]read.ColumnOptions{"x||x": {Kind: table.Category}, "x|x": {}} {
		if got := columnOf(t, "box", cells, options); got.Cell(0) != "x" {
			t.Errorf("%s is %s", cells, cellsOf(got))
		}
	}
}

func TestATestFileMayHaveNamesForCodesOrCodesForNames(t *testing.T) {
	statistics := format.FromFile("../format/spss/testdata/plain.sav")
	training, err := read.Table(t.Context(), statistics, read.Options{}, nil)
	testkit.Check(t, err)
	later, err := training.TableLike(t.Context(), format.FromBytes("t.csv", []byte("smokes,x\nYes,1\nNo,1\n9,1\n")))
	testkit.Check(t, err)
	if got := cellsOf(later.Columns[0]); got != "category Yes|No|" {
		t.Errorf("names give %s", got)
	}
	later, err = testkit.Read(t, "t.csv", "smokes,x\n0,1\n1,1\n").TableLike(t.Context(), statistics)
	testkit.Check(t, err)
	if smokes := later.Columns[1]; cellsOf(smokes) != "number 1|0||" || fmt.Sprint(smokes.FewLevels()) != "[0 1]" {
		t.Errorf("named codes give %s", cellsOf(smokes))
	}
	if later.Checksum == "" || later.Checksum != training.Checksum {
		t.Errorf("one file has the checksums %q and %q", later.Checksum, training.Checksum)
	}
	stream, err := read.OpenStream(t.Context(), statistics, read.Options{}, nil, nil)
	testkit.Check(t, err)
	testkit.Check(t, stream.Settle(t.Context(), nil))
	got := fmt.Sprint(stream.NamesToShow(0), stream.NamesToShow(1), stream.NamesToShow(4))
	if got != "map[] map[0:No 1:Yes] map[]" {
		t.Errorf("the names to show are %s", got)
	}
}

func TestALaterUnitMustFitTheOneFromTraining(t *testing.T) {
	for _, c := range [][3]string{
		{"v;w\n(kg);(m)\n5;1\n7;1\n", "6 kg;1\n8 kg;1\n", "6|8"},
		{"v;w\n(kg);(m)\n5;1\n7;1\n", "6 lb;1\n8 lb;1\n", "|"},
		{"v;w\n5;1\n7;1\n", "6 kg;1\n8 lb;1\n", "|"},
		{"v;w\n1.234.567;1\n7;1\n", "1,234;1\n", "1234"},
		{"v;w\n1,234,567;1\n7;1\n", "1.234;1\n", "1234"},
		{"v;w\n1,234.5;1\n7;1\n", "1,234;1\n", "1234"},
		{"v;w\n1,5;1\n2.5;1\n", "1,234;0.5\n", "1.234"},
	} {
		later := format.FromBytes("t.csv", []byte("v;w\n"+c[1]))
		if got := streamed(t, testkit.Read(t, "t.csv", c[0]), later); got != c[2] {
			t.Errorf("after %q, %q gives %s", c[0], c[1], got)
		}
	}
}

func TestAStreamTellsHowToWriteItsCellsBack(t *testing.T) {
	text := "n;;d;w;;u\n1,5;;25/01/2024;true;x;01/02/2024\n2,25;;NA;007;;01/03/2024\n3,5;;26/01/2024;b;;01/04/2024\n"
	stream, err := read.OpenStream(t.Context(), format.FromBytes("t.csv", []byte(text)), read.Options{}, nil, nil)
	testkit.Check(t, err)
	testkit.Check(t, stream.Settle(t.Context(), nil))
	if fmt.Sprint(stream.Kept) != "[0 2 3 4 5]" || stream.Decimal != cell.DecimalComma {
		t.Errorf("it keeps %d, with a decimal %s", stream.Kept, stream.Decimal)
	}
	for _, c := range []struct {
		at   int
		text string
		want format.Value
	}{
		{0, "1,5", format.Value{Type: format.Number, Number: 1.5}}, {0, "007", format.Value{}},
		{2, "02/01/1970", format.Value{Type: format.Date, Number: 1}}, {2, "NA", format.Value{}},
		{3, "True", format.Value{Type: format.Truth, Number: 1}}, {3, "false", format.Value{Type: format.Truth}},
		{3, "12", format.Value{}}, {5, "01/02/2024", format.Value{}},
	} {
		if got := stream.Cells(c.at).Typed(c.text); got != c.want {
			t.Errorf("%s is %#v", c.text, got)
		}
	}
	if got := len(testkit.Table(t, text).Columns); got != 5 {
		t.Errorf("the table has %d columns", got)
	}
}

func TestChoicesWithoutMeaningAreRefused(t *testing.T) {
	for cause, options := range map[string]read.Options{
		"cannot be on line -2": {HeaderLine: -2}, "the separator": {Separator: "dash"}, "the decimal": {Decimal: "dot"},
		"the kind of a": {Columns: map[string]read.ColumnOptions{"a": {Kind: "colour"}}},
	} {
		testkit.Refuses(t, options.Validate(), cause)
	}
	file, err := open(t, "a,b\n9,9\n1,x\n9.0,NA\n", read.Options{HeaderLine: 1}.WithMissing("A", "9"))
	testkit.Check(t, err)
	if got := spelled(file.Table); got != "a number |1|; b category 9|x|" {
		t.Errorf("got %s", got)
	}
}

func TestHeadingsAndLabelsAreRememberedAsTyped(t *testing.T) {
	data := testkit.Table(t, "\"net  pay\",b, c \n\"New  York\",1,1\n Bern ,2,1\nBern,3,1\n")
	first := data.Columns[0].Lineage
	if first.Heading != "net  pay" || !slices.Equal(first.Spellings, []string{"New  York"}) ||
		data.Columns[2].Lineage.Heading != "" || data.Columns[1].Unnamed {
		t.Errorf("got %+v", first)
	}
}

// Expected values: the numbers that were put in the cells, which release 1.0.0 read as they are.
func TestAModelOfVersion1ReadsWhatAWorkbookStores(t *testing.T) {
	for _, numberFormat := range []int{9, 20, 46} { // 0%, h:mm and [h]:mm:ss
		book := excelize.NewFile()
		style, err := book.NewStyle(&excelize.Style{NumFmt: numberFormat})
		testkit.Check(t, errors.Join(err,
			book.SetSheetCol("Sheet1", "A1", &[]any{"v", 0.25, 0.375}),
			book.SetCellStyle("Sheet1", "A2", "A3", style)))
		packed, err := book.WriteToBuffer()
		testkit.Check(t, err)
		source := format.FromBytes("t.xlsx", packed.Bytes())
		file, err := read.Table(t.Context(), source, read.Options{StoredPercents: true}, nil)
		testkit.Check(t, err)
		column := file.Columns[0]
		got := cellsOf(column) + column.Lineage.Unit + " " + streamed(t, file, source)
		if got != "number 0.25|0.375 0.25|0.375" {
			t.Errorf("the format %d gives %s", numberFormat, got)
		}
		asLevels := read.Trained{Name: "v", Kind: table.Category, Lineage: column.Lineage}
		stream, err := read.OpenStream(t.Context(), source, read.Options{}, []read.Trained{asLevels}, nil)
		testkit.Check(t, err)
		row := format.Row{Texts: []string{""}, Values: []format.Value{{Type: format.Duration, Number: 360}}}
		if got := stream.Cells(0).Spelling(&row, 0, cell.Unreadable); got != "0.25" {
			t.Errorf("six hours are the level %s", got)
		}
	}
}

func TestATimeIsNoNumberWhereTrainingHadPlainOnes(t *testing.T) {
	book := excelize.NewFile()
	style, err := book.NewStyle(&excelize.Style{NumFmt: 46})
	testkit.Check(t, errors.Join(err,
		book.SetSheetCol("Sheet1", "A1", &[]any{"v", 0.25, 7}),
		book.SetCellStyle("Sheet1", "A2", "A2", style)))
	packed, err := book.WriteToBuffer()
	testkit.Check(t, err)
	for training, want := range map[string]string{"v\n21600\n5\n": "|7", "v\n1:00:00\n2:00:00\n": "360|7"} {
		got := streamed(t, testkit.Read(t, "t.csv", training), format.FromBytes("t.xlsx", packed.Bytes()))
		if got != want {
			t.Errorf("after %q it gives %s", training, got)
		}
	}
}

func TestProgressRisesFromNothingToAll(t *testing.T) {
	var shares []float64 // a pass reports under its lock, so calls never overlap
	source := format.FromBytes("t.csv", []byte("a,b\n"+strings.Repeat("1.5,north\n", 200_000)))
	_, err := read.Table(t.Context(), source, read.Options{}, func(share float64) { shares = append(shares, share) })
	testkit.Check(t, err)
	if last := shares[len(shares)-1]; !slices.IsSorted(shares) || shares[0] > 0.05 || last < 0.8 || last > 1 {
		t.Errorf("the progress runs %v", shares)
	}
}

func TestTheAccountNamesAnUnusualEncodingAndANameItsUnit(t *testing.T) {
	file, err := open(t, "mass (kg),b\n5,\xe9\n6,a\n7,a\n8 kg,a\n", read.Options{Encoding: "windows-1252"})
	testkit.Check(t, err)
	if got := cellsOf(file.Columns[0]); file.Account != "Commas, windows-1252" || got != "number 5|6|7|8" {
		t.Errorf("%s: %s", file.Account, got)
	}
}
