package stata

import (
	"bytes"
	"context"
	"strconv"

	"logitlab/model/format"
	"logitlab/model/format/record"
)

// The marks of the byte order in an untagged file.
const (
	mostSignificantFirst  = 1
	leastSignificantFirst = 2
)

var errLayout = record.Damaged("its parts are not where Stata puts them")

// parser reads all of a file but its rows. It walks the parts in turn and does not rely on the file's map of them,
// so that a wrong count of rows is found.
type parser struct {
	*record.Reader
	*file
	// labelSets names the value labels of each column.
	labelSets []string
}

func (p *parser) parse(ctx context.Context, encoding string) error {
	rows, columns := p.header()
	p.order = p.Order
	if p.Err() != nil {
		return p.Err()
	}
	if err := record.CheckShape(rows, columns); err != nil {
		return err
	}
	p.charset = record.UTF8
	if !p.release.unicode {
		charset, err := record.CharsetNamed(encoding)
		if err != nil {
			return err
		}
		p.charset = charset
	}
	p.variables(columns)
	p.skipCharacteristics()
	p.skipData(int(rows))
	p.readStrLs(ctx)
	p.valueLabels()
	p.expect("</stata_dta>")
	return p.Err()
}

// expect passes over tags, in the releases that have them.
func (p *parser) expect(tags string) {
	if p.release.tagged && p.Holds(int64(len(tags))) && !p.Accept(tags) {
		p.Fail(errLayout)
	}
}

func (p *parser) header() (rows uint64, columns int) {
	if p.Accept(taggedStart) {
		return p.taggedHeader()
	}
	start := p.Bytes(4)
	if !recognises(start) {
		p.Fail(record.Damaged("it does not start as a Stata file does"))
		return 0, 0
	}
	p.setRelease(int(start[0]))
	p.Order.BigEndian = start[1] == mostSignificantFirst
	columns = int(p.Uint(p.release.columnCount))
	rows = p.Uint(p.release.rowCount)
	const titleAndTime = 81 + 18
	p.Skip(titleAndTime)
	return rows, columns
}

func (p *parser) taggedHeader() (rows uint64, columns int) {
	p.release.tagged = true
	p.expect("<header><release>")
	number, err := strconv.Atoi(string(p.Bytes(3)))
	if err != nil || number < 117 {
		p.Fail(errLayout)
	}
	p.setRelease(number)
	p.expect("</release><byteorder>")
	p.Order.BigEndian = p.Accept("MSF")
	if !p.Order.BigEndian {
		p.expect("LSF")
	}
	p.expect("</byteorder><K>")
	columns = int(p.Uint(p.release.columnCount))
	p.expect("</K><N>")
	rows = p.Uint(p.release.rowCount)
	p.expect("</N><label>")
	p.Skip(int64(p.Uint(p.release.titleLength)))
	p.expect("</label><timestamp>")
	p.Skip(int64(p.Uint(1)))
	p.expect("</timestamp></header><map>")
	p.Skip(14 * 8)
	p.expect("</map>")
	return rows, columns
}

func (p *parser) setRelease(number int) {
	found, err := releaseNumbered(number)
	p.Fail(err)
	p.release = found
}

func (p *parser) variables(columns int) {
	fields := p.types(columns)
	names := p.texts("varnames", columns, p.release.name)
	p.expect("<sortlist>")
	p.Skip(int64(columns+1) * p.release.columnCount)
	p.expect("</sortlist>")
	displayFormats := p.texts("formats", columns, p.release.displayFormat)
	labelSets := p.texts("value_label_names", columns, p.release.name)
	labels := p.texts("variable_labels", columns, p.release.label)

	var aliases []string
	for i, f := range fields {
		if f.storage == storedAlias {
			aliases = append(aliases, names[i])
			continue
		}
		if f.storage != storedString && f.storage != storedStrL {
			f.scale = scaleOf(displayFormats[i])
		}
		p.fields = append(p.fields, f)
		p.labelSets = append(p.labelSets, labelSets[i])
		variable := format.Variable{Name: names[i], Label: labels[i], Type: f.scale.cellType()}
		p.facts.Variables = append(p.facts.Variables, variable)
	}
	p.facts.Notes = record.LeftOut(aliases, "the values are in another file")
}

func (p *parser) types(columns int) []field {
	p.expect("<variable_types>")
	fields := make([]field, columns)
	for i := range fields {
		f, known := p.release.fieldOf(p.Uint(p.release.typeCode))
		if !known {
			p.Fail(record.Damaged("a column is of no type that Stata has"))
		}
		f.offset = p.block.Width
		p.block.Width += f.width
		fields[i] = f
	}
	p.expect("</variable_types>")
	return fields
}

// texts reads a part that holds a text of one width for each column.
func (p *parser) texts(tag string, columns int, width int64) []string {
	p.expect("<" + tag + ">")
	texts := make([]string, columns)
	for i := range texts {
		texts[i] = p.text(p.Bytes(width))
	}
	p.expect("</" + tag + ">")
	return texts
}

func (f *file) text(data []byte) string { return f.charset.Text(terminated(data)) }

// terminated returns the bytes before the first zero. Those after it are left over from Stata's memory.
func terminated(data []byte) []byte {
	if end := bytes.IndexByte(data, 0); end >= 0 {
		return data[:end]
	}
	return data
}

func (p *parser) skipCharacteristics() {
	if !p.release.tagged {
		for p.Uint(1) != 0 {
			p.Skip(p.Int32())
		}
		p.Skip(4)
		return
	}
	p.expect("<characteristics>")
	for p.Accept("<ch>") {
		p.Skip(p.Int32())
		p.expect("</ch>")
	}
	p.expect("</characteristics>")
}

func (p *parser) skipData(rows int) {
	if len(p.fields) == 0 {
		p.Fail(record.ErrNoColumns)
	}
	if p.block.Width > format.MaxRowBytes {
		p.Fail(record.ErrLongRow)
	}
	p.expect("<data>")
	p.block.Offset = p.Offset()
	p.block.Rows = rows
	p.block.Columns = len(p.fields)
	p.facts.MostRows = rows
	p.Skip(int64(rows) * int64(p.block.Width))
	p.expect("</data>")
}
