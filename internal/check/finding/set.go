package finding

import "slices"

// Set gathers findings by cause, in the order in which the causes first show. Its
// zero value is empty.
type Set struct {
	All   []Finding
	index map[Identity]int
}

// Add records that a cause showed in one more place. It is reported where it was at
// its worst. The places of one object must be added one after another.
func (s *Set) Add(f Finding) {
	if s.index == nil {
		s.index = map[Identity]int{}
	}
	i, isKnown := s.index[f.Identity()]
	if !isKnown {
		i = len(s.All)
		s.All, s.index[f.Identity()] = append(s.All, f), i
	}
	known := &s.All[i]
	switch {
	case f.Level > known.Level:
		*known = f
	case f.Level < known.Level:
		return
	case f.Phase == PhaseAfter && known.Phase != PhaseAfter && known.Phase != PhaseBefore:
		// The phase that lasts is the one to show.
		versions := known.Versions
		known.Observation = f.Observation
		known.Versions = versions
	}
	known.Versions = including(known.Versions, f.Versions...)
	known.Actions, known.Phases = including(known.Actions, f.Action), including(known.Phases, f.Phase)
	if n := len(known.Objects); n == 0 || known.Objects[n-1] != f.Object {
		known.Objects = append(known.Objects, f.Object)
	}
	instance := Instance{f.Object, f.Harm.Child, f.Value}
	for _, earlier := range slices.Backward(known.Instances) {
		if earlier == instance {
			return
		} else if earlier.Object != f.Object {
			break
		}
	}
	known.Instances = append(known.Instances, instance)
}

func including(list []string, items ...string) []string {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
