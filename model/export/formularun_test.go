//go:build exports

package export_test

import (
	"fmt"
	"strings"
	"testing"

	"logitlab/model/export"
	"logitlab/model/testkit"
)

func TestFormulasInSQL(t *testing.T) {
	eachFormula(t, func(t *testing.T, e exported) { e.agreesInSQL(t) })
}

func TestFormulasInPython(t *testing.T) {
	eachFormula(t, func(t *testing.T, e exported) { e.agreesInPython(t) })
}

func TestFormulasInLibreOffice(t *testing.T) {
	eachFormula(t, func(t *testing.T, e exported) { e.agreesInLibreOffice(t) })
}

func TestFormulasInChromium(t *testing.T) {
	eachFormula(t, func(t *testing.T, e exported) { e.agreesInChromium(t) })
}

// The script itself stops unless R gives each formula's column the same values.
func TestFormulasInR(t *testing.T) {
	const printing = `cat("\n--\n", sprintf("%.17g", tail(probability, 1)))`
	eachFormula(t, func(t *testing.T, e exported) {
		script := testkit.File(t, "fit.R", e.text(t, export.R)+printing)
		_, printed, _ := strings.Cut(run(t, "", "Rscript", script), "\n--\n")
		last := len(e.probability) - 1
		for e.prediction[last] == "" {
			last--
		}
		testkit.Near(t, fmt.Sprint("row ", last+1), number(strings.TrimSpace(printed)), e.probability[last], 1e-9)
	})
}
