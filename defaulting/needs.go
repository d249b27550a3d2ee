package defaulting

import (
	"context"
	"slices"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/jsontree"
)

// How a validator is kept from refusing an object for its age
//
// Say that this release defaults tier and auth, and that its validator wants a tier always,
// and auth for a public object. An old object has neither. The validator refuses every update
// of it, and would take them all if it were shown the two defaults, as it is without the ratchet.
//
// But they are not going to be stored. That does no new harm for tier, which the object has
// always lacked. It does for auth, if this is the edit that makes the object public. So the
// validator is shown only the defaults without which it refuses the stored object too.

// validateUpdate judges an update as it is going to be stored, and if that is refused,
// with the defaults that the stored object needs.
func (h *validator[T]) validateUpdate(ctx context.Context, request, stored *jsontree.Value) verdict {
	if h.ratchet == nil {
		return h.call(ctx, request, stored)
	}
	// A validator that needs its defaults may panic without them, which is no news.
	quietly := hook.WithoutReports(ctx)
	asIs := h.call(quietly, request, stored)
	if asIs.err == nil {
		return asIs
	}
	defaults := h.ratchet.withheldFrom(ctx, request, stored)
	if defaults.shown == nil {
		hook.Report(ctx, asIs.err)
		return asIs
	}
	v := h.call(ctx, defaults.request(), defaults.stored())
	if v.err == nil {
		needed, errorsBefore := h.neededByStored(withObject(quietly, stored), defaults)
		if v = h.call(ctx, needed.request(), needed.stored()); errorsBefore > 0 && hook.CountErrors(asIs.err) > errorsBefore {
			v = asIs // One missing default now breaks more rules than it did.
		}
	}
	v.readsRequest = v.readsRequest || asIs.readsRequest
	return v
}

// neededByStored returns the defaults without which the stored object is refused, and how
// many errors it has without any. If it is refused even with all, it is taken to need all.
func (h *validator[T]) neededByStored(ctx context.Context, defaults withheld) (_ withheld, errorsAsIs int) {
	// Many validators skip an update that changes nothing, or refuse it, so a create is asked too.
	probes := []func(obj *jsontree.Value) error{
		func(obj *jsontree.Value) error { return h.call(ctx, obj, obj).err },
		func(obj *jsontree.Value) error { return h.call(ctx, obj, nil).err },
	}
	refuses := func(obj *jsontree.Value) func(func(*jsontree.Value) error) bool {
		return func(probe func(*jsontree.Value) error) bool { return probe(obj) != nil }
	}
	if probes = slices.DeleteFunc(probes, refuses(defaults.stored())); len(probes) == 0 {
		return defaults, 0
	}
	for _, probe := range probes {
		errorsAsIs = max(errorsAsIs, hook.CountErrors(probe(defaults.root.stored)))
	}
	for _, group := range defaults.groups() {
		if fewer := defaults.without(group); !slices.ContainsFunc(probes, refuses(fewer.stored())) {
			defaults = fewer
		}
	}
	return defaults, errorsAsIs
}
