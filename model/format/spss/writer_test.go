package spss_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
)

// sav writes the kinds of file that haven cannot, after PSPP's guide for developers.
type sav struct {
	bigEndian   bool
	compression int
	cases       int
	weight      int
	// blockBytes is the unpacked size of a block of zlib.
	blockBytes int
	records    [][]any
	// elements holds each as a float64, or as a string of up to eight bytes.
	elements []any
}

const (
	plain = iota
	bytecode
	zipped

	systemMissing = -math.MaxFloat64
	printNumber   = 5
)

func (s *sav) pack(fields ...any) []byte {
	var order binary.AppendByteOrder = binary.LittleEndian
	if s.bigEndian {
		order = binary.BigEndian
	}
	var data []byte
	for _, field := range fields {
		switch f := field.(type) {
		case int:
			data = order.AppendUint32(data, uint32(f))
		case int64:
			data = order.AppendUint64(data, uint64(f))
		case float64:
			data = order.AppendUint64(data, math.Float64bits(f))
		case string:
			data = append(data, f...)
		}
	}
	return data
}

func padded(text string, width int) string { return text + strings.Repeat(" ", width-len(text)) }

func (s *sav) add(fields ...any) *sav {
	s.records = append(s.records, fields)
	return s
}

func (s *sav) variable(name string, width, printFormat int) *sav {
	printed := printFormat<<16 | 8<<8
	s.add(2, width, 0, 0, printed, printed, padded(name, 8))
	for range (width - 1) / 8 {
		s.add(2, -1, 0, 0, 0, 0, padded("", 8))
	}
	return s
}

func (s *sav) number(name string) *sav { return s.variable(name, 0, printNumber) }

func (s *sav) text(name string, width int) *sav { return s.variable(name, width, 1) }

func (s *sav) extension(subtype, size int, fields ...any) *sav {
	data := s.pack(fields...)
	return s.add(7, subtype, size, len(data)/size, string(data))
}

func (s *sav) codePage(page int) *sav { return s.extension(3, 4, 20, 0, 0, -1, 1, 1, 2, page) }

func (s *sav) holding(elements ...any) *sav {
	s.elements = elements
	return s
}

func (s *sav) bytes() []byte {
	signature := "$FL2"
	if s.compression == zipped {
		signature = "$FL3"
	}
	data := s.pack(signature, padded("@(#) SPSS DATA FILE", 60), 2, -1, s.compression, s.weight, s.cases, 100.0,
		padded("01 Jan 2412:00:00", 84))
	for _, fields := range s.records {
		data = append(data, s.pack(fields...)...)
	}
	data = append(data, s.pack(999, 0)...)
	switch s.compression {
	case bytecode:
		return append(data, s.groups()...)
	case zipped:
		return s.appendBlocks(data)
	}
	for _, element := range s.elements {
		data = append(data, s.literal(element)...)
	}
	return data
}

func (s *sav) literal(element any) []byte {
	if text, isText := element.(string); isText {
		return []byte(padded(text, 8))
	}
	return s.pack(element)
}

// groups lets cases run on across groups, and ends with the code for the end, as SPSS does and haven does not.
func (s *sav) groups() []byte {
	var data []byte
	for group := range slices.Chunk(append(slices.Clip(s.elements), nil), 8) {
		start := len(data)
		data = append(data, make([]byte, 8)...)
		for i, element := range group {
			code := codeOf(element)
			data[start+i] = code
			if code == 253 {
				data = append(data, s.literal(element)...)
			}
		}
	}
	return data
}

func codeOf(element any) byte {
	number, isNumber := element.(float64)
	switch {
	case element == nil:
		return 252
	case element == "":
		return 254
	case number == systemMissing:
		return 255
	case isNumber && number == math.Floor(number) && number >= -99 && number <= 151:
		return byte(number + 100)
	}
	return 253
}

func (s *sav) appendBlocks(data []byte) []byte {
	start := len(data)
	var blocks bytes.Buffer
	var index []byte
	count := 0
	deflater := zlib.NewWriter(nil)
	for block := range slices.Chunk(s.groups(), s.blockBytes) {
		before := blocks.Len()
		deflater.Reset(&blocks)
		if _, err := deflater.Write(block); err != nil || deflater.Close() != nil {
			panic(fmt.Sprint("cannot deflate: ", err))
		}
		entry := s.pack(int64(start+count*s.blockBytes), int64(start+24+before), len(block), blocks.Len()-before)
		index = append(index, entry...)
		count++
	}
	header := s.pack(int64(start), int64(start+24+blocks.Len()), int64(24+len(index)))
	return slices.Concat(data, header, blocks.Bytes(), s.pack(int64(-100), int64(0), s.blockBytes, count), index)
}
