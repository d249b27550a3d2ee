package manifests

import (
	"fmt"
	"slices"

	kubeversion "k8s.io/apimachinery/pkg/version"
	"k8s.io/apiserver/pkg/admission"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release"
)

// checkDetours reports the fields of a write that a mutating webhook's version
// cannot hold. Once the webhook patches anything, the object that goes on is the
// one that was converted for it.
func (a *auditor) checkDetours() {
	for _, w := range a.webhooks {
		for _, v := range a.served {
			for _, req := range []request{create, update, updateStatus} {
				switch at := a.calledAt(w, v.Name, req); {
				case at == nil || at == v:
				case w.Mutating:
					a.reportDetour(w, v, at, req)
				default:
					a.reportStaleValidator(w, v, at, req)
				}
			}
		}
	}
}

func (a *auditor) reportDetour(w *release.Webhook, v, at *release.Version, req request) {
	// A webhook on a newer version is how a hub serves its spokes. One on an
	// older version has been left behind, and each new field falls through it.
	stale := kubeversion.CompareKubeAwareVersionStrings(at.Name, v.Name) < 0
	for _, path := range a.gapBetween(v, at).Pruned {
		if v.ViaStatus(path) != (req == updateStatus) {
			continue // The API server discards this part of the request anyway.
		}
		a.addAgainst(at.Name, finding.CertainIf(stale), finding.WebhookDetour, v.Name, path,
			fmt.Sprintf("Mutating %s is registered for %s, which lacks the field, and matchPolicy Equivalent sends %s writes through it, so a patch drops the field unless both conversion and handler keep it", w, at.Name, v.Name),
			finding.ForMutatorOfOtherVersion.With(v.Name))
	}
}

// reportStaleValidator reports a validating webhook of an older version that also judges the
// writes of v. That is how it is meant to be while the two say the same, and v has no other.
func (a *auditor) reportStaleValidator(w *release.Webhook, v, at *release.Version, req request) {
	if kubeversion.CompareKubeAwareVersionStrings(at.Name, v.Name) > 0 {
		return
	}
	hasOwn := slices.ContainsFunc(a.webhooks, func(other *release.Webhook) bool { return !other.Mutating && a.calledAt(other, v.Name, req) == v })
	forth, back := a.gapBetween(v, at), a.gapBetween(at, v)
	if hasOwn || len(slices.Concat(forth.Pruned, forth.Mistyped, back.Pruned)) > 0 {
		a.addAgainst(at.Name, finding.Doubtful, finding.WebhookDetour, v.Name, nil,
			fmt.Sprintf("Validating %s is registered for %s, and matchPolicy Equivalent has it judge %s writes too, converted and by the rules of %[2]s", w, at.Name, v.Name),
			finding.ForValidatorOfOtherVersion.With(v.Name))
	}
}

// checkCoverage reports the served versions that bypass the admission webhooks
// of a kind. Mutating and validating webhooks do not stand in for each other.
func (a *auditor) checkCoverage() {
	for _, class := range []string{"mutating", "validating"} {
		webhooks := slices.DeleteFunc(slices.Clone(a.webhooks), func(w *release.Webhook) bool { return w.Mutating != (class == "mutating") })
		for _, v := range a.served {
			a.reportUncovered(class, webhooks, v)
		}
	}
}

func (a *auditor) reportUncovered(class string, webhooks []*release.Webhook, v *release.Version) {
	var operations, bypassed []string
	var partly, elsewhere bool
	for _, req := range []request{create, update, {operation: admission.Delete}} {
		if slices.ContainsFunc(webhooks, func(w *release.Webhook) bool { return a.calledAt(w, v.Name, req) != nil }) {
			partly = true
			continue
		}
		for _, w := range webhooks {
			if a.hasRuleFor(w, req) {
				operations, bypassed = append(operations, string(req.operation)), append(bypassed, w.String())
				elsewhere = elsewhere || slices.ContainsFunc(a.served, func(other *release.Version) bool { return a.calledAt(w, other.Name, req) != nil })
			}
		}
	}
	if len(bypassed) == 0 {
		return
	}
	if w := a.ruleless(class == "mutating"); w != nil {
		a.leaveRuleless(w)
		return
	}
	slices.Sort(bypassed)
	operations = slices.Compact(operations)
	// Webhooks that differ by operation may be meant to, and so may one that
	// no served version reaches.
	a.addAgainst(class+" "+and(operations), finding.CertainIf(elsewhere && !partly), finding.VersionUncovered, v.Name, nil,
		fmt.Sprintf("No %s webhook gets %s at this version, so its clients bypass %s", class, and(operations), and(slices.Compact(bypassed))),
		finding.ForUncoveredVersion.With(v.Name))
}
