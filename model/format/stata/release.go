package stata

import "fmt"

// release holds the sizes in bytes that differ between the releases of the format.
type release struct {
	// tagged tells that each part stands between tags, and that there may be strLs.
	tagged  bool
	unicode bool

	columnCount   int64
	rowCount      int64
	titleLength   int64
	typeCode      int64
	name          int64
	displayFormat int64
	label         int64
	// strLColumn is how many of the eight bytes in a strL's cell hold a column. The rest hold a row.
	strLColumn int
}

func releaseNumbered(number int) (release, error) {
	switch {
	case number < 113:
		return release{}, fmt.Errorf("the file is from Stata 7 or older (release %d); save it again in a newer Stata",
			number)
	case number == 116 || number > 121:
		return release{}, fmt.Errorf("release %d of Stata's format cannot be read; write the file with saveold", number)
	}
	r := release{columnCount: 2, rowCount: 4, typeCode: 1, name: 33, displayFormat: 12, label: 81}
	if number >= 114 {
		r.displayFormat = 49
	}
	if number >= 117 {
		r.tagged = true
		r.titleLength = 1
		r.typeCode = 2
		r.strLColumn = 4
	}
	if number >= 118 {
		r.unicode = true
		r.rowCount = 8
		r.titleLength = 2
		r.name = 129
		r.displayFormat = 57
		r.label = 321
		r.strLColumn = 2
	}
	if number == 119 || number == 121 {
		r.columnCount = 4
		r.strLColumn = 3
	}
	return r, nil
}

// storage is how a column's cells are stored.
type storage uint8

const (
	storedString storage = iota
	storedStrL
	storedByte
	storedInt
	storedLong
	storedFloat
	storedDouble
	// storedAlias refers to a column of another file, and takes no room in a record.
	storedAlias
)

var (
	widths = map[storage]int{storedStrL: 8, storedByte: 1, storedInt: 2, storedLong: 4, storedFloat: 4, storedDouble: 8}

	untaggedTypes = map[uint64]storage{
		251: storedByte, 252: storedInt, 253: storedLong, 254: storedFloat, 255: storedDouble,
	}
	taggedTypes = map[uint64]storage{
		32768: storedStrL, 65525: storedAlias,
		65526: storedDouble, 65527: storedFloat, 65528: storedLong, 65529: storedInt, 65530: storedByte,
	}
)

// fieldOf returns the field of a type's code, and whether there is such a type.
func (r release) fieldOf(code uint64) (field, bool) {
	types := untaggedTypes
	widestString := uint64(244)
	if r.tagged {
		types = taggedTypes
		widestString = 2045
	}
	if code >= 1 && code <= widestString {
		return field{storage: storedString, width: int(code)}, true
	}
	stored, known := types[code]
	return field{storage: stored, width: widths[stored]}, known
}
