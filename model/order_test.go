package model_test

import (
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/testkit"
)

func TestAnOrderIsProposedOnlyWhereWordsOrCodesGiveOne(t *testing.T) {
	cases := map[string]string{
		"high|low|middle":                           "low|middle|high",
		"Severe|None|Mild|Moderate":                 "None|Mild|Moderate|Severe",
		"agree|strongly_agree|neutral|disagree":     "disagree|neutral|agree|strongly_agree",
		"very likely|unlikely|somewhat likely":      "unlikely|somewhat likely|very likely",
		"10|2|1":                                    "1|2|10",
		"3 - bad|1 - fine|2 - so-so":                "1 - fine|2 - so-so|3 - bad",
		"100+|20-99|5-19":                           "5-19|20-99|100+",
		"Stage IX|Stage IV|Stage V":                 "Stage IV|Stage V|Stage IX",
		"grade 10|grade 9|grade 11":                 "grade 9|grade 10|grade 11",
		"setosa|versicolor|virginica":               "",
		"low|medium|unknown":                        "",
		"low|middle|medium":                         "",
		"ward 1|bed 2|room 3":                       "",
		"2 weeks or so|1 year or so|3 days or less": "",
	}
	for classes, want := range cases {
		rows := strings.Repeat(strings.ReplaceAll(classes, "|", "\t1\n")+"\t2\n", 20)
		target := testkit.Table(t, "class\tx\n"+rows).Columns[0]
		if got := strings.Join(model.LikelyOrder(target), "|"); got != want {
			t.Errorf("%s: proposed %q, want %q", classes, got, want)
		}
	}
}
