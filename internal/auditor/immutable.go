package auditor

import (
	"fmt"
	"slices"

	"github.com/kubeskew/skew/internal/finding"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/schemas"
	"github.com/kubeskew/skew/internal/shape"
)

// checkImmutableDefaults reports the defaults that reach only one side of
// self == oldSelf: a request is defaulted by its own version, and the old object
// by the version that it is stored in.
func (a *auditor) checkImmutableDefaults() {
	for _, v := range a.versions {
		if !v.live() {
			continue
		}
		schemas.Walk(v.shape, func(path jsontree.Path, s *shape.Shape) {
			if value := schemas.Default(s); value != nil && len(path) > 0 {
				for _, other := range a.versions {
					a.reportDefault(v, other, path, value)
				}
			}
		})
	}
}

func (a *auditor) reportDefault(v, other *version, path jsontree.Path, value *jsontree.Value) {
	theirs := schemas.Default(other.shape.At(path))
	if jsontree.Equal(value, theirs) || other.shape.At(path[:len(path)-1]) == nil {
		return
	}
	block, frozen := v.frozenAround(path)
	if !frozen && v.storage && theirs == nil {
		// Stored objects gain the default, and a replace through other lacks it.
		block, frozen = other.frozenAround(path)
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
	a.add(finding.FailureIf(!a.converts && (other.live() || slices.Contains(a.storedVersions, other.name))), finding.ImmutableDefault, v.name, path,
		fmt.Sprintf("The default is %s but %s %s, and %s is immutable, so an update through one version can be refused for an object written through the other", value.JSON(), other.name, differs, block),
		"give every version the same default, or none")
}

// frozenAround returns the immutable field that a value appearing at path would
// change. A rule on that very field does not count, since it does not run while
// the old value is absent.
func (v *version) frozenAround(path jsontree.Path) (jsontree.Path, bool) {
	if !v.served {
		return nil, false
	}
	for _, r := range v.rules {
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
			alsoOnUpdate := slices.ContainsFunc(a.webhooks, func(other *webhook) bool {
				return other.mutating && other.endpoint() == w.endpoint() && a.calledAt(other, v, update) != nil
			})
			if !w.mutating || a.calledAt(w, v, create) == nil || alsoOnUpdate {
				continue
			}
			for _, r := range v.rules {
				for _, block := range slices.DeleteFunc(slices.Clone(r.frozen), v.viaStatus) {
					a.add(finding.Warning, finding.CreateOnlyWebhook, v.name, block,
						fmt.Sprintf("The field is immutable and mutating %s runs on CREATE but not UPDATE, so if it sets a default there, a replace from the user's own manifest is refused", w),
						"wrap the defaulter with defaulting.New, and register it for CREATE and UPDATE")
				}
			}
		}
	}
}
