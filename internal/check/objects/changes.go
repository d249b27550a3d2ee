package objects

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/admission/peek"
	"github.com/kubeskew/skew/internal/annotations/reserved"
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/memory"
	"github.com/kubeskew/skew/internal/cluster/memory/admit"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
)

// losses compares the object as it is now stored with what the old release
// showed of it. It fails if the object can no longer be read. Its reads join the exchange.
func (r *run) losses(ctx context.Context, p *phase, s *subject, a *exchange, response *unstructured.Unstructured) ([]symptom, error) {
	var symptoms []symptom
	resource := p.Resource(s.resource)
	for i, v := range s.views {
		now := response
		if v.version != a.version {
			hasOwnGet := a.action == finding.ActionGet && resource.Serves(v.version)
			if hasOwnGet || resource.Version(v.version) == nil {
				continue
			}
			read, made, err := r.send(ctx, p, s, v.version, memory.Request{Verb: "get"})
			if now, a.calls = read, slices.Concat(a.calls, made); err != nil {
				return nil, err
			}
		}
		for _, change := range s.lostValues(*a, v.values, values(now)) {
			// Only the first view speaks for metadata. In another, an annotation
			// may be how a converter keeps a field.
			if i > 0 && isUnder(change.Path, "metadata") {
				continue
			}
			if !slices.ContainsFunc(symptoms, func(s symptom) bool { return slices.Equal(s.path, change.Path) }) {
				symptoms = append(symptoms, r.loss(s, resource, *a, change))
			}
		}
	}
	return symptoms, nil
}

// lostValues returns the values of was that are gone or different, and should not be.
func (s *subject) lostValues(a exchange, was, now *jsontree.Value) []jsontree.Change {
	isAsked := s.asksFor(a.attempt)
	lost := func(now *jsontree.Value) []jsontree.Change {
		var changes []jsontree.Change
		for _, change := range jsontree.Diff(was, now) {
			hadValue := change.From != nil && change.From.Kind() != jsontree.Null
			if hadValue && !isAsked(change) && !rewritesKeptField(change) {
				changes = append(changes, change.ByKey()...)
			}
		}
		return changes
	}
	changes := lost(undo(was, now, func(c jsontree.Change) bool {
		return canonicalizes(c) || s.newlyDefaulted(c.Path) || (a.action == finding.ActionTypedUpdate && omitsZero(c))
	}))
	// A trip through another version that does lose values is reported with all that it rewrites.
	if _, detoured := a.detour(a.version); detoured && len(changes) > 0 {
		return lost(undo(was, now, func(c jsontree.Change) bool { return s.newlyDefaulted(c.Path) }))
	}
	return changes
}

// asksFor returns a test for the changes that only bring the object in line with the
// manifest that was sent. The old release may have pruned or respelled a value.
func (s *subject) asksFor(a attempt) func(jsontree.Change) bool {
	// There may be a change for each item of a list, or none at all.
	manifest := sync.OnceValue(func() *jsontree.Value { return tree(s.manifest.Object) })
	return func(change jsontree.Change) bool {
		if !a.fromManifest() || change.To == nil {
			return false
		}
		sent := manifest().At(change.Path)
		return sent != nil && (change.From == nil || jsontree.Equal(sent, change.To))
	}
}

// rewritesKeptField reports whether a change is to the text of an annotation that
// keeps a field, which a later release of the library may write in another way.
// What it keeps is judged in the version that has the field.
func rewritesKeptField(change jsontree.Change) bool {
	inAnnotations := len(change.Path) == 3 && change.Path.HasPrefix(jsontree.Fields("metadata", "annotations"))
	return inAnnotations && change.To != nil && strings.HasPrefix(change.Path[2].Key, reserved.KeptPrefix)
}

