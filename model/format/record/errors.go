// Package record holds what the binary formats share: reading within a file's bounds, turning bytes into text,
// the limits on unpacked text, and passes over records of one width.
package record

import (
	"errors"
	"fmt"
	"sync/atomic"

	"logitlab/model/format"
)

// Damaged refuses a file that contradicts itself. The cause completes the sentence.
func Damaged(cause string) error { return errors.New("the file is damaged: " + cause) }

// The refusals that every format has cause for.
var (
	ErrCutShort  = Damaged("it ends too soon")
	ErrNoColumns = errors.New("the file has no columns")
	ErrLongCell  = fmt.Errorf("a cell holds more than the limit of %d MB", format.MaxCellBytes>>20)
	ErrLongRow   = fmt.Errorf("a row holds more than the limit of %d MB", format.MaxRowBytes>>20)
)

// CheckShape is format.CheckShape for counts that a file claims, which may be of any size.
func CheckShape(rows uint64, columns int) error {
	if columns == 0 {
		return ErrNoColumns
	}
	return format.CheckShape(int(min(rows, format.MaxRows+1)), columns)
}

// Budget counts the bytes that a file unpacks to, from any goroutine. A text that is stored once may stand
// in any number of cells, so a file's size does not bound them.
type Budget struct {
	spent atomic.Int64
}

// Spend counts some more bytes, and refuses them past format.MaxBytes.
func (b *Budget) Spend(bytes int) error {
	if b.spent.Add(int64(bytes)) > format.MaxBytes {
		return format.ErrTooLarge
	}
	return nil
}
