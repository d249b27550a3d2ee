package golden

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	admissionv1 "k8s.io/api/admission/v1"
	authenticationv1 "k8s.io/api/authentication/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
)

// Admission adapts a mutating or validating handler for [Run]. The handler gets
// a CREATE of before.yaml, or an UPDATE to it if the case has a stored.yaml. The
// request is also in the context. It comes from the user "golden", and its
// resource is the kind's usual plural.
//
// The result is before.yaml with the response's patch applied by the API
// server's own patch library. A denial is an error with the response's message.
// A patch that the API server could not apply fails the case.
func Admission(h admission.Handler) func(Case) (any, error) {
	return func(c Case) (any, error) {
		req, err := request(c)
		if err != nil {
			return nil, err
		}
		resp := h.Handle(admission.NewContextWithRequest(context.Background(), req), req)
		if err := resp.Complete(req); err != nil {
			return nil, faultf("the handler's patch does not marshal: %w", err)
		}
		if !resp.Allowed {
			return nil, errors.New(cmp.Or(resp.Result.Message, string(resp.Result.Reason), "denied without explanation"))
		}
		if len(resp.Patch) == 0 {
			return c.Before, nil
		}
		if resp.PatchType == nil || *resp.PatchType != admissionv1.PatchTypeJSONPatch {
			return nil, faultf("the handler returned a patch without setting patchType to JSONPatch")
		}
		patch, err := jsonpatch.DecodePatch(resp.Patch)
		if err != nil {
			return nil, faultf("the handler's patch is not a JSON patch: %w", err)
		}
		after, err := patch.Apply(c.Before)
		if err != nil {
			return nil, faultf("the handler's patch does not apply to %s: %w\n%s", beforeFile, err, resp.Patch)
		}
		return after, nil
	}
}

// request builds what the API server would send for a case.
func request(c Case) (admission.Request, error) {
	var obj unstructured.Unstructured
	if json.Unmarshal(c.Before, &obj.Object) != nil || obj.GetAPIVersion() == "" || obj.GetKind() == "" {
		return admission.Request{}, faultf("%s is not a Kubernetes object: give it an apiVersion and a kind", beforeFile)
	}
	gvr, _ := meta.UnsafeGuessKindToResource(obj.GroupVersionKind())
	kind, resource := metav1.GroupVersionKind(obj.GroupVersionKind()), metav1.GroupVersionResource(gvr)
	operation, options := admissionv1.Create, "CreateOptions"
	if c.Stored != nil {
		operation, options = admissionv1.Update, "UpdateOptions"
	}
	return admission.Request{AdmissionRequest: admissionv1.AdmissionRequest{
		UID:             types.UID(c.Name),
		Kind:            kind,
		Resource:        resource,
		RequestKind:     &kind,
		RequestResource: &resource,
		Name:            obj.GetName(),
		Namespace:       obj.GetNamespace(),
		Operation:       operation,
		UserInfo:        authenticationv1.UserInfo{Username: "golden"},
		Object:          runtime.RawExtension{Raw: c.Before},
		OldObject:       runtime.RawExtension{Raw: c.Stored},
		DryRun:          new(bool),
		Options:         runtime.RawExtension{Raw: []byte(`{"apiVersion":"meta.k8s.io/v1","kind":"` + options + `"}`)},
	}}, nil
}
