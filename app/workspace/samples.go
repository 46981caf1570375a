package workspace

import (
	"logitlab/model"
	"logitlab/model/format"
	"logitlab/resources"
)

// Sample is a bundled table with settings that train well.
type Sample struct {
	Title, File string
	// Shows is a line for the list of samples, and Note a longer one for when it is open.
	Shows, Note string
	Spec        model.Spec
	// Given, if set, makes the sample's model from weights.
	Given func() (*model.Model, error)
}

// Samples lists the samples, the simplest first.
var Samples = []Sample{
	{Title: "Penguins", File: "penguins.csv", Shows: "Tell males from females by their size",
		Note: "Bill depth and weight tell a penguin's sex. Press Train, then click the plot or change the form. Tick species to add a category.",
		Spec: model.Spec{Target: "sex", Features: []string{"bill_depth_mm", "body_mass_g"}}},
	{Title: "Cats and dogs", File: "cats-and-dogs.csv", Shows: "Weight, height and length (made up)",
		Note: "Made-up animals. Small dogs overlap with cats, so no boundary gets them all right.",
		Spec: model.Spec{Target: "animal", Features: []string{"weight_kg", "height_cm", "length_cm"}}},
	{Title: "Iris: gradient descent", File: "iris-two-species.csv", Shows: "Watch the textbook method learn a line",
		Note: "Batch gradient descent on raw columns. The cost never quite stops falling: a line separates these flowers, so larger weights always fit a little better. Try other learning rates under Options.",
		Spec: model.Spec{Target: "species", Features: []string{"sepal_length", "sepal_width"}, Solver: model.Batch, LearningRate: 0.01, Iterations: 100_000, NoScale: true}},
	{Title: "Rings", File: "rings.csv", Shows: "A curved boundary (made up)",
		Note: "No straight line parts these made-up rings, but squares and products do. Set Boundary to Straight under Options to compare.",
		Spec: model.Spec{Target: "ring", Features: []string{"x", "y"}, Degree: 2}},
	{Title: "Iris: three species", File: "iris.csv", Shows: "More than two classes",
		Note: "Each species gets a region of its own, from the size of the petals.",
		Spec: model.Spec{Target: "species", Features: []string{"petal_length", "petal_width"}}},
	{Title: "Breast cancer", File: "breast-cancer.csv", Shows: "30 related measurements, pruned by a lasso",
		Note: "Many of these measurements nearly repeat each other. A lasso penalty keeps the useful ones; Results shows its path.",
		Spec: model.Spec{Target: "diagnosis", Penalty: model.Lasso}},
	{Title: "Four pets", File: "pets.csv", Shows: "A published equation, with no training",
		Note: "These weights were given, not trained. Click a pet on the plot to score it.",
		Given: func() (*model.Model, error) {
			return model.Define(3, []model.GivenWeight{{Name: "weight", Weight: 0.4, To: 40}, {Name: "height", Weight: -0.12, From: 10, To: 80}, {Name: "length", Weight: -0.07, From: 20, To: 100}},
				[]string{"not dog", "dog"})
		}},
}

func sampleSource(file string) *format.Source {
	if text := resources.Sample(file); text != nil {
		return format.FromBytes(file, text)
	}
	return nil
}
