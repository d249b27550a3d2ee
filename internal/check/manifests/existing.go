package manifests

import (
	"slices"

	"github.com/kubeskew/skew/internal/check/finding"
)

// markExisting marks the findings that the earlier release has too, at the same level
// or worse. The message plays no part, so renaming a webhook makes nothing new.
func markExisting(found, earlier []finding.Finding, old map[string]*crd) []finding.Finding {
	type cause struct{ resource, id, against string }
	known := map[cause][]finding.Finding{}
	for _, f := range earlier {
		key := cause{f.Resource, f.ID, f.Cause.Against}
		known[key] = append(known[key], f)
	}
	for i, f := range found {
		found[i].Existing = slices.ContainsFunc(known[cause{f.Resource, f.ID, f.Cause.Against}], func(was finding.Finding) bool {
			// A new version that copies a fault of one version harms nobody who was safe.
			isCopied := old[f.Resource].Version(f.Version) == nil && (f.ID == finding.MetadataPruned || f.ID == finding.CreateOnlyWebhook)
			isWorse := f.Level == finding.Failure && was.Level == finding.Warning
			isWithin := f.Path.HasPrefix(was.Path) && (len(was.Path) > 0 || len(f.Path) == 0)
			return (was.Version == f.Version || isCopied) && isWithin && !isWorse
		})
	}
	return found
}