func (r *run) loss(s *subject, resource *release.Resource, a exchange, change jsontree.Change) symptom {
	sym := symptom{id: finding.Lost, path: change.Path, becomes: change.To}
	sym.problem = fmt.Sprintf("The stored value %s is lost at %s", s.quote.Value(change.From), a.version)
	if change.To != nil {
		sym.problem = fmt.Sprintf("The stored value %s becomes %s at %s", s.quote.Value(change.From), s.quote.Value(change.To), a.version)
	}
	detour, detoured := a.detour(a.version)
	var cause string
	switch call, _, patched := a.mutator(change.Path); {
	case patched && call.Version == a.version:
		sym.Mutator, cause, sym.remedy = call.Name, fmt.Sprintf("in the patch of %s", call), remedyForMutation(call, a.attempt, change.Path)
		if sym.remedy == finding.ForNewDefault {
			sym.remedy = finding.ForOverwrittenValue
		}
	case detoured:
		sym.Mutator, cause, sym.remedy = detour.Name, fmt.Sprintf("on a trip through %s for %s", detour.Version, detour), remedyForDetour(detour)
	case a.action == finding.ActionTypedUpdate && !s.afterwards[attempt{action: finding.ActionUpdate, version: a.version}].has(sym):
		cause, sym.remedy = "because the Go type does not keep it", finding.ForFieldThatGoTypeDrops
	case a.fromManifest() && change.To != nil && change.To.Kind() != jsontree.List:
		cause, sym.remedy = "because the manifest omits it and a schema gives another default", finding.ForLostSchemaDefault
	case a.fromManifest():
		cause, sym.remedy = "because the manifest omits it and nothing puts it back", r.remedyForOmission(s, a, change.Path)
	case r.hadDefault(s, a.version, change.Path):
		cause, sym.remedy = "because it was a schema default that was never stored", finding.ForLostSchemaDefault
	case len(resource.Versions) > 1:
		cause, sym.remedy = fmt.Sprintf("to pruning or to conversion (the storage version is %s)", resource.Storage), finding.ForLostInConversion
	default:
		cause, sym.remedy = "because the schema prunes it", finding.ForPrunedValue
	}
	sym.problem += ", " + cause
	return sym
}

// bumps explains a rise in generation, unless schema defaults or the manifest
// account for it.
func (r *run) bumps(p *phase, s *subject, a exchange, read, response *unstructured.Unstructured) []symptom {
	if response.GetGeneration() <= read.GetGeneration() {
		return nil
	}
	defaulted := read.DeepCopy()
	if s.custom {
		p.CRDs[s.resource].Default(defaulted)
	}
	before := values(read).With("metadata", nil)
	defaults := jsontree.Diff(before, values(defaulted).With("metadata", nil))
	changes := jsontree.Diff(before, values(response).With("metadata", nil))
	// Go types add empty objects, which are to blame only if nothing else is.
	if solid := slices.DeleteFunc(slices.Clone(changes), jsontree.Change.OnlyEmptyObjects); len(solid) > 0 {
		changes = solid
	}
	var paths []jsontree.Path
	isAsked := s.asksFor(a.attempt)
	for _, change := range changes {
		if isAsked(change) {
			continue
		}
		if !slices.ContainsFunc(defaults, func(d jsontree.Change) bool { return d.Path.Matches(change.Path) && jsontree.Equal(d.To, change.To) }) {
			paths = append(paths, change.Path)
		}
	}
	if len(changes) == 0 && len(defaults) == 0 {
		// What changed does not show: a webhook set a field that the schema prunes.
		_, changed, _ := a.mutator(nil)
		paths = append(paths, changed)
	}
	var symptoms []symptom
	for _, path := range paths {
		sym := symptom{id: finding.Generation, path: path, problem: fmt.Sprintf("The generation rises at %s", a.version), remedy: r.remedyForOmission(s, a, path)}
		if call, _, ok := a.mutator(path); ok {
			sym.Mutator, sym.remedy = call.Name, remedyForMutation(call, a.attempt, path)
			sym.problem += fmt.Sprintf(", because %s sets the field on an existing object", call)
		} else if call, ok := a.detour(a.version); ok {
			sym.Mutator, sym.remedy, sym.Converted = call.Name, remedyForDetour(call), true
			if !call.Parts.Has(peek.PartRatchet) {
				sym.remedy = finding.ForNewDefault.And(sym.remedy)
			}
			sym.problem += fmt.Sprintf(", because the field changes on a trip through %s for %s", call.Version, call)
		} else if !s.custom {
			continue // The API server's own admission has changed it.
		} else if i := slices.IndexFunc(a.calls, func(c admit.Call) bool { return c.Patch != nil }); i >= 0 && len(path) == 0 {
			sym.Mutator, sym.remedy = a.calls[i].Name, finding.ForNewDefault
			sym.problem += fmt.Sprintf(", because %s adds empty fields, which the schema then prunes", a.calls[i])
		} else if !a.fromManifest() {
			sym.problem, sym.remedy = sym.problem+", because conversion changes the field", finding.ForUnsteadyConversion
		}
		symptoms = append(symptoms, sym)
	}
	return symptoms
}
