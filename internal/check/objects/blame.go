package objects

import (
	"slices"

	"github.com/kubeskew/skew/internal/admission/peek"
	"github.com/kubeskew/skew/internal/cluster/memory/admit"
	"github.com/kubeskew/skew/internal/jsontree"
)

// mutator finds a webhook whose patch, in the attempt in hand, touched path,
// and what it touched. The empty path stands for anything but metadata.
func (r *run) mutator(path jsontree.Path) (admit.Call, jsontree.Path, bool) {
	for _, call := range r.calls {
		patch, _ := jsontree.Parse(call.Patch)
		for _, op := range patch.Items() {
			changed, value := parsePointer(op.Get("path").Text()), op.Get("value")
			switch {
			case !overlap(changed, path):
			case len(path) == 0 && len(changed) > 0 && changed[0].Key == "metadata":
			case len(changed) > len(path) && value != nil && value.OnlyEmptyObjects():
				// Go types scatter empty objects and nulls, which are seldom to blame.
			default:
				return call, changed, true
			}
		}
	}
	return admit.Call{}, nil, false
}

// detour finds a webhook for which the attempt in hand was converted to another
// version and back.
func (r *run) detour(version string) (admit.Call, bool) {
	for _, call := range r.calls {
		if call.Patch != nil && call.Version != version {
			return call, true
		}
	}
	return admit.Call{}, false
}

// skippedCall names a webhook of one of the types that the attempt in hand skipped,
// or returns "".
func (r *run) skippedCall(types ...admit.Type) string {
	for _, call := range r.calls {
		if call.Skipped && slices.Contains(types, call.Type) {
			return call.Name
		}
	}
	return ""
}

// answered reports whether one of this library's handlers took part in the attempt in hand.
func (r *run) answered(part peek.Parts) bool {
	return slices.ContainsFunc(r.calls, func(c admit.Call) bool { return c.Parts.Has(part) })
}
