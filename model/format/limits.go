package format

import (
	"fmt"

	"logitlab/model/phrase"
)

// The limits on a table. Past them, reading stops with an error that names the limit.
const (
	MaxBytes         = 8 << 30 // of a file, after unpacking
	MaxWorkbookBytes = 1 << 30 // of a workbook's contents, after unpacking
	MaxRows          = 100_000_000
	MaxColumns       = 20_000
	MaxCells         = 500_000_000
	MaxCellBytes     = 1 << 20
	MaxRowBytes      = 16 << 20
)

// ErrTooLarge refuses a file of more than MaxBytes.
var ErrTooLarge = fmt.Errorf("the file holds more than the limit of %d GB", MaxBytes>>30)

// CheckShape refuses a table with too many rows, columns or cells.
func CheckShape(rows, columns int) error {
	switch {
	case columns > MaxColumns:
		return fmt.Errorf("the table has %s, more than the limit of %s",
			phrase.Counted(columns, "column"), phrase.Count(MaxColumns))
	case rows > MaxRows:
		return fmt.Errorf("the file has more than the limit of %s", phrase.Counted(MaxRows, "row"))
	case rows*columns > MaxCells:
		return fmt.Errorf("%s of %s make more than the limit of %s",
			phrase.Counted(rows, "row"), phrase.Counted(columns, "column"), phrase.Counted(MaxCells, "cell"))
	}
	return nil
}
