package stata

import (
	"context"

	"logitlab/model/format"
	"logitlab/model/format/record"
)

// strLKey is the cell in which a strL first stood. Any number of cells may refer to it.
type strLKey struct {
	column uint64
	row    uint64
}

// strL is a string of any length, stored after the rows. A long one stays in the file until a cell needs it.
type strL struct {
	text     string
	offset   int64
	length   int32
	isBinary bool
}

const (
	longestKeptStrL = 128
	binaryStrL      = 129
)

func (p *parser) readStrLs(ctx context.Context) {
	p.strLs = map[strLKey]strL{}
	var first strLKey
	p.expect("<strls>")
	for p.release.tagged && p.Accept("GSO") {
		var key strLKey
		key.column = p.Uint(4)
		key.row = p.Uint(p.release.rowCount)
		if len(p.strLs) == 0 {
			first = key
		}
		p.strLs[key] = p.readStrL()
		p.Fail(ctx.Err())
	}
	p.expect("</strls>")
	p.settleKeys(first)
}

// settleKeys allows for haven and pyreadstat, which split the keys of release 119 as in 118.
// The cell in which a strL first stood shows which way was taken, since it refers to itself.
func (p *parser) settleKeys(first strLKey) {
	isCell := first.column-1 < uint64(len(p.fields)) && first.row-1 < uint64(p.block.Rows)
	if p.release.strLColumn != 3 || !isCell {
		return
	}
	end := p.Offset()
	p.MoveTo(p.block.Offset + int64(first.row-1)*int64(p.block.Width) + int64(p.fields[first.column-1].offset))
	if cell := p.Bytes(8); cell != nil && p.keyIn(cell, 2) == first {
		p.release.strLColumn = 2
	}
	p.MoveTo(end)
}

func (f *file) keyIn(cell []byte, columnBytes int) strLKey {
	return strLKey{column: f.order.Uint(cell[:columnBytes]), row: f.order.Uint(cell[columnBytes:])}
}

func (p *parser) readStrL() strL {
	var s strL
	s.isBinary = p.Uint(1) == binaryStrL
	length := int64(p.Uint(4))
	// A text's length counts the zero that ends it.
	if p.Holds(length) && length > format.MaxCellBytes+1 {
		p.Fail(record.ErrLongCell)
	}
	s.offset = p.Offset()
	s.length = int32(length)
	if length <= longestKeptStrL {
		s.text = p.strLText(s, p.Bytes(length))
	} else {
		p.Skip(length)
	}
	return s
}

func (f *file) strLText(s strL, data []byte) string {
	if s.isBinary {
		return record.BlobText(data)
	}
	return f.text(data)
}

// strL returns the text that a cell refers to.
func (d *decoder) strL(cell []byte) (string, error) {
	key := d.keyIn(cell, d.release.strLColumn)
	if key == (strLKey{}) {
		return "", nil
	}
	s, found := d.strLs[key]
	if !found {
		return "", record.Damaged("a cell refers to a text that is not there")
	}
	if s.length <= longestKeptStrL {
		return s.text, nil
	}
	if err := d.budget.Spend(int(s.length)); err != nil {
		return "", err
	}
	data := make([]byte, s.length)
	if err := record.ReadAt(d.stored, data, s.offset); err != nil {
		return "", err
	}
	return d.strLText(s, data), nil
}
