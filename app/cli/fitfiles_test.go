package cli_test

import (
	"os"
	"path/filepath"
	"testing"

	"logitlab/model/testkit"
)

func TestAReportTakesTheFormOfItsName(t *testing.T) {
	folder := t.TempDir()
	data := filepath.Join(folder, "trial.csv")
	testkit.Check(t, os.WriteFile(data, []byte("dose,ill\n1,0\n2,1\n3,0\n4,1\n5,0\n6,1\n"), 0o600))
	for name, mark := range map[string]string{"paper.docx": "word/document.xml", "page.html": "<!DOCTYPE html>"} {
		path := filepath.Join(folder, name)
		run(t, "fit", data, "--target", "ill", "--features", "dose", "--report", path)
		holds(t, contents(t, path), mark)
	}
}
