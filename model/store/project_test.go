package store_test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/store"
	"logitlab/model/study"
	"logitlab/model/testkit"
)

func documentOf(t *testing.T, name string, features ...string) *store.Document {
	file := testkit.Read(t, "t.csv", testkit.MadeUp(1, 200, 2, 1))
	settings := store.Settings{Spec: model.Spec{Target: "y", Features: features}, Cutoff: 0.4}
	d := store.NewDocument("Logitlab", store.LinkTo(file), settings, testkit.Study(t, file.Table, settings.Spec))
	d.Name = name
	return d
}

func threeModels(t *testing.T) *store.Project {
	return store.NewProject(documentOf(t, "", "x1")).
		With(documentOf(t, "Main", "x1", "x2")).
		With(documentOf(t, "", "x1", "x2", "group"))
}

func comparison(p *store.Project) string {
	var tried []study.Tried
	for _, d := range p.Models {
		tried = append(tried, d.Record())
	}
	return fmt.Sprint(study.ComparisonTable(tried, 1).Rows)
}

func TestEveryModelComesBackWithItsResultsAndCosts(t *testing.T) {
	want, path := threeModels(t), filepath.Join(t.TempDir(), "m.logit")
	want.Goal = assess.Goal{Aim: assess.LeastCost, Miss: 5, FalseAlarm: 1}
	testkit.Check(t, want.Save(path))
	got, err := store.Load(path)
	testkit.Check(t, err)
	for i, d := range want.Models {
		if back := got.Models[i]; !reflect.DeepEqual(back.History, d.History) || len(d.History.Costs) < 2 {
			t.Errorf("model %d has the history %+v, want %+v", d.Number, back.History, d.History)
		}
	}
	table := comparison(got)
	if table != comparison(want) || !strings.Contains(table, "Main") || !strings.Contains(table, "likelihood ratio") {
		t.Errorf("the models compare as %s", table)
	}
	if got.Current != 3 || got.Goal != want.Goal {
		t.Errorf("model %d is current, with the goal %+v", got.Current, got.Goal)
	}
}

func TestModelsAreFoundByNameOrNumber(t *testing.T) {
	p := threeModels(t)
	for name, want := range map[string]int{"": 3, "1": 1, " main": 2} {
		if d, err := p.Find(name); err != nil || d.Number != want {
			t.Errorf("%q does not find model %d: %v", name, want, err)
		}
	}
	_, err := p.Find("4")
	testkit.Refuses(t, err, "the models are 1, 2 (Main) and 3")
	_, err = new(store.Project).Find("")
	testkit.Refuses(t, err, "no trained model")
	testkit.Refuses(t, p.CheckName(1, "MAIN"), "model 2 is called")
	testkit.Refuses(t, p.CheckName(1, "7"), "needs a word")
	testkit.Check(t, p.CheckName(2, "Main"))
	testkit.Check(t, p.CheckName(1, ""))
}

func TestAModelTakesThePlaceOfItsNamesakeOrTwin(t *testing.T) {
	for want, d := range map[string]*store.Document{
		"2 of 3": documentOf(t, "main", "x2"),
		"1 of 3": documentOf(t, "", "x1"),
		"4 of 4": documentOf(t, "", "x1", "x2"),
	} {
		if p := threeModels(t).With(d); fmt.Sprint(p.Current, " of ", len(p.Models)) != want {
			t.Errorf("%q on %s became model %d of %d", d.Name, d.Spec.Features, p.Current, len(p.Models))
		}
	}
}

func TestOnlyTheModelsOfATableMoveWithIt(t *testing.T) {
	p := threeModels(t)
	link := &store.TableLink{Path: "moved.csv", Checksum: p.Table.Checksum}
	p.Models[0].Table = &store.TableLink{Path: "other.csv", Checksum: "another"}
	if got := strings.Join(p.MovedTo(link).Sources(), ""); got != "moved.csvother.csvmoved.csvmoved.csv" {
		t.Errorf("the sources are %s", got)
	}
}

func TestADamagedProjectIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "m.logit")
	testkit.Check(t, threeModels(t).Save(path))
	for _, c := range []struct{ was, is, cause string }{
		{`"number": 2`, `"number": 1`, "does not identify one model"},
		{`"current": 3`, `"current": 9`, "not among its models"},
		{`"costs": [`, `"costs": [ 1,`, "the costs do not match"},
		{`"results"`, `"other"`, "results are missing"},
		{`"cutoff": 0.4`, `"cutoff": 4`, "the cut-off"},
		{`"cutoff": 0.4`, `"cutoff": 0.4, "cutoff_goal": {"aim": "costs"}`, "the cost of a miss"},
		{`"version": 3`, `"version": 0`, "version are missing"},
	} {
		_, err := store.Parse([]byte(strings.ReplaceAll(string(contents(t, path)), c.was, c.is)))
		testkit.Refuses(t, err, c.cause)
	}
}
