package defaulting

import (
	"context"
	"errors"
	"fmt"
	"slices"

	admissionv1 "k8s.io/api/admission/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/hook"
	"github.com/kubeskew/skew/internal/jsontree"
)

// Validator is the validation that an operator already has for
// controller-runtime. T is its own type, or runtime.Object.
type Validator[T runtime.Object] interface {
	ValidateCreate(ctx context.Context, obj T) (admission.Warnings, error)
	ValidateUpdate(ctx context.Context, oldObj, newObj T) (admission.Warnings, error)
	ValidateDelete(ctx context.Context, obj T) (admission.Warnings, error)
}

// NewValidator returns a validating webhook's handler that refuses an update
// only for the errors that it introduces, in the sense of [Introduced]. The
// others become warnings. The stored object's errors are those that
// ValidateUpdate finds in an update that changes nothing.
//
// An update that only removes finalizers passes without validation. An error
// that names no field is inherited only by an update that changes nothing but
// metadata and status. Of the options, only [ListKey] applies.
//
// v must return all its errors. If it stops at the first, an inherited one hides
// those that the update introduces.
func NewValidator[T runtime.Object](prototype runtime.Object, v Validator[T], opts ...Option) (admission.Handler, error) {
	t, err := newGoType[T](prototype)
	if err != nil {
		return nil, err
	}
	if v == nil {
		return nil, errors.New("defaulting: the validator is nil; pass the operator's own")
	}
	h := &validator[T]{config: config{goType: t}, user: v}
	if err := h.apply(opts); err != nil {
		return nil, err
	}
	return h, nil
}

type validator[T runtime.Object] struct {
	config
	user Validator[T]
}

func (h *validator[T]) Handle(ctx context.Context, req admission.Request) admission.Response {
	if req.Operation == admissionv1.Connect || req.SubResource != "" && req.SubResource != "status" {
		return admission.Allowed("")
	}
	warnings, err := h.validate(hook.ForAdmission(ctx, req), req)
	if err != nil {
		return hook.Refuse(err).WithWarnings(warnings...)
	}
	return admission.Allowed("").WithWarnings(warnings...)
}

func (h *validator[T]) validate(ctx context.Context, req admission.Request) (admission.Warnings, error) {
	if req.Operation == admissionv1.Delete {
		stored, err := jsontree.ParseObject(req.OldObject.Raw)
		if err != nil {
			return nil, hook.BadRequest(fmt.Errorf("cannot read the old object: %w", err))
		}
		return h.call(ctx, nil, stored)
	}
	request, stored, err := hook.Objects(req)
	if err != nil {
		return nil, err
	}
	if err := h.checkKind(request, stored); err != nil {
		return nil, err
	}
	if stored != nil && h.onlyRemovesFinalizers(request, stored) {
		return nil, nil
	}
	warnings, err := h.call(ctx, request, stored)
	if err == nil || stored == nil {
		return warnings, err
	}

	_, storedErr := h.call(ctx, stored, stored)
	past, problems := h.newHistory(request, stored, problemsOf(storedErr)), problemsOf(err)
	var introduced []problem
	for _, p := range problems {
		if past.inherits(p) {
			warnings = append(slices.Clip(warnings), hook.OneLine(p.String()+" (already stored, so allowed)"))
		} else {
			introduced = append(introduced, p)
		}
	}
	switch len(introduced) {
	case 0:
		return warnings, nil
	case len(problems):
		return warnings, err
	default:
		return warnings, invalid(request.GroupVersionKind().GroupKind(), request.Get("metadata").Get("name").Text(), introduced)
	}
}

// call runs the method that fits: request is nil for a delete, and stored for a create.
func (h *validator[T]) call(ctx context.Context, request, stored *jsontree.Value) (_ admission.Warnings, err error) {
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

func (t goType) onlyRemovesFinalizers(request, stored *jsontree.Value) bool {
	left, had := request.At(finalizers()), stored.At(finalizers())
	if left.Len() >= had.Len() {
		return false
	}
	pairs := jsontree.Matcher{}.Match(left.Items(), had.Items())
	return !slices.Contains(pairs, -1) && t.sameBeyond(withSystemFields(request.WithAt(finalizers(), had), stored), stored)
}
