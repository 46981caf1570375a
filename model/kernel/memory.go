package kernel

import "unsafe"

// Room returns an empty slice with room for a column of so many rows.
func Room[T float64 | int32](rows int) []T {
	cells := make([]T, 0, rows)
	if bytes := rows * int(unsafe.Sizeof(T(0))); bytes >= 256<<10 {
		preferLargePages(unsafe.Pointer(unsafe.SliceData(cells)), bytes)
	}
	return cells
}
