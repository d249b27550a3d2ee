package objects

import (
	"context"
	"fmt"
	"slices"

	"github.com/kubeskew/skew/internal/admission/peek"
	"github.com/kubeskew/skew/internal/annotations/kept"
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/memory/admit"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// This file finds kept fields that nothing guards. Package conversion carries a field that a
// version lacks in an annotation, and the API server validates a write at the client's version
// alone. So without a route, whoever may edit an annotation sets the field to anything.
//
// It is found by such a write, and not from the manifests, which do not tell a route from any
// other webhook. That works for an operator in another process too.

// maxForged is how many fields are tried at one version, on one object.
const maxForged = 8

// probeKeptFields warns of each version at which an annotation sets a field of another.
func (r *run) probeKeptFields(ctx context.Context, s *subject) {
	if r.To.Handler == nil || !r.after.Resource(s.resource).Converts {
		return
	}
	for _, version := range r.after.servedVersions(s) {
		sym := symptom{id: finding.KeptUnguarded, Cause: finding.Cause{Key: version}}
		if r.probed[sym.identity(s.resource)]++; r.probed[sym.identity(s.resource)] > maxProbes {
			continue
		}
		a := attempt{action: finding.ActionSpecEdit, version: version}
		if owner, field, made := r.unguardedField(ctx, s, a); field != nil {
			sym.problem = fmt.Sprintf("A write at %s sets %s of %s through the annotation that keeps it, past the schema of %[3]s, since no route sees the write",
				version, field, owner)
			sym.remedy = finding.ForUnguardedKeptField.With(version)
			if i := slices.IndexFunc(made, func(c admit.Call) bool { return c.Type == admit.Mutating }); i >= 0 {
				sym.CuredWith = made[i].Name // Register serves it behind a route.
			}
			r.report(sym, s, r.after, a, finding.Doubtful)
		}
	}
}

// unguardedField returns a field, and its version, that the attempt's version lacks and can set, or nil,
// and the calls of such a write.
func (r *run) unguardedField(ctx context.Context, s *subject, a attempt) (string, jsontree.Path, calls) {
	crd, read := r.after.Resource(s.resource), s.reads[reading{finding.PhaseAfter, a.version}]
	if read == nil {
		return "", nil, nil
	}
	own, left := tree(read.Object), maxForged
	for _, owner := range crd.Versions {
		whole, err := r.after.Convert(s.resource, read, owner.Name)
		if err != nil {
			continue // The other actions report a conversion that fails.
		}
		for _, field := range schemas.GapBetween(owner.Shape, crd.Version(a.version).Shape).Pruned {
			wanted, path := schemas.Fill(tree(whole.Object), owner.Shape, field)
			if jsontree.Equal(wanted, tree(whole.Object)) {
				wanted = wanted.WithAt(path, nil)
			}
			converted, err := r.after.Convert(s.resource, object(wanted), a.version)
			if err != nil {
				continue
			}
			forged := tree(converted.Object)
			honest := kept.WithEntriesOf(forged, own)
			if jsontree.Equal(forged.Annotations(), honest.Annotations()) {
				continue // The field is converted, or is lost.
			}
			var made calls
			sets := func(sent *jsontree.Value) bool {
				o := r.update(ctx, r.after, s, a, s.stored, sent)
				made = o.calls
				now := r.convertResponse(s, o, owner.Name)
				return now != nil && jsontree.Equal(now.At(path), wanted.At(path))
			}
			isSet := sets(forged)
			// A validating route lets the field be set, to a value that it has checked.
			if made.answered(peek.PartRoute) || r.stopped(ctx) {
				return "", nil, nil
			}
			if isSet && !sets(honest) { // Or it is the body that sets it.
				return owner.Name, field, made
			}
			if left--; left == 0 {
				return "", nil, nil
			}
		}
	}
	return "", nil, nil
}

// convertResponse returns what a write has stored, at another version, or nil if it was refused.
func (r *run) convertResponse(s *subject, o outcome, version string) *jsontree.Value {
	if o.response == nil {
		return nil
	}
	read, err := r.after.Convert(s.resource, o.response, version)
	if err != nil {
		return nil
	}
	return tree(read.Object)
}
