package record

import (
	"io"

	"logitlab/model/format"
)

// BatchBytes is about how much of a file goes into one batch.
const BatchBytes = 256 << 10

// Block is a run of records of one width, each of which is a row.
type Block struct {
	Offset  int64
	Width   int
	Rows    int
	Columns int
}

// Decode fills a row from its record. It sets every value, and finds the texts empty.
type Decode func(data []byte, row *format.Row) error

// Pass returns a pass over a block's rows, which closes the file when it is closed itself.
func (b Block) Pass(stored *format.Stored, decode Decode) format.Rows {
	return &blockRows{Closer: stored, file: stored, block: b, decode: decode}
}

type blockRows struct {
	io.Closer
	file   io.ReaderAt
	block  Block
	decode Decode
	done   int
}

func (r *blockRows) Share() float64 { return Share(r.done, r.block.Rows) }

func (r *blockRows) Next(buffer *[]byte) (format.Batch, error) {
	width := r.block.Width
	first := r.done
	count := min(r.block.Rows-first, 1+BatchBytes/width)
	if count == 0 {
		return nil, io.EOF
	}
	data := Resized(*buffer, count*width)
	*buffer = data
	if err := ReadAt(r.file, data, r.block.Offset+int64(first)*int64(width)); err != nil {
		return nil, err
	}
	r.done += count
	return func(use func(format.Row)) error {
		row := NewRow(r.block.Columns)
		for i := range count {
			row.Line = first + i + 1
			clear(row.Texts)
			if err := r.decode(data[i*width:(i+1)*width], &row); err != nil {
				return err
			}
			use(row)
		}
		return nil
	}, nil
}

// Share is the part of some rows that is done.
func Share(done, rows int) float64 {
	if done >= rows {
		return 1
	}
	return float64(done) / float64(rows)
}
