package testkit

import (
	"logitlab/model"
	"logitlab/model/design"
)

// Shapes describes some columns' bases, as a spec holds them.
func Shapes(bases map[string]design.Basis) map[string]design.Shape {
	var spec model.Spec
	for column, basis := range bases {
		spec.SetShape(column, basis)
	}
	return spec.Shapes
}
