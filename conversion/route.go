package conversion

import (
	"cmp"
	"context"
	"fmt"
	"math"

	admissionv1 "k8s.io/api/admission/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/admission/peek"
	"github.com/kubeskew/skew/internal/admission/routing"
	"github.com/kubeskew/skew/internal/annotations/kept"
	"github.com/kubeskew/skew/internal/jsontree"
)

// unlimited is the room for annotations in an object that is never stored.
const unlimited = math.MaxInt32

// routed is an admission request for an object of the converter's kind.
type routed struct {
	*Converter
	req admission.Request
	// obj is nil for a delete, and stored for a create.
	obj, stored *jsontree.Value
	// sent is the version that the webhook was called with, and client the one
	// that the client used. They differ if the API server has converted.
	sent, client *version
	// storedInHub is the old object as the handler gets it, once it has been made.
	storedInHub *jsontree.Value
	warnings    []string
}

// route reads a request and serves it. Requests that hold no object of
// the converter's kind go straight to h.
func (c *Converter) route(h admission.Handler, stage routing.Stage) admission.Handler {
	guards := h != nil
	if h == nil {
		h = admission.HandlerFunc(func(context.Context, admission.Request) admission.Response { return admission.Allowed("") })
	}
	return admission.HandlerFunc(func(ctx context.Context, req admission.Request) admission.Response {
		peek.Announce(ctx, peek.PartRoute)
		ctx = hook.ForAdmission(ctx, req)
		if holdsNoObject(req) {
			return hook.Call(ctx, h, req)
		}
		r, err := c.read(req)
		if err == nil && (r.obj != nil || guards) {
			err = cmp.Or(r.checkComplete(), r.checkSupplied())
		}
		if err != nil {
			return hook.Refuse(err)
		}
		var resp admission.Response
		switch {
		case r.obj == nil:
			resp, _, err = r.call(ctx, h, nil)
			resp.Patches, resp.Patch, resp.PatchType = nil, nil, nil
		case stage == routing.Mutating:
			resp, err = r.mutate(ctx, h)
		default:
			resp, err = r.validate(ctx, h, stage)
		}
		if err == nil {
			return resp.WithWarnings(r.warnings...)
		}
		if !r.maySkip(ctx, guards) {
			return hook.Refuse(err)
		}
		resp = admission.Allowed("")
		if r.obj != nil {
			// The body is unchanged, so the stored entries are the right ones as they are.
			resp = hook.Patch(r.obj, r.withImportedOf(kept.WithEntriesOf(r.obj, r.stored), r.stored))
		}
		if stage != routing.Mutating && len(resp.Patches) > 0 {
			return hook.Refuse(err)
		}
		return resp.WithWarnings(hook.OneLine("the webhook was skipped: " + err.Error()))
	})
}

func holdsNoObject(req admission.Request) bool {
	otherSubresource := req.SubResource != "" && req.SubResource != "status"
	bareDelete := req.Operation == admissionv1.Delete && len(req.OldObject.Raw) == 0
	return req.Operation == admissionv1.Connect || otherSubresource || bareDelete
}

// maySkip reports whether a request passes though it could not be routed, since the stored
// object has no form in the hub. Such an object must still lose its finalizers once it is
// being deleted. If there is no handler to get around, it can also be labelled and deleted.
func (r *routed) maySkip(ctx context.Context, guards bool) bool {
	changesBody := r.obj != nil && !sameBody(r.obj, r.stored)
	if r.stored == nil || changesBody {
		return false
	}
	if _, err := r.convert(ctx, r.stored, r.hub, unlimited); err == nil {
		return false
	}
	return !guards || r.obj != nil && r.obj.OnlyRemovesFinalizers(r.stored)
}

func (c *Converter) read(req admission.Request) (r *routed, err error) {
	if c == nil || c.lossy == nil {
		return nil, hook.Internal(errEmpty)
	}
	r = &routed{Converter: c, req: req}
	if req.Operation == admissionv1.Delete {
		r.stored, _, err = hook.Parse(req.OldObject.Raw, nil)
	} else {
		r.obj, r.stored, err = hook.Objects(req)
	}
	if err != nil {
		return nil, err
	}
	for _, obj := range []*jsontree.Value{r.stored, r.obj} {
		if obj == nil {
			continue
		}
		if r.sent, err = c.versionOf(obj); err != nil {
			return nil, hook.BadRequest(fmt.Errorf("cannot route %s: %w", describe(obj), err))
		}
	}
	// A version that this release does not know yet is as good as the one it was converted to.
	if r.client = r.sent; req.RequestKind != nil && c.lookup(req.RequestKind.Version) != nil {
		r.client = c.lookup(req.RequestKind.Version)
	}
	return r, nil
}

// call gives h the request in the hub's version, with obj as its object. It
// returns the response under the client's field names, and the JSON that h saw.
func (r *routed) call(ctx context.Context, h admission.Handler, obj *jsontree.Value) (admission.Response, []byte, error) {
	req := r.req
	if req.RequestKind == nil {
		req.RequestKind = r.req.Kind.DeepCopy()
	}
	if req.RequestResource == nil {
		req.RequestResource = r.req.Resource.DeepCopy()
	}
	req.Kind.Version, req.Resource.Version = r.hub.name, r.hub.name
	if obj != nil {
		req.Object = runtime.RawExtension{Raw: obj.JSON()}
	}
	if r.stored != nil {
		stored, err := r.convert(ctx, r.stored, r.hub, unlimited)
		if err != nil && r.obj != nil {
			stored, err = r.convertiblePart(ctx)
		}
		if err != nil {
			return admission.Response{}, nil, hook.Internal(err)
		}
		r.storedInHub = r.translateManagers(ctx, stored)
		req.OldObject = runtime.RawExtension{Raw: r.storedInHub.JSON()}
	}
	return r.translateResponse(hook.Call(ctx, h, req)), req.Object.Raw, nil
}

// see returns the body and the entries that obj, which may be nil, has in the client's version.
func (r *routed) see(ctx context.Context, obj *jsontree.Value) (v view, err error) {
	if obj == nil {
		return v, nil
	}
	if obj, err = r.convert(ctx, obj, r.client, unlimited); err != nil {
		return v, hook.Internal(err)
	}
	v.body, v.entries = r.readEntries(ctx, obj, r.client)
	return v, nil
}

// applied returns a view in the client's version once its entries have taken effect: the
// body has what it adopts, and the entries are as the library would write them.
func (r *routed) applied(ctx context.Context, v view) (view, error) {
	if len(v.entries) == 0 {
		return v, nil
	}
	v, err := r.openView(ctx, v, r.client).in(ctx, r.client)
	return v, r.failure(err)
}

// failure marks err, which may be nil, as a failure of the route and no verdict.
func (r *routed) failure(err error) error {
	if err == nil {
		return nil
	}
	return hook.Internal(fmt.Errorf("cannot route %s from %s: %w", describe(r.obj), r.client.name, brief(err)))
}
