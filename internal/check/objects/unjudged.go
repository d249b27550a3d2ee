package objects

import (
	"fmt"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// leave records that an attempt could not be judged. Attempts with one key are one entry.
func (r *run) leave(s *subject, a attempt, key, reason, remedy string) {
	sym := symptom{id: finding.Unchecked, Cause: finding.Cause{Key: key}, problem: reason, remedy: remedy}
	r.unjudged = append(r.unjudged, s.finding(sym, r.after, a, finding.Warning))
}

// leaveUnknown records an outcome that a skipped webhook of the new release could have changed.
func (r *run) leaveUnknown(s *subject, a attempt, o outcome) {
	r.leave(s, a, o.unknown, fmt.Sprintf("The outcome at %s depends on %s, and %s has no handler", a.version, o.unknown, r.to.Name),
		"serve its webhooks: in Go with Release.Webhooks or Operator.Setup, from a shell with --to-webhooks")
}

// standIn returns a subject for a document that is not checked.
func (r *run) standIn(doc manifest.Document) *subject {
	s := &subject{label: label(doc.Object()), source: doc.Source, resource: doc.Kind.GroupKind().String()}
	if resource := r.after.ResourceOf(doc.Kind); resource != nil {
		s.resource = resource.Name
	}
	return s
}
