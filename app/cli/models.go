package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"logitlab/model/cell"
	"logitlab/model/store"
	"logitlab/model/study"
)

func (p Program) modelsCommand() *cobra.Command {
	var rival string
	var asJSON bool
	command := &cobra.Command{
		Use:   "models FILE",
		Short: "List the models in a saved file, or test one against the current one",
		Args:  files(1),
		RunE: func(command *cobra.Command, args []string) error {
			project, err := store.Load(args[0])
			if err != nil {
				return err
			}
			current, err := project.Find("")
			if err != nil {
				return err
			}
			if rival != "" {
				other, err := project.Find(rival)
				if err != nil {
					return err
				}
				return p.deLong(command.Context(), current, other, asJSON)
			}
			if asJSON {
				return errors.New("--json goes with --delong")
			}
			var tried []study.Tried
			for _, d := range project.Models {
				tried = append(tried, d.Record())
			}
			var out page
			out.table(study.ComparisonTable(tried, slices.Index(project.Models, current)))
			return out.print(p.Out)
		},
	}
	flags := command.Flags()
	flags.StringVar(&rival, "delong", "", "test the AUC of the model of this `NAME` or number against the current one")
	flags.BoolVar(&asJSON, "json", false, "print that test as JSON")
	return command
}

func addModelFlag(flags *pflag.FlagSet, name *string) {
	flags.StringVar(name, "model", "", "the `NAME` or number of one of the file's models (default: the current one)")
}

// saveModel adds a model to a file's others if it has a name, or if they would be missed: several, or a named one.
// Otherwise it replaces the file, so that a script can save to the same one again and again.
func saveModel(path string, d *store.Document, name string) error {
	d.Name = cell.Clean(name)
	if err := new(store.Project).CheckName(0, d.Name); err != nil {
		return err
	}
	old, err := store.Load(path)
	if err != nil {
		return store.NewProject(d).Save(path) // there is no project there to keep
	}
	worthKeeping := len(old.Models) > 1 || len(old.Models) == 1 && old.Models[0].Name != ""
	if d.Name == "" && !worthKeeping {
		return store.NewProject(d).Save(path)
	}
	return old.With(d).Save(path)
}
