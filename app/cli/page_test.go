package cli

import (
	"strings"
	"testing"

	"logitlab/model/sheet"
	"logitlab/model/testkit"
)

func TestATableShowsIndentsAndLinesUpItsFigures(t *testing.T) {
	table := sheet.NewTable("", "Feature", "Ratio")
	table.Add(sheet.Text("town"), sheet.Cell{})
	table.Add(sheet.Under("north"), sheet.Text("Reference"))
	table.Add(sheet.Under("south"), sheet.Composite("10.2 (9.0–11.5)", "10.2"))
	table.Add(sheet.Text("age"), sheet.Composite("1.5 (1.0–2.0)", "1.5"))
	var p page
	var text strings.Builder
	p.table(table)
	testkit.Check(t, p.print(&text))
	want := `
  Feature            Ratio
  town
    north        Reference
    south  10.2 (9.0–11.5)
  age       1.5 (1.0–2.0)
`
	if "\n"+text.String() != want {
		t.Errorf("it prints\n%s", text.String())
	}
}
