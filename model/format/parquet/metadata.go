package parquet

import (
	"encoding/binary"
	"errors"
	"io"

	"github.com/parquet-go/parquet-go/encoding/thrift"
	spec "github.com/parquet-go/parquet-go/format"

	"logitlab/model/format"
	"logitlab/model/format/record"
)

const (
	largestFooter = 256 << 20
	longestList   = 1 << 17
	deepestThrift = 32
)

var errMetadata = record.Damaged("the description of its contents cannot be read")

// readFooter reads the description that ends a file, before its own length and the signature.
func readFooter(stored *format.Stored) (*spec.FileMetaData, error) {
	var end [8]byte
	room := stored.Size() - int64(len(signature)+len(end))
	if room < 0 {
		return nil, record.ErrCutShort
	}
	endOffset := stored.Size() - int64(len(end))
	if err := record.ReadAt(stored, end[:], endOffset); err != nil {
		return nil, err
	}
	length := int64(binary.LittleEndian.Uint32(end[:]))
	switch {
	case string(end[4:]) == encryptedSignature:
		return nil, errEncrypted
	case string(end[4:]) != signature:
		return nil, record.ErrCutShort
	case length > min(room, largestFooter):
		return nil, errMetadata
	}
	data := make([]byte, length)
	if err := record.ReadAt(stored, data, endOffset-length); err != nil {
		return nil, err
	}
	footer := new(spec.FileMetaData)
	if _, err := unmarshal(data, footer); err != nil || len(footer.Schema) == 0 {
		return nil, errMetadata
	}
	if footer.EncryptionAlgorithm.Value != nil {
		return nil, errEncrypted
	}
	return footer, nil
}

// readPageHeader reads the header at an offset, whose length is not known until it has been read.
func readPageHeader(file io.ReaderAt, offset, end int64) (header *spec.PageHeader, length int, err error) {
	// A header may quote its page's least and greatest cells, twice.
	const largestHeader = 8 * format.MaxCellBytes
	room := min(end-offset, largestHeader)
	for size := int64(256); ; size *= 4 {
		data := make([]byte, min(size, room))
		if err := record.ReadAt(file, data, offset); err != nil {
			return nil, 0, err
		}
		header = new(spec.PageHeader)
		length, err = unmarshal(data, header)
		if err == nil {
			return header, length, nil
		}
		if size >= room {
			return nil, 0, errMetadata
		}
	}
}

// unmarshal decodes the Thrift structure that starts some bytes, and returns its length.
func unmarshal(data []byte, into any) (int, error) {
	var protocol thrift.CompactProtocol
	if err := checkThrift(protocol.NewReaderFromBytes(data), thrift.STRUCT, 0); err != nil {
		return 0, err
	}
	r := protocol.NewReaderFromBytes(data)
	err := thrift.NewDecoder(r).Decode(into)
	return r.BytesRead(), err
}

var errThrift = errors.New("not Parquet's Thrift")

// checkThrift walks a value to see that its lists are as long as they say, and that it does not nest without end.
// The library's decoder trusts both.
func checkThrift(r thrift.Reader, kind thrift.Type, depth int) error {
	if depth > deepestThrift {
		return errThrift
	}
	var err error
	switch kind {
	case thrift.TRUE, thrift.FALSE, thrift.I8:
		_, err = r.ReadInt8()
	case thrift.I16, thrift.I32, thrift.I64:
		_, err = r.ReadInt64()
	case thrift.DOUBLE:
		_, err = r.ReadFloat64()
	case thrift.BINARY:
		_, err = r.ReadBytes()
	case thrift.LIST:
		err = checkList(r, depth)
	case thrift.STRUCT:
		err = checkFields(r, depth)
	default:
		err = errThrift
	}
	return err
}

func checkList(r thrift.Reader, depth int) error {
	list, err := r.ReadList()
	if list.Size > longestList {
		return errThrift
	}
	for i := int32(0); i < list.Size && err == nil; i++ {
		err = checkThrift(r, list.Type, depth+1)
	}
	return err
}

func checkFields(r thrift.Reader, depth int) error {
	for {
		field, err := r.ReadField()
		if err != nil || field.Type == thrift.STOP {
			return err
		}
		// A field's truth is told by its type, and takes no byte.
		if field.Type == thrift.TRUE || field.Type == thrift.FALSE {
			continue
		}
		if err := checkThrift(r, field.Type, depth+1); err != nil {
			return err
		}
	}
}
