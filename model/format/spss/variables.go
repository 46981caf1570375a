package spss

import (
	"cmp"
	"fmt"
	"math"

	"logitlab/model/format"
	"logitlab/model/format/record"
	"logitlab/model/phrase"
)

// printTypes holds the print formats that are more than numbers. WKDAY and MONTH count from 1, and stay numbers.
var printTypes = map[int64]format.Type{
	20: format.Date,     // DATE
	21: format.Duration, // TIME
	22: format.Date,     // DATETIME
	23: format.Date,     // ADATE
	24: format.Date,     // JDATE
	25: format.Duration, // DTIME
	28: format.Date,     // MOYR
	29: format.Date,     // QYR
	30: format.Date,     // WKYR
	31: format.Percent,  // PCT
	38: format.Date,     // EDATE
	39: format.Date,     // SDATE
	40: format.Duration, // MTIME
	41: format.Date,     // YMDHMS
}

func (v *variable) cellType() format.Type {
	if v.width > 0 {
		return format.Text
	}
	return cmp.Or(printTypes[v.printFormat], format.Number)
}

// describe turns a dictionary into the file's facts, and prepares to decode its cases.
func (f *file) describe(d *dictionary, chosenEncoding string) error {
	if err := record.CheckShape(0, len(d.variables)); err != nil {
		return err
	}
	charset, err := record.CharsetNamed(cmp.Or(d.encoding(), chosenEncoding))
	if err != nil {
		return err
	}
	f.cells = decoder{order: d.Order, charset: charset, systemMissing: -math.MaxFloat64}
	if floats := d.extensions[machineFloats]; len(floats) >= elementBytes {
		f.cells.systemMissing = d.Order.Float64(floats)
	}

	// Columns share their levels, or a few large sets could fill the memory.
	type use struct {
		set      *labelSet
		cellType format.Type
	}
	shared := map[use][]format.Level{}
	for _, v := range d.variables {
		key := use{set: v.labels, cellType: v.cellType()}
		if _, done := shared[key]; !done && v.labels != nil {
			shared[key] = f.cells.levels(v.labels, key.cellType)
		}
		f.facts.Variables = append(f.facts.Variables, format.Variable{
			Name:         charset.Text(v.name),
			Label:        charset.Text(v.label),
			Type:         key.cellType,
			Levels:       shared[key],
			Missing:      f.cells.missingValues(v),
			MissingRange: f.cells.missingRange(v),
		})
		f.cells.fields = append(f.cells.fields,
			field{offset: v.element * elementBytes, width: v.width, cellType: key.cellType})
	}
	if weight, found := d.startingAt[d.header.weight]; found {
		note := "SPSS weights the cases of this file by %s. Choose that column as the weights to do the same."
		f.facts.Notes = append(f.facts.Notes, fmt.Sprintf(note, phrase.Quoted(charset.Text(weight.name))))
	}
	return nil
}

// codePages names the code pages that are not called "windows-" and their number.
var codePages = map[uint32]string{
	437: "IBM437", 850: "IBM850", 852: "IBM852", 866: "IBM866",
	932: "Shift_JIS", 936: "GBK", 949: "EUC-KR", 950: "Big5",
	10000: "macintosh", 20866: "KOI8-R", 21866: "KOI8-U",
	20932: "EUC-JP", 51932: "EUC-JP", 51949: "EUC-KR", 54936: "GB18030", 65001: "UTF-8",
}

// encoding is the one that the file declares, if any. Older versions of SPSS wrote "ASCII" whatever they used.
func (d *dictionary) encoding() string {
	name := string(record.Unpadded(d.extensions[encodingName]))
	if _, err := record.CharsetNamed(name); name != "" && err == nil {
		return name
	}
	// The name may be one that only Windows knows, such as CP932.
	return cmp.Or(d.codePage(), name)
}

func (d *dictionary) codePage() string {
	const offset = 7 * 4
	integers := d.extensions[machineIntegers]
	if len(integers) < offset+4 {
		return ""
	}
	page := d.Order.Uint32(integers[offset:])
	switch {
	case page == 874, page >= 1250 && page <= 1258:
		return fmt.Sprint("windows-", page)
	case page >= 28591 && page <= 28605:
		return fmt.Sprint("ISO-8859-", page-28590)
	}
	return codePages[page]
}

func (d *decoder) levels(set *labelSet, cellType format.Type) []format.Level {
	if cellType == format.Text {
		names := map[string]string{}
		for i, value := range set.values {
			names[d.charset.Text(value)] = d.charset.Text(set.names[i])
		}
		return record.TextLevels(names)
	}
	names := map[float64]string{}
	for i, element := range set.values {
		if value := d.value(element, cellType); value.Type == cellType {
			names[value.Number] = d.charset.Text(set.names[i])
		}
	}
	return record.NumberLevels(names)
}

func (d *decoder) missingValues(v *variable) []string {
	var spelt []string
	for _, element := range v.missing {
		if v.width > 0 {
			spelt = append(spelt, d.charset.Text(element))
		} else if value := d.value(element, v.cellType()); value.Type != format.Text {
			spelt = append(spelt, phrase.Exact(value.Number))
		}
	}
	return spelt
}

func (d *decoder) missingRange(v *variable) *[2]float64 {
	if v.missingRange == nil || v.width > 0 {
		return nil
	}
	// LO and HI are stored as numbers at or next to the ends of all numbers, or as ones that are not finite.
	const nearlyEndless = 1e308
	ends := [2]float64{-math.MaxFloat64, math.MaxFloat64}
	for i := range ends {
		end := d.order.Float64(v.missingRange[i*elementBytes:])
		if math.Abs(end) < nearlyEndless {
			ends[i] = converted(end, v.cellType())
		}
	}
	return &ends
}
