// Package export writes a model in other languages. The arithmetic is described once, in arithmetic.go,
// and each language says only how it spells the parts.
package export

import (
	"context"
	"embed"
	"fmt"
	"io"
	"strings"

	"logitlab/model/format"
	"logitlab/model/phrase"
	"logitlab/model/store"
)

// Format is a language to export to.
type Format string

// The formats.
const (
	Calculator Format = "calculator"
	SQL        Format = "sql"
	SparkSQL   Format = "spark-sql"
	Python     Format = "python"
	Workbook   Format = "workbook"
	R          Format = "r"
)

// Formats lists every format.
var Formats = []Format{Calculator, SQL, SparkSQL, Python, Workbook, R}

// Extension is the usual ending of a file in the format.
func (f Format) Extension() string {
	return extensions[f]
}

var extensions = map[Format]string{
	Calculator: ".html", SQL: ".sql", SparkSQL: ".sql", Python: ".py", Workbook: ".xlsx", R: ".R",
}

// Options holds what some formats need besides the model.
type Options struct {
	// Table names the table that SQL reads, data by default.
	Table string
	// Destination is the file being written, from which an R script finds its table. It may be empty.
	Destination string
	// Source is the training table, if the document's path does not lead to it.
	Source *format.Source
}

//go:embed templates
var templates embed.FS

func template(name string) string {
	text, _ := templates.ReadFile("templates/" + name) // embedded
	return string(text)
}

// Write writes a document's model in a format.
func Write(ctx context.Context, out io.Writer, language Format, d *store.Document, options Options) (err error) {
	var text string
	switch language {
	case Calculator:
		return writeCalculator(out, d)
	case Workbook:
		return writeWorkbook(out, d)
	case SQL:
		text = sqlQuery(d, options.Table, &standardSQL)
	case SparkSQL:
		text = sqlQuery(d, options.Table, &sparkSQL)
	case Python:
		text = pythonModule(d)
	case R:
		text, err = rScript(ctx, d, options)
	default:
		err = fmt.Errorf("there is no format %s", phrase.Quoted(string(language)))
	}
	if err == nil {
		_, err = io.WriteString(out, text)
	}
	return err
}

// remark makes users' text harmless inside a one-line comment of any of the languages.
func remark(text string) string {
	return strings.NewReplacer("\u2028", " ", "\u2029", " ", `\`, "/", "${", "{").Replace(phrase.Line(text, 100))
}

func mapped[T any](values []T, write func(T) string) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = write(value)
	}
	return texts
}
