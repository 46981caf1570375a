package spss

import (
	"logitlab/model/format"
	"logitlab/model/format/record"
)

// A case is a run of elements. A number takes one, and a string as many as it needs.
const elementBytes = 8

// The kinds of compression.
const (
	uncompressed = iota
	bytecodeCompressed
	zlibCompressed
)

const unknownCases = -1

// The types of record in a dictionary.
const (
	variableRecord        = 2
	valueLabelsRecord     = 3
	labelledRecord        = 4
	documentRecord        = 6
	extensionRecord       = 7
	endOfDictionaryRecord = 999
)

// The subtypes of extension that are read.
const (
	machineIntegers   = 3
	machineFloats     = 4
	longNames         = 13
	veryLongStrings   = 14
	longCaseCount     = 16
	encodingName      = 20
	longStringLabels  = 21
	longStringMissing = 22
)

var errDictionary = record.Damaged("its list of variables cannot be read")

type header struct {
	compression int64
	// weight is the element of the variable that weights the cases, counted from 1, or 0.
	weight int64
	cases  int64
	// bias is what a compressed whole number's code exceeds it by.
	bias float64
}

// dictionary is the part of a file before its cases. Its texts are still bytes, as their encoding comes last.
type dictionary struct {
	*record.Reader
	header    header
	variables []*variable
	// startingAt finds a variable by its first element, counted from 1.
	startingAt map[int64]*variable
	elements   int
	// continuations counts the records that the last string is still owed.
	continuations int
	extensions    map[int64][]byte
}

type variable struct {
	name  []byte
	label []byte
	// element is its first, counted from 0.
	element int
	// width is 0 for a number.
	width       int
	printFormat int64
	missing     [][]byte
	// missingRange holds two elements, or is nil.
	missingRange []byte
	labels       *labelSet
}

// labelSet is a list of value labels, which variables may share.
type labelSet struct {
	values [][]byte
	names  [][]byte
}

// readDictionary leaves the reader at the cases, or with an error.
func readDictionary(r *record.Reader) *dictionary {
	d := &dictionary{Reader: r, startingAt: map[int64]*variable{}, extensions: map[int64][]byte{}}
	d.readHeader()
	for r.Err() == nil {
		switch r.Int32() {
		case variableRecord:
			d.readVariable()
		case valueLabelsRecord:
			d.readValueLabels()
		case documentRecord:
			const lineBytes = 80
			r.Skip(r.Int32() * lineBytes)
		case extensionRecord:
			d.readExtension()
		case endOfDictionaryRecord:
			r.Skip(4)
			d.finish()
			return d
		default:
			r.Fail(errDictionary)
		}
	}
	return d
}

func (d *dictionary) readHeader() {
	const signatureAndProduct = 4 + 60
	d.Skip(signatureAndProduct)
	// The layout's code is 2 or 3, which shows the order of the bytes.
	layout := d.Uint(4)
	d.Order.BigEndian = layout > 0xff
	// Some programs write a wrong number of elements here.
	d.Skip(4)
	d.header.compression = d.Int32()
	d.header.weight = d.Int32()
	d.header.cases = d.Int32()
	d.header.bias = d.Float64()
	const dateTimeAndTitle = 9 + 8 + 64 + 3
	d.Skip(dateTimeAndTitle)
	if d.header.compression < uncompressed || d.header.compression > zlibCompressed {
		d.Fail(record.Damaged("it names no compression that SPSS has"))
	}
}

func (d *dictionary) readVariable() {
	v := &variable{element: d.elements}
	v.width = int(d.Int32())
	hasLabel := d.Int32() != 0
	missingCount := d.Int32()
	v.printFormat = d.Int32() >> 16 & 0xff
	d.Skip(4)
	v.name = record.Unpadded(d.Bytes(8))
	if hasLabel {
		length := d.Int32()
		v.label = d.Bytes(length)
		d.Skip(padding(length, 4))
	}
	d.readMissing(v, missingCount)

	d.elements++
	const continuation = -1
	switch {
	case d.elements*elementBytes > format.MaxRowBytes:
		d.Fail(record.ErrLongRow)
	case v.width == continuation && d.continuations > 0:
		d.continuations--
	case v.width < 0 || v.width > segmentWidth || d.continuations > 0:
		d.Fail(errDictionary)
	default:
		d.continuations = max(v.width-1, 0) / elementBytes
		d.variables = append(d.variables, v)
		d.startingAt[int64(d.elements)] = v
	}
}

// readMissing reads up to three values. A count of -2 stands for a range, and -3 for a range and a value.
func (d *dictionary) readMissing(v *variable, count int64) {
	if count < -3 || count == -1 || count > 3 {
		d.Fail(errDictionary)
		return
	}
	if count < 0 {
		v.missingRange = d.Bytes(2 * elementBytes)
		count = -count - 2
	}
	for range count {
		v.missing = append(v.missing, d.Bytes(elementBytes))
	}
}

// padding is what rounds a length up to a multiple.
func padding(length, multiple int64) int64 { return (multiple - length%multiple) % multiple }

func (d *dictionary) readValueLabels() {
	set := &labelSet{}
	for count := d.Int32(); count > 0 && d.Err() == nil; count-- {
		set.values = append(set.values, d.Bytes(elementBytes))
		length := int64(d.Uint(1))
		set.names = append(set.names, d.Bytes(length))
		d.Skip(padding(1+length, elementBytes))
	}
	if d.Int32() != labelledRecord {
		d.Fail(errDictionary)
	}
	for count := d.Int32(); count > 0 && d.Err() == nil; count-- {
		v, found := d.startingAt[d.Int32()]
		if !found {
			d.Fail(record.Damaged("it has value labels for a variable that is not there"))
			return
		}
		v.labels = set
	}
}

func (d *dictionary) readExtension() {
	subtype := d.Int32()
	size := d.Int32()
	length := size * d.Int32()
	switch subtype {
	case machineIntegers, machineFloats, longNames, veryLongStrings, longCaseCount, encodingName:
		d.extensions[subtype] = d.Bytes(length)
	case longStringLabels, longStringMissing:
		// Some programs write one of these for each variable.
		d.extensions[subtype] = append(d.extensions[subtype], d.Bytes(length)...)
	default:
		d.Skip(length)
	}
}

// finish applies the extensions, which may come in any order.
func (d *dictionary) finish() {
	if d.continuations > 0 || len(d.variables) == 0 {
		d.Fail(errDictionary)
	}
	if count := d.extensions[longCaseCount]; d.header.cases < 0 && len(count) == 16 {
		d.header.cases = int64(d.Order.Uint64(count[8:]))
	}
	// A program that cannot go back to fill in the count leaves it at -1 or 0.
	if d.header.cases <= 0 {
		d.header.cases = unknownCases
	}
	d.joinSegments()
	named := d.applyLongNames()
	d.applyLongStringLabels(named)
	d.applyLongStringMissing(named)
}
