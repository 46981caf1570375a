package export

import "strings"

// dialect holds all that differs between databases.
type dialect struct {
	// databases names those that the query is for.
	databases string
	// quote encloses a name, and escapes makes text safe between single quotation marks.
	quote                string
	escapes              *strings.Replacer
	textType, numberType string
	// stage stands between the name of a stage and its query.
	stage string
	// The rest are formats. trimStart takes text and the characters to take off, and typeOf a column.
	trimStart, typeOf string
	// mostColumns is the most that a stage may have.
	mostColumns int
}

// lineBreak stands for a line break in users' text until the layout is done. No table's text holds it.
const lineBreak = "\x00"

var standardSQL = dialect{
	databases:  "SQLite 3.35, PostgreSQL 12 and DuckDB 1.0, or later",
	quote:      `"`,
	escapes:    strings.NewReplacer("'", "''", "\n", lineBreak, lineBreak, ""),
	textType:   "VARCHAR",
	numberType: "DOUBLE PRECISION",
	// Planners would otherwise paste a stage's formulas into each later use, which grows without bound.
	stage:     "AS MATERIALIZED",
	trimStart: "LTRIM(%[1]s, %[2]s)",
	// The three share no function for a value's type. Comments nest in PostgreSQL and DuckDB
	// but not in SQLite, so each sees the name that it knows.
	typeOf:      "/* SQLite: /* */ typeof -- the others: */ pg_typeof\n(%s)",
	mostColumns: 1600,
}

var sparkSQL = dialect{
	databases:   "Spark",
	quote:       "`",
	escapes:     strings.NewReplacer(`\`, `\\`, "'", `\'`, "\n", `\n`, "${", `$\{`, lineBreak, ""),
	textType:    "STRING",
	numberType:  "DOUBLE",
	stage:       "AS",
	trimStart:   "TRIM(LEADING %[2]s FROM %[1]s)",
	typeOf:      "typeof(%s)",
	mostColumns: 10_000,
}

func (d *dialect) identifier(name string) string {
	escapes := strings.NewReplacer(d.quote, d.quote+d.quote, "\n", lineBreak, lineBreak, "")
	return d.quote + escapes.Replace(name) + d.quote
}
