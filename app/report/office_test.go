//go:build exports

package report_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"logitlab/model/testkit"
)

// reopened returns a Word file as LibreOffice understands it, in flat OpenDocument XML.
func reopened(t *testing.T, file []byte) string {
	folder := t.TempDir()
	path := filepath.Join(folder, "paper.docx")
	testkit.Check(t, os.WriteFile(path, file, 0o600))
	profile := "-env:UserInstallation=file://" + filepath.ToSlash(filepath.Join(folder, "profile"))
	convert := exec.CommandContext(t.Context(), "soffice", profile, "--convert-to", "fodt", "--outdir", folder, path)
	said, err := convert.CombinedOutput()
	testkit.Check(t, err)
	converted, err := os.ReadFile(filepath.Join(folder, "paper.fodt"))
	if err != nil {
		t.Fatalf("LibreOffice Writer could not open it: %s", said)
	}
	return string(converted)
}

func TestLibreOfficeFindsRealHeadingsTablesAndFigures(t *testing.T) {
	paper := sample(t)
	paper.Title = "年齢 <b> & \x00\uffff גיל האם"
	var file bytes.Buffer
	testkit.Check(t, paper.WriteWord(t.Context(), &file))
	_, body, _ := strings.Cut(reopened(t, file.Bytes()), "<office:body>")
	holdsInOrder(t, body, "年齢 &lt;b&gt; &amp;", "גיל האם", `text:outline-level="1"`, "Summary",
		"<text:list", "An item.",
		`text:name="Table"`, "<table:table ", "<table:table-header-rows>", "Events/N", "</table:table-header-rows>",
		"9 (0.4–220)", "<draw:image", "<svg:desc>A forest.", `text:name="Figure"`)
}
