package format_test

import (
	"io"
	"path/filepath"
	"testing"

	"logitlab/model/format"
	"logitlab/model/testkit"
)

func TestATypedCellIsSpeltSoThatItReadsBack(t *testing.T) {
	for want, value := range map[string]format.Value{
		"0.25":                {Type: format.Number, Number: 0.25},
		"29.6%":               {Type: format.Percent, Number: 29.6},
		"1970-01-02 06:00:00": {Type: format.Date, Number: 1.25},
		"1:30:00":             {Type: format.Duration, Number: 90},
		"TRUE":                {Type: format.Truth, Number: 1},
		"FALSE":               {Type: format.Truth},
	} {
		row := format.Row{Texts: []string{"", "word"}, Values: []format.Value{value, {}}}
		kept := row.Clone()
		row.Spell()
		if row.Texts[0] != want || kept.Text(0) != want || value.Type.Parse(want) != value {
			t.Errorf("%+v is spelt %s", value, row.Texts[0])
		}
		if kept.FirstFilled() != 1 || row.Text(1) != "word" || row.Text(2) != "" {
			t.Errorf("the other cells of %+v changed", kept)
		}
	}
}

func TestTheUsualWidthIgnoresTitlesAndComments(t *testing.T) {
	rows := []format.Row{
		{Texts: []string{"Title"}}, {Texts: []string{"# a", "b"}},
		{Texts: []string{"// c", "d"}}, {Texts: []string{"## e", "f"}},
		{Texts: []string{"#", "x", "y"}}, {Texts: []string{"1", "2", "3"}}, {Texts: []string{"1", "2", "3", "4"}},
	}
	if width, count := format.UsualWidth(rows); width != 3 || count != 2 {
		t.Errorf("got %d rows of %d", count, width)
	}
}

func TestTheLimitsAreHeldExactly(t *testing.T) {
	testkit.Check(t, format.CheckShape(format.MaxRows, 5))
	testkit.Check(t, format.CheckShape(1, format.MaxColumns))
	testkit.Refuses(t, format.CheckShape(1, format.MaxColumns+1), "limit of 20,000")
	testkit.Refuses(t, format.CheckShape(format.MaxRows+1, 1), "limit of 100,000,000 rows")
	testkit.Refuses(t, format.CheckShape(format.MaxRows, 6), "limit of 500,000,000 cells")
}

// Expected value: the check value of CRC-32C, from RFC 3720.
func TestSourcesGiveTheirBytes(t *testing.T) {
	path := testkit.File(t, "digits.txt", "123456789")
	sources := []*format.Source{format.FromFile(path), format.FromBytes("digits.txt", []byte("123456789"))}
	for _, source := range sources {
		stored, err := source.Open()
		testkit.Check(t, err)
		var checksum format.Checksum
		_, err = io.Copy(&checksum, stored)
		testkit.Check(t, err)
		testkit.Check(t, stored.Close())
		if checksum.String() != "crc32c:e3069283:9" || source.Name != "digits.txt" {
			t.Errorf("%s has the checksum %s", source.Name, &checksum)
		}
	}
	_, err := format.FromFile(path + "x").Open()
	testkit.Refuses(t, err, "there is no file")
	_, err = format.FromFile(filepath.Dir(path)).Open()
	testkit.Refuses(t, err, "is a folder")
}

func TestSeparatorsAndTheirCharacters(t *testing.T) {
	for _, separator := range format.Separators {
		if got := format.SeparatorOf(separator.Byte()); got != separator {
			t.Errorf("%s gives %s", separator, got)
		}
	}
	if format.SeparatorOf(':') != "" || format.Separator("").Byte() != ',' || format.Pipe.Byte() != '|' {
		t.Error("a character is mistaken")
	}
}

func TestAPartOfTheProgress(t *testing.T) {
	var got float64
	format.Progress(func(share float64) { got = share }).Part(0.5, 0.75)(0.5)
	testkit.Near(t, "the share", got, 0.625, 0)
}
