package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/apiserver/pkg/endpoints/handlers/negotiation"
	kjson "sigs.k8s.io/json"
)

const maxPatchOperations = 10_000

func (c call) patch(ctx context.Context) (runtime.Object, bool, error) {
	supported := []string{string(types.JSONPatchType), string(types.MergePatchType), string(types.ApplyYAMLPatchType)}
	if !slices.Contains(supported, c.mediaType()) {
		return nil, false, negotiation.NewUnsupportedMediaTypeError(supported)
	}
	patchType := types.PatchType(c.mediaType())
	options := &metav1.PatchOptions{}
	if err := c.query(options); err != nil {
		return nil, false, err
	}
	if err := invalidOptions("PatchOptions", metavalidation.ValidatePatchOptions(options, patchType)); err != nil {
		return nil, false, err
	}

	isApply, produce := patchType == types.ApplyYAMLPatchType, c.edit
	if isApply {
		produce = c.apply
	}
	patch := func(ctx context.Context, _, live runtime.Object) (runtime.Object, error) {
		obj, err := produce(ctx, live, options)
		if err != nil {
			return nil, err
		}
		if exists(obj) && !exists(live) {
			return nil, apierrors.NewConflict(c.resource.GroupResource(), c.Name,
				fmt.Errorf("uid mismatch: the provided object specified uid %s, and no existing object was found", obj.GetUID()))
		}
		return obj, c.checkIdentity(obj)
	}
	update := metav1.UpdateOptions{DryRun: options.DryRun, FieldManager: options.FieldManager, FieldValidation: options.FieldValidation}
	out, created, err := c.write(ctx, nil, update, isApply, patch, c.admit(update))
	if errors.Is(err, errTooLarge) && !isApply {
		return c.write(ctx, nil, update, false, patch, c.admit(update), func(_ context.Context, obj, _ runtime.Object) (runtime.Object, error) {
			obj.(*unstructured.Unstructured).SetManagedFields(nil)
			return obj, nil
		})
	}
	return out, created, err
}

// apply merges a server-side apply into live. The body is not pruned.
func (c call) apply(ctx context.Context, live runtime.Object, options *metav1.PatchOptions) (*unstructured.Unstructured, error) {
	if !exists(live) {
		live = empty(c.kind)
	}
	applied := &unstructured.Unstructured{Object: map[string]any{}}
	if err := yaml.Unmarshal(c.Body, &applied.Object); err != nil {
		return nil, apierrors.NewBadRequest(fmt.Sprintf("error decoding YAML: %v", err))
	}
	merged, err := c.fields[c.Subresource].Apply(live, applied, options.FieldManager, options.Force != nil && *options.Force)
	if err != nil {
		return nil, err
	}
	if options.FieldValidation != metav1.FieldValidationIgnore {
		if err := yaml.UnmarshalStrict(c.Body, &map[string]any{}); err != nil && complain(ctx, options.FieldValidation, []error{err}) != nil {
			return nil, apierrors.NewBadRequest(fmt.Sprintf("error strict decoding YAML: %v", err))
		}
	}
	return merged.(*unstructured.Unstructured), nil
}

// edit applies a merge patch or a JSON patch to live.
func (c call) edit(ctx context.Context, live runtime.Object, options *metav1.PatchOptions) (*unstructured.Unstructured, error) {
	data, err := runtime.Encode(unstructured.UnstructuredJSONScheme, live)
	if err != nil {
		return nil, err
	}
	strict, patch := options.FieldValidation != metav1.FieldValidationIgnore, mergePatch
	if c.mediaType() == string(types.JSONPatchType) {
		patch = jsonPatch
	}
	data, complaints, err := patch(data, c.Body, strict)
	if err != nil {
		return nil, err
	}
	obj, more, err := c.schemas.decode(data, false, strict)
	if err == nil {
		err = complain(ctx, options.FieldValidation, append(complaints, more...))
	}
	if err != nil {
		return nil, apierrors.NewInvalid(schema.GroupKind{}, "", field.ErrorList{field.Invalid(field.NewPath("patch"), string(data), err.Error())})
	}
	return c.track(live, obj, options.FieldManager), nil
}

func mergePatch(doc, patch []byte, strict bool) (out []byte, complaints []error, err error) {
	if strict {
		if complaints, err = kjson.UnmarshalStrict(patch, &map[string]any{}); err != nil {
			return nil, nil, apierrors.NewBadRequest(fmt.Sprintf("error decoding patch: %v", err))
		}
	}
	out, err = jsonpatch.MergePatch(doc, patch)
	if errors.Is(err, jsonpatch.ErrBadJSONPatch) {
		err = apierrors.NewBadRequest(err.Error())
	}
	return out, complaints, err
}

func jsonPatch(doc, patch []byte, strict bool) (out []byte, complaints []error, err error) {
	if strict {
		var shape []struct {
			Op    string `json:"op"`
			Path  string `json:"path"`
			From  string `json:"from"`
			Value any    `json:"value"`
		}
		if complaints, err = kjson.UnmarshalStrict(patch, &shape); err != nil {
			return nil, nil, apierrors.NewBadRequest(fmt.Sprintf("error decoding patch: %v", err))
		}
		for i, complaint := range complaints {
			complaints[i] = fmt.Errorf("json patch %w", complaint)
		}
	}
	operations, err := jsonpatch.DecodePatch(patch)
	if err != nil {
		return nil, nil, apierrors.NewBadRequest(err.Error())
	}
	if len(operations) > maxPatchOperations {
		return nil, nil, apierrors.NewRequestEntityTooLargeError(
			fmt.Sprintf("The allowed maximum operations in a JSON patch is %d, got %d", maxPatchOperations, len(operations)))
	}
	if out, err = operations.Apply(doc); err != nil {
		return nil, nil, apierrors.NewGenericServerResponse(http.StatusUnprocessableEntity, "", schema.GroupResource{}, "", err.Error(), 0, false)
	}
	return out, complaints, nil
}
