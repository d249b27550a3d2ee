package finding

import (
	"slices"
)

// Set gathers findings by cause, in the order in which the causes first show. Its
// zero value is empty.
type Set struct {
	all     []*Finding
	byCause map[Identity]*Finding
}

// Add records that a cause showed in one more place. It is reported where it was at
// its worst. The places of one object must be added one after another.
func (s *Set) Add(f Finding) {
	known := s.byCause[f.Identity()]
	switch {
	case known == nil:
		if s.byCause == nil {
			s.byCause = map[Identity]*Finding{}
		}
		known = &f
		s.all, s.byCause[f.Identity()] = append(s.all, known), known
	case f.Level == Failure && known.Level == Warning:
		*known = f
	case f.Level == Warning && known.Level == Failure:
		return
	case f.Phase == PhaseAfter && known.Phase != PhaseAfter && known.Phase != PhaseBefore:
		// The phase that lasts is the one to show.
		shown := f
		shown.Objects, shown.Actions, shown.Phases, shown.Versions = known.Objects, known.Actions, known.Phases, known.Versions
		*known = shown
	}
	for _, version := range f.Versions {
		if !slices.Contains(known.Versions, version) {
			known.Versions = append(known.Versions, version)
		}
	}
	if n := len(known.Objects); n == 0 || known.Objects[n-1] != f.Object {
		known.Objects = append(known.Objects, f.Object)
	}
	if !slices.Contains(known.Actions, f.Action) {
		known.Actions = append(known.Actions, f.Action)
	}
	if !slices.Contains(known.Phases, f.Phase) {
		known.Phases = append(known.Phases, f.Phase)
	}
}

// All returns each cause once.
func (s *Set) All() []Finding {
	all := make([]Finding, len(s.all))
	for i, f := range s.all {
		all[i] = *f
	}
	return all
}

// Group puts together the findings that differ only in their field.
func Group(findings []Finding) [][]Finding {
	type text struct{ id, heading, message string }
	var groups [][]Finding
	index := map[text]int{}
	for _, f := range findings {
		key := text{f.ID, f.Heading(), f.Message()}
		if _, seen := index[key]; !seen {
			index[key], groups = len(groups), append(groups, nil)
		}
		groups[index[key]] = append(groups[index[key]], f)
	}
	return groups
}
