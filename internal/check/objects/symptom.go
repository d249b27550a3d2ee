package objects

import (
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/jsontree"
)

// symptom is something wrong with one request. It becomes an observation once it is known
// where it showed.
type symptom struct {
	id   string
	path jsontree.Path
	// hiddenSteps counts the steps at the end of path that may be values.
	hiddenSteps int
	finding.Cause
	problem string
	remedy  finding.Remedy

	value   string // a new default
	before  finding.Precedent
	becomes *jsontree.Value // what took the place of a lost value, if anything

	isRule      bool // it is a refusal by a CEL rule of the CRD
	byAdmission bool // it is a refusal by a webhook or a policy
}

func (s symptom) at(place finding.Place, certainty finding.Certainty) finding.Observation {
	return finding.Observation{
		ID: s.id, Place: place, Path: s.path, HiddenSteps: s.hiddenSteps, Problem: s.problem, Remedy: s.remedy, Value: s.value,
		Cause: s.Cause, Certainty: certainty, Before: s.before,
	}
}

// identity is equal for symptoms with one cause.
func (s symptom) identity(crd string) finding.Identity {
	return s.at(finding.Place{Resource: crd}, finding.Doubtful).Identity()
}
