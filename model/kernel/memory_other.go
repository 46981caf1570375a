//go:build !linux

package kernel

import "unsafe"

func preferLargePages(unsafe.Pointer, int) {}
