package objects

import (
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/admission/peek"
	"github.com/kubeskew/skew/internal/cluster/memory/admit"
	"github.com/kubeskew/skew/internal/jsontree"
)

// calls are the webhooks and policies that a request has passed through, in order.
type calls []admit.Call

// exchange is an attempt that has been made.
type exchange struct {
	attempt
	calls
}

// mutator finds a webhook whose patch touched path,
// and what it touched. The empty path stands for anything but metadata.
func (c calls) mutator(path jsontree.Path) (admit.Call, jsontree.Path, bool) {
	for _, call := range c {
		patch, _ := jsontree.Parse(call.Patch)
		// controller-runtime orders a patch differently each time, and a finding must keep its field.
		ops := slices.SortedStableFunc(slices.Values(patch.Items()), func(a, b *jsontree.Value) int { return strings.Compare(a.Get("path").Text(), b.Get("path").Text()) })
		for _, op := range ops {
			changed, value := parsePointer(op.Get("path").Text()), op.Get("value")
			switch {
			case !changed.Overlaps(path):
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

// detour finds a webhook for which the request was converted to another
// version and back.
func (c calls) detour(version string) (admit.Call, bool) {
	for _, call := range c {
		if call.Patch != nil && call.Version != version {
			return call, true
		}
	}
	return admit.Call{}, false
}

// skippedCall names a webhook of one of the types that was skipped,
// or returns "".
func (c calls) skippedCall(types ...admit.Type) string {
	for _, call := range c {
		if call.Skipped && slices.Contains(types, call.Type) {
			return call.Name
		}
	}
	return ""
}

// answered reports whether one of this library's handlers took part.
func (c calls) answered(part peek.Part) bool {
	return slices.ContainsFunc(c, func(call admit.Call) bool { return call.Parts.Has(part) })
}

// patched reports whether admission control has changed the request.
func (c calls) patched() bool {
	return slices.ContainsFunc(c, func(call admit.Call) bool { return call.Patch != nil })
}
