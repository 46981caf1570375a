package apptest

import (
	"os"
	"strings"

	"logitlab/model/testkit"
)

// Towns is a table in which 10 of 40 in town A say yes, and 30 of 40 in town B.
// So the probabilities are 25% and 75%, and the odds ratio is 9.
var Towns = "town,answer\n" + strings.Repeat("A,yes\nA,no\nA,no\nA,no\nB,yes\nB,yes\nB,yes\nB,no\n", 10)

// OpenTable writes a file in a folder of its own, and opens it through the Open dialog.
func (u *User) OpenTable(name, text string) (path string) {
	u.t.Helper()
	path = testkit.File(u.t, name, text)
	u.Menu("Open…")
	u.Answer(path)
	return path
}

// Contents is the text of a file.
func (u *User) Contents(path string) string {
	u.t.Helper()
	text, err := os.ReadFile(path)
	testkit.Check(u.t, err)
	return string(text)
}
