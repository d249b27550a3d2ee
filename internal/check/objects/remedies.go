package objects

import (
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubeskew/skew/internal/admission/peek"
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/memory/admit"
	"github.com/kubeskew/skew/internal/jsontree"
)

// A remedy follows from the cause, and from what the release has in place: it never
// offers a handler that answered the request, or one for a webhook that is not there.

const (
	remedyRatchet     = "serve the defaulter with defaulting.Register, so that new defaults reach only what is being created"
	remedyFinalizers  = "leave finalizers alone once deletionTimestamp is set, as defaulting.Register does"
	remedyKeep        = "keep the field in the schema of every version, or carry it through conversion with package conversion"
	remedyRoute       = "serve every version from one handler with conversion.RouteMutating, or give the webhook matchPolicy: Exact"
	remedyKeepDefault = "keep the schema default as it was, in every version"
	remedyAccept      = "go on accepting what the old release accepted, or change the objects and their manifests before the upgrade"
)

// remedyForSchema is for a refusal by the CRD.
func remedyForSchema(cause metav1.StatusCause) string {
	switch {
	case cause.Type == metav1.CauseTypeFieldValueRequired && strings.HasSuffix(cause.Field, ".apiVersion"),
		cause.Type == metav1.CauseTypeFieldValueRequired && strings.HasSuffix(cause.Field, ".kind"):
		return "make the field optional, which an embedded resource does not allow, or give it a schema default"
	case cause.Type == metav1.CauseTypeFieldValueRequired:
		return "make the field optional, or give it a schema default"
	case cause.Type == metav1.CauseTypeFieldValueDuplicate:
		return "keep the list's type and keys as they were, or remove the duplicates before the upgrade"
	case cause.Type == metav1.CauseTypeTypeInvalid:
		return "keep the field's type and format, and change them in a new field or a new API version"
	case !isRule(cause):
		return remedyAccept
	case strings.Contains(cause.Message, "no such key"):
		return "test for the optional field with has() before the rule reads it"
	case strings.Contains(cause.Message, "evaluating rule"), strings.Contains(cause.Message, "no such overload"):
		return "have the rule test the value before it converts or uses it: the API server never forgives a rule that fails to evaluate"
	}
	return "make the rule pass for what is already stored, for instance with optionalOldSelf, or put it on the one field that it is about, where an unchanged value is forgiven"
}

// isRule reports whether a cause from the CRD is the failure of a CEL rule.
func isRule(cause metav1.StatusCause) bool {
	isInvalid := cause.Type == metav1.CauseTypeFieldValueInvalid || cause.Type == metav1.CauseTypeForbidden
	isOfScale := strings.HasPrefix(cause.Field, ".") // That check quotes the CRD's JSON path.
	return isInvalid && !isOfScale && !strings.Contains(cause.Message, " in body ")
}

// remedyForDenial is for a webhook that refuses an update of what is stored. No handler forgives
// a rule that its author has not marked, so it is the same whichever one answered.
func remedyForDenial(call admit.Call) string {
	if call.Type == admit.Mutating {
		return "have the defaulter accept what is stored, and move the rule to the validator, under defaulting.Tightened"
	}
	return "if the rule is new and depends on the object alone, put it under defaulting.Tightened, behind defaulting.Register, " +
		"so that an update may keep a stored value that breaks it; otherwise go on accepting what is stored"
}

// remedyForMutation is for a webhook or a policy that changes a field of a stored object.
func remedyForMutation(call admit.Call, a attempt, path jsontree.Path) string {
	switch {
	case call.Type == admit.Policy:
		return "have the policy match CREATE alone, or take the value from oldObject on an update"
	case !call.Parts.Has(peek.PartRatchet):
		return remedyRatchet
	case a.fromManifest():
		return remedyAlwaysCarry(path)
	}
	return "defaulting.Register is in place, but sets this field on every update: take it out of AlwaysDefault, or out of the handler around the ratchet"
}

func remedyAlwaysCarry(path jsontree.Path) string {
	return fmt.Sprintf("give defaulting.Register the option AlwaysCarry(%q), which keeps the stored value when a manifest omits it", path.EveryItem())
}

