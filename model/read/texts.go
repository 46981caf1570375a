package read

import (
	"context"
	"fmt"

	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/phrase"
)

// mostTexts bounds a table that is read as text, such as a codebook.
const mostTexts = 2_000_000

// Texts reads a small table of words as it stands: its names, and then every row, cleaned.
func Texts(ctx context.Context, source *format.Source) ([][]string, error) {
	r, err := open(ctx, source, request{options: Options{KeepRows: true}, scoring: true}, nil)
	if err != nil {
		return nil, err
	}
	if r.Facts.MostRows*len(r.columns) > mostTexts {
		return nil, fmt.Errorf("%s has more than %s", source.Name, phrase.Counted(mostTexts, "cell"))
	}
	rows := [][]string{r.Layout.Names()}
	_, err = r.scan(ctx, false, Progress(nil).Part(0, 1), func() Worker { return &textWorker{all: &rows} })
	return rows, err
}

type textWorker struct {
	all   *[][]string
	batch [][]string
}

func (w *textWorker) Add(row format.Row) {
	texts := make([]string, len(row.Texts))
	for at := range texts {
		texts[at] = cell.Clean(row.Text(at))
	}
	w.batch = append(w.batch, texts)
}

func (w *textWorker) Flush() error {
	*w.all = append(*w.all, w.batch...)
	w.batch = nil
	return nil
}
