package manifests

import (
	"fmt"
	"slices"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// checkImmutableDefaults reports the defaults that reach only one side of
// self == oldSelf: a request is defaulted by its own version, and the old object
// by the version that it is stored in.
func (a *auditor) checkImmutableDefaults() {
	for _, v := range a.Versions {
		if !a.live(v) {
			continue
		}
		schemas.Walk(v.Shape, func(path jsontree.Path, s *fieldtype.Shape) {
			if value := s.Default(); value != nil && len(path) > 0 {
				for _, other := range a.Versions {
					a.reportDefault(v, other, path, value)
				}
			}
		})
	}
}

func (a *auditor) reportDefault(v, other *release.Version, path jsontree.Path, value *jsontree.Value) {
	theirs := other.Shape.At(path).Default()
	if jsontree.Equal(value, theirs) || other.Shape.At(path[:len(path)-1]) == nil {
		return
	}
	block, frozen := a.frozenAround(v, path)
	if !frozen && v == a.storage && theirs == nil {
		// Stored objects gain the default, and a replace through other lacks it.
		block, frozen = a.frozenAround(other, path)
	}
	if !frozen {
		return
	}
	differs := "has none"
	if theirs != nil {
		differs = "has " + string(theirs.JSON())
	}
	// A conversion webhook might fill the gap, and a retired version might hold
	// no object.
	a.addAgainst(other.Name, finding.CertainIf(!a.Converts && (other.Served || a.stores(other))), finding.ImmutableDefault, v.Name, path,
		fmt.Sprintf("The default is %s but %s %s, and %s is immutable, so an update through one version can be refused for an object written through the other", value.JSON(), other.Name, differs, block),
		finding.ForDefaultsThatDiffer)
}

// frozenAround returns the immutable field that a value appearing at path would
// change. A rule on that very field does not count, since it does not run while
// the old value is absent.
func (a *auditor) frozenAround(v *release.Version, path jsontree.Path) (jsontree.Path, bool) {
	if !v.Served {
		return nil, false
	}
	for _, r := range a.rules[v] {
		for _, block := range r.frozen {
			if path.HasPrefix(block) && (len(path) > len(block) || len(block) > len(r.path) && !r.branches) {
				return block, true
			}
		}
	}
	return nil, false
}

// checkCreateOnly reports the immutable fields that a webhook may default on
// create, and that a replace from the same manifest then appears to change.
func (a *auditor) checkCreateOnly() {
	for _, w := range a.webhooks {
		for _, v := range a.served {
			alsoOnUpdate := slices.ContainsFunc(a.webhooks, func(other *release.Webhook) bool {
				return other.Mutating && other.ClientConfig.String() == w.ClientConfig.String() && a.calledAt(other, v.Name, update) != nil
			})
			if !w.Mutating || a.calledAt(w, v.Name, create) == nil || alsoOnUpdate {
				continue
			}
			for _, r := range a.rules[v] {
				for _, block := range slices.DeleteFunc(slices.Clone(r.frozen), v.ViaStatus) {
					a.add(finding.Doubtful, finding.CreateOnlyWebhook, v.Name, block,
						fmt.Sprintf("The field is immutable and mutating %s runs on CREATE but not UPDATE, so if it sets a default there, a replace from the user's own manifest is refused", w),
						finding.ForCreateOnlyWebhook)
				}
			}
		}
	}
}
