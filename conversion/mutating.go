package conversion

import (
	"context"
	"fmt"
	"slices"

	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/hook"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/kept"
	"github.com/kubeskew/skew/internal/shape"
)

// RouteMutating returns a mutating webhook's handler for every version. h is
// written for the hub, and may be nil. It gets the object and the old object in
// the hub's version, managedFields included, and its patch is translated back.
//
// On UPDATE, what the client's version cannot express comes from the old
// object, whatever the request's annotations say. So a replace does not wipe
// those fields, a stale export does not roll them back, and an edited
// annotation does not change them.
//
// Register it for CREATE and UPDATE, either for every served version or for
// the hub alone with matchPolicy Equivalent.
func (c *Converter) RouteMutating(h admission.Handler) admission.Handler {
	return c.route(h, (*routed).mutate)
}

func (r *routed) mutate(ctx context.Context, h admission.Handler) (admission.Response, error) {
	// Fields that this release does not know belong to a newer CRD. They sit
	// the trip out, since no conversion here could bring them back.
	known := r.sent.shape.Prune(r.obj, nil).With("metadata", r.obj.Get("metadata"))
	unknown := kept.Find(r.sent.name, r.obj, known, r.guide(r.sent, r.sent))

	w, borrowed, err := r.requested(ctx, known)
	if err != nil {
		return admission.Response{}, err
	}
	hub, err := r.write(ctx, w, r.hub, unlimited)
	if err != nil {
		return admission.Response{}, r.failure(err)
	}
	hub = r.translateOwners(ctx, hub)
	resp, sent, err := r.call(ctx, h, hub)
	if err != nil {
		return resp, err
	}
	patched, err := hook.ApplyPatch(sent, resp)
	resp.Patches, resp.Patch, resp.PatchType = nil, nil, nil
	if !resp.Allowed {
		return resp, nil
	}
	if err == nil && patched != nil {
		body, entries := kept.Read(r.untranslateOwners(ctx, patched, hub))
		w, err = r.lift(ctx, body, r.hub, entries, false)
	}
	if err != nil {
		return resp, r.failure(err)
	}
	out, err := r.write(ctx, w, r.sent, kept.MaxAnnotationBytes)
	if err != nil {
		return resp, r.failure(err)
	}
	if borrowed && r.sent == r.client {
		out = out.With("status", known.Get("status"))
	}
	if r.obj.Get("metadata") == nil && out.Get("metadata").Len() == 0 {
		out = out.With("metadata", nil)
	}
	patch := hook.Patch(r.obj, kept.Restore(out, nil, unknown))
	if len(patch.Patches) == 0 && r.mustConvertBack(ctx) {
		// Any patch will do, so this one sets the kind to what it is.
		patch = hook.Patch(r.obj.With("kind", nil), r.obj)
	}
	resp.Patches, resp.PatchType = patch.Patches, patch.PatchType
	return resp, nil
}

// mustConvertBack reports whether the API server's conversion may have hidden
// something to mend in the client's own object: an orphaned entry, or a null
// parent that a kept value has filled. Without a patch the server goes on with
// that object. Not every request gets one, since after a patch the server also
// applies the schema defaults of the webhook's version.
func (r *routed) mustConvertBack(ctx context.Context) bool {
	if r.sent == r.client || r.stored == nil {
		return false
	}
	stored, had, err := r.asClient(ctx, r.stored)
	if err != nil || len(had) == 0 {
		return false
	}
	body, left, err := r.asClient(ctx, r.obj)
	if err != nil || sameBody(body, stored) {
		return false
	}
	return len(left) < len(had) || holdsEmptyObject(body.With("metadata", nil))
}

func holdsEmptyObject(v *jsontree.Value) bool {
	return v.Kind() == jsontree.Object && v.Len() == 0 ||
		slices.ContainsFunc(v.Items(), holdsEmptyObject) ||
		slices.ContainsFunc(v.Members(), func(m jsontree.Member) bool { return holdsEmptyObject(m.Value) })
}

func (r *routed) failure(err error) error {
	return hook.Internal(fmt.Errorf("cannot route %s from %s: %w", describe(r.obj), r.client.name, err))
}

// requested returns the whole object that the client asks for. borrowed says
// that its status is the stored one.
func (r *routed) requested(ctx context.Context, obj *jsontree.Value) (w whole, borrowed bool, err error) {
	body, entries, err := r.asClient(ctx, obj)
	if err != nil {
		return whole{}, false, err
	}
	var stored *jsontree.Value
	if r.stored == nil {
		err = r.checkValues(entries)
	} else {
		stored, entries, err = r.asClient(ctx, r.stored)
	}
	if err != nil {
		return whole{}, false, err
	}
	body = fillNulls(r.client.shape, body, stored)
	if w, err = r.lift(ctx, body, r.client, entries, true); err != nil {
		return whole{}, false, r.failure(err)
	}

	// The API server is about to put the stored status back, so a request that
	// lacks it must not cost that status its kept values.
	if had := countStatus(entries); had > 0 && stored != nil && r.req.SubResource == "" && !r.client.statusInline {
		if _, left, err := r.lower(ctx, w, r.client); err != nil || countStatus(left) < had {
			if w, err = r.lift(ctx, body.With("status", stored.Get("status")), r.client, entries, true); err != nil {
				return whole{}, false, r.failure(err)
			}
			return w, true, nil
		}
	}
	return w, false, nil
}

// asClient returns an object as the client sees it, and the entries for the rest.
func (r *routed) asClient(ctx context.Context, obj *jsontree.Value) (*jsontree.Value, []kept.Entry, error) {
	obj, err := r.convert(ctx, obj, r.client, unlimited)
	if err != nil {
		return nil, nil, hook.Internal(err)
	}
	body, entries := kept.Read(obj)
	return body, entries, nil
}

func countStatus(entries []kept.Entry) (n int) {
	for _, e := range entries {
		if e.InStatus() {
			n++
		}
	}
	return n
}

// fillNulls turns the null that server-side apply leaves for an emptied object
// or list, which validation would refuse, into {} or [].
func fillNulls(s *shape.Shape, v, stored *jsontree.Value) *jsontree.Value {
	switch {
	case s == nil || s.Opaque || stored == nil || jsontree.Same(v, stored):
		return v
	case v.Kind() == jsontree.Null && s.Schema != nil && s.Nullable:
		return v
	case v.Kind() == jsontree.Null && stored.Kind() == jsontree.Object && s.Type == shape.Object:
		return jsontree.NewObject(nil)
	case v.Kind() == jsontree.Null && stored.Kind() == jsontree.List && s.Type == shape.List:
		return jsontree.NewList(nil)
	}
	pairs := s.Matcher().Match(v.Items(), stored.Items())
	return v.Map(func(step jsontree.Step, child *jsontree.Value) *jsontree.Value {
		if step.IsField() {
			return fillNulls(s.Child(step), child, stored.Child(step))
		}
		return fillNulls(s.Child(step), child, stored.Item(pairs[step.Index]))
	})
}
