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
	"github.com/kubeskew/skew/internal/peek"
	"github.com/kubeskew/skew/internal/record"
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
// A rule that depends on who asks, or when, or on the old object being locked,
// fails for the stored object too, and would be forgiven. Mark its error with [Enforce] or [AlwaysValidate]. A panic, a
// field.InternalError, a network error and a status of 401, 403, 429 or 5xx are
// never forgiven.
//
// An update that only removes finalizers passes without validation, unless
// AlwaysValidate names metadata.finalizers. An error that names no field of the object is inherited only by an update that changes
// nothing but metadata and status. Of the options, [AlwaysValidate],
// [WithDefaults] and [ListKey] apply.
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
	if err := h.configure(opts); err != nil {
		return nil, err
	}
	inside := peek.Validator{Kind: h.kind, Shape: t.shape, Errors: h.unratcheted}
	if h.completer != nil {
		inside.Ratchet = h.completer
	}
	h.Window = peek.NewWindow(inside)
	return h, nil
}

type validator[T runtime.Object] struct {
	peek.Window[peek.Validator]
	config
	user Validator[T]
}

func (h *validator[T]) Handle(ctx context.Context, req admission.Request) admission.Response {
	peek.Announce(ctx, peek.PartValidator)
	if req.Operation == admissionv1.Connect {
		return admission.Allowed("")
	}
	warnings, err := h.validate(hook.ForAdmission(ctx, req), req)
	if err != nil {
		return hook.Refuse(err).WithWarnings(warnings...)
	}
	return admission.Allowed("").WithWarnings(warnings...)
}

func (h *validator[T]) validate(ctx context.Context, req admission.Request) (admission.Warnings, error) {
	request, stored, err := objectsOf(req)
	if err != nil {
		return nil, err
	}
	// A subresource such as scale has a kind of its own, which v cannot take.
	if req.SubResource != "" && !h.servesKind(request.Get("kind").Text()) {
		return nil, nil
	}
	if err := h.checkKind(request, stored); err != nil {
		return nil, err
	}
	// The record is the ratchet's doing, so it must break no rule about annotations.
	request, _ = record.Cut(request)
	stored, _ = record.Cut(stored)
	switch {
	case stored == nil:
		return h.call(ctx, request, nil)
	case request == nil:
		return h.call(ctx, nil, h.completed(ctx, stored))
	case h.onlyRemovesFinalizers(request, stored) && !h.alwaysValidate.covers(finalizers()):
		return nil, nil
	default:
		return h.validateUpdate(ctx, request, stored)
	}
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

func (h *validator[T]) validateUpdate(ctx context.Context, request, stored *jsontree.Value) (admission.Warnings, error) {
	completed, old := request, stored
	if h.completer != nil {
		completed, old = h.completer.complete(ctx, request, stored)
	}
	warnings, err := h.call(ctx, completed, old)
	warnings = slices.Clone(warnings)
	if err != nil {
		introduced, inherited := h.split(ctx, problemsOf(err), completed, h.completed(ctx, stored))
		for _, p := range inherited {
			// These words come first, since the API server cuts long warnings short.
			warnings = append(warnings, hook.OneLine("already stored, so allowed: "+p.String()))
		}
		switch {
		case len(inherited) == 0:
			return warnings, err
		case len(introduced) > 0:
			return warnings, invalid(request.GroupVersionKind().GroupKind(), request.Get("metadata").Get("name").Text(), introduced)
		}
	}
	if !jsontree.Equal(completed, request) {
		warnings = append(warnings, h.reliesOnDefaults(ctx, request, stored)...)
	}
	return warnings, nil
}

// split tells the errors that an update introduces from those that it inherits.
func (h *validator[T]) split(ctx context.Context, problems []problem, request, stored *jsontree.Value) (introduced, inherited []problem) {
	validateAsIs := func(obj *jsontree.Value) []problem {
		_, err := h.call(withObject(ctx, obj), obj, obj)
		return problemsOf(err)
	}
	past := h.newHistory(request, stored, validateAsIs(stored))
	past.validate = validateAsIs
	for _, p := range problems {
		if past.inherits(p) {
			inherited = append(inherited, p)
		} else {
			introduced = append(introduced, p)
		}
	}
	return introduced, inherited
}

// reliesOnDefaults warns of each error that an edit would introduce, were it not
// for a default that the validator was shown and that the object does not get.
func (h *validator[T]) reliesOnDefaults(ctx context.Context, request, stored *jsontree.Value) (warnings admission.Warnings) {
	if sameBody(request, stored) {
		return nil
	}
	// A validator that needs its defaults panics here, which tells nothing.
	ctx = hook.WithoutReports(ctx)
	_, err := h.call(ctx, request, stored)
	if err == nil || errors.Is(err, hook.ErrPanicked) {
		return nil
	}
	introduced, _ := h.split(ctx, problemsOf(err), request, stored)
	for _, p := range introduced {
		warnings = append(warnings, hook.OneLine("allowed only because of a default that this object lacks; set it: "+p.String()))
	}
	return warnings
}

// completed returns a stored object with the defaults that it lacks, under WithDefaults.
func (h *validator[T]) completed(ctx context.Context, stored *jsontree.Value) *jsontree.Value {
	if h.completer != nil && stored != nil {
		stored, _ = h.completer.complete(withObject(ctx, stored), stored, stored)
	}
	return stored
}

// unratcheted returns all that the user's validator has against a write, for the laws.
func (h *validator[T]) unratcheted(ctx context.Context, request, stored *jsontree.Value) (texts []string, err error) {
	if request == nil || stored == nil {
		request, stored = h.completed(ctx, request), h.completed(ctx, stored)
	} else if h.completer != nil {
		request, stored = h.completer.complete(ctx, request, stored)
	}
	_, err = h.call(ctx, request, stored)
	for _, p := range problemsOf(err) {
		texts = append(texts, p.String())
	}
	return texts, err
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
	if !request.LosesFinalizers(stored) {
		return false
	}
	return t.sameBeyond(withSystemFields(request.WithAt(finalizers(), stored.At(finalizers())), stored), stored)
}
