package prepare_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"logitlab/model/prepare"
	"logitlab/model/testkit"
)

// madeUp writes a table from columns such as "age" for a measurement, or "sex=m/f" for classes. "=a/b" has no header.
func madeUp(columns string) string {
	random := rand.New(rand.NewPCG(1, 1))
	var header []string
	rows := make([][]string, 60)
	for column := range strings.SplitSeq(columns, ",") {
		name, classes, hasClasses := strings.Cut(column, "=")
		header = append(header, name)
		choices := strings.Split(classes, "/")
		for row := range rows {
			text := fmt.Sprintf("%.2f", random.NormFloat64())
			if hasClasses {
				text = choices[random.IntN(len(choices))]
			}
			rows[row] = append(rows[row], text)
		}
	}
	text := strings.Join(header, ",") + "\n"
	if header[0] == "" {
		text = ""
	}
	for _, row := range rows {
		text += strings.Join(row, ",") + "\n"
	}
	return text
}

func TestATargetIsSuggestedOnlyOnClearSigns(t *testing.T) {
	for columns, want := range map[string]string{
		"Category=a/b/c,age,sex=m/f":             "Category",
		"isFraud=0/1,amount,card=a/b,shop=c/d/e": "isFraud",
		"age,ASTHMA (Y/N)=0/1,mass,pets=0/1,bmi": "ASTHMA (Y/N)",
		"age,kind=benign/malignant,side=l/r,bmi": "kind",
		"a,tone=x/y/z,b":                         "tone",
		"a,side=l/r,sold=no/yes":                 "sold",
		"=dem/rep,=y/n,=y/n,=y/n,=y/n":           "column1",
		",=a/b,,=1/2/3":                          "column4",
		"a,side=l/r,b,gender=f/m":                "",
		"a,side=l/r,port=C/Q/S":                  "",
		"a,q1=0/1,q2=0/1,q3=0/1":                 "",
		"a,died=0/1,relapse=0/1,b":               "",
		"a,b":                                    "",
	} {
		if got := prepare.SuggestTarget(testkit.Read(t, "asthma_2024.csv", madeUp(columns)).Table); got != want {
			t.Errorf("among %s it suggests %q, want %q", columns, got, want)
		}
	}
}

func TestNumbersThatNameRowsAreNoFeatures(t *testing.T) {
	scattered := func(row int) int { return row * row * 7919 % 100_003 }
	for _, c := range []struct {
		name  string
		value func(row int) int
		want  string
	}{
		{"n", func(row int) int { return 1 + row + row/50 }, prepare.ReasonRowNumber},
		{"row.names", func(row int) int { return 500 + row }, prepare.ReasonRowNumber},
		{"area", func(row int) int { return 350010505000000 + scattered(row) }, prepare.ReasonID},
		{"storeID", func(row int) int { return row % 7 }, prepare.ReasonID},
		{"seen", func(row int) int { return 1_700_000_000 + scattered(row) }, ""},
		{"pay", func(row int) int { return 100_000 + scattered(row) }, ""},
		{"sales", func(row int) int { return 100_000_000 * (1 + row) }, ""},
		{"age", func(row int) int { return 1 + row/2 }, ""},
		{"dose", func(row int) int { return 2 * row }, ""},
	} {
		text := c.name + ",x,y\n"
		for row := range 120 {
			text += fmt.Sprintf("%d,%d,%d\n", c.value(row), row%5, row%2)
		}
		data := testkit.Table(t, text)
		if got := prepare.Unsuitable(data, data.Columns[0]); got != c.want {
			t.Errorf("%s is left out as %q, want %q", c.name, got, c.want)
		}
	}
}