// remedyForDetour is for a request that was converted for a webhook of another version.
func remedyForDetour(call admit.Call) string {
	if call.Parts.Has(peek.PartRoute) {
		return "add every served version to the webhook's apiVersions, which its handler routes already"
	}
	return remedyRoute
}

// remedyForOmission is for a stored value that a manifest omits, and nothing puts back.
func (r *run) remedyForOmission(s *subject, a exchange, path jsontree.Path) string {
	mutatesUpdates := slices.ContainsFunc(a.calls, func(c admit.Call) bool { return c.Type == admit.Mutating })
	switch {
	case isUnder(path, "status") && r.before.Resource(s.resource).HasStatus(a.version):
		return "keep the status subresource, and drop it in a new API version"
	case r.hadDefault(s, a.version, path):
		return remedyKeepDefault
	case a.answered(peek.PartRatchet):
		return remedyAlwaysCarry(path)
	case mutatesUpdates:
		return fmt.Sprintf("serve the defaulter with defaulting.Register, which carries over the stored defaults that a manifest omits; add AlwaysCarry(%q) if it sets the field only on create, or no longer", path.EveryItem())
	case r.to.Mutates(r.after.Resource(s.resource).GroupResource()):
		return "register the mutating webhook for UPDATE too and serve it with defaulting.Register, which carries over the stored defaults that a manifest omits"
	}
	return "add the field to the manifests before the upgrade, or keep what set it"
}

// hadDefault reports whether the old schema has a default at path that the new one lacks or changes.
func (r *run) hadDefault(s *subject, version string, path jsontree.Path) bool {
	was, now := r.before.Resource(s.resource).Version(version), r.after.Resource(s.resource).Version(version)
	if was == nil || now == nil || now.Shape.At(path) == nil {
		return false
	}
	old := was.Shape.At(path).Default()
	return old != nil && !jsontree.Equal(old, now.Shape.At(path).Default())
}

// remedyForGoType is for what a client's Go type does to the fields that it does not mean to change.
func remedyForGoType(made calls) string {
	const patches = "have controllers send patches in place of Update"
	if made.answered(peek.PartRatchet) {
		return patches
	}
	return patches + ", or serve a mutating webhook with defaulting.Register, which keeps the stored form of a value"
}

// remedyForRefusal picks the remedy for one reason of a denial, and returns it with
// what a mutating webhook had to do with it.
func (r *run) remedyForRefusal(s *subject, a exchange, sym symptom) symptom {
	if call, changed, ok := a.mutator(sym.path); ok && a.action != finding.ActionTypedUpdate {
		sym.Mutator = call.Name
		sym.problem += fmt.Sprintf(", after %s changed %s", call, describe(changed))
		if sym.remedy != remedyFinalizers && a.action != finding.ActionCreate {
			sym.remedy = remedyForMutation(call, a.attempt, changed)
		}
	} else if call, ok := a.detour(a.version); ok {
		sym.Mutator, sym.remedy = call.Name, remedyForDetour(call)
		sym.problem += fmt.Sprintf(", after a trip through %s for %s", call.Version, call)
	} else if a.action == finding.ActionTypedUpdate {
		// Whoever accepts that the rule refuses an edit has not accepted this.
		sym.Key, sym.remedy = sym.Key+" through the Go type", remedyForGoType(a.calls)
	} else if omitted := s.omitted(a.attempt, sym.path); omitted != nil {
		sym.problem += fmt.Sprintf(", and the manifest omits the stored %s", omitted)
		sym.remedy = r.remedyForOmission(s, a, omitted)
	}
	return sym
}

func describe(path jsontree.Path) string {
	if len(path) == 0 {
		return "the object"
	}
	return path.String()
}

// omitted returns a stored field at or around path that the attempt's manifest lacks, or nil.
func (s *subject) omitted(a attempt, path jsontree.Path) jsontree.Path {
	read := s.reads[reading{finding.PhaseBefore, a.version}]
	if !a.fromManifest() || read == nil {
		return nil
	}
	for _, change := range changesByPosition(values(read), values(s.manifest)) {
		isAside := len(path) == 0 && (isUnder(change.Path, "metadata") || isUnder(change.Path, "status"))
		if change.To == nil && !isAside && overlap(change.Path, path) {
			return change.Path
		}
	}
	return nil
}
