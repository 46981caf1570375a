package format

import (
	"fmt"
	"hash/crc32"
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// Checksum identifies the bytes that are written to it.
type Checksum struct {
	sum  uint32
	Size int64
}

func (c *Checksum) Write(block []byte) (int, error) {
	c.sum = crc32.Update(c.sum, castagnoli, block)
	c.Size += int64(len(block))
	return len(block), nil
}

func (c *Checksum) String() string { return fmt.Sprintf("crc32c:%08x:%d", c.sum, c.Size) }
