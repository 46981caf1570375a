package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/pflag"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// shapeFlag is a flag that gives a column a shape. It takes COLUMN or COLUMN=DETAIL.
type shapeFlag struct {
	name, help string
	// basis makes the column's basis. An earlier flag's is passed to it, and may be nil.
	basis func(column *table.Column, detail string, earlier design.Basis) (design.Basis, error)
	// refines tells that the flag adds to a column's bins.
	refines bool
}

var shapeFlagList = []shapeFlag{
	{name: "log", help: "use the natural logarithm of these `COLUMNS`", basis: logOf},
	{name: "spline", help: "a natural cubic spline, with 4 knots unless told: `COLUMN[=KNOTS]`", basis: splineOf},
	{name: "bins", help: "ranges, chosen from the target unless told: `COLUMN[=20|25|30]`", basis: binsOf},
	{name: "monotone", help: "`COLUMNS` whose chosen bins only rise or only fall", basis: monotoneOf, refines: true},
	{name: "special", help: "values with a bin of their own: `COLUMN=0|-1`", basis: specialOf, refines: true},
	{name: "pool", help: "take levels with under 20 rows, or so many, as one: `COLUMN[=ROWS]`", basis: pooledOf},
}

func addShapeFlags(flags *pflag.FlagSet) {
	for _, flag := range shapeFlagList {
		flags.StringSlice(flag.name, nil, flag.help)
	}
}

// resolveShapes puts the shapes into a spec whose columns have the table's own names.
func resolveShapes(flags *pflag.FlagSet, t *table.Table, spec *model.Spec) error {
	for _, flag := range shapeFlagList {
		texts, _ := flags.GetStringSlice(flag.name) // the flag exists
		for _, text := range texts {
			if err := flag.apply(text, t, spec); err != nil {
				return fmt.Errorf("--%s: %w", flag.name, err)
			}
		}
	}
	return nil
}

func (f shapeFlag) apply(text string, t *table.Table, spec *model.Spec) error {
	name, detail, _ := cutAtColumn(t, text, "=")
	column, err := t.Column(name)
	if err != nil {
		return err
	}
	if !spec.Offers(column.Name) {
		return fmt.Errorf("%s is not among the features", column.Name)
	}
	earlier := spec.BasisOf(column.Name)
	if _, isBinned := earlier.(design.Bins); earlier != nil && (!isBinned || !f.refines) {
		return fmt.Errorf("%s already has a shape", column.Name)
	}
	basis, err := f.basis(column, detail, earlier)
	if err == nil {
		spec.SetShape(column.Name, basis)
	}
	return err
}

func logOf(_ *table.Column, detail string, _ design.Basis) (design.Basis, error) {
	return design.Log{}, checkNoDetail(detail)
}

func splineOf(_ *table.Column, detail string, _ design.Basis) (design.Basis, error) {
	knots, err := countIn(detail)
	return design.Spline{Count: knots}, err
}

func binsOf(column *table.Column, detail string, _ design.Basis) (design.Basis, error) {
	cuts, err := model.ParseValues(column, detail)
	return design.Bins{Cuts: cuts}, err
}

func monotoneOf(column *table.Column, detail string, earlier design.Basis) (design.Basis, error) {
	bins, _ := earlier.(design.Bins)
	if bins.Cuts != nil {
		return nil, fmt.Errorf("the cuts of %s were given, and only chosen ones can be made monotone", column.Name)
	}
	bins.Monotone = true
	return bins, checkNoDetail(detail)
}

func specialOf(column *table.Column, detail string, earlier design.Basis) (design.Basis, error) {
	values, err := model.ParseValues(column, detail)
	if err == nil && values == nil {
		return nil, fmt.Errorf("give the values too, as in %s=0", column.Name)
	}
	bins, _ := earlier.(design.Bins)
	bins.Special = append(bins.Special, values...)
	return bins, err
}

func pooledOf(_ *table.Column, detail string, _ design.Basis) (design.Basis, error) {
	fewest, err := countIn(detail)
	return design.Pooled{Fewest: fewest}, err
}

// countIn reads a whole number above 0, and gives 0 for no text.
func countIn(detail string) (int, error) {
	count, err := strconv.Atoi(detail)
	if detail != "" && (err != nil || count < 1) {
		return 0, fmt.Errorf("%s is not a whole number above 0", phrase.Quoted(detail))
	}
	return count, nil
}

func checkNoDetail(detail string) error {
	if detail != "" {
		return fmt.Errorf("name the column alone, without %s", phrase.Quoted("="+detail))
	}
	return nil
}
