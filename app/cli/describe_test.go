package cli_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"logitlab/model/testkit"
)

var doses = "town;dose;answer\n" +
	strings.Repeat("A;1,5;yes\nA;2;no\nA;3;no\nA;;no\nB;2;yes\nB;3;yes\nB;4;yes\nB;1;no\nC;1;no\n", 10)

// Expected value: without C, each class has a quarter in one town and three quarters in the other, so IV = ln 3.
func TestDescribeGivesJSON(t *testing.T) {
	var got struct {
		Rows    int
		Columns []struct {
			Name             string
			InformationValue float64 `json:"information_value"`
			Missing          int
		}
		Flow struct {
			Read int `json:"rows_read"`
			Used int `json:"rows_used"`
		}
	}
	out := run(t, "describe", testkit.File(t, "t.csv", doses), "--by", "Answer", "--where", "town!=C", "--json")
	testkit.Check(t, json.Unmarshal([]byte(out), &got))
	testkit.Near(t, "IV", got.Columns[0].InformationValue, math.Log(3), 1e-12)
	if got.Rows != 80 || got.Columns[1].Missing != 10 || got.Flow.Read != 90 || got.Flow.Used != 70 {
		t.Errorf("got %+v", got)
	}
}

func TestDescribePrintsItsTables(t *testing.T) {
	path := testkit.File(t, "t.csv", doses)
	holds(t, run(t, "describe", path, "--by", "answer", "--tests", "--average", "dose=median", "--unit", "dose=mg"),
		"Characteristics by answer", "dose (mg), median (IQR)", "Mann–Whitney",
		"strongest first", "by pattern", "In the file")
	holds(t, run(t, "describe", path, "--event", "dose>=3"), "Characteristics by dose at least 3", "answer, n (%)")
	alone := run(t, "describe", path, "--average", "median", "--features", "dose")
	holds(t, alone, "Overall (n = 90)", "2.0 (1.4–3.0)")
	if strings.Contains(alone, "Strength") || strings.Contains(alone, "town") {
		t.Errorf("with no target it prints %s", alone)
	}
}

func TestDescribeNamesWhatItCannotDo(t *testing.T) {
	path := testkit.File(t, "t.csv", doses)
	for cause, flags := range map[string][]string{
		"no column “age”":        {"--by", "age"},
		"no column “size”":       {"--average", "size=mean"},
		"must be mean or median": {"--average", "mode"},
		"no class “maybe”":       {"--by", "answer", "--positive", "maybe"},
		"cannot serve as counts": {"--weights", "town"},
	} {
		out, notices, status := try(t, append([]string{"describe", path}, flags...)...)
		if status == 0 || out != "" || !strings.Contains(notices, cause) {
			t.Errorf("%v gives %d: %s", flags, status, notices)
		}
	}
}
