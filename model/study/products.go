package study

import (
	"fmt"
	"slices"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/phrase"
)

// productWords is the sentences for a product of several features and for a power of one, where its test is clear
// and where it is not. Each takes the first feature, the others, and the p-value.
type productWords struct{ depends, mayNotDepend, bends, mayNotBend string }

var (
	inSummary = productWords{
		depends:      "The effect of %s depends on %s (%s).",
		mayNotDepend: "Nothing shows clearly that the effect of %s depends on %s (%s).",
		bends:        "The effect of %[1]s is curved (%[3]s).",
		mayNotBend:   "Nothing shows clearly that the effect of %[1]s is curved (%[3]s).",
	}
	inAbstract = productWords{
		depends:      "There was evidence of an interaction between %s and %s (%s).",
		mayNotDepend: "There was no clear evidence of an interaction between %s and %s (%s).",
		bends:        "There was evidence of non-linearity for %[1]s (%[3]s).",
		mayNotBend:   "There was no clear evidence of non-linearity for %[1]s (%[3]s).",
	}
	inNote = productWords{
		depends:      "Interaction of %s and %s: %s.",
		mayNotDepend: "Interaction of %s and %s: %s.",
		bends:        "Non-linearity of %[1]s: %[3]s.",
		mayNotBend:   "Non-linearity of %[1]s: %[3]s.",
	}
)

// productVerdicts says what the tests of interactions and curves found, if there are few enough for sentences.
func (s *Study) productVerdicts(words productWords) []string {
	const most = 3
	var sentences []string
	for t, tested := range s.Terms {
		if term := s.Model.Terms[t]; len(term) > 1 && tested.P.Exists() {
			sentences = append(sentences, words.tell(s.titlesIn(term), tested.P))
		} else if tested.NonlinearP != nil && tested.NonlinearP.Exists() {
			sentences = append(sentences, words.tell(s.titlesIn(term), *tested.NonlinearP))
		}
	}
	if len(sentences) > most {
		return nil
	}
	return sentences
}

func (s *Study) titlesIn(term design.Term) []string {
	var names []string
	for _, input := range slices.Compact(term.Inputs()) {
		names = append(names, s.Model.Inputs[input].Mention())
	}
	return names
}

func (w productWords) tell(titles []string, p model.Figure) string {
	clearly, unclearly := w.depends, w.mayNotDepend
	if len(titles) == 1 {
		clearly, unclearly = w.bends, w.mayNotBend
	}
	sentence := unclearly
	if p < 0.05 {
		sentence = clearly
	}
	return fmt.Sprintf(sentence, titles[0], phrase.List(titles[1:]), pIs(p))
}
