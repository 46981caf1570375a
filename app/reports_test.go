package app_test

import (
	"archive/zip"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"logitlab/app/apptest"
	"logitlab/model/testkit"
)

func TestTheExportMenuStartsWithAWordReport(t *testing.T) {
	u := apptest.NewUser(t)
	folder := filepath.Dir(u.OpenTable("towns.csv", apptest.Towns))
	u.Click("Train", "Export", u.ExportItems()[0].Label, "Save")
	archive, err := zip.OpenReader(filepath.Join(folder, "towns-report.docx"))
	testkit.Check(t, err)
	document, err := fs.ReadFile(archive, "word/document.xml")
	testkit.Check(t, err)
	testkit.Check(t, archive.Close())
	// Expected value: 10 of 40 say yes in one town and 30 of 40 in the other, so the odds ratio is 9.
	if !strings.Contains(string(document), ">9.00 (") {
		t.Error("no cell holds the odds ratio")
	}
}
