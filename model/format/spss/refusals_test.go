package spss_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"logitlab/model/format"
	"logitlab/model/format/formattest"
	"logitlab/model/format/spss"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func TestRefusesOtherKindsOfSPSSFileByName(t *testing.T) {
	for cause, start := range map[string]string{
		"encrypted": "\x1c\x00\x00\x00\x00\x00\x00\x00ENCRYPTEDSAV\x15\x00\x00\x00",
		"portable":  strings.Repeat("@", 40) + "ASCII SPSS PORT FILE",
		"EBCDIC":    "\x5b\xc6\xd3\xf2",
	} {
		if !spss.Format.Recognises([]byte(start)) {
			t.Errorf("a file that is %s is not recognised", cause)
		}
		formattest.Refuses(t, spss.Format, []byte(start), cause)
	}
	if spss.Format.Recognises([]byte("$,FL2\n1,2\n")) {
		t.Error("a text is taken for an SPSS file")
	}
}

func twoCases(compression, stated int) *sav {
	s := &sav{compression: compression, cases: stated, blockBytes: 16}
	return s.number("A").number("B").holding(1.0, 0.5, 2.0, 1.5)
}

func TestRefusesAWrongNumberOfCases(t *testing.T) {
	for compression := range 3 {
		formattest.Refuses(t, spss.Format, twoCases(compression, 3).bytes(), "damaged: it ends too soon")
		formattest.Refuses(t, spss.Format, twoCases(compression, 1).bytes(), "damaged: it has more cases")
		ragged := twoCases(compression, -1).holding(1.0, 0.5, 2.0)
		formattest.Refuses(t, spss.Format, ragged.bytes(), "damaged: it ends too soon")

		forged := twoCases(compression, 50_000_000)
		longForged := twoCases(compression, -1).extension(16, 8, int64(1), int64(math.MaxInt64))
		for _, s := range []*sav{forged, longForged} {
			_, err := spss.Format.Open(t.Context(), format.FromBytes("table", s.bytes()), format.Choices{}, nil)
			if err == nil {
				t.Error("a file opens with more rows than it could hold")
			}
		}
	}
}

func TestRefusesADamagedDictionary(t *testing.T) {
	const huge = math.MaxInt32
	for name, s := range map[string]*sav{
		"no variables":        new(sav),
		"compression":         (&sav{compression: 3}).number("A"),
		"type of record":      new(sav).number("A").add(5),
		"stray continuation":  new(sav).add(2, -1, 0, 0, 0, 0, "        "),
		"no continuation":     new(sav).add(2, 9, 0, 0, 0, 0, "A       "),
		"count of missing":    new(sav).add(2, 0, 0, 4, 0, 0, "A       "),
		"length of label":     new(sav).add(2, 0, 1, 0, 0, 0, "A       ", huge),
		"count of labels":     new(sav).number("A").add(3, huge),
		"labelled variable":   new(sav).number("A").add(3, 0, 4, 1, 2),
		"size of extension":   new(sav).number("A").add(7, 13, huge, huge),
		"too few segments":    new(sav).text("A", 255).extension(14, 1, "A=00300\x00\t"),
		"too narrow segments": new(sav).text("A", 255).text("B", 8).extension(14, 1, "A=00300\x00\t"),
		"long string labels":  new(sav).text("A", 9).extension(21, 1, 1, "A", 9, huge),
		"long string missing": new(sav).text("A", 9).extension(22, 1, 1, "B", "\x01", 8, "none    "),
	} {
		t.Run(name, func(t *testing.T) { formattest.Refuses(t, spss.Format, s.bytes(), "damaged") })
	}
	formattest.Refuses(t, spss.Format, new(sav).number("A").extension(20, 1, "Klingon").bytes(), "“Klingon”")
}

func TestRefusesDamagedBlocksOfZlib(t *testing.T) {
	data := formattest.Fixture(t, "long.zsav")
	formattest.Refuses(t, spss.Format, formattest.Patched(data, len(data)/2, "\x55\x55"), "damaged")
	// The last block's unpacked size, as more than it holds and as more than it could.
	for _, size := range []string{"\x00\x00\x20\x00", "\xff\xff\xff\x7f"} {
		formattest.Refuses(t, spss.Format, formattest.Patched(data, len(data)-8, size), "damaged")
	}
}

func TestHoldsTheLimits(t *testing.T) {
	wide := new(sav)
	for i := range format.MaxColumns + 1 {
		wide.number(fmt.Sprint("V", i))
	}
	formattest.Refuses(t, spss.Format, wide.bytes(), "20,001 columns")

	// Blocks that each say that they unpack to 64 MB.
	const blocks, packed = 129, 65_536
	s := new(sav).number("A")
	start := formattest.Patched(s.bytes(), 72, "\x02")
	index := s.pack(int64(-100), int64(0), 64<<20, blocks)
	for range blocks {
		index = append(index, s.pack(int64(0), int64(0), 64<<20, packed)...)
	}
	bomb := s.pack(string(start), int64(len(start)), int64(len(start)+24+blocks*packed), int64(len(index)),
		strings.Repeat("\x00", blocks*packed), string(index))
	formattest.Refuses(t, spss.Format, bomb, "limit of 8 GB")
}
