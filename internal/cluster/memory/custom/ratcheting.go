package custom

import (
	"context"
	"sync"

	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/apiserver/pkg/admission"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
)

// Ratchets reports whether a version of Kubernetes forgives an invalid value that an update leaves
// alone, on the status subresource or elsewhere. A nil version is the one that is linked.
func Ratchets(kubernetes *version.Version, isStatus bool) bool {
	since := version.MajorMinor(1, 30)
	if isStatus {
		since = version.MajorMinor(1, 33)
	}
	return kubernetes == nil || kubernetes.AtLeast(since)
}

// withoutRatcheting returns the validation that an earlier Kubernetes adds to an update, or nil.
// The linked code always ratchets, and the feature gate for that is locked and global.
func (d *Definition) withoutRatcheting(apiVersion, subresource string) func(context.Context, admission.Attributes) error {
	if Ratchets(d.kubernetes, subresource == "status") {
		return nil
	}
	schema := d.compiled.prepared[apiVersion]
	rules := sync.OnceValue(func() *cel.Validator { return cel.NewValidator(schema.Structural, true, celconfig.PerCallLimit) })
	return func(ctx context.Context, a admission.Attributes) error {
		obj, isObject := a.GetObject().(*unstructured.Unstructured)
		old, isUpdate := a.GetOldObject().(*unstructured.Unstructured)
		if !isObject || !isUpdate {
			return nil
		}
		var errs field.ErrorList
		if status := obj.Object["status"]; subresource == "status" && status != nil {
			errs = validation.ValidateCustomResource(field.NewPath("status"), status, schema.StatusValidator)
		} else if subresource == "" {
			errs = validation.ValidateCustomResource(nil, obj.Object, schema.Validator)
		}
		if len(errs) == 0 {
			errs, _ = rules().Validate(ctx, nil, schema.Structural, obj.Object, old.Object, celconfig.RuntimeCELCostBudget)
		}
		if len(errs) > 0 {
			return apierrors.NewInvalid(d.Kind, obj.GetName(), errs)
		}
		return nil
	}
}
