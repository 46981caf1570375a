package parquet

import (
	"encoding/base64"
	"encoding/binary"
	"slices"
	"time"

	spec "github.com/parquet-go/parquet-go/format"

	"logitlab/model/format"
	"logitlab/model/format/record"
)

// arrowField is what pandas, polars and R's arrow know of a column and Parquet's own types cannot say.
type arrowField struct {
	label     string
	isOrdered bool
	// isZoned tells that its times were shown in some zone other than UTC.
	isZoned bool
	// durationUnit is 0 unless its whole numbers are durations.
	durationUnit time.Duration
}

// The slots and codes of Arrow's Message.fbs and Schema.fbs.
const (
	messageHeader     = 2
	schemaFields      = 1
	fieldName         = 0
	fieldKind         = 2
	fieldType         = 3
	fieldDictionary   = 4
	fieldMetadata     = 6
	dictionaryOrdered = 2
	durationUnit      = 0
	timestampZone     = 1
	pairKey           = 0
	pairValue         = 1

	timestampKind = 10
	durationKind  = 18
)

const (
	mostFieldPairs = 32
	longestName    = 4096
)

// arrowFields reads Arrow's schema from a file's metadata, if it is there. It panics if the schema is damaged.
func arrowFields(metadata []spec.KeyValue) map[string]arrowField {
	at := slices.IndexFunc(metadata, func(pair spec.KeyValue) bool { return pair.Key == "ARROW:schema" })
	if at < 0 {
		return nil
	}
	data, err := base64.StdEncoding.DecodeString(metadata[at].Value)
	if err != nil {
		return nil
	}
	// The message follows its length, and since Arrow 0.15 a mark before that.
	const mark = "\xff\xff\xff\xff"
	if string(data[:4]) == mark {
		data = data[4:]
	}
	message := flatTable{data: slices.Clip(data[4:])}.follow(0)
	fields := map[string]arrowField{}
	for _, field := range message.table(messageHeader).tables(schemaFields, format.MaxColumns) {
		fields[field.text(fieldName)] = readArrowField(field)
	}
	return fields
}

func readArrowField(field flatTable) arrowField {
	var read arrowField
	read.isOrdered = field.table(fieldDictionary).small(dictionaryOrdered, 0) != 0
	switch field.small(fieldKind, 0) {
	case durationKind:
		units := []time.Duration{time.Second, time.Millisecond, time.Microsecond, time.Nanosecond}
		read.durationUnit = units[field.table(fieldType).small(durationUnit, 1)]
	case timestampKind:
		zone := field.table(fieldType).text(timestampZone)
		read.isZoned = !slices.Contains([]string{"", "UTC", "Etc/UTC", "GMT", "+00:00"}, zone)
	}
	for _, pair := range field.tables(fieldMetadata, mostFieldPairs) {
		if pair.text(pairKey) == "label" {
			read.label = record.UTF8.Text([]byte(pair.text(pairValue)))
		}
	}
	return read
}

// flatTable is a table of FlatBuffers. The zero value has no fields.
type flatTable struct {
	data  []byte
	start int
}

func (t flatTable) int32At(offset int) int {
	return int(int32(binary.LittleEndian.Uint32(t.data[offset:])))
}

// follow goes to what the offset at a place points to.
func (t flatTable) follow(place int) flatTable {
	return flatTable{data: t.data, start: place + t.int32At(place)}
}

// place returns where a slot's field is, and whether it is there.
func (t flatTable) place(slot int) (int, bool) {
	if t.data == nil {
		return 0, false
	}
	slots := t.data[t.start-t.int32At(t.start):]
	entry := 4 + 2*slot
	if entry >= int(binary.LittleEndian.Uint16(slots)) {
		return 0, false
	}
	offset := int(binary.LittleEndian.Uint16(slots[entry:]))
	return t.start + offset, offset != 0
}

// small reads a number that is less than 256.
func (t flatTable) small(slot int, absent byte) byte {
	if place, found := t.place(slot); found {
		return t.data[place]
	}
	return absent
}

func (t flatTable) table(slot int) flatTable {
	if place, found := t.place(slot); found {
		return t.follow(place)
	}
	return flatTable{}
}

// vector returns where a slot's items start, and how many there are, up to a limit.
func (t flatTable) vector(slot, most int) (start, count int) {
	v := t.table(slot)
	if v.data == nil {
		return 0, 0
	}
	return v.start + 4, min(v.int32At(v.start), most)
}

func (t flatTable) text(slot int) string {
	start, count := t.vector(slot, longestName)
	return string(t.data[start : start+count])
}

func (t flatTable) tables(slot, most int) []flatTable {
	start, count := t.vector(slot, most)
	var tables []flatTable
	for i := range count {
		tables = append(tables, t.follow(start+4*i))
	}
	return tables
}
