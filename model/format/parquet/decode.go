package parquet

import (
	"bytes"
	"errors"
	"hash/crc32"
	"io"
	"math"
	"sync"

	spec "github.com/parquet-go/parquet-go/format"

	"logitlab/model/format"
	"logitlab/model/format/record"
)

var errPage = record.Damaged("a page of its values cannot be read")

// cells is a decoded page. A number that is not finite stands for a text, or for a missing value.
type cells struct {
	numbers []float64
	// texts is empty if there are none.
	texts []string
}

// spareCells holds those whose rows have all been passed on.
var spareCells = sync.Pool{New: func() any { return new(cells) }}

func newCells(count int) *cells {
	c := spareCells.Get().(*cells)
	c.numbers = record.Resized(c.numbers, count)
	c.texts = c.texts[:0]
	return c
}

func (c *cells) addTexts() {
	c.texts = record.Resized(c.texts, len(c.numbers))
	clear(c.texts)
}

// scratch is the memory that decoding needs along the way.
type scratch struct {
	packed   []byte
	unpacked []byte
	// present holds 1 for each cell that has a value, and 0 for the others.
	present []byte
	plain   []byte
	indices []int32
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// pageDecoder decodes one page.
type pageDecoder struct {
	*scratch
	*column
	page   *page
	budget *record.Budget
	cells  *cells
}

// decode reads a page. The dictionary is needed only if the page is encoded by one.
func (c *column) decode(file io.ReaderAt, p *page, dictionary *cells, budget *record.Budget) (_ *cells, err error) {
	defer recoverAsDamage(&err)
	d := pageDecoder{scratch: scratches.Get().(*scratch), column: c, page: p, budget: budget}
	defer scratches.Put(d.scratch)
	definitions, data, err := d.unpack(file)
	if err != nil {
		return nil, err
	}
	count := p.values
	if d.hasDefinitions() {
		if err := d.decodePresence(definitions); err != nil {
			return nil, err
		}
		count = bytes.Count(d.present, []byte{1})
	}
	// A dictionary's count is not bounded by the rows, but each of its values takes some room.
	if p.kind == spec.DictionaryPage && (count > format.MaxRows || count > len(data)+1) {
		return nil, errPage
	}
	d.cells = newCells(p.values)
	switch {
	case count == 0:
	case p.usesDictionary():
		err = d.lookUp(data, count, dictionary)
	case c.width > 0:
		err = d.decodeFixed(data, count)
	default:
		err = d.decodeVarying(data, count)
	}
	if err == nil && count < p.values {
		spread(d.cells.numbers, d.present, count, math.NaN())
		spread(d.cells.texts, d.present, count, "")
	}
	return d.cells, err
}

func (p *page) usesDictionary() bool {
	const firstVersionDictionary spec.Encoding = 2
	return p.encoding == firstVersionDictionary || p.encoding == spec.RLEDictionary
}

func (d *pageDecoder) hasDefinitions() bool { return d.optional && d.page.kind != spec.DictionaryPage }

// unpack returns the bytes that tell which cells have values, and those of the values.
func (d *pageDecoder) unpack(file io.ReaderAt) (definitions, data []byte, err error) {
	p := d.page
	d.packed = record.Resized(d.packed, p.packed)
	if err := record.ReadAt(file, d.packed, p.offset); err != nil {
		return nil, nil, err
	}
	if p.checksum != 0 && p.checksum != crc32.ChecksumIEEE(d.packed) {
		return nil, nil, record.Damaged("a page of its values does not match its checksum")
	}
	levelBytes := p.repetitionBytes + p.definitionBytes
	definitions = d.packed[p.repetitionBytes:levelBytes]
	data = d.packed[levelBytes:]
	if p.codec != spec.Uncompressed && len(data) > 0 {
		var whole bool
		d.unpacked, whole = codecs[p.codec](data, d.unpacked, p.unpacked-levelBytes)
		if !whole {
			return nil, nil, errPage
		}
		data = d.unpacked
	}
	switch {
	case p.kind != spec.DataPage || !d.optional:
		return definitions, data, nil
	case p.hasOldDefinitions:
		return nil, nil, errors.New("the Parquet file is in too old an encoding; save it again with a newer program")
	}
	return cutCounted(data)
}

// spread moves the first values to the cells that are present, and marks the others.
func spread[T any](values []T, present []byte, count int, missing T) {
	for i := len(values) - 1; i >= count; i-- {
		if present[i] == 1 {
			count--
			values[i] = values[count]
		} else {
			values[i] = missing
		}
	}
}

// set reads a stored value into a cell.
func (d *pageDecoder) set(i int, value []byte) {
	number, text := d.read(value)
	d.cells.numbers[i] = number
	if text == "" {
		return
	}
	if len(d.cells.texts) == 0 {
		d.cells.addTexts()
	}
	d.cells.texts[i] = text
}
