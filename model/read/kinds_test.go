package read_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/read"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// columnOf reads cells with bars between them as the first column of a table.
func columnOf(t *testing.T, name, cells string, options read.ColumnOptions) *table.Column {
	t.Helper()
	text := name + "\tother\n" + strings.ReplaceAll(cells, "|", "\t0.5\n") + "\t0.5\n"
	file, err := open(t, text, read.Options{Columns: map[string]read.ColumnOptions{name: options}})
	testkit.Check(t, err)
	return file.Columns[0]
}

func cellsOf(c *table.Column) string {
	return strings.TrimPrefix(spelled(&table.Table{Rows: c.Len(), Columns: []*table.Column{c}}), c.Name+" ")
}

func TestMeasuresAsPeopleWriteThem(t *testing.T) {
	for _, c := range []struct{ name, cells, want, unit string }{
		{"age", "71 years|1 year|30 yrs|NA|40 years", "number 71|1|30||40", "years"},
		{"age", "71|12|30|45|6 months", "number 71|12|30|45|", ""},
		{"age_years", "71|12|30|45|6 years", "number 71|12|30|45|6", "years"},
		{"mass", "1,5 kg|2 kg|3 kg|4 kg|300 g", "number 1.5|2|3|4|", "kg"},
		{"grade", "1 low|2 mid|1 low|3 top", "category 1 low|2 mid|1 low|3 top", ""},
		{"share", "35%|2.5%|7%", "number 35|2.5|7", "%"},
		{"lead", "<1|<1|5.3|<1|>200", "number 1|1|5.3|1|200", ""},
		{"crp", "<5 mg/L|12 mg/L|7.5 mg/L", "number 5|12|7.5", "mg/L"},
		{"kids", "0|>2|1|>2|2|>2", "category 0|>2|1|>2|2|>2", ""},
		{"band", "<30|>30|<30", "category <30|>30|<30", ""},
		{"call", "0:01:30|1:00:00|0:00:45", "number 1.5|60|0.75", "minutes"},
		{"race", "59:30|1:02:30|48:00", "number 59.5|62.5|48", "minutes"},
		{"sleep", "7:30|8:15|6:45", "number 450|495|405", "minutes"},
		{"pace", "5:30|4:45|6:00", "number 5.5|4.75|6", "minutes"},
		{"wait", "1h 30m|45 min|2 h", "number 90|45|120", "minutes"},
		{"titre", "1:20|1:40|1:20|1:40", "category 1:20|1:40|1:20|1:40", ""},
		{"score", "1|.a|3|.z", "number 1||3|", ""},
		{"ticked", "1|1,3|2|1,2,4", "category 1|1,3|2|1,2,4", ""},
		{"ticked", "1|1,3|2|3", "category 1|1,3|2|3", ""},
		{"halves", "1|1,5|2|2,5", "number 1|1.5|2|2.5", ""},
		{"dose", "1,3|4,2|2", "number 1.3|4.2|2", ""},
		{"box", "x||x|", "category yes|no|yes|no", ""},
		{"Car", "Car||Car", "category yes|no|yes", ""},
		{"box", "yes|NA|yes|", "category yes||yes|", ""},
		{"land", "UK||UK", "category UK||UK", ""},
		{"seen", "01.02.2023|28.11.2023|11/30/2023", "date 2023-01-02|2023-11-28|2023-11-30", ""},
	} {
		got := columnOf(t, c.name, c.cells, read.ColumnOptions{})
		if cellsOf(got) != c.want || got.Lineage.Unit != c.unit {
			t.Errorf("%s: got %s in %q, want %s in %q", c.cells, cellsOf(got), got.Lineage.Unit, c.want, c.unit)
		}
	}
}

func TestRisingPairsAreDecimalsWhereTheFileHasDecimalCommas(t *testing.T) {
	data := testkit.Table(t, "grade;mass\n1,3;70,5\n1,7;64,25\n2;81,1\n")
	if got := cellsOf(data.Columns[0]); got != "number 1.3|1.7|2" || read.DecimalOf(data) != cell.DecimalComma {
		t.Errorf("got %s", got)
	}
}

func TestTheUserChoosesWhatALimitCountsAs(t *testing.T) {
	for rule, want := range map[cell.LimitRule][2]string{
		cell.HalfLimit:    {"number 0.5|2.5|9", "2 values, counted as half the lower limit"},
		cell.MissingLimit: {"number |2.5|", "2 values, counted as missing"},
	} {
		got := columnOf(t, "lead", "<1|2.5|>9", read.ColumnOptions{Limits: rule})
		if cellsOf(got) != want[0] || !strings.Contains(fmt.Sprint(read.NotesOn(got)), want[1]) {
			t.Errorf("%s gives %s: %s", rule, cellsOf(got), got.Notes)
		}
	}
}

func TestAKindIsJudgedFromCellsFarBelowTheHead(t *testing.T) {
	for last, want := range map[string]table.Kind{
		"25/01/2024": table.Date, "71 years": table.Number, "north": table.Category, "1:30:00": table.Number,
	} {
		cells := strings.Repeat("|", 2*format.HeadRows) + strings.Repeat(last+"|", 20) + last
		got := columnOf(t, "late", cells, read.ColumnOptions{})
		if got.Kind != want || got.Missing != 2*format.HeadRows {
			t.Errorf("%s makes a %s with %d missing", last, got.Kind, got.Missing)
		}
	}
}

