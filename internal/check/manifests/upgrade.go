package manifests

import (
	"fmt"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release"
)

// checkUpgrade reports what the CRD takes away from the objects and clients of
// its earlier form.
func (a *auditor) checkUpgrade(old *crd) {
	for _, was := range old.Versions {
		now := a.Version(was.Name)
		stored := old.stores(was)
		a.checkRetired(old, was, now)
		if now == nil || (!was.Served && !stored) {
			continue
		}
		if a.live(now) || stored {
			a.checkFields(was, now)
			a.checkConstraints(was, now)
		}
		if now.Served {
			a.checkNewlyRequired(was, now)
			a.checkRules(was, now, old.rules[was])
			a.checkName(was, now)
			a.checkEndpoints(old, was, now)
		}
		if stored && !a.live(now) {
			a.checkMigration(was)
		}
	}
	a.checkStorageMove(old)
}

func (a *auditor) checkRetired(old *crd, was, now *release.Version) {
	switch {
	case now == nil && old.stores(was):
		a.add(finding.Certain, finding.StoredVersion, was.Name, nil,
			fmt.Sprintf("The new CRD lacks the stored version %s, so the API server refuses it", was.Name),
			finding.ForDroppedStoredVersion.With(was.Name))
	case now == nil && was.Served:
		a.add(finding.Certain, finding.VersionUnserved, was.Name, nil,
			fmt.Sprintf("The new CRD lacks the served version %s, so its clients fail, and so does every apply to an object whose managedFields name it", was.Name),
			finding.ForRemovedVersion.With(was.Name))
	case now == nil && len(old.Object.Status.StoredVersions) == 0:
		a.suspect(finding.StoredVersion, was.Name, nil,
			fmt.Sprintf("The new CRD lacks %s. It was no longer served, but a cluster that once stored objects in it refuses the CRD until it has left status.storedVersions", was.Name),
			finding.ForDroppedStoredVersion.With(was.Name))
	case now != nil && was.Served && !now.Served:
		a.add(finding.Doubtful, finding.VersionUnserved, was.Name, nil,
			"The version is no longer served, so any client or manifest that still uses it fails",
			finding.ForUnservedVersion)
	}
}

func (a *auditor) checkFields(was, now *release.Version) {
	g := a.gapBetween(was, now)
	for _, path := range g.Pruned {
		problem, remedy := "The new schema lacks the field, so its values are hidden at once and erased by the next write", finding.ForRemovedField
		if parent := path[:len(path)-1]; !path[len(path)-1].IsField() && was.Shape.At(parent).Open {
			problem = fmt.Sprintf("The new schema no longer preserves the unknown fields of %s, so they are hidden at once and erased by the next write", describe(parent))
			remedy = finding.ForPrunedUnknownFields
		}
		a.add(finding.Certain, finding.FieldRemoved, was.Name, path, problem, remedy)
	}
	for _, path := range g.Mistyped {
		a.becoming(fmt.Sprint(now.Shape.At(path).Type)).add(finding.Certain, finding.FieldRetyped, was.Name, path,
			fmt.Sprintf("The type was %s and is now %s, so clients read stored values that they cannot decode", was.Shape.At(path).Type, now.Shape.At(path).Type),
			finding.ForRetypedField)
	}
}

// checkMigration reports the fields that stored objects lose on their way out
// of a version that is no longer served, where checkStorage does not look.
func (a *auditor) checkMigration(was *release.Version) {
	for _, path := range a.gapBetween(was, a.storage).Pruned {
		a.add(finding.CertainIf(!a.Converts), finding.FieldRemoved, was.Name, path,
			fmt.Sprintf("The new storage version %s lacks the field, so the next write erases it unless a conversion webhook moves or keeps it", a.storage.Name),
			finding.ForLostOnMigration.With(a.storage.Name))
	}
}

// checkNewlyRequired reports the fields that stored objects may lack, and now need.
func (a *auditor) checkNewlyRequired(was, now *release.Version) {
	for _, path := range newlyRequired(was, now) {
		a.add(finding.Certain, finding.FieldRequired, now.Name, path,
			"The field is newly required and has no default, so for an object that lacks it, any change to the field's parent is refused",
			finding.ForRequiredField)
	}
}
