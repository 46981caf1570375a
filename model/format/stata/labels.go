package stata

import (
	"logitlab/model/format"
	"logitlab/model/format/record"
)

var errLabels = record.Damaged("its value labels cannot be read")

// valueLabels reads the named sets of labels, and gives each column its levels.
func (p *parser) valueLabels() {
	sets := map[string]map[int32]string{}
	p.expect("<value_labels>")
	for p.atLabelSet() {
		length := p.Int32()
		name := p.text(p.Bytes(p.release.name))
		p.Skip(3)
		sets[name] = p.labelSet(p.Bytes(length))
		p.expect("</lbl>")
	}
	p.expect("</value_labels>")

	// Columns share their levels, or a few large sets could fill the memory.
	type use struct {
		set   string
		scale scale
	}
	shared := map[use][]format.Level{}
	for i, f := range p.fields {
		key := use{set: p.labelSets[i], scale: f.scale}
		if key.set == "" || f.scale == notNumber {
			continue
		}
		if _, done := shared[key]; !done {
			shared[key] = levelsOf(sets[key.set], f.scale)
		}
		p.facts.Variables[i].Levels = shared[key]
	}
}

func (p *parser) atLabelSet() bool {
	if p.release.tagged {
		return p.Accept("<lbl>")
	}
	return p.More()
}

// labelSet reads a table of two counts, the offsets of the labels, their codes, and their text.
func (p *parser) labelSet(table []byte) map[int32]string {
	r := p.Within(table)
	count := r.Int32()
	textLength := r.Int32()
	offsets := r.Bytes(4 * count)
	codes := r.Bytes(4 * count)
	text := r.Bytes(textLength)
	if r.Err() != nil {
		p.Fail(errLabels)
		return nil
	}
	names := map[int32]string{}
	// Labels may share their text, but not by starting all along it.
	labelAt := map[int64]string{}
	total := int64(0)
	for i := range count {
		offset := int64(p.order.Uint32(offsets[4*i:]))
		if offset >= textLength || total > 2*textLength {
			p.Fail(errLabels)
			return nil
		}
		if _, done := labelAt[offset]; !done {
			label := terminated(text[offset:])
			total += int64(len(label))
			labelAt[offset] = p.charset.Text(label)
		}
		names[int32(p.order.Uint32(codes[4*i:]))] = labelAt[offset]
	}
	return names
}

// levelsOf leaves out the labels of .a to .z, whose cells are missing.
func levelsOf(set map[int32]string, s scale) []format.Level {
	names := map[float64]string{}
	for code, name := range set {
		number := s.convert(float64(code))
		if code <= largestLong && record.IsFinite(number) {
			names[number] = name
		}
	}
	return record.NumberLevels(names)
}
