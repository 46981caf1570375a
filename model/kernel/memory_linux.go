package kernel

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// preferLargePages asks Linux for 2 MB pages, which are far quicker to fill than 4 kB ones.
func preferLargePages(start unsafe.Pointer, bytes int) {
	skip := int(-uintptr(start) % uintptr(os.Getpagesize()))
	_ = unix.Madvise(unsafe.Slice((*byte)(start), bytes)[skip:], unix.MADV_HUGEPAGE) // it is only advice
}
