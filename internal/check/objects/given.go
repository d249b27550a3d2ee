package objects

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/jsontree"
)

// This file makes the edits that the caller gives. The caller vouches for their values,
// so they are judged as any other action is.

// editAsGiven tries the caller's functions, and the second manifest of the object.
func (r *run) editAsGiven(ctx context.Context, s *subject) {
	for _, change := range r.Edits {
		r.tryFunction(ctx, s, change)
	}
	for i, doc := range r.Edited {
		namespace := ""
		if s.namespace != "" {
			namespace = cmp.Or(doc.Namespace, metav1.NamespaceDefault)
		}
		if doc.Kind.GroupKind() == s.manifest.GroupVersionKind().GroupKind() && namespace == s.namespace && doc.Name == s.name {
			r.editedUsed[i] = true
			r.trySecondManifest(ctx, s, doc.Object())
		}
	}
}

func (r *run) tryFunction(ctx context.Context, s *subject, change func(*unstructured.Unstructured)) {
	read := s.reads[reading{finding.PhaseAfter, s.version}]
	if read == nil {
		return // The get has said why.
	}
	edited := read.DeepCopy()
	change(edited)
	changes := jsontree.DiffByPosition(values(read), values(edited))
	if len(changes) == 0 {
		return
	}
	a := attempt{action: finding.ActionStatusEdit, version: s.version}
	if slices.ContainsFunc(changes, func(c jsontree.Change) bool { return !isUnder(c.Path, "status") }) {
		a.action = finding.ActionSpecEdit
	}
	r.compare(s, a, func(p *phase) outcome {
		old := s.reads[reading{p.name, s.version}]
		if old == nil {
			return outcome{}
		}
		edited := old.DeepCopy()
		change(edited)
		o := r.update(ctx, p, s, a, s.stored, tree(edited.Object))
		return r.withIgnoredChanges(p, s, a, o, jsontree.DiffByPosition(values(old), values(edited)))
	})
}

// trySecondManifest sends the object's next manifest, by a replace and by an apply.
func (r *run) trySecondManifest(ctx context.Context, s *subject, second *unstructured.Unstructured) {
	next := *s
	next.manifest = declared(second)
	next.manifest.SetName(s.name)
	next.manifest.SetNamespace(s.namespace)
	a := attempt{action: finding.ActionSpecEdit, version: second.GroupVersionKind().Version, secondManifest: true}
	if s.reads[reading{finding.PhaseAfter, a.version}] == nil {
		r.leave(s, a, "unreadable", fmt.Sprintf("The edited manifest is of %s, at which %s cannot read the object", a.version, r.to.Name), finding.ForUnservedEdit)
		return
	}
	for _, action := range []string{finding.ActionReplace, finding.ActionApply} {
		r.compare(s, a, func(p *phase) outcome {
			read := s.reads[reading{p.name, a.version}]
			if read == nil {
				return outcome{} // The version is new.
			}
			o := r.request(ctx, p, &next, a, next.requestFor(action, read, p.put(s.key, s.stored)))
			return r.withIgnoredChanges(p, s, a, o, jsontree.DiffByPosition(values(read), values(next.manifest)))
		})
	}
}

// withIgnoredChanges adds to an accepted edit each scalar that it set, and that did not last.
func (r *run) withIgnoredChanges(p *phase, s *subject, a attempt, o outcome, changes []jsontree.Change) outcome {
	if o.response == nil {
		return o
	}
	result := values(o.response)
	viaStatus := p.Resource(s.resource).Version(a.version).ViaStatus
	for _, sent := range changes {
		got := jsontree.Change{Path: sent.Path, From: sent.To, To: result.At(sent.Path)}
		discarded := a.action == finding.ActionSpecEdit && viaStatus(sent.Path)
		// Defaults may be added inside an object or a list, but it must be there.
		lasted := jsontree.Equal(got.From, got.To) || canonicalizes(got) || (got.From.IsContainer() && got.To != nil)
		if sent.To.Empty() || discarded || lasted {
			continue
		}
		sym := symptom{id: finding.Lost, path: sent.Path, remedy: finding.ForIgnoredEdit,
			problem: fmt.Sprintf("The edit to %s is accepted at %s, but has no effect", s.quote.Value(sent.To), a.version)}
		if call, _, ok := o.calls.mutator(sent.Path); ok {
			sym.Mutator, sym.problem = call.Name, sym.problem+fmt.Sprintf(", because of the patch of %s", call)
		}
		o.symptoms = append(o.symptoms, sym)
	}
	return o
}

// leaveUnusedManifests reports the edited manifests that are of no object.
func (r *run) leaveUnusedManifests() {
	for i, doc := range r.Edited {
		if !r.editedUsed[i] {
			r.leave(r.standIn(doc), attempt{action: finding.ActionSpecEdit, version: doc.Kind.Version}, "no object",
				"No object that was checked has the kind and name of this edited manifest", finding.ForEditOfNoObject)
		}
	}
}
