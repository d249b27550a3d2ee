package objects

import (
	"fmt"
	"maps"
	"slices"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// leaveUnknown records an outcome that a skipped webhook of the new release could have changed.
func (r *run) leaveUnknown(s *subject, a attempt, o outcome) {
	r.leave(s, a, o.unknown, fmt.Sprintf("The outcome at %s depends on %s, and %s has no handler", a.version, o.unknown, r.to.Name),
		finding.ForSkippedWebhook)
}

// standIn returns a subject for a document that is not checked.
func (r *run) standIn(doc manifest.Document) *subject {
	s := &subject{label: label(doc.Object()), source: doc.Source, resource: doc.Kind.GroupKind().String()}
	if resource := r.after.ResourceOf(doc.Kind); resource != nil {
		s.resource = resource.Name
	}
	return s
}

// leave records that an attempt could not be judged. Attempts with one key are one entry.
func (r *run) leave(s *subject, a attempt, key, reason string, remedy finding.Remedy) {
	r.leaveAt(nil, s, a, key, reason, remedy)
}

func (r *run) leaveAt(path jsontree.Path, s *subject, a attempt, key, reason string, remedy finding.Remedy) {
	sym := symptom{id: finding.Unchecked, path: path, Cause: finding.Cause{Key: key}, problem: reason, remedy: remedy}
	o := s.observation(sym, r.after, a, finding.Doubtful)
	o.Unjudged = true
	r.seen = append(r.seen, o)
}

// wasJudged reports whether a request after the upgrade has shown anything: a write that passed, or a
// refusal that no skipped webhook accounts for.
func (s *subject) wasJudged() bool {
	for a, o := range s.afterwards {
		if o.unknown == "" && (o.refused || a.action != finding.ActionGet) {
			return true
		}
	}
	return false
}

// leaveKinds names the kinds that have objects, of which none could be judged.
func (r *run) leaveKinds(isJudged map[string]bool) {
	for _, name := range slices.Sorted(maps.Keys(isJudged)) {
		if crd := r.to.CRD(name); !isJudged[name] && crd != nil {
			r.seen = append(r.seen, finding.Observation{
				ID: finding.Unchecked, Unjudged: true, IsBlindSpot: true, Cause: finding.Cause{Key: "no object"},
				Place:   finding.Place{Resource: name, Object: release.CRDID(name).String(), Source: crd.Document.Source},
				Problem: "None of its objects could be judged", Remedy: finding.ForUnjudgedKind.With(name),
			})
		}
	}
}
