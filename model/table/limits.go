package table

import (
	"fmt"

	"logitlab/model/phrase"
)

// The limits on a table. Past them, reading stops with an error that names the limit.
const (
	MaxBytes         = 8 << 30 // of text, after unpacking
	MaxWorkbookBytes = 1 << 30 // of a workbook's contents, after unpacking
	MaxRows          = 100_000_000
	MaxColumns       = 20_000
	MaxCells         = 500_000_000
	MaxCellBytes     = 1 << 20
	MaxRowBytes      = 16 << 20
)

var errTooLarge = fmt.Errorf("the file holds more than the limit of %d GB", MaxBytes>>30)

func checkShape(lines, columns int) error {
	switch {
	case columns > MaxColumns:
		return fmt.Errorf("the table has %s, more than the limit of %s", phrase.Counted(columns, "column"), phrase.Count(MaxColumns))
	case lines > MaxRows:
		return fmt.Errorf("the file has more than the limit of %s", phrase.Counted(MaxRows, "line"))
	case lines*columns > MaxCells:
		return fmt.Errorf("%s of %s make more than the limit of %s",
			phrase.Counted(lines, "line"), phrase.Counted(columns, "column"), phrase.Counted(MaxCells, "cell"))
	}
	return nil
}
