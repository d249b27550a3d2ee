package defaulting

import (
	"context"
	"errors"

	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/admission/peek"
)

// Ratchet applies a defaulting function to what is being created, and to
// nothing that is already stored. It is an [admission.Handler], to be
// registered for both CREATE and UPDATE, and is safe for concurrent use.
type Ratchet struct {
	window
	config
	fn                func(context.Context, runtime.Object) error
	alwaysWritesZeros bool
}

type window = peek.Window[peek.Ratchet]

// New returns the Ratchet that [Register] serves for fn, which is usually the Default
// method that an operator already has. T is the type of prototype, or runtime.Object.
//
// fn may run several times for one update, on objects other than the request,
// so it should have no side effects.
//
// Objects must be of the prototype's kind and apiVersion where it sets them.
// Otherwise their kind must be the name of its Go type.
func New[T runtime.Object](prototype runtime.Object, fn func(context.Context, T) error, opts ...Option) (*Ratchet, error) {
	c, err := newConfig[T](prototype, opts)
	if err != nil {
		return nil, err
	}
	if fn == nil {
		return nil, errors.New("defaulting: the function is nil; pass the operator's Default method")
	}
	return newRatchet(c, fn), nil
}

func newRatchet[T runtime.Object](c *config, fn func(context.Context, T) error) *Ratchet {
	r := &Ratchet{config: *c, alwaysWritesZeros: plainAlwaysWritesZeros()}
	r.fn = func(ctx context.Context, obj runtime.Object) error { return fn(ctx, obj.(T)) }
	r.window = peek.NewWindow(peek.Ratchet{
		Kind: c.kind, Shape: c.shape, Default: r.fn,
		Unratcheted: c.alwaysDefault, AlwaysCarried: c.alwaysCarry, CreateOnly: c.createOnly,
	})
	return r
}

// Apply defaults obj, which is JSON. stored is the object that obj replaces,
// or nil for a create.
//
// An error of the function is returned as it is, and a panic as an error. If the
// function fails in the same way on the stored object, and has not read the admission
// request, an update that changes only metadata passes with a warning.
//
// If obj has managedFields that show an atomic map or list of objects, the result
// has the annotation [RecordAnnotation]. No path of the result names it.
func (r *Ratchet) Apply(ctx context.Context, obj, stored []byte) (Result, error) {
	request, old, err := hook.Parse(obj, stored)
	if err != nil {
		return Result{}, err
	}
	out, err := r.admit(ctx, write{request: request, stored: old, listPaths: true})
	if err != nil {
		return Result{}, err
	}
	return out.result(), nil
}

// Handle answers an admission request with the patch that [Ratchet.Apply]
// amounts to. The function finds the request in its context. DELETE passes unchanged,
// and a write of the status subresource has only its status defaulted.
func (r *Ratchet) Handle(ctx context.Context, req admission.Request) admission.Response {
	peek.Announce(ctx, peek.PartRatchet)
	peek.Announce[admission.Handler](ctx, r)
	if !hook.IsWrite(req) {
		return admission.Allowed("")
	}
	request, old, err := hook.Objects(req)
	if err != nil {
		return hook.Refuse(err)
	}
	w := write{request: request, stored: old, options: req.Options.Raw, statusOnly: req.SubResource == "status"}
	out, err := r.admit(hook.ForAdmission(ctx, req), w)
	if err != nil {
		return hook.Refuse(err)
	}
	if w.statusOnly {
		out.object = request.With("status", out.object.Get("status"))
	}
	return hook.Patch(request, out.object).WithWarnings(out.warnings...)
}
