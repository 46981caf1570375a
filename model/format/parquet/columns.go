package parquet

import (
	"io"
	"regexp"
	"slices"

	spec "github.com/parquet-go/parquet-go/format"

	"logitlab/model/format"
	"logitlab/model/format/record"
)

// column is a flat column that is read.
type column struct {
	name string
	// leaf is its place among the chunks of a group of rows.
	leaf     int
	physical spec.Type
	// width is the bytes of a value, or 0 if they vary.
	width    int
	optional bool
	arrow    arrowField
	meaning
	pages []*page
}

// pandas stores the labels of a table's rows under such names, if they have no name of their own.
var pandasIndex = regexp.MustCompile(`^__index_level_\d+__$`)

var physicalWidths = map[spec.Type]int{
	spec.Boolean: 1, spec.Int32: 4, spec.Int64: 8, spec.Int96: 12, spec.Float: 4, spec.Double: 8,
}

// chooseColumns keeps the columns that hold one plain value to a row, and counts the leaves of them all.
func (f *file) chooseColumns(footer *spec.FileMetaData) (leaves int, err error) {
	arrow := arrowFields(footer.KeyValueMetadata)
	var nested, foreign, zoned []string
	for rest := footer.Schema[1:]; len(rest) > 0; {
		element := &rest[0]
		elements, ownLeaves := subtree(rest)
		c, readable := newColumn(element, leaves, arrow[element.Name])
		switch {
		case pandasIndex.MatchString(element.Name):
		case !isLeaf(element) || element.RepetitionType.V == spec.Repeated:
			nested = append(nested, c.name)
		case !readable:
			foreign = append(foreign, c.name)
		default:
			f.columns = append(f.columns, c)
			if c.arrow.isZoned {
				zoned = append(zoned, c.name)
			}
		}
		leaves += ownLeaves
		rest = rest[elements:]
	}
	f.facts.Notes = slices.Concat(
		record.LeftOut(nested, "each cell holds a list or several fields"),
		record.LeftOut(foreign, "the cells are not numbers, dates or text"))
	if len(zoned) > 0 {
		f.facts.Notes = append(f.facts.Notes, "Times are in UTC, not local time, in "+record.ListNames(zoned)+".")
	}
	if len(f.columns) == 0 && leaves > 0 {
		return 0, errNoPlainColumns
	}
	if footer.NumRows < 0 {
		return 0, errMetadata
	}
	return leaves, record.CheckShape(uint64(footer.NumRows), len(f.columns))
}

func isLeaf(element *spec.SchemaElement) bool {
	return element.Type.Valid && element.NumChildren.V <= 0
}

// subtree counts the elements and leaves of the first column in a schema, which lists a tree depth first.
func subtree(schema []spec.SchemaElement) (elements, leaves int) {
	for owed := 1; owed > 0 && elements < len(schema); elements++ {
		element := &schema[elements]
		owed += max(int(element.NumChildren.V), 0) - 1
		if isLeaf(element) {
			leaves++
		}
	}
	return elements, leaves
}

func newColumn(element *spec.SchemaElement, leaf int, arrow arrowField) (c *column, readable bool) {
	c = &column{
		name:     record.UTF8.Text([]byte(element.Name)),
		leaf:     leaf,
		physical: element.Type.V,
		width:    physicalWidths[element.Type.V],
		optional: element.RepetitionType.V == spec.Optional,
		arrow:    arrow,
	}
	if c.physical == spec.FixedLenByteArray {
		c.width = int(element.TypeLength.V)
	}
	c.meaning = c.meaningOf(logicalType(element))
	hasWidth := c.width > 0 || c.physical == spec.ByteArray
	return c, hasWidth && c.read != nil
}

// levels gives the order of an ordered category of texts, which Arrow's writers keep in the first dictionary.
func (c *column) levels(file io.ReaderAt) ([]format.Level, error) {
	hasDictionary := len(c.pages) > 0 && c.pages[0].dictionary != nil
	if !c.arrow.isOrdered || c.cellType != format.Text || !hasDictionary {
		return nil, nil
	}
	dictionary, err := c.decode(file, c.pages[0].dictionary, nil, new(record.Budget))
	if err != nil {
		return nil, err
	}
	var levels []format.Level
	for _, text := range dictionary.texts {
		if text != "" {
			levels = append(levels, format.Level{Value: text, Name: text})
		}
	}
	return levels, nil
}
