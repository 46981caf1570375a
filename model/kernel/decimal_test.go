package kernel_test

import (
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"logitlab/model/kernel"
)

// Expected values: strconv.ParseFloat, bit for bit.
func TestDecimalsAreReadExactly(t *testing.T) {
	random, decimal := rand.New(rand.NewPCG(2, 2)), regexp.MustCompile(`^-?\d*[.,]?\d*$`)
	var text []byte
	for range 100_000 {
		const characters = "00112233445566778899001122334455667788990123456789.,.,-/: e\xff"
		text = append(text, characters[random.IntN(len(characters))])
	}
	// Cells cut from one string have neighbours that a wrong length would take in.
	cells, whole := make([]string, 30_000), string(text)
	for i := range cells {
		at := random.IntN(len(whole) - 20)
		cells[i] = whole[at : at+random.IntN(18)]
	}
	kernel.InBothForms(t, func(t *testing.T) {
		values, shapes, passedOver := make([]float64, len(cells)), make([]kernel.Shape, len(cells)), 0
		kernel.ReadDecimals(values, shapes, cells)
		for i, cell := range cells {
			_, shape := kernel.ReadDecimal(cell)
			if is := cell != "" && len(cell) <= kernel.ShortDecimal && decimal.MatchString(cell); is != (shape != 0) {
				t.Fatalf("%q has the shape %d", cell, shape)
			}
			if shapes[i] == 0 {
				passedOver += min(int(shape), 1)
				continue
			}
			if _, again := kernel.ReadDecimal(shape.Specimen()); shapes[i] != shape || again != shape {
				t.Fatalf("%q has the shapes %d and %d, and its specimen %d", cell, shapes[i], shape, again)
			}
			if want, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); err == nil && math.Float64bits(values[i]) != math.Float64bits(want) {
				t.Fatalf("%q = %v, want %v", cell, values[i], want)
			}
		}
		if passedOver > len(cells)/100 {
			t.Errorf("%d cells were passed over", passedOver)
		}
	})
}

// Expected values: strconv.ParseFloat, bit for bit.
func TestLongDecimalsRoundRightly(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	// The first two lie exactly halfway between neighbouring values.
	texts := []string{"9007199254740993.0", "4503599627370497.5", "0.000000000000000000", ".9999999999999999999", "-0.000000000000000001"}
	for range 50_000 {
		digits := strconv.FormatUint(random.Uint64N(1e19)>>random.IntN(12), 10)
		at := random.IntN(len(digits))
		texts = append(texts, digits[:at]+"."+digits[at:])
	}
	for _, text := range texts {
		want, _ := strconv.ParseFloat(text, 64)
		if got, mark := kernel.ReadLongDecimal(text); got != want || mark != '.' {
			t.Fatalf("%s = %v with the mark %q, want %v", text, got, mark, want)
		}
	}
	for _, text := range []string{"", "-", "12", "1.", "1.2.3", "1.2e5", "1.23456789012345678901", "1:2"} {
		if _, mark := kernel.ReadLongDecimal(text); mark != 0 {
			t.Errorf("%q was read", text)
		}
	}
}
