package objects

import (
	"reflect"
	"slices"

	"github.com/kubeskew/skew/internal/cluster/memory"
	"github.com/kubeskew/skew/internal/cluster/memory/custom"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
)

// This file finds the requests whose answers are known without sending them. A phase is a
// CRD and an operator, and most upgrades change only one of the two for a given kind.

// likeness is what an upgrade leaves the same for one resource.
type likeness struct {
	// sameCRD is set if the CRD differs in nothing but descriptions, or is built in.
	sameCRD bool
	// noCalls is set if no webhook or policy of either release acts on the resource.
	noCalls bool
	// isGuarded is set if either release has a webhook or a policy for it, even one that is skipped.
	isGuarded bool
	// twins has, for a served version, the others that are a copy of it in both releases.
	twins map[string][]string
}

func (r *run) likenessOf(s *subject) *likeness {
	if l := r.likenesses[s.resource]; l != nil {
		return l
	}
	old, next := r.before.CRDs[s.resource].Definition, r.after.CRDs[s.resource].Definition
	resource := r.before.Resource(s.resource)
	converts := resource.Converts || r.after.Resource(s.resource).Converts
	acts := func(op *memory.Operator, rel Release) bool {
		byPolicy := release.Admission{Policies: op.Policies}.Guards(resource.GroupResource())
		return byPolicy || (rel.Handler != nil && (converts || op.Guards(resource.GroupResource())))
	}
	l := &likeness{noCalls: !acts(r.from, r.From) && !acts(r.to, r.To), twins: map[string][]string{}}
	l.sameCRD = old == next || reflect.DeepEqual(old.CRD.Spec, next.CRD.Spec)
	// Even a webhook that is skipped may be for one version only, and must then be named.
	l.isGuarded = r.from.Guards(resource.GroupResource()) || r.to.Guards(resource.GroupResource())
	if s.custom && !converts && !l.isGuarded {
		for _, a := range old.Versions {
			for _, b := range old.Versions {
				if a != b && areTwins(old, a.Name, b.Name) && areTwins(next, a.Name, b.Name) {
					l.twins[a.Name] = append(l.twins[a.Name], b.Name)
				}
			}
		}
	}
	r.likenesses[s.resource] = l
	return l
}

// areTwins reports whether a CRD serves two versions, with one schema and the same subresources.
func areTwins(crd *custom.Definition, a, b string) bool {
	if !crd.Serves(a) || !crd.Serves(b) {
		return false
	}
	versions := crd.CRD.Spec.Versions
	first, second := versions[slices.Index(crd.Versions, crd.Version(a))], versions[slices.Index(crd.Versions, crd.Version(b))]
	return reflect.DeepEqual(first.Schema, second.Schema) && reflect.DeepEqual(first.Subresources, second.Subresources)
}

// twinsOf returns the versions that a request at the object's own answers for as well. Its
// manifest's version is always tried, and a Go type is no twin of another.
func (r *run) twinsOf(s *subject) []string {
	if r.Scheme != nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(r.likenessOf(s).twins[s.version]), func(twin string) bool { return twin == s.manifest.GroupVersionKind().Version })
}

// hasOwnHalfway reports whether the half-upgraded phases differ from both the one before and the one after.
func (l *likeness) hasOwnHalfway() bool { return !l.sameCRD && !l.noCalls }

// rollbackIsBefore reports whether a rollback meets the object as it was before the upgrade,
// but for the edited label.
func (r *run) rollbackIsBefore(s *subject, written []byte) bool {
	if !s.custom {
		return false
	}
	was, _ := jsontree.Parse(s.stored) // The store holds only JSON.
	now, _ := jsontree.Parse(written)
	for _, change := range jsontree.Diff(was, now) {
		for _, c := range change.ByKey() {
			// The old CRD has the version of the new entry in managedFields, if it has the object's own.
			isBookkeeping := c.Path.HasPrefix(jsontree.Fields("metadata", "managedFields")) && r.after.Resource(s.resource).Serves(s.version)
			if !isBookkeeping && !slices.Equal(c.Path, jsontree.Fields("metadata", "labels", marker)) {
				return false
			}
		}
	}
	return true
}
