package phrase_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"logitlab/model/phrase"
)

func TestEachPhrase(t *testing.T) {
	for _, c := range [][2]string{
		{phrase.Count(-123456), "-123,456"},
		{phrase.Count(999.6), "1,000"},
		{phrase.Counted(1, "row"), "1 row"},
		{phrase.Counted(1200, "row"), "1,200 rows"},
		{phrase.Counted(0, "class"), "0 classes"},
		{phrase.Exact(1e-7), "1e-07"},
		{phrase.Exact(1234567.5), "1234567.5"},
		{phrase.Number(3.14159), "3.142"},
		{phrase.Number(123456.7), "123,457"},
		{phrase.Number(0.000012345), "1.23e-05"},
		{phrase.Number(math.Inf(-1)), "-∞"},
		{phrase.Fixed(math.NaN(), 2), phrase.None},
		{phrase.Percent(math.NaN()), phrase.None},
		{phrase.Probability(0.0004), "<0.1%"},
		{phrase.Probability(0.1234), "12.3%"},
		{phrase.Probability(0.9996), ">99.9%"},
		{phrase.PValue(0.0009), "<0.001"},
		{phrase.PValue(0.001), "0.001"},
		{phrase.List([]string{"a"}), "a"},
		{phrase.List(strings.Split("abc", "")), "a, b and c"},
		{phrase.List(strings.Split("abcdefghij", "")), "a, b, c, d, e, f, g, h and 2 more"},
		{phrase.Capital("été") + phrase.Capital(""), "Été"},
		{phrase.Sentence(errors.New("there is no file")), "There is no file."},
		{phrase.Sentence(errors.New("pH has no values")), "pH has no values."},
		{phrase.Line("two\nlines", 9), "two lines"},
		{phrase.Line("two\nlines", 5), "two …"},
		{phrase.OneOf("it", "c", "a", "b").Error(), "it must be a or b, not “c”"},
		{phrase.Signed("2") + phrase.Signed("-2"), "+2-2"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestAnExactNumberReadsBackTheSame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		x := random.NormFloat64() * math.Pow10(random.IntN(60)-30)
		if back, err := strconv.ParseFloat(phrase.Exact(x), 64); err != nil || back != x {
			t.Errorf("%v is written %s", x, phrase.Exact(x))
		}
	}
}
