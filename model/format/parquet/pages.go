package parquet

import (
	"context"
	"errors"
	"fmt"

	spec "github.com/parquet-go/parquet-go/format"

	"logitlab/model/format"
	"logitlab/model/format/record"
)

// largestPage is ten times the largest that usual programs write.
const largestPage = 1 << 30

var (
	errCounts    = record.Damaged("its columns do not have as many rows as it says")
	errLargePage = fmt.Errorf("a page of the file holds more than the limit of %d GB", largestPage>>30)
)

// page is where a run of a column's values is stored, and how.
type page struct {
	kind     spec.PageType
	offset   int64
	packed   int
	unpacked int
	checksum uint32
	codec    spec.CompressionCodec
	encoding spec.Encoding
	// values counts the missing ones too.
	values int
	// In the second version of a data page, so many bytes come first and are not compressed.
	repetitionBytes int
	definitionBytes int
	// hasOldDefinitions tells of an encoding of missing cells that was given up in Parquet's first year.
	hasOldDefinitions bool
	dictionary        *page
}

// pageFinder reads the header of every page, so that the count of rows does not rest on the footer's word.
type pageFinder struct {
	stored *format.Stored
	// room is what the chunks so far leave of the file. It keeps many from claiming the same bytes.
	room     int64
	unpacked record.Budget
}

func (f *file) findPages(
	ctx context.Context, stored *format.Stored, footer *spec.FileMetaData, leaves int, progress format.Progress,
) error {
	finder := pageFinder{stored: stored, room: stored.Size()}
	for i, group := range footer.RowGroups {
		if len(group.Columns) != leaves || group.NumRows < 0 || group.NumRows > footer.NumRows {
			return errCounts
		}
		for _, c := range f.columns {
			pages, err := finder.inChunk(ctx, &group.Columns[c.leaf], int(group.NumRows))
			if err != nil {
				return err
			}
			c.pages = append(c.pages, pages...)
		}
		f.facts.MostRows += int(group.NumRows)
		progress(record.Share(i+1, len(footer.RowGroups)))
	}
	if int64(f.facts.MostRows) != footer.NumRows {
		return errCounts
	}
	return nil
}

// inChunk lists the data pages of one column in one group of rows.
func (f *pageFinder) inChunk(ctx context.Context, chunk *spec.ColumnChunk, rows int) ([]*page, error) {
	if chunk.FilePath != "" {
		return nil, errors.New("the Parquet file only describes others; open one of those")
	}
	if chunk.MetaData.NumValues != int64(rows) {
		return nil, errCounts
	}
	offset := chunk.MetaData.DataPageOffset
	if at := chunk.MetaData.DictionaryPageOffset; at > 0 && (at < offset || offset == 0) {
		offset = at
	}
	var pages []*page
	var dictionary *page
	for rows > 0 && ctx.Err() == nil {
		p, err := f.pageAt(offset, chunk.MetaData.Codec)
		switch {
		case err != nil:
			return nil, err
		case p.kind == spec.DictionaryPage:
			dictionary = p
		case p.values > rows:
			return nil, errCounts
		case p.values > 0:
			p.dictionary = dictionary
			pages = append(pages, p)
			rows -= p.values
		}
		offset = p.offset + int64(p.packed)
	}
	return pages, ctx.Err()
}

func (f *pageFinder) pageAt(offset int64, codec spec.CompressionCodec) (*page, error) {
	if offset < int64(len(signature)) || offset >= f.stored.Size() {
		return nil, errMetadata
	}
	header, length, err := readPageHeader(f.stored, offset, f.stored.Size())
	if err != nil {
		return nil, err
	}
	p := &page{
		kind:     header.Type,
		offset:   offset + int64(length),
		packed:   int(header.CompressedPageSize),
		unpacked: int(header.UncompressedPageSize),
		checksum: uint32(header.CRC),
		codec:    codec,
	}
	p.describe(header)
	f.room -= int64(length + p.packed)
	switch {
	case min(p.packed, p.unpacked, p.values, p.repetitionBytes, p.definitionBytes) < 0:
		return nil, errMetadata
	case p.repetitionBytes+p.definitionBytes > min(p.packed, p.unpacked):
		return nil, errMetadata
	case f.room < 0 || p.offset+int64(p.packed) > f.stored.Size():
		return nil, record.ErrCutShort
	case max(p.packed, p.unpacked) > largestPage:
		return nil, errLargePage
	}
	if err := checkCodec(p.codec); err != nil {
		return nil, err
	}
	return p, f.unpacked.Spend(p.unpacked)
}

// describe reads the part of a header that depends on the kind of page. Other kinds hold no values.
func (p *page) describe(header *spec.PageHeader) {
	switch header.Type {
	case spec.DictionaryPage:
		p.values = int(header.DictionaryPageHeader.V.NumValues)
		p.encoding = spec.Plain
	case spec.DataPage:
		own := header.DataPageHeader.V
		p.values = int(own.NumValues)
		p.encoding = own.Encoding
		p.hasOldDefinitions = own.DefinitionLevelEncoding != spec.RLE
	case spec.DataPageV2:
		own := header.DataPageHeaderV2.V
		p.values = int(own.NumValues)
		p.encoding = own.Encoding
		p.repetitionBytes = int(own.RepetitionLevelsByteLength)
		p.definitionBytes = int(own.DefinitionLevelsByteLength)
		if own.IsCompressed.Valid && !own.IsCompressed.V {
			p.codec = spec.Uncompressed
		}
	}
}
