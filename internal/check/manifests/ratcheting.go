package manifests

import (
	"fmt"
	"slices"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/memory/custom"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
)

// This file judges the CEL rules of a new release by whether the API server forgives
// them on a stored value that an update leaves alone.

// checkRules reports the new rules that stored objects are held to.
func (a *auditor) checkRules(was, now *release.Version, oldRules []*rule) {
	// isNew reports whether no stored object can have a field, even by default.
	isNew := func(path jsontree.Path) bool {
		return was.Shape.At(path) == nil && now.Shape.At(path).Default() == nil
	}
	// What an old rule could not evaluate was never stored.
	var survived []hazard
	for _, old := range oldRules {
		survived = append(survived, old.hazards(was.Shape, was.Shape)...)
	}
	fresh := func(hazards, known []hazard) []hazard {
		return slices.DeleteFunc(hazards, func(h hazard) bool { return slices.ContainsFunc(known, h.equal) })
	}
	for _, r := range a.rules[now] {
		if was.Shape.At(r.path) == nil {
			continue
		}
		if i := slices.IndexFunc(r.onlyIf, isNew); i >= 0 {
			// It passes for every stored object, if it gets as far as asking for the new field.
			a.warnOfHazard(r, now, "is new or changed", fresh(r.hazardsOfAsking(r.onlyIf[i], was.Shape, now.Shape), survived))
			continue
		}
		a.checkFormats(r, was, now)
		hazards := fresh(r.hazards(was.Shape, now.Shape), survived)
		if r.follows(oldRules, len(hazards) > 0) {
			a.warnOfHazard(r, now, "is over a field that has changed", fresh(hazards, r.hazards(was.Shape, was.Shape)))
		} else {
			a.checkRule(r, now, hazards)
		}
	}
}

// warnOfHazard reports the first hazard, if any, of a rule that is harmless otherwise.
func (a *auditor) warnOfHazard(r *rule, now *release.Version, state string, hazards []hazard) {
	if len(hazards) > 0 {
		h := hazards[0]
		a.becoming(r.text).suspect(finding.RuleNotRatcheted, now.Name, r.path,
			fmt.Sprintf("The rule %q %s, and it %s %s, which can fail, and ratcheting never forgives an evaluation error", r.text, state, h.does, describe(h.field)), h.guard)
	}
}

// checkFormats reports the fields that a rule reads, and that the API server now parses for it in another way.
func (a *auditor) checkFormats(r *rule, was, now *release.Version) {
	for _, read := range r.reads {
		from, to := was.Shape.At(read), now.Shape.At(read)
		if from == nil || from.Schema == nil || to == nil || to.Schema == nil || from.Schema.Format == to.Schema.Format {
			continue
		}
		if format := to.Schema.Format; isParsed(format) {
			a.suspect(finding.RuleNotRatcheted, now.Name, r.path,
				fmt.Sprintf("The rule %q reads %s, which now has the format %s. It fails to evaluate on a stored value of another form, and ratcheting never forgives that", r.text, read, format),
				finding.ForNewFormat)
		} else if isParsed(from.Schema.Format) {
			a.suspect(finding.ConstraintTightened, now.Name, r.path,
				fmt.Sprintf("The rule %q reads %s, which no longer has the format %s. It now compares texts, and may refuse values that it took", r.text, read, from.Schema.Format),
				finding.ForRemovedFormat)
		}
	}
}

// checkRule reports a new rule whose failure the API server does not forgive
// even when an update leaves the value as it was.
func (a *auditor) checkRule(r *rule, now *release.Version, hazards []hazard) {
	report := func(certainty finding.Certainty, why string, remedy finding.Remedy) {
		a.becoming(r.text).add(certainty, finding.RuleNotRatcheted, now.Name, r.path, fmt.Sprintf("The rule %q is new or changed, and %s", r.text, why), remedy)
	}
	list, inAtomicList := atomicListAbove(now.Shape, r.path)
	absent := slices.IndexFunc(hazards, func(h hazard) bool { return h.absent })
	switch {
	case r.transition && r.optionalOldSelf && !r.passesOnCreate:
		report(finding.Doubtful, "it uses optionalOldSelf, so it must itself excuse what is stored", finding.ForRuleThatExcusesItself)
	case r.transition:
		report(finding.Certain, "ratcheting never forgives a rule that uses oldSelf, so it can refuse updates that used to pass",
			finding.ForTransitionRule)
	case len(r.path) == 0:
		report(finding.Certain, "ratcheting never forgives a rule on the root, so an object that breaks it cannot be updated or lose a finalizer", finding.ForRuleOnABlock)
	case absent >= 0:
		report(finding.CertainIf(!r.branches), fmt.Sprintf("it reads %s, which stored objects may lack, and ratcheting never forgives an evaluation error", hazards[absent].field),
			hazards[absent].guard)
	case len(hazards) > 0:
		h := hazards[0]
		report(finding.Doubtful, fmt.Sprintf("it %s %s, which can fail on a stored value, and ratcheting never forgives an evaluation error", h.does, describe(h.field)), h.guard)
	case !custom.Ratchets(a.kubernetes, now.Status):
		report(finding.Doubtful, fmt.Sprintf("Kubernetes %s does not forgive it on every write, so an object that breaks it gets stuck", a.kubernetes), finding.ForTighterConstraint)
	case holdsUnknown(now.Shape.At(r.path)):
		report(finding.Doubtful, "ratcheting does not forgive it on an object that holds preserved unknown fields, an open map or an embedded resource", finding.ForRuleOnABlock)
	case inAtomicList:
		report(finding.Doubtful, fmt.Sprintf("ratcheting forgives it only while no item of %s changes", list),
			finding.ForRuleInAtomicList)
	default:
		reason := fmt.Sprintf("The rule %q is new or changed, and only stored objects can show whether one breaks it. It is forgiven while the value is unchanged, but not on a restore", r.text)
		if now.Status && !now.ViaStatus(r.path) {
			reason += ". " + finding.StatusNotRatcheted
		}
		a.leave(now.Name, r.path, reason, finding.ForUntriedRule)
	}
}

// atomicListAbove returns the list around path whose items the API server cannot pair with their old selves.
func atomicListAbove(root *fieldtype.Shape, path jsontree.Path) (jsontree.Path, bool) {
	for i := range path {
		if s := root.At(path[:i]); s.Type == fieldtype.List && len(s.Keys) == 0 {
			return path[:i], true
		}
	}
	return nil, false
}

// holdsUnknown reports whether a value can hold a field that has no schema,
// which makes ratcheting take it for changed. Lists other than map lists are
// compared whole, schema or not.
func holdsUnknown(s *fieldtype.Shape) bool {
	switch {
	case s == nil || (s.Type == fieldtype.List && len(s.Keys) == 0):
		return false
	case s.Open || s.Schema == nil:
		return true
	}
	return holdsUnknown(s.Elem) || slices.ContainsFunc(s.Names(), func(name string) bool { return holdsUnknown(s.Fields[name]) })
}
