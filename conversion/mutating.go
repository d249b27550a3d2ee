package conversion

import (
	"cmp"
	"context"
	"slices"

	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/admission/routing"
	"github.com/kubeskew/skew/internal/annotations/kept"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// RouteMutating returns a mutating webhook's handler for every version. h is
// written for the hub, and may be nil. It gets the object and the old object in
// the hub's version, managedFields included, and its patch is translated back.
//
// On UPDATE, what the client's version cannot express comes from the old
// object, whatever the request's annotations say. So a replace does not wipe
// those fields, a stale export does not roll them back, and an edited
// annotation does not change them. On CREATE they come from the request, as when
// a backup is restored, but for the status. Either way, a write is refused if they
// break the schema of the version that they belong to.
//
// If the stored object has no form in the hub, an update that repairs it reaches
// h with an old object that lacks the bad values. Any other request that h
// would have to see is refused, but for the removal of finalizers from an object
// that is being deleted.
//
// Register it for CREATE and UPDATE, either for every served version or for
// the hub alone with matchPolicy Equivalent.
func (c *Converter) RouteMutating(h admission.Handler) admission.Handler {
	return c.route(h, routing.Mutating)
}

func (r *routed) mutate(ctx context.Context, h admission.Handler) (admission.Response, error) {
	// Fields that this release does not know belong to a newer CRD. They are
	// set aside, since no conversion here could bring them back.
	known := r.sent.shape.Prune(r.obj, nil).With("metadata", r.obj.Get("metadata"))
	unknown, err := kept.Find(r.sent.name, r.obj, known, r.guide(r.sent, r.sent))
	if err != nil {
		return admission.Response{}, r.failure(err)
	}
	request, requestErr := r.see(ctx, known)
	stored, storedErr := r.see(ctx, r.stored)
	if err := cmp.Or(requestErr, storedErr); err != nil {
		return admission.Response{}, err
	}
	f, status, borrowed, err := r.requested(ctx, request, stored)
	if err != nil {
		return admission.Response{}, r.failure(err)
	}
	hub, err := f.object(ctx, r.hub, unlimited)
	if err != nil {
		return admission.Response{}, r.failure(err)
	}
	hub = r.translateManagers(ctx, hub)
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
		body, entries := r.readEntries(ctx, r.untranslateManagers(patched, hub), r.hub)
		f = r.openView(ctx, view{body, entries}, r.hub)
	}
	if err == nil { // The API server would undo what the handler does to the status.
		f, err = r.withKeptStatus(ctx, f, status)
	}
	if err != nil {
		return resp, r.failure(err)
	}
	// The validating route checks this too, but an operator may have only this one.
	if err := r.checkMutated(ctx, f, stored, r.suppliesEntries(request)); err != nil {
		return hook.Refuse(err).WithWarnings(resp.Warnings...), nil
	}
	out, err := f.object(ctx, r.sent, kept.MaxAnnotationBytes)
	if err != nil {
		return resp, r.failure(err)
	}
	if borrowed && r.sent == r.client {
		out = out.With("status", known.Get("status"))
	}
	if out, err = r.withWaitingStatus(ctx, out, request, stored); err != nil {
		return resp, err
	}
	if r.obj.Get("metadata") == nil && out.Get("metadata").Len() == 0 {
		out = out.With("metadata", nil)
	}
	patch := hook.Patch(r.obj, kept.Restore(out, nil, unknown))
	if len(patch.Patches) == 0 && (r.mustConvertBack(request, stored) || r.mayHideAnEntry(ctx, request, stored)) {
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
func (r *routed) mustConvertBack(request, stored view) bool {
	if r.sent == r.client || len(stored.entries) == 0 || sameBody(request.body, stored.body) {
		return false
	}
	isEmptyObject := func(_ *fieldtype.Shape, v *jsontree.Value) bool { return v.Kind() == jsontree.Object && v.Len() == 0 }
	return len(request.entries) < len(stored.entries) || anyValue(nil, request.body.With("metadata", nil), isEmptyObject)
}

// checkMutated validates the kept fields of f, with the status that it will be stored with.
func (r *routed) checkMutated(ctx context.Context, f *forms, stored view, supplied bool) error {
	if r.req.SubResource != "" { // The API server takes nothing but the status from f.
		return nil
	}
	seen, err := f.in(ctx, r.client)
	if err != nil {
		return r.failure(err)
	}
	if err := r.checkCount(seen, stored); err != nil {
		return err
	}
	if status := stored.body.Get("status"); len(seen.entries) > 0 && !r.client.statusInline && !jsontree.Equal(seen.body.Get("status"), status) {
		f = r.openView(ctx, view{seen.body.With("status", status), seen.entries}, r.client)
	}
	return r.checkSchema(ctx, f, stored, supplied)
}

// requested returns the object that the client asks for, and the entries that its status
// is to have. borrowed says that this status is the stored one.
func (r *routed) requested(ctx context.Context, request, stored view) (_ *forms, status []kept.Entry, borrowed bool, err error) {
	if r.stored != nil {
		request = view{r.withImportedOf(kept.WithLaterFormatsOf(request.body, stored.body), stored.body), r.followItems(ctx, request.body, stored)}
	} else if r.guardsStatus() {
		request.entries = withoutStatus(request.entries)
	}
	request.body = fillNulls(r.client.shape, request.body, stored.body)
	f := r.openView(ctx, request, r.client)
	if !r.guardsStatus() || !slices.ContainsFunc(request.entries, kept.Entry.InStatus) {
		return f, nil, false, nil
	}
	seen, err := f.in(ctx, r.client)

	// The API server is about to put the stored status back, so a request with
	// another one must not cost that status its kept values.
	if err == nil && !r.client.statusInline && !jsontree.Equal(request.body.Get("status"), stored.body.Get("status")) {
		request.body = request.body.With("status", stored.body.Get("status"))
		if borrowed = r.checkStatus(ctx, view{request.body, seen.entries}, stored) != nil; borrowed {
			f = r.openView(ctx, request, r.client)
			seen, err = f.in(ctx, r.client)
		}
	}
	return f, inStatus(seen.entries), borrowed, err
}

// fillNulls turns the null that server-side apply leaves for an emptied object
// or list, which validation would refuse, into {} or [].
func fillNulls(s *fieldtype.Shape, v, stored *jsontree.Value) *jsontree.Value {
	switch {
	case s == nil || s.Opaque || stored == nil || jsontree.Same(v, stored):
		return v
	case v.Kind() == jsontree.Null && s.Schema != nil && s.Nullable:
		return v
	case v.Kind() == jsontree.Null && stored.Kind() == jsontree.Object && s.Type == fieldtype.Object:
		return jsontree.NewObject(nil)
	case v.Kind() == jsontree.Null && stored.Kind() == jsontree.List && s.Type == fieldtype.List:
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
