package objects

import (
	"slices"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/jsontree"
)

// symptom is something wrong with one request. It becomes a finding once it is known
// where it showed, and whether it is new.
type symptom struct {
	id   string
	path jsontree.Path
	// hiddenSteps counts the steps at the end of path that may be values.
	hiddenSteps int
	finding.Cause
	problem, remedy string

	becomes *jsontree.Value // what took the place of a lost value, if anything

	isRule      bool // it is a refusal by a CEL rule of the CRD
	byAdmission bool // it is a refusal by a webhook or a policy
}

func (s symptom) at(place finding.Place, level finding.Level) finding.Finding {
	return finding.Finding{
		ID: s.id, Level: level, Cause: s.Cause, Place: place,
		Path: s.path, HiddenSteps: s.hiddenSteps, Problem: s.problem, Remedy: s.remedy,
	}
}

// identity is equal for symptoms with one cause.
func (s symptom) identity(crd string) finding.Identity {
	return s.at(finding.Place{Resource: crd}, finding.Warning).Identity()
}

// withoutEffects drops the findings that another one explains.
func withoutEffects(all []finding.Finding) []finding.Finding {
	return slices.DeleteFunc(slices.Clone(all), func(effect finding.Finding) bool {
		return slices.ContainsFunc(all, func(cause finding.Finding) bool { return explains(cause, effect) })
	})
}

// explains reports whether effect is a generation bump that follows from the loss in
// cause, or from the webhook that it blames.
func explains(cause, effect finding.Finding) bool {
	worse := effect.Level == finding.Failure && cause.Level == finding.Warning
	switch sameMutator := cause.Cause.Mutator != "" && cause.Cause.Mutator == effect.Cause.Mutator; {
	case effect.ID != finding.Generation, worse, cause.Resource != effect.Resource:
		return false
	case cause.ID == finding.Generation:
		return sameMutator && effect.Cause.Converted && !cause.Cause.Converted
	default:
		return (sameMutator || cause.ID == finding.Lost) && overlap(cause.Path, effect.Path)
	}
}
