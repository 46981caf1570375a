package model

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"logitlab/model/design"
)

// Fold is a part of some observations that is held out from the rest.
type Fold struct {
	all       design.Observations
	positions []int32
	// individuals holds how many of each position's are held out, if weights count individuals.
	individuals []float64
}

// HeldOut returns the fold's own observations.
func (f Fold) HeldOut() design.Observations {
	held := f.all.Pick(f.positions)
	if f.individuals != nil {
		held.Weights = f.individuals
	}
	return held
}

// Rest returns the observations to train on.
func (f Fold) Rest() design.Observations {
	positions, next := make([]int32, 0, f.all.Len()), 0
	var weights []float64
	for at := range int32(f.all.Len()) {
		left := f.all.Weight(int(at))
		if next < len(f.positions) && f.positions[next] == at {
			if f.individuals == nil {
				left = 0
			} else {
				left -= f.individuals[next]
			}
			next++
		}
		if left > 1e-12*f.all.Weight(int(at)) {
			if positions = append(positions, at); f.all.Weights != nil {
				weights = append(weights, left)
			}
		}
	}
	rest := f.all.Pick(positions)
	rest.Weights = weights
	return rest
}

// ClassPlaces returns each class's place in the order of their names. It is the same however a model orders three or
// more classes, or whichever it takes as its base. Two classes keep their places.
func (o Outcome) ClassPlaces() []int32 {
	names := o.Classes
	if !o.HasOneProbability() {
		names = slices.Sorted(slices.Values(names))
	}
	places := make([]int32, len(names))
	for class, name := range o.Classes {
		places[class] = int32(slices.Index(names, name))
	}
	return places
}

// Folds splits the dataset to validate a model: into so many folds, or given a share, into one of that size.
// Every kind of model of one target gets the same folds.
func (d *Dataset) Folds(count int, share float64) (folds []Fold) {
	renamed, places := d.Observations, d.ClassPlaces()
	renamed.Classes = make([]int32, renamed.Len())
	for i, class := range d.Observations.Classes {
		renamed.Classes[i] = places[class]
	}
	if share > 0 {
		folds = HoldOut(renamed, len(places), share, d.Spec.Seed)
	} else {
		folds = SplitEvenly(renamed, len(places), count, d.Spec.Seed)
	}
	for k := range folds {
		folds[k].all = d.Observations
	}
	return folds
}

// SplitEvenly deals individuals at random into folds, with each class spread
// evenly. A row that counts individuals is split among the folds, but a unit is kept whole.
// The only member of a class is
// never held out, since no model could learn it. Folds that stay empty are dropped.
func SplitEvenly(all design.Observations, classes, folds int, seed uint64) []Fold {
	dealt := 0
	return split(all, classes, folds, seed, func(members float64) []float64 {
		places := slices.Repeat([]float64{math.Floor(members / float64(folds))}, folds)
		for range int(math.Mod(members, float64(folds))) {
			places[dealt%folds]++
			dealt++
		}
		return places
	})
}

// HoldOut is SplitEvenly for one fold with a share of each class.
func HoldOut(all design.Observations, classes int, share float64, seed uint64) []Fold {
	return split(all, classes, 1, seed, func(members float64) []float64 {
		held := min(members-1, max(1, math.Round(share*members)))
		return []float64{held, members - held}
	})
}

// placer returns the places that each fold has for a class of so many members.
type placer func(members float64) []float64

// split draws each individual's fold from the places that its class has left.
// Places past the last fold are not held out.
func split(all design.Observations, classes, count int, seed uint64, placesFor placer) []Fold {
	if all.Units != nil {
		return splitUnits(all, func(units design.Observations) []Fold {
			return split(units, classes, count, seed, placesFor)
		})
	}
	urns := fillUrns(all, classes, placesFor)
	random, folds := rand.New(rand.NewPCG(seed, 2)), slices.Repeat([]Fold{{all: all}}, count)
	drawn := make([]float64, count+1)
	for i, class := range all.Classes {
		switch urn := &urns[class]; {
		case urn.places == nil:
		case all.Weights == nil:
			if k := urn.draw(random); k < count {
				folds[k].positions = append(folds[k].positions, int32(i))
			}
		default:
			urn.drawMany(random, all.Weights[i], drawn)
			for k := range folds {
				if drawn[k] > 0 {
					folds[k].positions = append(folds[k].positions, int32(i))
					folds[k].individuals = append(folds[k].individuals, drawn[k])
				}
			}
		}
	}
	return slices.DeleteFunc(folds, func(f Fold) bool { return len(f.positions) == 0 })
}

// splitUnits splits the units as if each were one individual, of the class of its weightiest observation.
func splitUnits(all design.Observations, split func(units design.Observations) []Fold) []Fold {
	var units design.Observations
	var heaviest []float64
	positionOf := map[int32]int{}
	for i, unit := range all.Units {
		at, met := positionOf[unit]
		if !met {
			positionOf[unit] = units.Len()
			units.Classes = append(units.Classes, all.Classes[i])
			heaviest = append(heaviest, all.Weight(i))
		} else if all.Weight(i) > heaviest[at] {
			units.Classes[at] = all.Classes[i]
			heaviest[at] = all.Weight(i)
		}
	}
	folds := split(units)
	foldOf := make([]*Fold, units.Len())
	for k, fold := range folds {
		for _, at := range fold.positions {
			foldOf[at] = &folds[k]
		}
		folds[k] = Fold{all: all}
	}
	for i, unit := range all.Units {
		if fold := foldOf[positionOf[unit]]; fold != nil {
			fold.positions = append(fold.positions, int32(i))
		}
	}
	return folds
}

// urn holds the places that one class has left in each fold.
type urn struct {
	places []float64
	left   float64
}

func fillUrns(all design.Observations, classes int, placesFor placer) []urn {
	members := make([]float64, classes)
	for i, class := range all.Classes {
		members[class] += math.Ceil(all.Weight(i))
	}
	urns := make([]urn, classes)
	for class := range urns {
		if members[class] > 1 {
			urns[class] = urn{places: placesFor(members[class]), left: members[class]}
		}
	}
	return urns
}

func (u *urn) draw(random *rand.Rand) int {
	k, ticket := 0, random.Float64()*u.left
	for ; k < len(u.places)-1 && ticket >= u.places[k]; k++ {
		ticket -= u.places[k]
	}
	u.places[k]--
	u.left--
	return k
}

func (u *urn) drawMany(random *rand.Rand, individuals float64, drawn []float64) {
	clear(drawn)
	// Past a few hundred, a binomial draw for each fold stands in for drawing them one by one.
	if many := math.Floor(individuals) - 1; many > 300 {
		left := u.left
		for k, places := range u.places {
			left -= places
			share := places / (left + places)
			if share > 0 && share < 1 && many > 0 {
				drawn[k] = distuv.Binomial{N: many, P: share, Src: random}.Rand()
			}
			drawn[k] = max(min(drawn[k], places), many-left)
			many, individuals = many-drawn[k], individuals-drawn[k]
			u.places[k], u.left = places-drawn[k], u.left-drawn[k]
		}
		individuals = min(individuals, 2)
	}
	for ; individuals > 0; individuals-- {
		drawn[u.draw(random)] += min(1, individuals)
	}
}
