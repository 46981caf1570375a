package design

import (
	"context"

	"logitlab/model/kernel"
)

// Offset is a number whose weight is held at 1. It is a model's last term, is in no product, and is never scaled.
type Offset struct {
	Straight `json:"-"`
}

func init() { Register[Offset]() }

// Key is "offset".
func (Offset) Key() string { return "offset" }

// Learn has nothing to learn.
func (o Offset) Learn(context.Context, Evidence) (Basis, error) { return o, nil }

// Name is as in R.
func (Offset) Name(of string) string { return "offset(" + of + ")" }

// IsOffset reports a number whose weight is held at 1.
func (f *Factor) IsOffset() bool {
	_, is := f.Basis.(Offset)
	return is
}

// IsOffset reports the term whose weight is held at 1.
func (t Term) IsOffset() bool { return t[0].IsOffset() }

// HasOffset reports a schema whose last term, and so its last slot, is an offset.
func (s *Schema) HasOffset() bool { return len(s.Terms) > 0 && s.Terms[len(s.Terms)-1].IsOffset() }

// IsOffset reports an input that is the offset, and so no feature.
func (s *Schema) IsOffset(input int) bool {
	return s.HasOffset() && s.Terms[len(s.Terms)-1].Uses(input)
}

// AddOffset adds each row's offset, if there is one, to its score.
func (b *Block) AddOffset(scores []float64) {
	if b.t.HasOffset() {
		kernel.AddScaled(scores[:b.N], 1, b.column(len(b.t.dense)-1))
	}
}
