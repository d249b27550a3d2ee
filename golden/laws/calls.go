package laws

import (
	"cmp"
	"context"
	"errors"

	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/admission/peek"
	"github.com/kubeskew/skew/internal/jsontree"
)

// The user who has created each object, and another.
const creator, stranger = "laws", "someone-else"

// runDefault returns obj as the user's function leaves it during a request, without the ratchet.
func runDefault(ctx context.Context, r peek.Ratchet, req admission.Request, obj *jsontree.Value) (_ *jsontree.Value, err error) {
	defer hook.Recover(ctx, "the defaulter", &err)
	typed, err := r.Shape.Decode(obj)
	if err != nil {
		return nil, err
	}
	if err := r.Default(admission.NewContextWithRequest(ctx, req), typed); err != nil {
		return nil, err
	}
	return jsontree.From(typed)
}

// mutate returns the object of a request as a mutating handler patches it, or obj if it sends no patch.
func mutate(ctx context.Context, h admission.Handler, req admission.Request, obj *jsontree.Value) (*jsontree.Value, error) {
	resp := h.Handle(ctx, req)
	if !resp.Allowed {
		return nil, errors.New(resp.Result.Message)
	}
	patched, err := hook.ApplyPatch(req.Object.Raw, resp)
	return cmp.Or(patched, obj), err
}
