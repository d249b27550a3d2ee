package custom

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kubeskew/skew/internal/release"
)

// Refusals returns what the API server has against a CRD, as a new one or in place of
// old, which may be nil. If there is anything, it also returns what it has against old.
// status.storedVersions is left out, since that depends on the cluster.
func Refusals(crd, old *release.CRD) (refusals, before field.ErrorList) {
	ctx, next := context.Background(), submitted(crd)
	refusals = validation.ValidateCustomResourceDefinition(ctx, next)
	if old != nil {
		next, previous := established(next), established(submitted(old))
		if len(refusals) > 0 {
			// An update is forgiven some faults of a schema that it leaves alone.
			before = validation.ValidateCustomResourceDefinition(ctx, previous)
			refusals = validation.ValidateCustomResourceDefinitionUpdate(ctx, next, previous)
		} else {
			refusals = validation.ValidateCustomResourceDefinitionUpdate(ctx, withoutSchemas(next), withoutSchemas(previous))
		}
	}
	refusals = slices.DeleteFunc(refusals, func(e *field.Error) bool { return strings.HasPrefix(e.Field, "status.") })
	slices.SortStableFunc(refusals, func(a, b *field.Error) int {
		return cmp.Or(cmp.Compare(a.Field, b.Field), cmp.Compare(a.Detail, b.Detail))
	})
	return refusals, before
}

// submitted returns a CRD as the API server validates it.
func submitted(crd *release.CRD) *apiextensions.CustomResourceDefinition {
	internal, _ := toInternal(withDefaults(crd.Object.DeepCopy())) // It fails only on a default that is not JSON.
	return internal
}

// established changes crd into one that a cluster serves, whose names can no longer change.
func established(crd *apiextensions.CustomResourceDefinition) *apiextensions.CustomResourceDefinition {
	crd.ResourceVersion = "1"
	crd.Status.Conditions = []apiextensions.CustomResourceDefinitionCondition{{Type: apiextensions.Established, Status: apiextensions.ConditionTrue}}
	return crd
}

// withoutSchemas returns a copy of crd without them. A schema that may be created may also replace any other,
// so an update is checked without them, in a thousandth of the time.
func withoutSchemas(crd *apiextensions.CustomResourceDefinition) *apiextensions.CustomResourceDefinition {
	out := *crd
	out.Spec.Validation = &apiextensions.CustomResourceValidation{OpenAPIV3Schema: &apiextensions.JSONSchemaProps{Type: "object"}}
	out.Spec.Subresources, out.Spec.AdditionalPrinterColumns, out.Spec.SelectableFields, out.Spec.Versions = nil, nil, nil, nil
	for _, v := range crd.Spec.Versions {
		out.Spec.Versions = append(out.Spec.Versions, apiextensions.CustomResourceDefinitionVersion{Name: v.Name, Served: v.Served, Storage: v.Storage})
	}
	return &out
}
