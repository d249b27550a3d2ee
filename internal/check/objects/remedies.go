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

// remedyForSchema is for a refusal by the CRD.
func remedyForSchema(cause metav1.StatusCause) finding.Remedy {
	switch {
	case cause.Type == metav1.CauseTypeFieldValueRequired && strings.HasSuffix(cause.Field, ".apiVersion"),
		cause.Type == metav1.CauseTypeFieldValueRequired && strings.HasSuffix(cause.Field, ".kind"):
		return finding.ForMissingEmbeddedField
	case cause.Type == metav1.CauseTypeFieldValueRequired:
		return finding.ForMissingValue
	case cause.Type == metav1.CauseTypeFieldValueDuplicate:
		return finding.ForDuplicateItems
	case cause.Type == metav1.CauseTypeTypeInvalid:
		return finding.ForMistypedValue
	case !isRule(cause):
		return finding.ForRefusedValue
	case strings.Contains(cause.Message, "no such key"):
		return finding.ForRuleThatReadsAbsentField
	case strings.Contains(cause.Message, "evaluating rule"), strings.Contains(cause.Message, "no such overload"):
		return finding.ForRuleThatFails
	}
	return finding.ForBrokenRule
}

// isRule reports whether a cause from the CRD is the failure of a CEL rule.
func isRule(cause metav1.StatusCause) bool {
	isInvalid := cause.Type == metav1.CauseTypeFieldValueInvalid || cause.Type == metav1.CauseTypeForbidden
	isOfScale := strings.HasPrefix(cause.Field, ".") // That check quotes the CRD's JSON path.
	return isInvalid && !isOfScale && !strings.Contains(cause.Message, " in body ")
}

// remedyForDenial is for a webhook that refuses an update of what is stored. No handler forgives
// a rule that its author has not marked, so it is the same whichever one answered.
func remedyForDenial(call admit.Call) finding.Remedy {
	if call.Type == admit.Mutating {
		return finding.ForRefusingDefaulter
	}
	return finding.ForStricterValidator
}

// remedyForMutation is for a webhook or a policy that changes a field of a stored object.
func remedyForMutation(call admit.Call, a attempt, path jsontree.Path) finding.Remedy {
	switch {
	case call.Type == admit.Policy:
		return finding.ForMutatingPolicy
	case !call.Parts.Has(peek.PartRatchet):
		return finding.ForNewDefault
	case a.fromManifest():
		return remedyAlwaysCarry(path)
	}
	return finding.ForAlwaysDefaulted
}

func remedyAlwaysCarry(path jsontree.Path) finding.Remedy {
	return finding.ForRetiredDefault.With(path.EveryItem())
}

// remedyForDetour is for a request that was converted for a webhook of another version.
func remedyForDetour(call admit.Call) finding.Remedy {
	if call.Parts.Has(peek.PartRoute) {
		return finding.ForUnlistedVersion
	}
	return finding.ForUnroutedVersion
}

// remedyForOmission is for a stored value that a manifest omits, and nothing puts back.
func (r *run) remedyForOmission(s *subject, a exchange, path jsontree.Path) finding.Remedy {
	mutatesUpdates := slices.ContainsFunc(a.calls, func(c admit.Call) bool { return c.Type == admit.Mutating })
	switch {
	case isUnder(path, "status") && r.before.Resource(s.resource).HasStatus(a.version):
		return finding.ForRemovedStatusSubresource
	case r.hadDefault(s, a.version, path):
		return finding.ForLostSchemaDefault
	case a.answered(peek.PartRatchet):
		return remedyAlwaysCarry(path)
	case mutatesUpdates:
		return finding.ForDefaultNotCarried.With(path.EveryItem())
	case r.to.Mutates(r.after.Resource(s.resource).GroupResource()):
		return finding.ForWebhookWithoutUpdate
	}
	return finding.ForOmittedValue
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
func remedyForGoType(made calls) finding.Remedy {
	if made.answered(peek.PartRatchet) {
		return finding.ForTypedUpdate
	}
	return finding.ForTypedUpdateWithoutRatchet
}

// remedyForRefusal picks the remedy for one reason of a denial, and returns it with
// what a mutating webhook had to do with it.
func (r *run) remedyForRefusal(s *subject, a exchange, sym symptom) symptom {
	if call, changed, ok := a.mutator(sym.path); ok && a.action != finding.ActionTypedUpdate {
		sym.Mutator = call.Name
		sym.problem += fmt.Sprintf(", after %s changed %s", call, describe(changed))
		if sym.remedy != finding.ForRestoredFinalizer && a.action != finding.ActionCreate {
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
	for _, change := range jsontree.DiffByPosition(values(read), values(s.manifest)) {
		isAside := len(path) == 0 && (isUnder(change.Path, "metadata") || isUnder(change.Path, "status"))
		if change.To == nil && !isAside && change.Path.Overlaps(path) {
			return change.Path
		}
	}
	return nil
}
