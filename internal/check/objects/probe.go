package objects

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/memory/admit"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// maxProbes is how many objects one field is tried on.
const maxProbes = 3

// probe looks for fields that the new release loses on the way to a mutating
// webhook of another version. No old object can hold a field that is new, so
// it creates copies of the subject that do.
func (r *run) probe(ctx context.Context, s *subject) {
	crd := r.after.CRDs[s.resource]
	if len(crd.Versions) == 1 || r.likenessOf(s).noCalls {
		return
	}
	for _, v := range crd.Versions {
		if !v.Served {
			continue
		}
		base, err := r.after.Convert(s.resource, s.manifest, v.Name)
		if err != nil {
			continue // The other actions report a conversion that fails.
		}
		for _, call := range r.createAgain(ctx, r.after, s, base).calls {
			if call.Type == admit.Validating || call.Skipped || call.Version == "" || call.Version == v.Name {
				continue
			}
			for _, field := range schemas.GapBetween(v.Shape, crd.Version(call.Version).Shape).Pruned {
				if field[0].Key != "status" {
					r.probeField(ctx, s, base, field)
				}
			}
		}
	}
}

// probeField creates base with a value in a field. If the made-up value is
// refused, nothing is learnt.
func (r *run) probeField(ctx context.Context, s *subject, base *unstructured.Unstructured, field jsontree.Path) {
	crd, version := r.after.CRDs[s.resource], base.GroupVersionKind().Version
	sym := symptom{id: finding.Lost, path: field}
	if r.probed[sym.identity(s.resource)]++; r.probed[sym.identity(s.resource)] > maxProbes {
		return
	}
	filled, path := schemas.Fill(tree(base.Object), crd.Version(version).Shape, field)
	value := filled.At(path)
	obj := object(filled)
	gone := func(obj *unstructured.Unstructured) bool {
		now := tree(obj.Object).At(path)
		return !jsontree.Equal(now, value) && (now == nil || jsontree.Equal(now, crd.Version(version).Shape.At(path).Default()))
	}
	created := r.createAgain(ctx, r.after, s, obj)
	call, detoured := created.calls.detour(version)
	if created.response == nil || !detoured || !gone(created.response) {
		return
	}
	sym.path, sym.Mutator, sym.remedy = path, call.Name, remedyForDetour(call)
	sym.problem = fmt.Sprintf("A value set at %s is lost on a trip through %s for %s", version, call.Version, call)

	// If the storage version cannot hold it either, the webhook is not the cause.
	certainty := finding.Certain
	stored, err := r.after.Convert(s.resource, obj, crd.Storage)
	if err == nil {
		stored, err = r.after.Convert(s.resource, stored, version)
	}
	if err == nil && gone(stored) {
		sym.problem, sym.remedy, certainty = fmt.Sprintf("A value set at %s is lost on the way to the storage version, %s", version, crd.Storage), finding.ForLostInConversion, finding.Doubtful
	}
	a, p := attempt{action: finding.ActionCreate, version: version}, r.after
	if old := r.before.CRDs[s.resource]; old.Serves(version) && old.Version(version).Shape.At(path) != nil {
		base := r.createAgain(ctx, r.before, s, obj)
		sameDetour := slices.ContainsFunc(base.calls, func(c admit.Call) bool { return c.Skipped && c.Type == admit.Mutating && c.Version == call.Version })
		if base.response != nil && gone(base.response) {
			sym.before, p = finding.Alike, r.before
		} else if sameDetour {
			sym.before = finding.Unknown
		}
	}
	r.report(sym, s, p, a, certainty)
}
