package cli

import (
	"fmt"
	"slices"
	"strconv"

	"logitlab/model/effect"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

func (f *fitFlags) addEffects() {
	f.set.StringSliceVar(&f.per, "per", nil, "the step that a number's effect is told for: `COLUMN=STEP`")
}

func (f *fitFlags) resolveEffects(t *table.Table) error {
	f.settings.Per = map[string]float64{}
	for _, text := range f.per {
		name, digits, _ := cutAtColumn(t, text, "=")
		column, err := t.Column(name)
		if err != nil {
			return err
		}
		if !column.Kind.Numeric() || slices.Contains(f.settings.Spec.Categorical, column.Name) {
			return fmt.Errorf("%s is not a number, so it has no step", column.Name)
		}
		step, err := strconv.ParseFloat(digits, 64)
		if err != nil {
			return fmt.Errorf("--per takes COLUMN=STEP, such as age=10, not %s", phrase.Quoted(text))
		}
		if err := effect.CheckStep(step); err != nil {
			return err
		}
		f.settings.Per[column.Name] = step
	}
	return nil
}
