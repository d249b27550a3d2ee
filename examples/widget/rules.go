package widget

import (
	"context"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	v4 "github.com/kubeskew/skew/examples/widget/api/v4"
)

// Default is the defaulter for every version, written for the hub.
func Default(_ context.Context, w *v4.Widget) error {
	if w.Spec.Replicas == nil {
		w.Spec.Replicas = ptr.To[int32](1)
	}
	if w.Spec.Strategy == "" {
		w.Spec.Strategy = "Rolling"
	}
	return nil
}

// Validator is the validator for every version, written for the hub.
type Validator struct{}

// ValidateCreate checks the number of replicas and the strategy.
func (Validator) ValidateCreate(_ context.Context, w *v4.Widget) (admission.Warnings, error) {
	var errs field.ErrorList
	spec := field.NewPath("spec")
	if n := ptr.Deref(w.Spec.Replicas, 1); n < 0 {
		errs = append(errs, field.Invalid(spec.Child("replicas"), n, "must not be negative"))
	}
	if known := []string{"Rolling", "Recreate"}; w.Spec.Strategy != "" && !slices.Contains(known, w.Spec.Strategy) {
		errs = append(errs, field.NotSupported(spec.Child("strategy"), w.Spec.Strategy, known))
	}
	if len(errs) > 0 {
		return nil, apierrors.NewInvalid(Kind.GroupKind(), w.Name, errs)
	}
	return nil, nil
}

// ValidateUpdate checks what a create does.
func (v Validator) ValidateUpdate(ctx context.Context, _, w *v4.Widget) (admission.Warnings, error) {
	return v.ValidateCreate(ctx, w)
}

// ValidateDelete allows every delete.
func (Validator) ValidateDelete(context.Context, *v4.Widget) (admission.Warnings, error) {
	return nil, nil
}
