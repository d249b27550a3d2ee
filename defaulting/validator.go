package defaulting

import (
	"context"
	"errors"
	"fmt"
	"slices"

	admissionv1 "k8s.io/api/admission/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/admission/peek"
	"github.com/kubeskew/skew/internal/annotations/record"
	"github.com/kubeskew/skew/internal/jsontree"
)

// Validator is the validation that an operator already has for
// controller-runtime. T is its own type, or runtime.Object.
type Validator[T runtime.Object] interface {
	ValidateCreate(ctx context.Context, obj T) (admission.Warnings, error)
	ValidateUpdate(ctx context.Context, oldObj, newObj T) (admission.Warnings, error)
	ValidateDelete(ctx context.Context, obj T) (admission.Warnings, error)
}

// NewValidator returns the validating webhook's handler that [Register] serves. It
// refuses whatever controller-runtime's own handler would, with three exceptions:
//
//   - Under [WithDefaults], a refusal that comes only from a default which is withheld.
//   - An error that [Tightened] forgives.
//   - An update that only removes finalizers from an object that is being deleted, if v
//     refuses the unchanged object too and has not read the admission request. That
//     passes with a warning.
//
// v runs once for a write that it allows, and may run several times for an update that
// it does not. Of the options, [WithDefaults] and [ListKey] apply.
func NewValidator[T runtime.Object](prototype runtime.Object, v Validator[T], opts ...Option) (admission.Handler, error) {
	c, err := newConfig[T](prototype, opts)
	if err != nil {
		return nil, err
	}
	if v == nil {
		return nil, errors.New("defaulting: the validator is nil; pass the operator's own")
	}
	return newValidator(c, v), nil
}

func newValidator[T runtime.Object](c *config, v Validator[T]) admission.Handler {
	h := &validator[T]{config: c, user: v}
	inside := peek.Validator{Kind: h.kind, Shape: h.shape, Call: h.callUser}
	if h.ratchet != nil {
		inside.Ratchet = h.ratchet
	}
	h.Window = peek.NewWindow(inside)
	return h
}

type validator[T runtime.Object] struct {
	peek.Window[peek.Validator]
	*config
	user Validator[T]
}

// verdict is what one call of the user's validator says.
type verdict struct {
	warnings     admission.Warnings
	err          error
	readsRequest bool
}

func (h *validator[T]) Handle(ctx context.Context, req admission.Request) admission.Response {
	peek.Announce[admission.Handler](ctx, h)
	if req.Operation == admissionv1.Connect {
		return admission.Allowed("")
	}
	v := h.validate(hook.ForAdmission(ctx, req), req)
	if v.err != nil {
		return hook.Refuse(v.err).WithWarnings(v.warnings...)
	}
	return admission.Allowed("").WithWarnings(v.warnings...)
}

func (h *validator[T]) validate(ctx context.Context, req admission.Request) verdict {
	request, stored, err := objectsOf(req)
	if err == nil {
		err = h.checkKind(request, stored)
	}
	if err != nil {
		return verdict{err: err}
	}
	// The record is the ratchet's doing, so it must break no rule about annotations.
	request, _ = record.Cut(request)
	stored, _ = record.Cut(stored)
	if request == nil || stored == nil {
		return h.call(ctx, request, stored)
	}
	v := h.validateUpdate(ctx, request, stored)
	if v.err != nil && !v.readsRequest && h.finishesDeletion(ctx, request, stored) {
		if unchanged := h.validateUpdate(withObject(ctx, stored), stored, stored); unchanged.err != nil && !unchanged.readsRequest {
			return verdict{warnings: append(slices.Clip(v.warnings), hook.OneLine("allowed so that the deletion can finish: "+v.err.Error()))}
		}
	}
	return v
}

// objectsOf returns the objects of a request. The first is nil for a delete, and
// the second for a create.
func objectsOf(req admission.Request) (request, stored *jsontree.Value, err error) {
	if req.Operation != admissionv1.Delete {
		return hook.Objects(req)
	}
	if stored, err = jsontree.ParseObject(req.OldObject.Raw); err != nil {
		return nil, nil, hook.BadRequest(fmt.Errorf("cannot read the old object: %w", err))
	}
	return nil, stored, nil
}

// finishesDeletion reports whether the client only removes finalizers from an object that is
// being deleted. The ratchet may have added to that, as under AlwaysDefault.
func (h *validator[T]) finishesDeletion(ctx context.Context, request, stored *jsontree.Value) bool {
	if h.ratchet != nil && stored.IsTerminating() && request.LosesFinalizers(stored) {
		if out, err := h.ratchet.admit(ctx, write{request: stored, stored: stored}); err == nil {
			if defaulted, _ := record.Cut(out.object); h.onlyRemovesFinalizers(request, defaulted) {
				return true
			}
		}
	}
	return h.onlyRemovesFinalizers(request, stored)
}

// call runs the user's validator in a context that Tightened can work in.
func (h *validator[T]) call(ctx context.Context, request, stored *jsontree.Value) verdict {
	past := &storedObject{config: h.config, tree: stored}
	watched := &hook.Watched{Context: context.WithValue(ctx, storedObjectKey{}, past)}
	warnings, err := h.callUser(watched, request, stored)
	return verdict{slices.Concat(warnings, past.forgiven()), err, watched.RequestWasRead()}
}

// callUser runs the method that fits: request is nil for a delete, and stored for a create.
func (h *validator[T]) callUser(ctx context.Context, request, stored *jsontree.Value) (_ admission.Warnings, err error) {
	defer hook.Recover(ctx, "the validator", &err)
	var objects []T
	for _, v := range []*jsontree.Value{stored, request} {
		if v == nil {
			continue
		}
		obj, err := h.decode(v)
		if err != nil {
			return nil, err
		}
		objects = append(objects, obj.(T))
	}
	switch {
	case stored == nil:
		return h.user.ValidateCreate(ctx, objects[0])
	case request == nil:
		return h.user.ValidateDelete(ctx, objects[0])
	default:
		return h.user.ValidateUpdate(ctx, objects[0], objects[1])
	}
}