func TestALargeColumnOfIDsStaysWhole(t *testing.T) {
	text := []byte("id,x\n")
	for row := range 100_001 {
		text = fmt.Appendf(text, "R%d,%d\n", row, row%7)
	}
	if ids := testkit.Table(t, string(text)).Columns[0]; ids.Kind != table.Text || ids.Cell(100_000) != "R100000" {
		t.Errorf("the last of the %s is %s", ids.Kind, ids.Cell(100_000))
	}
}

func TestASurveysBoxesAndQuestions(t *testing.T) {
	file := testkit.Read(t, "s.csv", "Finished,Q1,Q2_1\nFinished,Age?,Own? - Car\n"+
		`"{""ImportId"":""finished""}","{""ImportId"":""QID1""}","{""ImportId"":""QID2""}"`+
		"\nTrue,40,1\n,50,\nTrue,60,1\n")
	want := "Finished category True||True; Q1 number 40|50|60; Q2_1 category yes|no|yes"
	if got := spelled(file.Table); got != want || file.Columns[1].Title() != "Age?" || !file.Columns[0].Bookkeeping {
		t.Errorf("got %s", got)
	}
	if want := "Commas, a survey's export, 2 further header rows skipped"; file.Account != want {
		t.Errorf("got %q", file.Account)
	}
}

func TestAWorkbooksCellsKeepTheirOwnTypes(t *testing.T) {
	day := time.Date(2024, 2, 1, 0, 0, 0, 0, time.UTC)
	book := excelize.NewFile()
	for i, row := range [][]any{
		{day}, {}, {"age", "share", "seen", "member", "took"},
		{48, 0.296, day, true, 0.0625}, {50, 0.5, "25/01/2024", false, 0.5},
		{day, 1, day, true, 1.5}, {61, 0, nil, true, 0},
	} {
		testkit.Check(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	for column, builtIn := range map[string]int{"B": 10, "E": 46} {
		style, err := book.NewStyle(&excelize.Style{NumFmt: builtIn})
		testkit.Check(t, err)
		testkit.Check(t, book.SetCellStyle("Sheet1", column+"4", column+"7", style))
	}
	testkit.Check(t, book.SetRowVisible("Sheet1", 5, false))
	packed, err := book.WriteToBuffer()
	testkit.Check(t, err)
	file := testkit.Read(t, "book.xlsx", packed.String())
	want := "age number 48|50||61; share number 29.6|50|100|0; seen date 2024-02-01|2024-01-25|2024-02-01|; " +
		"member category TRUE|FALSE|TRUE|TRUE; took number 90|720|2160|0"
	if got := spelled(file.Table); got != want || file.Columns[4].Lineage.Clock == "" {
		t.Errorf("got %s", got)
	}
	if first := file.Remarks(file.Table).At(0); !strings.Contains(first.What, "hidden") {
		t.Errorf("the first remark is %+v", first)
	}
}

// Expected values: those in the script that made the file, beside it.
func TestAStatisticsFileBringsItsLabels(t *testing.T) {
	source := format.FromFile("../format/spss/testdata/plain.sav")
	for kind, want := range map[table.Kind]string{
		"": "category Yes|No||", table.Category: "category Yes|No||", table.Number: "number 1|0||",
	} {
		options := read.Options{Columns: map[string]read.ColumnOptions{"smokes": {Kind: kind}}}
		file, err := read.Table(t.Context(), source, options, nil)
		testkit.Check(t, err)
		if smokes := file.Columns[1]; cellsOf(smokes) != want || fmt.Sprint(smokes.FewLevels()) != "[No Yes]" {
			t.Errorf("as a %q it is %s", kind, cellsOf(smokes))
		}
		for at, want := range map[int]string{
			2: "number 151|152||", 4: "category Male|Female||", 7: "date 1970-01-02|1969-12-31||2024-02-29",
		} {
			if got := cellsOf(file.Columns[at]); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		}
		if file.Columns[0].Title() != "Âge, in years" || file.Account != "An SPSS file" {
			t.Errorf("%s: %s", file.Account, file.Columns[0].Title())
		}
	}
}

func TestOtherFilesAreNamedForWhatTheyAre(t *testing.T) {
	for name, cause := range map[string]string{"t.rds": "an R data file", "t.zip": "a zip archive"} {
		_, err := read.Table(t.Context(), format.FromBytes(name, []byte("PK\x03\x04junk")), read.Options{}, nil)
		testkit.Refuses(t, err, cause)
	}
	for _, text := range []string{"BMI,MZ\n1,2\n", "ID3,y\n1,2\n", "[a],b\n1,2\n", "<1,y\n1,2\n", "PAR1,y\n1,2\n"} {
		if got := testkit.Read(t, "t.xls", text); len(got.Columns) != 2 {
			t.Errorf("%q is read as %s", text, spelled(got.Table))
		}
	}
}

func TestAFileThatChangesWhileItIsReadIsRefused(t *testing.T) {
	path := testkit.File(t, "t.csv", "a,b\n1,2\n3,4\n")
	stream, err := read.OpenStream(t.Context(), format.FromFile(path), read.Options{}, nil, nil)
	testkit.Check(t, err)
	testkit.Check(t, os.WriteFile(path, []byte("a,b\n1,2\n30,40\n"), 0o600))
	testkit.Refuses(t, stream.Settle(t.Context(), nil), "t.csv changed while it was being read")
}

func TestALastRowOfSumsIsNoData(t *testing.T) {
	for last, want := range map[string]int{"All,10,100": 4, ",10,": 4, "All,10,99": 5} {
		if got := testkit.Table(t, "k,a,b\np,1,10\nq,2,20\nr,3,30\ns,4,40\n"+last).Rows; got != want {
			t.Errorf("with %s there are %d rows", last, got)
		}
	}
}
