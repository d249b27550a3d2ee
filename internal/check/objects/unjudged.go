package objects

import (
	"fmt"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/jsontree"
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
