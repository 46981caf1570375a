package spss

import (
	"bytes"
	"strconv"

	"logitlab/model/format/record"
)

// A very long string is stored as several variables. Each but the last is segmentWidth wide, and takes
// segmentBytes of a case. There is one for every segmentShare bytes of the whole, so the last may be unused.
const (
	segmentWidth = 255
	segmentBytes = 256
	segmentShare = 252
)

// pairs reads an extension of the form "KEY=value", with tabs between. A key may be repeated,
// as names are cut to eight bytes.
func (d *dictionary) pairs(subtype int64) map[string][][]byte {
	values := map[string][][]byte{}
	for pair := range bytes.SplitSeq(d.extensions[subtype], []byte("\t")) {
		key, value, found := bytes.Cut(pair, []byte("="))
		if found {
			values[folded(key)] = append(values[folded(key)], record.Unpadded(value))
		}
	}
	return values
}

// folded is the key of a name in any case. Only ASCII is changed, since the encoding is not yet known.
func folded(name []byte) string {
	key := bytes.Clone(record.Unpadded(name))
	for i, b := range key {
		if b >= 'a' && b <= 'z' {
			key[i] = b - 'a' + 'A'
		}
	}
	return string(key)
}

// take removes and returns the first value for a name, or nil.
func take(pairs map[string][][]byte, name []byte) []byte {
	key := folded(name)
	values := pairs[key]
	if len(values) == 0 {
		return nil
	}
	pairs[key] = values[1:]
	return values[0]
}

// joinSegments makes one variable of each very long string.
func (d *dictionary) joinSegments() {
	widths := d.pairs(veryLongStrings)
	var joined []*variable
	for rest := d.variables; len(rest) > 0; {
		v := rest[0]
		segments := 1
		if stated := take(widths, v.name); stated != nil {
			width, err := strconv.ParseUint(string(stated), 10, 16)
			segments = (int(width) + segmentShare - 1) / segmentShare
			if err != nil || segments > len(rest) || !holdString(rest[:segments], int(width)) {
				d.Fail(record.Damaged("the parts of a long text do not add up"))
				return
			}
			v.width = int(width)
		}
		joined = append(joined, v)
		rest = rest[segments:]
	}
	d.variables = joined
}

// holdString reports whether some variables can be the segments of a string of a width.
func holdString(segments []*variable, width int) bool {
	room := 0
	for i, segment := range segments {
		isLast := i == len(segments)-1
		isFull := segment.width > segmentBytes-elementBytes
		if segment.width == 0 || !isLast && !isFull {
			return false
		}
		room += segment.width + int(padding(int64(segment.width), elementBytes))
		room = min(room, (i+1)*segmentWidth)
	}
	return width > 0 && width <= room
}

// applyLongNames returns the variables by their folded names, both long and short.
func (d *dictionary) applyLongNames() map[string]*variable {
	names := d.pairs(longNames)
	named := map[string]*variable{}
	for _, v := range d.variables {
		named[folded(v.name)] = v
	}
	for _, v := range d.variables {
		if name := take(names, v.name); len(name) > 0 {
			v.name = name
		}
		named[folded(v.name)] = v
	}
	return named
}

// counted reads bytes that follow their number.
func counted(r *record.Reader) []byte { return r.Bytes(r.Int32()) }

func (d *dictionary) applyLongStringLabels(named map[string]*variable) {
	r := d.Within(d.extensions[longStringLabels])
	for r.More() {
		v := named[folded(counted(r))]
		// The variable's width is known already.
		r.Skip(4)
		set := &labelSet{}
		for count := r.Int32(); count > 0 && r.Err() == nil; count-- {
			set.values = append(set.values, counted(r))
			set.names = append(set.names, counted(r))
		}
		if v == nil || v.width == 0 {
			r.Fail(errDictionary)
			break
		}
		v.labels = set
	}
	if r.Err() != nil {
		d.Fail(record.Damaged("its value labels cannot be read"))
	}
}

func (d *dictionary) applyLongStringMissing(named map[string]*variable) {
	r := d.Within(d.extensions[longStringMissing])
	for r.More() {
		v := named[folded(counted(r))]
		count := r.Uint(1)
		lengthBytes := r.Bytes(4)
		if v == nil || v.width == 0 || r.Err() != nil {
			r.Fail(errDictionary)
			break
		}
		v.missing = nil
		for range count {
			// Older versions of PSPP repeat the length before each value.
			r.Accept(string(lengthBytes))
			v.missing = append(v.missing, r.Bytes(int64(d.Order.Uint32(lengthBytes))))
		}
	}
	if r.Err() != nil {
		d.Fail(record.Damaged("its missing values cannot be read"))
	}
}
