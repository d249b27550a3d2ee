package auditor

import (
	"fmt"
	"slices"

	"github.com/kubeskew/skew/internal/finding"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/schemas"
	"github.com/kubeskew/skew/internal/shape"
)

// checkUpgrade reports what the CRD takes away from the objects and clients of
// its earlier form.
func (a *auditor) checkUpgrade(old *crd) {
	for _, was := range old.Versions {
		now := a.Version(was.Name)
		stored := old.stores(was)
		a.checkRetired(was, now, stored)
		if now == nil || !was.Served && !stored {
			continue
		}
		if a.live(now) || stored {
			a.checkFields(was, now)
		}
		if now.Served {
			a.checkTightened(was, now, old.rules[was])
		}
		if stored && !a.live(now) {
			a.checkMigration(was)
		}
	}
}

func (a *auditor) checkRetired(was, now *release.Version, stored bool) {
	switch {
	case now == nil && stored:
		a.add(finding.Failure, finding.StoredVersion, was.Name, nil,
			fmt.Sprintf("The new CRD lacks the stored version %s, so the API server refuses it", was.Name),
			finding.RemedyStoredVersion(was.Name))
	case now == nil && was.Served:
		a.add(finding.Failure, finding.VersionUnserved, was.Name, nil,
			fmt.Sprintf("The new CRD lacks the served version %s, so its clients fail, and so does every apply to an object whose managedFields name it", was.Name),
			fmt.Sprintf("keep %s in spec.versions with served: false until its clients have moved, its managedFields entries are removed, and status.storedVersions does not list it", was.Name))
	case was.Served && !now.Served:
		a.add(finding.Warning, finding.VersionUnserved, was.Name, nil,
			"The version is no longer served, so any client or manifest that still uses it fails",
			"move them to a served version before the upgrade")
	}
}

func (a *auditor) checkFields(was, now *release.Version) {
	g := a.gapBetween(was, now)
	for _, path := range g.Pruned {
		a.add(finding.Failure, finding.FieldRemoved, was.Name, path,
			"The new schema lacks the field, so its values are hidden at once and erased by the next write",
			"keep it in the schema as deprecated, and drop it in a new API version")
	}
	for _, path := range g.Mistyped {
		a.add(finding.Failure, finding.FieldRetyped, was.Name, path,
			fmt.Sprintf("The type was %s and is now %s, so clients read stored values that they cannot decode", was.Shape.At(path).Type, now.Shape.At(path).Type),
			"keep the type, and change it in a new field or a new API version")
	}
}

// checkMigration reports the fields that stored objects lose on their way out
// of a version that is no longer served, where checkStorage does not look.
func (a *auditor) checkMigration(was *release.Version) {
	for _, path := range a.gapBetween(was, a.storage).Pruned {
		a.add(finding.FailureIf(!a.Converts), finding.FieldRemoved, was.Name, path,
			fmt.Sprintf("The new storage version %s lacks the field, so the next write erases it unless a conversion webhook moves or keeps it", a.storage.Name),
			fmt.Sprintf("add it to %s, or convert it", a.storage.Name))
	}
}

// checkTightened reports the new constraints that stored objects are held to.
func (a *auditor) checkTightened(was, now *release.Version, oldRules []*rule) {
	for _, path := range newlyRequired(was, now) {
		a.add(finding.Failure, finding.FieldRequired, now.Name, path,
			"The field is newly required and has no default, so for an object that lacks it, any change to the field's parent is refused",
			"make it optional, or give it a schema default")
	}
	// isNew reports whether no stored object can have a field, even by default.
	isNew := func(path jsontree.Path) bool {
		return was.Shape.At(path) == nil && schemas.Default(now.Shape.At(path)) == nil
	}
	for _, r := range a.rules[now] {
		unchanged := slices.ContainsFunc(oldRules, func(old *rule) bool {
			return old.text == r.text && old.optionalOldSelf == r.optionalOldSelf && slices.Equal(old.path, r.path)
		})
		if !unchanged && was.Shape.At(r.path) != nil && !slices.ContainsFunc(r.onlyIf, isNew) {
			a.checkRule(r, was, now)
		}
	}
}

// checkRule reports a new rule whose failure the API server does not forgive
// even when an update leaves the value as it was.
func (a *auditor) checkRule(r *rule, was, now *release.Version) {
	report := func(level finding.Level, why, remedy string) {
		a.add(level, finding.RuleNotRatcheted, now.Name, r.path, fmt.Sprintf("The rule %q is new or changed, and %s", r.text, why), remedy)
	}
	absent, mayFail := r.unguarded(was, now)
	switch {
	case r.transition:
		report(finding.Failure, "ratcheting never forgives a rule that uses oldSelf, so it can refuse updates that used to pass",
			"replay stored objects against it, and let it pass for each value that they may hold")
	case len(r.path) == 0:
		report(finding.Failure, "ratcheting never forgives a rule on the root, so an object that breaks it cannot be updated or lose a finalizer",
			"move it to the field that it is about, or excuse old values with optionalOldSelf")
	case mayFail:
		report(finding.FailureIf(!r.branches), fmt.Sprintf("it reads %s, which stored objects may lack, and ratcheting never forgives an evaluation error", absent),
			"test for the field with has() first")
	case holdsUnknown(now.Shape.At(r.path)):
		report(finding.Warning, "ratcheting does not forgive it on an object that holds preserved unknown fields",
			"move it to the field that it is about, or excuse old values with optionalOldSelf")
	}
}

// unguarded returns a field that r reads without asking whether it is there,
// and that a stored object may lack.
func (r *rule) unguarded(was, now *release.Version) (jsontree.Path, bool) {
	for _, read := range r.reads {
		for i := len(r.path); i < len(read); i++ {
			parent, step, path := read[:i], read[i], read[:i+1]
			if slices.ContainsFunc(r.tests, path.Matches) {
				continue
			}
			if was.Shape.At(parent) == nil {
				break // What is inside a new field was not stored.
			}
			if step.IsField() && !alwaysSet(was.Shape.At(parent), step.Key) && schemas.Default(now.Shape.At(path)) == nil {
				return path, true
			}
		}
	}
	return nil, false
}

// holdsUnknown reports whether a value can hold a field that has no schema,
// which makes ratcheting take it for changed. Lists other than map lists are
// compared whole, schema or not.
func holdsUnknown(s *shape.Shape) bool {
	switch {
	case s == nil || s.Type == shape.List && len(s.Keys) == 0:
		return false
	case s.Open:
		return true
	}
	return holdsUnknown(s.Elem) || slices.ContainsFunc(s.Names(), func(name string) bool { return holdsUnknown(s.Fields[name]) })
}
