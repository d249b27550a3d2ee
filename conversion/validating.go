package conversion

import (
	"cmp"
	"context"
	"fmt"

	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/admission/routing"
	"github.com/kubeskew/skew/internal/annotations/kept"
)

// RouteValidating returns a validating webhook's handler for every version. h
// is written for the hub, and may be nil. Its errors and warnings are reported
// under the client's own field paths.
//
// It also refuses a write whose kept fields break the schema of the version that
// they belong to, or change the status outside its subresource, and one that would
// newly make the object unreadable in another served version. A stored object that
// has no form in the hub is treated as by [Converter.RouteMutating].
func (c *Converter) RouteValidating(h admission.Handler) admission.Handler {
	return c.route(h, routing.Validating)
}

func (r *routed) validate(ctx context.Context, h admission.Handler, stage routing.Stage) (admission.Response, error) {
	f := r.open(r.obj)
	hub, err := f.object(ctx, r.hub, unlimited)
	if err != nil {
		return admission.Response{}, err
	}
	resp, _, err := r.call(ctx, h, hub)
	if err != nil || !resp.Allowed {
		return resp, err
	}
	if err = r.checkKept(ctx, f, stage); err == nil {
		err = r.checkReadable(ctx, f)
	}
	if err != nil {
		return hook.Refuse(err).WithWarnings(resp.Warnings...), nil
	}
	return resp, nil
}

// checkKept holds what the request's entries restore to the rules of a direct write.
func (r *routed) checkKept(ctx context.Context, f *forms, stage routing.Stage) error {
	if r.sent == r.client && !r.hasEntries(r.obj) && !r.hasEntries(r.stored) {
		return nil
	}
	request, err := f.in(ctx, r.client)
	if err != nil {
		return r.failure(err)
	}
	stored, err := r.see(ctx, r.stored)
	if err != nil {
		return err
	}
	if err := r.checkCount(request, stored); err != nil {
		return err
	}
	if err := cmp.Or(r.checkStatus(ctx, request, stored), r.checkDormant(ctx, request, stored)); err != nil {
		return err
	}
	if err := r.checkAdopted(ctx, request, stored); err != nil {
		return err
	}
	if stage == routing.ValidatingAlone && r.stored != nil {
		if err := r.checkNotEdited(ctx, request, stored); err != nil {
			return err
		}
	}
	return r.checkSchema(ctx, f, stored, r.suppliesEntries(request))
}

// checkNotEdited refuses an update with entries that restore anything but what the stored
// ones do. It stands in for the mutating route, which would have put those back.
func (r *routed) checkNotEdited(ctx context.Context, request, stored view) error {
	if sameEntries(request.entries, stored.entries) {
		return nil
	}
	got, want, err := r.effects(ctx, request, stored)
	if err != nil {
		return err
	}
	if added := kept.Added(got, want); len(added) > 0 {
		return fmt.Errorf("%s: an annotation under %s would change it; send those as they are stored, or write the object as %s", added[0], kept.Prefix, added[0].Version)
	}
	return nil
}

func (r *routed) checkReadable(ctx context.Context, f *forms) error {
	// A client of the version must be able to write back what it has read, too.
	check := func(f *forms, v *version) error {
		obj, err := f.object(ctx, v, kept.MaxAnnotationBytes)
		if err != nil || v == r.sent {
			return err
		}
		return r.checkConvertible(obj)
	}
	stored := r.open(r.stored)
	for _, v := range r.versions {
		if !v.served {
			continue
		}
		if err := check(f, v); err != nil && (r.stored == nil || check(stored, v) == nil) {
			// Not wrapped: this is a verdict on the object, whatever went wrong inside.
			return fmt.Errorf("the object could not be read as %s: %s", v.name, r.translateText(err.Error()))
		}
	}
	return nil
}

// effects returns the request's entries and the stored ones, each as far as they take
// effect on the request's body.
func (r *routed) effects(ctx context.Context, request, stored view) (got, want []kept.Entry, err error) {
	withOwn, ownErr := r.applied(ctx, request)
	withStored, storedErr := r.applied(ctx, view{request.body, stored.entries})
	return withOwn.entries, withStored.entries, cmp.Or(ownErr, storedErr)
}
