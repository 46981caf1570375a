package parquet

import (
	"io"
	"sync"
	"sync/atomic"

	"logitlab/model/format"
	"logitlab/model/format/record"
)

const batchCells = 1 << 16

// rows hands out batches that lie within one page of each column.
type rows struct {
	stored  *format.Stored
	file    *file
	cursors []cursor
	done    int
	budget  record.Budget
}

// cursor is a place in a column.
type cursor struct {
	nextPage int
	page     *sharedPage
	// offset counts the rows of the page that come before.
	offset int
}

// sharedPage is decoded once, by the first of the batches that need it.
type sharedPage struct {
	*page
	// dictionary is the same for all the pages of a chunk.
	dictionary *sharedPage
	claimed    atomic.Bool
	decoded    func() (*cells, error)
	// passed counts its rows that have been passed on.
	passed atomic.Int64
}

// release frees a page's cells for another, once the last of its rows have been passed on.
func (p *sharedPage) release(rows int) {
	if p.passed.Add(int64(rows)) != int64(p.values) {
		return
	}
	if decoded, err := p.decoded(); err == nil {
		spareCells.Put(decoded)
	}
}

func (r *rows) Share() float64 { return record.Share(r.done, r.file.facts.MostRows) }

func (r *rows) Close() error { return r.stored.Close() }

func (r *rows) Next(*[]byte) (format.Batch, error) {
	first := r.done
	count := min(r.file.facts.MostRows-first, 1+batchCells/len(r.cursors))
	if count == 0 {
		return nil, io.EOF
	}
	starts := make([]cursor, len(r.cursors))
	for i := range r.cursors {
		c := &r.cursors[i]
		if c.page == nil || c.offset == c.page.values {
			r.turnPage(c, r.file.columns[i])
		}
		starts[i] = *c
		count = min(count, c.page.values-c.offset)
	}
	for i := range r.cursors {
		r.cursors[i].offset += count
	}
	r.done += count
	return func(use func(format.Row)) error {
		columns, err := decodeAll(starts)
		if err != nil {
			return err
		}
		err = r.file.passRows(columns, first, count, use)
		for _, start := range starts {
			start.page.release(count)
		}
		return err
	}, nil
}

func (r *rows) turnPage(c *cursor, col *column) {
	p := col.pages[c.nextPage]
	var dictionary *sharedPage
	if c.page != nil && c.page.page.dictionary == p.dictionary {
		dictionary = c.page.dictionary
	} else if p.dictionary != nil {
		dictionary = r.share(col, p.dictionary, nil)
	}
	*c = cursor{nextPage: c.nextPage + 1, page: r.share(col, p, dictionary)}
}

func (r *rows) share(col *column, p *page, dictionary *sharedPage) *sharedPage {
	decode := func() (*cells, error) {
		if dictionary == nil || !p.usesDictionary() {
			return col.decode(r.stored, p, nil, &r.budget)
		}
		entries, err := dictionary.decoded()
		if err != nil {
			return nil, err
		}
		return col.decode(r.stored, p, entries, &r.budget)
	}
	return &sharedPage{page: p, dictionary: dictionary, decoded: sync.OnceValues(decode)}
}

// decodeAll returns each column's cells from a place on. Batches that run side by side often need the same pages,
// so each first decodes those that no other has begun, and only then waits for the rest.
func decodeAll(starts []cursor) ([]cells, error) {
	for _, start := range starts {
		if start.page.claimed.Swap(true) {
			continue
		}
		if _, err := start.page.decoded(); err != nil {
			return nil, err
		}
	}
	columns := make([]cells, len(starts))
	for i, start := range starts {
		decoded, err := start.page.decoded()
		if err != nil {
			return nil, err
		}
		columns[i].numbers = decoded.numbers[start.offset:]
		if len(decoded.texts) > 0 {
			columns[i].texts = decoded.texts[start.offset:]
		}
	}
	return columns, nil
}

func (f *file) passRows(columns []cells, first, count int, use func(format.Row)) error {
	row := record.NewRow(len(columns))
	variables := f.facts.Variables[:len(columns)]
	for i := range count {
		row.Line = first + i + 1
		clear(row.Texts)
		textBytes := 0
		for j := range columns {
			c := &columns[j]
			row.Values[j] = record.Value(variables[j].Type, c.numbers[i])
			if c.texts != nil {
				row.Texts[j] = c.texts[i]
				textBytes += len(c.texts[i])
			}
		}
		if textBytes > format.MaxRowBytes {
			return record.ErrLongRow
		}
		use(row)
	}
	return nil
}
