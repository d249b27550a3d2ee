package manifests

import (
	"fmt"
	"slices"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// checkStorage reports the fields that a client can write and etcd cannot hold.
func (a *auditor) checkStorage() {
	for _, v := range a.served {
		for _, path := range a.gapBetween(v, a.storage).Pruned {
			if a.Converts {
				a.add(finding.Doubtful, finding.NotStored, v.Name, path,
					fmt.Sprintf("The storage version %s lacks the field, so it is lost unless the conversion webhook moves or keeps it", a.storage.Name),
					finding.ForUntestedConversion)
			} else {
				a.add(finding.Certain, finding.NotStored, v.Name, path,
					fmt.Sprintf("The storage version %s lacks the field and the conversion strategy is None, so it is dropped on every write", a.storage.Name),
					finding.ForNoConversion.With(a.storage.Name))
			}
		}
	}
}

// checkConversion reports what the clients of one version do to the fields of
// another when conversion only relabels objects.
func (a *auditor) checkConversion() {
	if a.Converts {
		return
	}
	for i, v := range a.served {
		unstored := a.gapBetween(v, a.storage).Pruned
		for j, other := range a.served {
			g := a.gapBetween(v, other)
			for _, path := range g.Pruned {
				if !slices.ContainsFunc(unstored, path.HasPrefix) {
					a.addAgainst(other.Name, finding.Certain, finding.NoConversion, v.Name, path,
						fmt.Sprintf("%s lacks the field and the conversion strategy is None, so any update through %[1]s erases it", other.Name),
						finding.ForNoConversion.With(other.Name))
				}
			}
			for _, path := range g.Mistyped {
				here, there := v.Shape.At(path).Type, other.Shape.At(path).Type
				if i < j || schemas.Fits(there, here) { // Otherwise the other direction has said it.
					a.addAgainst(other.Name, finding.Certain, finding.NoConversion, v.Name, path,
						fmt.Sprintf("The type is %s, but %s in %s, and the conversion strategy is None, so clients read values that they cannot decode", here, there, other.Name),
						finding.ForTypesWithoutConversion)
				}
			}
		}
	}
}

// checkRequired reports the fields that one served version requires and the
// clients of another may leave out.
func (a *auditor) checkRequired() {
	for _, v := range a.served {
		for _, other := range a.served {
			for _, path := range newlyRequired(other, v) {
				// Under conversion, a field that the other version lacks is likely renamed.
				if a.Converts && other.Shape.At(path) == nil || a.storage.Shape.At(path).Default() != nil {
					continue
				}
				a.addAgainst(other.Name, finding.CertainIf(!a.Converts && !a.mutates(other, create) && a.ruleless(true) == nil), finding.RequiredDiffers, v.Name, path,
					fmt.Sprintf("The field is required here but not in %s, so an object that was created there without it cannot be edited through %s", other.Name, v.Name),
					finding.ForRequiredField)
			}
		}
	}
}

// checkReplace reports the fields that survive an update through a version that
// lacks them only if the client sends back what conversion gave it.
func (a *auditor) checkReplace() {
	if !a.Converts {
		return
	}
	for _, v := range a.served {
		if a.mutates(v, update) {
			continue
		}
		for _, other := range a.Versions {
			if !a.live(other) {
				continue
			}
			for _, path := range slices.DeleteFunc(a.gapBetween(other, v).Pruned, v.ViaStatus) {
				if w := a.ruleless(true); w != nil {
					a.leaveRuleless(w)
					return
				}
				a.addAgainst(v.Name, finding.Doubtful, finding.ReplaceWipes, other.Name, path,
					fmt.Sprintf("%s lacks the field and no mutating webhook sees an UPDATE there, so unless conversion renames it, a replace through %[1]s wipes it", v.Name),
					finding.ForReplaceThatWipes)
			}
		}
	}
}
