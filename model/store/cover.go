package store

import (
	"cmp"
	"strings"

	"logitlab/model"
	"logitlab/model/explain"
)

// Cover is what the calculator says of itself to someone who never saw the data.
type Cover struct {
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
}

// For returns the cover with words for a model in place of any that are empty.
func (c Cover) For(m *model.Model) Cover {
	title := "Calculator for " + cmp.Or(m.TargetTitle(), m.Positive())
	return Cover{
		Title:       cmp.Or(strings.TrimSpace(c.Title), title),
		Description: cmp.Or(strings.TrimSpace(c.Description), describeUse(m)),
	}
}

// OwnWords leaves out the words that For would give anyway, so that those follow the model when it changes.
func (c Cover) OwnWords(m *model.Model) Cover {
	own, usual := c.For(m), Cover{}.For(m)
	if own.Title == usual.Title {
		own.Title = ""
	}
	if own.Description == usual.Description {
		own.Description = ""
	}
	return own
}

func describeUse(m *model.Model) string {
	chance := explain.Chance(m, 1)
	if !m.HasOneProbability() {
		chance = "chance of each value of " + m.TargetTitle()
	}
	text := "Enter one case to see the " + chance + "."
	if m.Training != nil {
		text += " The estimate holds for cases like those that it was learned from."
	}
	return text
}
